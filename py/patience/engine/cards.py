"""A card is a small int, so that a pile can be `bytes`: 0 is AC, 1 is AD, and 51 is KS."""

from typing import TypeAlias

Card: TypeAlias = int
Pile: TypeAlias = bytes

ACE, TWO, TEN, JACK, QUEEN, KING = 1, 2, 10, 11, 12, 13
CARDS = range(52)
FACE_DOWN = 64
"""Added to a card while it lies face down."""

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
"""As ids. A player is told `suit_name`."""


def card_of(rank: int, suit: int) -> Card:
    return (rank - 1) * 4 + suit


def rank_of(card: Card) -> int:
    return face_up(card) // 4 + 1


def suit_of(card: Card) -> int:
    return card % 4


def is_red(card: Card) -> bool:
    return suit_of(card) in (1, 2)


def is_face_down(card: Card) -> bool:
    return card >= FACE_DOWN


def face_up(card: Card) -> Card:
    return card & ~FACE_DOWN


def face_down(card: Card) -> Card:
    return card | FACE_DOWN


ALL_UP = bytes(face_up(card) for card in range(256))
ALL_DOWN = bytes(face_down(card) for card in range(256))
"""Tables for `bytes.translate`, which turns a whole pile at once."""
_FACE_UP = bytes(CARDS)


def count_face_down(pile: Pile) -> int:
    return len(pile.translate(None, delete=_FACE_UP))


def wrap(rank: int) -> int:
    """The rank reached by counting round the corner, so that 14 is an ace and 0 a king."""
    return (rank - 1) % 13 + 1


def card_text(card: Card) -> str:
    """Notation: `TH`, or `[TH]` while face down."""
    text = RANK_LETTERS[rank_of(card) - 1] + SUIT_LETTERS[suit_of(card)]
    return f"[{text}]" if is_face_down(card) else text
