"""How one card must relate to another: a test of rank and a test of suit, each with its wording."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from patience.language import Message, joined, msg, term

from .cards import ACE, CARDS, KING, Card, card_of, is_red, rank_of, suit_of, wrap
from .names import rank_index


@dataclass(frozen=True)
class Test:
    words: str
    holds: Callable[[int, int], bool] = field(repr=False)
    note: str = ""
    direction: int = 0
    """1 for a test of rank that goes one up, and -1 for one down."""
    total: str = ""
    """What two ranks add up to, in a test of their sum. Sentences about pairs are built round it."""


def _ace_high(rank: int) -> int:
    return KING + 1 if rank == ACE else rank


# Translators: These open an {order}: "Build up in suit."
_UP, _DOWN, _EITHER = term("rank order", "up"), term("rank order", "down"), term("rank order", "up or down")
_DOUBLES = joined(" ", map(rank_index, (1, 2, 4, 8, 3, 6, 12, 11, 9, 5, 10, 7)))

# Tests of rank take the rank beneath, then the rank laid on it.
UP = Test(_UP, lambda under, over: over == under + 1, direction=1)
DOWN = Test(_DOWN, lambda under, over: over == under - 1, direction=-1)
UP_WRAPPING = Test(
    _UP, lambda under, over: over == wrap(under + 1), msg("An ace goes on a king."), direction=1
)
DOWN_WRAPPING = Test(
    _DOWN, lambda under, over: over == wrap(under - 1), msg("A king goes on an ace."), direction=-1
)
UP_ACE_HIGH = Test(
    _UP,
    lambda under, over: _ace_high(over) == _ace_high(under) + 1,
    msg("The ace is high, so it comes after the king."),
    direction=1,
)
DOWN_ACE_HIGH = Test(
    _DOWN,
    lambda under, over: _ace_high(over) == _ace_high(under) - 1,
    msg("The ace is high, so a king goes on an ace."),
    direction=-1,
)
EITHER_WAY = Test(
    _EITHER,
    lambda under, over: abs(over - under) == 1,
    msg("It may change direction at any card, but king and ace are not neighbours."),
)
EITHER_WAY_WRAPPING = Test(
    _EITHER,
    lambda under, over: over in (wrap(under + 1), wrap(under - 1)),
    msg("A pile may change direction at any card. King and ace are neighbours, so either goes on the other."),
)
DOUBLING = Test(
    term("rank order", "by doubling"),
    lambda under, over: over == wrap(under * 2) != KING,
    msg(
        "Each card is worth twice the one beneath, less 13 if that comes to more than 13. "
        "An ace counts as 1, a jack as 11 and a queen as 12, so the order is {ranks}, "
        "and round again. Kings are never played there.",
        ranks=_DOUBLES,
    ),
)
EVEN_SUM = Test(
    "add up to an even number",
    lambda left, right: (left + right) % 2 == 0,
    msg("An ace counts as 1."),
    total=term("sum of a pair", "an even number"),
)
THIRTEEN = Test(
    "add up to 13",
    lambda left, right: left + right == KING,
    msg("An ace counts as 1, a jack as 11 and a queen as 12."),
    total=str(KING),
)
ANY_RANK = Test(term("rank order", "with any rank"), lambda _under, _over: True)

# Tests of suit take the two cards.
SAME_SUIT = Test(term("suit order", "in suit"), lambda under, over: suit_of(under) == suit_of(over))
OTHER_SUIT = Test(
    term("suit order", "in any suit but the same one"), lambda under, over: suit_of(under) != suit_of(over)
)
SAME_COLOUR = Test(
    term("suit order", "in the same colour"), lambda under, over: is_red(under) == is_red(over)
)
ALTERNATE_COLOURS = Test(
    term("suit order", "in alternate colours"), lambda under, over: is_red(under) != is_red(over)
)
ANY_SUIT = Test(term("suit order", "in any suit"), lambda _under, _over: True)


@dataclass(frozen=True)
class Relation:
    rank: Test
    suit: Test

    def __str__(self) -> str:
        return str(self.words)

    @cached_property
    def words(self) -> Message:
        # Translators: Fills gaps named {order}. {ranking} is such as "down", and {suiting} "in suit".
        return term("order", "{ranking} {suiting}", ranking=self.rank.words, suiting=self.suit.words)

    @cached_property
    def followers(self) -> tuple[frozenset[Card], ...]:
        """For each face-up card, the cards that may be laid on it."""
        ranks = range(ACE, KING + 1)
        # Ranks first, since testing every pair of cards would slow each start.
        by_rank = {
            under: [
                card_of(over, suit) for over in ranks if self.rank.holds(under, over) for suit in range(4)
            ]
            for under in ranks
        }
        return tuple(
            frozenset(over for over in by_rank[rank_of(under)] if self.suit.holds(under, over))
            for under in CARDS
        )

    def holds(self, under: Card, over: Card) -> bool:
        return self.rank.holds(rank_of(under), rank_of(over)) and self.suit.holds(under, over)


ANYTHING = Relation(ANY_RANK, ANY_SUIT)
