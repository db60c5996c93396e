"""A language, and the one that is being spoken."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, cast

if TYPE_CHECKING:
    from gettext import NullTranslations

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt-BR": "Português (Brasil)",
    "ru": "Русский",
    "ja": "日本語",
    "zh-Hans": "简体中文",
}
"""Each by its tag, in its own words."""

DateStyle: TypeAlias = Literal["short", "long", "full", "month", "weekday", "column"]
"""`25 Dec`, `25 December`, `Friday 25 December 2026`, `December 2026`, `Friday` and `Fri`."""


class Language:
    """It writes figures as the library and the command do. The page's subclass asks the browser."""

    def __init__(self, catalogue: NullTranslations | None = None) -> None:
        self.catalogue = catalogue

    def look_up(self, context: str, source: str, sources: str, count: int) -> str:
        """`sources` is the English plural, if there is one."""
        if not (catalogue := self.catalogue):
            return sources if sources and count != 1 else source
        if sources:
            return catalogue.ngettext(source, sources, count)
        return catalogue.pgettext(context, source) if context else catalogue.gettext(source)

    @property
    def first_weekday(self) -> int:
        """From 0 for Monday."""
        return 0

    def number(self, count: float) -> str:
        return f"{count:,}".replace("-", "−")

    def percent(self, share: float) -> str:
        return f"{share:.0%}"

    def date(self, day: date, style: DateStyle) -> str:
        return {
            "short": f"{day.day} {day:%b}",
            "long": f"{day.day} {day:%B}",
            "full": f"{day:%A} {day.day} {day:%B %Y}",
            "month": f"{day:%B %Y}",
            "weekday": f"{day:%A}",
            "column": f"{day:%a}",
        }[style]


ENGLISH = Language()
_spoken = [ENGLISH]
_caches: list[Any] = []

Function = TypeVar("Function", bound=Callable[..., object])


def spoken() -> Language:
    return _spoken[0]


def speak(language: Language) -> None:
    _spoken[0] = language
    for each in _caches:
        each.cache_clear()


def per_language(function: Function) -> Function:
    """Caches a function whose results are already in words, until the language changes."""
    _caches.append(cache(function))
    return cast("Function", _caches[-1])
