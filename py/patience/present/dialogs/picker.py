"""The Games dialog. Each game has one tile: among the player's own, the classics or its family."""

from collections.abc import Mapping, Sequence

from patience.app.dialogs import Picker
from patience.app.intents import Favour, OpenGame, Show
from patience.app.state import State
from patience.engine.game import Game
from patience.engine.variant import Variant
from patience.games import CLASSICS
from patience.language import msg, per_language, plural, term
from patience.present.controls import DialogContent, Offer, button, buttons, section
from patience.present.markup import Markup, join, tag
from patience.present.wiring import named, sends
from patience.present.words.catalogue import families
from patience.present.words.figures import progress
from patience.present.words.odds import DIFFICULTIES, difficulty, minutes, view_words
from patience.storage.settings import Name

from .daily import daily_section
from .pictures import cloth, thumbnail
from .practice import practice_row

_RECENT = 6
_BOTH = term("heading", "Favourites and recent")
_RECENT_ONLY, _FAVOURITES_ONLY = term("heading", "Recent"), term("heading", "Favourites")
_STAR = "m12 3.5 2.6 5.5 6 .8-4.4 4.1 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.8l6-.8z"


def picker_dialog(state: State, picker: Picker) -> DialogContent:
    def tile(game: Game) -> Markup:
        return _tile(state, picker, game)

    groups = _groups(state, picker)
    sections = (section(heading, tag("ul", map(tile, games))) for heading, games in groups if games)
    body = join(
        _search_field(),
        tag("p", id="found", role="status", class_="note"),
        tag("ul", id="matches", hidden=True),
        tag(
            "div",
            tag("div", daily_section(state, picker.today), practice_row(), class_="rows"),
            tag("div", sections, class_="shelves"),
            buttons(button(Offer(msg("Make your own game"), Show("house")))),
            id="catalogue",
        ),
    )
    return DialogContent(term("heading", "Games"), body)


def search_report(query: str, matches: int) -> str:
    if not matches:
        return msg("Nothing found for “{query}”.", query=query)
    return plural("{count} game found.", "{count} games found.", count=matches)


def _groups(state: State, picker: Picker) -> list[tuple[str, list[Game]]]:
    """Each heading, and the games under it."""
    favourites, begun = picker.favourites, picker.begun
    newest = sorted(begun, key=lambda game: -begun[game].id)
    played = dict.fromkeys([state.attempt.game, *picker.recent, *newest])
    recent = [game for game in played if game not in favourites and game not in picker.own][:_RECENT]
    if len(played) == 1 and not favourites and state.attempt.game in CLASSICS:
        recent = []  # One tile is no shelf, and this one is in view already.
    heading = _BOTH if favourites and recent else _RECENT_ONLY if recent else _FAVOURITES_ONLY
    groups: list[tuple[str, list[Game]]] = [(heading, [*favourites, *recent])]
    shelves: list[tuple[str, Sequence[Game]]] = [
        (term("family", "My games"), picker.own),
        (term("heading", "Classics"), CLASSICS),
        *families().items(),
    ]
    for name, games in shelves:
        groups.append((name, [game for game in games if not any(game in shelf for _, shelf in groups)]))
    return groups


def _search_field() -> Markup:
    # A field of type "search" would keep Escape for itself, and leave the dialog open.
    field = tag(
        "input",
        id="search",
        role="searchbox",
        aria_label=msg("Search games"),
        # Translators: The examples must find games: use your name for Spider, and your word for Easy.
        placeholder=msg("Search: spider, easy…"),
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
    label = msg("Favourite: {game}", game=game.name)
    box = tag("input", type="checkbox", name=game.id, checked=chosen, aria_label=label)
    star = tag("svg", tag("path", d=_STAR), viewBox="0 0 24 24", aria_hidden="true")
    return tag("div", box, star, class_="star", data_change=named(Favour))


def _facts(variant: Variant, dealing: Mapping[Name, str]) -> Markup:
    """The difficulty is that of the next deal, under the choices made on the New game sheet."""
    word = difficulty(variant, winnable=dealing["deals"] == "winnable", grade=dealing["grade"])
    level = tag("b", DIFFICULTIES[word], data_difficulty=word, data_game=variant.game.id) if word else None
    return tag("p", level, " ", _length_and_view(variant), class_="facts")


@per_language
def _length_and_view(variant: Variant) -> Markup:
    # Translators: How many minutes a game takes. Room is short.
    length = msg("{minutes} min", minutes=minutes(variant))
    return join(tag("span", length), " ", tag("span", view_words(variant)))
