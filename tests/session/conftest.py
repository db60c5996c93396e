import pytest
from support import MemoryStorage

from patience.app.state import Session


class Time:
    """Both of the session's clocks, moved by hand."""

    def __init__(self):
        self.elapsed = 0.0
        self.date = 1_800_000_000.0


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def time():
    return Time()


@pytest.fixture
def visit(storage, time):
    """Opens a tab on the one storage, with Auto-play off."""

    def visit(address="", attempt_id=None):
        session = Session(storage, address, attempt_id, monotonic=lambda: time.elapsed, now=lambda: time.date)
        session.settings.choose("auto_play", "off")
        return session

    return visit
