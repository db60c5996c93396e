"""FreeCell and its kin: open games with cells to park cards in."""

from patience.engine.dealing import Across, Deal
from patience.engine.game import Game
from patience.engine.layout import Layout, Sketch
from patience.engine.rule import Rules
from patience.engine.zones import CELL, TABLEAU, Cells, Foundations, Tableau
from patience.language import msg, term

from .vocabulary import A_KING, DOWN_IN_ALTERNATE_COLOURS, DOWN_IN_SUIT

FAMILY = term("family", "FreeCell")
CHANGING_CELLS = msg("A card may move from one cell to another.")

CELLS_AND_FOUNDATIONS_ABOVE = Layout(
    Sketch(
        "c1..c4 _ f1..f4",
        "    t1..t8↓    ",
    ),
    Sketch(
        "c1..c4 f1..f4",
        "   t1..t8↓   ",
    ),
    Sketch(
        "c1 | t1..t8↓ | f1",
        "c2 |         | f2",
        "c3 |         | f3",
        "c4 |         | f4",
    ),
    depth=14,
)

FOUNDATIONS_ON_THE_RIGHT = Layout(
    Sketch(
        "c1..c8  | f1",
        "t1..t8↓ | f2",
        "        | f3",
        "        | f4",
    ),
    Sketch(
        "f1..f4 ",
        "c1..c8 ",
        "t1..t8↓",
    ),
    depth=12,
)

TEN_TOWERS = Layout(
    Sketch(
        "c1..c4 . . f1..f4",
        "    t1..t10↓     ",
    ),
    Sketch(
        "c1 | t1..t10↓ | f1",
        "c2 |          | f2",
        "c3 |          | f3",
        "c4 |          | f4",
    ),
    depth=12,
)

FREECELL = Game(
    "freecell",
    term("game", "FreeCell"),
    family=FAMILY,
    summary=msg("Nothing is hidden, so skill decides. The numbers are Microsoft's."),
    tagline=term("tagline", "Four cells, pure skill"),
    rules=Rules(
        Deal(Across(TABLEAU, 52)), Foundations(), Tableau(8, build=DOWN_IN_ALTERNATE_COLOURS), Cells(4)
    ),
    layout=CELLS_AND_FOUNDATIONS_ABOVE,
    rulings=(CHANGING_CELLS,),
)

EIGHT_OFF = Game(
    "eight-off",
    term("game", "Eight Off"),
    family=FAMILY,
    parent=FREECELL,
    summary=msg("Twice FreeCell's cells, but you build in suit and only kings fill a space."),
    tagline=term("tagline", "Eight cells, in suit"),
    rules=Rules(
        Deal(Across(TABLEAU, 48), Across(CELL, 4)),
        Foundations(),
        Tableau(8, build=DOWN_IN_SUIT, empty=A_KING),
        Cells(8),
    ),
    layout=FOUNDATIONS_ON_THE_RIGHT,
    rulings=(CHANGING_CELLS,),
)

BAKERS_GAME = Game(
    "bakers-game",
    term("game", "Baker’s Game"),
    family=FAMILY,
    parent=FREECELL,
    summary=msg("FreeCell's stricter ancestor: you build in suit."),
    tagline=term("tagline", "FreeCell, in suit"),
    rules=FREECELL.rules.but(Tableau(8, build=DOWN_IN_SUIT)),
    layout=CELLS_AND_FOUNDATIONS_ABOVE,
    rulings=(CHANGING_CELLS,),
)

SEAHAVEN_TOWERS = Game(
    "seahaven-towers",
    term("game", "Seahaven Towers"),
    family=FAMILY,
    parent=FREECELL,
    summary=msg("Ten piles built in suit, and four cells, of which two start full."),
    tagline=term("tagline", "Ten piles, in suit"),
    aliases=(term("other name", "Sea Towers"),),
    rules=BAKERS_GAME.rules.but(
        Deal(Across(TABLEAU, 50), Across(CELL, 2)), Tableau(10, build=DOWN_IN_SUIT, empty=A_KING)
    ),
    layout=TEN_TOWERS,
    rulings=(CHANGING_CELLS,),
)

GAMES = (FREECELL, EIGHT_OFF, BAKERS_GAME, SEAHAVEN_TOWERS)
