"""Card faces."""

from functools import cache

from patience.engine.cards import SUIT_NAMES, SUIT_SYMBOLS, Card, rank_index, rank_of, suit_of

from .markup import Markup, tag


@cache
def face(card: Card) -> Markup:
    suit = SUIT_SYMBOLS[suit_of(card)]
    return tag(
        "svg",
        tag("text", rank_index(rank_of(card)), suit, x=6, y=36, font_size=38, font_weight="bold"),
        tag("text", suit, x=50, y=120, font_size=80, text_anchor="middle"),
        viewBox="0 0 100 140",
        class_=f"face {SUIT_NAMES[suit_of(card)]}",
        aria_hidden="true",
    )
