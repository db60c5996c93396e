"""The catalogue. This package alone names games."""

import copyreg
from collections.abc import Iterator, Mapping
from functools import lru_cache

from patience.engine.game import Game
from patience.engine.notation import read_variant
from patience.engine.notation.messages import Message
from patience.engine.position import Position
from patience.engine.variant import Variant

from . import canfield, castle, clearing, forty_thieves, freecell, klondike, originals, placing, spider

_FAMILIES = (klondike, spider, freecell, clearing, canfield, castle, forty_thieves, placing, originals)

DEFINED = "rules-"
"""How the id of a game with house rules begins."""


class _Games(Mapping[str, Game]):
    """It lists the catalogue, family by family. The id of a game with house rules can be looked up too."""

    def __init__(self) -> None:
        self._catalogue: dict[str, Game] = {game.id: game for family in _FAMILIES for game in family.GAMES}

    def __iter__(self) -> Iterator[str]:
        return iter(self._catalogue)

    def __len__(self) -> int:
        return len(self._catalogue)

    def __getitem__(self, game_id: str) -> Game:
        if isinstance(game_id, str) and game_id.startswith(DEFINED) and (game := _defined(game_id)):
            return game
        return self._catalogue[game_id]


@lru_cache(maxsize=256)
def _defined(game_id: str) -> Game | None:
    from .house.definition import game_named

    return game_named(game_id)


GAMES: Mapping[str, Game] = _Games()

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


def define(content: str | bytes) -> Game:
    """The game that a rules file describes. Raises ParseError."""
    from .house.definition import game_of
    from .house.files import read_rules

    return game_of(read_rules(content))


def deal(game: str | Game, number: int, **options: str | int) -> Position:
    """The opening position of a numbered deal. Raises ValueError for an unknown game, number or option."""
    if not isinstance(game, Game) and game not in GAMES:
        raise ValueError(f'unknown game "{game}"; the games are {", ".join(GAMES)}')
    return (game if isinstance(game, Game) else GAMES[game]).variant(options).deal(number)


def parse(text: str | bytes) -> Position:
    """The position that a text or a file's content describes. Raises ParseError."""
    return message_of(text).read().position


def message_of(text: str | bytes) -> Message:
    """A board that names no game is taken for FreeCell, or for Klondike if it has a stock."""
    return Message(text, GAMES, usual=(freecell.FREECELL, klondike.KLONDIKE))


def _game_named(game_id: str) -> Game:
    return GAMES[game_id]


def _variant_named(text: str) -> Variant:
    return read_variant(text, GAMES)


# Variants compare by identity, so a pickle holds only the name and gets the catalogue's own object back.
copyreg.pickle(Variant, lambda variant: (_variant_named, (str(variant),)))
copyreg.pickle(Game, lambda game: (_game_named, (game.id,)))
