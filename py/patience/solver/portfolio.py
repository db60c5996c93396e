"""The series of fast searches: each starts afresh, with other weights and more room than the last."""

from collections.abc import Generator
from random import Random

from patience.engine.cards import KING
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.games.weights import TUNED

from .board import Board
from .hunt import Hunt
from .proof import BATCH
from .pruning import Pruning, runs_swap_seats, sound_pruning
from .steps import Stepper
from .weights import Weights

_GROWTH = 1.25
_A_FEW_BASES = 5
"""Where the player chooses the base, this many share the budget of one search."""
_LONGEST_RUN = 40_000
"""Positions. This keeps a run's queues within about 50 MB."""

_STEADY = ("eager", "patience", "jitter")


def weights_for(position: Position) -> Weights:
    """Those tuned for the game with these options, or else for the game, or else for its parent."""
    variant = position.variant
    names = (str(variant), variant.game.id, variant.game.parent.id if variant.game.parent else "")
    settings = (
        word.partition("=") for word in next((TUNED[name] for name in names if name in TUNED), "").split()
    )
    return Weights(**{name: float(value) for name, _, value in settings})


class Portfolio:
    def __init__(self, position: Position, weights: Weights, seed: int = 0) -> None:
        self._position, self._weights, self._chance = position, weights, Random(seed)
        self.best = 0
        """The most cards that any search has got home."""
        self.exhausted = False
        """Whether a search without eagerness has run out of steps, which makes a loss all but certain."""

    def run(self) -> Generator[None, None, list[Move]]:
        """Pauses after each `BATCH` of positions, and ends only with a win."""
        position, weights = self._position, self._weights
        choosing = position.variant.has_base and position.base is None
        bases: list[int | None] = _likely_bases(position, weights) if choosing else [None]
        steppers = {
            base: Stepper(Board(position.variant, _shortcuts(position), base), shuttles=True)
            for base in bases
        }
        budget = weights.patience / (_A_FEW_BASES if choosing else 1)
        seed, eagerness = 0, 0.5
        while True:
            eagerness = eagerness % 1 + self._weights.eager
            eager = eagerness >= 1
            for base in list(bases):
                line = yield from self._hunt(
                    Hunt(position, steppers[base], weights, eager=eager, seed=seed), budget
                )
                if line is None and (choosing or not eager):
                    bases.remove(base)
                elif line:
                    return line
            if not bases:
                self.exhausted, bases = True, list(steppers)
            weights, budget = _strayed(self._weights, self._chance), min(budget * _GROWTH, _LONGEST_RUN)
            seed = self._chance.randrange(1, 2**30)

    def _hunt(self, hunt: Hunt, budget: float) -> Generator[None, None, list[Move] | None]:
        """A winning line; or no moves, if the budget ran out; or None, if the steps did."""
        run = hunt.run()
        line: list[Move] | None = []
        for _ in range(max(int(budget / BATCH), 1)):
            try:
                next(run)
            except StopIteration as end:
                line = end.value
                break
            yield
        if hunt.best > self.best and not line:
            self.best = hunt.best
        if line is None:
            yield
        return line


def _shortcuts(position: Position) -> Pruning:
    variant = position.variant
    sound = sound_pruning(variant)
    # Folding a two-pack stock would give each position dozens of steps, nearly all of them rash.
    return sound._replace(
        whole_runs=runs_swap_seats(variant), folded_draws=sound.folded_draws and variant.pack.copies == 1
    )


def _strayed(weights: Weights, chance: Random) -> Weights:
    def factor() -> float:
        stretch = 1 + weights.jitter * 2 * chance.random()
        return stretch if chance.random() < 0.5 else 1 / stretch

    return Weights(
        *(value if name in _STEADY else value * factor() for name, value in weights._asdict().items())
    )


def _likely_bases(position: Position, weights: Weights) -> list[int | None]:
    """Every base, the one under which the cards lie best first."""

    def score(base: int | None) -> int:
        stepper = Stepper(Board(position.variant, Pruning(), base))
        return Hunt(position, stepper, weights, eager=False).opening_score()

    return sorted(range(1, KING + 1), key=score)
