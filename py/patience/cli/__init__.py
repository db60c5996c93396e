"""The `patience` command. Each sub-command is a module with a docstring, `configure` and `run`."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from patience import ParseError
from patience.cli import advise, bank, build, census, dailies, puzzles, review, serve, solve, tips, train
from patience.site import SiteError

COMMANDS = {
    "build": build,
    "serve": serve,
    "solve": solve,
    "advise": advise,
    "review": review,
    "census": census,
    "bank": bank,
    "dailies": dailies,
    "puzzles": puzzles,
    "tips": tips,
    "train": train,
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line like any other failure, without the usage that would bury it."""
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    try:
        return _run(_arguments(argv))
    except BrokenPipeError:  # The reader has seen enough, as `head` does.
        return 141
    except KeyboardInterrupt:
        return 130
    finally:
        _drop_unwritable_output()


def _run(arguments: argparse.Namespace) -> int:
    try:
        arguments.run(arguments)
        print(end="", flush=True)  # Output that cannot be written is a failure too.
    except BrokenPipeError:
        raise
    except (ParseError, SiteError, OSError) as error:
        print(f"patience: {error}", file=sys.stderr)
        return 1
    return 0


def _drop_unwritable_output() -> None:
    """Python would try it once more as it exits, and complain."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    """Lets flags stand among a command's words, which argparse does not under a sub-command."""
    parser = _parser()
    arguments, rest = parser.parse_known_args(argv)
    if "words" in arguments and not any(word.startswith("-") for word in rest):
        arguments.words = [*arguments.words, *rest]
        return arguments
    return parser.parse_args(argv)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="patience", description="Solitaire games for the browser.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, module in COMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser
