"""The arguments of the commands that take a position: a file, standard input or a deal."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from patience import GAMES, ParseError, Position
from patience.app.address import read_deal_number
from patience.cli import values
from patience.engine.errors import shown
from patience.engine.notation import MOST_BYTES, leading_game, read_variant
from patience.games import message_of
from patience.language import listed
from patience.present.words.assumptions import assumptions

_ADDRESS_MARKS = str.maketrans("/?&", "   ")


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [--seconds S] [--json] (FILE | GAME NUMBER [OPTION=VALUE ...])"
    parser.add_argument(
        "words",
        nargs="+",
        metavar="FILE",
        help="a position (- is standard input), or a deal: GAME NUMBER, GAME/NUMBER or RULES.toml NUMBER",
    )
    parser.add_argument("--seconds", type=values.seconds, default=5.0, metavar="S", help="5 by default")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def read(words: list[str]) -> Position:
    is_rules = words[0].lower().endswith(".toml")
    if len(words) == 1 and not is_rules and (words == ["-"] or _is_readable(words[0])):
        return _position_in(content(words[0]))
    words = [values.game_word(words[0]), *words[1:]]
    game, details = leading_game(" ".join(words).removeprefix("#").translate(_ADDRESS_MARKS).split(), GAMES)
    if not game:
        # The end of a path is its telling part, so this is not clipped as other words are.
        name = "".join(map(shown, words[0]))
        raise ParseError(f'there is no {"file or game" if len(words) == 1 else "game"} called "{name}"')
    return _deal(game.id, details)


def _is_readable(name: str) -> bool:
    return os.path.exists(name) and not os.path.isdir(name)  # noqa: PTH110, PTH112  (a long name is no error)


def content(name: str) -> bytes:
    """Of a file, or of standard input."""
    # One byte over the limit is enough to be refused, and a pipe may never end.
    if name == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _position_in(content: bytes) -> Position:
    reading = message_of(content).read()
    for sentence in assumptions(reading):  # Not on standard output, whose first line is the answer.
        print(f"patience: {sentence}", file=sys.stderr)
    return reading.position


def _deal(game: str, details: Sequence[str]) -> Position:
    options = [word for word in details if "=" in word]
    numbers = [word for word in details if "=" not in word]
    if not numbers:
        raise ParseError(f'give a deal number, such as "{"RULES.toml" if GAMES[game].settings else game} 42"')
    if len(numbers) > 1:
        raise ParseError(f"give one deal number, not {listed(map(shown, numbers))}")
    return read_variant(" ".join([game, *options]), GAMES).deal(read_deal_number(numbers[0]))
