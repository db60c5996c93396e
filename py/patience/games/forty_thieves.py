"""Two packs, a stock and a waste: Forty Thieves and the games like it."""

from patience.engine.actions import Draw, TurnWaste
from patience.engine.cards import TWO
from patience.engine.dealing import Across, Deal, TakeOut
from patience.engine.game import Choice, Game, Option
from patience.engine.relations import DOWN_ACE_HIGH, SAME_SUIT, UP_ACE_HIGH, Relation
from patience.engine.routes import Runs, TakeBack, WholeRuns
from patience.engine.rule import Rules
from patience.engine.zones import TABLEAU, Empty, Foundations, OpenStock, Stock, Tableau, Waste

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

FAMILY = "Forty Thieves"
_COMMON = Rules(TWO_PACKS, Foundations(8), OpenStock(), Waste(), Draw())

FORTY_THIEVES = Game(
    "forty-thieves",
    "Forty Thieves",
    family=FAMILY,
    summary="The great two-pack game: ten piles, built in suit, one card at a time.",
    rules=_COMMON.but(Deal(Across(TABLEAU, 40)), Tableau(10, build=DOWN_IN_SUIT), Stock()),
)

COURTYARD = Game(
    "courtyard",
    "Courtyard",
    family=FAMILY,
    parent=FORTY_THIEVES,
    summary="A much easier Forty Thieves, with twelve piles and runs that move.",
    rules=_COMMON.but(Deal(Across(TABLEAU, 12)), Tableau(12, build=DOWN_IN_SUIT), Runs()),
    options=(FILL,),
)

EMPEROR = Game(
    "emperor",
    "Emperor",
    family=FAMILY,
    parent=FORTY_THIEVES,
    summary="Forty Thieves with hidden cards, built in alternate colours.",
    rules=_COMMON.but(
        Deal(Across(TABLEAU, 40, hidden=True)), Tableau(10, build=DOWN_IN_ALTERNATE_COLOURS), TakeBack()
    ),
    options=(
        Option(
            "runs",
            "Runs that move",
            Choice("whole", "Whole runs only", WholeRuns()),
            Choice("any", "Any run", Runs()),
        ),
    ),
    rulings=("Part of a run does not move, unless you choose so.", "A run may enter a space.", TAKING_BACK),
)

CONGRESS = Game(
    "congress",
    "Congress",
    family=FAMILY,
    summary="Eight piles flank the foundations, and every space must be filled at once.",
    rules=_COMMON.but(
        Deal(Across(TABLEAU, 8)), Tableau(8, build=DOWN_IN_ANY_SUIT, empty=FROM_WASTE_OR_STOCK)
    ),
    options=(FILL,),
)

DEUCES = Game(
    "deuces",
    "Deuces",
    family=FAMILY,
    summary="Ten piles in a horseshoe round the twos, with the aces played last.",
    rules=_COMMON.but(
        Deal(TakeOut(TWO), Across(TABLEAU, 10)),
        Foundations(8, build=Relation(UP_ACE_HIGH, SAME_SUIT), empty=Empty(TWO)),
        Tableau(10, build=Relation(DOWN_ACE_HIGH, SAME_SUIT), empty=FROM_WASTE_OR_STOCK),
        TurnWaste(1),
    ),
    options=(FILL,),
    rulings=("In the tableau a king builds on an ace.",),
)

DIPLOMAT = Game(
    "diplomat",
    "Diplomat",
    family=FAMILY,
    parent=STREETS_AND_ALLEYS,
    summary="An easier Streets and Alleys, for two packs. The book expects three wins in four.",
    rules=_COMMON.but(Deal(Across(TABLEAU, 32)), Tableau(8, build=DOWN_IN_ANY_SUIT)),
)

GAMES = (FORTY_THIEVES, COURTYARD, EMPEROR, CONGRESS, DEUCES, DIPLOMAT)
