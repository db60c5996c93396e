"""The keys and gestures that do something in the game on the table."""

from collections.abc import Iterator

from patience.app.state import State
from patience.engine.variant import Variant
from patience.engine.zones import STOCK, Discards
from patience.language import msg, term
from patience.present.controls import DialogContent, section, table
from patience.present.markup import Markup, join, tag

# Translators: Heads the column that says what a key or a gesture does.
_DOES = term("heading", "Does")


def keys_dialog(state: State) -> DialogContent:
    rows = ((tag("kbd", key), action) for key, action in _keys(state.variant) if action)
    body = join(
        section(msg("Touch and mouse"), gesture_table(state.variant)),
        section(term("heading", "Keyboard"), table((term("keyboard", "Key"), _DOES), rows)),
    )
    return DialogContent(msg("Keys and gestures"), body)


def gesture_table(variant: Variant) -> Markup:
    return table((term("heading", "Gesture"), _DOES), _gestures(variant))


def _gestures(variant: Variant) -> Iterator[tuple[str, str]]:
    tap, drag = term("gesture", "Tap"), term("gesture", "Drag")
    if variant.pairing:
        yield tap, msg("Picks a card, then its partner")
        yield drag, msg("Pairs a card with another")
    else:
        yield tap, msg("Plays a card, or lights up its choices")
        if variant.runs:
            yield drag, msg("Moves a card or a run where you choose")
        else:
            yield drag, msg("Moves a card where you choose")
    if "draw" in variant.actions:
        turns = msg("Draws or redeals") if "redeal" in variant.actions else term("what a tap does", "Draws")
        yield term("gesture", "Tap the stock"), turns
        if variant.zones[variant.index[STOCK]].free:
            yield term("gesture", "Drag the stock"), msg("Plays its face-up card")
    yield term("gesture", "Press and hold"), msg("Looks through a pile")
    if sends := _by_home(
        variant, msg("Sends a card to the foundation"), msg("Sends a card to the discard pile")
    ):
        yield term("gesture", "Right click"), sends


def _keys(variant: Variant) -> Iterator[tuple[str, str]]:
    """A key that does nothing in this game has no words."""
    yield "← →", msg("Previous or next pile")
    yield "↑ ↓", msg("Along a pile’s cards, then to the pile beyond")
    if variant.overlap:
        yield "1 … 9, 0", msg("Straight to one of the first ten free cards")
    else:
        yield "1 … 9, 0", msg("Straight to one of the first ten piles")
    yield term("keyboard", "Enter"), msg("Play the card, as a tap does")
    yield term("keyboard", "Space"), msg("Pick a card up, or put it down here")
    yield "T", msg("Next place that takes the card picked up")
    yield term("keyboard", "Esc"), msg("Put the card back, or close a dialog")
    yield (
        "F",
        _by_home(variant, msg("Send the card to the foundation"), msg("Send the card to the discard pile")),
    )
    yield "D", _turning(variant)
    yield "H", msg("Show a hint; press again to play it")
    yield term("keyboard", "U, Ctrl+Z"), term("button", "Undo")
    yield term("keyboard", "R, Ctrl+Y"), term("button", "Redo")
    yield "N", msg("New game")
    yield "L", msg("Look through the pile")
    yield "S", msg("Have a screen reader say the whole table")
    yield "?", msg("This list")


def _turning(variant: Variant) -> str:
    draws, redeals = "draw" in variant.actions, "redeal" in variant.actions
    if draws:
        return msg("Draw or redeal") if redeals else term("what a key does", "Draw")
    return term("what a key does", "Redeal") if redeals else ""


def _by_home(variant: Variant, foundation: str, discards: str) -> str:
    """The wording that suits where single cards go home, or none if they never do."""
    if not (variant.home_zone and variant.home_zone.receives):
        return ""
    return discards if isinstance(variant.home_zone, Discards) else foundation
