"""Matches, which take their deals as they come. A round ends only when it is won or the player ends it."""

from patience.app.events import Crowded, Events, RoundEnded
from patience.app.state import OpenDialog, State
from patience.play.match import Match
from patience.storage.saved_games import MOST_UNFINISHED

from .deal_choice import any_deal, new_deal, resume
from .playing import has_room
from .table import bring_out, save


def new_game(state: State) -> Events:
    """In a match, New game leads to the score sheet, where ending a round is spelled out."""
    match = state.match
    if not match or match.over:
        yield from new_deal(state)
    elif match.is_open(state.attempt):
        state.dialog = OpenDialog("match")
    else:
        yield from end_round(state, str(state.attempt.id))


def begin_match(state: State) -> Events:
    """Asks first, if that would wipe out a match that is under way."""
    match = state.records.matches.latest(state.attempt.game)
    if match and not match.over:
        state.dialog = OpenDialog("restart match")
    else:
        yield from restart_match(state)


def restart_match(state: State) -> Events:
    """The deal on the table waits in its list, unless it is the open round of the match being dropped."""
    chosen = None if state.match else state.settings.chosen_variant(state.attempt.game)
    if state.records.is_open_round(state.attempt):
        save(state, state.attempt.given_up())
    yield from _deal_round(state, Match(chosen or state.variant))


def resume_match(state: State) -> Events:
    if match := state.records.matches.latest(state.attempt.game):
        yield from resume(state, state.records.latest_round(match))


def end_round(state: State, round_id: str) -> Events:
    """Scores the round on the table. It is named, so that a second tap or tab cannot end the next one too."""
    match, attempt = state.match, state.attempt
    if not match or match.over or str(attempt.id) != round_id:
        return
    match = match.scored(attempt)
    if match.over:
        state.records.matches.save(match)
        save(state, attempt.given_up())
        state.dialog = OpenDialog("match")
        return
    yield from _deal_round(state, match, give_up=True)
    if attempt.outcome != "won":
        yield RoundEnded(attempt.position.score)


def reopen_round(state: State) -> Events:
    """Takes back the end of the last round, as long as the next has not been begun."""
    match, saved = state.match, state.records.saved_games
    if not match or len(match.rounds) < 2 or state.attempt.outcome != "unplayed":
        return
    last = saved.load(state.attempt.game, match.rounds[-2].id)
    if not last or last.outcome == "won":
        return
    if last.outcome == "lost" and not has_room(state):
        yield Crowded(MOST_UNFINISHED, full=True)
    else:
        state.records.matches.save(match.reopened())
        yield from bring_out(state, last.taken_up())


def _deal_round(state: State, match: Match, *, give_up: bool = False) -> Events:
    """The match is written first: it holds the score and the next deal's number, so a crash loses neither."""
    attempt = any_deal(state, match.variant)
    state.records.matches.save(match.dealt(attempt))
    return bring_out(state, attempt, give_up=give_up)
