"""Matches, which take their deals as they come. A round ends only when it is won or the player ends it."""

from patience.app.draft import drafted
from patience.app.events import Crowded, Events, RoundEnded
from patience.app.session import Session
from patience.engine.game import Game
from patience.engine.variant import Variant
from patience.play.match import Match
from patience.storage.saved_games import MOST_UNFINISHED

from .deal_choice import any_deal, new_deal, resume
from .dialogs import show
from .playing import has_room
from .table import bring_out, save


def new_game(session: Session) -> Events:
    """In a match, New game leads to the score sheet, where ending a round is spelled out."""
    match = session.match
    if not match or match.over:
        yield from new_deal(session)
    elif match.is_open(session.attempt):
        show(session, "match")
    else:
        yield from end_round(session, session.attempt.id)


def begin_match(session: Session, variant: Variant | None = None, scoring: str | None = None) -> Events:
    """The deal on the table waits in its list, unless it is the open round of the match being dropped."""
    usual = drafted(session, session.variant.options if session.match else {}).variant
    if variant and variant is not usual:
        session.settings.remember(variant)
    variant = variant or usual
    if scoring:
        session.settings.choose_dealing(variant.game, {"scoring": scoring})
    if session.attempt.game is variant.game and session.records.is_open_round(session.attempt):
        save(session, session.attempt.given_up())
    yield from _deal_round(session, Match(variant))


def resume_match(session: Session, game: Game) -> Events:
    if match := session.records.matches.latest(game):
        yield from resume(session, session.records.latest_round(match))


def end_round(session: Session, round_id: int) -> Events:
    """Scores the round on the table. It is named, so that a second tap or tab cannot end the next one too."""
    match, attempt = session.match, session.attempt
    if not match or match.over or attempt.id != round_id:
        return
    match = match.scored(attempt)
    if match.over:
        session.records.matches.save(match)
        save(session, attempt.given_up())
        show(session, "match")
        return
    yield from _deal_round(session, match, give_up=True)
    if attempt.outcome != "won":
        yield RoundEnded(attempt.position.score)


def reopen_round(session: Session) -> Events:
    """Takes back the end of the last round, as long as the next has not been begun."""
    match, saved = session.match, session.records.saved_games
    if not match or len(match.rounds) < 2 or session.attempt.outcome != "unplayed":
        return
    last = saved.load(session.attempt.game, match.rounds[-2].id)
    if not last or last.outcome == "won":
        return
    if last.outcome == "lost" and not has_room(session):
        yield Crowded(MOST_UNFINISHED, full=True)
    else:
        session.records.matches.save(match.reopened())
        yield from bring_out(session, last.taken_up())


def _deal_round(session: Session, match: Match, *, give_up: bool = False) -> Events:
    """The match is written first: it holds the score and the next deal's number, so a crash loses neither."""
    attempt = any_deal(session, match.variant)
    session.records.matches.save(match.dealt(attempt))
    return bring_out(session, attempt, give_up=give_up)
