"""The ways of spelling a card, and of parting one word from the next."""

import re

from ..cards import CARDS, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS, Card, card_text, face_down

WORD = re.compile(r"[\[<]?[🂡-🃞][\ufe0e\ufe0f]?[\]>]?|[^\s,;]+")
"""A card that is one character needs nothing to part it from the next."""
NO_CARD = ("-", "--", "–", "—")
"""What people write for an empty pile."""

_NOTATION = {card_text(card): card for card in (*CARDS, *map(face_down, CARDS))}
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
