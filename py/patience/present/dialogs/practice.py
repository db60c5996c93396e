"""The Practice dialog, with puzzles and the player's own mistakes, and the list of past games."""

from datetime import date

from patience.app.intents import PractiseMistake, ReviewPast, SendPast, Show, StartPuzzle
from patience.app.practice_views import PastView, PracticeView
from patience.app.state import State
from patience.engine.game import Game
from patience.language import (
    joined,
    msg,
    plural,
    term,
)
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.markup import Markup, join, tag
from patience.present.tiles import Tile, tiles
from patience.present.wiring import sends
from patience.present.words.figures import day_name
from patience.storage.past_games import MOST_PAST, Cause, PastGame

from .charts import rating_line

PAST_GAMES = Offer(msg("Past games"), Show("past"))
_LOST: dict[Cause | None, str] = {
    None: term("outcome", "Lost"),
    "mistake": msg("Lost: a mistake"),
    "stopped": msg("Lost: gave up too soon"),
    "bad luck": msg("Lost: bad luck"),
    "unclear": msg("Lost: no clear cause"),
}


def practice_row() -> Markup:
    """One row, for any dialog to show."""
    return tag(
        "button",
        tag("span", "?", class_="leaf", aria_hidden="true"),
        tag(
            "span",
            tag("b", term("heading", "Practice")),
            " ",
            tag("small", msg("Puzzles, and your own mistakes")),
        ),
        type="button",
        class_="daily-row",
        **sends(Show("practice")),
    )


def practice_dialog(_: State, view: PracticeView) -> DialogContent:
    solved, count = sum(view.solved.values()), sum(view.puzzles.values())
    puzzles = section(
        term("heading", "Puzzles"),
        tag(
            "p",
            msg("Find the way to win, with every card shown. The tempting move loses."),
        ),
        tiles(
            [
                Tile(msg("Your rating"), str(view.ratings[-1])),
                Tile(term("puzzles", "Solved"), _out_of(solved, count)),
            ]
        ),
        rating_line(view.ratings),
        buttons(button(Offer(msg("Next puzzle"), StartPuzzle()), primary=True)),
        tag("div", (_choice(view, game) for game in view.puzzles), class_="buttons puzzle-games"),
    )
    return DialogContent(
        term("heading", "Practice"),
        join(_mistakes(view) if view.due else None, puzzles, None if view.due else _mistakes(view)),
    )


def _choice(view: PracticeView, game: Game) -> Markup:
    count = tag("small", _out_of(view.solved.get(game, 0), view.puzzles[game]))
    return tag("button", game.name, " ", count, type="button", **sends(StartPuzzle(game)))


def _out_of(solved: int, total: int) -> str:
    return term("puzzles", "{solved} of {total}", solved=solved, total=total)


def _mistakes(view: PracticeView) -> Markup:
    if view.due:
        standing = plural(
            "You have {count} mistake from past games to put right.",
            "You have {count} mistakes from past games to put right.",
            count=view.due,
        )
    elif view.waiting:
        standing = plural(
            "Nothing is due today. You have {count} mistake to come back to tomorrow.",
            "Nothing is due today. You have {count} mistakes to come back to tomorrow.",
            count=view.waiting,
        )
    else:
        standing = msg("When you lose a game by a mistake, that move comes back here on a later day.")
    practise = (
        button(Offer(term("mistakes", "Put them right"), PractiseMistake()), primary=True)
        if view.due
        else None
    )
    return section(msg("Your mistakes"), tag("p", standing), buttons(practise, button(PAST_GAMES)))


def past_dialog(_: State, view: PastView) -> DialogContent:
    kept = note(
        plural(
            "The last {count} game that you won or gave up is kept here.",
            "The last {count} games that you won or gave up are kept here.",
            count=MOST_PAST,
        )
    )
    rows = (
        tag("ul", map(_row, view.games), class_="deals")
        if view.games
        else tag("p", term("past games", "There are none yet."))
    )
    return DialogContent(msg("Past games"), join(rows, kept))


def _row(past: PastGame) -> Markup:
    number = past.transcript.number
    title = msg("{game}, deal {number}", number=str(number)) if number else msg("{game}, your position")
    name = title.fill(game=past.game.name)
    facts = [
        term("outcome", "Won") if past.won else _LOST[past.cause or None],
        day_name(date.fromtimestamp(past.ended)),
    ]
    words = tag("div", tag("b", name), note(joined(" · ", facts)))
    offer = buttons(
        button(Offer(term("button", "Review"), ReviewPast(past.game, past.id))),
        button(Offer(term("button", "Send"), SendPast(past.game, past.id))),
    )
    return tag("li", words, tag("div", offer, role="group", aria_label=name))
