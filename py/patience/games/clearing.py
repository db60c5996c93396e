"""Games that are won by clearing the tableau."""

from patience.engine.actions import DealOut, DiscardFreePair, Draw
from patience.engine.cards import ACE, SUIT_NAMES, card_of
from patience.engine.dealing import Across, Deal
from patience.engine.game import Choice, Game, Option
from patience.engine.layout import Layout, Sketch
from patience.engine.overlap import Overlap
from patience.engine.relations import ANY_SUIT, EITHER_WAY, EITHER_WAY_WRAPPING, THIRTEEN, Relation
from patience.engine.restrictions import DiscardOutranked
from patience.engine.rule import ClearTableau, Goal, Rules
from patience.engine.scoring import CardsLeft, RunsAndPeaks
from patience.engine.shapes import TakeCard
from patience.engine.zones import (
    ANY_CARD,
    FOUNDATION,
    NOTHING,
    TABLEAU,
    Discards,
    Foundations,
    OpenStock,
    SingleDiscards,
    Stock,
    Tableau,
    Waste,
)
from patience.language import msg, term

from .klondike import PASSES
from .vocabulary import A_KING, ONE_PASS, THREE_PASSES, UNLIMITED_PASSES

# Translators: Games that are won by clearing the table, such as Pyramid and Golf.
FAMILY = term("family", "Clearing")

_ROUND_THE_CORNER = Foundations(1, build=Relation(EITHER_WAY_WRAPPING, ANY_SUIT), empty=ANY_CARD)
_ONE_SEQUENCE = Rules(ClearTableau(), Stock(), DealOut(FOUNDATION, 1))

STOCK_BELOW = Layout(
    Sketch(
        "t*↓ ",
        "f1 s",
    ),
    Sketch(
        "t*↓ | s ",
        "    | f1",
    ),
    Sketch(
        "t1..t4↓",
        "t5..t7↓",
        " f1 s  ",
    ),
    depth=5,
)

STOCK_BESIDE_THE_PYRAMID = Layout(
    Sketch(
        "f1 | t▲ | s",
        "   |    | w",
    ),
    Sketch(
        "t▲ | s ",
        "   | w ",
        "   | f1",
    ),
    Sketch(
        "      t▲       ",
        "       .       ",
        "f1 . . _ w _ s ",
        step=0.58,
    ),
)

STOCK_BELOW_THE_PEAKS = Layout(
    Sketch(
        " t▲ ",
        "f1 s",
        step=0.5,
    ),
    Sketch(
        "    t▲    ",
        "    .     ",
        ". . f1 s  ",
        step=0.62,
        pitch=0.66,
    ),
)

AROUND_THE_HOLE = Layout(
    Sketch(
        "     t1..t6↓      ",
        "t7..t9↓ f1 t10..t11↓",
        "    t12..t17↓     ",
    ),
    Sketch(
        "     t1..t9↓      ",
        "t10..t13↓ f1 t14..t17↓",
    ),
    depth=3,
)

FOUR_PILES = Layout(
    Sketch("f1 _ | t1..t4↓ | _ s"),
    Sketch(
        "f1 . . s",
        "t1..t4↓ ",
    ),
    depth=11,
)

PYRAMID = Game(
    "pyramid",
    term("game", "Pyramid"),
    family=FAMILY,
    summary=msg("Take the pyramid apart in pairs that add up to 13."),
    tagline=term("tagline", "Pairs that make 13"),
    rules=Rules(
        ClearTableau(),
        Deal(Across(TABLEAU, 28)),
        Tableau(28, empty=NOTHING),
        Overlap(
            "      #      ",
            "     # #     ",
            "    # # #    ",
            "   # # # #   ",
            "  # # # # #  ",
            " # # # # # # ",
            "# # # # # # #",
        ),
        DiscardFreePair(Relation(THIRTEEN, ANY_SUIT)),
        Discards(empty=A_KING),
        OpenStock(),
        Waste(),
        Draw(),
    ),
    layout=STOCK_BESIDE_THE_PYRAMID,
    options=(Option(PASSES.name, PASSES.label, THREE_PASSES, ONE_PASS, UNLIMITED_PASSES),),
    rulings=(
        msg("A card does not pair with one that it covers."),
        msg("The game is won as soon as the pyramid is gone, whatever is left in the stock and waste."),
    ),
)

GOLF = Game(
    "golf",
    term("game", "Golf"),
    family=FAMILY,
    summary=msg("Clear seven piles onto one card, going a rank up or down each time."),
    tagline=term("tagline", "One rank up or down"),
    rules=_ONE_SEQUENCE.but(
        Deal(Across(TABLEAU, 35), Across(FOUNDATION, 1)),
        Tableau(7, empty=NOTHING),
        Foundations(1, build=Relation(EITHER_WAY, ANY_SUIT), empty=ANY_CARD),
    ),
    layout=STOCK_BELOW,
    options=(
        Option(
            "wrap",
            term("option", "King and ace are neighbours"),
            Choice("no", term("choice", "No"), brief=term("choice", "No wrapping")),
            Choice("yes", term("choice", "Yes"), _ROUND_THE_CORNER, brief=term("choice", "King–ace wraps")),
        ),
    ),
    rulings=(msg("A queen may go on a king."),),
    scorings=(CardsLeft(),),
)

TRIPEAKS = Game(
    "tripeaks",
    term("game", "TriPeaks"),
    family=FAMILY,
    parent=GOLF,
    summary=msg("Clear three peaks in long runs, a rank up or down at a time."),
    tagline=term("tagline", "Long runs, up or down"),
    aliases=(term("other name", "Three Peaks"), term("other name", "Tri Towers")),
    rules=_ONE_SEQUENCE.but(
        Deal(Across(TABLEAU, 28, hidden=True), Across(FOUNDATION, 1)),
        Tableau(28, empty=NOTHING),
        Overlap(
            "   #     #     #   ",
            "  # #   # #   # #  ",
            " # # # # # # # # # ",
            "# # # # # # # # # #",
        ),
        _ROUND_THE_CORNER,
    ),
    layout=STOCK_BELOW_THE_PEAKS,
    scorings=(RunsAndPeaks(),),
)

BLACK_HOLE = Game(
    "black-hole",
    term("game", "Black Hole"),
    family=FAMILY,
    parent=GOLF,
    summary=msg("Golf with no stock: one unbroken run must take all 51 cards."),
    tagline=term("tagline", "One run takes all"),
    rules=Rules(
        ClearTableau(),
        Deal(TakeCard(card_of(ACE, SUIT_NAMES.index("spades"))), Across(TABLEAU, 51)),
        Tableau(17, empty=NOTHING),
        _ROUND_THE_CORNER,
    ),
    layout=AROUND_THE_HOLE,
)

ACES_UP = Game(
    "aces-up",
    term("game", "Aces Up"),
    family=FAMILY,
    summary=msg("Deal four at a time, and discard until only the aces are left. Quick, and seldom won."),
    tagline=term("tagline", "Leave only the aces"),
    aliases=(
        term("other name", "Idiot’s Delight"),
        term("other name", "Aces High"),
        term("other name", "Firing Squad"),
        term("other name", "Drivel"),
    ),
    rules=Rules(
        Goal(48),
        Deal(Across(TABLEAU, 4)),
        Tableau(4),
        SingleDiscards(),
        DiscardOutranked(),
        Stock(),
        DealOut(TABLEAU, 4),
    ),
    layout=FOUR_PILES,
)

GAMES = (PYRAMID, TRIPEAKS, GOLF, BLACK_HOLE, ACES_UP)
