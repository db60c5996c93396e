"""Reads a game's name and its options."""

import re
from collections.abc import Mapping, Sequence

from patience.language import msg

from ..errors import ParseError, quoted, shown, words_of
from ..game import Game
from ..variant import Variant
from .spelling import WORD

_SPACED_EQUALS = re.compile(" ?= ?")
_DEAL_NUMBER = re.compile(r"#\s*\d+")
_MOST_WORDS_IN_A_NAME = 5


def read_variant(text: str, games: Mapping[str, Game], line: int | None = None) -> Variant:
    """Reads `klondike passes=3`, or `Klondike by Threes, passes = unlimited`."""
    words = _SPACED_EQUALS.sub("=", " ".join(WORD.findall(_DEAL_NUMBER.sub(" ", text)))).split()
    game, settings = leading_game(words, games)
    # Several plain words after a name are more of the name, as in "Klondike by Twos".
    if not game or (len(settings) > 1 and "=" not in settings[0] + settings[1]):
        name = " ".join(word for word in words if "=" not in word)
        raise ParseError(msg("unknown game {name}", name=quoted(name)), line)
    options: dict[str, str] = {}
    for setting in settings:
        if "=" not in setting:
            cause = msg("{word} is not an option: options look like passes=3", word=quoted(setting))
            raise ParseError(cause, line)
        name, value = _read_setting(setting, game)
        if name in options:
            raise ParseError(msg('the option "{name}" is given twice', name=name), line)
        options[name] = value
    try:
        return game.variant(options)
    except ValueError as error:
        raise ParseError(words_of(error), line) from None


def gives_variant(text: str, games: Mapping[str, Game]) -> bool:
    """Tells a game and its options, even wrong ones, from prose that starts with a game's name."""
    game, rest = leading_game(WORD.findall(text), games)
    return bool(game) and (not rest or "=" in text)


def leading_game(words: Sequence[str], games: Mapping[str, Game]) -> tuple[Game | None, Sequence[str]]:
    """The game whose id or name the words start with, if any, and the words after it."""
    for length in range(min(len(words), _MOST_WORDS_IN_A_NAME), 0, -1):
        name = " ".join(words[:length]).lower()
        game = games.get(re.sub("[ _]", "-", name))
        if game := game or next((game for game in games.values() if game.name.lower() == name), None):
            return game, words[length:]
    return None, words


def _read_setting(setting: str, game: Game) -> tuple[str, str]:
    """What the game does not know stays as typed, for it to quote in its refusal."""
    name, _, value = setting.partition("=")
    for option in game.options:
        if option.name == name.lower():
            return option.name, value.lower() if value.lower() in option.choices else shown(value)
    return shown(name), value
