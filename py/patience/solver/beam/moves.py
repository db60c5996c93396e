"""The steps worth trying from a position, each priced before it is taken."""

from typing import TypeAlias

from patience.engine.actions import DealOut, DealOutUnlessSpace
from patience.engine.cards import ALL_UP, CARDS, Card, Pile
from patience.engine.moves import DRAW
from patience.engine.reflexes import RemoveWholeSuits
from patience.engine.variant import Variant
from patience.engine.zones import FOUNDATION, STOCK, TABLEAU
from patience.solver.memo import Memo

from .costs import pile_costs, settled
from .fit import BONDED, BROKEN, BUILT, count_hidden, kinds, links
from .weights import Weights

Piles: TypeAlias = tuple[Pile, ...]
"""As in a `Position`, except that a whole suit simply vanishes."""
Step: TypeAlias = tuple[int, int, int]
"""A source, a target and a number of cards."""
Offer: TypeAlias = tuple[int, int, Step]
"""A change in cost, about how many moves it takes, and the step."""
_Lift: TypeAlias = tuple[Card, Pile, int, int, int]
"""The head, the cards, the change in their pile's cost, how many runs they are, and the length of any
run that is split to lift them."""

DRAWING: Step = (0, 0, 0)
_REMEMBERED = 5_000


class Mover:
    def __init__(self, variant: Variant, weights: Weights) -> None:
        assert variant.runs
        self.costs = pile_costs(variant, weights)
        self._variant, self._first = variant, variant.tableau[0]
        self._links, self._in_order = links(variant), variant.runs.in_order
        self._suits_leave = variant.rules.one(RemoveWholeSuits) is not None
        self._deal = variant.rules.one(DealOut)
        self._lifts: Memo[Pile, list[_Lift]] = Memo(self._lifts_from, _REMEMBERED)
        self._top_runs: Memo[Pile, int] = Memo(self._top_run, _REMEMBERED)

        welcome = variant.welcome(TABLEAU, self._first, None)
        assert welcome
        self._kinds, self._followers = kinds(variant)
        self._openers = welcome[-1]
        self._shuttles = len(self._openers) == len(CARDS)
        self._homes = [
            (home, takes) for home in variant.foundations if (takes := variant.welcome(TABLEAU, home, None))
        ]
        self._takes_back = (FOUNDATION, TABLEAU) in variant.routes

    def cost(self, piles: Piles) -> int:
        return sum([self.costs[pile] for pile in piles[self._first :]])

    def may_draw(self, piles: Piles) -> bool:
        """Whether any draw is still to come."""
        return self._deal is not None and bool(piles[self._variant.index[STOCK]])

    def key(self, piles: Piles) -> Piles:
        """Once the stock is spent, the order of the piles is of no account."""
        return piles if self.may_draw(piles) else tuple(sorted(piles[self._first :]))

    def offers(self, piles: Piles) -> list[Offer]:
        """Every step but a draw. A run is split only to make a longer one."""
        costs, kind_of, followers, tableau = self.costs, self._kinds, self._followers, self._variant.tableau
        seats: dict[Card, tuple[int, ...]] = {}
        spaces = []
        for target in tableau:
            if pile := piles[target]:
                for kind in followers[pile[-1]]:
                    seats[kind] = (*seats[kind], target) if kind in seats else (target,)
            else:
                spaces.append(target)
        reach = 1 << len(spaces) if self._shuttles else 1
        openers = self._openers if spaces else ()

        offers = self._foundation_offers(piles, seats) if self._homes else []
        for source in tableau:
            for head, cards, change, runs, split in self._lifts[piles[source]]:
                if runs > reach:
                    break
                for target in seats.get(kind_of[head], ()):
                    onto = piles[target]
                    if target != source and not (split and self._top_runs[onto + cards] <= split):
                        gain = costs[onto + cards] - costs[onto]
                        offers.append((change + gain, 2 * runs - 1, (source, target, len(cards))))
                if head in openers and not split and 2 * runs <= reach + 1 and cards != piles[source]:
                    offers.append((change + costs[cards], 2 * runs - 1, (source, spaces[0], len(cards))))
        return offers

    def draw(self, piles: Piles) -> tuple[int, list[Step]] | None:
        """The cost after a draw, and the steps to it. Spaces that bar it are filled as cheaply as may be."""
        assert self._deal
        costs, tableau, steps = self.costs, self._variant.tableau, []
        coming = piles[self._variant.index[STOCK]][: -self._deal.piles - 1 : -1].translate(ALL_UP)
        dealt = {pile: coming[place : place + 1] for place, pile in enumerate(tableau)}
        if isinstance(self._deal, DealOutUnlessSpace):
            while b"" in (row := piles[self._first :][: self._deal.piles]) and sum(map(len, row)) >= len(row):
                if not (fill := self._cheapest_fill(piles, self._first + row.index(b""), dealt)):
                    return None
                steps.append(fill)
                piles = self.after(piles, fill)
        return sum([costs[piles[pile] + dealt[pile]] for pile in tableau]), [*steps, DRAWING]

    def after(self, piles: Piles, step: Step) -> Piles:
        source, target, count = step
        changed = list(piles)
        if count:
            changed[source] = settled(piles[source][:-count], self._suits_leave)
            changed[target] = settled(piles[target] + piles[source][-count:], self._suits_leave)
        else:
            self._variant.actions[DRAW.verb].apply(self._variant, changed, DRAW)
            changed[self._first :] = [settled(pile, self._suits_leave) for pile in changed[self._first :]]
        return tuple(changed)

    def _foundation_offers(self, piles: Piles, seats: dict[Card, tuple[int, ...]]) -> list[Offer]:
        costs, offers = self.costs, list[Offer]()
        tops = {piles[source][-1]: source for source in self._variant.tableau if piles[source]}
        for home, takes in self._homes:
            built = piles[home]
            for card in sorted(takes[built[-1] if built else -1].intersection(tops)):
                pile = piles[tops[card]]
                offers.append((costs[pile[:-1]] - costs[pile], 1, (tops[card], home, 1)))
            if self._takes_back and len(built) > self._variant.zones[home].keeps:
                offers += [
                    (costs[piles[target] + built[-1:]] - costs[piles[target]], 1, (home, target, 1))
                    for target in seats.get(self._kinds[built[-1]], ())
                ]
        return offers

    def _cheapest_fill(self, piles: Piles, space: int, dealt: dict[int, Pile]) -> Step | None:
        costs, fills = self.costs, []
        for source in self._variant.tableau:
            pile, card = piles[source], dealt[source]
            if len(pile) > 1:
                count = run if (run := self._top_runs[pile]) < len(pile) else 1
                if pile[-count] in self._openers:
                    left = settled(pile[:-count], self._suits_leave)
                    change = costs[left + card] - costs[pile + card] + costs[pile[-count:] + dealt[space]]
                    fills.append((change, (source, space, count)))
        return min(fills)[1] if fills else None

    def _top_run(self, pile: Pile) -> int:
        start, down = len(pile) - 1, count_hidden(pile)
        while start > down and self._links[pile[start - 1]][pile[start]] == BONDED:
            start -= 1
        return len(pile) - start

    def _lifts_from(self, pile: Pile) -> list[_Lift]:
        """Any group, or else the built sequence at the top, from its shortest part to its longest."""
        costs, down, lifts = self.costs, count_hidden(pile), list[_Lift]()
        whole, runs = costs[pile], 1
        run = self._top_runs[pile] if self._in_order else 0
        for start in range(len(pile) - 1, down - 1, -1):
            link = self._links[pile[start - 1]][pile[start]] if start > down else BROKEN
            split = run if link == BONDED else 0
            # The upper runs of a sequence would not be made any longer by splitting its lowest.
            if not split or runs == 1:
                lifts.append((pile[start], pile[start:], costs[pile[:start]] - whole, runs, split))
            if self._in_order and link != BONDED:
                if link != BUILT:
                    break
                runs += 1
        return lifts
