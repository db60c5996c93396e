"""Actions that discard two cards together.

Their sentences are built round a test's `total`. A user's own test may have only its English `words`.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import TYPE_CHECKING, ClassVar

from patience.language import msg, paragraph

from .cards import Card, Pile
from .errors import IllegalMove, words_of
from .moves import Move, Place, pair, pair_from
from .names import card_name
from .relations import Relation, Test
from .rule import Action
from .transfers import refuse_lift, refuse_name
from .zones import TABLEAU

if TYPE_CHECKING:
    from .position import Position
    from .variant import Variant

_NEIGHBOURS = msg("A card pairs only with its neighbour in the row.")
_ANY_SUITS = msg("Suits do not matter.")

_TWO_PILES = msg("A pair is the free cards of two different piles.")
_OUT_OF_PLAY = msg("A card that has been discarded is out of play.")


@dataclass(frozen=True)
class Pairing(Action):
    """Discards two cards that fit each other. A subclass says which cards may be tried together."""

    relation: Relation

    verb = slot = "pair"
    topic = "Tableau"

    def within_reach(self, position: Position, card: Place) -> list[Place]:
        """The cards that this one may be tried with."""
        raise NotImplementedError

    def places(self, position: Position, move: Move) -> tuple[Place, Place]:
        """The two cards of a move, in the order that they are discarded. Raises IllegalMove."""
        raise NotImplementedError

    def move_for(self, one: Place, other: Place) -> Move:
        """The move that would pair two cards. Raises IllegalMove if the notation has none."""
        raise NotImplementedError

    def offered(self, position: Position, card: Place) -> list[Place]:
        """The cards to point out to a player who has picked this one up."""
        reach = self.within_reach(position, card)
        return [other for other in reach if not self.refusal(position, self.move_for(card, other))]

    def cards(self, position: Position, move: Move) -> tuple[Card, Card]:
        one, other = (position[pile][height or 0] for pile, height in self.places(position, move))
        return one, other

    def refusal(self, position: Position, move: Move) -> str | None:
        try:
            one, other = self.cards(position, move)
        except IllegalMove as refusal:
            return words_of(refusal)
        return None if other in self.relation.followers[one] else _misfit(self.relation.rank, one, other)

    @staticmethod
    def _discard(variant: Variant, piles: list[Pile], pile: int, height: int) -> None:
        piles[variant.foundations[0]] += piles[pile][height : height + 1]
        piles[pile] = piles[pile][:height] + piles[pile][height + 1 :]


@cache
def _misfit(test: Test, one: Card, other: Card) -> str:
    """Cached, since listing the legal moves tries every two neighbours."""
    if not test.total:
        return f"A pair must {test.words}: the {card_name(one)} and the {card_name(other)} do not."
    # Translators: {total} is "13" or "an even number".
    misfit = msg("A pair must add up to {total}: the {card} and the {other} do not.")
    return misfit.fill(total=test.total, card=card_name(one), other=card_name(other))


@dataclass(frozen=True)
class DiscardPair(Pairing):
    """Two neighbours in the one tableau row."""

    row: ClassVar[str] = f"{TABLEAU}1"

    def candidates(self, position: Position) -> list[Move]:
        return [pair(place) for place in range(1, len(position[self.row]))]

    def within_reach(self, position: Position, card: Place) -> list[Place]:
        heights = (
            (card.height - 1, card.height + 1) if card.pile == self.row and card.height is not None else ()
        )
        return [Place(self.row, height) for height in heights if 0 <= height < len(position[self.row])]

    def offered(self, position: Position, card: Place) -> list[Place]:
        """Both neighbours, since working out the sum is the game."""
        return self.within_reach(position, card)

    def places(self, position: Position, move: Move) -> tuple[Place, Place]:
        if move.source:
            raise IllegalMove(_NEIGHBOURS)
        if not 1 <= move.place < len(position[self.row]):
            beyond = msg("A pair is two neighbours, and the row has no card after card {number}.")
            raise IllegalMove(beyond.fill(number=str(move.place)))
        return Place(self.row, move.place - 1), Place(self.row, move.place)

    def move_for(self, one: Place, other: Place) -> Move:
        left, right = sorted((one.height or 0, other.height or 0))
        if {one.pile, other.pile} != {self.row} or right - left != 1:
            raise IllegalMove(_NEIGHBOURS)
        return pair(right)

    def apply(self, variant: Variant, piles: list[Pile], move: Move) -> None:
        for _ in range(2):
            self._discard(variant, piles, variant.index[self.row], move.place - 1)

    def describe(self, variant: Variant) -> str:
        test = self.relation.rank
        rule = msg("Any two neighbours, anywhere in the row, may be discarded if they add up to {total}.")
        return paragraph(
            rule.fill(total=test.total)
            if test.total
            else f"Any two neighbours, anywhere in the row, may be discarded if they {test.words}.",
            test.note,
            _ANY_SUITS,
            msg("The row then closes up, which makes new neighbours."),
        )

    def gist(self, variant: Variant) -> str:
        test = self.relation.rank
        return paragraph(
            msg("Pair two neighbours that add up to {total}.", total=test.total)
            if test.total
            else f"Pair two neighbours that {test.words}.",
            msg("An ace is 1."),
        )


@dataclass(frozen=True)
class DiscardFreePair(Pairing):
    """Any two free cards."""

    def candidates(self, position: Position) -> list[Move]:
        names, piles, followers = position.variant.names, position.piles, self.relation.followers
        return [
            Move("pair", names[one], names[other])
            for one, other in combinations(position.variant.free_now(piles), 2)
            if piles[other][-1] in followers[piles[one][-1]]
        ]

    def within_reach(self, position: Position, card: Place) -> list[Place]:
        variant, piles = position.variant, position.piles
        free = [Place(variant.names[pile], len(piles[pile]) - 1) for pile in variant.free_now(piles)]
        return [other for other in free if other != card] if card in free else []

    def places(self, position: Position, move: Move) -> tuple[Place, Place]:
        variant = position.variant
        if not move.source or move.source == move.target:
            raise IllegalMove(_TWO_PILES)
        for name in (move.source, move.target):
            if refusal := refuse_name(variant, name) or refuse_lift(position, variant.index[name], 1):
                raise IllegalMove(refusal)
            if not variant.zones[variant.index[name]].free:
                raise IllegalMove(_OUT_OF_PLAY)
        one, other = (Place(name, len(position[name]) - 1) for name in (move.source, move.target))
        return one, other

    def move_for(self, one: Place, other: Place) -> Move:
        return pair_from(one.pile, other.pile)

    def apply(self, variant: Variant, piles: list[Pile], move: Move) -> None:
        for pile in sorted((variant.index[move.source], variant.index[move.target])):
            self._discard(variant, piles, pile, len(piles[pile]) - 1)

    def describe(self, variant: Variant) -> str:
        test = self.relation.rank
        return paragraph(
            msg("Any two free cards may be discarded together if they add up to {total}.", total=test.total)
            if test.total
            else f"Any two free cards may be discarded together if they {test.words}.",
            test.note,
            _ANY_SUITS,
        )

    def gist(self, variant: Variant) -> str:
        home, test = variant.home_zone, self.relation.rank
        return paragraph(
            msg("Pair uncovered cards that add up to {total}.", total=test.total)
            if test.total
            else f"Pair uncovered cards that {test.words}.",
            msg("A jack is 11, a queen 12, and {wanted} goes alone.", wanted=home.empty.words())
            if home and home.receives
            else msg("A jack is 11, a queen 12 and a king 13."),
        )
