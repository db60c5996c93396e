"""The catalogue. This package alone names games."""

import copyreg
from collections.abc import Mapping
from types import MappingProxyType

from patience.engine.game import Game
from patience.engine.notation import read_variant
from patience.engine.notation.messages import Message
from patience.engine.position import Position
from patience.engine.variant import Variant

from . import canfield, castle, clearing, forty_thieves, freecell, klondike, originals, placing, spider

_FAMILIES = (klondike, spider, freecell, clearing, canfield, castle, forty_thieves, placing, originals)

GAMES: Mapping[str, Game] = MappingProxyType({game.id: game for family in _FAMILIES for game in family.GAMES})
"""Every game by its id, family by family."""

SCORINGS = {scoring.id: scoring for game in GAMES.values() for scoring in game.scorings}

FIRST_GAME = klondike.KLONDIKE
"""What a newcomer is dealt."""


def kin_of(game: Game) -> list[Game]:
    """The games that the New game sheet offers side by side with this one, itself included."""
    if not game.kin:
        return [game]
    family = (each for each in GAMES.values() if each.family == game.family)
    return [each for each in family if each.kin and each.kin.choice == game.kin.choice]


CLASSICS = (
    *(klondike.KLONDIKE, klondike.KLONDIKE_BY_THREES, spider.SPIDER),
    *(freecell.FREECELL, clearing.PYRAMID, clearing.TRIPEAKS),
)
"""Those that most people come looking for."""


def deal(game: str, number: int, **options: str | int) -> Position:
    """The opening position of a numbered deal. Raises ValueError for an unknown game, number or option."""
    if game not in GAMES:
        raise ValueError(f'unknown game "{game}"; the games are {", ".join(GAMES)}')
    return GAMES[game].variant(options).deal(number)


def parse(text: str | bytes) -> Position:
    """The position that a text or a file's content describes. Raises ParseError."""
    return message_of(text).read().position


def message_of(text: str | bytes) -> Message:
    """A board that names no game is taken for FreeCell, or for Klondike if it has a stock."""
    return Message(text, GAMES, usual=(freecell.FREECELL, klondike.KLONDIKE))


def _variant_named(text: str) -> Variant:
    return read_variant(text, GAMES)


# Variants compare by identity, so a pickle holds only the name and gets the catalogue's own object back.
copyreg.pickle(Variant, lambda variant: (_variant_named, (str(variant),)))
