"""Games that are like no other."""

from patience.engine.actions import DealOut, DiscardPair, Draw, Rotate, TurnWaste
from patience.engine.cards import ACE, KING, TEN
from patience.engine.dealing import Across, Bury, Deal, TakeOut
from patience.engine.game import Choice, Game, Option
from patience.engine.layout import Layout, Sketch
from patience.engine.relations import ANY_SUIT, DOUBLING, EITHER_WAY_WRAPPING, EVEN_SUM, SAME_SUIT, Relation
from patience.engine.reshuffles import ReshuffleRows
from patience.engine.restrictions import FollowTheLeft, SortRows
from patience.engine.routes import Exchange
from patience.engine.rule import Goal, Pack, Rules
from patience.engine.shapes import PutAway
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
from patience.language import msg, term

from .vocabulary import FILL, FOUNDATIONS_UP_AND_DOWN, FROM_WASTE_OR_STOCK, TWO_PACKS

FAMILY = term("family", "One of a kind")

ARC = Layout(
    Sketch(
        "t1..t16↓",
        " f1..f4 ",
        " f5..f8 ",
        arch=2,
    ),
    Sketch(
        "f1..f8  ",
        "t1..t8↓ ",
        "t9..t16↓",
    ),
    Sketch(
        "t1..t8↓  | f1 f5",
        "t9..t16↓ | f2 f6",
        "         | f3 f7",
        "         | f4 f8",
    ),
    depth=8,
)

HORSESHOE = Layout(
    Sketch(
        "    t3 t4 t5    ",
        "t2  .  f1  .  t6",
        "t1  _ w  s _  t7",
    ),
    Sketch(
        "t3 t4 t5",
        "t2 f1 t6",
        "t1 .  t7",
        "  w  s  ",
    ),
)

WRAPPING_ROW = Layout(
    *(Sketch(f"t1→{block} | s", "| f1") for block in ("5x2", "4x2", "6x3", "8x4")),
    *(Sketch("f1 . s", f"t1→{block}") for block in ("3x2", "4x3", "5x4", "6x5")),
)

CRESCENT = Game(
    "crescent",
    term("game", "Crescent"),
    family=FAMILY,
    summary=msg("Sixteen piles in an arc, with foundations that meet in the middle. Hard."),
    tagline=term("tagline", "Build from both ends"),
    rules=Rules(
        TWO_PACKS,
        *FOUNDATIONS_UP_AND_DOWN,
        Exchange(),
        Tableau(16, build=Relation(EITHER_WAY_WRAPPING, SAME_SUIT), empty=NOTHING),
        Rotate(3),
    ),
    layout=ARC,
    options=(
        Option(
            "piles",
            term("option", "Piles"),
            Choice(
                "hidden",
                term("choice", "Face down"),
                Deal(TakeOut(ACE), TakeOut(KING), Across(TABLEAU, 96, hidden=True)),
            ),
            Choice("open", term("choice", "Face up"), Deal(TakeOut(ACE), TakeOut(KING), Across(TABLEAU, 96))),
        ),
    ),
    rulings=(msg("Cards that were face up stay so after a redeal."),),
)

DOUBLE_OR_QUITS = Game(
    "double-or-quits",
    term("game", "Double or Quits"),
    family=FAMILY,
    summary=msg("One foundation, on which every card doubles the last."),
    tagline=term("tagline", "Double the last card"),
    rules=Rules(
        Goal(48),
        Deal(Across(FOUNDATION, 1, diversion=Bury(KING)), Across(TABLEAU, 7, diversion=Bury(KING))),
        Foundations(1, build=Relation(DOUBLING, ANY_SUIT), empty=ANY_CARD),
        Tableau(7, empty=FROM_WASTE_OR_STOCK),
        OpenStock(),
        Waste(),
        Draw(),
        TurnWaste(2),
    ),
    layout=HORSESHOE,
    options=(FILL,),
    rulings=(
        msg("A king met in the deal goes under the stock, but one that fills a space later stays for good."),
    ),
)

EVEN_UP = Game(
    "even-up",
    term("game", "Even Up"),
    family=FAMILY,
    summary=msg("For young players practising sums. No choice changes the result."),
    tagline=term("tagline", "Sums for children"),
    rules=Rules(
        Pack(highest=TEN),
        Deal(Across(TABLEAU, 1)),
        Discards(),
        Tableau(1, empty=NOTHING),
        DiscardPair(Relation(EVEN_SUM, ANY_SUIT)),
        Stock(),
        DealOut(TABLEAU, 1),
    ),
    layout=WRAPPING_ROW,
)

MONTANA = Game(
    "montana",
    term("game", "Montana"),
    family=FAMILY,
    summary=msg("Move cards into the gaps that the aces leave, until each row is one suit in order."),
    tagline=term("tagline", "Fill the gaps"),
    aliases=(term("other name", "Gaps"), term("other name", "Addiction"), term("other name", "Spaces")),
    rules=Rules(
        Pack(aside=ACE), SortRows(), Deal(Across(TABLEAU, 52), PutAway()), Tableau(52), FollowTheLeft()
    ),
    layout=Layout(Sketch("t1..t13", "t14..t26", "t27..t39", "t40..t52")),
    options=(
        Option(
            "shuffles",
            term("option", "Reshuffles"),
            Choice(
                "2",
                term("how many reshuffles", "Two"),
                ReshuffleRows(2),
                brief=term("choice", "Two reshuffles"),
            ),
            Choice(
                "3",
                term("how many reshuffles", "Three"),
                ReshuffleRows(3),
                brief=term("choice", "Three reshuffles"),
            ),
        ),
    ),
)

GAMES = (CRESCENT, MONTANA, DOUBLE_OR_QUITS, EVEN_UP)
