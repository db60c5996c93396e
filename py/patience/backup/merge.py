"""Merges a backup into what is stored. Importing the same file twice changes nothing."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from patience.engine.variant import Variant
from patience.games import GAMES
from patience.session import saves
from patience.session.address import Address
from patience.session.attempt import Attempt
from patience.session.fields import Fields
from patience.session.match import Match, read_match
from patience.session.results import Result, unpack
from patience.session.session import Session
from patience.session.shelf import key_of

from .file import Values
from .schema import variant_of

Value = dict[str, Any]


class Merge:
    """What an import would do. Nothing is stored until `apply`."""

    def __init__(self, session: Session, values: Values) -> None:
        self._session, self._store, self._values = session, session.store, values
        self._results = self._newer_results()
        self._writes: Values = {}
        rules: dict[str, Callable[[str, Value], Value | None]] = {
            "deal": self._deal,
            "current": self._current,
            "match": self._match,
            "best": self._best,
            "supply": self._supply,
            **dict.fromkeys(("daily", "setting", "options", "met"), self._if_absent),
        }
        for kind, rule in rules.items():
            for key, theirs in values.items():
                if key.partition(":")[0] == kind and (merged := rule(key, theirs)):
                    self._writes[key] = merged

    @property
    def changes(self) -> Counter[str]:
        """How many of each kind of value are new or further on, with "result" for the statistics."""
        kinds = Counter(key.partition(":")[0] for key in self._writes)
        return kinds + Counter(result=sum(map(len, self._results.values())))

    def apply(self) -> None:
        session, ledger = self._session, self._session.records.ledger
        session.pause()
        for variant, results in self._results.items():
            ledger.tidy(variant, beyond=0)
            ledger.add(variant, results)
        for key, value in self._writes.items():
            self._store.write(key, value)
        session.settings.reload()
        game = session.variant.game
        moved_on = f"current:{game.id}" in self._writes and not session.attempt.guest
        session.lobby.open(Address(game), None if moved_on else session.attempt.id)

    def _newer_results(self) -> dict[Variant, list[Result]]:
        theirs: defaultdict[Variant, list[Result]] = defaultdict(list)
        for key, value in self._values.items():
            if key.startswith("result"):
                theirs[variant_of(key)] += unpack(value["packed"])
        newer = {}
        for variant, results in theirs.items():
            ours = {result.id: result.progress for result in self._session.records.ledger.results(variant)}
            # A deal that is in progress here has not been given up, whatever happened to it elsewhere.
            live = self._session.shelf.current_id(variant.game.id)
            results[:] = [each for each in results if (each.id, each.outcome) != (live, "lost")]
            latest = {result.id: result for result in sorted(results, key=lambda result: result.progress)}
            newer[variant] = [
                result for result in latest.values() if result.progress > ours.get(result.id, 0)
            ]
        return newer

    def _if_absent(self, key: str, theirs: Value) -> Value | None:
        return theirs if self._store.raw(key) is None else None

    def _deal(self, key: str, theirs: Value) -> Value | None:
        """A deal in progress is taken if it is new here, or goes on from where it stands here."""
        attempt, shelf = saves.glance(Fields(theirs)), self._session.shelf
        if ours := shelf.load(attempt.variant.game.id, attempt.id):
            return theirs if _goes_on(saves.load(Fields(theirs)).attempt, ours) else None
        known = self._session.records.ledger.find(attempt.variant, attempt.id)
        return theirs if attempt.outcome == "playing" and (not known or known.outcome == "playing") else None

    def _current(self, key: str, theirs: Value) -> Value | None:
        """The deal in progress here stays on the table. The other can then be had back."""
        game, shelf = key.partition(":")[2], self._session.shelf
        ours = shelf.glance(game, shelf.current_id(game) or 0)
        return (
            theirs
            if key_of(game, theirs["id"]) in self._writes and not (ours and ours.outcome == "playing")
            else None
        )

    def _match(self, key: str, theirs: Value) -> Value | None:
        game = GAMES[key.partition(":")[2]]
        ours, match = self._session.records.matches.latest(game), read_match(game, Fields(theirs))
        if ours is None:
            return theirs
        free = ours.over or ours.rounds[0].id == match.rounds[0].id
        return theirs if free and _progress(match) > _progress(ours) else None

    def _best(self, key: str, theirs: Value) -> Value | None:
        ours = self._session.records.matches.best(variant_of(key))
        return theirs if ours is None or theirs["score"] > ours else None

    def _supply(self, key: str, theirs: Value) -> Value | None:
        used, spare = self._store.read(
            key, lambda ours: (ours.items("used", int), ours.items("spare", str))
        ) or ([], [])
        return (
            None
            if set(theirs["used"]) <= set(used)
            else {"used": sorted({*used, *theirs["used"]}), "spare": spare}
        )


def _goes_on(theirs: Attempt, ours: Attempt) -> bool:
    """Whether they have won it, or have made all our moves and then some new ones."""
    if "won" in (theirs.outcome, ours.outcome):
        return ours.outcome != "won"
    their_turns, our_turns = theirs.history.turns, ours.history.turns
    made = ours.history.cursor + 1
    return their_turns[:made] == our_turns[:made] and their_turns != our_turns[: len(their_turns)]


def _progress(match: Match) -> tuple[int, int, bool]:
    return match.rounds[0].id, len(match.rounds), match.rounds[-1].score is not None
