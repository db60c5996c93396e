"""Makes a game of some settings. Its id spells them out, so whatever names the game carries its rules."""

import json
from base64 import b32decode, b32encode
from dataclasses import replace
from functools import cache

from patience.engine.actions import Draw
from patience.engine.errors import ParseError, quoted
from patience.engine.game import Game
from patience.engine.layout import Layout
from patience.engine.notation import leading_game, read_variant
from patience.engine.variant import Variant
from patience.games import DEFINED, GAMES
from patience.language import msg, term

from .building import rules_for
from .keys import KEYS, RulesError, Settings, checked, suggestion

OWN_FAMILY = term("family", "My games")
_LONGEST_ID = 1500


def game_of(settings: Settings) -> Game:
    """Equal settings give the very same game. Raises RulesError."""
    if "like" in settings:
        settings = {**settings, "like": str(_parent(settings["like"]))}
    codes = {KEYS[key].code: value for key, value in settings.items()}
    text = json.dumps(codes, ensure_ascii=False, separators=(",", ":"))
    return _game(DEFINED + b32encode(text[1:-1].encode()).decode().rstrip("=").lower())


def game_named(game_id: str) -> Game | None:
    """None unless the id is just as `game_of` writes it."""
    try:
        if len(game_id) <= _LONGEST_ID and (game := game_of(_settings_in(game_id))).id == game_id:
            return game
    except (ValueError, KeyError):
        pass
    return None


def _settings_in(game_id: str) -> Settings:
    letters, keys = game_id.removeprefix(DEFINED).upper(), {key.code: name for name, key in KEYS.items()}
    text = b32decode(letters + "=" * (-len(letters) % 8)).decode()
    if text.count("[") + text.count("{") > 60:  # Deep nesting would end Pyodide.
        raise ValueError(text)
    return checked((keys[code], value) for code, value in json.loads(f"{{{text}}}").items())


@cache
def _game(game_id: str) -> Game:
    settings = _settings_in(game_id)
    parent = _parent(settings["like"]) if "like" in settings else None
    game = Game(
        game_id,
        settings["name"],
        family=parent.game.family if parent else OWN_FAMILY,
        summary=msg("House rules for {game}.", game=parent.game.name)
        if parent
        else msg("A game with rules of its own."),
        tagline=term("tagline", "Like {game}", game=parent.game.name)
        if parent
        else term("tagline", "House rules"),
        rules=rules_for(settings, parent),
        parent=parent.game if parent else None,
        settings=settings,
    )
    return replace(game, layout=_inherited_layout(game.variant(), parent)) if parent else game


def _inherited_layout(variant: Variant, parent: Variant) -> Layout | None:
    """The parent's, as long as the piles are its own, and dealt and drawn to as they were."""
    dealt, old = variant.deal(1).piles, parent.deal(1).piles
    alike = variant.names == parent.names and list(map(len, dealt)) == list(map(len, old))
    fans_waste = (draw := variant.rules.one(Draw)) and draw.cards > 1 and draw != parent.rules.one(Draw)
    return parent.game.layout if variant.overlap or (alike and not fans_waste) else None


def _parent(text: str) -> Variant:
    game, rest = leading_game(text.split(), GAMES)
    if game and game.settings:
        raise RulesError("like", msg("it must be a game of the catalogue"))
    try:
        return read_variant(text, GAMES)
    except ParseError as error:
        if game and all("=" in word for word in rest[:1]):
            raise RulesError("like", error.cause) from None
        name = " ".join(word for word in text.split() if "=" not in word)
        problem = msg('it must be a game of the catalogue, such as "klondike", not {name}', name=quoted(name))
        raise RulesError("like", problem, suggestion(name, GAMES)) from None
