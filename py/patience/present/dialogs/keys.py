"""The keys and gestures that do something in the game on the table."""

from patience.app.state import State
from patience.engine.variant import Variant
from patience.engine.words import listed
from patience.engine.zones import STOCK
from patience.present.controls import DialogContent, section, table
from patience.present.markup import Markup, join, tag


def keys_dialog(state: State) -> DialogContent:
    keys = table(("Key", "Does"), ((tag("kbd", key), action) for key, action in _keys(state.variant)))
    return DialogContent(
        "Keys and gestures",
        join(section("Touch and mouse", gesture_table(state.variant)), section("Keyboard", keys)),
    )


def gesture_table(variant: Variant) -> Markup:
    rows = {
        "Tap": "Plays a card, or lights up its choices",
        "Drag": f"Moves a card{' or a run' * bool(variant.runs)} where you choose",
    }
    if variant.pairing:
        rows = {"Tap": "Picks a card, then its partner", "Drag": "Pairs a card with another"}
    if "draw" in variant.actions:
        rows["Tap the stock"] = listed((f"{verb}s" for verb in _turns(variant)), "or").capitalize()
        if variant.zones[variant.index[STOCK]].free:
            rows["Drag the stock"] = "Plays its face-up card"
    rows["Press and hold"] = "Looks through a pile"
    if _plays_home(variant):
        rows["Right click"] = f"Sends a card to the {_home(variant)}"
    return table(("Gesture", "Does"), rows.items())


def _keys(variant: Variant) -> list[tuple[str, str]]:
    turns = _turns(variant)
    keys = {
        "← →": "Previous or next pile",
        "↑ ↓": "Along a pile’s cards, then to the pile beyond",
        "1 … 9, 0": f"Straight to one of the first ten {'free cards' if variant.overlap else 'piles'}",
        "Enter": "Play the card, as a tap does",
        "Space": "Pick a card up, or put it down here",
        "T": "Next place that takes the card picked up",
        "Esc": "Put the card back, or close a dialog",
        "F": f"Send the card to the {_home(variant)}" * _plays_home(variant),
        "D": listed(turns, "or").capitalize() if turns else "",
        "H": "Show a hint; press again to play it",
        "U, Ctrl+Z": "Undo",
        "R, Ctrl+Y": "Redo",
        "N": "New game",
        "L": "Look through the pile",
        "S": "Have a screen reader say the whole table",
        "?": "This list",
    }
    return [(key, action) for key, action in keys.items() if action]


def _turns(variant: Variant) -> list[str]:
    return [verb for verb in ("draw", "redeal") if verb in variant.actions]


def _plays_home(variant: Variant) -> bool:
    return bool(variant.home_zone and variant.home_zone.receives)


def _home(variant: Variant) -> str:
    return variant.home_zone.noun if variant.home_zone else ""
