"""Looking through a pile whose cards cannot all be read where they lie."""

from patience.engine.cards import count_face_down
from patience.engine.names import card_name
from patience.engine.position import Position
from patience.engine.words import counted, number, sentence
from patience.present.controls import DialogContent, note
from patience.present.markup import Markup, join, tag
from patience.present.table.faces import face
from patience.present.table.labels import pile_name


def mini(card: int) -> Markup:
    return tag("span", face(card), class_="mini compact", role="img", aria_label=card_name(card))


def look_dialog(position: Position, name: str) -> DialogContent:
    pile = position[name]
    hidden = count_face_down(pile)
    shown = len(pile) - hidden
    summary = counted(shown, "card", beside=hidden) + " face up" + ", from the top down" * (shown > 1)
    summary += f", and {number(hidden, beside=shown)} face down" * bool(hidden)
    cards = tag("ol", (tag("li", mini(card)) for card in reversed(pile[hidden:])), class_="cards")
    title = pile_name(position.variant, position.variant.index[name]).capitalize()
    return DialogContent(title, join(note(sentence(summary)), cards))
