"""The numbers that guide the fast search. Scores are costs: lower is nearer a win."""

from typing import NamedTuple

SCALE = 16
"""Costs are whole numbers, so that every Python adds them alike. This many make one unit of weight."""


class Weights(NamedTuple):
    # How soon a card is due.
    wait: float = 0.25
    """How much later, for each card to be drawn before all those that precede it have been seen."""
    twin: float = 0.4
    """How far towards its second turn, when a twin could take the first."""
    late: float = 0.05
    """The odds of its going last of all the cards like it."""
    horizon: float = 4
    """How far off it is when it counts as half as urgent."""

    # Each card of a tableau pile.
    card: float = 10
    distant: float = 0
    """More, the later it is due."""
    block: float = 8
    """For lying above a card that is due sooner."""
    urgent: float = 8
    """More, the more urgent that card is."""
    gap: float = 5
    """More, the longer it will be in the way."""
    pairs: float = 0.5
    """More, for each different time at which a card beneath it is due sooner."""
    tie: float = 3
    """For lying above a card that is due at the same time."""
    slack: float = 2
    """For being due much sooner than all beneath it, which wastes the pile."""
    descent: float = 2
    """For lying right on a card that is due sooner."""
    dig: float = 2
    """For each card beneath it, by that card's urgency."""
    tall: float = 0
    """For each card beneath it, whatever that is."""
    unlinked: float = 0
    """For not lying on the card that follows it home."""
    loose: float = 4
    """For not being built on the card beneath."""
    mound: float = 0.5
    """For being built above a card that is loose, which it makes harder to reach."""
    own: float = 1.5
    """For lying above a card of its own suit that goes home before it."""
    hidden: float = 8

    # Each tableau pile.
    occupied: float = 12
    bottom: float = 4
    """By the urgency of its bottom card."""
    footing: float = 0
    """By how near its bottom card is to the first rank of a foundation."""

    # The whole tableau.
    cramped: float = 0
    """For having no space."""

    # Each card elsewhere.
    cell: float = 18
    stock: float = 12
    waste: float = 18
    waste_block: float = 0.6
    """The share of the tableau's costs for blocking."""
    waste_dig: float = 0.7
    waste_twin: float = 0
    """For lying in the waste with its twin, more the earlier its rank."""
    waste_loose: float = 0
    """For not taking the card beneath it, once both have left the waste."""
    reserve: float = 25
    reserve_dig: float = 3

    # The search.
    move: float = 0.5
    """For each step so far."""
    rut: float = 10
    """For a rearrangement, by how many positions were tried that differ only in their tableau and cells."""
    unbuild: float = 0
    """More, when it takes cards off one that they are built on, and that one cannot go home."""
    groove: float = 5
    """For any step, by how many were tried that differ only in the runs on top of the piles."""
    echo: float = 12
    """For any step, for each position tried with the very same score."""
    band: float = 0.05
    """How many stages each card home is worth."""
    width: float = 2
    """How many positions each stage gets in its turn, besides those that keep improving."""
    eager: float = 0.5
    """The share of runs that always play to a foundation when they can."""
    patience: float = 2500
    """How many positions the first run gets."""
    jitter: float = 0.6
    """How far later runs stray from these weights."""
    whim: float = 10
    """The most that a later run likes or dislikes, for no reason, one card lying on another."""
