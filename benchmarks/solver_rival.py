"""Times Freecell Solver on the games that it plays by our rules."""

import shutil
import subprocess
import time

from solver_probe import Timing

from patience import Position
from patience.engine.cards import card_text
from patience.engine.zones import CELL, FOUNDATION, TABLEAU

PROGRAM = shutil.which("fc-solve")
MISSING = "To compare with Freecell Solver, put fc-solve on the PATH: apt install freecell-solver-bin."

# Spelled out, so that nothing rests on what a preset means. It moves a run only where single moves could.
_RULES = "--freecells-num {} --sequences-are-built-by {} --empty-stacks-filled-by {} --sequence-move limited"
GAMES = {
    "freecell": _RULES.format(4, "alternate_color", "all"),
    "eight-off": _RULES.format(8, "suit", "kings"),
    "beleaguered-castle": _RULES.format(0, "rank", "all"),
    "citadel": _RULES.format(0, "rank", "all"),
    "streets-and-alleys": _RULES.format(0, "rank", "all"),
}

# The first two try only compound moves, so their "lost" is no proof. The last tries every single move.
CONFIGURATIONS = {
    "default": "",
    "looking-glass": "--load-config looking-glass",
    "fools-gold": "--load-config fools-gold",
}


def trial(position: Position, limit: float, configuration: str) -> Timing:
    """The time includes starting the program, which is a millisecond or two."""
    assert PROGRAM
    options = f"{CONFIGURATIONS[configuration]} {GAMES[position.variant.game.id]} --display-moves"
    command, board, start = [PROGRAM, *options.split()], _board(position), time.perf_counter()
    try:
        run = subprocess.run(command, input=board, capture_output=True, text=True, timeout=limit, check=False)
    except subprocess.TimeoutExpired:
        return Timing("unknown", limit)
    seconds = time.perf_counter() - start
    if "This game is solveable" in run.stdout:
        return Timing("winnable", seconds)
    if "I could not solve this game" in run.stdout:
        return Timing("lost", seconds)
    raise RuntimeError(f"fc-solve gave no verdict: {run.stdout}{run.stderr}")


def _board(position: Position) -> str:
    def piles(kind: str) -> list[list[str]]:
        return [list(map(card_text, position.piles[pile])) for pile in position.variant.piles_of(kind)]

    lines = [[":", *pile] for pile in piles(TABLEAU)]
    if parked := [card for pile in piles(CELL) for card in pile]:
        lines.insert(0, ["Freecells:", *parked])
    if tops := [pile[-1] for pile in piles(FOUNDATION) if pile]:
        lines.insert(0, ["Foundations:", *(f"{top[1]}-{top[0]}" for top in tops)])
    return "".join(f"{' '.join(line)}\n" for line in lines)
