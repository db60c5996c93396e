"""Card faces. A face holds the parts of every variant, and `faces.css` places or hides them."""

import re
from collections.abc import Callable
from functools import cache

from patience.engine.cards import ACE, SUIT_NAMES, TEN, Card, card_text, rank_of, suit_of
from patience.engine.names import rank_index
from patience.engine.variant import Variant
from patience.language import per_language, worded
from patience.present.markup import Markup, join, tag

from .glyphs import ONE, RANKS, SUITS

# Pips stand on a grid whose columns and rows both run from -1 to 1.
_CENTRE = [(0.0, 0.0)]
_ENDS = [(0.0, -1.0), (0.0, 1.0)]
_FOUR = [(column, row) for column in (-1.0, 1.0) for row in (-1.0, 1.0)]
_SIX = [*_FOUR, (-1, 0), (1, 0)]
_EIGHT = [(column, row) for column in (-1.0, 1.0) for row in (-1, -1 / 3, 1 / 3, 1)]
_PIPS = {
    1: _CENTRE,
    2: _ENDS,
    3: _ENDS + _CENTRE,
    4: _FOUR,
    5: _FOUR + _CENTRE,
    6: _SIX,
    7: [*_SIX, (0, -1 / 2)],
    8: [*_SIX, (0, -1 / 2), (0, 1 / 2)],
    9: _EIGHT + _CENTRE,
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}
_COLUMN_GAP, _ROW_GAP = 106, 168
_IN_TWOS = 106
"""In the units of a suit's outline."""


@per_language
def face(card: Card) -> Markup:
    rank, suit = rank_of(card), SUIT_NAMES[suit_of(card)]
    is_court = rank not in _PIPS
    return tag(
        "svg",
        compact_face(card),
        None if is_court else tag("path", class_="pips ace" if rank == ACE else "pips", d=_pips(rank, suit)),
        viewBox="0 0 100 140",
        class_=f"face {suit}",
        data_court=card_text(card) if is_court else None,
        aria_hidden="true",
    )


@cache
def counting_face(card: Card) -> Markup:
    """For a child: a large number, over pips set out in twos so that an odd one stands alone."""
    rank, suit = rank_of(card), SUIT_NAMES[suit_of(card)]
    pips = "".join(f"M{pip // 2 * _IN_TWOS} {pip % 2 * _IN_TWOS}{SUITS[suit]}" for pip in range(rank))
    return tag(
        "svg",
        tag("path", class_="numeral", d=ONE if rank == ACE else RANKS[rank_index(rank)]),
        tag("path", class_="tally", d=pips),
        viewBox="0 0 100 140",
        class_=f"face counting {suit}",
        aria_hidden="true",
    )


def faces_for(variant: Variant) -> Callable[[Card], Markup]:
    """A game of sums whose pack has only numbers is played with counting cards."""
    return counting_face if variant.pairing and variant.pack.highest <= TEN else face


@per_language
def compact_face(card: Card) -> Markup:
    """The parts that a small card shows."""
    rank, outline = rank_of(card), SUITS[SUIT_NAMES[suit_of(card)]]
    return join(
        tag("path", class_="rank ten" if rank == TEN else "rank", d=RANKS[worded(rank_index(rank))]),
        tag("path", class_="suit", d=outline),
        tag("path", class_="emblem", d=outline),
    )


def _pips(rank: int, suit: str) -> str:
    """All of a card's pips as one path. Those below the middle are upside down."""
    return "".join(
        f"M{column * _COLUMN_GAP:.0f} {row * _ROW_GAP:.0f}{_upside_down(suit) if row > 0 else SUITS[suit]}"
        for column, row in _PIPS[rank]
    )


@cache
def _upside_down(suit: str) -> str:
    return re.sub(r"-?\d+", lambda number: f" {-int(number[0])}", SUITS[suit])
