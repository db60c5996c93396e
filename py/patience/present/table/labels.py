"""What piles are called, and what is written on and beside them. Nothing here names a face-down card."""

from functools import cache

from patience.engine.actions import DealOut
from patience.engine.cards import SUIT_NAMES, Card, count_face_down, is_face_down, rank_of
from patience.engine.names import card_name, rank_index, suit_name
from patience.engine.position import Position
from patience.engine.restrictions import ROW
from patience.engine.variant import Variant
from patience.engine.zones import CELL, FOUNDATION, RESERVE, STOCK, TABLEAU, WASTE, Discards, places
from patience.language import (
    Message,
    Template,
    listed,
    per_language,
    plural,
    series,
    spelled,
    term,
    worded,
)
from patience.present.markup import Markup, join, tag

from .glyphs import RANKS, SUITS

_NUMBERED = {
    RESERVE: term("pile", "reserve {number}"),
    CELL: term("pile", "cell {number}"),
    FOUNDATION: term("pile", "foundation {number}"),
    TABLEAU: term("pile", "pile {number}"),
}
_CAPTIONS = {
    # Translators: Under a pile. Very little room: one card's width, about 8 letters.
    STOCK: term("caption", "Stock"),
    # Translators: Very little room: about 8 letters.
    WASTE: term("caption", "Waste"),
    # Translators: Very little room: about 8 letters.
    RESERVE: term("caption", "Reserve"),
}
_SLOT_WORDS = {
    # Translators: In the slot of a spent stock. Very little room: one card's width, about 6 letters.
    "spent": term("empty slot", "empty"),
    # Translators: The pile's name. Very little room: about 6 letters.
    "waste": term("empty slot", "waste"),
    # Translators: The pile's name. Very little room: about 6 letters.
    "cell": term("empty slot", "cell"),
    # Translators: Any card may go here. Very little room: about 6 letters.
    "any": term("empty slot", "any"),
    # Translators: Where its card must come from. Very little room: three lines of about 6 letters.
    "drawn": term("empty slot", "waste or stock"),
    # Translators: Where its card must come from. Very little room: three lines of about 6 letters.
    "dealt": term("empty slot", "from stock"),
}


@cache
def pile_name(variant: Variant, pile: int) -> str:
    """`pile 3`, `hearts foundation`, `stock`."""
    zone, ordinal = variant.zones[pile], variant.ordinal(pile)
    kin = variant.piles_of(zone.kind)
    if len(kin) == 1:
        return term("pile", "row") if variant.is_one_row and zone.kind == TABLEAU else zone.noun
    if variant.has_gaps:
        return term("pile", "row {row}, place {number}", row=ordinal // ROW + 1, number=ordinal % ROW + 1)
    if variant.overlap and pile in variant.covers:
        rows = [row for row, _ in variant.overlap.places]
        row = rows[ordinal]
        return term("pile", "row {row}, card {number}", row=row + 1, number=ordinal - rows.index(row) + 1)
    suit = zone.suit(ordinal)
    if suit is None:
        return _NUMBERED[zone.kind].fill(number=ordinal + 1)
    return _suit_foundation(variant, pile).fill(suit=suit_name(suit))


def _suit_foundation(variant: Variant, pile: int) -> Template:
    if _goes_both_ways(variant) and (build := variant.zones[pile].build):
        if build.rank.direction > 0:
            return term("pile", "{suit} foundation going up")
        return term("pile", "{suit} foundation going down")
    if len(variant.foundations) == len(SUIT_NAMES):
        return term("pile", "{suit} foundation")
    if variant.ordinal(pile) < len(SUIT_NAMES):
        return term("pile", "first {suit} foundation")
    return term("pile", "second {suit} foundation")


@per_language
def pile_title(variant: Variant, pile: int) -> str:
    """`Pile 3`, already in the language that is being spoken."""
    name = worded(pile_name(variant, pile))
    return name[:1].upper() + name[1:]


def is_numbered(variant: Variant, pile: int) -> bool:
    """Whether a pile is called by a number alone, and so takes no article."""
    zone = variant.zones[pile]
    return len(variant.piles_of(zone.kind)) > 1 and zone.suit(variant.ordinal(pile)) is None


def pile_summary(position: Position, pile: int) -> Message:
    """A pile as a screen reader hears it."""
    title = pile_title(position.variant, pile)
    # Translators: For a screen reader: "Pile 3: five cards, two face down, 9 of hearts on top".
    return term("spoken pile", "{pile}: {contents}", pile=title, contents=_contents(position, pile))


def _contents(position: Position, pile: int) -> str:
    variant, cards = position.variant, position.piles[pile]
    if pile in variant.covers:
        return _overlapping(position, pile)
    if variant.has_gaps:
        return card_name(cards[0]) if cards else term("spoken pile", "a gap")
    hidden = count_face_down(cards)
    parts = [*_counts(len(cards), hidden)]
    if not cards and variant.zones[pile].receives:
        parts.append(_takes(variant, pile, position.base))
    if hidden < len(cards):
        parts.append(_on_top(cards[-1]))
    if variant.names[pile] == STOCK and (deals := _deals_left(position)):
        # Translators: How often the stock can still deal a card to each pile.
        parts.append(
            plural("{count} deal left", "{count} deals left", count=spelled(deals, beside=len(cards)))
        )
    if variant.names[pile] == STOCK and variant.redeal:
        parts.append(redeals_left(position))
    if wanted := next_rank(position, pile):
        # Translators: {rank} is as a card's corner shows it: "Q", or "4 or 6".
        parts.append(term("spoken pile", "needs {rank} next", rank=wanted))
    return series(parts)


# Piles are summed up on every move, so the parts that recur are cached.
@cache
def _counts(cards: int, hidden: int) -> tuple[str, ...]:
    if not cards:
        return (term("spoken pile", "empty"),)
    total = plural("{count} card", "{count} cards", count=spelled(cards))
    return (total, face_down_count(hidden, beside=cards)) if 0 < hidden < cards else (total,)


@cache
def _on_top(card: Card) -> Message:
    return term("spoken pile", "{card} on top", card=card_name(card))


def face_down_count(cards: int, *, beside: int) -> Message:
    # Translators: Of a pile's cards: "five cards, two face down".
    return plural("{count} face down", "{count} face down", count=spelled(cards, beside=beside))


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
        return term("spoken pile", "face down") if piles[pile] else term("spoken pile", "gone")
    name = card_name(piles[pile][-1])
    if variant.is_covered(piles, pile):
        return term("spoken pile", "{card}, covered", card=name)
    under = b"".join(piles[other][-1:] for other, covers in variant.covers.items() if pile in covers)
    if not under:
        return term("spoken pile", "{card}, free, covers nothing", card=name)
    the = term("card in a move", "the {card}")
    names = [the.fill(card=card_name(card)) for card in under if not is_face_down(card)]
    if hidden := len(under) - len(names):
        names.append(plural("{count} face-down card", "{count} face-down cards", count=spelled(hidden)))
    # Translators: {others} is like "the 4 of clubs and one face-down card".
    return term("spoken pile", "{card}, free, covers {others}", card=name, others=listed(names))


def redeals_left(position: Position) -> str:
    if position.redeals is None:
        return term("spoken pile", "unlimited redeals")
    cards = len(position[STOCK]) if position.redeals and STOCK in position.variant.index else 0
    return plural(
        "{count} redeal left", "{count} redeals left", count=spelled(position.redeals, beside=cards)
    )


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
        # Translators: Under the pile of discarded cards. Very little room: about 8 letters.
        return term("caption", "Done")
    return _CAPTIONS[zone.kind] if pile in lone and lone != list(variant.piles_of(WASTE)) else ""


def caption_lines(variant: Variant, pile: int) -> int:
    """The lines under a pile: its name and, under a stock, the redeals that would crowd its face."""
    if not caption(variant, pile):
        return 0
    return 2 if variant.names[pile] == STOCK and variant.redeal else 1


def slot_mark(position: Position, pile: int) -> Markup:
    """What an empty slot shows: what it takes."""
    variant, zone = position.variant, position.variant.zones[pile]
    if zone.kind == STOCK:
        return _sign("↻") if variant.redeal and position.redeals != 0 else _word("spent")
    if caption(variant, pile) or variant.has_gaps:
        return Markup()
    if not zone.empty.sources:
        return _word("waste") if zone.kind == WASTE else _sign("×" * (zone.kind == TABLEAU and zone.receives))
    rank, suit = zone.empty.wanted(position.base), zone.suit(variant.ordinal(pile))
    symbol = None if suit is None else _glyph(SUITS[SUIT_NAMES[suit]], "-50 -50 100 100")
    if rank:
        return join(_glyph(RANKS[worded(rank_index(rank))], "-10 0 100 100"), symbol)
    if zone.kind == TABLEAU and TABLEAU not in set(zone.empty.sources) & set(zone.sources):
        return _word("drawn" if variant.piles_of(WASTE) else "dealt")
    return join(_word("cell" if zone.kind == CELL else "any"), symbol)


def badges(position: Position, pile: int, *, concealed: bool, cramped: bool = False) -> Markup:
    """The small notes at a pile's foot. In a `cramped` fan the face-down cards cannot be counted by eye."""
    variant, cards, zone = position.variant, position.piles[pile], position.variant.zones[pile]
    count = deals = mark = wants = backs = ""
    if zone.kind == STOCK:
        if left := _deals_left(position):
            # Translators: On the stock: how often it can still deal. Very little room: about 8 letters.
            deals = plural("{count} deal", "{count} deals", count=left)
        else:
            count = str(len(cards) or "")
        mark = f"↻{position.redeals}" if variant.redeal and position.redeals is not None else ""
    elif zone.kind == FOUNDATION:
        # Where draws go on the foundation, its top card is all that the player looks at.
        if not variant.in_sequence and (wanted := next_rank(position, pile)):
            # Translators: The rank that a foundation needs: "next Q". Very little room: about 7 letters.
            wants = term("badge", "next {rank}", rank=wanted)
        elif _goes_both_ways(variant) and zone.build:
            mark = "↑" if zone.build.rank.direction > 0 else "↓"
    elif concealed or (zone.kind != TABLEAU and len(cards) > 1):
        count = str(len(cards))
    if cramped:
        backs = str(count_face_down(cards))
    return _notes(mark, wants, backs, count, deals)


@per_language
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
    return _ranks(zone.build.followers[cards[-1]])


@cache
def _ranks(cards: frozenset[Card]) -> Message | None:
    return listed(sorted({rank_index(rank_of(card)) for card in cards}), "or") if cards else None


@cache
def _takes(variant: Variant, pile: int, base: int | None) -> Message:
    zone = variant.zones[pile]
    sources = "".join(kind for kind in zone.empty.sources if kind in zone.sources)
    if not sources:
        return term("spoken pile", "never filled")
    card = zone.empty.words(base)
    if TABLEAU in sources:
        # Translators: What an empty pile takes: "a king", "any card".
        return term("spoken pile", "takes {card}", card=card)
    return term("spoken pile", "takes {card} from {places}", card=card, places=places(sources))


def _goes_both_ways(variant: Variant) -> bool:
    return variant.zones[variant.foundations[0]].build != variant.zones[variant.foundations[-1]].build


# The CSS draws these words, which keeps them out of the slot's spoken name.
def _sign(text: str) -> Markup:
    return tag("b", data_text=text)


def _word(name: str) -> Markup:
    return tag("small", data_text=_SLOT_WORDS[name])


def _glyph(outline: str, box: str) -> Markup:
    return tag("svg", tag("path", d=outline), viewBox=box)
