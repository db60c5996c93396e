"""Checks that piles read from text make a position that the game could hold."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from .cards import ACE, ALL_DOWN, ALL_UP, Card, Pile, card_text, is_face_down, rank_of
from .errors import ParseError
from .pairs import Pairing
from .position import Position
from .reflexes import WHOLE_SUITS, settle
from .variant import Variant
from .words import listed, number
from .zones import FOUNDATION, STOCK, TABLEAU, SingleDiscards, SuitFoundations


class Holder(NamedTuple):
    """Some cards, and where they were written."""

    name: str
    cards: Pile
    line: int | None


def sound_position(
    variant: Variant, piles: list[Pile], redeals: int | None, lines: Mapping[str, int]
) -> Position:
    """The position, once whatever happens by itself has happened. `lines` says where each pile was read."""
    check_pack(variant, list(map(Holder, variant.names, piles, map(lines.get, variant.names))))
    base = Position(variant, tuple(piles)).base
    for index, (name, pile) in enumerate(zip(variant.names, piles, strict=True)):
        if name == STOCK:
            piles[index] = pile.translate(ALL_DOWN)
        elif fault := _facing_fault(variant, index, pile) or _stacking_fault(variant, index, pile, base):
            raise ParseError(fault, lines.get(name))
    settle(variant, piles)
    return Position(variant, tuple(piles), redeals)


def check_pack(variant: Variant, holders: Sequence[Holder]) -> None:
    pack = Counter(variant.pack.cards)
    found = Counter(b"".join(holder.cards for holder in holders).translate(ALL_UP))
    missing = sorted((pack - found).elements())
    lack = f"{_cards(missing)} {'is' if len(missing) == 1 else 'are'} missing" if missing else ""
    for card in found - pack:
        places = [holder for holder in holders if card in holder.cards.translate(ALL_UP)]
        if card in pack:
            times = "twice" if found[card] == 2 else f"{number(found[card])} times"
            allowed = number(pack[card])
            where = _some([place.name for place in places])
            fault = f"{card_text(card)} appears {times} (in {where}) but the pack has {allowed}"
        else:
            fault = f"{card_text(card)} is not in the pack that {variant.game.name} uses"
        line = max(place.line or 0 for place in places) or None
        raise ParseError(f"{fault}; {lack}" if lack else fault, line)
    if missing:
        raise ParseError(lack)


def _cards(cards: Sequence[Card]) -> str:
    return _some([card_text(card) for card in cards])


def _some(names: list[str], most: int = 13) -> str:
    more = [f"{len(names) - most} more"] if len(names) > most else []
    return listed([*names[:most], *more])


def _facing_fault(variant: Variant, index: int, pile: Pile) -> str | None:
    name = variant.names[index]
    hidden = [card for card in pile if is_face_down(card)]
    if hidden and not variant.dealing.hides(variant.zones[index].kind):
        return f"{card_text(hidden[0])} is face down, but {name} is always face up in {variant}"
    for under, over in pairwise(pile):
        if is_face_down(over) and not is_face_down(under):
            return f"{card_text(over)} is face down on top of the face-up {card_text(under)} in {name}"
    return None


def _stacking_fault(variant: Variant, index: int, pile: Pile, base: int | None) -> str | None:
    name, zone = variant.names[index], variant.zones[index]
    if zone.kind == FOUNDATION and variant.pairing:
        return _pairing_fault(
            variant.pairing, name, bytes(card for card in pile if card not in zone.followers[card])
        )
    if isinstance(zone, SuitFoundations) and pile not in (b"", *WHOLE_SUITS):
        return f"{name} holds either nothing, or one suit from the king down to the ace"
    if isinstance(zone, SingleDiscards):
        aces = [card for card in pile if rank_of(card) == ACE]
        return f"{card_text(aces[0])} is never discarded, so it cannot be in {name}" if aces else None
    if index in variant.covers and len(pile) > 1:
        return f"{name} holds only one card, not {_cards(pile)}"
    if not zone.receives or (zone.kind == FOUNDATION and variant.deals_onto(FOUNDATION)):
        return None
    if zone.build is None and len(pile) > 1 and (zone.kind != TABLEAU or variant.has_single_cards):
        return f"{name} holds only one card, not {_cards(pile)}"
    return _building_fault(variant, index, pile, base) if zone.kind == FOUNDATION else None


def _building_fault(variant: Variant, index: int, pile: Pile, base: int | None) -> str | None:
    name = variant.names[index]
    if len(pile) > variant.goal // len(variant.foundations) and not variant.in_sequence:
        return f"{name} holds {len(pile)} cards, more than a full foundation"
    for under, over in pairwise([None, *pile]):
        if over is not None and variant.refuse_arrival(index, under, over, TABLEAU, base):
            place = "start" if under is None else f"follow {card_text(under)} on"
            return f"{card_text(over)} cannot {place} the foundation {name}"
    return None


def _pairing_fault(pairing: Pairing, name: str, discards: Pile) -> str | None:
    for left, right in zip(discards[::2], discards[1::2], strict=False):
        if not pairing.relation.holds(left, right):
            rule = f"a pair must {pairing.relation.rank.words}"
            return f"{card_text(left)} and {card_text(right)} cannot be a pair in {name}: {rule}"
    if len(discards) % 2:
        return f"{card_text(discards[-1])} has no partner in {name}: cards are discarded in pairs"
    return None
