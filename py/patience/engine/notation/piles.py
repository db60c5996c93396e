"""Reads a position of a known game from lines that hold nothing else."""

from patience.language import msg

from ..errors import ParseError, quoted
from ..position import Position
from ..validation import sound_position
from ..variant import Variant
from .boards import has_boards, read_board
from .lines import HEADINGS, Line, given_twice, unknown_form


def read_body(
    variant: Variant, lines: list[Line], order: str | None, redeals: int | None
) -> tuple[Position, bool]:
    """The position, and whether its lines were taken for rows. `redeals` overrules the text's count."""
    seen = _places(variant, lines)
    if redeals is None:
        redeals = next(
            (_read_redeals(variant, line) for line in lines if line.label == "redeals"), variant.redeals
        )
    redeals = variant.redeals and min(redeals or 0, variant.redeals)
    lines = [line for line in lines if line.label != "redeals"]
    if has_boards(variant) and not any(line.names_pile for line in lines):
        piles, as_rows = read_board(variant, lines, order)
        return sound_position(variant, piles, redeals, {}), as_rows
    piles = [b""] * len(variant.names)
    for line in lines:
        if line.label and line.label in variant.index:
            piles[variant.index[line.label]] = line.pile()
        elif line.label:
            cause = msg("{game} has no pile {label}", game=variant.game.name, label=line.quoted_label)
            raise (ParseError if line.names_pile else unknown_form)(cause, line.number)
        elif not line.blank:
            raise unknown_form(msg("{text} has no label", text=quoted(line.text.strip())), line.number)
    return sound_position(variant, piles, redeals, seen), False


def _places(variant: Variant, lines: list[Line]) -> dict[str, int]:
    """The line of each label, which may come only once."""
    if sum(len(line.cards) for line in lines) >= 2 * len(variant.pack.cards):
        raise ParseError(msg("the text holds several positions: keep only one"), lines[0].number)
    seen: dict[str, int] = {}
    for line in (line for line in lines if line.label):
        if (name := HEADINGS.get(line.label or "", line.label or "")) in seen:
            raise given_twice(line.quoted_label, seen[name], line.number)
        seen[name] = line.number
    return seen


def _read_redeals(variant: Variant, line: Line) -> int:
    if variant.redeals is None:
        raise ParseError(msg("redeals are not counted in {game}", game=str(variant)), line.number)
    if (count := " ".join(line.words)) not in map(str, range(variant.redeals + 1)):
        cause = msg(
            "redeals must be from 0 to {most}, not {given}", most=variant.redeals, given=quoted(count)
        )
        raise ParseError(cause, line.number)
    return int(count)
