"""Mine and prove puzzles. Those already there are kept, so it can be stopped and run again."""

from argparse import ArgumentParser, Namespace
from functools import partial

from patience.census import in_parallel
from patience.cli import values
from patience.engine.notation import read_variant
from patience.games import GAMES
from patience.practice.puzzles import PUZZLES, puzzles_text, read_puzzles
from patience.training.puzzles import mine

_FIRST_DEAL, _BATCH = 200_001, 100


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("words", nargs="+", metavar="GAME", help="a game, which is played with its default options")
    add("--puzzles", type=values.count, default=60, metavar="N", help="for each game; 60 by default")
    add("--deals", type=values.count, default=5_000, metavar="N", help="the most to try in each game")
    add("--jobs", type=values.count, metavar="N", help="processes; by default one for each core")


def run(arguments: Namespace) -> None:
    PUZZLES.touch()
    found = read_puzzles(PUZZLES.read_text(encoding="ascii"))
    for game in [read_variant(name, GAMES).game for name in arguments.words]:
        numbers = [puzzle.number for puzzle in found if puzzle.game is game]
        for first in range(max(numbers, default=_FIRST_DEAL - 1) + 1, _FIRST_DEAL + arguments.deals, _BATCH):
            if len(numbers) >= arguments.puzzles:
                break
            mined = dict(
                in_parallel(partial(mine, game.variant()), range(first, first + _BATCH), arguments.jobs)
            )
            new = [puzzle for number in sorted(mined) if (puzzle := mined[number])]
            for puzzle in new[: arguments.puzzles - len(numbers)]:
                found.append(puzzle)
                numbers.append(puzzle.number)
            draft = PUZZLES.with_suffix(".tmp")
            draft.write_text(puzzles_text(found), encoding="ascii")
            draft.replace(PUZZLES)
        print(f"{game.id}: {len(numbers)} puzzles", flush=True)
