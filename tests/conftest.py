import gc
import random

import pytest
from support import LimitedStorage

from patience.app.controller import Controller
from patience.app.intents import Choose


def pytest_collection_finish():
    """Thousands of collected tests would otherwise be walked by every full collection of garbage."""
    gc.freeze()
    gc.set_threshold(50_000)


class Time:
    """Both of the controller's clocks, moved by hand."""

    def __init__(self):
        self.elapsed = 0.0
        self.date = 1_800_000_000.0


@pytest.fixture
def storage():
    return LimitedStorage()


@pytest.fixture
def time():
    return Time()


@pytest.fixture
def visit(storage, time):
    """Opens a tab with Auto-play off, on the one storage unless it is given another device's."""
    random.seed(1)

    def visit(address="", attempt_id=None, *, on=storage):
        app = Controller(on, address, attempt_id, monotonic=lambda: time.elapsed, now=lambda: time.date)
        app.dispatch(Choose("auto_play", "off"))
        return app

    return visit


@pytest.fixture
def elsewhere(visit):
    """Opens a tab on a new device."""
    return lambda address="": visit(address, on=LimitedStorage())
