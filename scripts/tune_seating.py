"""Tunes the seating search on games that share a set of weights, and writes it to seating/weights.py.

python scripts/tune_seating.py --seconds 300 klondike-by-threes "klondike passes=unlimited"
"""

from pathlib import Path

import spsa

from patience.engine.notation import read_variant
from patience.engine.position import Position
from patience.games import GAMES
from patience.solver.search import PROOF_MEMORY
from patience.solver.seating import weights
from patience.solver.seating.best_first import find_win
from patience.solver.seating.model import Model


def main() -> None:
    parser = spsa.parser_for(__doc__, pauses=160)
    parser.add_argument("games", nargs="+")
    arguments = parser.parse_args()
    variants = [read_variant(game, GAMES) for game in arguments.games]
    start = weights.weights_for(variants[0])
    if any(weights.weights_for(variant) is not start for variant in variants):
        parser.error("These games do not share their weights.")
    name = next(name for name, value in vars(weights).items() if value is start)

    def loss(position: Position, trial: spsa.Named) -> float:
        run = find_win(Model(position), weights.Weights(**trial), PROOF_MEMORY)
        return spsa.lateness(run, arguments.pauses)

    in_use = {field: value for field, value in start._asdict().items() if value}
    spsa.rewrite(
        Path(weights.__file__), name, spsa.tune(variants, in_use, loss, arguments.seconds, arguments.rate)
    )


if __name__ == "__main__":
    main()
