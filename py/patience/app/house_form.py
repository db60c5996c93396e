"""The House rules dialog's own state: the settings so far, and the game that they make."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from patience.coach.messages import Survey
from patience.coach.modes import Surveying
from patience.engine.game import Game
from patience.engine.notation import read_variant
from patience.games import GAMES
from patience.games.house.definition import game_of
from patience.games.house.keys import KEYS, LONGEST_NAME, Counts, Flag, RulesError, Settings, checked
from patience.games.house.reading import settings_of
from patience.language import msg, worded

from .dialogs import Dialog
from .session import Session

FACE_UP, ALL_BUT_TOP, AS_GIVEN = "none", "all but the top", "as given"
_ONLY_IF_INHERITED = ("tableau.move", "tableau.wrap", "foundations.whole_suits")
"""The keys that another change cannot bring into play, if the parent has no use for them."""


@dataclass(frozen=True)
class HouseRules(Dialog):
    game: Game
    """That of the last settings that made one."""
    editing: Game | None = None
    """The player's own game that this will replace."""
    refused: tuple[RulesError, str] | None = None
    """Why the last change was not made, and what was typed for it."""
    removed: bool = False
    page: Literal["form", "file", "link"] = "form"

    @property
    def name(self) -> str:  # type: ignore[override]
        return "house" if self.page == "form" else f"house {self.page}"

    @classmethod
    def read(cls, session: Session) -> Self:
        game = session.attempt.game
        if game.settings:
            return cls(game, game if game in session.records.favourites.own() else None)
        # Translators: The name first offered for a player's own version of a game: "My Klondike".
        name = worded(msg("My {game}", game=game.name))
        return cls(game_of({"name": name[:LONGEST_NAME], "like": str(session.variant)}))

    @property
    def task(self) -> Surveying:
        """Under one name, so that typing another does not start the count again."""
        return Surveying(Survey(game_of({**self.settings, "name": "?"}).variant()))

    @property
    def settings(self) -> Settings:
        return self.game.settings or {}

    @property
    def values(self) -> Settings:
        """Of each key that can be changed here."""
        now = settings_of(self.game.variant())
        parent = _of_parent(self.settings) or now
        return {key: value for key, value in now.items() if key in parent or key not in _ONLY_IF_INHERITED}

    def changed(self, field: str, typed: str) -> Self:
        try:
            return replace(
                self,
                game=_made({**self.settings, **self._changes(field, typed)}, field),
                refused=None,
                removed=False,
            )
        except RulesError as error:
            return replace(self, refused=(error, typed))

    def _changes(self, field: str, typed: str) -> dict[str, Any]:
        cards, hidden = self.values.get("tableau.cards"), self.values.get("tableau.hidden", ())
        if field == "facing":
            dealt = self.game.variant().deal(1)
            sizes = [len(dealt.piles[pile]) for pile in dealt.variant.tableau]
            return {"tableau.hidden": [max(size - 1, 0) * (typed == ALL_BUT_TOP) for size in sizes]}
        values = KEYS[field].values
        value = (
            re.findall(r"[^\s,;]+", typed)
            if isinstance(values, Counts)
            else typed == "on"
            if isinstance(values, Flag)
            else typed
        )
        changes = dict(checked([("name", "?"), (field, value)] if field != "name" else [(field, value)]))
        if field == "tableau.cards":  # The cards lie as they did, if they were all but the top face down.
            was_hidden = any(hidden) and cards and list(hidden) == [max(size - 1, 0) for size in cards]
            changes["tableau.hidden"] = [max(size - 1, 0) * bool(was_hidden) for size in changes[field]]
        if field == "cells.count" and self.values.get("cells.dealt", 0) > changes[field]:
            changes["cells.dealt"] = changes[field]
        return {key: value for key, value in changes.items() if key != "name" or field == "name"}


def _of_parent(settings: Settings) -> Settings:
    return settings_of(read_variant(settings["like"], GAMES)) if "like" in settings else {}


def _made(settings: dict[str, Any], field: str) -> Game:
    """An earlier change is dropped if this one leaves it senseless, and so is any that changes nothing."""
    if field in (parent := _of_parent(settings)) and parent[field] == settings[field]:
        del settings[field]
    while True:
        try:
            return game_of(checked(settings.items()))
        except RulesError as error:
            if not error.senseless or error.key == field or error.key not in settings:
                raise
            del settings[error.key]
