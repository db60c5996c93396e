"""Measures each tip, by setting a player who keeps it against one who breaks it, on the same deals.

Both play as a hasty coach would. But at half of the turns where the tip tells a casual player's moves
apart, one makes the move that it likes most, and the other the move that it likes least.
"""

from collections.abc import Callable, Sequence
from itertools import chain, cycle
from math import sqrt
from random import Random
from typing import NamedTuple

from patience.adviser import Budget, advising
from patience.adviser.casual import tempting_moves
from patience.adviser.view import look, view_of
from patience.analysis.homeward import goes_first, wait, wanted
from patience.analysis.shuffles import hasty_effort
from patience.deals.bank import banked
from patience.engine.cards import Card, Pile, count_face_down, is_face_down, rank_of
from patience.engine.moves import DRAW, Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import CELL, FOUNDATION, RESERVE, TABLEAU, WASTE
from patience.practice.tips import SHOWN, Tip
from patience.search.work import finished

SURE = 3.0
"""Standard deviations from an even split, in the deals that only one of the two players won."""

_FIRST_LOOK, _HOPE = 12, 45
"""Once so many deals have told the players apart, a tip must gain a standard deviation in each so many."""
_MOST_MOVES = 600


class Choice(NamedTuple):
    """A move, with the cards that a tip looks at."""

    position: Position
    move: Move
    card: Card
    left: Pile
    """What stays behind, if the card comes from the tableau."""
    onto: Pile
    """What it covers, if it goes to the tableau."""


def _turn_up(choice: Choice) -> float:
    hidden = count_face_down(choice.left)
    return 2 + hidden / 3 if hidden and hidden == len(choice.left) else 0


def _dig(choice: Choice) -> float:
    needed = wanted(choice.position)
    return next((3 / depth for depth, card in enumerate(choice.left[::-1], 1) if card in needed), 0)


def _empty_pile(choice: Choice) -> float:
    return 2 / (1 + len(choice.left)) if choice.move.source[0] == TABLEAU and choice.onto else 0


def _in_suit(choice: Choice) -> float:
    runs = choice.position.variant.runs
    return 2 * bool(runs and runs.bond and choice.onto and runs.bond.holds(choice.onto[-1], choice.card))


def _no_block(choice: Choice) -> float:
    return -1.5 * any(
        not is_face_down(card) and goes_first(choice.position, card, choice.card) for card in choice.onto[-4:]
    )


def _close_fit(choice: Choice) -> float:
    if not choice.onto:
        return 0
    gap = (wait(choice.position, choice.onto[-1]) or 0) - (wait(choice.position, choice.card) or 0)
    return 3 / gap if gap > 0 else 0


def _follow_on(choice: Choice) -> float:
    def run(position: Position, depth: int) -> int:
        plays = (move for move in position.moves() if move != DRAW) if depth else ()
        return max((1 + run(position.play(move), depth - 1) for move in plays), default=0)

    # A card that turns up may not be counted on.
    blind = any(count_face_down(choice.position.piles[pile]) for pile in choice.position.variant.tableau)
    if not blind:
        return run(choice.position.play(choice.move), 3)
    variant, piles = choice.position.variant, choice.position.piles
    followers = variant.zones[variant.foundations[0]].followers[choice.card]
    return any(piles[pile][-1] in followers for pile in variant.free_now(piles))


def _uncover(choice: Choice) -> float:
    variant, piles = choice.position.variant, choice.position.piles
    taken = {variant.index[name] for name in (choice.move.source, choice.move.target)}
    behind = sum(
        not taken.isdisjoint(covers) and bool(piles[pile]) for pile, covers in variant.covers.items()
    )
    return behind + len(choice.left) / 2


_WORTH: dict[Tip, Callable[[Choice], float]] = {
    Tip.TURN_UP: _turn_up,
    Tip.DRAW_LAST: lambda _: 1,
    Tip.RESERVE_FIRST: lambda choice: 3 * (choice.move.source[0] == RESERVE),
    Tip.WASTE_FIRST: lambda choice: 1.5 * (choice.move.source == WASTE),
    Tip.KEEP_CELLS: lambda choice: 3 * ((choice.move.source[0] == CELL) - (choice.move.target[0] == CELL)),
    Tip.DIG: _dig,
    Tip.EMPTY_PILE: _empty_pile,
    Tip.KEEP_SPACE: lambda choice: -2 * (choice.move.target[0] == TABLEAU and not choice.onto),
    Tip.IN_SUIT: _in_suit,
    Tip.HIGH_FIRST: lambda choice: rank_of(choice.card) / 5 * (choice.move.target[0] == TABLEAU),
    Tip.HOME_FIRST: lambda choice: 4 * (choice.move.target[0] == FOUNDATION),
    Tip.NO_BLOCK: _no_block,
    Tip.CLOSE_FIT: _close_fit,
    Tip.EMPTY_FIRST: lambda choice: 2 * (choice.move.target[0] == TABLEAU and not choice.onto),
    Tip.FOLLOW_ON: _follow_on,
    Tip.UNCOVER: _uncover,
    Tip.TWO_AT_ONCE: lambda choice: 2 * (choice.move.source[0] == choice.move.target[0] == TABLEAU),
}
"""How much each tip likes a play."""


def _worth(tip: Tip, position: Position, move: Move) -> float:
    if not move.source:
        return 0
    pile = position[move.source]
    left = pile[: -move.cards] if move.source[0] == TABLEAU else b""
    onto = position[move.target] if move.verb == "transfer" and move.target[0] == TABLEAU else b""
    return _WORTH[tip](Choice(position, move, pile[-move.cards], left, onto))


def _wins(opening: Position, tip: Tip, choose: Callable[..., Move], seed: int) -> bool:
    """`choose` is `max` for the player who keeps the tip, and `min` for the other."""
    path, looks, chance, line = [opening], frozenset({look(opening)}), Random(seed), list[Move]()
    while len(path) < _MOST_MOVES and not (here := path[-1]).won:
        worths = {
            move: _worth(tip, here, move)
            for move in (tempting_moves(here) if chance.random() < 0.5 else ())
            if look(here.play(move)) not in looks
        }
        if len(set(worths.values())) > 1:
            line = [choose(chance.sample(list(worths), len(worths)), key=worths.get)]
        budget = Budget(positions=hasty_effort(here.variant))
        if not (line := line or finished(advising(view_of(here, path[:-1], looks), budget)).moves):
            break
        path.append(here.play(line.pop(0)))
        looks |= {look(path[-1])}
    return path[-1].won


class Measure(NamedTuple):
    deals: int = 0
    won_with: int = 0
    won_without: int = 0
    differing: int = 0
    """Deals that just one of the two won."""

    @property
    def sureness(self) -> float:
        return (self.won_with - self.won_without) / sqrt(self.differing or 1)

    @property
    def is_open(self) -> bool:
        return self.sureness < SURE and (
            self.differing < _FIRST_LOOK or self.sureness > self.differing / _HOPE
        )


def measure(variants: Sequence[Variant], deals: int) -> dict[Tip, Measure]:
    """On the bank's deals of a family's games in turn, until each game has its tips or so many are played."""
    measures = {tip: Measure() for tip in Tip if any(map(tip.suits, variants))}
    numbers = {variant: cycle(sorted(chain(*banked(variant).values()))) for variant in variants}
    for seed, variant in zip(range(deals), cycle(variants)):
        suited = [tip for tip in measures if tip.suits(variant)]
        if sum(measures[tip].sureness >= SURE for tip in suited) >= SHOWN:
            continue
        opening = variant.deal(next(numbers[variant]))
        for tip in filter(lambda tip: measures[tip].is_open, suited):
            kept, broken = (_wins(opening, tip, choose, seed) for choose in (max, min))
            measures[tip] = Measure(
                *map(sum, zip(measures[tip], (1, kept, broken, kept != broken), strict=True))
            )
    return measures
