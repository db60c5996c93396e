"""What the New game sheet would deal. Nothing of it takes effect until the player presses Deal."""

from collections.abc import Mapping
from typing import NamedTuple

from patience.engine.variant import Variant
from patience.games import kin_of
from patience.storage.settings import Name

from .session import Session


class Draft(NamedTuple):
    variant: Variant
    settings: dict[Name, str]


def drafted(session: Session, fields: Mapping[str, str]) -> Draft:
    """The player's usual choices, but for these fields: `game`, the options, and the settings for dealing."""
    attempt = session.attempt
    game = next((kin for kin in kin_of(attempt.game) if kin.id == fields.get("game")), attempt.game)
    at_hand = attempt.variant if attempt.ordinary and game is attempt.game else game.variant()
    usual = session.settings.chosen_variant(game) or at_hand
    return Draft(
        game.variant({name: fields.get(name, value) for name, value in usual.options.items()}),
        {name: fields.get(name, value) for name, value in session.settings.dealing(game).items()},
    )
