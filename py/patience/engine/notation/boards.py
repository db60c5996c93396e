"""Reads a board: a tableau with no pile names, as Freecell Solver and PySol write it."""

import re

from patience.language import listed, msg, plural, spelled

from ..cards import ACE, ALL_UP, Pile, card_of, is_face_down, rank_of, suit_of
from ..errors import ParseError, quoted
from ..validation import Holder, check_pack
from ..variant import Variant
from ..zones import FOUNDATION, RESERVE, STOCK
from .lines import HEADINGS, Line, unknown_form
from .rows import ROWS, LayoutError, cut, is_one_line, order_of, read_piles, read_rows
from .spelling import NO_CARD, card_spelled

_PRINTED_CELL = re.compile(r"    |  \w\w| 10\w")
# Translators: A line of a pasted text, where a card was found: "(in line 3 and line 5)".
_LINE = msg("line {line}")


def has_boards(variant: Variant) -> bool:
    """Whether a board can say where each of a game's cards lies."""
    plain = not (variant.piles_of(RESERVE) or variant.restriction)
    return variant.pack.copies == 1 and len(variant.tableau) > 1 and plain


def read_board(variant: Variant, lines: list[Line], order: str | None) -> tuple[list[Pile], bool]:
    """Every pile of the game, and whether the lines were taken for rows without being told."""
    piles, holders = [b""] * len(variant.names), []
    tableau = [line for line in lines if line.label not in HEADINGS]
    for line in lines:
        if kind := HEADINGS.get(line.label or ""):
            for index, pile in zip(variant.piles_of(kind), _read_heading(variant, kind, line), strict=False):
                piles[index] = pile
                holders.append(Holder(variant.names[index], pile, line.number))
        elif line.label or (line.label is None and line.words and not line.cards and line.strays):
            raise unknown_form(msg("{label} is not part of a board", label=line.quoted_label), line.number)
    holders += (Holder(_LINE.fill(line=str(line.number)), line.pile(), line.number) for line in tableau)
    # A slip spoils the board's shape too, and the card at fault is the more helpful thing to hear of.
    check_pack(variant, holders)
    if not (cards := b"".join(line.cards for line in tableau)):
        return piles, False
    written, headed = [line for line in tableau if not line.blank], len(tableau) < len(lines)
    width, dealt = len(variant.tableau), cards.translate(ALL_UP)
    if variant.overlap:
        rows = [row.count("#") for row in variant.overlap.rows]
        if [len(line.cards) for line in written[: len(rows)]] != rows:
            cause = msg(
                "{game} is read as a fresh deal, in rows of {sizes} cards and then the rest, "
                "or with a label for each pile",
                game=variant.game.name,
                sizes=listed(map(str, rows)),
            )
            raise LayoutError(cause, written[0].number)
        rest = (piles[pile][::-1] for kind in (FOUNDATION, STOCK) for pile in variant.piles_of(kind))
        return variant.dealing.lay_out(variant, dealt + b"".join(rest).translate(ALL_UP)), False
    if order == ROWS and not (variant.piles_of(STOCK) or any(piles)) and is_one_line(variant, written):
        cut(written, [len(cards[start : start + width]) for start in range(0, len(cards), width)])
        return variant.dealing.lay_out(variant, dealt), False  # Some cards may go beside the tableau.
    if as_rows := (order or order_of(variant, written)) == ROWS:
        found = read_rows(variant, written)
    else:
        colons = any(line.label == "" for line in written)
        spaced = tableau[: tableau.index(written[-1]) + 1][-width:]
        blanks = headed and not colons and len(written) < len(tableau) and written[0] in spaced
        found = read_piles(variant, spaced if blanks else written, all_given=not (blanks or colons or order))
    return piles[:-width] + found + [b""] * (width - len(found)), as_rows and not order


def _read_heading(variant: Variant, kind: str, line: Line) -> list[Pile]:
    room = len(variant.piles_of(kind))
    if not room and line.cards:
        cause = msg("{game} has no {label}", game=variant.game.name, label=line.quoted_label)
        raise ParseError(cause, line.number)
    if kind == STOCK:
        return [line.pile()[::-1]]  # The first card is the next to be drawn.
    if kind == FOUNDATION:
        return [line.pile()] if room == 1 else _read_foundations(variant, line)
    printed = _PRINTED_CELL.findall(
        line.value.rstrip()
    )  # These have a fixed width, and an empty one is blank.
    cells = printed if "".join(printed) == line.value.rstrip() else line.words
    if 0 < room < len(cells):
        cause = plural("{game} has only {count} cell", "{game} has only {count} cells")
        raise ParseError(cause.fill(game=variant.game.name, count=spelled(room)), line.number)
    return [Line.of(line.number, cell).pile() for cell in cells]


def _read_foundations(variant: Variant, line: Line) -> list[Pile]:
    """Each word is a suit and its top rank, `H-0 C-A`, or the top card itself."""
    by_suit: dict[int | None, Pile] = {}
    for word in (word for word in line.words if word not in NO_CARD):
        letter, _, rank = word.partition("-")
        top = card_spelled(("A" if rank == "0" else rank) + letter)
        if top is None or is_face_down(top):
            cause = msg(
                "{word} is not a foundation: those look like H-5, or H-0 when empty", word=quoted(word)
            )
            raise ParseError(cause, line.number)
        if (suit := suit_of(top)) in by_suit:
            raise ParseError(msg("{word} repeats a foundation's suit", word=quoted(word)), line.number)
        ranks = () if rank == "0" else range(ACE, rank_of(top) + 1)
        by_suit[suit] = bytes(card_of(each, suit) for each in ranks)
    suits = (variant.zones[pile].suit(variant.ordinal(pile)) for pile in variant.foundations)
    return [by_suit.get(suit, b"") for suit in suits]
