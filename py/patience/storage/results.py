"""Every result, by game and options.

A result is known by its attempt's id, so recording it again, or merging it in from another device,
cannot count it twice. It is first written under a key of its own, where no other tab can overwrite it,
and later folded into the page for its stretch of time.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence

from patience.engine.game import Game
from patience.engine.variant import Variant

from .favourites import games_in
from .fields import Fields
from .packing import PAGE, GameResult, pack, unpack, unpack_format_1
from .store import Store

_LOOSE = 12
"""How many results of one game may wait to be folded."""


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, variant: Variant, attempt_id: int) -> GameResult | None:
        folded = self._read(_page_key(variant, attempt_id)).get(attempt_id)
        loose = self._read(loose_key(variant, attempt_id)).get(attempt_id)
        return loose if loose and loose.replaces(folded) else folded

    def by_id(self, variant: Variant) -> dict[int, GameResult]:
        return self.under([*self._store.names(f"results:{variant}:"), *self.loose(variant)])

    def of(self, variant: Variant) -> list[GameResult]:
        """Those that count, in the order in which they ended. The unfinished come last."""
        counted = (result for result in self.by_id(variant).values() if result.outcome != "unplayed")
        return sorted(counted, key=lambda result: (result.outcome == "playing", result.order))

    def has_won(self, game: Game) -> bool:
        """With any options. A win that was only watched does not count."""
        return any(each.outcome == "won" and not each.watched for each in self._of_game(game))

    def last_end(self, game: Game) -> int:
        """When a deal was last won or given up, with any options, in seconds."""
        over = (each for each in self._of_game(game) if each.outcome in ("won", "lost"))
        return max((each.id // 1000 if each.ended is None else each.ended for each in over), default=0)

    def variants(self) -> list[Variant]:
        """Those that have any result."""
        keys = self._store.names("result")
        names = {key.split(":")[1] for key in keys if ":" in key}
        return [variant for game in games_in(keys) for variant in game.variants() if str(variant) in names]

    def record(self, variant: Variant, result: GameResult) -> None:
        """Notes how an attempt stands."""
        known = self.find(variant, result.id)
        if known != result and result.replaces(known):
            self._store.write(loose_key(variant, result.id), {"packed": pack([result])})

    def tidy(self, variant: Variant) -> None:
        """Folds on a draft, since a page that waited in memory for room could overwrite another tab's."""
        if len(loose := self.loose(variant)) > _LOOSE and self._store.commit():
            draft = self._store.draft()
            Results(draft).fold(variant, loose)
            draft.commit()

    def fold(self, variant: Variant, loose: Sequence[str], later: Sequence[GameResult] = ()) -> None:
        """Moves the results under some loose keys to their pages, with any later ones.

        A crash half-way leaves a result in both places, which is harmless.
        """
        pages: defaultdict[str, list[GameResult]] = defaultdict(list)
        for result in (*(result for key in loose for result in self._read(key).values()), *later):
            pages[_page_key(variant, result.id)].append(result)
        if any(map(self._store.is_too_new, pages)):
            for result in later:
                self.record(variant, result)
            return
        for key, additions in pages.items():
            page = dict(self._read(key))
            _update(page, additions)
            self._store.write(key, {"packed": pack(sorted(page.values()))})
        for key in loose:
            self._store.remove(key)

    def page(self, variant: Variant, number: int, loose: Iterable[str]) -> dict[int, GameResult]:
        """One page by id, brought up to date by some loose keys."""
        return self.under([_page_key(variant, number * PAGE), *loose])

    def under(self, keys: Iterable[str]) -> dict[int, GameResult]:
        found: dict[int, GameResult] = {}
        for key in keys:
            _update(found, self._read(key).values())
        return found

    def discard_older_half(self, keeping: Container[int]) -> None:
        """Of every game's results, by when they ended, but for the ids given."""
        keys = sorted(self._store.names("result"), reverse=True)  # Loose ones last.
        orders = sorted(each.order for each in self.under(keys).values() if each.id not in keeping)
        older = {attempt_id for _, attempt_id in orders[: (len(orders) + 1) // 2]}
        for key in keys:
            if not older.isdisjoint(results := self._read(key)):
                kept = [each for each in results.values() if each.id not in older]
                self._store.discard(key, {"packed": pack(kept)} if kept else None)

    def _of_game(self, game: Game) -> Iterator[GameResult]:
        names = set(map(str, game.variants()))
        for key in self._store.names("result"):
            if key.partition(":")[2].rpartition(":")[0] in names:
                yield from self._read(key).values()

    def loose(self, variant: Variant) -> list[str]:
        return self._store.names(f"result:{variant}:")

    def _read(self, key: str) -> Mapping[int, GameResult]:
        return self._store.read(key) or {}


def read_results(name: tuple[Variant, int], fields: Fields) -> Mapping[int, GameResult]:
    text = fields.text("packed")
    results = unpack_format_1(text) if fields.whole("format") == 1 else unpack(text, name[1])
    return {result.id: result for result in results}


def read_result(name: tuple[Variant, int], fields: Fields) -> Mapping[int, GameResult]:
    return read_results((name[0], name[1] // PAGE), fields)


def loose_key(variant: Variant, attempt_id: int) -> str:
    return f"result:{variant}:{attempt_id}"


def _page_key(variant: Variant, attempt_id: int) -> str:
    return f"results:{variant}:{attempt_id // PAGE}"


def _update(known: dict[int, GameResult], newer: Iterable[GameResult]) -> None:
    for result in newer:
        if result.replaces(known.get(result.id)):
            known[result.id] = result
