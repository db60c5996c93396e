"""A tableau that only ever loses cards, as a mask with a bit for each card."""

from collections.abc import Container

from patience.engine.cards import Card, face_up
from patience.engine.position import Position
from patience.search.memo import Memo

CARD_COST = 100
"""What a card left on the tableau costs. Costs are whole numbers, to be the same on every machine."""
_BURYING_COST = 20
"""More for each card that cannot leave before it."""
_REMEMBERED = 20_000


class Tableau:
    """Cards are known by their place, which is the number of their bit.

    Cards in `transient` get no place. They are taken to leave as soon as they are free, so whatever covers
    one of them covers the cards beneath it too.
    """

    def __init__(self, position: Position, transient: Container[Card] = ()) -> None:
        variant, piles = position.variant, position.piles
        spots = [(pile, height) for pile in variant.tableau for height in range(len(piles[pile]))]
        cards = {(pile, height): face_up(piles[pile][height]) for pile, height in spots}
        spots = [spot for spot in spots if cards[spot] not in transient]
        bits = {spot: 1 << place for place, spot in enumerate(spots)}

        self.cards = [cards[spot] for spot in spots]
        self.piles = [variant.names[pile] for pile, _ in spots]
        self.whole = (1 << len(spots)) - 1
        above = _cards_above(position, bits)
        self.above = [above[spot] for spot in spots]
        """For each place, all the cards that must leave before it is free."""
        self.costs = [
            CARD_COST + _BURYING_COST * sum(mask >> place & 1 for mask in self.above)
            for place in range(len(spots))
        ]
        covered = list(enumerate((bits[spot] | above[spot], bits[spot]) for spot in spots))
        self.free: Memo[int, list[int]] = Memo(
            lambda left: [place for place, (stack, bit) in covered if left & stack == bit], _REMEMBERED
        )
        """For the cards that are left, the places of those that are free."""


def _cards_above(position: Position, bits: dict[tuple[int, int], int]) -> dict[tuple[int, int], int]:
    """A gap passes nothing on: in a pasted position, a card may be free with others two rows in front."""
    variant, piles = position.variant, position.piles
    above: dict[tuple[int, int], int] = {}
    for pile in reversed(variant.tableau):  # A pile is covered only by later ones.
        mask = 0
        for over in variant.covers.get(pile, ()):
            if piles[over]:
                mask |= above[over, 0] | bits.get((over, 0), 0)
        for height in reversed(range(len(piles[pile]))):
            above[pile, height] = mask
            mask |= bits.get((pile, height), 0)
    return above
