"""The list of keys and gestures."""

from patience.app.state import State
from patience.present.controls import DialogContent, section, table
from patience.present.markup import join, tag

GESTURES = (
    (
        "Tap",
        "Plays a card to its most sensible place. If there is a choice, tap one of the places that light up.",
    ),
    ("Drag", "Moves a card or a run to the place that you choose."),
    ("Tap the stock", "Draws or redeals. To play a stock's face-up card, drag it, or tap its partner first."),
    ("Press and hold", "Looks through a pile."),
    ("Right click", "Sends a card to its foundation."),
)

KEYS = (
    ("← →", "Previous or next pile"),
    ("↑ ↓", "Along a pile's cards, then to the pile beyond"),
    ("1 … 9, 0", "Straight to one of the first ten piles, or free cards where rows overlap"),
    ("Enter", "Play the card, as a tap does"),
    ("Space", "Pick a card up, or put it down here"),
    ("T", "Next place that takes the card picked up"),
    ("Esc", "Put the card back, or close a dialog"),
    ("F", "Send the card to its foundation"),
    ("D", "Draw, deal or redeal"),
    ("H", "Show a hint; press again to play it"),
    ("U, Ctrl+Z", "Undo"),
    ("R, Ctrl+Y", "Redo"),
    ("L", "Look through the pile"),
    ("S", "Have a screen reader say the whole table"),
    ("?", "This list"),
)


def keys_dialog(_: State) -> DialogContent:
    keys = table(("Key", "Does"), ((tag("kbd", key), action) for key, action in KEYS))
    return DialogContent(
        "Keys and gestures",
        join(section("Touch and mouse", table(("Gesture", "Does"), GESTURES)), section("Keyboard", keys)),
    )
