"""What is counted in a position, to judge it by.

A card's *turn* is how many go to its foundation before it. A *head* is a card that must move to free
another: it lies on a face-down card, on one that it is not built on, or on top of a reserve. A card's
*hosts* are those that it can be built on, and the *talon* is the seen cards of the stock and waste.
"""

from typing import NamedTuple


class PileTraits(NamedTuple):
    """Counted in each tableau pile."""

    covered: int  # It has a face-down card.
    hidden: int
    hidden_squared: int
    card: int  # Face-up cards.
    turn: int  # The sum of their turns.
    own: int  # Cards above an earlier one of their suit.
    loose: int  # Cards on a face-up one that they are not built on.
    block: int  # Loose cards above any earlier one.
    loose_own: int
    smother: int  # Hosts of a loose card that lie beneath it.
    mound: int  # Cards built above a loose one.
    dig: int  # For each loose card, how early the cards beneath it are.
    burden: int  # Face-up cards above face-down ones.
    deep_burden: int  # The same, times the number face down.
    lid_turn: int  # The turn of the card on the face-down ones.
    last_head: int  # Heads that go home last.
    founded: int  # Its bottom card goes home last.
    bottom_turn: int
    blank: int  # Its top card has just been revealed.
    space: int


class TalonTraits(NamedTuple):
    """Counted in the stock and waste. Where passes are unlimited, no card counts as in the waste."""

    talon: int
    talon_squared: int
    talon_turn: int
    talon_early: int
    reach: int  # Cards that drawing alone brings to the top.
    waste: int
    waste_own: int  # Cards above an earlier one of their suit.
    waste_smother: int  # Hosts beneath the card that wants them.
    redeals: int


class TableTraits(NamedTuple):
    """Counted over the whole table."""

    reserve: int
    unseen_fits: int  # Unseen cards that the tableau would take.
    unseen_due: int  # Unseen cards that a foundation would take.
    unseen_hosts: int  # Unseen hosts of heads.
    unseen_frees: int  # Those of them that the tableau would take.
    unseen_seated: int  # Unseen cards with a host in the tableau.
    talon_fits: int
    talon_due: int
    talon_hosts: int
    talon_frees: int
    talon_seated: int
    reach_plays: int  # Cards in reach that can be played.
    reach_hosts: int
    home_hosts: int  # Hosts of heads that have gone home.
    head_plays: int  # Heads that can be played.
    head_near: int  # Heads that are one card short of being due.
    orphans: int  # Cards outside a build whose hosts have all gone home.
    half_orphans: int  # Those with any host gone home.
    useful_space: int  # There is a space, and a head or talon card that it would take.


TRAITS = ("step", *PileTraits._fields, *TalonTraits._fields, *TableTraits._fields)
