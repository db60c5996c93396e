"""The ways of spelling a card, and of parting one word from the next."""

import re

from ..cards import CARDS, SUIT_LETTERS, SUIT_SYMBOLS, Card, Pile, card_text, face_down
from ..errors import ParseError, quoted
from .lines import Line

WORD = re.compile(r"[^\s,;]+")
NO_CARD = ("-", "--", "–", "—")
"""What people write for an empty pile."""

_NOTATION = {card_text(card): card for card in (*CARDS, *map(face_down, CARDS))}
_OUTLINED_SUITS = "♧♢♡♤"
_EMOJI_SELECTORS = "\ufe0e\ufe0f"
_SUIT_LETTERS = str.maketrans(SUIT_SYMBOLS + _OUTLINED_SUITS, SUIT_LETTERS * 2, _EMOJI_SELECTORS)


def card_spelled(word: str) -> Card | None:
    if word in _NOTATION:
        return _NOTATION[word]
    return _NOTATION.get(word.upper().translate(_SUIT_LETTERS).replace("10", "T"))


def read_card(word: str, line: Line) -> Card:
    if (card := card_spelled(word)) is None:
        cause = f"{quoted(word)} is not a card: cards look like TH, or [TH] when face down"
        raise ParseError(cause, line.number)
    return card


def read_pile(line: Line) -> Pile:
    words = WORD.findall(line.value)
    if len(words) == 1 and words[0] in NO_CARD:
        return b""
    return bytes([read_card(word, line) for word in words])


def is_mostly_cards(line: Line) -> bool:
    """Tells a row of cards, even one with a slip in it, from prose."""
    words = WORD.findall(line.value)
    return sum(card_spelled(word) is not None for word in words) > len(words) / 2
