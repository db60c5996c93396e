"""Every result, by game and options.

A result is known by its attempt's id, so recording it again, or merging it in from another device,
cannot count it twice. It is first written under a key of its own, where no other tab can overwrite it,
and later folded into the page for its stretch of time.
"""

from collections import defaultdict
from collections.abc import Iterable

from patience.engine.variant import Variant
from patience.games import GAMES

from .fields import Fields
from .results import Result, pack, unpack
from .store import Store

_PAGE = 2**32
"""The milliseconds that a page covers: about seven weeks."""
_LOOSE = 12
"""How many results of one game may wait to be folded."""


class Ledger:
    def __init__(self, store: Store) -> None:
        self._store = store

    def record(self, variant: Variant, result: Result) -> None:
        """Notes how an attempt stands. A win is final."""
        known = self.find(variant, result.id)
        if known != result and not (known and known.outcome == "won"):
            self._store.write(f"result:{variant}:{result.id}", {"packed": pack([result])})

    def find(self, variant: Variant, attempt_id: int) -> Result | None:
        found = self._read(_page_key(variant, attempt_id))
        _update(found, self._read(f"result:{variant}:{attempt_id}").values())
        return found.get(attempt_id)

    def results(self, variant: Variant) -> list[Result]:
        """Oldest first."""
        found: dict[int, Result] = {}
        for key in self._store.names(f"results:{variant}:"):
            found |= self._read(key)
        for key in self._store.names(f"result:{variant}:"):
            _update(found, self._read(key).values())
        return sorted(found.values())

    def variants(self) -> list[Variant]:
        """Those that have any result."""
        names = {key.split(":")[1] for key in self._store.names("result") if ":" in key}
        return [variant for game in GAMES.values() for variant in game.variants() if str(variant) in names]

    def tidy(self, variant: Variant, *, beyond: int = _LOOSE) -> None:
        """Folds loose results into their pages.

        A crash half-way leaves a result in both, which is harmless.
        """
        loose = self._store.names(f"result:{variant}:")
        if len(loose) > beyond and self.add(
            variant, [each for key in loose for each in self._read(key).values()]
        ):
            for key in loose:
                self._store.remove(key)

    def add(self, variant: Variant, results: Iterable[Result]) -> bool:
        """Writes results straight to their pages, and says whether all were stored."""
        pages: defaultdict[str, list[Result]] = defaultdict(list)
        for result in results:
            pages[_page_key(variant, result.id)].append(result)
        stored = True
        for key, additions in pages.items():
            page = self._read(key)
            _update(page, additions)
            stored &= self._store.write(key, {"packed": pack(sorted(page.values()))})
        return stored

    def _read(self, key: str) -> dict[int, Result]:
        return {result.id: result for result in self._store.read(key, read_results) or ()}


def read_results(fields: Fields) -> list[Result]:
    return unpack(fields.text("packed"))


def _page_key(variant: Variant, attempt_id: int) -> str:
    return f"results:{variant}:{attempt_id // _PAGE}"


def _update(known: dict[int, Result], newer: Iterable[Result]) -> None:
    for result in newer:
        if result.id not in known or known[result.id].outcome != "won":
            known[result.id] = result
