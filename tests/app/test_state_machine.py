"""Two tabs on each of two devices, driven at random and held to the model in machine_model.py.

For a long run, set PATIENCE_MACHINE_RUNS to the number of runs.
"""

import os
import random
import re
from contextlib import suppress
from datetime import datetime, time, timedelta
from functools import cache
from itertools import count
from typing import get_args

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from machine_devices import Crash, Device, records_in
from machine_model import cards_home, check_freed, check_merge, facts_in, line_of, streaks
from support import WINS, LimitedStorage, opening, played

import patience
from patience.app.dialogs import ScoreSheet
from patience.app.events import Imported, SaveBackup
from patience.app.handlers import deal_choice
from patience.app.intents import (
    BeginMatch,
    Confirmed,
    Deal,
    EndRound,
    Export,
    Free,
    GiveUp,
    Import,
    LiftPassLimit,
    NewGame,
    OfferToFree,
    OpenGame,
    Paste,
    PickDay,
    PlayDaily,
    PlayMove,
    PreviewImport,
    Refresh,
    ReopenRound,
    ResetTotal,
    Restart,
    ResumeMatch,
    Show,
    TakeUp,
    Undo,
    VisibilityChanged,
)
from patience.deals.dailies import Daily
from patience.deals.daily import FIRST_DAY, daily_deal
from patience.play.attempt import Attempt
from patience.present.dialogs.match import match_dialog
from patience.storage.backup import read_backup
from patience.storage.importing import import_backup
from patience.storage.room import Part
from patience.storage.statistics import summarise
from patience.storage.steps import at_once

GAME, DEALS = patience.GAMES["whitehead"], 4
"""It has matches and a limit on passes. Random deals come from its first few, whose wins are known."""
VEGAS = GAME.running_scoring
LINES = {win["deal"]: win for win in WINS if win["game"] == GAME.id and win["deal"] <= DEALS}
DAY = next(day for day in (FIRST_DAY + timedelta(n) for n in count()) if daily_deal(day).variant.game is GAME)
NOON, YEAR = datetime.combine(DAY, time(12)).timestamp(), 365 * 86400
DAILIES = [Daily(DAY), *(Daily(DAY + timedelta(days), "tripeaks") for days in (-1, 0, 1))]
BOARD = played(opening(LINES[1]), LINES[1]["line"].split()[0])

CRASHES = st.sampled_from([None] * 18 + list(range(6)))
NUMBERS, PICKS = st.integers(1, DEALS), st.integers(0, 11)


@cache
def winning_line(start):
    """None for the deals of other games, unless they are among DAILIES."""
    if start.variant.game is not GAME and start not in [daily.deal.opening for daily in DAILIES]:
        return None
    for win in LINES.values():
        if start.piles == opening(win).piles:
            return tuple(win["line"].split())
    if start.piles == BOARD.piles:
        return winning_line(opening(LINES[1]))[1:]
    return tuple(map(str, patience.solve(start, positions=200_000).moves))


class Players(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        random.seed(0)
        self.devices = [Device(NOON, f"#{GAME.id}") for _ in range(2)]
        self.tab, self.files = self.devices[0].tabs[0], []

    @property
    def device(self):
        return self.tab.device

    @property
    def attempt(self):
        return self.tab.state.attempt

    # At the table

    @rule(moves=st.integers(1, 12), crash=CRASHES)
    def play_well(self, moves, crash):
        if line := winning_line(self.attempt.history.opening):
            self.tab.do(*self._way_along(line[: self.attempt.history.cursor + moves]), crash=crash)

    @rule(pick=PICKS, crash=CRASHES)
    def play_anything(self, pick, crash):
        if moves := self.attempt.position.moves():
            self.tab.do(PlayMove(str(moves[pick % len(moves)])), crash=crash)

    @rule(crash=CRASHES)
    def undo(self, crash):
        if self.tab.state.restarted_from is None:
            self.tab.do(Undo(), crash=crash)

    @rule(crash=CRASHES)
    def win(self, crash):
        if line := winning_line(self.attempt.history.opening):
            self.tab.do(*self._way_along(line), crash=crash)

    @rule(crash=CRASHES, spend=st.booleans())
    def lift_the_pass_limit(self, crash, spend):
        if self.attempt.game is GAME:
            draws = [PlayMove("draw")] * len(self.attempt.position["s"]) * spend
            self.tab.do(*draws, Confirmed(LiftPassLimit()), crash=crash)

    def _way_along(self, line):
        done = line_of(self.attempt)
        if done == line[: len(done)] and done != line:
            return [PlayMove(move) for move in line[len(done) :]]
        return [Restart(), *(PlayMove(move) for move in line)]

    # Choosing a deal

    @rule(intent=st.sampled_from([NewGame(), PlayDaily(DAY), OpenGame(GAME)]), crash=CRASHES)
    def choose_a_deal(self, intent, crash):
        self.tab.do(intent, crash=crash)

    @rule(daily=st.sampled_from(DAILIES), overnight=st.booleans(), crash=CRASHES)
    def win_a_daily_deal(self, daily, overnight, crash):
        """Yesterday's, today's or tomorrow's, which is dealt only where the clock has got there."""
        before = self.attempt.id
        self.tab.do(Show("daily"), PickDay(daily.day), PlayDaily(*daily))
        if (self.attempt.daily, self.attempt.number) != (daily.day, daily.deal.number):
            assert daily.day > self.tab.state.today
            assert self.attempt.id == before
            return
        if overnight:
            self.device.now += 86400
        self.win(crash)

    @rule(deals=st.integers(1, 14))
    def begin_many_deals(self, deals):
        """Enough for old saves to be pruned and results to be folded."""
        if self.attempt.game is GAME:
            for _ in range(deals):
                self.tab.do(NewGame(), PlayMove("draw"))

    @rule(number=NUMBERS, crash=CRASHES)
    def deal_by_number(self, number, crash):
        self.tab.do(Deal(str(number)), crash=crash)

    @rule(link=NUMBERS.map(f"#{GAME.id}/{{}}".format) | st.sampled_from(["", "#nonsense"]), crash=CRASHES)
    def follow_a_link(self, link, crash):
        self.tab.follow(link, crash)

    @rule(text=st.sampled_from([str(BOARD), f"#{GAME.id}/2"]), crash=CRASHES)
    def paste(self, text, crash):
        self.tab.do(Paste(text), crash=crash)

    @rule(step=st.sampled_from([-1, 1]), crash=CRASHES)
    def go_back_or_forward(self, step, crash):
        self.tab.go(step, crash)

    @rule(intent=st.sampled_from([GiveUp, TakeUp]), pick=PICKS, crash=CRASHES)
    def pick_from_the_list(self, intent, pick, crash):
        game = self.attempt.game
        saves = [save.summary for save in self.tab.state.records.saved_games.all(game)]
        if listed := [attempt for attempt in saves if attempt.outcome in ("playing", "lost")]:
            self.tab.do(intent(game, listed[pick % len(listed)].id), crash=crash)

    @rule(order=st.permutations(range(3)), wins=st.lists(st.booleans(), min_size=3, max_size=3))
    def finish_deals_out_of_order(self, order, wins):
        begun = []
        for number in (1, 2, 3):
            self.tab.follow(f"#{GAME.id}/{number}", None)
            self.play_well(1, None)
            begun.append(self.attempt.id)
        for place, wins_it in zip(order, wins, strict=True):
            self.tab.do(TakeUp(GAME, begun[place]))
            if wins_it:
                self.win(None)
            else:
                self.tab.do(NewGame())

    # Matches

    @rule(intent=st.sampled_from([BeginMatch(), ResumeMatch(GAME), ReopenRound()]), crash=CRASHES)
    def use_the_score_sheet(self, intent, crash):
        if self.attempt.game is GAME:
            self.tab.do(intent, crash=crash)

    @rule(crash=CRASHES)
    def start_the_match_again(self, crash):
        if self.attempt.game is GAME:
            self.tab.do(Confirmed(BeginMatch()), crash=crash)

    @rule(rounds=st.integers(1, 4), moves=st.integers(1, 25), crash=CRASHES)
    def play_rounds(self, rounds, moves, crash):
        self.tab.do(OpenGame(GAME), BeginMatch(), ResumeMatch(GAME))
        for _ in range(rounds):
            self.play_well(moves, None)
            self.end_the_round(crash)

    @rule(crash=CRASHES)
    def end_the_round(self, crash):
        """With a double tap."""
        intent = EndRound(self.attempt.id)
        self.tab.do(intent, crash=crash)
        self.tab.do(intent)

    # Backups

    @rule()
    def export(self):
        self.tab.do(Show("data"))
        facts = facts_in(self.tab.state.records)
        (text,) = (event.text for event in self.tab.do(Export()) if isinstance(event, SaveBackup))
        assert facts_in(at_once(read_backup(text.encode())).records) == facts
        self.files.append((text.encode(), facts))

    @rule(tab=st.integers(0, 1), crash=st.none() | st.integers(0, 15))
    def carry_to_the_other_device(self, tab, crash):
        self.export()
        self.tab = self.devices[self.device is self.devices[0]].tabs[tab]
        self.import_a_file(len(self.files) - 1, crash)

    @rule(pick=PICKS, crash=st.none() | st.integers(0, 15))
    def import_a_file(self, pick, crash):
        if not self.files:
            return
        tab, device, (content, theirs) = self.tab, self.device, self.files[pick % len(self.files)]
        tab.do(Show("data"), PreviewImport(content))
        if tab.failing:
            assert not any(isinstance(event, Imported) for event in tab.do(Import()))
            return
        ours, stored, unhindered = device.facts, dict(device.storage), LimitedStorage(device.storage)
        merge = at_once(import_backup(records_in(unhindered).store, at_once(read_backup(content))))
        merged = facts_in(records_in(unhindered))
        # A pasted position has no result, so only its save shows that it was given up here.
        saves = (save.summary for save in records_in(device.storage).saved_games.all(GAME))
        ended = {each.id for each in saves if not each.number and each.outcome != "playing"}
        check_merge(
            ours, theirs, merged, ended | {left.id for _, left in merge.left if isinstance(left, Attempt)}
        )

        device.storage.writes_left, imported = crash, None
        with suppress(Crash):
            imported = any(isinstance(event, Imported) for event in tab.app.dispatch(Import()))
        device.storage.writes_left = None
        if imported is None:
            tab.start()
            partial = facts_in(device.records)
            for key in {*ours, *partial}:
                assert partial.get(key) in (ours.get(key), merged.get(key), theirs.get(key)), (
                    "a crash spoilt it"
                )
            ours = partial
        elif not imported:
            assert device.storage == stored
        device.facts, device.ends = merged if imported else ours, None
        tab.settle(stored)
        assert "patience:importing" not in device.storage
        if imported:
            tab.do(Show("data"), PreviewImport(content))
            stored = dict(device.storage)
            tab.do(Import())
            assert device.storage == stored, "importing twice changed something"

    @rule(regretted=st.booleans())
    def reset_the_total(self, regretted):
        """One tap does nothing, and the backup made just before brings it back."""
        if self.attempt.game is not GAME or self.device.storage.room is not None or self.tab.failing:
            return
        self.export()
        scores = self.device.records.scores
        before = scores.total(VEGAS)
        self.tab.do(ResetTotal())
        assert scores.total(VEGAS) == before
        self.tab.do(Confirmed(ResetTotal()))
        assert scores.total(VEGAS) == 0
        if regretted:
            self.import_a_file(len(self.files) - 1, None)
            assert scores.total(VEGAS) == before

    @rule(part=st.sampled_from(get_args(Part)))
    def fill_storage_and_free_it(self, part):
        tab, device = self.tab, self.device
        if any(each.failing for each in device.tabs):
            return
        device.storage.room = device.storage.size
        self.play_anything(0, None)
        tab.do(Show("data"), OfferToFree(part))
        before = facts_in(tab.state.records)
        tab.app.dispatch(Free(part))
        check_freed(part, before, facts_in(tab.state.records), self.attempt.id)
        store = tab.state.records.store
        waiting = sum(store.size(key, store.raw(key)) for key in store.pending)
        assert not tab.failing or device.storage.size + waiting > device.storage.room, "saving did not resume"
        device.storage.room = None
        tab.app.dispatch(Refresh())
        assert not tab.failing
        device.facts, device.ends = facts_in(device.records), None
        tab.unsaved.clear()
        assert device.facts == facts_in(tab.state.records)

    # The world

    @rule(device=st.integers(0, 1), tab=st.integers(0, 1), told=st.booleans())
    def turn_to(self, device, tab, told):
        """Unless it is told, the tab has missed every storage event, as in a window alongside."""
        if told:
            self.tab.do(VisibilityChanged(False))
        self.tab = self.devices[device].tabs[tab]
        if told:
            self.tab.do(VisibilityChanged(True))

    @rule()
    def turn_to_the_other_tab(self):
        self.tab = self.device.tabs[self.tab is self.device.tabs[0]]

    @rule(tab=st.integers(0, 1))
    def hear_a_storage_event(self, tab):
        self.device.tabs[tab].do(Refresh())

    @rule()
    def reload(self):
        self.tab.reload()

    @rule(free=st.sampled_from([None, None, None, 0, 60, 900, 4000, 9000]))
    def change_the_room(self, free):
        storage = self.device.storage
        storage.room = None if free is None else storage.size + free

    @rule(offset=st.sampled_from([0, 60, -YEAR, 86400, 90 * YEAR]), both=st.booleans())
    def set_the_clock(self, offset, both):
        """Between these changes it is frozen."""
        for device in self.devices if both else [self.device]:
            device.now = NOON + offset

    @invariant()
    def streaks_go_by_when_deals_ended(self):
        device, results = self.device, self.device.records.results
        if any(tab.failing for tab in device.tabs):
            device.ends = None
            return
        stored = {variant: results.of(variant) for variant in results.variants()}
        over = {each.id for found in stored.values() for each in found if each.outcome != "playing"}
        if device.ends is None:
            device.ends = [each.id for found in stored.values() for each in found if each.id in over]
        for found in stored.values():
            ids, figures = over.intersection(each.id for each in found), summarise(found)
            outcomes = [device.facts["result", each] for each in device.ends if each in ids]
            assert len(outcomes) == len(ids)
            assert (figures.streak, figures.best_streak) == streaks(outcomes)

    @invariant()
    def the_sheet_adds_up(self):
        self.device.uptime += 1
        state = self.tab.state
        if self.attempt.game is not GAME or not (match := state.records.matches.latest(GAME)):
            return
        latest = state.records.latest_round(match)
        so_far = 52 if latest.outcome == "won" else cards_home(latest.position)
        scores = [so_far if each.score is None else each.score for each in match.rounds]
        assert None not in [each.score for each in match.rounds[:-1]]
        assert re.search(rf"<b>{sum(scores)}</b>", str(match_dialog(state, ScoreSheet.read(state)).body))
        if match.over and not self.tab.failing:
            assert state.records.matches.best(match.variant) >= sum(scores)


@pytest.fixture
def _known_deals(monkeypatch):
    monkeypatch.setattr(deal_choice, "LAST_DEAL", DEALS)


@pytest.mark.usefixtures("_known_deals")
def test_only_the_player_changes_a_game():
    run_state_machine_as_test(
        Players,
        settings=settings(
            max_examples=int(os.environ.get("PATIENCE_MACHINE_RUNS", "30")),
            stateful_step_count=50,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],  # Shrinking takes minutes.
            suppress_health_check=list(HealthCheck),
        ),
    )
