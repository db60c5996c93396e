"""What piles are called, and what is written on and beside them. Nothing here names a face-down card."""

from functools import cache

from patience.engine.actions import DealOut
from patience.engine.cards import SUIT_NAMES, count_face_down, is_face_down, rank_of
from patience.engine.names import card_name, rank_index
from patience.engine.position import Position
from patience.engine.restrictions import ROW
from patience.engine.variant import Variant
from patience.engine.words import counted, listed, number
from patience.engine.zones import CELL, FOUNDATION, RESERVE, STOCK, TABLEAU, WASTE, Discards, places
from patience.present.markup import Markup, join, tag

from .glyphs import RANKS, SUITS


@cache
def pile_name(variant: Variant, pile: int) -> str:
    """`pile 3`, `hearts foundation`, `stock`."""
    zone, ordinal = variant.zones[pile], variant.ordinal(pile)
    kin = variant.piles_of(zone.kind)
    if len(kin) == 1:
        return "row" if variant.is_one_row and zone.kind == TABLEAU else zone.noun
    if variant.has_gaps:
        return f"row {ordinal // ROW + 1}, place {ordinal % ROW + 1}"
    if variant.overlap and pile in variant.covers:
        rows = [row for row, _ in variant.overlap.places]
        return f"row {rows[ordinal] + 1}, card {ordinal - rows.index(rows[ordinal]) + 1}"
    suit = zone.suit(ordinal)
    if suit is None:
        return f"{zone.noun} {ordinal + 1}"
    name = f"{SUIT_NAMES[suit]} {zone.noun}"
    if _goes_both_ways(variant) and zone.build:
        return f"{name} going {zone.build.rank.words}"
    return (
        name if len(kin) == len(SUIT_NAMES) else f"{('first', 'second')[ordinal >= len(SUIT_NAMES)]} {name}"
    )


def is_numbered(variant: Variant, pile: int) -> bool:
    """Whether a pile is called by a number alone, and so takes no article."""
    zone = variant.zones[pile]
    return len(variant.piles_of(zone.kind)) > 1 and zone.suit(variant.ordinal(pile)) is None


def pile_summary(position: Position, pile: int) -> str:
    """A pile as a screen reader hears it."""
    variant, cards = position.variant, position.piles[pile]
    if pile in variant.covers:
        return f"{pile_name(variant, pile).capitalize()}: {_overlapping(position, pile)}"
    if variant.has_gaps:
        return f"{pile_name(variant, pile).capitalize()}: {card_name(cards[0]) if cards else 'a gap'}"
    hidden = count_face_down(cards)
    parts = [counted(len(cards), "card") if cards else "empty"]
    if not cards and variant.zones[pile].receives:
        parts.append(_takes(position, pile))
    if 0 < hidden < len(cards):
        parts.append(f"{number(hidden, beside=len(cards))} face down")
    if hidden < len(cards):
        parts.append(f"{card_name(cards[-1])} on top")
    if variant.names[pile] == STOCK and (deals := _deals_left(position)):
        parts.append(f"{counted(deals, 'deal', beside=len(cards))} left")
    if variant.names[pile] == STOCK and variant.redeal:
        parts.append(redeals_left(position))
    if wanted := next_rank(position, pile):
        parts.append(f"needs {wanted} next")
    return f"{pile_name(variant, pile).capitalize()}: {', '.join(parts)}"


def is_silent(position: Position, pile: int) -> bool:
    """Whether a screen reader passes over a pile: one of overlapping rows that has no face to read."""
    cards = position.piles[pile]
    return pile in position.variant.covers and (not cards or is_face_down(cards[-1]))


def is_shaded(position: Position, pile: int) -> bool:
    """Whether a pile's card might be mistaken for a free one, though it is covered or discarded."""
    variant = position.variant
    idle = isinstance(variant.zones[pile], Discards) or variant.is_covered(position.piles, pile)
    return idle and not position.won


def stuck(position: Position, pile: int) -> range:
    """The heights of a pile's face-up cards that cannot move, in a game where a run can."""
    variant, cards = position.variant, position.piles[pile]
    if not variant.runs or variant.zones[pile].kind != TABLEAU:
        return range(0)
    return range(count_face_down(cards), len(cards) - variant.runs.length(variant, cards))


def _deals_left(position: Position) -> int:
    """How often the stock can still be dealt, if each time gives a card to several piles."""
    deal = position.variant.rules.one(DealOut)
    return -(-len(position[STOCK]) // deal.piles) if deal and deal.piles > 1 else 0


def _overlapping(position: Position, pile: int) -> str:
    variant, piles = position.variant, position.piles
    if is_silent(position, pile):
        return "face down" if piles[pile] else "gone"
    if variant.is_covered(piles, pile):
        return f"{card_name(piles[pile][-1])}, covered"
    under = b"".join(piles[other][-1:] for other, covers in variant.covers.items() if pile in covers)
    names = [f"the {card_name(card)}" for card in under if not is_face_down(card)]
    if hidden := len(under) - len(names):
        names.append(counted(hidden, "face-down card"))
    return f"{card_name(piles[pile][-1])}, free, covers {listed(names, 'and') if names else 'nothing'}"


def redeals_left(position: Position) -> str:
    if position.redeals is None:
        return "unlimited redeals"
    cards = len(position[STOCK]) if position.redeals and STOCK in position.variant.index else 0
    return f"{counted(position.redeals, 'redeal', beside=cards)} left"


@cache
def has_two_uses(variant: Variant) -> bool:
    """Whether the stock's card can be played as well as drawn."""
    return any(variant.zones[pile].free for pile in variant.piles_of(STOCK)) and "draw" in variant.actions


@cache
def caption(variant: Variant, pile: int) -> str:
    """The word under a lone face-up pile, in games with more than one to tell apart."""
    lone = [
        piles[0]
        for kind in (STOCK, WASTE, RESERVE)
        if len(piles := variant.piles_of(kind)) == 1 and variant.zones[piles[0]].free
    ]
    zone = variant.zones[pile]
    if isinstance(zone, Discards):
        return "Done"
    return zone.noun.capitalize() if pile in lone and lone != list(variant.piles_of(WASTE)) else ""


def caption_lines(variant: Variant, pile: int) -> int:
    """The lines under a pile: its name and, under a stock, the redeals that would crowd its face."""
    if not caption(variant, pile):
        return 0
    return 2 if variant.names[pile] == STOCK and variant.redeal else 1


def slot_mark(position: Position, pile: int) -> Markup:
    """What an empty slot shows: what it takes."""
    variant, zone = position.variant, position.variant.zones[pile]
    if zone.kind == STOCK:
        return _sign("↻") if variant.redeal and position.redeals != 0 else _word("empty")
    if caption(variant, pile) or variant.has_gaps:
        return Markup()
    if not zone.empty.sources:
        return (
            _word(zone.noun) if zone.kind == WASTE else _sign("×" * (zone.kind == TABLEAU and zone.receives))
        )
    rank, suit = zone.empty.wanted(position.base), zone.suit(variant.ordinal(pile))
    symbol = None if suit is None else _glyph(SUITS[SUIT_NAMES[suit]], "-50 -50 100 100")
    if rank:
        return join(_glyph(RANKS[rank_index(rank)], "-10 0 100 100"), symbol)
    if zone.kind == TABLEAU and TABLEAU not in set(zone.empty.sources) & set(zone.sources):
        return _word("waste or stock" if variant.piles_of(WASTE) else "from stock")
    return join(_word("cell" if zone.kind == CELL else "any"), symbol)


def badges(position: Position, pile: int, *, concealed: bool, cramped: bool = False) -> Markup:
    """The small notes at a pile's foot. In a `cramped` fan the face-down cards cannot be counted by eye."""
    variant, cards, zone = position.variant, position.piles[pile], position.variant.zones[pile]
    count = deals = mark = wants = backs = ""
    if zone.kind == STOCK:
        if left := _deals_left(position):
            deals = "1 deal" if left == 1 else f"{left} deals"
        else:
            count = str(len(cards) or "")
        mark = f"↻{position.redeals}" if variant.redeal and position.redeals is not None else ""
    elif zone.kind == FOUNDATION:
        # Where draws go on the foundation, its top card is all that the player looks at.
        if not variant.in_sequence and (wanted := next_rank(position, pile)):
            wants = f"next {wanted}"
        elif _goes_both_ways(variant) and zone.build:
            mark = "↑" if zone.build.rank.direction > 0 else "↓"
    elif concealed or (zone.kind != TABLEAU and len(cards) > 1):
        count = str(len(cards))
    if cramped:
        backs = str(count_face_down(cards))
    return _notes(mark, wants, backs, count, deals)


@cache
def _notes(*texts: str) -> Markup:
    kinds = ("mark", "mark wants", "backs", "count", "deals")
    return join(tag("span", text, class_=kind) for kind, text in zip(kinds, texts, strict=True) if text)


def next_rank(position: Position, pile: int) -> str | None:
    """The rank that a foundation needs, where that is not simply the next one up or down."""
    zone, cards = position.variant.zones[pile], position.piles[pile]
    if zone.kind != FOUNDATION or not zone.build or not cards or position.won:
        return None
    if zone.build.rank.direction:
        return None
    return " or ".join(sorted({rank_index(rank_of(card)) for card in zone.build.followers[cards[-1]]}))


def _takes(position: Position, pile: int) -> str:
    zone = position.variant.zones[pile]
    sources = "".join(kind for kind in zone.empty.sources if kind in zone.sources)
    if not sources:
        return "never filled"
    return f"takes {zone.empty.words(position.base)}" + (
        "" if TABLEAU in sources else f" from {places(sources)}"
    )


def _goes_both_ways(variant: Variant) -> bool:
    return variant.zones[variant.foundations[0]].build != variant.zones[variant.foundations[-1]].build


# The CSS draws these words, which keeps them out of the slot's spoken name.
def _sign(text: str) -> Markup:
    return tag("b", data_text=text)


def _word(text: str) -> Markup:
    return tag("small", data_text=text)


def _glyph(outline: str, box: str) -> Markup:
    return tag("svg", tag("path", d=outline), viewBox=box)
