"""The search field of the Games dialog."""

from patience.present.dialogs.picker import search_report
from patience.present.words.catalogue import search

from .dom import DomEvent, Element, by_id, listen


def listen_for_search(dialog: Element) -> None:
    listen(dialog, "input", _show_matches)
    listen(dialog, "keydown", lambda event: _key(dialog, event))


def _show_matches(event: DomEvent) -> None:
    if event.target.id != "search":
        return
    query = event.target.value.strip()
    games = search(query) if query else []
    catalogue, matches = by_id("catalogue"), by_id("matches")
    matches.replaceChildren(*(_copy_of_entry(catalogue, game.id) for game in games))
    catalogue.hidden, matches.hidden = bool(query), not games
    by_id("found").textContent = search_report(query, len(games)) if query else ""
    by_id("dialog-body").scrollTop = 0


def _copy_of_entry(catalogue: Element, game: str) -> Element:
    copy = catalogue.querySelector(f'[data-argument="{game}"]').closest("li").cloneNode(True)
    copy.querySelector("[id]").removeAttribute("id")  # The original's description serves both.
    return copy


def _key(dialog: Element, event: DomEvent) -> None:
    if dialog.getAttribute("data-dialog") != "games" or event.ctrlKey or event.metaKey or event.isComposing:
        return
    if event.target.id != "search":
        # Typing starts a search, so the field never takes the focus, or raises a keyboard, unasked.
        if len(event.key) == 1 and event.key.isalnum():
            by_id("search").focus()
    elif event.key == "Enter" and (first := by_id("matches").querySelector("button")):
        event.preventDefault()  # Or the same key would press the button that gets the focus back.
        first.click()
