"""The rules for merging a backup into what is stored. Merging the same file twice changes nothing."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from enum import Enum, auto
from functools import cache

from patience.engine.game import Game
from patience.engine.notation import read_variant
from patience.engine.scoring import Scoring
from patience.games import GAMES, SCORINGS
from patience.play.attempt import Attempt
from patience.play.match import Match

from .packing import PAGE, GameResult
from .past_games import PastGame
from .records import Records
from .results import loose_key
from .saved_games import MOST_UNFINISHED, key_of, would_prune
from .saves import Save
from .supply import Supply


class Reason(Enum):
    """Why something in a file is left behind."""

    PLAYED_ANOTHER_WAY = auto()
    GIVEN_UP_THERE = auto()
    LIST_FULL = auto()
    HISTORY_DAMAGED = auto()
    ANOTHER_MATCH = auto()
    CHOSEN_HERE = auto()
    NEWER_HERE = auto()
    UNREADABLE = auto()


class Merge:
    """A file's records, a draft of ours that they are being merged into, and an account of that."""

    def __init__(self, ours: Records, theirs: Records, cut: set[str]) -> None:
        self.ours, self.theirs, self.cut = ours, theirs, cut
        self.taken: Counter[str] = Counter()
        """How many values are new or further on, by the first word of their keys."""
        self.left: list[tuple[Reason, Attempt | Match | str]] = []
        """What stays behind: a deal, a match or a key."""
        self.won_there: list[Attempt] = []
        """The deals saved here that the file has won."""
        self.totals: dict[Scoring, tuple[int, int]] = {}
        """Each running total that the file adds to, before and after."""
        # Listing keys is slow, so it is done once. Their values are always read afresh.
        self.loose = cache(ours.results.loose)
        self.saved_ids = cache(lambda game: {save.summary.id for save in ours.saved_games.all(game)})

    def saves(self, game: Game) -> list[Save]:
        return [save for each in self.saved_ids(game) if (save := self.ours.saved_games.get(game, each))]

    def copy(self, key: str) -> None:
        self.ours.store.write(key, json.loads(self.theirs.store.raw(key) or ""))
        self.taken[key.partition(":")[0]] += 1


def if_absent(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        if merge.ours.store.read(key) is None:
            merge.copy(key)


def choices(merge: Merge, keys: Iterable[str]) -> None:
    """What the player has chosen here stays."""
    for key in keys:
        if (ours := merge.ours.store.read(key)) is None:
            merge.copy(key)
        elif ours != merge.theirs.store.read(key):
            merge.left.append((Reason.CHOSEN_HERE, key))


def higher(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        if (ours := merge.ours.store.read(key)) is None or merge.theirs.store.read(key) > ours:
            merge.copy(key)


def recent_games(merge: Merge, _: Iterable[str]) -> None:
    merge.ours.favourites.note_earlier(merge.theirs.favourites.recent())


def best_scores(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        _, variant, scoring = key.split(":")
        points = merge.theirs.store.read(key)
        merge.taken["score"] += merge.ours.scores.offer(
            read_variant(variant, GAMES), SCORINGS[scoring], points
        )


def totals(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        scores, scoring = merge.ours.scores, SCORINGS[key.split(":")[1]]
        before, so_far = merge.totals.get(scoring) or (scores.total(scoring),) * 2
        if (gain := scores.merge(key, merge.theirs.store.read(key))) is not None:
            merge.totals[scoring] = before, so_far + gain


def daily_wins(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        merge.taken["daily"] += merge.ours.dailies.offer(merge.theirs.store.read(key))


def streaks(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        first = date.fromisoformat(key.partition(":")[2])
        merge.taken["streak"] += merge.ours.dailies.take_streak(first, merge.theirs.store.read(key))


def supplies(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        variant = read_variant(key.partition(":")[2], GAMES)
        ours, theirs = merge.ours.supplies.of(variant), merge.theirs.supplies.of(variant)
        if not set(theirs.used) <= set(ours.used):
            merge.ours.supplies.save(variant, Supply(sorted({*ours.used, *theirs.used}), ours.spare))


def deals(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        theirs: Save = merge.theirs.store.read(key)
        game, attempt_id = theirs.summary.game, theirs.summary.id
        if attempt := _deal_to_take(merge, theirs):
            unfinished = {save.summary.id for save in merge.saves(game) if save.summary.outcome == "playing"}
            if attempt.outcome == "playing" and len(unfinished - {attempt_id}) >= MOST_UNFINISHED:
                merge.left.append((Reason.LIST_FULL, attempt))
            else:
                _take_deal(merge, theirs, attempt)
        if ours := merge.ours.saved_games.get(game, attempt_id):
            _count_unfinished(merge, ours.summary)


def _count_unfinished(merge: Merge, attempt: Attempt) -> None:
    """This alone takes back a loss. It goes by the save, which a merge cut short may have written."""
    results, variant = merge.ours.results, attempt.variant
    known = results.find(variant, attempt.id)
    if attempt.outcome == "playing" and attempt.number and (not known or known.outcome == "lost"):
        results.fold(variant, [loose_key(variant, attempt.id)], [GameResult.of(attempt)])
        merge.taken["result"] += 1


def _deal_to_take(merge: Merge, theirs: Save) -> Attempt | None:
    """The summary of their deal, with the outcome that it has here, if it is new or further on."""
    attempt = theirs.summary
    known = merge.ours.results.find(attempt.variant, attempt.id)
    if attempt.outcome == "unplayed" or (known and known.final):
        return None
    if not (ours := merge.ours.saved_games.get(attempt.game, attempt.id)):
        if attempt.outcome == "won":
            return None
        attempt = attempt.given_up() if known and known.outcome == "lost" else attempt
        too_old = would_prune(attempt, _end(merge, theirs), merge.saves(attempt.game))
        return None if too_old and not merge.theirs.is_open_round(attempt) else attempt
    if "won" in (ours.summary.outcome, attempt.outcome):
        return None if ours.summary.outcome == "won" else attempt
    our_turns, their_turns = _turns(ours), _turns(theirs)
    same_deal = ours.opening == theirs.opening
    if same_deal and their_turns == our_turns[: len(their_turns)]:
        return None
    if same_deal and their_turns[: ours.cursor] == our_turns[: ours.cursor]:
        # An import never gives a deal up.
        return attempt.taken_up() if ours.summary.outcome == "playing" else attempt
    if key_of(attempt.game, attempt.id) not in merge.cut or attempt.position != ours.summary.position:
        merge.left.append((Reason.PLAYED_ANOTHER_WAY, attempt))
    return None


def _turns(save: Save) -> list[str]:
    return save.log.split(",") if save.log else []


def _end(merge: Merge, theirs: Save) -> int | None:
    """Of a deal that was given up on both devices, the later."""
    known = merge.ours.results.find(theirs.summary.variant, theirs.summary.id)
    here = known.ended if known and known.outcome == "lost" else None
    return max(here or 0, theirs.ended or 0) or None


def _take_deal(merge: Merge, theirs: Save, attempt: Attempt) -> None:
    key, saved = key_of(attempt.game, attempt.id), merge.ours.saved_games
    if key in merge.cut:
        merge.left.append((Reason.HISTORY_DAMAGED, attempt))
    ours = saved.get(attempt.game, attempt.id) if attempt.outcome != "won" else None
    saved.amend(
        attempt,
        merge.theirs.store.raw(key) or "",
        outcome=attempt.outcome,
        ended={"won": theirs.ended, "lost": _end(merge, theirs)}.get(attempt.outcome),
        helped=attempt.helped or bool(ours and ours.summary.helped),
        watched=attempt.watched or (ours and ours.summary.watched) or None,
    )
    merge.saved_ids(attempt.game).add(attempt.id)
    merge.taken["deal"] += 1


def results(merge: Merge, keys: Sequence[str]) -> None:
    """The union by id, for some keys of one variant."""
    variant = read_variant(keys[0].split(":")[1], GAMES)
    pages: defaultdict[int, list[GameResult]] = defaultdict(list)
    for result in merge.theirs.results.under(sorted(keys, reverse=True)).values():  # Loose ones last.
        pages[result.id // PAGE].append(result)
    for number, theirs in pages.items():
        loose = [key for key in merge.loose(variant) if _page_of(key) == number]
        ours = merge.ours.results.page(variant, number, loose)
        if later := _later_results(merge, variant.game, ours, theirs):
            merge.ours.results.fold(variant, loose, later)
            merge.taken["result"] += sum(result.outcome != "unplayed" for result in later)


def _page_of(loose: str) -> int | None:
    tail = loose.rpartition(":")[2]
    return int(tail) // PAGE if tail.isdecimal() else None


def _later_results(
    merge: Merge, game: Game, ours: dict[int, GameResult], theirs: list[GameResult]
) -> list[GameResult]:
    """A deal that is unfinished here stays so, unless it was won elsewhere."""
    saved, later = merge.saved_ids(game), []
    for result in theirs:
        save = merge.ours.saved_games.get(game, result.id) if result.id in saved else None
        if save and save.summary.outcome == "playing" and result.outcome in ("lost", "unplayed"):
            merge.left.append((Reason.GIVEN_UP_THERE, save.summary))
        elif result.id not in ours or result.progress > ours[result.id].progress:
            later.append(result)
    return later


def past_games(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        past: PastGame = merge.theirs.store.read(key)
        save = merge.ours.saved_games.get(past.game, past.id)
        if past.won or not (save and save.summary.outcome == "playing"):
            merge.taken["past"] += merge.ours.past_games.offer(past)


def mistakes(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        merge.taken["mistake"] += merge.ours.practice.offer(merge.theirs.store.read(key))


def puzzles(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        game = GAMES[key.partition(":")[2]]
        merge.taken["puzzles"] += merge.ours.practice.add_tries(game, merge.theirs.store.read(key))


def current_deals(merge: Merge, keys: Iterable[str]) -> None:
    """A deal in progress here stays current. The file's then waits in the list."""
    for key in keys:
        game, saved = GAMES[key.partition(":")[2]], merge.ours.saved_games
        ours, theirs = saved.current(game), saved.get(game, merge.theirs.store.read(key))
        if theirs and theirs.summary.outcome == "playing" and not (ours and _is_under_way(merge, ours)):
            merge.copy(key)


def _is_under_way(merge: Merge, attempt: Attempt) -> bool:
    return attempt.outcome == "playing" or merge.ours.is_open_round(attempt)


def matches(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        ours: Match | None = merge.ours.store.read(key)
        theirs: Match = merge.theirs.store.read(key)
        if ours and theirs.leads_to(ours):
            continue
        if not ours or _gives_way(merge, ours, theirs):
            merge.copy(key)
        else:
            merge.left.append((Reason.ANOTHER_MATCH, theirs))


def _gives_way(merge: Merge, ours: Match, theirs: Match) -> bool:
    if ours.leads_to(theirs):
        # Their score for our open round must not cost a card that is home here.
        score = theirs.rounds[len(ours.rounds) - 1].score
        return score is None or score >= merge.ours.latest_round(ours).position.score
    first, their_first = ours.rounds[0].id, theirs.rounds[0].id
    return ours.over and first != their_first and (their_first > first or not theirs.over)


RULES: dict[str, Callable[[Merge, Sequence[str]], None]] = {
    "deal": deals,
    "result": results,
    "results": results,
    "current": current_deals,
    "match": matches,
    "best": higher,
    "score": best_scores,
    "total": totals,
    "daily": if_absent,
    "dailies": daily_wins,
    "streak": streaks,
    "supply": supplies,
    "setting": choices,
    "options": choices,
    "dealing": choices,
    "favourite": choices,
    "own": choices,
    "recent": recent_games,
    "past": past_games,
    "mistake": mistakes,
    "puzzles": puzzles,
    "met": if_absent,
}
"""By the first word of a key, in order: a later rule may rely on an earlier. Other keys stay behind."""
