"""The steps worth trying from a position, each priced before it is taken."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeAlias

from patience.engine.actions import DealOut, DealOutUnlessSpace
from patience.engine.cards import ALL_UP, CARDS, Card, Pile
from patience.engine.moves import DRAW, Move, transfer
from patience.engine.reflexes import RemoveWholeSuits
from patience.engine.variant import Variant
from patience.engine.zones import FOUNDATION, TABLEAU
from patience.search.memo import Memo

from .costs import BONDED, BROKEN, BUILT, FACES, Weights, count_hidden, links, pile_costs, settled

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


class Mover:
    def __init__(self, variant: Variant, weights: Weights) -> None:
        assert variant.runs
        self.costs = pile_costs(variant, weights)
        self._variant, self._first = variant, variant.tableau[0]
        self._links, self._in_order = links(variant), variant.runs.in_order
        self._suits_leave = variant.rules.one(RemoveWholeSuits) is not None
        self._deal = variant.rules.one(DealOut)
        self.dealt = self._deal.piles if self._deal else 0
        self._lifts: Memo[Pile, list[_Lift]] = Memo(self._lifts_from, 5_000)
        self._top_runs: Memo[Pile, int] = Memo(self._top_run, 5_000)

        accepted = variant.accepted(TABLEAU, self._first, None)
        assert accepted
        self._kinds, self._followers = _kinds(variant)
        self._openers = accepted[-1]
        self._shuttles = len(self._openers) == len(CARDS)
        self._homes = [
            (home, takes) for home in variant.foundations if (takes := variant.accepted(TABLEAU, home, None))
        ]
        self._takes_back = (FOUNDATION, TABLEAU) in variant.routes

    def cost(self, piles: Piles) -> int:
        return sum([self.costs[pile] for pile in piles[self._first :]])

    def stock(self, piles: Piles) -> Pile:
        return piles[0] if self._deal else b""

    def key(self, piles: Piles) -> Piles:
        """Once the stock is spent, the order of the piles is of no account."""
        return piles if self.stock(piles) else tuple(sorted(piles[self._first :]))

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
        coming = piles[0][: -self.dealt - 1 : -1].translate(ALL_UP)
        dealt = {pile: coming[place : place + 1] for place, pile in enumerate(tableau)}
        if isinstance(self._deal, DealOutUnlessSpace):
            while b"" in (row := piles[self._first :][: self.dealt]) and sum(map(len, row)) >= len(row):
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

    def to_moves(self, piles: Piles, steps: Iterable[Step]) -> list[Move]:
        """A sequence of several runs goes by way of the spaces."""
        variant, moves = self._variant, list[Move]()
        assert variant.runs
        for step in steps:
            source, target, count = step
            cards, runs = piles[source][-count:], list[int]()
            while count and cards:
                runs.append(variant.runs.length(variant, cards))
                cards = cards[: -runs[-1]]
            spaces = [variant.names[pile] for pile in variant.tableau if not piles[pile] and pile != target]
            moves += _carry(runs, variant.names[source], variant.names[target], spaces) if count else [DRAW]
            piles = self.after(piles, step)
        return moves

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


@cache
def _kinds(variant: Variant) -> tuple[bytes, list[bytes]]:
    """Cards that go on the same cards are of one kind. Gives each card's kind, and the kinds it takes."""
    build = variant.tableau_zone.followers
    hosts = [[under for under in CARDS if card in build[under]] for card in FACES]
    kind_of = bytes(hosts.index(own) for own in hosts)
    return kind_of, [
        bytes(sorted({kind_of[card] for card in build[top]})) if top in CARDS else b"" for top in FACES
    ]


def _carry(runs: list[int], source: str, target: str, spaces: list[str]) -> Iterator[Move]:
    """`runs` are lengths, from the top down. Some wait in the first space while the rest cross."""
    if len(runs) == 1:
        yield transfer(source, target, runs[0])
        return
    space, *others = spaces
    parked = max(1, len(runs) - (1 << len(others)), min(len(runs) - len(spaces), len(runs) // 2))
    yield from _carry(runs[:parked], source, space, others)
    yield from _carry(runs[parked:], source, target, others)
    yield from _carry(runs[:parked], space, target, others)
