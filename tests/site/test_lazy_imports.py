"""What the page loads before the table is playable. Every module costs a return visit its time."""

import subprocess
import sys

START = """
import sys
from unittest.mock import MagicMock

sys.modules.update(dict.fromkeys(["js", "pyodide", "pyodide.ffi"], MagicMock()))

import patience.web.page
from patience.app.controller import Controller
from patience.app.intents import Draw
from patience.present.frame.notices import notice
from patience.present.geometry import Geometry
from patience.storage.store import MemoryStorage

storage = MemoryStorage()
Controller(storage).dispatch(Draw())
state = Controller(storage).state
notice(state, Geometry(state.variant, 360, 500))
print(*(name.removeprefix("patience.") for name in sys.modules if name.startswith("patience.")))
"""
WHEN_NEEDED = (
    *("adviser", "solver", "deals.finder", "deals.trial", "coach.analyst", "analysis", "practice.puzzles"),
    *("games.odds", "search", "weights", "models.board", "storage.statistics"),
    *(
        "app.links",
        "app.dialogs",
        "present.dialogs",
        "present.frame.endings",
        "present.frame.lessons",
        "web.speaker",
    ),
    *("present.words.catalogue", "present.words.hints", "present.words.rulebook"),
)
MOST_MODULES = 182


def test_the_page_starts_without_dialogs_other_games_data_or_the_coachs_reasoning():
    loaded = subprocess.run([sys.executable, "-c", START], check=True, capture_output=True, text=True)
    modules = loaded.stdout.split()
    assert "web.table" in modules
    assert [name for name in modules if name.startswith(WHEN_NEEDED)] == []
    assert len(modules) <= MOST_MODULES
