"""A quick proof of a loss where the stock is turned once: the waste could never be played to its bottom.

When a waste card is played, just the cards beneath it are left in the waste. So the moment (`moments.py`)
fixes which cards are on the tableau or home, and we can count whether they and the new card could all be
seated. A win needs such a moment for every card of the waste, each no sooner than that of the card above.

The count is of the cards that must head a run, since their rank has more cards in play than the rank above.
A foundation excuses one of them, at the rank of its top card, or at the last rank if it is empty or full.
The rest need a pile each. While the reserve lasts, they must also have come from it, or headed a run before.
All else is left out, so whatever is played in the real game passes here.
"""

from functools import partial
from typing import NamedTuple

from patience.engine.actions import Draw
from patience.engine.cards import CARDS, KING, Card, Pile, suit_of
from patience.engine.relations import ANY_SUIT, DOWN_WRAPPING, Relation
from patience.engine.variant import Variant
from patience.search.memo import Memo

from .model import Model, Node
from .moments import MARK, Moments
from .seats import SUITS

_LAST = KING - 1
_WASTES_REMEMBERED = 20_000


class _Waste(NamedTuple):
    cards: int
    """Four bits for each level, one for each suit."""
    in_time: int
    """The moments from which it may yet be played out."""


def covers(variant: Variant) -> bool:
    """Whether the argument holds, in a game that the model is true to."""
    return (
        variant.fill is not None
        and variant.actions.get("draw") == Draw(1)
        and variant.redeal is None
        and variant.tableau_zone.build == Relation(DOWN_WRAPPING, ANY_SUIT)
    )


class Unwinding:
    def __init__(self, model: Model) -> None:
        start, self._seats, self._reserved = model.start, model.seats, model.reserves.cards
        stock, (reserve,) = start.talon[start.turn.drawn :], model.reserves.stages[0]
        self._moments = moments = Moments(len(stock), len(reserve))
        self._unseen = dict.fromkeys(CARDS, 0)
        """1 while a card is still in the stock or the reserve."""
        self._unseen |= {card: moments.with_stock_over(under) for under, card in enumerate(stock[::-1])}
        self._unseen |= {card: moments.with_reserve_over(under) for under, card in enumerate(reserve[::-1])}
        self._piles = (len(model.beneath) + start.spaces) * moments.ones

        spaces_open = moments.ones - (0 if start.spaces else moments.with_reserve_over(0))
        self._heads = [len(SUITS) * spaces_open] * KING
        """How many cards of each level may head a run."""
        for card in (*model.beneath, *reserve):
            self._heads[self._seats.levels[card]] += moments.ones - self._unseen[card]

        self._unseated = [Memo(partial(self._unseated_at, level)) for level in range(KING)]
        self._arrivals = Memo(self._unseated_on_arrival)
        self._excused = [Memo(partial(self._excused_from, level)) for level in range(KING)]
        self._wastes = {b"": _Waste(0, moments.all)}

    def too_late(self, node: Node) -> bool:
        size, drawn, _ = node.turn
        reserve = (self._reserved & ~(node.out | node.roots)).bit_count()
        return not self._moments.holds(self._waste(node.talon[:drawn]).in_time, size - drawn, reserve)

    def _waste(self, pile: Pile) -> _Waste:
        if not (waste := self._wastes.get(pile)):
            top, (cards, in_time) = pile[-1], self._waste(pile[:-1])
            cards |= 1 << 4 * self._seats.levels[top] + suit_of(top)
            if in_time := in_time & ~(self._unseen[top] * MARK):
                in_time = self._moments.up_to(in_time & self._playable(top, cards))
            if len(self._wastes) > _WASTES_REMEMBERED:
                self._wastes = {b"": self._wastes[b""]}
            waste = self._wastes[pile] = _Waste(cards, in_time)
        return waste

    def _playable(self, top: Card, cards: int) -> int:
        """The moments at which every card could be seated, with the top one of this waste among them."""
        stopped = cards | cards << 4
        for shift in 8, 16, 32:
            stopped |= stopped << shift
        wrapped, arrival = cards | (cards & 0xF) << 4 * KING, self._seats.levels[top]
        playable, heads, strays = self._moments.all, 0, 0
        for level in _LATEST_FIRST:
            pair = wrapped >> 4 * level & 0xFF
            if level == arrival:
                blocked = stopped << 4 >> 4 * level + suit_of(top) & 1
                more_heads, more_strays = self._arrivals[top, pair, blocked]
            else:
                more_heads, more_strays = self._unseated[level][pair]
            heads, strays = heads + more_heads, strays + more_strays
            for_heads, for_strays = self._excused[level][stopped >> 4 * level & 0xF]
            playable &= for_heads - heads & for_strays - strays
        return playable

    def _unseated_at(self, level: int, pair: int, arriving: int = 0) -> tuple[int, int]:
        """A level's cards that have no seat, and those of them that may not head a run.

        `pair` has the bits of the waste for this level and the next.
        """
        moments = self._moments
        short = self._missing((level + 1) % KING, pair >> 4) - self._missing(level, pair) + arriving
        short += len(SUITS) * moments.ones * (level == _LAST)
        return moments.positive(short), moments.positive(short - self._heads[level])

    def _unseated_on_arrival(self, key: tuple[Card, int, int]) -> tuple[int, int]:
        """The same with one more card to seat, except at the moments when it might go straight home."""
        card, pair, blocked = key
        level = self._seats.levels[card]
        homing = 0 if blocked else self._seen_below(suit_of(card), level)
        return self._unseated_at(level, pair, self._moments.ones - homing)

    def _missing(self, level: int, in_waste: int) -> int:
        cards = (suit[level] for suit in self._seats.suits)
        return sum(
            self._moments.ones if in_waste >> suit_of(card) & 1 else self._unseen[card] for card in cards
        )

    def _excused_from(self, level: int, stopped: int) -> tuple[int, int]:
        """How many heads, and how many strays, this level and those before it in `_LATEST_FIRST` may have.

        Each is raised by `MARK`, which is then left standing wherever there are no more than that.
        """
        moments = self._moments
        if level == _LAST:
            foundations = len(SUITS) * moments.ones
        else:
            foundations = sum(self._seen_below(suit, level + 1) for suit in SUITS if not stopped >> suit & 1)
        return moments.all + foundations + self._piles, moments.all + foundations

    def _seen_below(self, suit: int, level: int) -> int:
        seen = self._moments.ones
        for card in self._seats.suits[suit][:level]:
            seen &= ~self._unseen[card]
        return seen


_LATEST_FIRST = (*reversed(range(_LAST)), _LAST)
"""The levels, from those that the fewest foundations can excuse to the one that all can."""
