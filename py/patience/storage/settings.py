"""What the player has chosen. Each setting is stored by itself, so a change in one tab undoes no other."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from patience.engine.game import Game
from patience.engine.variant import Variant
from patience.games import GAMES

from .fields import Fields
from .store import Store

Name = Literal[
    "auto_play",
    "deals",
    "grade",
    "scoring",
    "peek",
    "indicator",
    "clock",
    "theme",
    "text_size",
    "four_colours",
    "left_handed",
    "low_stock",
    "faces",
    "reduced_motion",
    "felt",
    "back",
    "sound",
    "vibration",
]

DEALING: tuple[Name, ...] = ("deals", "grade", "scoring")
"""Chosen on the New game sheet, for one game. Format 1 kept one value for all, which is their default."""

ON_OFF = {"on": "On", "off": "Off"}


class Setting(NamedTuple):
    label: str
    default: str
    choices: dict[str, str] = ON_OFF
    help: str = ""


def _titled(*values: str) -> dict[str, str]:
    return {value: value.title() for value in values}


SETTINGS: dict[Name, Setting] = {
    "auto_play": Setting("Auto-play", "on", help="Safe moves, and the finish."),
    "deals": Setting("New deals", "winnable", {"winnable": "Winnable only", "any": "Any deal"}),
    "grade": Setting(
        "Difficulty",
        "auto",
        {"auto": "Auto", "easy": "Easy", "medium": "Medium", "hard": "Hard", "mixed": "Mixed"},
    ),
    "scoring": Setting(
        "Scoring",
        "none",
        {"none": "None"}
        | {each.id: each.name for game in GAMES.values() if game.scorings[1:] for each in game.scorings},
    ),
    "peek": Setting("Hints may peek", "on", help="At unseen cards, to save a win."),
    "indicator": Setting(
        "Show whether I can still win", "off", help="Peeks too, and counts as help. It is off in a match."
    ),
    "clock": Setting("Show the clock", "on"),
    "four_colours": Setting("Four-colour suits", "off"),
    "left_handed": Setting("Left-handed layout", "off"),
    "low_stock": Setting("Stock at the bottom", "off", help="Under your thumb."),
    "faces": Setting(
        "Card faces",
        "auto",
        {"auto": "Automatic", "classic": "Classic", "bold": "Bold", "large": "Large print"},
    ),
    "theme": Setting("Theme", "system", {"system": "System", "light": "Light", "dark": "Dark"}),
    "text_size": Setting("Text size", "normal", _titled("normal", "large", "largest")),
    "reduced_motion": Setting("Reduced motion", "system", {"system": "System", **ON_OFF}),
    "felt": Setting("Table", "green", _titled("green", "blue", "wine", "slate", "walnut")),
    "back": Setting("Card back", "lattice", _titled("lattice", "sunburst", "waves", "night", "bloom")),
    "sound": Setting("Sounds", "off"),
    "vibration": Setting("Vibration", "off"),
}


class Choices:
    """The value of each setting. They are read at every render, so they are held in memory."""

    _values: dict[Name, str]

    def __getitem__(self, name: Name) -> str:
        return self._values[name]

    def on(self, name: Name) -> bool:
        return self[name] == "on"


class Settings(Choices):
    def __init__(self, store: Store) -> None:
        self._store = store
        self.reload()

    def reload(self) -> None:
        self._values = {
            name: self._store.read(f"setting:{name}") or setting.default for name, setting in SETTINGS.items()
        }

    def choose(self, name: Name, value: str) -> None:
        if value not in SETTINGS[name].choices:
            raise ValueError(f'{name} cannot be "{value}"')
        self._values[name] = value
        self._store.write(f"setting:{name}", {"value": value})

    def chosen_variant(self, game: Game) -> Variant | None:
        """The game with the options last chosen for it, if any have been."""
        variant: Variant | None = self._store.read(f"options:{game.id}")
        return variant

    def remember(self, variant: Variant) -> None:
        self._store.write(f"options:{variant.game.id}", {"options": variant.options})

    def dealing(self, game: Game) -> dict[Name, str]:
        return {name: self[name] for name in DEALING} | self._dealing_chosen(game)

    def choose_dealing(self, game: Game, wanted: Mapping[Name, str]) -> None:
        """A choice that was never made is not stored, so that an import can still bring one."""
        if changed := wanted.items() - self.dealing(game).items():
            self._store.write(
                f"dealing:{game.id}", {"choices": self._dealing_chosen(game) | dict(sorted(changed))}
            )

    def _dealing_chosen(self, game: Game) -> dict[Name, str]:
        return self._store.read(f"dealing:{game.id}") or {}

    def first_time(self, kind: Literal["met", "device"], subject: str) -> bool:
        """Notes that something has happened to the player, or on this device, and says whether it is new."""
        first = self._store.raw(f"{kind}:{subject}") is None
        if first:
            self._store.write(f"{kind}:{subject}", {})
        return first


def read_setting(name: Name, fields: Fields) -> str:
    return fields.choice("value", SETTINGS[name].choices)


def read_dealing(_: Game, fields: Fields) -> dict[Name, str]:
    choices = fields.section("choices")
    return {name: choices.choice(name, SETTINGS[name].choices) for name in DEALING if name in choices}


def read_options(game: Game, fields: Fields) -> Variant:
    options = fields.section("options")
    return game.variant({name: options.text(name) for name in options.names()})
