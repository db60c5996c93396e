"""A move in words for someone who can see the table, where piles have no numbers."""

from patience.engine.cards import Card, card_name
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.zones import CELL, FOUNDATION, TABLEAU

from .speech import move_words


def sighted_words(position: Position, move: Move, mark: str = "lit") -> str:
    """`the 9 of hearts onto the 10 of spades`. `mark` tells a card or a place from another like it."""
    if move.verb != "transfer":
        return move_words(position, move)
    card = _the(position, position[move.source][-move.cards], mark)
    return f"{card} {destination_words(position, move, mark)}"


def destination_words(position: Position, move: Move, mark: str = "") -> str:
    """`onto the 10 of spades`, `to a free cell`. With no `mark`, places that are alike are not told apart."""
    variant, onto = position.variant, position[move.target]
    zone = variant.zones[variant.index[move.target]]
    if zone.kind == CELL:
        return "to a free cell"
    if onto and zone.kind != FOUNDATION:
        return f"onto {_the(position, onto[-1], mark)}"
    noun = "space" if zone.kind == TABLEAU else zone.noun
    others = (variant.names[pile] for pile in variant.piles_of(zone.kind))
    alike = [name for name in others if zone.kind == FOUNDATION or not position[name]]
    if sum(not position.refusal(move._replace(target=name)) for name in alike) < 2:
        return f"to the {noun}"
    return f"to the {mark} {noun}" if mark else f"to a {noun}"


def _the(position: Position, card: Card, mark: str) -> str:
    foundations = position.variant.foundations
    in_play = (cards for pile, cards in enumerate(position.piles) if pile not in foundations)
    has_twin = sum(cards.count(card) for cards in in_play) > 1
    return f"the {mark} {card_name(card)}" if mark and has_twin else f"the {card_name(card)}"
