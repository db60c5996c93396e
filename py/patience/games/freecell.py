"""FreeCell and Eight Off: open games with cells to park cards in."""

from patience.engine.dealing import Across, Deal
from patience.engine.game import Game
from patience.engine.rule import Rules
from patience.engine.zones import CELL, TABLEAU, Cells, Foundations, Tableau

from .vocabulary import A_KING, DOWN_IN_ALTERNATE_COLOURS, DOWN_IN_SUIT

FAMILY = "FreeCell"
CHANGING_CELLS = "A card may move from one cell to another."

FREECELL = Game(
    "freecell",
    "FreeCell",
    family=FAMILY,
    summary="Nothing is hidden, and nearly every deal can be won. The numbers are Microsoft's.",
    rules=Rules(
        Deal(Across(TABLEAU, 52)), Foundations(), Tableau(8, build=DOWN_IN_ALTERNATE_COLOURS), Cells(4)
    ),
    rulings=(CHANGING_CELLS,),
)

EIGHT_OFF = Game(
    "eight-off",
    "Eight Off",
    family=FAMILY,
    parent=FREECELL,
    summary="Twice FreeCell's cells, but you build in suit and only kings fill a space.",
    rules=Rules(
        Deal(Across(TABLEAU, 48), Across(CELL, 4)),
        Foundations(),
        Tableau(8, build=DOWN_IN_SUIT, empty=A_KING),
        Cells(8),
    ),
    rulings=(CHANGING_CELLS,),
)

GAMES = (FREECELL, EIGHT_OFF)
