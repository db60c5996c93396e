"""Keeps the page's language equal to the settings. `static/language.js` fetches its files."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import cache
from io import BytesIO
from typing import TYPE_CHECKING, Any

from js import Date, Intl, document, languages

from patience.app.intents import Choose, Refresh
from patience.language import DateStyle, Language, msg, speak
from patience.storage.settings import Choices

from .dom import Dispatch, plain

if TYPE_CHECKING:
    from gettext import NullTranslations

_NEEDS_CONNECTION = msg("That language needs a connection the first time, so nothing has changed.")
_DATES: dict[DateStyle, dict[str, object]] = {
    "short": {"day": "numeric", "month": "short"},
    "long": {"day": "numeric", "month": "long"},
    "full": {"dateStyle": "full"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "long"},
    "column": {"weekday": "short"},
}


class BrowserLanguage(Language):
    def __init__(self, catalogue: NullTranslations | None, *, local_letters: bool) -> None:
        super().__init__(catalogue)
        self._locale, self._local_letters = languages.locale(), local_letters

    def look_up(self, context: str, source: str, sources: str, count: int) -> str:
        keeps_english = context == "card corner" and not self._local_letters
        return source if keeps_english else super().look_up(context, source, sources, count)

    @property
    def first_weekday(self) -> int:
        return int(languages.firstDay()) - 1

    def number(self, count: float) -> str:
        if isinstance(count, int) and abs(count) < 1000:  # The same in each, and Intl is slow to start.
            return super().number(count)
        return str(_numbers(self._locale, "decimal").format(count)).replace("-", "−")

    def percent(self, share: float) -> str:
        return str(_numbers(self._locale, "percent").format(share))

    def date(self, day: date, style: DateStyle) -> str:
        return str(_dates(self._locale, style).format(Date.new(day.year, day.month - 1, day.day)))


@cache
def _numbers(locale: str, style: str) -> Any:
    return Intl.NumberFormat.new(locale, plain({"style": style}))


@cache
def _dates(locale: str, style: DateStyle) -> Any:
    return Intl.DateTimeFormat.new(locale, plain(_DATES[style]))


class LanguageSwitch:
    def __init__(self, settings: Choices, dispatch: Dispatch, remark: Callable[[str], None]) -> None:
        self._settings, self._dispatch, self._remark = settings, dispatch, remark
        self._asked = self._granted = settings["language"]
        self._tag: str = document.documentElement.lang
        self._in_use: tuple[str, str] | None = None

    def apply(self) -> bool:
        """Says whether the words have changed. A new language comes later, once it has been fetched."""
        if (choice := self._settings["language"]) != self._asked:
            self._asked = choice
            languages.fetch(languages.tagFor(choice)).then(
                lambda change: self._fetched(choice, change), lambda _: self._failed(choice)
            )
        if (wanted := (self._tag, self._settings["letters"])) == self._in_use:
            return False
        self._in_use = wanted
        speak(BrowserLanguage(_catalogue(), local_letters=wanted[1] == "local"))
        return True

    def _fetched(self, choice: str, change: Callable[[], None]) -> None:
        if choice == self._asked:
            change()
            self._granted, self._tag = choice, document.documentElement.lang
            self._dispatch(Refresh())

    def _failed(self, choice: str) -> None:
        if choice == self._asked:
            self._asked = self._granted
            self._dispatch(Choose("language", self._granted))
            self._remark(_NEEDS_CONNECTION)


def _catalogue() -> NullTranslations | None:
    if document.documentElement.lang == "en":
        return None
    from gettext import GNUTranslations

    return GNUTranslations(BytesIO(languages.catalogue.to_bytes()))
