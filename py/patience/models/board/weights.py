"""What each feature of a board costs. Lower is nearer a win, and no weight can make a verdict wrong."""

from typing import NamedTuple

from patience.engine.actions import Rotate
from patience.engine.relations import ANYTHING, SAME_SUIT
from patience.engine.variant import Variant
from patience.engine.zones import CELL, STOCK
from patience.weights import WeightSets


class Weights(NamedTuple):
    """A card's due time (`due.py`) counts up to 26 here. Its *urgency* is 32 when due, and soon falls."""

    # Each card of a tableau pile.
    card: int = 1000
    distant: int = 20  # By its due time.
    block: int = 400  # It lies above a card that is due sooner,
    urgent: int = 30  # by that card's urgency,
    gap: int = 20  # and by the time between them.
    pairs: int = 200  # For each different time at which a card beneath it is due sooner.
    descent: int = 300  # It lies right on a card that is due sooner.
    tie: int = 300  # It lies above a card that is due at the same time.
    slack: int = 20  # By how much sooner it is due than all beneath it, which wastes the pile.
    dig: int = 8  # For each card beneath it: by that card's urgency,
    dig_late: int = -4  # by its due time,
    tall: int = -100  # and whatever it is.
    unlinked: int = 1500  # It does not lie on the card that follows it home.
    loose: int = 3000  # It is not built on the card beneath.
    own: int = 600  # It lies above a card of its suit that goes home before it.
    hidden: int = 5000

    # Each tableau pile.
    occupied: int = 6000
    bottom: int = 20  # By the urgency of its bottom card.
    footing: int = -50  # By the ranks that go home after its bottom card.
    cramped: int = 3000  # Once only, for a tableau with no space.

    # Each card elsewhere.
    cell: int = 6000
    stock: int = 1500
    reserve: int = 10000
    waste: int = 6000
    waste_block: int = 1000  # These three are as in the tableau, and hold for a reserve too.
    waste_gap: int = 10
    waste_dig: int = 4
    waste_twin: int = 900  # Its twin is in the waste too: by the ranks that go home after it.
    waste_loose: int = 2000  # It would not take the card beneath it.

    # A step of the search. The last three are by how many states have been tried that are like its own.
    move: int = 80
    unbuild: int = 5000  # It takes cards off one that they are built on, and which cannot go home.
    novelty_layout: int = 80  # They differ only in the tableau and cells. This is for a rearrangement.
    novelty_runs: int = 100  # They differ only in the runs on top of the piles.
    novelty_cost: int = 3000  # They cost the same.

    # Settings, in which costs are not linear. All but the last are in percent.
    wait: int = 15  # How much later a card is due, for each card drawn before all its forerunners are out.
    twin: int = 10  # How far towards its second turn it is due, when its twin could take the first.
    late: int = 30  # The same in any case.
    band: int = 5  # How much of a stage each card home is.
    first_budget: int = 1500  # The positions that the solver's first run gets.


SETTINGS = ("wait", "twin", "late", "band", "first_budget")


def family(variant: Variant) -> str:
    build = variant.tableau_zone.build
    if build == ANYTHING:
        return "unbuilt"
    if isinstance(variant.redeal, Rotate):
        return "rotating"
    if STOCK not in variant.index:
        return "cells" if variant.piles_of(CELL) else "no-stock"
    if variant.pack.copies == 1:
        return "reserve" if variant.fill else "one-pack"
    if variant.runs or variant.redeal:
        return "two-packs"
    if variant.fill:
        return "filled-spaces"
    return "single-in-suit" if build and build.suit is SAME_SUIT else "two-packs"


DEFAULTS = {
    # With no stock there is one stage, and a card home is worth less than the room to move.
    **dict.fromkeys(("cells", "no-stock"), {"band": 0, "unlinked": 0, "first_budget": 5000}),  # noqa: RUF024
    # Any card goes anywhere, so spaces and links count for little, and order for much.
    "unbuilt": {
        "unlinked": 0,
        "occupied": 0,
        "cramped": 800,
        "distant": 60,
        "block": 1000,
        "tall": 100,
        "twin": 50,
        "late": 0,
        "first_budget": 400,
    },
    # A space is never filled, and a redeal undoes any building, so piles should be short and in order.
    "rotating": {
        "unlinked": 0,
        "occupied": 0,
        "cramped": 0,
        "loose": 0,
        "descent": 9000,
        "tall": 4000,
        "dig_late": -40,
        "band": 0,
    },
    # The stock is long, so it pays to go on with one run.
    "two-packs": {"first_budget": 20000},
    # There are few piles, so a space is precious, and a card left in the waste is hard to get back.
    "reserve": {
        "cramped": 15000,
        "reserve": 20000,
        "stock": 5000,
        "waste": 20000,
        "waste_dig": 150,
        "first_budget": 3000,
    },
    # Piles hardly move, so they should hold cards that soon leave. The waste is the place for the rest.
    "filled-spaces": {
        "distant": 200,
        "gap": 150,
        "tall": -400,
        "footing": -800,
        "unlinked": 3000,
        "loose": 100,
        "waste": 2500,
        "waste_dig": 70,
        "waste_twin": 2000,
        "wait": 0,
        "band": 20,
        "first_budget": 10000,
    },
    # A card has so few places to go that all depends on when its forerunners come.
    "single-in-suit": {
        "wait": 1000,
        "late": 90,
        "band": 30,
        "waste": 12000,
        "unbuild": 50000,
        "first_budget": 40000,
    },
}
"""Where a family departs from the defaults above."""

BOARD = WeightSets("board", Weights, family, DEFAULTS)
