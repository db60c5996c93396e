"""Looking through a pile whose cards cannot all be read where they lie."""

from patience.engine.cards import count_face_down
from patience.engine.names import card_name
from patience.engine.position import Position
from patience.language import Message, plural, spelled
from patience.present.controls import DialogContent, note
from patience.present.markup import Markup, join, tag
from patience.present.table.faces import face
from patience.present.table.labels import face_down_count, pile_title


def mini(card: int) -> Markup:
    return tag("span", face(card), class_="mini compact", role="img", aria_label=card_name(card))


def look_dialog(position: Position, name: str) -> DialogContent:
    pile = position[name]
    hidden = count_face_down(pile)
    cards = tag("ol", (tag("li", mini(card)) for card in reversed(pile[hidden:])), class_="cards")
    title = pile_title(position.variant, position.variant.index[name])
    return DialogContent(title, join(note(_summary(len(pile) - hidden, hidden)), cards))


def _summary(shown: int, hidden: int) -> Message:
    if shown > 1 and hidden:
        # Translators: {others} is "two face down".
        wording = plural(
            "{count} card face up, from the top down, and {others}.",
            "{count} cards face up, from the top down, and {others}.",
        )
    elif shown > 1:
        wording = plural(
            "{count} card face up, from the top down.", "{count} cards face up, from the top down."
        )
    elif hidden:
        # Translators: {others} is "two face down".
        wording = plural("{count} card face up, and {others}.", "{count} cards face up, and {others}.")
    else:
        wording = plural("{count} card face up.", "{count} cards face up.")
    return wording.fill(count=spelled(shown, beside=hidden), others=face_down_count(hidden, beside=shown))
