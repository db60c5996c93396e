"""The panel that lies on the table once a game is won, or has no move left."""

from collections.abc import Iterator

from patience.app.state import State
from patience.present.controls import Offer, button, buttons, note
from patience.present.dialogs.daily import daily_offers
from patience.present.markup import Markup, join, tag
from patience.present.tiles import Tile, tiles
from patience.present.words.figures import clock, points, tally
from patience.storage.statistics import Statistics, summarise

from .advice import REVIEW
from .notices import onward, spent_stock


def ending(state: State) -> Markup:
    if state.position.won:
        return tag("div", _victory(state), class_="won")
    return tag("div", _dead_end(state), class_="stuck") if state.position.stuck else Markup()


def _victory(state: State) -> Markup:
    attempt = state.attempt
    daily = None if attempt.watched else attempt.daily
    results = state.records.results.of(state.variant)
    now, before = summarise(results), summarise([each for each in results if each.id != attempt.id])
    return join(
        tag("h2", "Solved" if attempt.watched else "You won!"),
        tiles(_figures(state, now, before)),
        note(" ".join(_remarks(state, now))),
        buttons(
            button(onward(state), primary=True),
            button(REVIEW),
            map(button, daily_offers(state, daily) if daily else ()),
        ),
    )


def _figures(state: State, now: Statistics, before: Statistics) -> Iterator[Tile]:
    """A first win has no record to beat, and a second ending of a deal already won sets none."""
    attempt, scoring = state.attempt, state.scoring
    counts = bool(attempt.number) and not attempt.watched
    contested = counts and not attempt.helped and before.best_seconds is not None
    seconds, moves = int(attempt.seconds), state.history.now.total
    if state.settings.on("clock"):
        yield Tile("Time", clock(seconds), contested and seconds == now.best_seconds != before.best_seconds)
    yield Tile("Moves", f"{moves:,}", contested and moves == now.fewest_moves != before.fewest_moves)
    if scoring:
        score, best = attempt.points(scoring), state.records.scores.best(state.variant, scoring)
        yield Tile("Score", points(score), contested and score == best and not scoring.runs_on)
    if counts and attempt.daily:
        if days := state.records.dailies.streak(state.today):
            yield Tile("Day streak", f"{days:,}")
    elif counts and now.streak:
        yield Tile("Streak", f"{now.streak:,}", now.best_streak > before.best_streak > 0)


def _remarks(state: State, now: Statistics) -> Iterator[str]:
    if (match := state.match) and match.over:
        yield f"The match is over: {match.total} of {match.perfect}."
    elif not state.attempt.number:
        yield "A pasted position does not count."
    elif state.attempt.watched:
        yield "A watched win sets no streak or record."
    else:
        yield (
            "Your first win." if now.won == 1 else f"{tally(now.won, 'win')} in {tally(now.played, 'game')}."
        )
        if state.attempt.helped:
            yield "With the coach’s help."
    if (scoring := state.scoring) and scoring.runs_on:
        yield f"{scoring.name} total {points(state.records.scores.total(scoring))}."


def _dead_end(state: State) -> Markup:
    spent, scoring = spent_stock(state), state.scoring
    ways_back = [Offer("Step back", "undo"), Offer("Restart", "restart"), REVIEW] * state.history.can_undo
    score = f"Score {points(state.attempt.points(scoring))}" if scoring else ""
    if scoring and scoring.runs_on:
        score += f", total {points(state.records.scores.total(scoring))}"
    return join(
        tag("div", tag("h2", "No moves left"), note(score) if score else None),
        note(spent.text) if spent else None,
        buttons(
            map(button, [*(spent.offers if spent else ()), *ways_back]),
            button(onward(state), primary=True),
        ),
    )
