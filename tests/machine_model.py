"""What a device should hold, worked out from what the player did. See app/test_state_machine.py.

A device's records come down to a dictionary of facts:

    ("unfinished", id): the moves played     ("match", game): ((id, score), ...)
    ("result", id): the outcome              ("daily", "DATE:SERIES"): ON_TIME or LATE, once it is won
"""

from patience import GAMES
from patience.app.intents import (
    BeginMatch,
    Confirmed,
    Deal,
    EndRound,
    GiveUp,
    LiftPassLimit,
    NewGame,
    PlayMove,
    ReopenRound,
    Restart,
    ResumeMatch,
    Show,
    TakeUp,
    Undo,
)
from patience.deals.daily import daily_deal

WITHDRAWN = "unplayed"
ON_TIME, LATE = "on time", "late"
ROUNDS, ALL_HOME = 5, 52


def line_of(attempt):
    return tuple(turn.text for turn in attempt.history.turns[1 : attempt.history.cursor + 1])


def cards_home(position):
    return sum(len(position[name]) for name in position.variant.names if name.startswith("f"))


def facts_in(records):
    store, facts = records.store, {}
    for save in map(store.read, store.names("deal:")):
        if save.summary.outcome == "playing":
            facts["unfinished", save.summary.id] = tuple(save.log.split(",")[: save.cursor])
    for variant in records.results.variants():
        for result in records.results.by_id(variant).values():
            assert ("result", result.id) not in facts, "a result counts under two sets of options"
            facts["result", result.id] = result.outcome
    for game in GAMES.values():
        if match := records.matches.latest(game):
            facts["match", game.id] = tuple((each.id, each.score) for each in match.rounds)
    for key in store.names("dailies:"):
        for day, wins in store.read(key).items():
            facts |= {("daily", f"{day}:{name}"): LATE if win.late else ON_TIME for name, win in wins.items()}
    return facts | {("daily", f"{key.partition(':')[2]}:featured"): ON_TIME for key in store.names("daily:")}


def streaks(outcomes):
    """The current one and the best."""
    runs = "".join("w" if outcome == "won" else " " for outcome in outcomes).split(" ")
    return len(runs[-1]), max(map(len, runs))


def is_over(rounds):
    return len(rounds) == ROUNDS and rounds[-1][1] is not None


class Expectation:
    """The changes that one intent should make to the facts. None stands for a fact that goes."""

    def __init__(self, facts, before, after, today):
        """`before` and `after` are the attempts on the table."""
        self.facts, self.before, self.after, self.changes = facts, before, after, {}
        self.today = today
        self.match = "match", before.game.id
        self.rounds = facts.get(self.match, ())
        self.at_round = bool(self.rounds) and self.rounds[-1][0] == before.id
        self.in_open_round = self.at_round and self.rounds[-1][1] is None
        self.under_way = bool(self.rounds) and not is_over(self.rounds)
        self.replaced = before.id != after.id

    def of(self, intent):
        """Any intent that is not named here must change nothing."""
        match intent:
            case PlayMove() | Undo() | Restart():
                self._move(intent)
            case NewGame() if self.at_round and self.under_way:
                self._of_match(Show("match") if self.in_open_round else EndRound(self.before.id))
            case NewGame() | Deal() if self.replaced and not self.in_open_round:
                self._give_up(self.before.id)
            case GiveUp(attempt_id=picked):
                if picked != self.before.id and (picked, None) not in self.rounds:
                    self._give_up(picked)
            case TakeUp() if self.after.outcome == "playing":
                self._goes_on(self.after)
            case Confirmed(LiftPassLimit()) if self.replaced:
                spent = self.before.position["w"] and not self.before.position["s"]
                redeal = ["redeal"] * bool(spent and not self.before.position.redeals)
                assert line_of(self.after) == (*line_of(self.before), *redeal)
                self._settle(self.before, WITHDRAWN)
                if self.before.outcome != "unplayed":
                    self._goes_on(self.after)
            case _:
                self._of_match(intent)
        return self.changes

    def _of_match(self, intent):
        match intent:
            case BeginMatch() if self.under_way:
                assert not self.replaced, "one tap wiped out a match"
            case BeginMatch() | Confirmed(BeginMatch()):
                if self.in_open_round:
                    self._give_up(self.before.id)
                self.changes[self.match] = ((self.after.id, None),)
            case EndRound(self.before.id) if self.at_round and self.under_way:
                self._end_round()
            case ReopenRound() if self.replaced:
                assert self.at_round
                assert ("unfinished", self.before.id) not in self.facts
                self.changes[self.match] = (*self.rounds[:-2], (self.rounds[-2][0], None))
                assert self.after.id == self.rounds[-2][0]
                if self.after.outcome != "unplayed":
                    self._goes_on(self.after)
            case ResumeMatch() if self.rounds:
                assert self.after.id == self.rounds[-1][0]

    def _move(self, intent):
        after = self.after
        line = self.facts.get(("unfinished", after.id), line_of(self.before))
        assert line == line_of(self.before), "the tab has missed another's moves"
        if isinstance(intent, PlayMove):
            assert line_of(after) in (line, (*line, intent.notation))
        else:
            assert line_of(after) == (line[:-1] if intent == Undo() else ())
        if line_of(after) == line or self.before.outcome == "won":
            return
        if not after.position.won:
            self._goes_on(after)
            return
        self._settle(after, "won")
        if self.in_open_round:
            self.changes[self.match] = (*self.rounds[:-1], (after.id, ALL_HOME))
        if after.daily:
            series = "featured" if after.number == daily_deal(after.daily).number else after.game.id
            if self.facts.get(key := ("daily", f"{after.daily}:{series}")) != ON_TIME:
                self.changes[key] = LATE if self.today > after.daily else ON_TIME

    def _end_round(self):
        ended = self.before
        score = ALL_HOME if ended.outcome == "won" else cards_home(ended.position)
        scored = (*self.rounds[:-1], (ended.id, score)) if self.in_open_round else self.rounds
        assert self.replaced == (len(scored) < ROUNDS)
        self.changes[self.match] = (*scored, (self.after.id, None)) if self.replaced else scored
        self._give_up(ended.id)

    def _goes_on(self, attempt):
        self._settle(attempt, "playing")
        self.changes["unfinished", attempt.id] = line_of(attempt)

    def _settle(self, attempt, outcome):
        self.changes["unfinished", attempt.id] = None
        known = self.facts.get(("result", attempt.id))
        if attempt.number and known != "won" and (known != WITHDRAWN or outcome == "won"):
            self.changes["result", attempt.id] = outcome

    def _give_up(self, attempt_id):
        if ("unfinished", attempt_id) in self.facts:
            self.changes["unfinished", attempt_id] = None
            if self.facts.get(("result", attempt_id)) == "playing":
                self.changes["result", attempt_id] = "lost"


def check_freed(part, before, after, on_table):
    """Freeing a part takes nothing but what its warning names."""
    for key in {*before, *after}:
        (kind, subject), old, new = key, before.get(key), after.get(key)
        if old == new:
            continue
        if part == "unfinished":
            assert subject != on_table
            assert (kind, new) in [("unfinished", None), ("result", "lost")]
        else:
            assert (part, kind, new) in [("results", "result", None), ("dailies", "daily", None)]
            assert ("unfinished", subject) not in after


def check_merge(ours, theirs, merged, named):
    """What any import must leave. `named` has the ids of the deals that it said it would leave behind."""
    for key in {*ours, *theirs, *merged}:
        (kind, subject), here, there, now = key, ours.get(key), theirs.get(key), merged.get(key)
        if kind == "unfinished":
            if here is not None and theirs.get(("result", subject)) != "won":
                assert now is not None, "an import ended a deal"
                # A deal that was played on and then given up there is taken, and goes on here.
                played_on = there is None and all(a == b for a, b in zip(now, here, strict=False))
                assert played_on or now in (here, there), "an import spoilt a deal"
            # A crash may have come between a win's result and its save.
            if there is not None and now is None and theirs.get(("result", subject)) != "won":
                assert subject in named or ours.get(("result", subject)) in ("lost", "won", WITHDRAWN)
        elif kind == "result":
            going_on = ("unfinished", subject) in merged
            assert now or going_on, "an import lost a result"
            assert now in (here, there) or (going_on and now == "playing")
            assert (now == "won") == ("won" in (here, there))
            assert not (going_on and now == "lost" and here != "lost"), "an import gave a deal up"
        elif kind == "match":
            assert now in (here, there)
            assert now
            if here and not is_over(here):
                assert now[: len(here) - 1] == here[:-1], "an import lost a round"
                assert now[len(here) - 1][0] == here[-1][0]
        else:
            assert now == (ON_TIME if ON_TIME in (here, there) else LATE), "an import lost a daily win"
