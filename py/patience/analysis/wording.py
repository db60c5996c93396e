"""A move in words for someone who can see the table, where piles have no numbers."""

from typing import Literal

from patience.engine.moves import DRAW, Move
from patience.engine.names import card_name
from patience.engine.position import Position
from patience.engine.zones import CELL, FOUNDATION, Discards
from patience.language import Message, msg, term

from .steps import Located, Step, trace

Mark = Literal["", "lit", "marked"]
"""How the table points out a card or a place, which tells it from another like it."""

_TWINS = {
    # Translators: Of two like cards, the one that a hint lights up.
    "lit": term("card in a move", "the lit {card}"),
    # Translators: Of two like cards, the one that an arrow points out.
    "marked": term("card in a move", "the marked {card}"),
}
_TO_SPACE = {
    "only": term("destination", "to the space"),
    "": term("destination", "to a space"),
    "lit": term("destination", "to the lit space"),
    "marked": term("destination", "to the marked space"),
}
_TO_FOUNDATION = {
    "only": term("destination", "to the foundation"),
    "": term("destination", "to a foundation"),
    "lit": term("destination", "to the lit foundation"),
    "marked": term("destination", "to the marked foundation"),
}


def sighted_words(position: Position, move: Move, mark: Mark = "", unlike: Move | None = None) -> Message:
    """`the 9 of hearts onto the 10 of spades`, to follow a colon.

    The twin of a card in `unlike` is "the other".
    """
    (step,) = trace(position, [move])
    if not step.mover:
        return term("move after a colon", "draw") if move == DRAW else term("move after a colon", "redeal")
    card, other = _cards(step, mark, unlike)
    if move.verb == "pair":
        return term("move after a colon", "pair {card} with {other}", card=card, other=other)
    where = _destination(step, mark, other)
    # Translators: "the 9 of hearts" and "onto the 10 of spades", or "to a free cell".
    return term("move after a colon", "{card} {destination}", card=card, destination=where)


def instruction(position: Position, move: Move, mark: Mark) -> Message:
    """`Move the 9 of hearts onto the 10 of spades.`"""
    (step,) = trace(position, [move])
    if not step.mover:
        return term("instruction", "Draw.") if move == DRAW else term("instruction", "Redeal.")
    card, other = _cards(step, mark)
    if move.verb == "pair":
        # Translators: Each card comes with its article: "the 9 of hearts".
        return msg("Pair {card} with {other}.", card=card, other=other)
    # Translators: "the 9 of hearts" and "onto the 10 of spades", or "to a free cell".
    return msg("Move {card} {destination}.", card=card, destination=_destination(step, mark, other))


def _cards(step: Step, mark: Mark, unlike: Move | None = None) -> tuple[str, str]:
    """The card that moves, and any that it goes onto or pairs with."""
    named = trace(step.before, [unlike])[0][3:] if unlike else ()

    def the(located: Located | None) -> str:
        if not located:
            return ""
        card = card_name(located.card)
        if located not in named and any(each and each.card == located.card for each in named):
            return term("card in a move", "the other {card}", card=card)
        if mark and _has_twin(step.before, located):
            return _TWINS[mark].fill(card=card)
        return term("card in a move", "the {card}", card=card)

    return the(step.mover), the(step.onto)


def _destination(step: Step, mark: Mark, onto: str) -> Message:
    position, move, variant = step.before, step.move, step.before.variant
    zone = variant.zones[variant.index[move.target]]
    if step.builds:
        # Translators: The card comes with its article: "the 10 of spades".
        return term("destination", "onto {card}", card=onto)
    if zone.kind == CELL:
        return term("destination", "to a free cell")
    if isinstance(zone, Discards):
        return term("destination", "to the discard pile")
    others = (variant.names[pile] for pile in variant.piles_of(zone.kind))
    alike = [name for name in others if zone.kind == FOUNDATION or not position[name]]
    choices = sum(not position.refusal(move._replace(target=name)) for name in alike)
    return (_TO_FOUNDATION if zone.kind == FOUNDATION else _TO_SPACE)[mark if choices > 1 else "only"]


def _has_twin(position: Position, located: Located) -> bool:
    foundations = position.variant.foundations
    in_play = (cards for pile, cards in enumerate(position.piles) if pile not in foundations)
    return sum(cards.count(located.card) for cards in in_play) > 1
