"""What the settings make of the table."""

from typing import NamedTuple

from patience.engine.zones import STOCK
from patience.language import msg
from patience.present.geometry import Geometry
from patience.present.geometry.scale import Face
from patience.storage.settings import Choices

_FACES: dict[str, Face] = {"classic": "classic", "bold": "bold", "large": "large"}
_FOR_TEXT: dict[str, Face] = {"large": "bold", "largest": "large"}


class Style(NamedTuple):
    """The keywords of a `Geometry`."""

    left_handed: bool = False
    low_stock: bool = False
    face: Face | None = None


def chosen_style(settings: Choices, *, touch: bool) -> Style:
    """Automatic faces follow the size of text, and are bold on a touch screen."""
    automatic = _FOR_TEXT.get(settings["text_size"], "bold" if touch else None)
    face = _FACES.get(settings["faces"], automatic)
    return Style(settings.on("left_handed"), settings.on("low_stock"), face)


def why_stock_stays(geometry: Geometry) -> str:
    """Why having the stock at the bottom would change nothing on this table, or nothing if it would."""
    if STOCK not in geometry.variant.index:
        return msg("This game has no stock.")
    return "" if geometry.can_lower_stock() else msg("In this game, on this screen, it is there already.")
