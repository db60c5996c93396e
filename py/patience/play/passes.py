"""The way out of a spent stock, in games that have an option of unlimited passes."""

from patience.engine.position import Position
from patience.engine.variant import Variant


def unlimited_instead(position: Position) -> Variant | None:
    """If the last pass is over with cards still in the waste, the options that would let it go on."""
    variant = position.variant
    if "w" not in variant.index or position["s"] or not position["w"] or position.redeals:
        return None
    unlimited = (other for other in variant.game.variants() if other.redeal and other.redeal.limit is None)
    return next((other for other in unlimited if other is not variant), None)
