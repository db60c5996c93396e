"""Which prunings a game's rules allow, and why each loses no win. Only these may lead to *lost*.

They assume rules that the board covers, and two come with it. A position seen before is skipped, by its
full key and never by a hash. And cells are interchangeable, as are foundations that go the same way,
since no rule tells one from another.
"""

from typing import NamedTuple

from patience.engine.actions import DealOut, DiscardPair, Draw, Rotate
from patience.engine.cards import CARDS, KING
from patience.engine.reflexes import LayOutLast
from patience.engine.relations import ANY_SUIT, Relation
from patience.engine.routes import Runs
from patience.engine.variant import Variant
from patience.engine.zones import CELL, FOUNDATION, STOCK, TABLEAU, WASTE
from patience.models import safety

from . import burial


class Pruning(NamedTuple):
    safe_moves: bool = False
    """A foundation move that `models/safety.py` calls safe is made at once. The argument is there."""

    like_piles: bool = False
    """Tableau piles are interchangeable, so one space stands for all. No rule tells piles apart, except
    a stock that deals onto them: there this waits until the stock is gone."""

    like_suits: bool = False
    """Cards of one rank are interchangeable, where no rule looks at a suit."""

    folded_draws: bool = False
    """Draws and redeals are made only on the way to playing the card that they reach. With a closed stock
    that fills no space, they change only the stock and waste, and no other move depends on those. So in a
    winning line each can be put off until just before the next play from the waste."""

    whole_runs: bool = False
    """Part of a run moves onto another card only to send the card beneath it home. Otherwise it just swaps
    one seat for another that takes the very same cards, and the swap can wait until it is needed. This is
    the dominance that Blake and Gent prove in "The Winnability of Klondike Solitaire and Many Other
    Patience Games". It needs any run to be movable, and no run to hold two such seats, which wrapping
    would allow. It too waits until a stock that deals onto the piles is gone."""

    first_pair: bool = False
    """Only the first pair in the row is tried. Where pairing divides the cards into classes, a discard
    cancels two neighbours of one class, and every order of cancelling leaves the same classes in the row."""

    burial: bool = False
    """After a deal onto the piles, a position is lost if some card could never be uncovered. The argument is
    in `burial.py`."""

    no_detours: bool = False
    """A card is not moved twice running. Where a move changes nothing else, and no pile minds where a card
    comes from, it could have gone straight there from the position before, which was searched earlier."""

    one_order: bool = False
    """In those same games, a move is left out if the last one moved a higher card, the two share no pile, and
    neither goes home. Made in the other order, they lead to the same position. That order may have a move
    left out in its turn, but always one of a higher card, or of the same card from a position searched
    earlier. So the excuses come to an end, and the position is reached. A safe move on the way leads instead
    to one as good with more cards home, and here no card comes back."""


def sound_pruning(variant: Variant) -> Pruning:
    build = variant.tableau_zone.build
    pairing = variant.rules.one(DiscardPair)
    relations = [zone.build for zone in variant.zones if zone.build]
    relations += [pairing.relation] if pairing else []
    relations += [variant.runs.relation(variant)] if variant.runs else []
    rotates = isinstance(variant.redeal, Rotate)
    only_runs_move = not (rotates or variant.piles_of(CELL) or variant.aim.cards)
    return Pruning(
        safe_moves=safety.covers(variant),
        like_piles=True,
        like_suits=all(relation.suit is ANY_SUIT for relation in relations),
        folded_draws=_draws_commute(variant) and not rotates and not variant.rules.one(LayOutLast),
        whole_runs=build is not None and runs_swap_seats(variant) and _descends(build) and only_runs_move,
        first_pair=pairing is not None and _is_equivalence(pairing.relation),
        burial=burial.covers(variant),
        no_detours=_only_single_cards_move(variant),
        one_order=_only_single_cards_move(variant),
    )


def deals_onto_tableau(variant: Variant) -> bool:
    deal = variant.rules.one(DealOut)
    return deal is not None and deal.onto == TABLEAU


def runs_swap_seats(variant: Variant) -> bool:
    """Whether any run may move, and two cards that take one card in common take all the same ones."""
    build, runs = variant.tableau_zone.build, variant.runs
    return bool(build and type(runs) is Runs and runs.relation(variant) == build and _in_classes(build))


def _draws_commute(variant: Variant) -> bool:
    if not isinstance(variant.actions.get("draw"), Draw) or variant.zones[variant.index[STOCK]].free:
        return False
    return not (variant.fill and {STOCK, WASTE} & set(variant.fill.sources))


def _only_single_cards_move(variant: Variant) -> bool:
    return not (
        variant.runs
        or variant.routes
        or variant.reflexes
        or variant.actions
        or variant.dealing.hides(TABLEAU)
    ) and all(
        zone.kind in (CELL, FOUNDATION, TABLEAU)
        and {CELL, TABLEAU} <= {*zone.sources} & {*zone.empty.sources}
        for zone in variant.zones
    )


def _in_classes(relation: Relation) -> bool:
    classes = set(relation.followers)
    return sum(map(len, classes)) == len(frozenset[int]().union(*classes))


def _is_equivalence(relation: Relation) -> bool:
    return _in_classes(relation) and all(card in relation.followers[card] for card in CARDS)


def _descends(relation: Relation) -> bool:
    """Whether building always comes to an end."""
    cards = set(CARDS)
    for _ in range(KING):
        cards = {follower for card in cards for follower in relation.followers[card]}
    return not cards
