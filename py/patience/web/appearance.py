"""Turns the settings, and the system's preferences behind them, into attributes for the CSS."""

from collections.abc import Callable

from js import document, matchMedia

from patience.present.table.style import Style, chosen_style
from patience.storage.settings import Choices

from .dom import listen
from .feedback import CAN_VIBRATE


class Appearance:
    def __init__(self, settings: Choices, changed: Callable[[], object]) -> None:
        self._settings = settings
        self._dark = matchMedia("(prefers-color-scheme: dark)")
        self._calm = matchMedia("(prefers-reduced-motion: reduce)")
        self._touch = matchMedia("(pointer: coarse)").matches
        self._shown: dict[str, str] = {}
        for query in (self._dark, self._calm):
            listen(query, "change", lambda _: changed())

    @property
    def reduced_motion(self) -> bool:
        return self._shown["motion"] == "reduced"

    @property
    def table_style(self) -> Style:
        return chosen_style(self._settings, touch=self._touch)

    def apply(self) -> bool:
        """Says whether anything changed."""
        settings = self._settings
        theme, calm = settings["theme"], settings["reduced_motion"]
        wanted = {
            "theme": "dark" if theme == "dark" or (theme == "system" and self._dark.matches) else "light",
            "motion": "reduced" if calm == "on" or (calm == "system" and self._calm.matches) else "full",
            "suits": "four" if settings.on("four_colours") else "two",
            "hand": "left" if settings.on("left_handed") else "right",
            "text": settings["text_size"],
            "stock": "low" if settings.on("low_stock") else "usual",
            "faces": settings["faces"],
            "clock": settings["clock"],
            "indicator": settings["indicator"],
            "felt": settings["felt"],
            "back": settings["back"],
            "vibrator": "present" if CAN_VIBRATE else "none",
        }
        if wanted == self._shown:
            return False
        self._shown = wanted
        root = document.documentElement
        for name, value in wanted.items():
            root.setAttribute(f"data-{name}", value)
        bar = document.defaultView.getComputedStyle(root).getPropertyValue("--bar")
        for meta in document.querySelectorAll("meta[name=theme-color]"):
            meta.content = bar
        return True
