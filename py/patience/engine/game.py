"""A game's declaration: its names, its rules and its options."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from itertools import product
from typing import Any, NamedTuple

from patience.language import listed, msg

from .layout import Layout
from .rule import Rule, Rules
from .scoring import Scoring
from .variant import Variant


class Choice:
    """One value of an option, and the rules that it brings."""

    def __init__(self, value: str, label: str, *rules: Rule, brief: str = "") -> None:
        """`brief` names the choice on the table, where the option's own label is not beside it."""
        self.value = value
        self.label = label
        self.brief = brief or label
        self.rules = rules


class Option:
    """Something that a player may vary. The first choice is the default."""

    def __init__(self, name: str, label: str, *choices: Choice) -> None:
        self.name = name
        self.label = label
        self.choices = {choice.value: choice for choice in choices}
        self.default = choices[0].value


class Kin(NamedTuple):
    """Games of a family that declare the same `choice` are offered as one, so they share their options."""

    choice: str
    label: str


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    name: str
    _: KW_ONLY
    family: str
    summary: str
    tagline: str = ""
    """The few words that tell it from its relatives, on its tile."""
    rules: Rules = field(repr=False)
    layout: Layout | None = field(default=None, repr=False)
    options: tuple[Option, ...] = ()
    aliases: tuple[str, ...] = ()
    parent: Game | None = field(default=None, repr=False)
    kin: Kin | None = None
    rulings: tuple[str, ...] = ()
    """Points that the books leave open, and how they are settled here."""
    match: int | None = None
    """How many deals make a match, where the game has one."""
    scorings: tuple[Scoring, ...] = ()
    """Ways of keeping score. With one it is always kept, and with several the player chooses, or has none."""
    settings: Mapping[str, Any] | None = field(default=None, repr=False)
    """The house rules that it was defined by, unless it is of the catalogue."""
    _variants: dict[tuple[str, ...], Variant] = field(default_factory=dict, init=False, repr=False)

    @property
    def running_scoring(self) -> Scoring | None:
        """The way of scoring whose deals add up to a total, if it has one."""
        return next((scoring for scoring in self.scorings if scoring.runs_on), None)

    def variant(self, options: Mapping[str, object] | None = None) -> Variant:
        """The game with its options settled. Equal options give the very same object."""
        chosen = {option.name: option.default for option in self.options}
        for name, value in (options or {}).items():
            chosen[name] = self._checked(name, str(value))
        key = tuple(chosen.values())
        if key not in self._variants:
            rules = self.rules
            for option in self.options:
                rules = rules.but(*option.choices[chosen[option.name]].rules)
            self._variants[key] = Variant(self, chosen, rules)
        return self._variants[key]

    def variants(self) -> list[Variant]:
        """Every set of options, the default first."""
        names = [option.name for option in self.options]
        combinations = product(*(option.choices for option in self.options))
        return [self.variant(dict(zip(names, values, strict=True))) for values in combinations]

    def _checked(self, name: str, value: str) -> str:
        option = next((option for option in self.options if option.name == name), None)
        if option and value in option.choices:
            return value
        if option:
            # Translators: {option}, {value} and {known} are as a player types them, and stay in English.
            cause = msg(
                '{option} cannot be "{value}" in {game}: use {known}', known=listed(option.choices, "or")
            )
        elif self.options:
            known = listed(option.name for option in self.options)
            cause = msg('{game} has no option "{option}" (it has {known})', known=known)
        else:
            cause = msg('{game} has no option "{option}" (it has none)')
        raise ValueError(cause.fill(game=self.name, option=name, value=value))
