"""The way to unlimited passes, in games that have them as an option."""

from functools import cache

from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import STOCK, WASTE


@cache
def without_limit(variant: Variant) -> Variant | None:
    """The options that would lift a limit on passes, if there is one to lift."""
    unlimited = (other for other in variant.game.variants() if other.redeal and other.redeal.limit is None)
    return next((other for other in unlimited if other is not variant and WASTE in other.index), None)


def unlimited_instead(position: Position) -> Variant | None:
    """If the last pass is over with cards still in the waste, the options that would let it go on."""
    variant = without_limit(position.variant)
    return variant if variant and not position[STOCK] and position[WASTE] and not position.redeals else None
