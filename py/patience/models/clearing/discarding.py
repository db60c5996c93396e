"""Games that discard free cards in pairs, with an open stock and a waste."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from patience.engine.cards import ALL_UP, Card, rank_of
from patience.engine.moves import DRAW, REDEAL, Move
from patience.engine.position import Position
from patience.engine.zones import STOCK, WASTE

from ..masks import adder, members
from .model import Clearing
from .partners import Partners
from .tableau import Tableau


class Discarding(Clearing):
    """The waste and the stock make one row, the talon, whose order never changes. A draw moves the gap
    between them one card on, a redeal moves it back to the start, and the card on each side of it is free.
    A key has a bit for each card of the tableau, and above them for each of the talon.

    Taking a card away never hinders a move of other cards: what was free stays free, and what lay beside
    the gap still does. So a card that goes alone, and pairs with nothing, is best discarded as soon as it
    is free. It is then never in the way, and has no bit.
    """

    def __init__(self, position: Position) -> None:
        variant = position.variant
        assert variant.pairing
        alone = variant.zones[variant.foundations[0]].followers[0]
        tableau = Tableau(position, transient=alone)
        waste, stock = (
            [card for card in pile.translate(ALL_UP) if card not in alone]
            for pile in (position[WASTE], position[STOCK][::-1])
        )
        self._position, self._free = position, tableau.free
        self._cards = [*tableau.cards, *waste, *stock]
        self._partners = Partners(variant.pairing.relation, tableau, self._cards)
        self._cards_cost = adder(tableau.costs)
        self._lap, self._redeals = len(self._cards) + 1, position.redeals or 0
        super().__init__(tableau.whole, (1 << len(self._cards)) - 1, len(tableau.cards) + len(waste))

    def cost(self, key: int, time: int) -> int | None:
        return self._cards_cost(key & self.tableau) if self._partners.suffice(key) else None

    def moves_along(self, keys: Sequence[int]) -> Iterator[Move]:
        """Makes each pair as soon as it can be made, which by the argument above hinders no other. So it
        draws only when nothing else that the win needs can be done."""
        position, pairing = self._position, self._position.variant.pairing
        assert pairing
        wanted = {pair for key, after in pairwise(keys) for pair in self._pairs(*members(key ^ after))}
        while not position.won:
            moves = position.moves()
            discards = (
                move
                for move in moves
                if move.verb == "transfer"
                or (move.verb == "pair" and frozenset(pairing.cards(position, move)) in wanted)
            )
            move = next(discards, DRAW if position[STOCK] else REDEAL)
            position = position.play(move)
            yield move

    def _pairs(self, one: int, other: int) -> list[frozenset[Card]]:
        """The pairs of cards that may stand for a step's two places, the lower of which comes first."""
        return [frozenset((self._cards[one], self._cards[other]))]

    def _tableau_pairs(self, key: int, time: int, free: list[int]) -> list[tuple[int, int]]:
        partners, steps, earlier = self._partners.of, [], 0
        for place in free:
            if others := partners[place] & earlier:
                steps += [(key ^ 1 << place ^ 1 << other, time) for other in members(others)]
            earlier |= 1 << place
        return steps


class CountedPasses(Discarding):
    """The time counts the places that the gap has passed, redeals included.

    An earlier time is at least as good, since draws and redeals alone lead from it to the later one. So
    each pair needs one step only, at the first time that both its cards are free.
    """

    def steps(self, key: int, time: int) -> list[tuple[int, int]]:
        free, partners = self._free[key & self.tableau], self._partners.of
        steps = self._tableau_pairs(key, time, free)
        wanted = 0
        for place in free:
            wanted |= partners[place]
        passes, gap = divmod(time, self._lap)
        this_pass = time - gap
        next_pass = this_pass + self._lap if passes < self._redeals else None
        talon, before = key & ~self.tableau, -1
        waste_top = (talon & (1 << gap) - 1).bit_length() - 1
        for card in members(talon):
            lap = this_pass if card >= gap else next_pass
            # The card comes to the top of the stock as soon as the gap has passed the one before it.
            due = None if lap is None else max(time, lap + before + 1)
            if wanted >> card & 1 and (when := time if card == waste_top else due) is not None:
                rest = key ^ 1 << card
                steps += [(rest ^ 1 << place, when) for place in free if partners[place] >> card & 1]
            if before >= 0 and partners[card] >> before & 1 and due is not None:
                steps.append((key ^ 1 << card ^ 1 << before, due))
            before = card
        return steps


class EndlessPasses(Discarding):
    """Every card of the talon can be reached at any time, so time stands still and the order is of no
    account. The first card of a rank then stands for all, and a pair within the talon frees nothing."""

    def steps(self, key: int, time: int) -> list[tuple[int, int]]:
        free, partners, talon = self._free[key & self.tableau], self._partners.of, key & ~self.tableau
        steps = self._tableau_pairs(key, time, free)
        for place in free:
            if others := partners[place] & talon:
                steps.append((key ^ 1 << place ^ others & -others, time))
        return steps

    def _pairs(self, one: int, other: int) -> list[frozenset[Card]]:
        size, cards = self.tableau.bit_length(), self._cards
        if other < size:
            return super()._pairs(one, other)
        return [
            frozenset((cards[one], card)) for card in cards[size:] if rank_of(card) == rank_of(cards[other])
        ]
