"""Beleaguered Castle and its kin: every card in view, moved one at a time."""

from patience.engine.cards import ACE
from patience.engine.dealing import Across, Deal, FittingHome, TakeOut
from patience.engine.game import Game
from patience.engine.layout import Layout, Sketch
from patience.engine.relations import EITHER_WAY_WRAPPING, SAME_SUIT, Relation
from patience.engine.reshuffles import ReshufflePiles
from patience.engine.rule import Rules
from patience.engine.shapes import InTurn
from patience.engine.zones import NOTHING, TABLEAU, Foundations, Tableau
from patience.language import msg, term

from .vocabulary import DOWN_IN_ANY_SUIT, DOWN_IN_SUIT, FOUNDATIONS_FROM_A_BASE, TABLEAU_WRAPS

FAMILY = term("family", "Castle")

_FOUNDATIONS_ABOVE = Sketch(
    "f1..f4",
    "t*↓   ",
)
_FOUNDATIONS_BESIDE = Sketch(
    "t*↓ | f1",
    "    | f2",
    "    | f3",
    "    | f4",
)

WINGS = Layout(
    Sketch(
        "←t1 | f1 | t5→",
        "←t2 | f2 | t6→",
        "←t3 | f3 | t7→",
        "←t4 | f4 | t8→",
    ),
    _FOUNDATIONS_ABOVE,
    _FOUNDATIONS_BESIDE,
    depth=14,
)

TEN_PILES = Layout(
    _FOUNDATIONS_ABOVE,
    _FOUNDATIONS_BESIDE,
    Sketch(
        "t1..t5↓  | f1",
        "t6..t10↓ | f2",
        "         | f3",
        "         | f4",
    ),
    depth=11,
)

FANS = Layout(
    Sketch(
        "t1..t5→   | f1",
        "t6..t10→  | f2",
        "t11..t14→ | f3",
        "t15..t18→ | f4",
    ),
    Sketch(
        "f1..f4   ",
        "t1..t6↓  ",
        "t7..t12↓ ",
        "t13..t18↓",
    ),
    Sketch(
        "t1..t9↓   | f1 f2",
        "t10..t18↓ | f3 f4",
    ),
    depth=5,
)

BELEAGUERED_CASTLE = Game(
    "beleaguered-castle",
    term("game", "Beleaguered Castle"),
    family=FAMILY,
    summary=msg("Two wings of open rows around the aces. Everything hangs on making a space."),
    tagline=term("tagline", "Fight for a space"),
    rules=Rules(Deal(TakeOut(ACE), Across(TABLEAU, 48)), Foundations(), Tableau(8, build=DOWN_IN_ANY_SUIT)),
    layout=WINGS,
)

CITADEL = Game(
    "citadel",
    term("game", "Citadel"),
    family=FAMILY,
    parent=BELEAGUERED_CASTLE,
    summary=msg("A gentler Beleaguered Castle, in which cards go home during the deal."),
    tagline=term("tagline", "A head start"),
    rules=BELEAGUERED_CASTLE.rules.but(Deal(Across(TABLEAU, 52, diversion=FittingHome()))),
    layout=WINGS,
    rulings=(msg("An ace sent home during the deal costs its row no turn."),),
)

STREETS_AND_ALLEYS = Game(
    "streets-and-alleys",
    term("game", "Streets and Alleys"),
    family=FAMILY,
    parent=BELEAGUERED_CASTLE,
    summary=msg("Beleaguered Castle with the aces buried among the rest."),
    tagline=term("tagline", "The aces are buried"),
    rules=BELEAGUERED_CASTLE.rules.but(Deal(Across(TABLEAU, 52))),
    layout=WINGS.but(depth=16),
)

CHESSBOARD = Game(
    "chessboard",
    term("game", "Chessboard"),
    family=FAMILY,
    parent=BELEAGUERED_CASTLE,
    summary=msg("Build either way in suit, and choose the base yourself."),
    tagline=term("tagline", "Choose your own base"),
    rules=Rules(
        Deal(Across(TABLEAU, 52)),
        FOUNDATIONS_FROM_A_BASE,
        Tableau(10, build=Relation(EITHER_WAY_WRAPPING, SAME_SUIT)),
    ),
    layout=TEN_PILES,
    rulings=(TABLEAU_WRAPS,),
)

LA_BELLE_LUCIE = Game(
    "la-belle-lucie",
    term("game", "La Belle Lucie"),
    family=FAMILY,
    summary=msg("Eighteen fans of three, built in suit, with two fresh shuffles to come."),
    tagline=term("tagline", "Fans, two reshuffles"),
    aliases=(
        term("other name", "Lovely Lucy"),
        term("other name", "The Fan"),
        term("other name", "Clover Leaf"),
        term("other name", "Midnight Oil"),
    ),
    rules=Rules(
        Deal(InTurn(TABLEAU, (3,) * 17 + (1,))),
        Foundations(),
        Tableau(18, build=DOWN_IN_SUIT, empty=NOTHING),
        ReshufflePiles(2, cards=3),
    ),
    layout=FANS,
    rulings=(msg("No card may be pulled out from under others, even in the last deal."),),
)

GAMES = (BELEAGUERED_CASTLE, CITADEL, STREETS_AND_ALLEYS, CHESSBOARD, LA_BELLE_LUCIE)
