"""The search field of the Games dialog."""

from patience.engine.game import Game
from patience.games import DEFINED, GAMES
from patience.language import msg, worded

from .dom import DomEvent, Element, by_id, listen

_COMPOSING = 229
"""Safari marks the Enter that settles a Japanese or Chinese word only by this key code."""


def listen_for_search(dialog: Element) -> None:
    listen(dialog, "input", _show_matches)
    listen(dialog, "change", _copy_star)
    listen(dialog, "keydown", lambda event: _key(dialog, event))


def _show_matches(event: DomEvent) -> None:
    if event.target.id != "search":
        return
    from patience.present.dialogs.picker import search_report
    from patience.present.words.catalogue import search

    query = event.target.value.strip()
    catalogue, matches = by_id("catalogue"), by_id("matches")
    rated = catalogue.querySelectorAll("[data-difficulty]")
    own = [GAMES[each.dataset.tile] for each in catalogue.querySelectorAll(f"[data-tile^={DEFINED}]")]
    games = search(query, {GAMES[each.dataset.game]: each.dataset.difficulty for each in rated}, own)
    matches.replaceChildren(*(_copy_of_tile(catalogue, game, query) for game in games))
    catalogue.hidden, matches.hidden = bool(query), not games
    by_id("found").textContent = worded(search_report(query, len(games))) if query else ""
    by_id("dialog-body").scrollTop = 0


def _copy_of_tile(catalogue: Element, game: Game, query: str) -> Element:
    from patience.present.words.catalogue import alias_found

    copy = catalogue.querySelector(f"#about-{game.id}").closest("li").cloneNode(True)
    copy.querySelector("[id]").removeAttribute("id")  # The original's description serves both.
    if alias := alias_found(game, query):
        copy.querySelector(".line").textContent = worded(msg("Also called {name}", name=alias))
    return copy


def _copy_star(event: DomEvent) -> None:
    """From a match to the tile that it is a copy of."""
    if event.target.closest("#matches"):
        by_id("catalogue").querySelector(f'[name="{event.target.name}"]').checked = event.target.checked


def _key(dialog: Element, event: DomEvent) -> None:
    if dialog.getAttribute("data-dialog") != "games" or event.ctrlKey or event.metaKey:
        return
    if event.isComposing or event.keyCode == _COMPOSING:
        return
    if event.target.id != "search":
        # Typing starts a search, so the field never takes the focus, or raises a keyboard, unasked.
        if len(event.key) == 1 and event.key.isalnum():
            by_id("search").focus()
    elif event.key == "Enter" and (first := by_id("matches").querySelector("button")):
        event.preventDefault()  # Or the same key would press the button that gets the focus back.
        first.click()
