"""Whether a set of cards can lie built on the tableau at all.

A *seat* is a card that another can be built on. In Klondike the 9 of clubs and the 9 of spades are seats for
the two red 8s. If both 8s are built and one 9 is home, there is a seat too few, wherever the cards lie.

Cards that take the same seats form a class. A *balance* packs, for each class, the seats on the tableau less
the cards that need one. Which card lies on which seat is forgotten.
"""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from operator import le
from typing import TypeAlias

from patience.engine.cards import ACE, CARDS, KING, Card, card_of, rank_of, suit_of, wrap
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import FOUNDATION, TABLEAU, WASTE

from ..masks import mask_of

Heights: TypeAlias = tuple[int, ...]
"""How many cards of each suit are home."""

SUITS = range(4)
_WIDTH, _ZERO = 4, 8
"""Each class has four bits, of which the highest is set unless the class is short of seats."""


class Seats:
    def __init__(self, variant: Variant, base: int | None, base_returns: bool) -> None:
        """A foundation's first card never comes back, but it might have stayed on the tableau as a seat.

        With `base_returns` no win is missed. Without it, far fewer are found that cannot be played.
        """
        followers, first = variant.tableau_zone.followers, base or ACE
        self.levels = levels = [(rank_of(card) - first) % KING for card in CARDS]
        """Each card's place on its foundation, from 0."""
        self.suits = [[card_of(wrap(first + level), suit) for level in range(KING)] for suit in SUITS]
        self.takes_back = (FOUNDATION, TABLEAU) in variant.routes
        self.base_is_a_seat = self.takes_back and any(followers[suit[0]] for suit in self.suits)
        self.descends = all(levels[over] == levels[card] - 1 for card in CARDS for over in followers[card])
        self.openers = _openers(variant, TABLEAU, base)
        """The cards that may come and go from a space, for which it is one more seat."""
        self.founders = _openers(variant, WASTE, base) - self.openers
        """Those that can enter one only from the waste."""

        classes = list(dict.fromkeys(filter(None, followers)))
        classes.append(frozenset(CARDS).difference(*classes))
        units = {cards: 1 << _WIDTH * place for place, cards in enumerate(classes)}
        self.even = _ZERO * sum(units.values())
        self.gives = [units[followers[card]] if followers[card] else 0 for card in CARDS]
        self.needs = [next(units[cards] for cards in classes if card in cards) for card in CARDS]
        self.hosts = [sum(1 << seat for seat in CARDS if card in followers[seat]) for card in CARDS]
        self.lower = [sum(1 << low for low in self.suits[suit_of(card)][: levels[card]]) for card in CARDS]
        self._entrants = mask_of(self.openers | self.founders)
        self._next = [[*(1 << card for card in suit), 0] for suit in self.suits]
        self._followers = [(shift, _unions(followers[shift : shift + 8])) for shift in CARDS[::8]]
        self._home = [[0, *accumulate(map(self.sitting, suit))] for suit in self.suits]
        self._spaced = sum({self.needs[card] * _ZERO for card in self.openers})
        self._lowest_seat = 0 if base_returns else 1
        self._remedies = {unit * _ZERO: self._remedies_for(unit) for unit in units.values()}

    def playable(self, in_play: int, heights: Heights, spaces: int) -> int:
        """The cards that have a seat among those in play, a space, or their turn to go home."""
        cards = self._entrants if spaces else 0
        for shift, followers in self._followers:
            cards |= followers[in_play >> shift & 0xFF]
        for suit, height in zip(self._next, heights, strict=True):
            cards |= suit[height]
        return cards

    def sitting(self, card: Card) -> int:
        """What a card built on the tableau adds to the balance."""
        return self.gives[card] - self.needs[card]

    def without(self, balance: int, heights: Heights) -> int:
        """The balance once these cards have gone home."""
        home = self._home
        return balance - home[0][heights[0]] - home[1][heights[1]] - home[2][heights[2]] - home[3][heights[3]]

    def heights(self, position: Position) -> Heights:
        home = b"".join(position.piles[pile] for pile in position.variant.foundations)
        return tuple(sum(card in home for card in suit) for suit in self.suits)

    def suffice(self, balance: int, heights: Heights, spaces: int) -> bool:
        """Whether every card has a seat at just these heights."""
        balance = self.without(balance, heights)
        while short := self.even & ~balance:
            if not spaces or short & ~self._spaced:
                return False
            balance, spaces = balance + (short & -short) // _ZERO, spaces - 1
        return True

    def can_seat(self, balance: int, heights: Heights, spaces: int, kept: int | None = None) -> bool:
        """Whether every card has a seat at these heights, or with suits other than `kept` lower.

        A class that is short can be helped only by a space, or by one of its seats coming back.
        """
        if not (short := self.even & ~balance):
            return True
        short = short & ~self._spaced or short
        short &= -short
        if (
            spaces
            and short & self._spaced
            and self.can_seat(balance + short // _ZERO, heights, spaces - 1, kept)
        ):
            return True
        for suit, height in self._remedies[short]:
            if height < heights[suit] and suit != kept:
                change = self._home[suit][heights[suit]] - self._home[suit][height]
                if self.can_seat(balance + change, changed(heights, suit, height), spaces, kept):
                    return True
        return False

    def ways_to_seat(self, balance: int, heights: Heights, most: Heights, spaces: int) -> list[Heights]:
        """Heights between these and `most` at which every card has a seat, with all the lowest among them.

        A class that is short can be helped only by a space, or by one of its cards going home.
        """
        if not self.even & ~balance:
            return [heights]
        ways: list[Heights] = []
        tries = [(balance, heights, spaces)]
        seen = set(tries)
        for balance, heights, spaces in tries:
            if ways and any(all(map(le, way, heights)) for way in ways):
                continue
            if not (short := self.even & ~balance):
                ways.append(heights)
                continue
            short &= -short
            more = (
                [(balance + short // _ZERO, heights, spaces - 1)] if spaces and short & self._spaced else []
            )
            for suit, height in self._remedies[short]:
                if heights[suit] < height <= most[suit]:
                    change = self._home[suit][heights[suit]] - self._home[suit][height]
                    more.append((balance + change, changed(heights, suit, height), spaces))
            tries += [each for each in more if each not in seen]
            seen.update(more)
        return ways

    def _remedies_for(self, unit: int) -> list[tuple[int, int]]:
        """The suits and heights that would give a class one more seat, or one card fewer."""
        if self.takes_back:
            seats = [(suit_of(card), self.levels[card]) for card in CARDS if self.gives[card] == unit]
            return [(suit, level) for suit, level in seats if level >= self._lowest_seat]
        return [(suit_of(card), self.levels[card] + 1) for card in CARDS if self.needs[card] == unit]


seats_for = cache(Seats)


def changed(heights: Heights, suit: int, height: int) -> Heights:
    return (*heights[:suit], height, *heights[suit + 1 :])


def _unions(groups: Iterable[frozenset[Card]]) -> list[int]:
    """The cards of each choice of groups, indexed by a bit for each group chosen."""
    unions = [0]
    for group in map(mask_of, groups):
        unions += [cards | group for cards in unions]
    return unions


def _openers(variant: Variant, source: str, base: int | None) -> frozenset[Card]:
    accepted = variant.accepted(source, variant.tableau[0], base)
    return accepted[-1] if accepted else frozenset()
