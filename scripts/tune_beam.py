"""Tunes the beam's weights on one game, and writes them to py/patience/solver/beam/weights.py.

python scripts/tune_beam.py --seconds 180 "spider suits=4"
"""

import math
from pathlib import Path

import spsa

from patience.engine.notation import read_variant
from patience.engine.position import Position
from patience.games import GAMES
from patience.solver.beam import search, weights


def main() -> None:
    parser = spsa.parser_for(__doc__, pauses=80)
    parser.add_argument("game")
    arguments = parser.parse_args()
    variant = read_variant(arguments.game, GAMES)
    start = weights.weights_for(variant)
    if not (name := {weights.FOR_RUNS: "FOR_RUNS", weights.FOR_GROUPS: "FOR_GROUPS"}.get(start)):
        parser.error(f"{variant} borrows its weights from another game, so tune that one.")

    def loss(position: Position, trial: spsa.Named) -> float:
        """Lower for a win, the sooner and the shorter the better."""
        spent, line = spsa.finish(search(position, weights.Weights(**trial)), arguments.pauses)
        return 0.3 * math.log(spent / arguments.pauses) + 0.2 * len(line) / variant.goal if line else 1.2

    # Where `blocking` is off it stays off, so that the costs never look at a face-down card.
    in_use = {field: value for field, value in start._asdict().items() if value or field != "blocking"}
    spsa.rewrite(
        Path(weights.__file__), name, spsa.tune([variant], in_use, loss, arguments.seconds, arguments.rate)
    )


if __name__ == "__main__":
    main()
