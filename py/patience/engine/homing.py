"""Cards that can go to a foundation."""

from collections.abc import Iterator
from functools import cache

from .position import Position
from .transfers import destinations
from .variant import Variant, Welcome


def homeward(position: Position) -> Iterator[tuple[int, int]]:
    """Each free pile whose top card fits a foundation, with that foundation."""
    piles = position.piles
    for source, homes in _homes(position.variant, position.base):
        if piles[source] and not position.variant.is_covered(piles, source):
            card = piles[source][-1]
            for home, welcome in homes:
                if card in welcome[piles[home][-1] if piles[home] else -1]:
                    yield source, home


@cache
def _homes(variant: Variant, base: int | None) -> list[tuple[int, list[tuple[int, Welcome]]]]:
    return [
        (source, [(target, welcome) for target, welcome in targets if target in variant.foundations])
        for source, targets in destinations(variant, base)
        if variant.zones[source].free
    ]
