"""The keys of a rules file, and the values that each may have."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeAlias

from patience.engine.errors import ParseError, quoted, shown
from patience.language import listed, msg, paragraph, plural

Settings: TypeAlias = Mapping[str, Any]
"""Values by their whole keys, such as `stock.draw`."""

LONGEST_NAME = 40


class RulesError(ParseError):
    def __init__(self, key: str, problem: str, *advice: str | None, senseless: bool = False) -> None:
        """`advice` is whole sentences. No value would do for a `senseless` key, beside the other rules."""
        self.key, self.problem, self.advice, self.senseless = key, problem, advice, senseless
        super().__init__(self.in_full(key) if advice else msg("{key}: {problem}", key=key, problem=problem))

    def in_full(self, label: str) -> str:
        """As whole sentences, with the key under this label."""
        # Translators: A key of a rules file or a field of its form, and what is wrong with it.
        return paragraph(msg("{key}: {problem}.", key=label, problem=self.problem), *self.advice)


class Words(NamedTuple):
    choices: tuple[str, ...]

    @property
    def wanted(self) -> str:
        return listed(map(quoted, self.choices), "or")

    def read(self, value: object) -> str | None:
        return text if isinstance(value, str) and (text := spelled(value)) in self.choices else None


class Count(NamedTuple):
    least: int
    most: int
    word: str = ""
    """One that may stand in place of a number."""

    @property
    def wanted(self) -> str:
        least, most = self.least, self.most
        if self.word:
            return msg(
                "a whole number from {least} to {most}, or {word}",
                least=least,
                most=most,
                word=quoted(self.word),
            )
        return msg("a whole number from {least} to {most}", least=least, most=most)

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

    @property
    def wanted(self) -> str:
        return plural(
            "a list of {fewest} to {count} number, each from {least} to {most}",
            "a list of {fewest} to {count} numbers, each from {least} to {most}",
            fewest=self.fewest,
            count=self.most,
            least=self.each.least,
            most=self.each.most,
        )

    def read(self, value: object) -> tuple[object, ...] | None:
        if not isinstance(value, list | tuple) or not self.fewest <= len(value) <= self.most:
            return None
        counts = tuple(map(self.each.read, value))
        return None if None in counts else counts


class Flag(NamedTuple):
    words: tuple[str, str] = ("false", "true")

    @property
    def wanted(self) -> str:
        return listed(("true", "false"), "or")

    def read(self, value: object) -> bool | None:
        return bool(self.words.index(text)) if (text := spelled(str(value))) in self.words else None


class Text(NamedTuple):
    longest: int

    @property
    def wanted(self) -> str:
        return plural("text of 1 to {count} character", "text of 1 to {count} characters", count=self.longest)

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
            raise RulesError(shown(typed), msg("there is no such key"), *_other_keys(typed))
        if key in found:
            raise RulesError(key, msg("it is given twice"))
        values = KEYS[key].values
        if (read := values.read(value)) is None:
            spellings = values.choices if isinstance(values, Words) else getattr(values, "word", "").split()
            # Translators: "it must be a whole number from 1 to 5, not 7".
            problem = msg("it must be {wanted}, not {given}", wanted=values.wanted, given=_written(value))
            raise RulesError(key, problem, suggestion(str(value), spellings))
        found[key] = read
    if "name" not in found:
        # Translators: Keys and values of a rules file, such as name, stay in English.
        raise RulesError("name", msg('every game needs one, such as name = "My game"'))
    return {key: found[key] for key in KEYS if key in found}


def suggestion(typed: str, spellings: Iterable[str]) -> str | None:
    """A sentence to add to a refusal, if one spelling is near."""
    known = {spelled(each): each for each in spellings}
    near = get_close_matches(spelled(typed[:60]), known, 1)
    return _did_you_mean(known[near[0]]) if near else None


def _did_you_mean(spelling: str) -> str:
    return msg("Did you mean {spelling}?", spelling=quoted(spelling))


def _other_keys(typed: str) -> tuple[str, str | None]:
    table, _, last = spelled(typed[:60]).rpartition(".")
    misplaced = [key for key in KEYS if spelled(key).rpartition(".")[2] == last]
    siblings = [key for key in KEYS if key.startswith(f"{table or last}.")]
    near = suggestion(typed, misplaced) or suggestion(typed, KEYS)
    if misplaced and not near:
        near = _did_you_mean(misplaced[0])
    keys = msg("The keys there are {keys}.") if siblings else msg("The keys are {keys}.")
    return keys.fill(keys=listed(siblings or KEYS)), near


def _written(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    return shown(str(value).lower() if isinstance(value, bool) else str(value))
