"""Ways to find a game: by family, or by searching for its name or its kind.

Search knows each name and trait in the language that is being spoken, and in English.
"""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from patience.engine.actions import Draw
from patience.engine.game import Game
from patience.games import CLASSICS, FIRST_GAME, GAMES
from patience.language import per_language, term, worded

from .odds import DIFFICULTIES, all_in_view, minutes
from .spellings import begins_word_of, parted_at, pieces_of, words_in

# Translators: Never shown. List, with spaces between, what people type for any game of this kind.
_TRUE_OF_ALL = term("search words", "solitaire patience game games card cards")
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
    if not (typed := [part for word in words_in(query) for part in parted_at(word, _true_of_all())]):
        return []
    readings = (read(typed) for read in (list, _finished, _in_pieces, _corrected))
    return next(filter(None, (_matches(words, difficulties, own) for words in readings)), [])


def alias_found(game: Game, query: str) -> str | None:
    """The other name by which a search has found a game, if its own did not fit."""
    words = words_in(query)
    fitting = (alias for alias in _both(*game.aliases) if _is_in(words, _run_together(alias)))
    return None if any(_is_in(words, name) for name in _names(game)) else next(fitting, None)


def _finished(typed: list[str]) -> list[str]:
    """So that the list does not empty half-way through "spider solitaire"."""
    *first, last = typed
    return [*first, next((word for word in _true_of_all() if first and word.startswith(last)), last)]


def _in_pieces(typed: list[str]) -> list[str]:
    """Japanese and Chinese run a name and a trait together."""
    return _finished([piece for word in typed for piece in pieces_of(word, _known())])


def _corrected(typed: list[str]) -> list[str]:
    """Each word becomes the most like it of those that could be found, or of their beginnings."""
    known = _known()

    def nearest(word: str) -> str:
        beginnings = {each[: len(word)] for each in known if len(word) > 4}
        found = get_close_matches(word, known, 1, _ALIKE) or get_close_matches(word, beginnings, 1, _ALIKE)
        return found[0] if found else word

    return [nearest(word) for word in typed]


def _matches(typed: list[str], difficulties: Mapping[Game, str], own: Sequence[Game]) -> list[Game]:
    telling = [word for word in typed if word not in _true_of_all()]
    words = telling or typed
    whole = "".join(words)

    def closeness(game: Game) -> tuple[bool, ...]:
        names = _names(game)
        return (
            whole in names,
            whole in _aliases(game) or (game is FIRST_GAME and not telling),
            any(name.startswith(whole) for name in names),
            any(_is_in(words, name) for name in names),
            is_called(game),
        )

    def is_called(game: Game) -> bool:
        return any(_is_in(words, name) for name in (*_names(game), *_aliases(game)))

    def is_described(game: Game) -> bool:
        traits = (*_traits(game), _rated(game, difficulties.get(game, "")))
        return any(all(begins_word_of(word, trait) for word in words) for trait in traits)

    found = (game for game in (*GAMES.values(), *own) if not telling or is_called(game) or is_described(game))
    return sorted(found, key=closeness, reverse=True)


@per_language
def _true_of_all() -> list[str]:
    return _words(_TRUE_OF_ALL)


@per_language
def _known() -> set[str]:
    known = {*_true_of_all(), *_words(*DIFFICULTIES.values())}
    for game in GAMES.values():
        known.update(*_traits(game), _words(*game.aliases))
    return known


@per_language
def _names(game: Game) -> list[str]:
    return list(map(_run_together, _both(game.name)))


@per_language
def _aliases(game: Game) -> list[str]:
    return list(map(_run_together, _both(*game.aliases)))


@per_language
def _rated(game: Game, difficulty: str) -> list[str]:
    return _words(game.name, game.family, DIFFICULTIES.get(difficulty, ""))


@per_language
def _traits(game: Game) -> list[list[str]]:
    """Phrases that describe a game, each as its words. A name may go with any of them."""
    variant = game.variant()
    draw = variant.rules.one(Draw)
    traits = [
        (game.tagline, True),
        # Translators: Never shown. List the words that people may type for this trait of a game.
        (term("search words", "classics"), game in CLASSICS),
        # Translators: Never shown. {cards} is how many are drawn from the stock at a time.
        (term("search words", "draw, turn or flip {cards}", cards=draw.cards if draw else 0), bool(draw)),
        (term("search words", "2 packs or decks"), variant.pack.copies == 2),
        (term("search words", "open, all in view"), all_in_view(variant)),
        (term("search words", "quick, short"), minutes(variant) <= _QUICK),
    ]
    phrases = [[phrase] for phrase, holds in traits if holds]
    phrases += ([each.label, option.label] for option in game.options for each in option.choices.values())
    phrases += ([scoring.name] for scoring in game.scorings if game.scorings[1:])
    return [_words(game.name, game.family, *phrase) for phrase in phrases]


def _both(*texts: str) -> list[str]:
    """As plain text, in the language that is being spoken and then in English."""
    return list(dict.fromkeys(map(str, (*map(worded, texts), *texts))))


def _words(*texts: str) -> list[str]:
    return words_in(" ".join(_both(*texts)))


def _run_together(name: str) -> str:
    return "".join(words_in(name))


def _is_in(words: list[str], name: str) -> bool:
    return all(word in name for word in words)
