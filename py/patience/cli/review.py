"""Review a game: a position or a link to a deal, and then a line that starts with "moves:"."""

import json
from argparse import ArgumentParser, Namespace

from patience import review
from patience.analysis.moments import Moment
from patience.app.address import carried_in
from patience.app.transcript import read_transcript
from patience.cli import positions, values
from patience.present.words.reviews import heading, summary


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="or a link that the page shared; - is standard input")
    parser.add_argument("--seconds", type=values.seconds, default=5.0, metavar="S", help="5 by default")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> None:
    game = read_transcript(
        arguments.file if carried_in(arguments.file) else positions.content(arguments.file)
    )
    found = review(*game, arguments.seconds)
    if arguments.json:
        print(json.dumps({"moments": list(map(_fields, found.moments))}))
        return
    print(summary(found, game))
    for moment in found.moments:
        advice = moment.habit and f"Next time: {moment.habit.advice}"
        line = moment.better and f"Line: {' '.join(map(str, moment.better))}"
        print("", *filter(None, [heading(moment), str(moment), advice, line, moment.small_print]), sep="\n")


def _fields(moment: Moment) -> dict[str, object]:
    return {
        "turn": moment.turn,
        "kind": moment.kind,
        "why": str(moment),
        "better": list(map(str, moment.better)),
    }
