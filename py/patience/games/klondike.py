"""Klondike and the games like it."""

from patience.engine.actions import DealOut, Draw, TurnWaste
from patience.engine.dealing import Across, BaseCard, Deal, Triangle
from patience.engine.game import Choice, Game, Kin, Option
from patience.engine.layout import Layout, Sketch
from patience.engine.reflexes import LayOutLast
from patience.engine.relations import (
    ALTERNATE_COLOURS,
    DOWN,
    DOWN_WRAPPING,
    OTHER_SUIT,
    SAME_COLOUR,
    Relation,
)
from patience.engine.routes import Groups, Runs, TakeBack
from patience.engine.rule import Rules
from patience.engine.scoring import Standard, Vegas
from patience.engine.zones import (
    BELOW_THE_BASE,
    RESERVE,
    TABLEAU,
    Foundations,
    Reserve,
    Stock,
    Tableau,
    Waste,
)
from patience.language import msg, term

from .vocabulary import (
    A_KING,
    DOWN_IN_ALTERNATE_COLOURS,
    DOWN_IN_SUIT,
    FOUNDATIONS_FROM_A_BASE,
    ONE_PASS,
    TABLEAU_WRAPS,
    TAKING_BACK,
    THREE_PASSES,
    TWO_PACKS,
    UNLIMITED_PASSES,
)

FAMILY = term("family", "Klondike")
PASSES = Option(
    "passes", term("option", "Passes through the stock"), ONE_PASS, THREE_PASSES, UNLIMITED_PASSES
)
_DRAW = term("option", "Cards to a draw")
DRAW_ONE, DRAW_THREE = Kin(_DRAW, term("choice", "Draw one")), Kin(_DRAW, term("choice", "Draw three"))
STANDARD_OR_VEGAS = (Standard(), Vegas())
ONE_PASS_BY_DEFAULT = msg("There is one pass through the stock, unless you choose more.")
PART_OF_A_RUN = msg("Part of a run may move.")

SEVEN_PILES = Layout(
    Sketch(
        "f1..f4 ←w s",
        "  t1..t7↓  ",
    ),
    Sketch(
        "f1 | t1..t7↓ | s ",
        "f2 |         | w↓",
        "f3 |         |   ",
        "f4 |         |   ",
    ),
    depth=13,
)

NO_STOCK = Layout(
    Sketch(
        "f1 | t*↓",
        "f2 |    ",
        "f3 |    ",
        "f4 |    ",
    ),
    Sketch(
        "f1..f4 . . .",
        "    t*↓     ",
    ),
    depth=18,
)

RESERVES_BELOW = Layout(
    Sketch(
        "f1..f4 . . s",
        "  t1..t7↓   ",
        "  r1..r9    ",
    ),
    Sketch(
        "f1..f4 r8 r9 s",
        "   t1..t7↓    ",
        "   r1..r7     ",
    ),
    Sketch(
        "f1 | t1..t7↓ | r1..r3",
        "f2 |         | r4..r6",
        "f3 |         | r7..r9",
        "f4 |         | . . s ",
    ),
    depth=12,
)

UNDER_EIGHT_FOUNDATIONS = Layout(
    Sketch(
        "f1..f8 w s",
        "   t*↓    ",
    ),
    Sketch(
        "    f1..f8     ",
        "     t*↓       ",
        ". . . . . . w s",
    ),
    Sketch(
        "f1 f5 | t*↓ | s",
        "f2 f6 |     | w",
        "f3 f7 |     |  ",
        "f4 f8 |     |  ",
    ),
    depth=15,
)

SEVEN_RESERVES = Layout(
    Sketch(
        "f1..f4 _ r1..r7",
        "    t1..t9↓    ",
    ),
    Sketch(
        "f1..f4 ",
        "r1..r7 ",
        "t1..t9↓",
    ),
    Sketch(
        "f1 | t1..t9↓ | r1 r2",
        "f2 |         | r3 r4",
        "f3 |         | r5 r6",
        "f4 |         | r7 . ",
    ),
    depth=15,
)

KLONDIKE = Game(
    "klondike",
    # Translators: Give each game the name that players know it by. If it has none, the English may stay.
    term("game", "Klondike"),
    family=FAMILY,
    summary=msg("The patience that everyone knows. It is hard in one pass, and kinder with more."),
    # Translators: A tagline is one line of a tile: about 24 letters, and different for each game.
    tagline=term("tagline", "Solitaire, draw one"),
    aliases=(
        # Translators: Another name for Klondike: what most people call it.
        term("other name", "Solitaire"),
        term("other name", "Canfield"),
        term("other name", "Demon Patience"),
        term("other name", "Fascination"),
        term("other name", "Triangle"),
        term("other name", "Small Triangle"),
    ),
    rules=Rules(
        Deal(Triangle(hidden=True)),
        Foundations(),
        TakeBack(),
        Tableau(7, build=DOWN_IN_ALTERNATE_COLOURS, empty=A_KING),
        Runs(),
        Stock(),
        Waste(),
        Draw(),
    ),
    layout=SEVEN_PILES,
    options=(PASSES,),
    kin=DRAW_ONE,
    rulings=(ONE_PASS_BY_DEFAULT, PART_OF_A_RUN, TAKING_BACK),
    match=5,
    scorings=STANDARD_OR_VEGAS,
)

KLONDIKE_BY_THREES = Game(
    "klondike-by-threes",
    term("game", "Klondike by Threes"),
    family=FAMILY,
    parent=KLONDIKE,
    summary=msg("Klondike with three cards to a draw, so that the order of the stock is part of the puzzle."),
    tagline=term("tagline", "Solitaire, draw three"),
    rules=KLONDIKE.rules.but(Draw(3)),
    layout=SEVEN_PILES,
    options=(Option(PASSES.name, PASSES.label, THREE_PASSES, UNLIMITED_PASSES, ONE_PASS),),
    kin=DRAW_THREE,
    rulings=(PART_OF_A_RUN, TAKING_BACK),
    match=5,
    scorings=STANDARD_OR_VEGAS,
)

THUMB_AND_POUCH = Game(
    "thumb-and-pouch",
    term("game", "Thumb and Pouch"),
    family=FAMILY,
    parent=KLONDIKE,
    summary=msg("A kinder Klondike: a card builds on any suit but its own, and anything fills a space."),
    tagline=term("tagline", "Build on other suits"),
    rules=KLONDIKE.rules.but(Tableau(7, build=Relation(DOWN, OTHER_SUIT))),
    layout=SEVEN_PILES,
    options=(PASSES,),
    rulings=KLONDIKE.rulings,
    match=5,
    scorings=STANDARD_OR_VEGAS,
)

WHITEHEAD = Game(
    "whitehead",
    term("game", "Whitehead"),
    family=FAMILY,
    parent=KLONDIKE,
    summary=msg("Klondike with the whole tableau in view, built by colour and moved by suit."),
    tagline=term("tagline", "Face up, by colour"),
    rules=KLONDIKE.rules.but(
        Deal(Triangle(hidden=False)),
        Tableau(7, build=Relation(DOWN, SAME_COLOUR)),
        Runs(DOWN_IN_SUIT),
    ),
    layout=SEVEN_PILES,
    options=(PASSES,),
    rulings=(msg("The stock stays face down."), *KLONDIKE.rulings),
    match=5,
    scorings=STANDARD_OR_VEGAS,
)

AGNES = Game(
    "agnes",
    term("game", "Agnes"),
    family=FAMILY,
    parent=KLONDIKE,
    summary=msg("Klondike from a dealt base, with a row of reserves in place of the waste."),
    tagline=term("tagline", "Seven reserves in play"),
    rules=Rules(
        Deal(Triangle(hidden=True), BaseCard(), Across(RESERVE, 7)),
        FOUNDATIONS_FROM_A_BASE,
        TakeBack(),
        Tableau(7, build=Relation(DOWN_WRAPPING, ALTERNATE_COLOURS), empty=BELOW_THE_BASE),
        Runs(),
        Reserve(9),
        Stock(),
        DealOut(RESERVE, 7),
        LayOutLast(2),
    ),
    layout=RESERVES_BELOW,
    rulings=(TABLEAU_WRAPS, TAKING_BACK),
    match=5,
)

EASTHAVEN = Game(
    "easthaven",
    term("game", "Easthaven"),
    family=FAMILY,
    parent=KLONDIKE,
    summary=msg("Klondike with no waste: the stock is dealt straight onto the piles."),
    tagline=term("tagline", "Deal onto the piles"),
    rules=Rules(Deal(Across(TABLEAU, 21, hidden=True)), Foundations(), Runs(), Stock(), DealOut(TABLEAU, 7)),
    layout=SEVEN_PILES.but(depth=14),
    options=(
        Option(
            "spaces",
            term("option", "A space takes"),
            Choice(
                "king",
                term("choice", "A king"),
                Tableau(7, build=DOWN_IN_ALTERNATE_COLOURS, empty=A_KING),
                brief=term("choice", "Kings fill spaces"),
            ),
            Choice(
                "any",
                term("choice", "Any card"),
                Tableau(7, build=DOWN_IN_ALTERNATE_COLOURS),
                brief=term("choice", "Any card fills"),
            ),
        ),
    ),
)

YUKON = Game(
    "yukon",
    term("game", "Yukon"),
    family=FAMILY,
    parent=KLONDIKE,
    summary=msg("No stock, and any face-up card may move with all that lies on it."),
    tagline=term("tagline", "Move any open card"),
    rules=Rules(
        Deal(Triangle(hidden=True), Across(TABLEAU, 24, skip=1)),
        Foundations(),
        TakeBack(),
        Tableau(7, build=DOWN_IN_ALTERNATE_COLOURS, empty=A_KING),
        Groups(),
    ),
    layout=NO_STOCK,
    rulings=(TAKING_BACK,),
)

RUSSIAN = Game(
    "russian",
    term("game", "Russian Solitaire"),
    family=FAMILY,
    parent=YUKON,
    summary=msg("Yukon built in suit, which makes it one of the hardest."),
    tagline=term("tagline", "Yukon, in suit"),
    rules=YUKON.rules.but(Tableau(7, build=DOWN_IN_SUIT, empty=A_KING)),
    layout=NO_STOCK,
    rulings=YUKON.rulings,
)

DOUBLE_KLONDIKE = Game(
    "double-klondike",
    term("game", "Double Klondike"),
    family=FAMILY,
    parent=KLONDIKE,
    summary=msg("Klondike with two packs, nine piles and as many passes as you like."),
    tagline=term("tagline", "Klondike, two packs"),
    aliases=(term("other name", "Double Solitaire"),),
    rules=KLONDIKE.rules.but(
        TWO_PACKS, Foundations(8), Tableau(9, build=DOWN_IN_ALTERNATE_COLOURS, empty=A_KING), TurnWaste(None)
    ),
    layout=UNDER_EIGHT_FOUNDATIONS,
    rulings=(PART_OF_A_RUN, TAKING_BACK),
)

GYPSY = Game(
    "gypsy",
    term("game", "Gypsy"),
    family=FAMILY,
    parent=EASTHAVEN,
    summary=msg("Two packs, eight piles, and a stock that is dealt onto them."),
    tagline=term("tagline", "Two packs, dealt on top"),
    rules=EASTHAVEN.rules.but(
        TWO_PACKS,
        Deal(Across(TABLEAU, 24, hidden=True)),
        Foundations(8),
        TakeBack(),
        Tableau(8, build=DOWN_IN_ALTERNATE_COLOURS),
        DealOut(TABLEAU, 8),
    ),
    layout=UNDER_EIGHT_FOUNDATIONS.but(depth=20),
    rulings=(TAKING_BACK,),
)

KING_ALBERT = Game(
    "king-albert",
    term("game", "King Albert"),
    family=FAMILY,
    parent=KLONDIKE,
    summary=msg("Nine open piles and seven cards in reserve. Only one card moves at a time."),
    tagline=term("tagline", "Open, seven in reserve"),
    rules=Rules(
        Deal(Triangle(hidden=False), Across(RESERVE, 7)),
        Foundations(),
        Tableau(9, build=DOWN_IN_ALTERNATE_COLOURS),
        Reserve(7),
    ),
    layout=SEVEN_RESERVES,
)

GAMES = (
    *(KLONDIKE, KLONDIKE_BY_THREES, THUMB_AND_POUCH, WHITEHEAD, AGNES, EASTHAVEN),
    *(YUKON, RUSSIAN, DOUBLE_KLONDIKE, GYPSY, KING_ALBERT),
)
