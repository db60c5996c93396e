"""Print the best play from a position, going only by the cards that are face up."""

import json
from argparse import ArgumentParser, Namespace

from patience import advise
from patience.cli import positions


def configure(parser: ArgumentParser) -> None:
    positions.configure(parser)


def run(arguments: Namespace) -> None:
    position = positions.read(arguments.words)
    advice = advise(position, seconds=arguments.seconds)
    line = [str(move) for move in advice.moves]
    if arguments.json:
        print(json.dumps({"moves": line, "positions": advice.positions}))
    else:
        print(" ".join(line) or ("the game is won" if position.won else "no useful move is left"))
