"""Reads a board: a tableau with no pile names, as Freecell Solver and PySol write it."""

import re

from ..cards import ACE, Pile, card_of, card_text, is_face_down, rank_of, suit_of
from ..errors import ParseError, quoted
from ..position import Position
from ..soundness import Holder, check_pack, sound_position
from ..variant import Variant
from ..words import counted
from ..zones import CELL, RESERVE, STOCK, TABLEAU
from .forms import HEADINGS, is_heading, unknown_form
from .lines import Line
from .rows import dealing_order, read_tableau
from .spelling import NO_CARD, WORD, card_spelled, count_cards, is_only_cards, read_card, read_pile

_PRINTED_CELL = re.compile(r"    |  \w\w| 10\w")


def has_boards(variant: Variant) -> bool:
    """Whether a board can say where each of a game's cards lies."""
    return variant.pack.copies == 1 and not (variant.piles_of(RESERVE) or variant.overlap or variant.pairing)


def read_board(variant: Variant, lines: list[Line], redeals: int | None) -> Position:
    piles = [b""] * len(variant.names)
    holders = []
    for line in filter(is_heading, lines):
        kind = HEADINGS[line.label or ""]
        for index, pile in zip(variant.piles_of(kind), _read_heading(variant, kind, line), strict=False):
            piles[index] = pile
            holders.append(Holder(variant.names[index], pile, line.number))
    tableau = [line for line in lines if not is_heading(line)]
    for line in tableau:
        if line.label or not (line.label == "" or is_only_cards(line) or count_cards(line)):
            raise unknown_form(f"{quoted(line.typed_label)} is not part of a board", line.number)
    holders += (Holder(f"line {line.number}", read_pile(line), line.number) for line in tableau)
    # A slip spoils the board's shape too, and the card at fault is the more helpful thing to hear of.
    check_pack(variant, holders)
    if not variant.dealing.hides(TABLEAU):
        _check_face_up(variant, holders)
    # Programs agree on the order of dealing only where every card is dealt face up.
    is_open = not (variant.piles_of(STOCK) or variant.dealing.hides(TABLEAU))
    if is_open and (pack := dealing_order(variant, tableau)):
        return sound_position(variant, variant.dealing.lay_out(variant, pack), redeals, {})
    found = read_tableau(variant, tableau, headed=len(tableau) < len(lines))
    for index, pile in zip(variant.tableau, found, strict=False):
        piles[index] = pile
    return sound_position(variant, piles, redeals, {})


def written_cells(line: Line) -> list[str]:
    """Printed cells have a fixed width, and an empty one is left blank."""
    printed = _PRINTED_CELL.findall(line.value.rstrip())
    if "".join(printed) == line.value.rstrip():
        return [cell.strip() or NO_CARD[0] for cell in printed]
    return WORD.findall(line.value)


def _check_face_up(variant: Variant, holders: list[Holder]) -> None:
    for holder in holders:
        for card in filter(is_face_down, holder.cards if holder.name != STOCK else b""):
            cause = f"{card_text(card)} is face down, but {variant.game.name} is dealt face up"
            raise ParseError(cause, holder.line)


def _read_heading(variant: Variant, kind: str, line: Line) -> list[Pile]:
    if not variant.piles_of(kind) and count_cards(line):
        raise ParseError(f"{variant.game.name} has no {quoted(line.typed_label)}", line.number)
    if kind == STOCK:
        return [read_pile(line)[::-1]]  # The first card is the next to be drawn.
    if kind == CELL:
        return _read_cells(variant, line)
    return [read_pile(line)] if len(variant.foundations) == 1 else _read_foundations(variant, line)


def _read_cells(variant: Variant, line: Line) -> list[Pile]:
    room, words = len(variant.piles_of(CELL)), written_cells(line)
    if len(words) > room:
        words = WORD.findall(line.value)  # The spacing was not a printer's after all.
    cells = [b"" if word in NO_CARD else bytes([read_card(word, line)]) for word in words]
    if any(cells[room:]):
        raise ParseError(f"{variant.game.name} has only {counted(room, 'cell')}", line.number)
    return cells


def _read_foundations(variant: Variant, line: Line) -> list[Pile]:
    """Each word is a suit and its top rank, `H-0 C-A`, or the top card itself."""
    by_suit: dict[int | None, Pile] = {}
    for word in WORD.findall(line.value):
        if word in NO_CARD:
            continue
        letter, _, rank = word.partition("-")
        top = card_spelled(("A" if rank == "0" else rank) + letter)
        if top is None or is_face_down(top):
            cause = f"{quoted(word)} is not a foundation: those look like H-5, or H-0 when empty"
            raise ParseError(cause, line.number)
        if (suit := suit_of(top)) in by_suit:
            raise ParseError(f"{quoted(word)} repeats a foundation's suit", line.number)
        ranks = () if rank == "0" else range(ACE, rank_of(top) + 1)
        by_suit[suit] = bytes(card_of(each, suit) for each in ranks)
    suits = (variant.zones[pile].suit(variant.ordinal(pile)) for pile in variant.foundations)
    return [by_suit.get(suit, b"") for suit in suits]
