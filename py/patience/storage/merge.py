"""The rules for merging a backup into what is stored. Merging the same file twice changes nothing."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from itertools import groupby

from patience.deals.dailies import Daily
from patience.engine.game import Game
from patience.engine.notation import read_variant
from patience.games import GAMES, SCORINGS
from patience.play.attempt import Attempt
from patience.play.match import Match

from .packing import GameResult
from .records import Records
from .saved_games import MOST_UNFINISHED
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

    def __init__(self, ours: Records, theirs: Records) -> None:
        self.ours, self.theirs = ours, theirs
        self.taken: Counter[str] = Counter()
        """How many values are new or further on, by the first word of their keys."""
        self.left: list[tuple[Reason, Attempt | Match | str]] = []
        """What stays behind: a deal, a match or a key."""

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
    merge.ours.shelf.note_earlier(merge.theirs.shelf.recent())


def best_scores(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        _, variant, scoring = key.split(":")
        points = merge.theirs.store.read(key)
        merge.taken["score"] += merge.ours.scores.offer(
            read_variant(variant, GAMES), SCORINGS[scoring], points
        )


def totals(merge: Merge, keys: Iterable[str]) -> None:
    changed = {
        key.split(":")[1] for key in keys if merge.ours.scores.merge(key, merge.theirs.store.read(key))
    }
    merge.taken["total"] += len(changed)


def daily_wins(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        for day, wins in merge.theirs.store.read(key).items():
            for series, win in wins.items():
                merge.taken["daily"] += merge.ours.dailies.offer(Daily(day, series), win)


def supplies(merge: Merge, keys: Iterable[str]) -> None:
    for key in keys:
        variant = read_variant(key.partition(":")[2], GAMES)
        ours, theirs = merge.ours.supplies.of(variant), merge.theirs.supplies.of(variant)
        if not set(theirs.used) <= set(ours.used):
            merge.ours.supplies.save(variant, Supply(sorted({*ours.used, *theirs.used}), ours.spare))


def deals(merge: Merge, keys: Iterable[str]) -> None:
    saves: Iterable[Save] = map(merge.theirs.store.read, keys)
    for game, of_game in groupby(saves, key=lambda save: save.summary.game):
        unfinished = {attempt.id for attempt in merge.ours.saved_games.unfinished(game)}
        for theirs in reversed(list(of_game)):
            if not (attempt := _deal_to_take(merge, theirs)):
                continue
            if attempt.outcome == "playing" and attempt.id not in unfinished:
                if len(unfinished) >= MOST_UNFINISHED:
                    merge.left.append((Reason.LIST_FULL, attempt))
                    continue
                unfinished.add(attempt.id)
            _take_deal(merge, theirs, attempt)
        _count_unfinished(merge, game)


def _count_unfinished(merge: Merge, game: Game) -> None:
    """This alone takes back a loss. It goes by the saves, which a merge cut short may have written."""
    for attempt in merge.ours.saved_games.unfinished(game):
        known = merge.ours.results.find(attempt.variant, attempt.id)
        if attempt.number and (not known or known.outcome == "lost"):
            merge.ours.results.record(attempt.variant, GameResult.of(attempt))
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
        too_old = merge.ours.saved_games.would_prune(
            attempt, theirs.ended
        ) and not merge.theirs.is_open_round(attempt)
        return None if too_old else attempt
    if "won" in (ours.summary.outcome, attempt.outcome):
        return None if ours.summary.outcome == "won" else attempt
    our_turns, their_turns = _turns(ours), _turns(theirs)
    same_deal = ours.opening == theirs.opening
    if same_deal and their_turns == our_turns[: len(their_turns)]:
        return None
    if same_deal and their_turns[: ours.cursor] == our_turns[: ours.cursor]:
        # An import never gives a deal up.
        return attempt.taken_up() if ours.summary.outcome == "playing" else attempt
    if theirs.replayed() or attempt.position != ours.summary.position:
        merge.left.append((Reason.PLAYED_ANOTHER_WAY, attempt))
    return None


def _turns(save: Save) -> list[str]:
    return save.log.split(",") if save.log else []


def _take_deal(merge: Merge, theirs: Save, summary: Attempt) -> None:
    if not (whole := theirs.replayed()):
        merge.left.append((Reason.HISTORY_DAMAGED, summary))
    attempt = replace(whole or summary, outcome=summary.outcome)
    if ours := merge.ours.saved_games.get(attempt.game, attempt.id):
        attempt = replace(
            attempt,
            helped=attempt.helped or (ours.summary.helped and attempt.outcome != "won"),
            watched=attempt.watched or (ours.summary.watched and attempt.outcome != "won"),
        )
    merge.ours.saved_games.save(attempt, None if attempt.outcome == "playing" else theirs.ended)
    merge.taken["deal"] += 1


def results(merge: Merge, keys: Iterable[str]) -> None:
    """The union by id. A deal that is unfinished here stays so, unless it was won elsewhere."""
    for name in dict.fromkeys(key.split(":")[1] for key in keys):
        variant = read_variant(name, GAMES)
        ours = merge.ours.results.by_id(variant)
        unfinished = {attempt.id: attempt for attempt in merge.ours.saved_games.unfinished(variant.game)}
        later = []
        for result in merge.theirs.results.by_id(variant).values():
            if result.id in unfinished and result.outcome in ("lost", "unplayed"):
                if (entry := (Reason.GIVEN_UP_THERE, unfinished[result.id])) not in merge.left:
                    merge.left.append(entry)
            elif result.id not in ours or result.progress > ours[result.id].progress:
                later.append(result)
        if later:
            merge.ours.results.fold(variant, later)
            merge.taken["result"] += sum(result.outcome != "unplayed" for result in later)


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
