"""Weights that `patience train` has fitted. A file has one set, with its command and its held-out score."""

import json
from binascii import crc32
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

from patience.engine.variant import Variant

W = TypeVar("W", bound=tuple[int, ...])
"""A named tuple of whole numbers, so that every machine makes the same choices."""

FOLDER = Path(__file__).parent
_LONGEST_STEM = 30


class WeightSets(Generic[W]):
    """The weights of one cost function, for each family of rules."""

    def __init__(
        self,
        name: str,
        kind: Callable[..., W],
        family: Callable[[Variant], str],
        defaults: Mapping[str, Mapping[str, int]] | None = None,
    ) -> None:
        """`defaults` has those in which a family departs from the defaults of `kind`."""
        self.name, self.kind, self.family, self._defaults = name, kind, family, defaults or {}
        self._on_trial: W | None = None

    def of(self, variant: Variant) -> W:
        """The defaults, but for any that were fitted for the game, or else for its family."""
        own = _values(self.name, variant.game.id)
        return self._on_trial or (self.default(variant, **own) if own else self.of_family(variant))

    def of_family(self, variant: Variant) -> W:
        return self.default(variant, **_values(self.name, self.family(variant)))

    def default(self, variant: Variant, **changes: int) -> W:
        return self.kind(**{**self._defaults.get(self.family(variant), {}), **changes})

    @contextmanager
    def trying(self, weights: W) -> Iterator[None]:
        """Gives these to every game for a while, so that the trainer can run the very code that ships."""
        self._on_trial = weights
        try:
            yield
        finally:
            self._on_trial = None


def file_for(name: str, game_or_family: str) -> Path:
    """The id of a game with house rules is too long for a file's name."""
    stem = game_or_family if len(game_or_family) <= _LONGEST_STEM else f"{crc32(game_or_family.encode()):08x}"
    return FOLDER / f"{name}.{stem}.json"


@cache
def _values(name: str, game_or_family: str) -> dict[str, int]:
    file = file_for(name, game_or_family)
    return json.loads(file.read_bytes())["values"] if file.exists() else {}
