"""Transfers: moving a card or a run from one pile to another."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from patience.language import Template, msg, plural, spelled

from .cards import Pile, is_face_down
from .moves import Move, transfer
from .names import card_name
from .zone_words import ONE_AT_A_TIME
from .zones import STOCK, TABLEAU

if TYPE_CHECKING:
    from .position import Position
    from .variant import Accepted, Variant

_SAME_PILE = msg("A card must move to another pile.")
_CLOSED_STOCK = msg("The stock is face down: draw from it.")
_FACE_DOWN = msg("A face-down card cannot be moved.")


def legal_transfers(position: Position) -> Iterator[Move]:
    """Every transfer that `refuse_transfer` accepts."""
    restriction = position.variant.restriction
    return restriction.transfers(position, _allowed(position)) if restriction else _allowed(position)


def _allowed(position: Position) -> Iterator[Move]:
    """By the piles themselves, found from tables."""
    variant, piles = position.variant, position.piles
    names, runs = variant.names, variant.runs
    for source, targets in destinations(variant, position.base):
        pile, zone = piles[source], variant.zones[source]
        if len(pile) <= zone.keeps or (variant.overlap and variant.is_covered(piles, source)):
            continue
        sizes = runs.sizes(variant, pile) if runs and zone.kind == TABLEAU else ()
        for target, accepted in targets:
            taken = accepted[piles[target][-1] if piles[target] else -1]
            if pile[-1] in taken:
                yield transfer(names[source], names[target])
            if sizes and variant.zones[target].kind == TABLEAU:
                yield from (
                    transfer(names[source], names[target], size) for size in sizes if pile[-size] in taken
                )


@cache
def destinations(variant: Variant, base: int | None) -> list[tuple[int, list[tuple[int, Accepted]]]]:
    """Each pile that may give a card, with each pile that might take it."""
    piles = range(len(variant.zones))
    return [
        (
            source,
            [
                (target, accepted)
                for target in piles
                if target != source and (accepted := variant.accepted(zone.kind, target, base))
            ],
        )
        for source, zone in enumerate(variant.zones)
        if zone.free or zone.kind != STOCK
    ]


def homeward(position: Position) -> Iterator[tuple[int, int]]:
    """Each free pile whose top card fits a foundation, with that foundation."""
    piles = position.piles
    for source, homes in _homes(position.variant, position.base):
        if piles[source] and not position.variant.is_covered(piles, source):
            card = piles[source][-1]
            for home, accepted in homes:
                if card in accepted[piles[home][-1] if piles[home] else -1]:
                    yield source, home


@cache
def _homes(variant: Variant, base: int | None) -> list[tuple[int, list[tuple[int, Accepted]]]]:
    return [
        (source, [(target, accepted) for target, accepted in targets if target in variant.foundations])
        for source, targets in destinations(variant, base)
        if variant.zones[source].free
    ]


def refuse_transfer(position: Position, move: Move) -> str | None:
    variant = position.variant
    if unknown := refuse_name(variant, move.source) or refuse_name(variant, move.target):
        return unknown
    if move.source == move.target:
        return _SAME_PILE
    source, target = variant.index[move.source], variant.index[move.target]
    kind, onto = variant.zones[source].kind, position.piles[target]
    return (
        refuse_lift(position, source, move.cards)
        or variant.refuse_route(kind, target)
        or _refuse_load(position, source, target, move.cards)
        or variant.refuse_arrival(
            target, onto[-1] if onto else None, position.piles[source][-move.cards], kind, position.base
        )
        or (variant.restriction.refusal(position, move) if variant.restriction else None)
    )


def refuse_name(variant: Variant, name: str) -> str | None:
    if name in variant.index:
        return None
    # Translators: {name} is a pile in the notation, such as "t9".
    return msg("{game} has no pile {name}.", game=variant.game.name, name=name)


def refuse_lift(position: Position, source: int, cards: int) -> str | None:
    pile, zone = position.piles[source], position.variant.zones[source]
    if zone.kind == STOCK and not zone.free:
        return _CLOSED_STOCK
    if not 1 <= cards <= len(pile):
        alone = len(position.variant.piles_of(zone.kind)) == 1
        return _too_few(len(pile), alone=alone).fill(pile=zone.noun, count=spelled(len(pile)))
    if is_face_down(pile[-cards]):
        return _FACE_DOWN
    if position.variant.is_covered(position.piles, source):
        return msg(
            "The {card} is not free until the cards that cover it have gone.", card=card_name(pile[-1])
        )
    return None


def _too_few(cards: int, *, alone: bool) -> Template:
    if not cards:
        return msg("The {pile} is empty.") if alone else msg("That {pile} is empty.")
    if alone:
        return plural("The {pile} has only {count} card.", "The {pile} has only {count} cards.")
    return plural("That {pile} has only {count} card.", "That {pile} has only {count} cards.")


def _refuse_load(position: Position, source: int, target: int, cards: int) -> str | None:
    variant = position.variant
    pile, zone = position.piles[source], variant.zones[source]
    if cards == 1:
        return (
            msg("A {pile}'s bottom card never leaves.", pile=zone.noun) if len(pile) <= zone.keeps else None
        )
    if zone.kind != TABLEAU:
        return msg("Only the top card of the {pile} can be played.", pile=zone.noun)
    if variant.zones[target].kind != TABLEAU:
        return msg("A {pile} takes one card at a time.", pile=variant.zones[target].noun)
    return variant.runs.refusal(variant, pile, cards) if variant.runs else ONE_AT_A_TIME


def apply_transfer(variant: Variant, piles: list[Pile], move: Move) -> None:
    source, target = variant.index[move.source], variant.index[move.target]
    piles[target] += piles[source][-move.cards :]
    piles[source] = piles[source][: -move.cards]
