"""Refines the one-pack adviser's weights for a game, and prints them for games/one_pack_weights.py.

At each decision it plays out a few of the search's ways on the real deal. Where one wins and another loses,
it leans the weights towards the winner, by a step of logistic regression on the difference in their traits.
"""

import textwrap
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import count, permutations
from math import tanh
from operator import mul, sub
from random import Random

import patience
from patience.adviser.advice import finished
from patience.adviser.budget import Budget
from patience.adviser.one_pack import plan
from patience.adviser.one_pack.lookahead import Lookahead, Way
from patience.adviser.one_pack.traits import TRAITS
from patience.adviser.one_pack.weights import SCALE, Weights, weights_of
from patience.adviser.view import View, reveals, view_of
from patience.engine.moves import Move
from patience.engine.notation import read_variant
from patience.engine.variant import Variant
from patience.solver.hunt import steps_of

Game = list[patience.Position]

FIRST_DEAL = 1_000_001
WAYS = 3
PLAYOUT_EFFORT = 12
TEMPERATURE = 25 * SCALE
"""The difference in cost that is taken to mean odds of e to 1."""
LEAST_STEP = SCALE // 10
"""A step always costs something, so that no hint is aimless."""


def followed(game: Game, view: View, moves: list[Move]) -> Game:
    """The game after some moves, as far as the first that reveals a card."""
    game, seen = [*game], view.position
    for move in moves:
        game.append(game[-1].play(move))
        if reveals(seen := seen.play(move)):
            break
    return game


def decisions(game: Game, weights: Weights) -> Iterator[tuple[Game, View]]:
    """The game at each decision, and at its end."""
    while True:
        view = view_of(game[-1], game[:-1])
        yield game, view
        game = followed(game, view, [] if game[-1].won else finished(plan(view, Budget(), weights)))
        if not view.is_new(game[-1]):
            return


def wins(game: Game, weights: Weights) -> bool:
    *_, (last, _) = decisions(game, weights._replace(effort=PLAYOUT_EFFORT))
    return last[-1].won


def traits_of(search: Lookahead, way: Way) -> list[int]:
    steps = len(steps_of(way.path))
    now, later = (search.judge.traits(state, search.unseen) for state in (way.state, way.end))
    return [steps, *now, max(len(steps_of(way.whole_path)) - steps, 0), *later]


def lessons(deal: patience.Position, weights: Weights, chance: Random) -> Iterator[list[int]]:
    """The traits of a way that lost, less those of one that won from the same position."""
    for game, view in decisions([deal], weights):
        search = Lookahead(view, weights)
        if not view.unseen or search.safe_steps() or search.looks_through_first:
            continue
        finished(search.run(Budget()))
        if len(search.ways) < 2:
            continue
        best, *others = sorted(search.ways, key=lambda way: way.cost)[: 3 * WAYS]
        results = []
        for way in (best, *chance.sample(others, min(WAYS - 1, len(others)))):
            moves = search.board.spell(view.position, steps_of(way.path))
            results.append((wins(followed(game, view, moves), weights), traits_of(search, way)))
        for (won, winner), (also_won, loser) in permutations(results, 2):
            if won and not also_won:
                yield list(map(sub, loser, winner))


def refined(variant: Variant, seconds: float, rate: float) -> Weights:
    weights, chance, deadline = weights_of(variant), Random(0), time.process_time() + seconds
    values = [float(weight) for weight in (*weights.now, *weights.later)]
    spreads, deals = [1.0] * len(values), count(FIRST_DEAL)
    while time.process_time() < deadline:
        for lesson in lessons(variant.deal(next(deals)), weights, chance):
            surprise = (1 - tanh(sum(map(mul, values, lesson)) / TEMPERATURE / 2)) / 2
            for index, difference in enumerate(lesson):
                # A trait that varies widely takes small steps, and every step shrinks as lessons gather.
                spreads[index] += difference**2
                values[index] += rate * SCALE * surprise * difference / spreads[index] ** 0.75
        now, later = (
            [round(value) for value in side] for side in (values[: len(TRAITS)], values[len(TRAITS) :])
        )
        now[0], later[0] = max(now[0], LEAST_STEP), max(later[0], 0)
        weights = Weights(weights.effort, tuple(now), tuple(later))
    return weights


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", help='such as "klondike passes=3"')
    parser.add_argument("--seconds", type=float, default=600, help="processor time")
    parser.add_argument("--rate", type=float, default=1)
    arguments = parser.parse_args()
    effort, *sides = refined(read_variant(arguments.game, patience.GAMES), arguments.seconds, arguments.rate)
    pairs = zip(TRAITS, *sides, strict=True)
    words = [f"{name}={now / SCALE:g}/{later / SCALE:g}" for name, now, later in pairs if now or later]
    print(textwrap.fill(" ".join([f"effort={effort}", *words]), 100))


if __name__ == "__main__":
    main()
