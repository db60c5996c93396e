"""Canfield and Chameleon: a reserve to wear down, and a dealt base."""

from patience.engine.actions import Draw, TurnWaste
from patience.engine.dealing import Across, BaseCard, Deal
from patience.engine.game import Game
from patience.engine.layout import Layout, Sketch
from patience.engine.reflexes import Fill
from patience.engine.relations import ALTERNATE_COLOURS, ANY_SUIT, DOWN_WRAPPING, Relation
from patience.engine.routes import Runs
from patience.engine.rule import Rules
from patience.engine.zones import RESERVE, TABLEAU, OpenStock, Reserve, Stock, Tableau, Waste
from patience.language import msg, term

from .vocabulary import FOUNDATIONS_FROM_A_BASE, FROM_WASTE_OR_STOCK, SQUARED_RESERVE, TABLEAU_WRAPS

FAMILY = term("family", "Canfield")
_COMMON = Rules(FOUNDATIONS_FROM_A_BASE, Runs(), Fill(RESERVE), Reserve(), Waste())

_RESERVE_ON_THE_LEFT = Sketch(
    ".  | f1..f4 | ←w s",
    "r1 | t*↓    |     ",
)
_NARROW = Sketch(
    "f1..f4 | r1",
    "t*↓    | s ",
    "       | w↓",
)

FOUR_PILES = Layout(
    _RESERVE_ON_THE_LEFT,
    _NARROW,
    Sketch(
        "f1 f2 | t1..t4↓ | s ",
        "f3 f4 |         | w↓",
        "r1    |         |   ",
    ),
    depth=14,
)

THREE_PILES = Layout(
    _RESERVE_ON_THE_LEFT,
    _NARROW,
    Sketch(
        "r1 | t1→ | f1 f2",
        "   | t2→ | f3 f4",
        "   | t3→ | w  s ",
    ),
    depth=18,
)

CANFIELD = Game(
    "canfield",
    term("game", "Canfield"),
    family=FAMILY,
    summary=msg("Four piles, a reserve of thirteen, and a stock that you may go through for ever."),
    tagline=term("tagline", "Dig out the reserve"),
    rules=_COMMON.but(
        Deal(Across(RESERVE, 13, hidden=True), BaseCard(), Across(TABLEAU, 4)),
        Tableau(4, build=Relation(DOWN_WRAPPING, ALTERNATE_COLOURS)),
        Stock(),
        Draw(3),
        TurnWaste(None),
    ),
    layout=FOUR_PILES,
)

CHAMELEON = Game(
    "chameleon",
    term("game", "Chameleon"),
    family=FAMILY,
    parent=CANFIELD,
    summary=msg("Three piles, any suit and a single pass. As hard as Canfield."),
    tagline=term("tagline", "Three piles, any suit"),
    rules=_COMMON.but(
        Deal(Across(TABLEAU, 3), Across(RESERVE, 12, hidden=True), BaseCard()),
        Tableau(3, build=Relation(DOWN_WRAPPING, ANY_SUIT), empty=FROM_WASTE_OR_STOCK),
        OpenStock(),
        Draw(),
    ),
    layout=THREE_PILES,
    rulings=(TABLEAU_WRAPS, SQUARED_RESERVE),
)

GAMES = (CANFIELD, CHAMELEON)
