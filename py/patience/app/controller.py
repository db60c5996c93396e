"""The one way through the app: an intent comes in, the state changes and is saved, and events go out."""

import time
from collections.abc import Callable, Iterable
from typing import TypeAlias

from patience.play.hand import Hand
from patience.storage.backup import finish_import
from patience.storage.keys import reader_for
from patience.storage.records import Records
from patience.storage.store import Storage, Store

from .events import Crowded, Event, News
from .intents import coaching, data, deal_choice, leading, matches, playing, sheet, table
from .state import State

Handler: TypeAlias = Callable[..., Iterable[Event] | None]

ACTIONS: dict[str, Handler] = {
    # At the table
    "tap": playing.gesture(Hand.tap),
    "select": playing.gesture(Hand.select),
    "drop": playing.gesture(Hand.drop),
    "send home": playing.gesture(Hand.send_home),
    "draw": playing.gesture(Hand.draw),
    "play": playing.play_written,
    "undo": playing.undo,
    "redo": playing.redo,
    "restart": playing.restart,
    "rewind": playing.rewind,
    "lift pass limit": playing.lift_pass_limit,
    # Deals
    "visit": deal_choice.visit,
    "open": deal_choice.open_game,
    "daily": deal_choice.play_daily,
    "take up": deal_choice.take_up,
    "deal any": deal_choice.deal_any,
    "new game": matches.new_game,
    "replay": sheet.replay,
    # Matches
    "begin match": matches.begin_match,
    "restart match": matches.restart_match,
    "resume match": matches.resume_match,
    "end round": matches.end_round,
    "reopen round": matches.reopen_round,
    # The coach
    "hint": coaching.hint,
    "wish": coaching.wish,
    "lead": leading.lead,
    "stop leading": leading.stop_leading,
    "show solution": coaching.show_solution,
    "pause": coaching.pause_solution,
    "step": coaching.step_solution,
    "speed": coaching.change_speed,
    "take over": coaching.take_over,
    "play from review": coaching.play_from_review,
}
"""The player's actions. Each closes any dialog, and replaces the news beside the table."""

ASIDES: dict[str, Handler] = {
    "lift": playing.gesture(Hand.lift),
    "let go": playing.gesture(Hand.let_go),
    # In dialogs
    "show": data.show,
    "close": data.close,
    "choose": data.choose,
    "favour": data.favour,
    "pick day": data.pick_day,
    "turn month": data.turn_month,
    "reset total": data.reset_total,
    "scrub": coaching.scrub,
    "review line": coaching.review_line,
    "look harder": coaching.look_harder,
    "draft": sheet.change_field,
    "deal": sheet.deal,
    "paste": deal_choice.paste,
    "give up": deal_choice.give_up,
    "export": data.export_backup,
    "export unreadable": data.export_unreadable,
    "preview import": data.preview_import,
    "import": data.confirm_import,
    # From timers, the worker, the browser and other tabs
    "advance": coaching.advance_solution,
    "consult": coaching.consult,
    "hear": coaching.hear,
    "worker": coaching.note_worker,
    "audit": data.audit,
    "installation": data.note_installation,
    "visible": table.set_visible,
    "storage changed": table.reload_settings,
}
"""Every other intent. The news stays, unless there is more or the cards have changed."""


class Controller:
    def __init__(
        self,
        storage: Storage,
        fragment: str = "",
        attempt_id: int | None = None,
        *,
        monotonic: Callable[[], float] = time.monotonic,
        now: Callable[[], float] = time.time,
    ) -> None:
        store = Store(storage, reader_for)
        finish_import(store)
        self.state = State(Records(store, now), monotonic, now)
        self._conclude(deal_choice.visit(self.state, fragment, attempt_id))

    def dispatch(self, intent: str, *arguments: object) -> list[Event]:
        state, shown = self.state, self.state.position
        table.catch_up(state)
        if state.position is not shown:
            coaching.show_table(state)
        if intent in ACTIONS:
            state.dialog = state.news = None
        events = list((ACTIONS.get(intent) or ASIDES[intent])(state, *arguments) or ())
        if state.position is not shown or _is_outdated(state):
            state.news = None
        return self._conclude(events)

    def _conclude(self, earlier: Iterable[Event]) -> list[Event]:
        state, store = self.state, self.state.records.store
        events = [*earlier, *leading.tend_lesson(state), *coaching.tend_coach(state)]
        table.tend_clock(state)
        data.tend_installation(state)
        store.commit()
        events += store.take_troubles()
        state.news = next((event for event in reversed(events) if isinstance(event, News)), state.news)
        return events


def _is_outdated(state: State) -> bool:
    """Whether the news is of a crowded list that has since been thinned out, here or in another tab."""
    news, saved = state.news, state.records.saved_games
    return isinstance(news, Crowded) and len(saved.unfinished(state.attempt.game)) < news.deals
