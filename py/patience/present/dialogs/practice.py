"""The Practice dialog, with puzzles and the player's own mistakes, and the list of past games."""

from datetime import date

from patience.app.intents import PractiseMistake, ReviewPast, SendPast, Show, StartPuzzle
from patience.app.practice_views import PastView, PracticeView
from patience.app.state import State
from patience.engine.game import Game
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.markup import Markup, join, tag
from patience.present.tiles import Tile, tiles
from patience.present.wiring import sends
from patience.present.words.figures import day_name, tally
from patience.storage.past_games import MOST_PAST, PastGame

from .charts import rating_line
from .losses import CAUSES

PAST_GAMES = Offer("Past games", Show("past"))


def practice_row() -> Markup:
    """One row, for any dialog to show."""
    return tag(
        "button",
        tag("span", "?", class_="leaf", aria_hidden="true"),
        tag("span", tag("b", "Practice"), " ", tag("small", "Puzzles, and your own mistakes")),
        type="button",
        class_="daily-row",
        **sends(Show("practice")),
    )


def practice_dialog(_: State, view: PracticeView) -> DialogContent:
    solved, count = sum(view.solved.values()), sum(view.puzzles.values())
    puzzles = section(
        "Puzzles",
        tag(
            "p",
            "Find the way to win, with every card shown. The tempting move loses.",
        ),
        tiles([Tile("Your rating", str(view.ratings[-1])), Tile("Solved", f"{solved} of {count}")]),
        rating_line(view.ratings),
        buttons(button(Offer("Next puzzle", StartPuzzle()), primary=True)),
        tag("div", (_choice(view, game) for game in view.puzzles), class_="buttons puzzle-games"),
    )
    return DialogContent(
        "Practice",
        join(_mistakes(view) if view.due else None, puzzles, None if view.due else _mistakes(view)),
    )


def _choice(view: PracticeView, game: Game) -> Markup:
    count = tag("small", f"{view.solved.get(game, 0)} of {view.puzzles[game]}")
    return tag("button", game.name, " ", count, type="button", **sends(StartPuzzle(game)))


def _mistakes(view: PracticeView) -> Markup:
    if view.due:
        standing = f"You have {tally(view.due, 'mistake')} from past games to put right."
    elif view.waiting:
        standing = (
            f"Nothing is due today. You have {tally(view.waiting, 'mistake')} to come back to tomorrow."
        )
    else:
        standing = "When you lose a game by a mistake, that move comes back here on a later day."
    practise = button(Offer("Put them right", PractiseMistake()), primary=True) if view.due else None
    return section("Your mistakes", tag("p", standing), buttons(practise, button(PAST_GAMES)))


def past_dialog(_: State, view: PastView) -> DialogContent:
    kept = note(f"The last {MOST_PAST} games that you won or gave up are kept here.")
    rows = tag("ul", map(_row, view.games), class_="deals") if view.games else tag("p", "There are none yet.")
    return DialogContent("Past games", join(rows, kept))


def _row(past: PastGame) -> Markup:
    number = past.transcript.number
    name = f"{past.game.name}, deal {number}" if number else f"{past.game.name}, your position"
    outcome = "Won" if past.won else f"Lost: {CAUSES[past.cause].lower()}" if past.cause else "Lost"
    words = tag("div", tag("b", name), note(f"{outcome} · {day_name(date.fromtimestamp(past.ended))}"))
    offer = buttons(
        button(Offer("Review", ReviewPast(past.game, past.id))),
        button(Offer("Send", SendPast(past.game, past.id))),
    )
    return tag("li", words, tag("div", offer, role="group", aria_label=name))
