"""The keys of a rules file, and the values that each may have."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeAlias

from patience.engine.errors import ParseError, quoted, shown
from patience.engine.words import listed

Settings: TypeAlias = Mapping[str, Any]
"""Values by their whole keys, such as `stock.draw`."""

LONGEST_NAME = 40


class RulesError(ParseError):
    def __init__(self, key: str, problem: str, *, senseless: bool = False) -> None:
        """A `senseless` key has no value that would do, beside the other rules."""
        super().__init__(f"{key}: {problem}")
        self.key, self.problem, self.senseless = key, problem, senseless


class Words(NamedTuple):
    choices: tuple[str, ...]

    def __str__(self) -> str:
        return listed(map(quoted, self.choices), "or")

    def read(self, value: object) -> str | None:
        return text if isinstance(value, str) and (text := spelled(value)) in self.choices else None


class Count(NamedTuple):
    least: int
    most: int
    word: str = ""
    """One that may stand in place of a number."""

    def __str__(self) -> str:
        return f"a whole number from {self.least} to {self.most}" + f", or {quoted(self.word)}" * bool(
            self.word
        )

    def read(self, value: object) -> int | str | None:
        if isinstance(value, str):
            if self.word and spelled(value) == self.word:
                return self.word
            value = int(value) if re.fullmatch(r"\s*[0-9]{1,3}\s*", value) else None
        return value if type(value) is int and self.least <= value <= self.most else None


class Counts(NamedTuple):
    fewest: int
    most: int
    each: Count

    def __str__(self) -> str:
        return (
            f"a list of {self.fewest} to {self.most} numbers, each from {self.each.least} to {self.each.most}"
        )

    def read(self, value: object) -> tuple[object, ...] | None:
        if not isinstance(value, list | tuple) or not self.fewest <= len(value) <= self.most:
            return None
        counts = tuple(map(self.each.read, value))
        return None if None in counts else counts


class Flag(NamedTuple):
    words: tuple[str, str] = ("false", "true")

    def __str__(self) -> str:
        return "true or false"

    def read(self, value: object) -> bool | None:
        return bool(self.words.index(text)) if (text := spelled(str(value))) in self.words else None


class Text(NamedTuple):
    longest: int

    def __str__(self) -> str:
        return f"text of 1 to {self.longest} characters"

    def read(self, value: object) -> str | None:
        text = " ".join(value.split()) if isinstance(value, str) else ""
        has_controls = any(
            mark < " " or "\x7f" <= mark <= "\x9f" or "\ud800" <= mark <= "\udfff" for mark in text
        )
        return text if 0 < len(text) <= self.longest and not has_controls else None


class Key(NamedTuple):
    code: str
    """What stands for it in a game's id. Ids are permanent, and so are these and their order."""
    values: Words | Count | Counts | Flag | Text


KEYS = {
    "name": Key("n", Text(LONGEST_NAME)),
    "like": Key("l", Text(100)),
    "pack.copies": Key("p", Count(1, 2)),
    "tableau.cards": Key("t", Counts(1, 20, Count(0, 104))),
    "tableau.hidden": Key("h", Counts(0, 20, Count(0, 103))),
    "tableau.build": Key(
        "b", Words(("any suit", "same suit", "same colour", "alternate colours", "other suit", "none"))
    ),
    "tableau.wrap": Key("w", Flag()),
    "tableau.move": Key("m", Words(("one", "runs", "suit runs", "groups"))),
    "tableau.spaces": Key("s", Words(("any", "king", "none"))),
    "foundations.aces": Key("a", Flag()),
    "foundations.take_back": Key("k", Flag()),
    "foundations.whole_suits": Key("u", Flag()),
    "cells.count": Key("c", Count(0, 8)),
    "cells.dealt": Key("e", Count(0, 8)),
    "reserve.cards": Key("r", Counts(0, 16, Count(1, 104))),
    "stock.onto": Key("o", Words(("waste", "tableau"))),
    "stock.draw": Key("d", Count(1, 5)),
    "stock.passes": Key("x", Count(1, 9, "unlimited")),
    "stock.fill_first": Key("f", Flag()),
}


def spelled(text: str) -> str:
    """One spelling of a key or a word, whatever its case, its joints and its side of the Atlantic."""
    return re.sub(r"[\s_-]+", " ", text.strip().lower()).replace("color", "colour")


def checked(entries: Iterable[tuple[str, object]]) -> Settings:
    """Each value in its one form, in the order of the keys. Raises RulesError."""
    names, found = {spelled(key): key for key in KEYS}, {}
    for typed, value in entries:
        if not (key := names.get(spelled(typed))):
            raise RulesError(shown(typed), f"there is no such key. {_other_keys(typed)}")
        if key in found:
            raise RulesError(key, "it is given twice")
        values = KEYS[key].values
        if (read := values.read(value)) is None:
            spellings = values.choices if isinstance(values, Words) else getattr(values, "word", "").split()
            raise RulesError(
                key, f"it must be {values}, not {_written(value)}.{suggestion(str(value), spellings)}"
            )
        found[key] = read
    if "name" not in found:
        raise RulesError("name", 'every game needs one, such as name = "My game"')
    return {key: found[key] for key in KEYS if key in found}


def suggestion(typed: str, spellings: Iterable[str]) -> str:
    """A sentence to add to a refusal, if one spelling is near."""
    known = {spelled(each): each for each in spellings}
    near = get_close_matches(spelled(typed[:60]), known, 1)
    return f" Did you mean {quoted(known[near[0]])}?" if near else ""


def _other_keys(typed: str) -> str:
    table, _, last = spelled(typed[:60]).rpartition(".")
    misplaced = [key for key in KEYS if spelled(key).rpartition(".")[2] == last]
    siblings = [key for key in KEYS if key.startswith(f"{table or last}.")]
    near = suggestion(typed, misplaced) or suggestion(typed, KEYS)
    if misplaced and not near:
        near = f" Did you mean {quoted(misplaced[0])}?"
    return f"The keys {'there ' * bool(siblings)}are {listed(siblings or KEYS)}.{near}"


def _written(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    return shown(str(value).lower() if isinstance(value, bool) else str(value))
