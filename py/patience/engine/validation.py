"""Checks that piles read from text make a position that the game could hold."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from patience.language import listed, msg, plural, spelled, term

from .cards import ACE, ALL_DOWN, ALL_UP, Card, Pile, card_text, is_face_down, rank_of
from .errors import ParseError
from .pairs import Pairing
from .position import Position
from .reflexes import WHOLE_SUITS, settle
from .relations import EVEN_SUM, THIRTEEN
from .variant import Variant
from .zones import FOUNDATION, STOCK, TABLEAU, SingleDiscards, SuitFoundations

_ONLY_ONE = msg("{pile} holds only one card, not {cards}")
_NO_PAIR = msg("{card} and {other} cannot be a pair in {pile}")
_NO_PAIR_BECAUSE = {
    THIRTEEN: msg("{card} and {other} cannot be a pair in {pile}: a pair must add up to 13"),
    EVEN_SUM: msg("{card} and {other} cannot be a pair in {pile}: a pair must add up to an even number"),
}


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
    lack = _lack(missing) if missing else ""
    for card in found - pack:
        places = [holder for holder in holders if card in holder.cards.translate(ALL_UP)]
        if card in pack:
            fault = _repeated(card, found[card], pack[card], places)
        else:
            fault = msg(
                "{card} is not in the pack that {game} uses", card=card_text(card), game=variant.game.name
            )
        line = max(place.line or 0 for place in places) or None
        raise ParseError(
            term("two causes", "{first}; {second}", first=fault, second=lack) if lack else fault, line
        )
    if missing:
        raise ParseError(lack)


def _lack(missing: Sequence[Card]) -> str:
    if len(missing) == 1:
        # Translators: Cards and piles are in notation here: "TH" is a card, and "t3" a pile.
        return msg("{card} is missing", card=card_text(missing[0]))
    return msg("{cards} are missing", cards=_cards(missing))


def _repeated(card: Card, times: int, allowed: int, places: Sequence[Holder]) -> str:
    fault = (
        msg("{card} appears twice (in {places}) but the pack has {allowed}")
        if times == 2
        else plural(
            "{card} appears {count} time (in {places}) but the pack has {allowed}",
            "{card} appears {count} times (in {places}) but the pack has {allowed}",
            count=spelled(times),
        )
    )
    return fault.fill(
        card=card_text(card), places=_some([place.name for place in places]), allowed=spelled(allowed)
    )


def _cards(cards: Sequence[Card]) -> str:
    return _some([card_text(card) for card in cards])


def _some(names: list[str], most: int = 13) -> str:
    # Translators: It ends a long list: "2C, 3C and 5 more".
    more = [plural("{count} more", "{count} more", count=len(names) - most)] if len(names) > most else []
    return listed([*names[:most], *more])


def _facing_fault(variant: Variant, index: int, pile: Pile) -> str | None:
    name = variant.names[index]
    hidden = [card for card in pile if is_face_down(card)]
    if hidden and not variant.dealing.hides(variant.zones[index].kind):
        return msg(
            "{card} is face down, but {pile} is always face up in {game}",
            card=card_text(hidden[0]),
            pile=name,
            game=str(variant),
        )
    for under, over in pairwise(pile):
        if is_face_down(over) and not is_face_down(under):
            return msg(
                "{card} is face down on top of the face-up {under} in {pile}",
                card=card_text(over),
                under=card_text(under),
                pile=name,
            )
    return None


def _stacking_fault(variant: Variant, index: int, pile: Pile, base: int | None) -> str | None:
    name, zone = variant.names[index], variant.zones[index]
    if zone.kind == FOUNDATION and variant.pairing:
        return _pairing_fault(
            variant.pairing, name, bytes(card for card in pile if card not in zone.followers[card])
        )
    if isinstance(zone, SuitFoundations) and pile not in (b"", *WHOLE_SUITS):
        return msg("{pile} holds either nothing, or one suit from the king down to the ace", pile=name)
    if isinstance(zone, SingleDiscards):
        aces = [card for card in pile if rank_of(card) == ACE]
        fault = msg("{card} is never discarded, so it cannot be in {pile}")
        return fault.fill(card=card_text(aces[0]), pile=name) if aces else None
    if index in variant.covers and len(pile) > 1:
        return _ONLY_ONE.fill(pile=name, cards=_cards(pile))
    if not zone.receives or (zone.kind == FOUNDATION and variant.deals_onto(FOUNDATION)):
        return None
    if zone.build is None and len(pile) > 1 and (zone.kind != TABLEAU or variant.has_single_cards):
        return _ONLY_ONE.fill(pile=name, cards=_cards(pile))
    return _building_fault(variant, index, pile, base) if zone.kind == FOUNDATION else None


def _building_fault(variant: Variant, index: int, pile: Pile, base: int | None) -> str | None:
    name = variant.names[index]
    if len(pile) > variant.goal // len(variant.foundations) and not variant.in_sequence:
        return plural(
            "{pile} holds {count} card, more than a full foundation",
            "{pile} holds {count} cards, more than a full foundation",
            pile=name,
            count=len(pile),
        )
    for under, over in pairwise([None, *pile]):
        if over is not None and variant.refuse_arrival(index, under, over, TABLEAU, base):
            if under is None:
                return msg("{card} cannot start the foundation {pile}", card=card_text(over), pile=name)
            fault = msg("{card} cannot follow {under} on the foundation {pile}")
            return fault.fill(card=card_text(over), under=card_text(under), pile=name)
    return None


def _pairing_fault(pairing: Pairing, name: str, discards: Pile) -> str | None:
    for left, right in zip(discards[::2], discards[1::2], strict=False):
        if not pairing.relation.holds(left, right):
            fault = _NO_PAIR_BECAUSE.get(pairing.relation.rank, _NO_PAIR)
            return fault.fill(card=card_text(left), other=card_text(right), pile=name)
    if len(discards) % 2:
        fault = msg("{card} has no partner in {pile}: cards are discarded in pairs")
        return fault.fill(card=card_text(discards[-1]), pile=name)
    return None
