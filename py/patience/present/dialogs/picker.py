"""The Games dialog. Each game is listed once: among those in progress, or else with its family."""

from functools import cache

from patience.app.state import State
from patience.engine.game import Game
from patience.engine.words import counted
from patience.present.controls import DialogContent, section
from patience.present.markup import Markup, join, tag
from patience.present.words.catalogue import families
from patience.present.words.figures import progress
from patience.present.words.odds import odds_words

from .daily import daily_section
from .pictures import thumbnail


def picker_dialog(state: State) -> DialogContent:
    current = state.variant.game
    saved = state.records.saved_games
    begun = {game: progress(attempt) for game in saved.games() if (attempt := saved.in_progress(game))}
    if state.attempt.outcome == "playing":
        begun[current] = progress(state.attempt)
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
        tag("div", daily_section(state), sections, id="catalogue"),
    )
    return DialogContent("Games", body)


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


def _entry(game: Game, standing: str | None, *, current: bool) -> Markup:
    choice = tag(
        "button",
        game.name,
        type="button",
        aria_describedby=f"about-{game.id}",
        aria_current="true" if current else None,
        data_intent="open",
        data_argument=game.id,
    )
    name = tag("div", choice, tag("small", "On the table") if current else None, class_="name")
    status = tag("span", standing, " ", class_="progress") if standing else None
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
