"""A quick proof of a loss where the stock deals onto the piles: some card could never be uncovered.

The game is eased so that a card, once it could have moved, stays in view for good and takes any number of
others, and a space is never used up. All that can move then does so before each deal. A card that has still
not moved is in its place in the real game too, so the deal covers it in both. And a card that is left at the
end is left in both.
"""

from patience.engine.actions import DealOut
from patience.engine.cards import ALL_UP, CARDS, Pile
from patience.engine.routes import Runs, run_length
from patience.engine.rule import Goal
from patience.engine.variant import Variant
from patience.engine.zones import STOCK, TABLEAU, Foundations, Stock
from patience.models.coverage import uses_only
from patience.models.masks import mask_of
from patience.search.memo import Memo

_NEXT_RANK = 4
"""From a card to the one that follows it home."""
_ACES = 0b1111


def covers(variant: Variant) -> bool:
    deal = variant.rules.one(DealOut)
    return (
        uses_only(variant, {Goal, Foundations, Runs, Stock, DealOut})
        and deal is not None
        and deal.targets(variant) == variant.tableau
        and [*variant.rules.all(Foundations), variant.runs] == [Foundations(), Runs()]
        and variant.tableau_zone.build is not None
        and len(variant.pack.cards) == variant.goal == len(CARDS)
    )


class Burial:
    """Sets of cards are masks, with a bit for each."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._takes = [mask_of(followers) for followers in variant.tableau_zone.followers]
        accepted = variant.accepted(TABLEAU, variant.tableau[0], None)
        self._openers = mask_of(accepted[-1]) if accepted else 0
        self._runs = Memo(self._top_run)

    def is_lost(self, state: tuple[Pile, ...]) -> bool:
        variant, takes, runs = self._variant, self._takes, self._runs
        unmoved = [state[pile].translate(ALL_UP) for pile in variant.tableau]
        stock = state[variant.index[STOCK]].translate(ALL_UP)[::-1]
        free = mask_of(b"".join([state[pile] for pile in variant.foundations]))
        wanted, always_seated = (free << _NEXT_RANK | _ACES) & ~free, 0
        while True:
            seated, before = always_seated, None
            while before != (free, seated):
                before = free, seated
                for place in range(len(unmoved)):
                    # A run that can move takes its top card with it.
                    while (pile := unmoved[place]) and (runs[pile] & seated or wanted >> pile[-1] & 1):
                        free |= 1 << pile[-1]
                        always_seated |= takes[pile[-1]]
                        unmoved[place] = pile[:-1]
                        while ready := wanted & free:
                            wanted ^= ready | ready << _NEXT_RANK
                    if not pile:
                        always_seated |= self._openers
                    seated |= always_seated | (takes[pile[-1]] if pile else 0)
            if not stock:
                return any(unmoved)
            unmoved = [pile + stock[place : place + 1] for place, pile in enumerate(unmoved)]
            stock = stock[len(unmoved) :]

    def _top_run(self, pile: Pile) -> int:
        assert self._variant.tableau_zone.build
        return mask_of(pile[-run_length(self._variant.tableau_zone.build, pile) :])
