"""Spider and its kin, in which whole suits are put together on the tableau."""

from patience.engine.actions import DealOut, DealOutUnlessSpace
from patience.engine.dealing import Across, Deal, Triangle
from patience.engine.game import Choice, Game, Option
from patience.engine.layout import Layout, Sketch
from patience.engine.reflexes import RemoveWholeSuits
from patience.engine.routes import Groups, Runs
from patience.engine.rule import Pack, Rules
from patience.engine.scoring import SuitsLessMoves
from patience.engine.shapes import Rows, TurnOver
from patience.engine.zones import TABLEAU, Stock, SuitFoundations, Tableau
from patience.language import msg, term

from .vocabulary import A_KING, DOWN_IN_ANY_SUIT, DOWN_IN_SUIT

FAMILY = term("family", "Spider")

TEN_PILES = Layout(
    Sketch(
        "f1 f2 | t*↓ | s",
        "f3 f4 |     |  ",
        "f5 f6 |     |  ",
        "f7 f8 |     |  ",
    ),
    Sketch(
        "f1..f8 . s",
        "   t*↓    ",
    ),
    depth=20,
)

ONE_PACK = Layout(
    Sketch(
        "f1 | t*↓ | s",
        "f2 |     |  ",
        "f3 |     |  ",
        "f4 |     |  ",
    ),
    Sketch(
        "f1..f4 . . s",
        "    t*↓     ",
    ),
    depth=17,
)

SPIDER = Game(
    "spider",
    term("game", "Spider"),
    family=FAMILY,
    summary=msg("Two packs and ten piles. Put each suit in order, king to ace, and it leaves the table."),
    tagline=term("tagline", "Sort whole suits"),
    rules=Rules(
        Deal(Across(TABLEAU, 54, hidden=True)),
        SuitFoundations(8),
        RemoveWholeSuits(),
        Tableau(10, build=DOWN_IN_ANY_SUIT),
        Runs(DOWN_IN_SUIT),
        Stock(),
        DealOutUnlessSpace(TABLEAU, 10),
    ),
    layout=TEN_PILES,
    options=(
        Option(
            "suits",
            term("option", "Suits"),
            Choice("1", term("how many suits", "One"), Pack(2, suits=1), brief=term("choice", "One suit")),
            Choice("2", term("how many suits", "Two"), Pack(2, suits=2), brief=term("choice", "Two suits")),
            Choice("4", term("how many suits", "Four"), Pack(2), brief=term("choice", "Four suits")),
        ),
    ),
    rulings=(msg("With fewer than ten cards on the tableau, spaces do not bar the draw."),),
    scorings=(SuitsLessMoves(),),
)

_WHOLE_SUITS = Rules(SuitFoundations(4), RemoveWholeSuits())

SPIDERETTE = Game(
    "spiderette",
    term("game", "Spiderette"),
    family=FAMILY,
    parent=SPIDER,
    summary=msg("Spider with one pack, dealt as in Klondike."),
    tagline=term("tagline", "Spider, one pack"),
    rules=_WHOLE_SUITS.but(
        Deal(Triangle(hidden=True)),
        Tableau(7, build=DOWN_IN_ANY_SUIT),
        Runs(DOWN_IN_SUIT),
        Stock(),
        DealOutUnlessSpace(TABLEAU, 7),
    ),
    layout=ONE_PACK,
    rulings=(msg("With fewer than seven cards on the tableau, spaces do not bar the draw."),),
)

SCORPION = Game(
    "scorpion",
    term("game", "Scorpion"),
    family=FAMILY,
    parent=SPIDER,
    summary=msg("Build in suit, and move any face-up card with all that lies on it."),
    tagline=term("tagline", "Any open card, in suit"),
    rules=_WHOLE_SUITS.but(
        Deal(Across(TABLEAU, 49), TurnOver((3, 3, 3, 3, 0, 0, 0))),
        Tableau(7, build=DOWN_IN_SUIT, empty=A_KING),
        Groups(),
        Stock(),
        DealOut(TABLEAU, 7),
    ),
    layout=ONE_PACK.but(depth=19),
)

SIMPLE_SIMON = Game(
    "simple-simon",
    term("game", "Simple Simon"),
    family=FAMILY,
    parent=SPIDER,
    summary=msg("Spider with one pack, all of it in view. It is far from simple."),
    tagline=term("tagline", "Spider, all in view"),
    rules=_WHOLE_SUITS.but(
        Deal(Rows((8, 8, 8, 7, 6, 5, 4, 3, 2, 1))), Tableau(10, build=DOWN_IN_ANY_SUIT), Runs(DOWN_IN_SUIT)
    ),
    layout=ONE_PACK,
)

GAMES = (SPIDER, SPIDERETTE, SCORPION, SIMPLE_SIMON)
