"""A move in words for someone who can see the table, where piles have no numbers."""

from patience.engine.moves import Move
from patience.engine.names import card_name
from patience.engine.position import Position
from patience.engine.zones import CELL, FOUNDATION, TABLEAU

from .steps import Located, trace


def sighted_words(position: Position, move: Move, mark: str = "", unlike: Move | None = None) -> str:
    """`the 9 of hearts onto the 10 of spades`.

    `mark` tells a card or a place from another like it. The twin of a card in `unlike` is "the other".
    """
    (step,) = trace(position, [move])
    named = trace(position, [unlike])[0][3:] if unlike else ()

    def the(located: Located) -> str:
        if located not in named and any(each and each.card == located.card for each in named):
            return f"the other {card_name(located.card)}"
        return f"the {mark + ' ' if mark and _has_twin(position, located) else ''}{card_name(located.card)}"

    if not step.mover:
        return move.verb
    if move.verb == "pair" and step.onto:
        return f"pair {the(step.mover)} with {the(step.onto)}"
    if step.builds and step.onto:
        return f"{the(step.mover)} onto {the(step.onto)}"
    return f"{the(step.mover)} {_destination(position, move, mark)}"


def _destination(position: Position, move: Move, mark: str) -> str:
    variant = position.variant
    zone = variant.zones[variant.index[move.target]]
    if zone.kind == CELL:
        return "to a free cell"
    noun = "space" if zone.kind == TABLEAU else zone.noun
    others = (variant.names[pile] for pile in variant.piles_of(zone.kind))
    alike = [name for name in others if zone.kind == FOUNDATION or not position[name]]
    if sum(not position.refusal(move._replace(target=name)) for name in alike) < 2:
        return f"to the {noun}"
    return f"to the {mark} {noun}" if mark else f"to a {noun}"


def _has_twin(position: Position, located: Located) -> bool:
    foundations = position.variant.foundations
    in_play = (cards for pile, cards in enumerate(position.piles) if pile not in foundations)
    return sum(cards.count(located.card) for cards in in_play) > 1
