"""Phrases that many declarations share."""

from patience.engine.actions import TurnWaste
from patience.engine.cards import KING
from patience.engine.game import Choice, Option
from patience.engine.reflexes import Fill, ForcedFill
from patience.engine.relations import (
    ALTERNATE_COLOURS,
    ANY_SUIT,
    DOWN,
    SAME_SUIT,
    UP_WRAPPING,
    Relation,
)
from patience.engine.rule import Pack
from patience.engine.zones import STOCK, THE_BASE, WASTE, Empty, Foundations
from patience.language import msg, term

TWO_PACKS = Pack(copies=2)

DOWN_IN_ALTERNATE_COLOURS = Relation(DOWN, ALTERNATE_COLOURS)
DOWN_IN_SUIT = Relation(DOWN, SAME_SUIT)
DOWN_IN_ANY_SUIT = Relation(DOWN, ANY_SUIT)

A_KING = Empty(KING)
FROM_WASTE_OR_STOCK = Empty(sources=WASTE + STOCK)

FOUNDATIONS_FROM_A_BASE = Foundations(build=Relation(UP_WRAPPING, SAME_SUIT), empty=THE_BASE)
FOUNDATIONS_UP_AND_DOWN = (Foundations(), Foundations(build=DOWN_IN_SUIT, empty=A_KING))

ONE_PASS = Choice("1", term("how many passes", "One"), brief=term("choice", "One pass"))
THREE_PASSES = Choice(
    "3", term("how many passes", "Three"), TurnWaste(2), brief=term("choice", "Three passes")
)
UNLIMITED_PASSES = Choice(
    "unlimited",
    term("how many passes", "Unlimited"),
    TurnWaste(None),
    brief=term("choice", "Unlimited passes"),
)

FILL = Option(
    "fill",
    term("option", "Filling a space"),
    Choice(
        "choose",
        term("choice", "You choose waste or stock"),
        ForcedFill(),
        brief=term("choice", "You fill spaces"),
    ),
    Choice(
        "waste",
        term("choice", "Automatic, waste first"),
        Fill(WASTE + STOCK),
        brief=term("choice", "Auto-fill"),
    ),
)

TAKING_BACK = msg(
    "A card may be taken back from a foundation, but never into a space, and never the bottom card."
)
TABLEAU_WRAPS = msg("The tableau wraps round, as the foundations do.")
SQUARED_RESERVE = msg("The reserve is squared up, so only its top card can be seen.")
