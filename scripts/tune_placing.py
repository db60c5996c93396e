"""Tunes the search for Frog and Fanny, and writes its weights to placing/weights.py.

python scripts/tune_placing.py --seconds 300 frog fanny
"""

from pathlib import Path

import spsa

from patience.engine.notation import read_variant
from patience.engine.position import Position
from patience.games import GAMES
from patience.solver.placing import search, weights


def main() -> None:
    parser = spsa.parser_for(__doc__, pauses=80)
    parser.add_argument("games", nargs="+")
    arguments = parser.parse_args()
    variants = [read_variant(game, GAMES) for game in arguments.games]

    def loss(position: Position, trial: spsa.Named) -> float:
        return spsa.lateness(search(position, weights.Weights(**trial)), arguments.pauses)

    tuned = spsa.tune(variants, weights.TUNED._asdict(), loss, arguments.seconds, arguments.rate)
    spsa.rewrite(Path(weights.__file__), "TUNED", tuned)


if __name__ == "__main__":
    main()
