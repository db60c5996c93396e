"""Two packs, a stock and a waste: Forty Thieves and the games like it."""

from patience.engine.actions import Draw, TurnWaste
from patience.engine.cards import TWO
from patience.engine.dealing import Across, Deal, TakeOut
from patience.engine.game import Choice, Game, Option
from patience.engine.layout import Layout, Sketch
from patience.engine.relations import DOWN_ACE_HIGH, SAME_SUIT, UP_ACE_HIGH, Relation
from patience.engine.routes import Runs, TakeBack, WholeRuns
from patience.engine.rule import Rules
from patience.engine.zones import TABLEAU, Empty, Foundations, OpenStock, Stock, Tableau, Waste
from patience.language import msg, term

from .castle import STREETS_AND_ALLEYS
from .vocabulary import (
    DOWN_IN_ALTERNATE_COLOURS,
    DOWN_IN_ANY_SUIT,
    DOWN_IN_SUIT,
    FILL,
    FROM_WASTE_OR_STOCK,
    TAKING_BACK,
    TWO_PACKS,
)

FAMILY = term("family", "Forty Thieves")
_COMMON = Rules(TWO_PACKS, Foundations(8), OpenStock(), Waste(), Draw())

_ONE_ROW = Sketch(
    "f1..f8 _ w s",
    "    t*↓     ",
)
_TWO_ROWS_OF_FIVE = Sketch(
    "t1..t5↓  | f1 f5",
    "t6..t10↓ | f2 f6",
    "         | f3 f7",
    "         | f4 f8",
    "         | w  s ",
)

TEN_PILES = Layout(
    _ONE_ROW,
    _TWO_ROWS_OF_FIVE,
    depth=11,
)

TWO_ROWS_OF_SIX = Layout(
    Sketch(
        "f1..f8 _ w s",
        "  t1..t6↓   ",
        "  t7..t12↓  ",
    ),
    Sketch(
        "f1..f4 . s",
        "f5..f8 . w",
        " t1..t6↓  ",
        " t7..t12↓ ",
    ),
    Sketch(
        "f1..f8 . . w s",
        "   t1..t12↓   ",
    ),
    depth=9,
)

WINGS = Layout(
    Sketch(
        ". | ←t1 | f1 f5 | t5→ | .",
        ". | ←t2 | f2 f6 | t6→ | s",
        ". | ←t3 | f3 f7 | t7→ | w",
        ". | ←t4 | f4 f8 | t8→ | .",
    ),
    _ONE_ROW,
    Sketch(
        "t1..t4↓ | f1 f5",
        "t5..t8↓ | f2 f6",
        "        | f3 f7",
        "        | f4 f8",
        "        | w  s ",
    ),
    Sketch(
        "    f1..f8     ",
        "    t1..t8↓    ",
        ". . . . . . w s",
    ),
    depth=12,
)

HORSESHOE = Layout(
    Sketch(
        "      t4..t7↓       ",
        "←t3 _ f1..f4  _ t8→ ",
        "←t2 _ f5..f8  _ t9→ ",
        "←t1 _ . w s . _ t10→",
    ),
    _ONE_ROW,
    Sketch(
        "f1..f4 _ s",
        "f5..f8 _ w",
        " t1..t5↓  ",
        " t6..t10↓ ",
    ),
    depth=6,
)

FORTY_THIEVES = Game(
    "forty-thieves",
    term("game", "Forty Thieves"),
    family=FAMILY,
    summary=msg("The great two-pack game: ten piles, built in suit, one card at a time."),
    tagline=term("tagline", "Two packs, in suit"),
    rules=_COMMON.but(Deal(Across(TABLEAU, 40)), Tableau(10, build=DOWN_IN_SUIT), Stock()),
    layout=TEN_PILES,
)

COURTYARD = Game(
    "courtyard",
    term("game", "Courtyard"),
    family=FAMILY,
    parent=FORTY_THIEVES,
    summary=msg("A much easier Forty Thieves, with twelve piles and runs that move."),
    tagline=term("tagline", "Twelve piles, and runs"),
    rules=_COMMON.but(Deal(Across(TABLEAU, 12)), Tableau(12, build=DOWN_IN_SUIT), Runs()),
    layout=TWO_ROWS_OF_SIX,
    options=(FILL,),
)

EMPEROR = Game(
    "emperor",
    term("game", "Emperor"),
    family=FAMILY,
    parent=FORTY_THIEVES,
    summary=msg("Forty Thieves with hidden cards, built in alternate colours."),
    tagline=term("tagline", "Two packs, face down"),
    rules=_COMMON.but(
        Deal(Across(TABLEAU, 40, hidden=True)), Tableau(10, build=DOWN_IN_ALTERNATE_COLOURS), TakeBack()
    ),
    layout=TEN_PILES,
    options=(
        Option(
            "runs",
            term("option", "Runs that move"),
            Choice("whole", term("choice", "Whole runs only"), WholeRuns()),
            Choice("any", term("choice", "Any run"), Runs()),
        ),
    ),
    rulings=(
        msg("Part of a run does not move, unless you choose so."),
        msg("A run may enter a space."),
        TAKING_BACK,
    ),
)

CONGRESS = Game(
    "congress",
    term("game", "Congress"),
    family=FAMILY,
    summary=msg("Eight piles flank the foundations, and every space must be filled at once."),
    tagline=term("tagline", "Spaces refill at once"),
    rules=_COMMON.but(
        Deal(Across(TABLEAU, 8)), Tableau(8, build=DOWN_IN_ANY_SUIT, empty=FROM_WASTE_OR_STOCK)
    ),
    layout=WINGS.but(depth=11),
    options=(FILL,),
)

DEUCES = Game(
    "deuces",
    term("game", "Deuces"),
    family=FAMILY,
    summary=msg("Ten piles in a horseshoe round the twos, with the aces played last."),
    tagline=term("tagline", "Twos first, aces last"),
    rules=_COMMON.but(
        Deal(TakeOut(TWO), Across(TABLEAU, 10)),
        Foundations(8, build=Relation(UP_ACE_HIGH, SAME_SUIT), empty=Empty(TWO)),
        Tableau(10, build=Relation(DOWN_ACE_HIGH, SAME_SUIT), empty=FROM_WASTE_OR_STOCK),
        TurnWaste(1),
    ),
    layout=HORSESHOE,
    options=(FILL,),
    rulings=(msg("In the tableau a king builds on an ace."),),
)

DIPLOMAT = Game(
    "diplomat",
    term("game", "Diplomat"),
    family=FAMILY,
    parent=STREETS_AND_ALLEYS,
    summary=msg("An easier Streets and Alleys, for two packs."),
    tagline=term("tagline", "Eight rows, any suit"),
    rules=_COMMON.but(Deal(Across(TABLEAU, 32)), Tableau(8, build=DOWN_IN_ANY_SUIT)),
    layout=WINGS.but(depth=14),
)

FORTY_AND_EIGHT = Game(
    "forty-and-eight",
    term("game", "Forty and Eight"),
    family=FAMILY,
    parent=FORTY_THIEVES,
    summary=msg("Forty Thieves on eight piles, with a second pass through the stock."),
    tagline=term("tagline", "Eight piles, two passes"),
    rules=FORTY_THIEVES.rules.but(Tableau(8, build=DOWN_IN_SUIT), TurnWaste(1)),
    layout=Layout(*WINGS.sketches[1:], depth=12),
)

GAMES = (FORTY_THIEVES, FORTY_AND_EIGHT, COURTYARD, EMPEROR, CONGRESS, DEUCES, DIPLOMAT)
