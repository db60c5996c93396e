"""Opening any link, and watching a rival's game. The code that reads a carried game loads when needed."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from patience.app.address import Address, Carried, carried_in
from patience.app.events import Events, FormRefused, Introduced, LeftWaiting, LinkRefused, Schedule, ShareText
from patience.app.intents import AdvanceRival
from patience.app.session import Session
from patience.engine.errors import ParseError
from patience.engine.game import Game
from patience.engine.position import Position
from patience.language import msg
from patience.play.history import History
from patience.storage.steps import at_once

from . import deal_choice
from .table import save

if TYPE_CHECKING:
    from patience.app.link_views import RivalsGame

_PACE = 0.7
"""Seconds for each of a rival's moves."""


def visit(session: Session, fragment: str, attempt_id: int | None = None) -> Events:
    if not (carried := carried_in(fragment)):
        yield from deal_choice.visit(session, fragment, attempt_id)
        return
    try:
        yield from _open(session, carried)
    except ParseError as error:
        yield from _lay_table(session)
        yield LinkRefused(error.cause)


def open_link(session: Session, text: str) -> Events:
    """One that has been pasted. A refusal stays in its dialog."""
    if not (carried := carried_in(text)):
        yield FormRefused(msg("There is no link from Patience in that text."))
        return
    try:
        yield from _open(session, carried)
    except ParseError as error:
        yield FormRefused(error.cause)


def _open(session: Session, carried: Carried) -> Events:
    """Raises ParseError, before anything has changed."""
    return {"challenge": _challenge, "review": _review, "continue": _arrive}[carried.kind](
        session, carried.letters
    )


def _lay_table(session: Session) -> Events:
    """A link may be the first thing that the page opens."""
    if not hasattr(session, "attempt"):
        yield from deal_choice.visit(session, "")


def _challenge(session: Session, letters: str) -> Events:
    from patience.app.links.shared_game import read_challenge

    game = read_challenge(letters)
    session.dialog = session.news = None
    address = Address.of(game.line.history.opening, game.line.number)
    # The result to beat takes the place of other news. A deal that makes way stays in its list.
    yield from (
        each
        for each in deal_choice.open_address(session, address)
        if not isinstance(each, Introduced | LeftWaiting)
    )
    if session.history.opening != game.line.history.opening:  # That deal has gone on under other rules.
        yield from deal_choice.start(session, game.line.history.opening, game.line.number)
    attempt = replace(session.attempt, rival=game.letters())
    if attempt.outcome == "unplayed" and attempt.game.scorings[1:] and not session.match:
        attempt = replace(attempt, scoring=game.scoring.id if game.scoring else "none")
    save(session, attempt)


def _review(session: Session, letters: str) -> Events:
    from patience.app.links.shared_game import read_shared
    from patience.app.review_view import ReviewView

    game = read_shared(letters).line.history.played
    yield from _lay_table(session)
    _note_help(session, game.opening)
    session.dialog = ReviewView((game,), sent=True)


def _note_help(session: Session, opening: Position) -> None:
    """Seeing a deal played is help with any try at it that is still open."""
    saved, text = session.records.saved_games, str(opening)
    if session.attempt.history.opening == opening and session.attempt.outcome != "won":
        save(session, replace(session.attempt, helped=True))
    for each in saved.all(opening.variant.game):
        if each.opening == text and each.summary.outcome != "won" and not each.summary.helped:
            saved.amend(each.summary, saved.text(each.summary) or "", helped=True)


def _arrive(session: Session, letters: str) -> Events:
    from patience.app.dialogs import ImportPreview
    from patience.app.links.handover import read_handover
    from patience.storage.importing import preview

    backup, in_hand = read_handover(letters)
    if session.importing:
        raise ParseError(msg("A file is being imported. Open the link again once that is done."))
    yield from _lay_table(session)
    session.dialog = ImportPreview(backup, at_once(preview(session.records.store, backup)), in_hand)


def send_past(session: Session, game: Game, attempt_id: int) -> None:
    from patience.app.link_views import SendGame
    from patience.app.links.lines import Line
    from patience.app.links.shared_game import SharedGame

    if (past := session.records.past_games.get(game, attempt_id)) and (played := past.transcript.played()):
        history = History.replayed(played.opening, ([move] for move in played.moves))
        session.dialog = SendGame(SharedGame(Line(history, past.transcript.number)), to_beat=False)


def share(_: Session, text: str) -> Events:
    yield ShareText(text)


def _on_show(session: Session) -> RivalsGame | None:
    from patience.app.link_views import RivalsGame

    return session.dialog if isinstance(session.dialog, RivalsGame) else None


def watch_rival(session: Session) -> Events:
    """Starts the playback, or pauses or resumes it."""
    from patience.app.link_views import RivalsGame

    if view := _on_show(session):
        session.dialog = RivalsGame(view.game, view.turn % len(view.game.moves), not view.running)
    elif rival := session.rival:
        _note_help(session, rival.line.history.opening)
        session.dialog = RivalsGame(rival.line.history.played)
    yield Schedule(AdvanceRival(), _PACE)


def advance_rival(session: Session) -> Events:
    if (view := _on_show(session)) and view.running:
        session.dialog = view.at(view.turn + 1, running=True)
        yield Schedule(AdvanceRival(), _PACE)


def scrub_rival(session: Session, turn: int) -> None:
    if view := _on_show(session):
        session.dialog = view.at(turn, running=False)
