"""The Games dialog. Each game is listed once: among those in progress, or else with its family."""

from functools import cache

from patience.engine.game import Game
from patience.engine.words import counted
from patience.present.catalogue import families
from patience.present.controls import Sheet, section
from patience.present.daily import daily_section
from patience.present.markup import Markup, join, tag
from patience.present.odds import odds_words
from patience.present.pictures import thumbnail
from patience.present.wording import clock
from patience.session.attempt import Attempt
from patience.session.session import Session


def picker_sheet(session: Session) -> Sheet:
    current = session.variant.game
    begun = {
        attempt.variant.game: _progress(attempt, attempt.seconds) for attempt in session.shelf.in_progress()
    }
    if session.attempt.outcome == "playing":
        begun[current] = _progress(session.attempt, session.seconds)
    groups = {"In progress": sorted(begun, key=lambda game: game is not current)}
    groups |= {name: [game for game in games if game not in begun] for name, games in families().items()}
    sections = (
        section(
            heading, tag("ul", (_entry(game, begun.get(game), current=game is current) for game in games))
        )
        for heading, games in groups.items()
        if games
    )
    body = join(
        _search_field(),
        tag("p", id="found", role="status", class_="note"),
        tag("ul", id="matches", hidden=True),
        tag("div", daily_section(session), sections, id="catalogue"),
    )
    return Sheet("Games", body)


def search_report(query: str, matches: int) -> str:
    if not matches:
        return f"Nothing found: no game is called “{query}”."
    return f"{counted(matches, 'game').capitalize()} found."


def _search_field() -> Markup:
    # A field of type "search" would keep Escape for itself, and leave the dialog open.
    field = tag(
        "input",
        id="search",
        role="searchbox",
        aria_label="Search by name",
        placeholder="Search by name",
        inputmode="search",
        enterkeyhint="go",
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )
    return tag("div", field, role="search", class_="entry")


def _progress(attempt: Attempt, seconds: float) -> str:
    return f"{attempt.position.score} of {attempt.variant.goal} home · {clock(seconds)}"


def _entry(game: Game, progress: str | None, *, current: bool) -> Markup:
    choice = tag(
        "button",
        game.name,
        type="button",
        aria_describedby=f"about-{game.id}",
        aria_current="true" if current else None,
        data_command="open",
        data_argument=game.id,
    )
    name = tag("div", choice, tag("small", "On the table") if current else None, class_="name")
    status = tag("span", progress, " ", class_="progress") if progress else None
    about = tag("p", status, _description(game), id=f"about-{game.id}")
    return tag(
        "li",
        tag("div", thumbnail(game.variant()), class_="thumbnail"),
        tag("div", name, about, class_="words"),
        class_="current" if current else None,
    )


@cache
def _description(game: Game) -> Markup:
    aliases = f" Also known as {', '.join(game.aliases)}."
    return join(
        tag("span", game.summary),
        tag("span", f" {odds_words(game.variant()) or ''}", class_="odds"),
        tag("span", aliases, class_="aliases") if game.aliases else None,
    )
