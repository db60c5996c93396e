"""The one way through the app: an intent comes in, the state changes and is saved, and events go out."""

import time
from collections.abc import Callable, Iterable
from typing import Concatenate, Generic, ParamSpec, TypeAlias

from patience.storage.keys import reader_for
from patience.storage.records import Records
from patience.storage.store import Storage, Store

from . import intents
from .events import Crowded, Event, News, Schedule
from .forfeits import forfeit
from .handlers import (
    coaching,
    data,
    deal_choice,
    dialogs,
    house_rules,
    imports,
    leading,
    links,
    matches,
    paste,
    playing,
    practising,
    reviewing,
    sheet,
    table,
)
from .intents import Action, Consult, Intent
from .session import Session
from .state import State

Fields = ParamSpec("Fields")
Outcome: TypeAlias = Iterable[Event] | None


class _On(Generic[Fields]):
    """Pairs an intent with its handler, so that mypy holds the one's fields to the other's parameters."""

    def __init__(self, kind: Callable[Fields, Intent]) -> None:
        self._kind = kind

    def do(
        self, handler: Callable[Concatenate[Session, Fields], Outcome]
    ) -> tuple[object, Callable[..., Outcome]]:
        return self._kind, handler


_HANDLERS = dict(
    [
        _On(intents.Lift).do(playing.lift),
        _On(intents.LetGo).do(playing.let_go),
        _On(intents.Tap).do(playing.tap),
        _On(intents.Select).do(playing.select),
        _On(intents.Drop).do(playing.drop),
        _On(intents.SendHome).do(playing.send_home),
        _On(intents.Draw).do(playing.draw),
        _On(intents.PlayMove).do(playing.play_written),
        _On(intents.Undo).do(playing.undo),
        _On(intents.Redo).do(playing.redo),
        _On(intents.Restart).do(playing.restart),
        _On(intents.Rewind).do(playing.rewind),
        _On(intents.LiftPassLimit).do(playing.lift_pass_limit),
        # Deals
        _On(intents.Visit).do(links.visit),
        _On(intents.OpenGame).do(deal_choice.open_game),
        _On(intents.PlayDaily).do(deal_choice.play_daily),
        _On(intents.TakeUp).do(deal_choice.take_up),
        _On(intents.GiveUp).do(deal_choice.give_up),
        _On(intents.DealAny).do(deal_choice.deal_any),
        _On(intents.NewGame).do(matches.new_game),
        _On(intents.Replay).do(sheet.replay),
        _On(intents.ChangeDraft).do(sheet.change_draft),
        _On(intents.Deal).do(sheet.deal),
        _On(intents.ChangePaste).do(paste.change_paste),
        _On(intents.Paste).do(paste.paste),
        # House rules
        _On(intents.ChangeRule).do(house_rules.change_rule),
        _On(intents.ShowRulesAs).do(house_rules.show_as),
        _On(intents.UseRulesFile).do(house_rules.use_file),
        _On(intents.KeepGame).do(house_rules.keep_game),
        _On(intents.RemoveGame).do(house_rules.remove_game),
        # Matches
        _On(intents.BeginMatch).do(matches.begin_match),
        _On(intents.ResumeMatch).do(matches.resume_match),
        _On(intents.EndRound).do(matches.end_round),
        _On(intents.ReopenRound).do(matches.reopen_round),
        # The coach
        _On(intents.AskHint).do(coaching.hint),
        _On(intents.AskFor).do(coaching.ask_for),
        _On(intents.StartLesson).do(leading.start_lesson),
        _On(intents.StopLesson).do(leading.stop_lesson),
        _On(intents.ShowSolution).do(coaching.show_solution),
        _On(intents.PauseSolution).do(coaching.pause_solution),
        _On(intents.StepSolution).do(coaching.step_solution),
        _On(intents.ChangeSpeed).do(coaching.change_speed),
        _On(intents.TakeOver).do(coaching.take_over),
        # The review
        _On(intents.PlayFromReview).do(reviewing.play_from_review),
        _On(intents.Scrub).do(reviewing.scrub),
        _On(intents.ShowMoment).do(reviewing.show_moment),
        _On(intents.ShowBetter).do(reviewing.show_better),
        _On(intents.ReviewLine).do(reviewing.review_line),
        _On(intents.LookHarder).do(reviewing.look_harder),
        _On(intents.ReviewPast).do(reviewing.review_past),
        # Practice
        _On(intents.TryAgain).do(practising.try_again),
        _On(intents.StartPuzzle).do(practising.start_puzzle),
        _On(intents.PractiseMistake).do(practising.practise_mistake),
        _On(intents.StartOver).do(practising.start_over),
        _On(intents.EndExercise).do(practising.end_exercise),
        # Links that carry a game
        _On(intents.OpenLink).do(links.open_link),
        _On(intents.SendPast).do(links.send_past),
        _On(intents.Share).do(links.share),
        _On(intents.WatchRival).do(links.watch_rival),
        _On(intents.AdvanceRival).do(links.advance_rival),
        _On(intents.ScrubRival).do(links.scrub_rival),
        # Dialogs and settings
        _On(intents.Show).do(dialogs.show),
        _On(intents.LookThrough).do(dialogs.look_through),
        _On(intents.PickDay).do(dialogs.pick_day),
        _On(intents.ShareDay).do(dialogs.share_day),
        _On(intents.Copy).do(dialogs.copy),
        _On(intents.Close).do(dialogs.close),
        _On(intents.Decline).do(dialogs.decline),
        _On(intents.Choose).do(dialogs.choose),
        _On(intents.Favour).do(dialogs.favour),
        _On(intents.ResetTotal).do(dialogs.reset_total),
        # Stored data and the installed app
        _On(intents.Export).do(data.export_backup),
        _On(intents.ExportUnreadable).do(data.export_unreadable),
        _On(intents.PreviewImport).do(imports.preview_import),
        _On(intents.Import).do(imports.confirm_import),
        _On(intents.ContinueImport).do(imports.continue_import),
        _On(intents.OfferToFree).do(data.offer_to_free),
        _On(intents.Free).do(data.free_room),
        _On(intents.AskToKeep).do(data.ask_to_keep),
        _On(intents.Update).do(data.update),
        # From timers, the worker, the browser and other tabs
        _On(intents.AdvanceSolution).do(coaching.advance_solution),
        _On(intents.Consult).do(coaching.consult),
        _On(intents.Hear).do(coaching.hear),
        _On(intents.WorkerChanged).do(coaching.note_worker),
        _On(intents.ReportLostInput).do(playing.report_lost_input),
        _On(intents.Audit).do(data.audit),
        _On(intents.InstallationChanged).do(data.note_installation),
        _On(intents.VisibilityChanged).do(table.set_visible),
        _On(intents.Refresh).do(table.refresh),
    ]
)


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
        self._session = Session(Records(store, now), monotonic, now)
        unfinished = imports.recover(self._session)
        self._conclude([*links.visit(self._session, fragment, attempt_id), *unfinished])

    @property
    def state(self) -> State:
        return self._session

    def dispatch(self, intent: Intent) -> list[Event]:
        session, shown = self._session, self._session.position
        table.catch_up(session)
        if session.position is not shown:
            coaching.show_table(session)
        events = list(_carry_out(session, intent) or ())
        if session.position is not shown or _is_outdated(session):
            session.news = None
        if not isinstance(intent, Consult):
            events.append(Schedule(Consult()))  # Later, to keep it off the way from input to the screen.
        return self._conclude(events)

    def _conclude(self, earlier: Iterable[Event]) -> list[Event]:
        session, store = self._session, self._session.records.store
        events = [*earlier, *leading.tend_lesson(session), *coaching.tend_coach(session)]
        practising.tend_exercise(session)
        table.tend_clock(session)
        data.tend_installation(session)
        store.commit()
        events += store.take_troubles()
        session.news = next((event for event in reversed(events) if isinstance(event, News)), session.news)
        session.read_records()
        return events


def _carry_out(session: Session, intent: Intent) -> Outcome:
    if isinstance(intent, intents.Confirmed):
        dialogs.decline(session)
        intent = intent.intent
    elif at_stake := forfeit(session, intent):
        dialogs.warn(session, at_stake, intent)
        return None
    if isinstance(intent, Action):
        session.dialog = session.news = None
    return _HANDLERS[type(intent)](session, **vars(intent))


def _is_outdated(session: Session) -> bool:
    """Whether the news is of a crowded list that has since been thinned out, here or in another tab."""
    news, saved = session.news, session.records.saved_games
    return isinstance(news, Crowded) and len(saved.unfinished(session.attempt.game)) < news.deals
