"""Reads a board: cards with no pile names, as other solvers write a game with cells."""

import re

from ..cards import ACE, Pile, card_of, card_text, is_face_down, rank_of, suit_of
from ..errors import ParseError, quoted
from ..position import Position
from ..soundness import Holder, check_pack, sound_position
from ..variant import Variant
from ..words import counted
from ..zones import CELL, FOUNDATION
from .lines import Line
from .rows import piles_of_bare_lines
from .spelling import NO_CARD, WORD, card_spelled, read_card, read_pile

HEADINGS = {"foundations": FOUNDATION, "founds": FOUNDATION, "freecells": CELL, "fc": CELL}

_PRINTED_CELL = re.compile(r"    |  \w\w| 10\w")


def read_board(variant: Variant, lines: list[Line]) -> Position:
    headed: dict[str, Line] = {}
    for line in lines:
        if line.label in HEADINGS:
            if (earlier := headed.setdefault(HEADINGS[line.label], line)) is not line:
                cause = f"{quoted(line.typed_label)} was already given on line {earlier.number}"
                raise ParseError(cause, line.number)
        elif line.label:
            cause = f'{quoted(line.typed_label)} is not part of a board: use "Foundations:" or "Freecells:"'
            raise ParseError(cause, line.number)

    piles = [b""] * len(variant.names)
    holders = []
    for kind, line in headed.items():
        found = _read_cells(variant, line) if kind == CELL else _read_foundations(variant, line)
        for index, pile in zip(variant.piles_of(kind), found, strict=False):
            piles[index] = pile
            holders.append(Holder(variant.names[index], pile, line.number))

    tableau = {line: read_pile(line) for line in lines if not line.label}
    holders += (Holder(f"line {line.number}", cards, line.number) for line, cards in tableau.items())
    # A slip spoils the board's shape too, and the card at fault is the more helpful thing to hear of.
    check_pack(variant, holders)
    _check_face_up(holders)
    for index, pile in zip(variant.tableau, _tableau(variant, tableau), strict=False):
        piles[index] = pile
    return sound_position(variant, piles, variant.redeals, {})


def _check_face_up(holders: list[Holder]) -> None:
    for holder in holders:
        for card in filter(is_face_down, holder.cards):
            raise ParseError(f"{card_text(card)} is face down, but a board is all face up", holder.line)


def _tableau(variant: Variant, lines: dict[Line, Pile]) -> list[Pile]:
    if lines and all(line.label is None for line in lines):
        return piles_of_bare_lines(variant, lines)
    if extra := list(lines)[len(variant.tableau) :]:
        cause = f"{variant.game.name} has only {counted(len(variant.tableau), 'pile')}"
        raise ParseError(cause, extra[0].number)
    return list(lines.values())


def _read_cells(variant: Variant, line: Line) -> list[Pile]:
    room = len(variant.piles_of(CELL))
    # Printed cells have a fixed width, and an empty one is left blank.
    printed = _PRINTED_CELL.findall(line.value.rstrip())
    if "".join(printed) == line.value.rstrip() and len(printed) <= room:
        words = [cell.strip() or NO_CARD[0] for cell in printed]
    else:
        words = WORD.findall(line.value)
    cells = [b"" if word in NO_CARD else bytes([read_card(word, line)]) for word in words]
    if any(cells[room:]):
        raise ParseError(f"{variant.game.name} has only {counted(room, 'cell')}", line.number)
    return cells


def _read_foundations(variant: Variant, line: Line) -> list[Pile]:
    """Each word is a suit and its top rank: `H-0 C-A`."""
    by_suit: dict[int | None, Pile] = {}
    for word in WORD.findall(line.value):
        letter, _, rank = word.partition("-")
        top = card_spelled(("A" if rank == "0" else rank) + letter)
        if top is None or is_face_down(top) or not (letter and rank):
            cause = f"{quoted(word)} is not a foundation: those look like H-5, or H-0 when empty"
            raise ParseError(cause, line.number)
        if (suit := suit_of(top)) in by_suit:
            raise ParseError(f"{quoted(word)} repeats a foundation's suit", line.number)
        ranks = () if rank == "0" else range(ACE, rank_of(top) + 1)
        by_suit[suit] = bytes(card_of(each, suit) for each in ranks)
    suits = (variant.zones[pile].suit(variant.ordinal(pile)) for pile in variant.foundations)
    return [by_suit.get(suit, b"") for suit in suits]
