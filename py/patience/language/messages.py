"""A message is English text that remembers how it was made, and so can be made again in any language."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import cache, partial
from typing import Literal, TypeAlias

from .languages import ENGLISH, DateStyle, Language, spoken

GAP = re.compile(r"\{(\w+)\}(?:\[(\w+)\])?")
"""A translation may ask for one form of what fills a gap: `{card}[acc]`."""
FORM = re.compile(r"\|(\w+)=")
"""It offers forms after its plain one: `дама|acc=даму`."""
_SMALL_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen"

Gap: TypeAlias = str | float
Key: TypeAlias = tuple[str, str, str]
"""A context, the English, and its plural."""


class Message(str):
    """Any operation of `str` gives plain English. So pass it on whole, and compose with this module."""

    number: int = 1
    """What it counts as, where it decides a plural."""
    varies = False
    """Whether it has a date or a figure that one English speaker's browser writes unlike another's."""

    def in_words(self, language: Language, form: str) -> str:
        raise NotImplementedError


class Template(Message):
    """One entry of the catalogues."""

    key: Key
    gaps: Mapping[str, Gap]

    def fill(self, **gaps: Gap) -> Template:
        return _entry(self.key, {**self.gaps, **gaps})

    def in_words(self, language: Language, form: str) -> str:
        return _translate(self.key, self.gaps, language, form)


class _Made(Message):
    recipe: Callable[[Language, str], str]

    def in_words(self, language: Language, form: str) -> str:
        return self.recipe(language, form)


def worded(text: str) -> str:
    """In the language that is being spoken. Plain text, such as a name that a player gave, stays as it is."""
    if isinstance(text, Message) and (spoken().catalogue or text.varies):
        return text.in_words(spoken(), "")
    return text


def msg(source: str, /, **gaps: Gap) -> Template:
    """`msg("That frees the {card}.", card=card_name(card))`. Gaps can also be filled later."""
    return _entry(("", source, ""), gaps)


def term(context: str, source: str, /, **gaps: Gap) -> Template:
    """For English that could mean more than one thing, or that fills a gap."""
    return _entry((context, source, ""), gaps)


def plural(source: str, sources: str, /, **gaps: Gap) -> Template:
    """`plural("{count} move", "{count} moves", count=3)`."""
    return _entry(("", source, sources), gaps)


def spelled(count: int, *, beside: int = 0) -> Message:
    """A word in English, if it is small and so is the largest count `beside` it. Others use figures."""
    message = _made(_spell, count, max(count, beside))
    message.number = count
    return message


def figure(count: float) -> Message:
    return _made(_figure, count)


def percent(share: float) -> Message:
    return _made(_percent, share)


def day(when: date, style: DateStyle = "short") -> Message:
    return _made(_date, when, style)


def joined(separator: str, parts: Iterable[str | None]) -> Message:
    """Things that stand side by side, with no grammar between them. Empty ones are left out."""
    return _made(_join, separator, tuple(filter(None, parts)))


def paragraph(*sentences: str | None) -> Message:
    # Translators: Two whole sentences, one after the other. Leave the space out if your script has none.
    return _chain(term("paragraph", "{first} {second}"), list(filter(None, sentences)))


def listed(items: Iterable[str], conjunction: Literal["and", "or"] = "and") -> Message:
    """`a, b and c`."""
    *rest, last = items
    ending = (
        term("list", "{first} and {second}") if conjunction == "and" else term("list", "{first} or {second}")
    )
    return _chain(ending, [series(rest), last] if rest else [last])


def series(items: Iterable[str | None], *, long: bool = False) -> Message:
    """`a, b, c`, or `a; b; c` where they are `long`."""
    link = term("list", "{first}; {second}") if long else term("list", "{first}, {second}")
    return _chain(link, list(filter(None, items)))


def in_passing(label: str) -> Message:
    """English drops a label's capital inside a sentence. A translation keeps its own, as German must."""
    return _made(_lower, label)


def _chain(link: Template, parts: list[str]) -> Message:
    return _made(_link, link, tuple(parts))


def _made(recipe: Callable[..., str], *arguments: object) -> Message:
    message = _Made(recipe(*arguments, ENGLISH, ""))
    message.recipe, message.varies = partial(recipe, *arguments), _varies(arguments)
    return message


def _entry(key: Key, gaps: Mapping[str, Gap]) -> Template:
    template = Template(_translate(key, gaps, ENGLISH, "") if gaps else key[1])
    template.key, template.gaps = key, gaps
    if gaps:
        template.varies = any(map(_varies, gaps.values()))
    return template


def _varies(value: object) -> bool:
    if isinstance(value, str):
        return isinstance(value, Message) and value.varies
    if isinstance(value, tuple):
        return any(map(_varies, value))
    return not (isinstance(value, int) and abs(value) < 1000)


def _words(gap: Gap, language: Language, form: str) -> str:
    if isinstance(gap, Message) and language is not ENGLISH:
        return gap.in_words(language, form)
    return gap if isinstance(gap, str) else language.number(gap)


def _translate(key: Key, gaps: Mapping[str, Gap], language: Language, form: str) -> str:
    count = gaps.get("count", 1)
    pattern = language.look_up(
        *key, abs(getattr(count, "number", 1) if isinstance(count, str) else int(count))
    )
    pieces = []
    for before, name, its_form, opens in _parsed(pattern, form, key[1]):
        gap = gaps.get(name, f"{{{name}}}" if name else "")
        words = _words(gap, language, its_form)
        pieces += [before, words[:1].upper() + words[1:] if opens and isinstance(gap, Message) else words]
    return "".join(pieces)


@cache
def _parsed(pattern: str, form: str, source: str) -> list[tuple[str, str, str, bool]]:
    """The text before each gap, its name, the form that it asks for, and whether it opens a sentence."""
    plain, *others = FORM.split(pattern)
    parts = [*GAP.split(dict(zip(others[::2], others[1::2], strict=True)).get(form, plain)), "", ""]
    has_capital = source[:1].isupper() or source.endswith((".", "!", "?"))
    return [
        (
            before,
            name,
            its_form or "",
            before.endswith((". ", "! ", "? ")) if place or before else has_capital,
        )
        for place, (before, name, its_form) in enumerate(
            zip(parts[::3], parts[1::3], parts[2::3], strict=True)
        )
    ]


def _link(link: Template, parts: tuple[str, ...], language: Language, form: str) -> str:
    first, *rest = [_words(part, language, form) for part in parts] or [""]
    for second in rest:
        first = _translate(link.key, {"first": first, "second": second}, language, "")
    return first


def _join(separator: str, parts: tuple[str, ...], language: Language, form: str) -> str:
    return _words(separator, language, "").join(_words(part, language, form) for part in parts)


def _lower(label: str, language: Language, form: str) -> str:
    return _words(label, language, form) if language.catalogue else label.lower()


def _spell(count: int, largest: int, language: Language, _: str) -> str:
    names = _SMALL_NUMBERS.split()
    return names[count] if largest < len(names) and not language.catalogue else language.number(count)


def _figure(count: float, language: Language, _: str) -> str:
    return language.number(count)


def _percent(share: float, language: Language, _: str) -> str:
    return language.percent(share)


def _date(when: date, style: DateStyle, language: Language, _: str) -> str:
    return language.date(when, style)
