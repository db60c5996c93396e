"""Devices and tabs for the state machine. Each tab holds its device to the model after all that it does."""

from collections import defaultdict
from contextlib import suppress
from copy import copy

from machine_model import WITHDRAWN, Expectation, facts_in
from support import LimitedStorage

from patience.app.address import address_of
from patience.app.controller import Controller
from patience.app.handlers.table import catch_up
from patience.app.intents import VisibilityChanged, Visit
from patience.storage.keys import reader_for
from patience.storage.records import Records
from patience.storage.store import Store


class Crash(Exception):
    """The page dies."""


class MortalStorage(LimitedStorage):
    writes_left = None
    """How many writes succeed before a crash."""

    def set(self, key, text):
        self._count()
        super().set(key, text)

    def remove(self, key):
        self._count()
        super().remove(key)

    def _count(self):
        if self.writes_left == 0:
            self.writes_left = None
            raise Crash
        if self.writes_left:
            self.writes_left -= 1


def records_in(storage):
    return Records(Store(storage, reader_for))


class Device:
    def __init__(self, now, fragment):
        self.storage, self.now, self.uptime, self.facts = MortalStorage(), now, 0, {}
        self.ends = []
        """The ids of deals in the order in which they ended, or None where a mishap leaves that open."""
        self.records = records_in(self.storage)
        self.records.settings.choose("scoring", "vegas")
        self.records.settings.choose("auto_play", "off")
        self.records.settings.choose("deals", "any")
        self.records.store.commit()
        self.records = records_in(self.storage)
        self.tabs = [Tab(self, fragment), Tab(self, fragment)]

    def note_end(self, attempt_id):
        if self.ends is not None:
            self.ends = [*(each for each in self.ends if each != attempt_id), attempt_id]

    def check(self, allowed, required):
        """No fact has changed except to a value that is allowed, and those required are there."""
        stored = facts_in(self.records)
        for key in {*self.facts, *stored, *required}:
            old, new = self.facts.get(key), stored.get(key)
            if key in required:
                assert new == required[key], f"{key} should be {required[key]}, not {new}"
            elif new != old and new not in allowed.get(key, ()):
                assert self._is_mended(key, stored), f"{key} went from {old} to {new} by itself"
            if key[0] == "result" and old:
                assert new == "won" if old == "won" else new, f"{key} was lost"
        self.facts = stored

    def _is_mended(self, key, stored):
        """A crash can part a result from its save, and the save then puts the result right."""
        if key[0] != "result" or self.facts.get(key) in ("won", WITHDRAWN):
            return False
        saves = (self.records.saved_games.get(game, key[1]) for game in self.records.saved_games.games())
        return any(save and save.summary.outcome == stored.get(key) for save in saves)


class Tab:
    def __init__(self, device, fragment):
        self.device, self.entries, self.at = device, [(fragment, None)], 0
        self.start()

    def start(self):
        device = self.device
        self.unsaved, self.overtaken = defaultdict(list), False
        self.app = Controller(
            device.storage, *self.entries[self.at], monotonic=lambda: device.uptime, now=lambda: device.now
        )
        self.state = self.app.state
        self.app.dispatch(VisibilityChanged(True))
        self._name_entry()

    @property
    def failing(self):
        return self.state.records.store.failing

    def do(self, *intents, crash=None):
        """Dispatches each intent, the last with a crash after so many writes. Returns its events, or None."""
        device, events, stored = self.device, None, dict(self.device.storage)
        facts = dict(device.facts)
        for place, intent in enumerate(intents, 1):
            before = self._caught_up() if place == 1 else self.state.attempt
            if self.failing and place == 1:
                facts = facts_in(self.state.records)
            device.storage.writes_left, events = crash if place == len(intents) else None, None
            with suppress(Crash):
                events = self.app.dispatch(intent)
            device.storage.writes_left = None
            expectation = Expectation(facts, before, self.state.attempt, self.state.today)
            for key, value in expectation.of(intent).items():
                if key[0] == "result" and value in ("won", "lost") and value != facts.get(key):
                    device.note_end(key[1])
                self.unsaved[key].append(value)
                facts[key] = value
                if value is None:
                    del facts[key]
        if events is None:
            device.check(self.unsaved, {})
            device.ends = None
            self.start()
        else:
            self._name_entry()
        self.settle(stored)
        return events

    def settle(self, stored):
        """Checks the device. Where two tabs were both at work while storage was full, only wins must last."""
        required = {
            key: values[-1]
            for key, values in self.unsaved.items()
            if not self.failing and (not self.overtaken or values[-1] == "won")
        }
        self.device.check(self.unsaved, required)
        if self.failing:
            self.device.ends = None
        if not self.failing:
            self.unsaved, self.overtaken = defaultdict(list), False
        for other in self.device.tabs:
            other.overtaken |= other is not self and other.failing and stored != self.device.storage

    def follow(self, fragment, crash):
        self.entries[self.at + 1 :] = [(fragment, None)]
        self.go(1, crash)

    def go(self, step, crash):
        if 0 <= self.at + step < len(self.entries):
            self.at += step
            self.do(Visit(*self.entries[self.at]), crash=crash)

    def reload(self):
        self.do(VisibilityChanged(False))
        stored = dict(self.device.storage)
        self.start()
        self.settle(stored)

    def _caught_up(self):
        """The attempt that the next intent will act on. The tab itself is left as stale as it was."""
        state = copy(self.state)
        state.stopwatch = copy(state.stopwatch)
        catch_up(state)
        return state.attempt

    def _name_entry(self):
        self.entries[self.at] = address_of(self.state.attempt), self.state.attempt.id
