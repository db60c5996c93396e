"""What the player has chosen. Each setting is stored by itself, so a change in one tab undoes no other."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from patience.engine.game import Game
from patience.engine.variant import Variant
from patience.games import GAMES
from patience.language import LANGUAGES, msg, term

from .fields import Fields
from .store import Store

Name = Literal[
    "language",
    "letters",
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

ON_OFF: Mapping[str, str] = {"on": term("setting", "On"), "off": term("setting", "Off")}
_SYSTEM = term("setting", "System")


class Setting(NamedTuple):
    label: str
    default: str
    choices: Mapping[str, str] = ON_OFF
    help: str = ""


SETTINGS: dict[Name, Setting] = {
    "language": Setting(msg("Language"), "auto", {"auto": msg("As the browser"), **LANGUAGES}),
    "letters": Setting(
        msg("Letters on court cards"),
        "local",
        # Translators: Replace the letters with those of your language's cards, such as "B, D, K".
        {"local": term("local letters", "J, Q, K"), "english": "J, Q, K"},
    ),
    "auto_play": Setting(msg("Auto-play"), "on", help=msg("Safe moves, and the finish.")),
    "deals": Setting(
        msg("New deals"), "winnable", {"winnable": msg("Winnable only"), "any": msg("Any deal")}
    ),
    "grade": Setting(
        msg("Difficulty"),
        "auto",
        {
            "auto": term("grade", "Auto"),
            "easy": term("grade", "Easy"),
            "medium": term("grade", "Medium"),
            "hard": term("grade", "Hard"),
            "mixed": term("grade", "Mixed"),
        },
    ),
    "scoring": Setting(
        msg("Scoring"),
        "none",
        {"none": term("scoring", "None")}
        | {each.id: each.name for game in GAMES.values() if game.scorings[1:] for each in game.scorings},
    ),
    "peek": Setting(msg("Hints may peek"), "on", help=msg("At unseen cards, to save a win.")),
    "indicator": Setting(
        msg("Show whether I can still win"),
        "off",
        help=msg("Peeks too, and counts as help. It is off in a match."),
    ),
    "clock": Setting(msg("Show the clock"), "on"),
    "four_colours": Setting(msg("Four-colour suits"), "off"),
    "left_handed": Setting(msg("Left-handed layout"), "off"),
    "low_stock": Setting(msg("Stock at the bottom"), "off", help=msg("Under your thumb.")),
    "faces": Setting(
        msg("Card faces"),
        "auto",
        {
            "auto": term("card faces", "Automatic"),
            "classic": term("card faces", "Classic"),
            "bold": term("card faces", "Bold"),
            "large": term("card faces", "Large print"),
        },
    ),
    "theme": Setting(
        msg("Theme"),
        "system",
        {"system": _SYSTEM, "light": term("theme", "Light"), "dark": term("theme", "Dark")},
    ),
    "text_size": Setting(
        msg("Text size"),
        "normal",
        {
            "normal": term("text size", "Normal"),
            "large": term("text size", "Large"),
            "largest": term("text size", "Largest"),
        },
    ),
    "reduced_motion": Setting(msg("Reduced motion"), "system", {"system": _SYSTEM, **ON_OFF}),
    "felt": Setting(
        term("setting", "Table"),
        "green",
        {
            "green": term("table colour", "Green"),
            "blue": term("table colour", "Blue"),
            "wine": term("table colour", "Wine"),
            "slate": term("table colour", "Slate"),
            "walnut": term("table colour", "Walnut"),
        },
    ),
    "back": Setting(
        msg("Card back"),
        "lattice",
        {
            "lattice": term("card back", "Lattice"),
            "sunburst": term("card back", "Sunburst"),
            "waves": term("card back", "Waves"),
            "night": term("card back", "Night"),
            "bloom": term("card back", "Bloom"),
        },
    ),
    "sound": Setting(msg("Sounds"), "off"),
    "vibration": Setting(msg("Vibration"), "off"),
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
