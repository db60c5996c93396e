"""Decide whether a position can be won, and print a winning line."""

import json
from argparse import ArgumentParser, Namespace

from patience import solve
from patience.cli import positions


def configure(parser: ArgumentParser) -> None:
    positions.configure(parser)


def run(arguments: Namespace) -> None:
    result = solve(positions.read(arguments.words), arguments.seconds)
    line = [str(move) for move in result.moves]
    if arguments.json:
        print(json.dumps({"verdict": result.verdict, "moves": line, "positions": result.positions}))
    else:
        print(result.verdict)
        if line:
            print(*line)
