"""The ways of spelling a card, and of parting one word from the next."""

import re

from ..cards import CARDS, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Card, Pile, card_text, face_down
from ..errors import ParseError, quoted
from .lines import Line

WORD = re.compile(r"[\[<]?[🂡-🃞][\ufe0e\ufe0f]?[\]>]?|[^\s,;]+")
"""A card that is one character needs nothing to part it from the next."""
NO_CARD = ("-", "--", "–", "—")
"""What people write for an empty pile."""

_NOTATION = {card_text(card): card for card in (*CARDS, *map(face_down, CARDS))}
_HOME = re.compile(r"\S-\w\w?")
_OUTLINED_SUITS = "♧♢♡♤"
_EMOJI_SELECTORS = "\ufe0e\ufe0f"
# Unicode has a knight between the jack and the queen, which stays no card.
_GLYPHS = {
    ord(ace) + step + (rank in "QK"): rank + suit
    for ace, suit in zip("🃑🃁🂱🂡", SUIT_LETTERS, strict=True)
    for step, rank in enumerate(RANK_LETTERS)
}
_TO_NOTATION = {
    **str.maketrans(f"{SUIT_SYMBOLS}{_OUTLINED_SUITS}<>", f"{SUIT_LETTERS * 2}[]", _EMOJI_SELECTORS),
    **_GLYPHS,
}


def card_spelled(word: str) -> Card | None:
    if word in _NOTATION:
        return _NOTATION[word]
    return _NOTATION.get(word.upper().translate(_TO_NOTATION).replace("10", "T"))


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


def count_cards(line: Line) -> int:
    return sum(card_spelled(word) is not None for word in WORD.findall(line.value))


def is_mostly_cards(line: Line) -> bool:
    """Tells a row of cards, even one with a slip in it, from prose."""
    return count_cards(line) > len(WORD.findall(line.value)) / 2


def is_places(line: Line) -> bool:
    """Whether a line could follow a board's heading: it has only cards, gaps and foundations such as H-5."""
    words = WORD.findall(line.value)
    return all(card_spelled(word) is not None or word in NO_CARD or _HOME.fullmatch(word) for word in words)


def is_only_cards(line: Line) -> bool:
    return all(card_spelled(word) is not None or word in NO_CARD for word in WORD.findall(line.value))
