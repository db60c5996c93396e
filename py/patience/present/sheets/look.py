"""Looking through a pile whose cards cannot all be read where they lie."""

from patience.engine.cards import card_name, count_face_down
from patience.engine.position import Position
from patience.engine.words import counted, sentence
from patience.present.controls import Sheet, note
from patience.present.faces import face
from patience.present.labels import pile_name
from patience.present.markup import Markup, join, tag


def mini(card: int) -> Markup:
    return tag("span", face(card), class_="mini compact", role="img", aria_label=card_name(card))


def look_sheet(position: Position, name: str) -> Sheet:
    pile = position[name]
    hidden = count_face_down(pile)
    summary = counted(len(pile) - hidden, "card") + " face up"
    summary += ", from the top down" * (len(pile) - hidden > 1) + f", and {hidden} face down" * bool(hidden)
    cards = tag("ol", (tag("li", mini(card)) for card in reversed(pile[hidden:])), class_="cards")
    title = pile_name(position.variant, position.variant.index[name]).capitalize()
    return Sheet(title, join(note(sentence(summary)), cards))
