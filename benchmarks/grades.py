"""Checks the grades of Klondike deals with a player that shares no code with the grader.

It uses the public API alone, and reads the table from its notation with every face-down card masked.
"""

import argparse
import re
from typing import Final

import patience

GAMES: tuple[tuple[str, dict[str, str]], ...] = (
    ("klondike", {}),
    ("klondike", {"passes": "3"}),
    ("klondike", {"passes": "unlimited"}),
    ("klondike-by-threes", {}),
    ("klondike-by-threes", {"passes": "unlimited"}),
    ("klondike-by-threes", {"passes": "1"}),
)
GRADES: Final = ("easy", "medium", "hard")
BACK = "??"

Table = dict[str, list[str]]


def table_of(position: patience.Position) -> Table:
    lines = re.sub(r"\[..\]", BACK, str(position)).splitlines()
    return {name: cards.split() for name, _, cards in (line.partition(":") for line in lines)}


def priority(table: Table, move: patience.Move) -> tuple[int, int] | None:
    """Go home; turn a card up, in the deepest pile; play the waste; clear a pile for a king; draw."""
    if move.verb != "transfer":
        return 1, 0
    if move.source.startswith("f"):
        return None
    beneath = table[move.source][: -move.cards]
    if move.target.startswith("f"):
        return 5, beneath.count(BACK)
    if move.source == "w":
        return 3, 0
    if beneath[-1:] == [BACK]:
        return 4, len(beneath)
    return (2, 0) if not beneath and table[move.target] else None


def wins(position: patience.Position) -> bool:
    passes_without_a_play = 0
    while not position.won and passes_without_a_play < 2:
        table = table_of(position)
        ranked = {move: rank for move in position.moves() if (rank := priority(table, move))}
        if not ranked:
            break
        move = max(ranked, key=ranked.__getitem__)
        passes_without_a_play = (
            0 if move.verb == "transfer" else passes_without_a_play + (move.verb == "redeal")
        )
        position = position.play(move)
    return position.won


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(f"{'Won by rules of thumb':38}" + "".join(f"{grade:>14}" for grade in GRADES))
    for game, options in GAMES:
        row = f"{patience.deal(game, 1, **options).variant!s:38}"
        for grade in GRADES:
            numbers = patience.winnable_deals(game, grade, **options)
            won = sum(wins(patience.deal(game, number, **options)) for number in numbers)
            row += f"{won / len(numbers):8.0%} of{len(numbers):3}"
        print(row, flush=True)


if __name__ == "__main__":
    main()
