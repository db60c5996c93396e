"""Text as search compares it: in words, with one spelling for each."""

import re
import unicodedata
from collections.abc import Collection

_FIGURES = {"1": "one", "2": "two", "3": "three", "4": "four", "8": "eight", "40": "forty"}
_KANA_AND_HAN = "\u3005\u3041-\u309f\u30fc\u3400-\u9fff"
_UNSPACED = re.compile(f"[{_KANA_AND_HAN}]+")
_WORD = re.compile(rf"\d+|{_UNSPACED.pattern}|[^\W\d_{_KANA_AND_HAN}]+")
_VOICING = "\u3099\u309a"
"""They combine as accents do, but they make another kana."""
_TO_HIRAGANA = {katakana: katakana - 0x60 for katakana in range(0x30A1, 0x30F7)}


def words_in(text: str) -> list[str]:
    """Without case, accents or punctuation. A stretch of Japanese or Chinese counts as one word."""
    marks = unicodedata.normalize("NFKD", text)
    bare = "".join(each for each in marks if each in _VOICING or not unicodedata.combining(each))
    plain = unicodedata.normalize("NFC", bare).casefold().translate(_TO_HIRAGANA)
    return [_FIGURES.get(word, word) for word in _WORD.findall(plain)]


def is_unspaced(word: str) -> bool:
    return bool(_UNSPACED.match(word))


def begins_word_of(word: str, phrase: Collection[str]) -> bool:
    """Where a script has no spaces, a word may begin anywhere."""
    if is_unspaced(word):
        return any(word in each for each in phrase)
    return any(each.startswith(word) for each in phrase)


def parted_at(word: str, known: Collection[str]) -> list[str]:
    """An unspaced word, with any of the `known` ones that it holds set apart."""
    if not is_unspaced(word):
        return [word]
    longest_first = "|".join(sorted(known, key=len, reverse=True))
    return list(filter(None, re.split(f"({longest_first})", word)))


def pieces_of(word: str, known: Collection[str]) -> list[str]:
    """An unspaced word, cut into the longest pieces that `known` ones hold. One character is too little."""
    pieces, rest = [], word if is_unspaced(word) else ""
    text = " ".join(known)
    while rest:
        end = 2
        if rest[:end] not in text:
            return [word]
        while end < len(rest) and rest[: end + 1] in text:
            end += 1
        pieces.append(rest[:end])
        rest = rest[end:]
    return pieces or [word]
