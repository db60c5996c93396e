"""Asking the coach, and acting on what it proposes."""

from dataclasses import replace

from patience.app.events import Events
from patience.app.state import State
from patience.coach.coach import Wish
from patience.coach.messages import Answer

from .deal_choice import next_order, receive
from .playing import play, play_on, rewind
from .table import save


def hint(state: State) -> Events:
    """The first time shows a hint, and the second plays it."""
    if state.coach.hint:
        yield from play(state, [state.coach.hint.move])
    else:
        state.coach.want("hint")


def wish(state: State, wanted: Wish) -> None:
    state.coach.want(wanted)


def show_solution(state: State) -> None:
    """Begins as soon as a solution is known."""
    state.playback = state.playback._replace(at=state.position, paused=False)
    state.coach.want("solution")


def advance_solution(state: State) -> Events:
    if state.showing_solution and (move := state.coach.knowledge.next_move(state.position)):
        if state.attempt.outcome != "won":
            state.attempt = replace(state.attempt, helped=True, watched=True)
        yield from play(state, [move])
        state.playback = state.playback._replace(at=state.position)


def step_solution(state: State) -> Events:
    state.playback = state.playback._replace(paused=True)
    return advance_solution(state)


def pause_solution(state: State) -> None:
    state.playback = state.playback._replace(paused=not state.playback.paused)


def change_speed(state: State) -> None:
    state.playback = state.playback.faster()


def take_over(state: State) -> None:
    state.playback = state.playback._replace(at=None)
    state.coach.want(None)


def scrub(state: State, turn: str) -> None:
    if review := state.coach.review:
        review.choose(review.number, int(turn))


def review_line(state: State, number: str) -> None:
    if review := state.coach.review:
        review.choose(int(number))


def look_harder(state: State) -> None:
    if review := state.coach.review:
        review.look_harder()


def play_from_review(state: State) -> Events:
    if review := state.coach.review:
        yield from (
            play_on(state, review.line.seek(review.turn)) if review.number else rewind(state, review.turn)
        )


def consult(state: State, afresh: bool = False) -> Events:
    """Puts the worker on the most pressing task, or to rest."""
    if question := state.coach.next_question(order=next_order(state), awake=state.visible, afresh=afresh):
        yield question


def hear(state: State, answer: Answer) -> Events:
    if deal := state.coach.hear(answer):
        yield from receive(state, deal)


def note_worker(state: State, failed: bool) -> None:
    state.coach.worker_failed = failed


def show_table(state: State) -> None:
    peeks = state.settings.on("peek")
    state.coach.look_at(
        state.attempt, reviewing=state.shows("review"), indicator=state.indicator, peeks=peeks
    )


def tend_coach(state: State) -> Events:
    """Runs after every intent: shows the coach the table, and takes the way back once it is found."""
    coach, indicator = state.coach, state.indicator
    show_table(state)
    attempt = state.attempt
    is_helping = coach.wish or coach.review or (indicator and attempt.outcome == "playing")
    if is_helping and not attempt.helped and attempt.outcome != "won":
        save(state, replace(attempt, helped=True))
    if (turn := coach.way_back) is not None:
        yield from rewind(state, turn)
        show_table(state)
    if state.playback.at is not state.position:
        state.playback = state.playback._replace(at=None)
    elif state.dialog:
        state.playback = state.playback._replace(paused=True)
