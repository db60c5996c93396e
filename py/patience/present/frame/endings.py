"""The panel that lies on the table once a game is won."""

from collections.abc import Iterator

from patience.app.intents import Show
from patience.app.state import State
from patience.app.victory import Victory
from patience.language import Message, figure, msg, paragraph, plural, term
from patience.present.controls import Offer, button, buttons, note
from patience.present.dialogs.challenge import WATCH_RIVAL, comparison
from patience.present.dialogs.daily import daily_offers
from patience.present.markup import Markup, join, tag
from patience.present.tiles import Tile, tiles
from patience.present.words.figures import clock, points
from patience.storage.statistics import Statistics

from .advice import REVIEW
from .exercises import puzzle_ending
from .notices import match_result, onward


def ending(state: State) -> Markup:
    if state.exercise and state.exercise.puzzle:
        return tag("div", puzzle_ending(state.exercise), class_="won")
    return tag("div", _victory(state, state.victory), class_="won") if state.victory else Markup()


def _victory(state: State, victory: Victory) -> Markup:
    attempt, rival = state.attempt, state.rival
    daily = None if attempt.watched else attempt.daily
    return join(
        tag("h2", term("heading", "Solved") if attempt.watched else msg("You won!")),
        comparison(state, rival) if rival else tiles(_figures(state, victory)),
        note(paragraph(*_remarks(state, victory.now))),
        buttons(
            button(onward(state), primary=True),
            button(REVIEW),
            button(Offer(term("button", "Share"), Show("share win"))),
            button(WATCH_RIVAL) if rival else None,
            map(button, daily_offers(daily, state.today, victory.dailies_won) if daily else ()),
        ),
    )


def _figures(state: State, victory: Victory) -> Iterator[Tile]:
    """A first win has no record to beat, and a second ending of a deal already won sets none."""
    attempt, scoring, now, before = state.attempt, state.scoring, victory.now, victory.before
    counts = bool(attempt.number) and not attempt.watched
    contested = counts and not attempt.helped and before.best_seconds is not None
    seconds, moves = int(attempt.seconds), state.history.now.total
    if state.settings.on("clock"):
        yield Tile(
            term("heading", "Time"),
            clock(seconds),
            contested and seconds == now.best_seconds != before.best_seconds,
        )
    yield Tile(
        term("heading", "Moves"),
        figure(moves),
        contested and moves == now.fewest_moves != before.fewest_moves,
    )
    if scoring:
        yield Tile(
            term("heading", "Score"),
            points(attempt.points(scoring)),
            victory.score_record and not scoring.runs_on,
        )
    if counts and attempt.daily:
        if days := victory.day_streak:
            yield Tile(term("heading", "Day streak"), figure(days))
    elif counts and now.streak:
        yield Tile(term("heading", "Streak"), figure(now.streak), now.best_streak > before.best_streak > 0)


def _remarks(state: State, now: Statistics) -> Iterator[str]:
    if (match := state.match) and match.over:
        yield match_result(match)
    elif not state.attempt.number:
        yield msg("A pasted position does not count.")
    elif state.attempt.watched:
        yield msg("A watched deal counts as neither won nor lost.")
    else:
        yield msg("Your first win.") if now.won == 1 else _wins(now)
        if state.attempt.helped:
            yield msg("With the coach’s help.")
    if state.scoring and state.total is not None:
        # Translators: The running total of a way of scoring: "Vegas total 104."
        yield msg("{scoring} total {total}.", scoring=state.scoring.name, total=points(state.total))


def _wins(now: Statistics) -> Message:
    games = plural("{count} game", "{count} games", count=now.finished)
    # Translators: {games} is "12 games".
    return plural("{count} win in {games}.", "{count} wins in {games}.", count=now.won, games=games)
