"""Ways to find a game: by family, or by searching for its name or its kind."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cache

from patience.deals.grades import GRADES
from patience.engine.actions import Draw
from patience.engine.game import Game
from patience.games import CLASSICS, GAMES

from .odds import all_in_view, minutes

_FIGURES = {"1": "one", "2": "two", "3": "three", "4": "four", "8": "eight", "40": "forty"}
_TRUE_OF_ALL = ("solitaire", "patience", "game", "games", "card", "cards")
_QUICK = 3
"""Minutes."""
_ALIKE = 0.75
"""How much of a word must be right for it to pass as a slip of the finger."""


def families() -> dict[str, list[Game]]:
    grouped: dict[str, list[Game]] = {}
    for game in GAMES.values():
        grouped.setdefault(game.family, []).append(game)
    return grouped


def search(query: str, difficulties: Mapping[Game, str], own: Sequence[Game] = ()) -> list[Game]:
    """The games with every word of the query in one name, or else in one trait. The likeliest come first.

    `difficulties` has the word on each game's tile. `own` are games with house rules to search too.
    """
    if not (typed := _words(query)):
        return []
    readings = (read(typed) for read in (list, _finished, _corrected))
    return next(filter(None, (_matches(words, difficulties, own) for words in readings)), [])


def _finished(typed: list[str]) -> list[str]:
    """So that the list does not empty half-way through "spider solitaire"."""
    *first, last = typed
    return [*first, next((word for word in _TRUE_OF_ALL if first and word.startswith(last)), last)]


def _corrected(typed: list[str]) -> list[str]:
    """Each word becomes the most like it of those that could be found, or of their beginnings."""
    known = {*_TRUE_OF_ALL, *GRADES}
    for game in GAMES.values():
        known.update(*_traits(game), *map(_words, game.aliases))

    def nearest(word: str) -> str:
        beginnings = {each[: len(word)] for each in known if len(word) > 4}
        found = get_close_matches(word, known, 1, _ALIKE) or get_close_matches(word, beginnings, 1, _ALIKE)
        return found[0] if found else word

    return [nearest(word) for word in typed]


def _matches(typed: list[str], difficulties: Mapping[Game, str], own: Sequence[Game]) -> list[Game]:
    telling = [word for word in typed if word not in _TRUE_OF_ALL]
    words = telling or typed
    whole = "".join(words)

    def distance(game: Game) -> tuple[bool, ...]:
        name, *aliases = ("".join(_words(each)) for each in (game.name, *game.aliases))
        exactly = name != whole, whole not in aliases
        return *exactly, not name.startswith(whole), not _is_in(words, game.name), not is_called(game)

    def is_called(game: Game) -> bool:
        return any(_is_in(words, name) for name in (game.name, *game.aliases))

    def is_described(game: Game) -> bool:
        rated = _words(f"{game.name} {game.family} {difficulties.get(game, '')}")
        return any(_begin_words_of(words, trait) for trait in (*_traits(game), rated))

    found = (game for game in (*GAMES.values(), *own) if not telling or is_called(game) or is_described(game))
    return sorted(found, key=distance)


def alias_found(game: Game, query: str) -> str | None:
    """The other name by which a search has found a game, if its own did not fit."""
    words = _words(query)
    fitting = (alias for alias in game.aliases if _is_in(words, alias))
    return None if _is_in(words, game.name) else next(fitting, None)


@cache
def _traits(game: Game) -> list[list[str]]:
    """Phrases that describe a game, each as its words. A name may go with any of them."""
    variant = game.variant()
    draw = variant.rules.one(Draw)
    phrases = {
        game.tagline: True,
        "classics": game in CLASSICS,
        f"draw, turn or flip {draw and draw.cards}": draw is not None,
        "2 packs or decks": variant.pack.copies == 2,
        "open, all in view": all_in_view(variant),
        "quick, short": minutes(variant) <= _QUICK,
    }
    phrases |= {
        f"{each.label} {option.label}": True for option in game.options for each in option.choices.values()
    }
    phrases |= {scoring.name: True for scoring in game.scorings if game.scorings[1:]}
    return [_words(f"{game.name} {game.family} {phrase}") for phrase, holds in phrases.items() if holds]


def _is_in(words: list[str], name: str) -> bool:
    joined = "".join(_words(name))
    return all(word in joined for word in words)


def _begin_words_of(words: list[str], phrase: list[str]) -> bool:
    return all(any(each.startswith(word) for each in phrase) for word in words)


def _words(text: str) -> list[str]:
    """Without case, accents or punctuation, and with one spelling for each thing."""
    plain = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    found = re.findall(r"\d+|[^\W\d_]+", plain.casefold())
    return [_FIGURES.get(word, word) for word in found]
