"""The Games dialog. Each game has one tile: among the player's own, the classics or its family."""

from collections.abc import Mapping
from functools import cache

from patience.app.dialogs import Picker
from patience.app.intents import Favour, OpenGame, Show
from patience.app.state import State
from patience.engine.game import Game
from patience.engine.variant import Variant
from patience.games import CLASSICS
from patience.present.controls import DialogContent, Offer, button, buttons, section
from patience.present.markup import Markup, join, tag
from patience.present.wiring import named, sends
from patience.present.words.catalogue import families
from patience.present.words.figures import progress, tally
from patience.present.words.odds import difficulty, minutes, view_words
from patience.storage.settings import Name

from .daily import daily_section
from .pictures import cloth, thumbnail
from .practice import practice_row

_RECENT = 6
_STAR = "m12 3.5 2.6 5.5 6 .8-4.4 4.1 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.8l6-.8z"


def picker_dialog(state: State, picker: Picker) -> DialogContent:
    def tile(game: Game) -> Markup:
        return _tile(state, picker, game)

    groups = _groups(state, picker)
    sections = (section(heading, tag("ul", map(tile, games))) for heading, games in groups.items() if games)
    body = join(
        _search_field(),
        tag("p", id="found", role="status", class_="note"),
        tag("ul", id="matches", hidden=True),
        tag(
            "div",
            tag("div", daily_section(state, picker.today), practice_row(), class_="rows"),
            tag("div", sections, class_="shelves"),
            buttons(button(Offer("Make your own game", Show("house")))),
            id="catalogue",
        ),
    )
    return DialogContent("Games", body)


def search_report(query: str, matches: int) -> str:
    return f"{tally(matches, 'game')} found." if matches else f"Nothing found for “{query}”."


def _groups(state: State, picker: Picker) -> dict[str, list[Game]]:
    favourites, begun = picker.favourites, picker.begun
    newest = sorted(begun, key=lambda game: -begun[game].id)
    played = dict.fromkeys([state.attempt.game, *picker.recent, *newest])
    recent = [game for game in played if game not in favourites and game not in picker.own][:_RECENT]
    if len(played) == 1 and not favourites and state.attempt.game in CLASSICS:
        recent = []  # One tile is no shelf, and this one is in view already.
    heading = "Favourites and recent" if favourites and recent else "Recent" if recent else "Favourites"
    groups = {heading: [*favourites, *recent]}
    for name, games in {"My games": picker.own, "Classics": CLASSICS, **families()}.items():
        groups[name] = [game for game in games if not any(game in shelf for shelf in groups.values())]
    return groups


def _search_field() -> Markup:
    # A field of type "search" would keep Escape for itself, and leave the dialog open.
    field = tag(
        "input",
        id="search",
        role="searchbox",
        aria_label="Search games",
        placeholder="Search: spider, easy…",
        inputmode="search",
        enterkeyhint="go",
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )
    return tag("div", field, role="search", class_="entry")


def _tile(state: State, picker: Picker, game: Game) -> Markup:
    current, begun = game is state.attempt.game, picker.begun.get(game)
    opens = state.attempt if current else begun
    variant = opens.variant if opens else picker.usual[game]
    choice = tag(
        "button",
        game.name,
        type="button",
        title=game.summary,
        aria_describedby=f"about-{game.id}",
        aria_current="true" if current else None,
        **sends(OpenGame(game)),
    )
    line = tag("p", progress(begun) if begun else game.tagline, class_="line progress" if begun else "line")
    about = tag("div", line, " ", _facts(variant, picker.dealing[game]), id=f"about-{game.id}")
    return tag(
        "li",
        tag("div", thumbnail(game.variant()), class_=f"thumbnail {cloth(game)}"),
        choice,
        about,
        _star(game, chosen=game in picker.favourites),
        data_tile=game.id,
        class_="tile current" if current else "tile",
    )


def _star(game: Game, *, chosen: bool) -> Markup:
    box = tag("input", type="checkbox", name=game.id, checked=chosen, aria_label=f"Favourite: {game.name}")
    star = tag("svg", tag("path", d=_STAR), viewBox="0 0 24 24", aria_hidden="true")
    return tag("div", box, star, class_="star", data_change=named(Favour))


def _facts(variant: Variant, dealing: Mapping[Name, str]) -> Markup:
    """The difficulty is that of the next deal, under the choices made on the New game sheet."""
    word = difficulty(variant, winnable=dealing["deals"] == "winnable", grade=dealing["grade"])
    level = tag("b", word.capitalize(), data_difficulty=word, data_game=variant.game.id) if word else None
    return tag("p", level, " ", _length_and_view(variant), class_="facts")


@cache
def _length_and_view(variant: Variant) -> Markup:
    return join(tag("span", f"{minutes(variant)} min"), " ", tag("span", view_words(variant)))
