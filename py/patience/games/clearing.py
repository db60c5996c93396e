"""Games that are won by clearing the tableau: Pyramid, TriPeaks and Golf."""

from patience.engine.actions import DealOut, DiscardFreePair, Draw
from patience.engine.dealing import Across, Deal
from patience.engine.game import Choice, Game, Option
from patience.engine.layout import Layout, Sketch
from patience.engine.overlap import Overlap
from patience.engine.relations import ANY_SUIT, EITHER_WAY, EITHER_WAY_WRAPPING, THIRTEEN, Relation
from patience.engine.rule import ClearTableau, Rules
from patience.engine.scoring import CardsLeft, RunsAndPeaks
from patience.engine.zones import (
    ANY_CARD,
    FOUNDATION,
    NOTHING,
    TABLEAU,
    Discards,
    Foundations,
    OpenStock,
    Stock,
    Tableau,
    Waste,
)

from .klondike import PASSES
from .vocabulary import A_KING, ONE_PASS, THREE_PASSES, UNLIMITED_PASSES

FAMILY = "Clearing"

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

PYRAMID = Game(
    "pyramid",
    "Pyramid",
    family=FAMILY,
    summary="Take the pyramid apart in pairs that add up to 13.",
    tagline="Pairs that make 13",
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
        "A card does not pair with one that it covers.",
        "The game is won as soon as the pyramid is gone, whatever is left in the stock and waste.",
    ),
)

GOLF = Game(
    "golf",
    "Golf",
    family=FAMILY,
    summary="Clear seven piles onto one card, going a rank up or down each time.",
    tagline="One rank up or down",
    rules=_ONE_SEQUENCE.but(
        Deal(Across(TABLEAU, 35), Across(FOUNDATION, 1)),
        Tableau(7, empty=NOTHING),
        Foundations(1, build=Relation(EITHER_WAY, ANY_SUIT), empty=ANY_CARD),
    ),
    layout=STOCK_BELOW,
    options=(
        Option(
            "wrap",
            "King and ace are neighbours",
            Choice("no", "No", brief="No wrapping"),
            Choice("yes", "Yes", _ROUND_THE_CORNER, brief="King–ace wraps"),
        ),
    ),
    rulings=("A queen may go on a king.",),
    scorings=(CardsLeft(),),
)

TRIPEAKS = Game(
    "tripeaks",
    "TriPeaks",
    family=FAMILY,
    parent=GOLF,
    summary="Clear three peaks in long runs, a rank up or down at a time.",
    tagline="Long runs, up or down",
    aliases=("Three Peaks", "Tri Towers"),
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

GAMES = (PYRAMID, TRIPEAKS, GOLF)
