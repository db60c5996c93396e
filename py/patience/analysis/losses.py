"""Finds the moments of a game that was not won.

The work is the same, in the same order, however long it may run, and a verdict is never taken back.
"""

from collections import Counter
from collections.abc import Callable
from functools import reduce

from patience.engine.cards import CARDS
from patience.engine.moves import REDEAL, Move
from patience.engine.position import Position
from patience.models import clearing, sorting
from patience.models.safety import may_leave, safe_homes
from patience.search.work import Work

from .claims import Flaw, Outcome, Reason
from .flaws import clash, flaw
from .luck import key_card, missing_card, poor_card
from .moments import Kind, Moment, Tally
from .proofs import Proofs, dead_end, stuck_card
from .purposes import purposes
from .record import Record
from .shuffles import LuckTrial, Trial
from .significance import SHORT_HORIZON, sifted, weighed
from .standing import standing
from .steps import trace

MOST_MOMENTS = 3

_EFFORTS = (2_500, 10_000, 40_000)
"""The solver's positions for a turn, in each round."""
_QUICK = 5
"""How many times as many it gets in a clearing game, whose positions cost little."""
_BATCH, _SORTING_BATCH, _BATCHES = 20, 8, 2
"""How many moves are sifted together, and how often in a round. Playing on is slowest in a sorting game."""
_PLAIN_TRIES = 4
_REPEATS = 2
"""How many turns are tried of those at which the coach would have made one and the same move."""
_SLIGHT_PROOF = 200
"""Positions. A loss that the solver proves in so few is one that a player can see coming."""


class Loss:
    rounds = len(_EFFORTS)

    def __init__(self, record: Record) -> None:
        self._record, self.proofs = record, Proofs(record)
        self._decided: list[Moment] = []
        self._unclear: dict[int, Moment] = {}
        self._judged: set[int] = set()
        """The turns whose move has had its test."""
        self._suspects: list[Trial] | None = None
        self._plain: list[Trial] = []
        self._reveals: list[LuckTrial] | None = None

    @property
    def moments(self) -> list[Moment]:
        return [*self._decided, *self._unclear.values()][:MOST_MOMENTS]

    def round(self, number: int) -> Work[None]:
        record, effort = self._record, _EFFORTS[number]
        effort *= _QUICK if clearing.covers(record.path[0].variant) else 1
        yield from self._judge_end(effort)
        stages: list[Callable[[], Work[None]]] = [lambda: self._prove(effort), self._find_mistakes]
        # With two packs a proof is slow, and seldom comes.
        if len(record.path[0].variant.pack.cards) > len(CARDS) and record.is_blind(0):
            stages.reverse()
        for stage in stages:
            if self._has_room:
                yield from stage()
        if not self._decided and self.proofs.winnable_until == len(record.moves):
            yield from self._find_setback()
        if not self._decided:
            yield from self._find_plain_mistake()
        if not self._decided and self.proofs.winnable_until != len(record.moves):
            yield from self._find_luck()

    @property
    def _has_room(self) -> bool:
        return len(self._decided) + (len(self._record.moves) in self._unclear) < MOST_MOMENTS

    def _add(
        self,
        turn: int,
        kind: Kind,
        *reasons: Reason | None,
        better: list[Move] | None = None,
        tally: Tally | None = None,
        proved: bool = False,
        of_move: bool = True,
    ) -> None:
        record = self._record
        move = record.moves[turn] if of_move else None
        found, tally = tuple(filter(None, reasons)), tally if record.view(turn).unseen else None
        moment = Moment(turn, kind, record.path[turn], found, move, better or [], proved, tally)
        if kind == "unclear":
            self._unclear[turn] = moment
        elif all(turn != other.turn for other in self._decided):
            self._unclear.pop(turn, None)
            self._decided.append(moment)

    # By proof

    def _judge_end(self, effort: int) -> Work[None]:
        record, end = self._record, len(self._record.moves)
        yield from self.proofs.decide(end, effort)
        if self.proofs.winnable_until == end and end not in self._unclear:
            win = yield from self._best_win(end)
            aims = purposes(record.path[end], record.foreseeable(end, win))
            self._add(
                end, "unclear", Reason(Outcome.STILL_WINNABLE), *aims, better=win, proved=True, of_move=False
            )

    def _prove(self, effort: int) -> Work[None]:
        yield from self.proofs.narrow(effort)
        if self.proofs.lost_from == 0:
            reasons = Reason(Outcome.NO_WIN), missing_card(self._record)
            self._add(0, "bad luck", *reasons, proved=True, of_move=False)
        elif (turn := self.proofs.losing_turn) is not None and turn not in self._judged:
            self._judged.add(turn)
            win = yield from self._best_win(turn)
            judge = self._judge_blind if self._record.is_blind(turn) else self._judge_in_view
            yield from judge(turn, win)

    def _best_win(self, turn: int) -> Work[list[Move]]:
        """One that begins as the coach would, if there is one, since that is easiest to follow."""
        record = self._record
        for start in filter(None, [(yield from record.advise(turn))]):
            there = reduce(Position.play, start, record.path[turn])
            if there.won or (rest := (yield from record.solve(there, _EFFORTS[0], shorten=True)).moves):
                return start + ([] if there.won else rest)
        again = yield from record.solve(record.path[turn], _EFFORTS[0], shorten=True)
        return again.moves or self.proofs.win

    def _judge_in_view(self, turn: int, win: list[Move]) -> Work[None]:
        record = self._record
        position, advice = record.path[turn], (yield from record.advise(turn))
        fault, aims = flaw(position, record.moves[turn], win), purposes(position, win)
        reachable = yield from dead_end(record, turn)
        stuck = stuck_card(position, reachable) if reachable else None
        in_sight = (
            reachable
            or (
                advice and advice == win[: len(advice)] and fault.claim not in (Flaw.OVERLOOKS, Flaw.TOO_SOON)
            )
            or (yield from record.solve(record.path[turn + 1], _SLIGHT_PROOF)).verdict == "lost"
        )
        if in_sight and not (yield from record.is_advised(turn)):
            self._add(turn, "mistake", fault, stuck, *aims, better=win, proved=True)
        else:
            self._add(turn, "unclear", Reason(Outcome.TOO_DEEP), stuck, *aims, better=win, proved=True)

    def _judge_blind(self, turn: int, win: list[Move]) -> Work[None]:
        """A move that lost by the lie of the cards is a mistake only if it is worse on other lies too."""
        record = self._record
        aims, key = purposes(record.path[turn], record.foreseeable(turn, win)), key_card(record, turn, win)
        self._add(turn, "unclear", Reason(Outcome.UNDECIDED), *aims, better=win, proved=True)
        tally = None
        if not (yield from record.is_advised(turn)):
            rival = (yield from record.advise(turn)) or record.foreseeable(turn, win)
            trial = Trial(record, turn, record.moves[turn : turn + 1], rival)
            verdict, score = yield from weighed(trial, to_clear=True)
            if verdict == "worse":
                yield from self._blame(trial, score.tally)
            if verdict != "no worse":
                return
            tally = score.tally
        self._add(
            turn, "bad luck", Reason(Outcome.WELL_PLAYED), key, *aims, better=win, tally=tally, proved=True
        )

    # On shuffles

    def _find_mistakes(self) -> Work[None]:
        record = self._record
        if self._suspects is None:
            self._suspects = yield from _suspects(record, self.proofs.lost_from)
            self._plain = [each for each in self._suspects if _is_plain(each)]
        if self.proofs.winnable_until == len(
            record.moves
        ):  # Then the coach would mostly make up for a mistake in the end.
            yield from self._find_plain_mistake()
        size = _SORTING_BATCH if sorting.covers(record.path[0].variant) else _BATCH
        for _ in range(_BATCHES):
            batch, self._suspects = self._suspects[:size], self._suspects[size:]
            for trial in (yield from sifted([each for each in batch if each.turn not in self._judged])):
                yield from self._test(trial)
            if self._decided:
                break

    def _find_plain_mistake(self) -> Work[None]:
        """One that the coach could make up for in the end, but that sets the game back for all to see."""
        batch, self._plain = self._plain[:_PLAIN_TRIES], self._plain[_PLAIN_TRIES:]
        for trial in batch:
            if not self._decided and trial.turn not in self._judged:
                yield from self._test(trial, SHORT_HORIZON)

    def _test(self, trial: Trial, horizon: int = 0) -> Work[None]:
        if (
            self._has_room
            and not self._repeats(trial)
            and not (yield from self._record.is_advised(trial.turn))
        ):
            verdict, score = yield from weighed(trial, horizon=horizon)
            if verdict == "worse":
                self._judged.add(trial.turn)
                yield from self._blame(trial, score.tally)

    def _find_setback(self) -> Work[None]:
        """With every card in view, the last move that turned a simple win into a hard one."""
        record = self._record
        for turn in reversed(range(len(record.moves))):
            if record.is_blind(turn) or turn in self._judged:
                return
            self._judged.add(turn)
            position, move, advice = record.path[turn], record.moves[turn], (yield from record.advise(turn))
            if advice and advice[0] != move and (fault := clash(position, move, advice)):
                sample = yield from Trial(record, turn, [move], advice).sample("", 0)
                if sample.won > 0 and not (yield from record.is_advised(turn)):
                    aims = purposes(position, advice)
                    self._add(turn, "mistake", fault, Reason(Outcome.HARDER), *aims, better=advice)
                    return

    def _repeats(self, trial: Trial) -> bool:
        """Whether a moment already tells of the same missed move."""
        missed = _first_card(self._record.path[trial.turn], trial.rival)
        told = (each for each in self._decided if each.kind == "mistake")
        return any(missed == _first_card(each.position, each.better) for each in told)

    def _blame(self, trial: Trial, tally: Tally) -> Work[None]:
        record, turn, better = self._record, trial.turn, trial.rival
        position, lost_it = record.path[turn], turn == self.proofs.losing_turn
        reachable = (yield from dead_end(record, turn)) if lost_it else None
        stuck = stuck_card(position, reachable) if reachable else None
        reasons = flaw(position, record.moves[turn], better), stuck, *purposes(position, better)
        self._add(turn, "mistake", *reasons, better=better, tally=tally, proved=lost_it)

    def _find_luck(self) -> Work[None]:
        record = self._record
        if self._reveals is None:
            turns = range(len(record.moves) if self.proofs.lost_from is None else self.proofs.lost_from)
            self._reveals = [
                LuckTrial(record, turn)
                for turn in turns
                if record.moves[turn] != REDEAL and record.reveals(turn)
            ]
        batch, self._reveals = self._reveals[-_BATCH:], self._reveals[:-_BATCH]
        for trial in (
            yield from sifted([each for each in batch if each.shown and each.turn not in self._judged])
        ):
            verdict, score = yield from weighed(trial)
            if verdict == "worse":
                self._judged.add(trial.turn)
                self._add(trial.turn, "bad luck", poor_card(trial), tally=score.tally)
                return


def _suspects(record: Record, lost_from: int | None) -> Work[list[Trial]]:
    """Each move that was not the coach's, the likeliest to have cost something first."""
    suspicion = {}
    for turn, move in enumerate(record.moves):
        view = record.view(turn)
        if not record.is_blind(turn) or _is_safe(record.path[turn], move):
            continue
        if (advice := (yield from record.advise(turn))) and advice[0] != move:
            guess = view.filled()
            gain = standing(reduce(Position.play, advice, guess)) - standing(guess.play(move))
            lost_already = lost_from is not None and turn >= lost_from
            plain = clash(guess, move, advice) is not None
            lateness = turn / len(record.moves)
            suspicion[Trial(record, turn, [move], advice)] = (
                min(gain, 3) + 2 * plain + lateness - 3 * lost_already
            )
    met, suspects = Counter[object](), []
    for trial in sorted(suspicion, key=lambda trial: -suspicion[trial]):
        met[missed := _first_card(record.path[trial.turn], trial.rival)] += 1
        suspects.append((met[missed] > _REPEATS, trial))
    return [trial for _, trial in sorted(suspects, key=lambda each: each[0])]


def _is_plain(trial: Trial) -> bool:
    """Whether the move is a draw in place of a play, or blocks a line with a gain in it."""
    position = trial.record.path[trial.turn]
    steps = trace(position, trial.rival)
    gains = any(step.turns_up or step.goes_home or step.completes_suit for step in steps if step.mover)
    wastes = not trial.played[0].source and steps[0].mover is not None
    return wastes or (gains and clash(position, trial.played[0], trial.rival) is not None)


def _first_card(position: Position, line: list[Move]) -> object:
    """What a line begins with, in a form that stays the same from turn to turn."""
    mover = trace(position, line[:1])[0].mover
    return (mover.card, line[0].target) if mover else position


def _is_safe(position: Position, move: Move) -> bool:
    """Whether Auto-play would make the move."""
    variant, piles = position.variant, position.piles
    if move.verb != "transfer" or variant.index[move.target] not in variant.foundations:
        return False
    homes = safe_homes(variant, tuple(piles[pile] for pile in variant.foundations), position.base)
    return position[move.source][-1] in homes and may_leave(variant, piles, variant.index[move.source])
