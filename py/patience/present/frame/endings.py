"""The panel that lies on the table once a game is won, or has no move left."""

from patience.app.state import State
from patience.present.controls import Offer, button, buttons, note
from patience.present.dialogs.daily import share_offer
from patience.present.markup import Markup, join, tag
from patience.present.words.figures import clock, points, tally
from patience.storage.statistics import summarise

from .advice import REVIEW
from .notices import onward, spent_stock


def ending(state: State) -> Markup:
    if state.position.won:
        return tag("div", _victory(state), class_="won")
    return tag("div", _dead_end(state), class_="stuck") if state.position.stuck else Markup()


def _victory(state: State) -> Markup:
    daily = None if state.attempt.watched else state.attempt.daily
    moves = tally(state.history.now.total, "move")
    time = f"{clock(state.seconds)} and " if state.settings.on("clock") else ""
    return join(
        tag("h2", "Solved" if state.attempt.watched else "You won!"),
        tag("p", f"{state.variant.game.name} in {time}{moves}."),
        _score(state),
        note(_standing(state)),
        buttons(
            button(onward(state), primary=True), button(REVIEW), button(share_offer(daily)) if daily else None
        ),
    )


def _score(state: State) -> Markup | None:
    if not (scoring := state.scoring):
        return None
    total = f" Running total: {points(state.records.scores.total(scoring))}." if scoring.runs_on else ""
    return tag("p", f"Score: {points(state.attempt.points(scoring))}.{total}")


def _standing(state: State) -> str:
    attempt = state.attempt
    if (match := state.match) and match.over:
        return f"The match is over: {match.total} of {match.perfect}."
    if not attempt.number:
        return "A pasted position does not count in the statistics."
    results = state.records.results.of(state.variant)
    now, before = summarise(results), summarise([each for each in results if each.id != attempt.id])
    if attempt.watched:
        return "A watched win starts no streak and sets no record."
    remarks = ["With the coach’s help."] * attempt.helped
    if now.won == 1:
        return " ".join(["Your first win.", *remarks])
    remarks.append(f"{tally(now.won, 'win')} in {tally(now.played, 'game')}.")
    if now.streak > 1:
        remarks.append(f"{now.streak} in a row.")
    if now.best_seconds != before.best_seconds and state.settings.on("clock"):
        remarks.append("Your best time!")
    if now.fewest_moves != before.fewest_moves:
        remarks.append("Your fewest moves!")
    return " ".join(remarks)


def _dead_end(state: State) -> Markup:
    spent = spent_stock(state)
    ways_back = [Offer("Step back", "undo"), Offer("Restart", "restart"), REVIEW] * state.history.can_undo
    return join(
        tag("h2", "No moves left"),
        _score(state),
        note(spent.text) if spent else None,
        buttons(
            map(button, [*(spent.offers if spent else ()), *ways_back]),
            button(onward(state), primary=True),
        ),
    )
