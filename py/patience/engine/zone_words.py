"""The longer wording of the zones: where their cards go, and how foundations and tableau are built."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import TYPE_CHECKING, NamedTuple

from patience.language import Message, Template, joined, listed, msg, paragraph, plural, spelled, term

from .cards import ACE, KING, card_of, rank_of, suit_of, wrap
from .names import card_name, rank_index, rank_name, suit_name
from .places import CELL, FOUNDATION, FREE, TABLEAU, places, the_home
from .relations import ANY_SUIT, ANYTHING, DOUBLING, DOWN_WRAPPING, EITHER_WAY, EITHER_WAY_WRAPPING, SAME_SUIT

if TYPE_CHECKING:
    from .variant import Variant
    from .zones import Foundations, Tableau, Zone

ONE_AT_A_TIME = msg("Cards move one at a time.")


def outlets(zone: Zone, variant: Variant) -> Message:
    """Where a top card can go: `to a foundation or the tableau`."""
    home = variant.home_zone.noun if variant.home_zone else ""
    names = {
        FOUNDATION: places(FOUNDATION) if len(variant.foundations) > 1 else the_home(home, 1),
        TABLEAU: term("place", "another pile") if zone.kind == TABLEAU else places(TABLEAU),
        CELL: term("place", "another cell") if zone.kind == CELL else term("place", "an empty cell"),
    }
    zones = {each.kind: each for each in variant.zones}
    alone = zone.kind if zone.count == 1 else None
    takers = (kind for kind in names if kind in zones and kind != alone and zones[kind].takes_from(zone.kind))
    if not (found := [names[kind] for kind in takers]):
        return term("where a card can go", "nowhere")
    if len(found) == 1:
        return term("where a card can go", "only to {place}", place=found[0])
    # Translators: Fills gaps named {where}: "Its top card can go to a foundation or the tableau."
    return term("where a card can go", "to {places}", places=listed(found, "or"))


def describe_foundations(zone: Foundations, sets: Sequence[Foundations], variant: Variant) -> Message:
    assert zone.build
    in_suit = zone is sets[0] and zone.build.suit is SAME_SUIT
    final = zone is sets[-1] and not any(source == FOUNDATION for source, _ in variant.routes)
    return paragraph(
        _how_built(zone, sets).fill(count=spelled(zone.count), order=zone.build.words, ranks=_ranks(zone)),
        msg("Each keeps to one suit.") if in_suit else None,
        _base(variant) if zone.empty.from_base is not None else None,
        zone.build.rank.note,
        msg("A card on a foundation stays there.") if final else None,
    )


def _how_built(zone: Foundations, sets: Sequence[Foundations]) -> Template:
    if zone.count == 1:
        # Translators: {order} is such as "up in suit", and {ranks} "ace, 2, 3 and so on to the king".
        with_ranks = msg("The foundation is built {order}, one card at a time: {ranks}.")
        without = msg("The foundation is built {order}, one card at a time.")
    elif len(sets) == 1:
        with_ranks = plural(
            "The {count} foundation is built {order}, one card at a time: {ranks}.",
            "The {count} foundations are built {order}, one card at a time: {ranks}.",
        )
        without = plural(
            "The {count} foundation is built {order}, one card at a time.",
            "The {count} foundations are built {order}, one card at a time.",
        )
    elif zone is sets[0]:
        with_ranks = plural(
            "{count} foundation is built {order}, one card at a time: {ranks}.",
            "{count} foundations are built {order}, one card at a time: {ranks}.",
        )
        without = plural(
            "{count} foundation is built {order}, one card at a time.",
            "{count} foundations are built {order}, one card at a time.",
        )
    else:
        with_ranks = plural(
            "The other {count} foundation is built {order}, one card at a time: {ranks}.",
            "The other {count} foundations are built {order}, one card at a time: {ranks}.",
        )
        without = plural(
            "The other {count} foundation is built {order}, one card at a time.",
            "The other {count} foundations are built {order}, one card at a time.",
        )
    return with_ranks if zone.empty.rank else without


def _ranks(zone: Foundations) -> str:
    """`ace, 2, 3 and so on to the king`, where the first rank is fixed."""
    if not zone.empty.rank:
        return ""
    ranks = [zone.empty.rank]
    while len(ranks) < KING and (followers := zone.followers[card_of(ranks[-1], 0)]):
        ranks.append(rank_of(min(followers)))
    opening = reduce(
        lambda first, second: term("list", "{first}, {second}", first=first, second=second),
        map(rank_name, ranks[:3]),
    )
    # Translators: For example, "ace, 2, 3 and so on to the king".
    return term("ranks in order", "{ranks} and so on to the {last}", ranks=opening, last=rank_name(ranks[-1]))


def _base(variant: Variant) -> Message:
    return paragraph(
        msg("The rank of the card dealt to a foundation is the base.")
        if variant.dealing.sets_base
        else msg("The rank of the first card that you choose to play to a foundation is the base."),
        msg("Every foundation starts from that rank, and is complete at 13 cards."),
    )


def foundations_aim(zone: Foundations, sets: Sequence[Foundations], variant: Variant) -> Message:
    assert zone.build
    order, suiting = zone.build.words, zone.build.suit.words
    if zone.build.rank is DOUBLING:
        # Translators: {suiting} is such as "in any suit", and {ranks} "A 2 4 8 3…".
        aim = msg("Build the foundation by doubling, {suiting}: {ranks} and round again.")
        return aim.fill(suiting=suiting, ranks=_cycle(zone))
    if sets[1:]:
        # Translators: So many of the foundations: "four from ace up to king".
        share = term("some foundations", "{number} {course}")
        courses = listed(share.fill(number=spelled(each.count), course=_course(each)) for each in sets)
        # Translators: For example, "…in suit: four from ace up to king and four from king down to ace."
        return msg("Fill the foundations {suiting}: {courses}.", suiting=suiting, courses=courses)
    if variant.has_base and variant.dealing.sets_base:
        aim = msg("Move every card to the foundations, {order} from the base, the rank dealt there.")
    elif variant.has_base:
        aim = msg("Move every card to the foundations, {order} from a base rank that you choose.")
    elif not (zone.build.rank.direction and zone.empty.rank):
        aim = plural(
            "Move {count} card to the foundations, building {order}.",
            "Move {count} cards to the foundations, building {order}.",
            count=variant.goal,
        )
    else:
        # Translators: For example, "…, in suit, from ace up to king."
        aim = msg("Move every card to the foundations, {suiting}, {course}.")
        return aim.fill(suiting=suiting, course=_course(zone))
    return aim.fill(order=order)


def _course(zone: Foundations) -> str:
    """`from ace up to king`."""
    assert zone.build
    way, start = zone.build.rank, zone.empty.rank or ACE
    first, last = rank_name(start), rank_name(wrap(start - way.direction))
    if not (way.direction and isinstance(way.words, Message)):  # Only a user's own game has such a course.
        return f"from {first} {way.words} to {last}"
    if way.direction > 0:
        return term("course", "from {first} up to {last}", first=first, last=last)
    return term("course", "from {first} down to {last}", first=first, last=last)


def _cycle(zone: Foundations) -> Message:
    ranks = [ACE]
    while (following := rank_of(min(zone.followers[card_of(ranks[-1], 0)]))) not in ranks:
        ranks.append(following)
    return joined(" ", map(rank_index, ranks))


def foundations_gist(zone: Foundations, variant: Variant) -> str:
    if not (variant.in_sequence and zone.build):
        return ""
    either_way = msg("Play any uncovered card one rank above or below the foundation’s.")
    if zone.build.rank is EITHER_WAY_WRAPPING:
        return paragraph(either_way, msg("King and ace meet."))
    if zone.build.rank is EITHER_WAY:
        return paragraph(either_way, msg("King and ace do not meet."))
    return msg("Play any uncovered card to the foundation, building {order}.", order=zone.build.words)


def describe_piles(zone: Tableau, variant: Variant) -> Message:
    opening = _opening(zone)
    if variant.has_single_cards:
        single = msg("Each holds just one card, which can go {where}.", where=outlets(zone, variant))
        return paragraph(opening, single)
    top = _top_card(zone, variant)
    if zone.build is None:
        return paragraph(opening, top, msg("Nothing is built on a pile."))
    if zone.build == ANYTHING:
        placing = msg("A card from {places} may go on any of them, whatever its rank and suit.")
        return paragraph(opening, placing.fill(places=places(zone.sources)), top)
    return paragraph(
        opening,
        top,
        msg("Playing one card on another is called building."),
        _example(zone, variant),
        zone.build.rank.note,
        None if variant.runs else ONE_AT_A_TIME,
    )


def describe_unbuilt(zone: Tableau, variant: Variant) -> Message:
    if variant.is_one_row:
        return msg("The tableau is one overlapping row of cards.")
    if variant.overlap:
        return msg("Nothing is built on the tableau, and no gap in it is filled.")
    unbuilt = msg("Nothing is built on a pile, and no space is filled.")
    return paragraph(_opening(zone), _top_card(zone, variant), unbuilt)


def _opening(zone: Tableau) -> Message:
    if zone.count == 1:
        return msg("The tableau is one pile.")
    return plural(
        "The tableau is the {count} main pile.",
        "The tableau is the {count} main piles.",
        count=spelled(zone.count),
    )


def _top_card(zone: Tableau, variant: Variant) -> Message:
    return msg(
        "A pile's top card, the one that nothing covers, can go {where}.", where=outlets(zone, variant)
    )


def _example(zone: Tableau, variant: Variant) -> Message:
    assert zone.build
    pack = set(variant.pack.cards)
    under = next(card for suit in (1, 2, 3, 0) if (card := card_of(8, suit)) in pack)
    fitting = sorted(zone.build.followers[under])
    ranks = listed(map(rank_name, dict.fromkeys(map(rank_of, fitting))), "or")
    suits = listed(map(suit_name, dict.fromkeys(map(suit_of, fitting))), "or")
    if zone.build.suit is ANY_SUIT:
        # Translators: {ranks} is "7", or "7 or 9".
        example = msg("Build {order}: for example, any {ranks} goes on the {card}.")
    else:
        # Translators: For example, "…the 7 of clubs or spades goes on the 8 of diamonds."
        example = msg("Build {order}: for example, the {ranks} of {suits} goes on the {card}.")
    return example.fill(order=zone.build.words, ranks=ranks, suits=suits, card=card_name(under))


def tableau_gist(zone: Tableau, variant: Variant) -> str:
    if variant.pairing or variant.in_sequence or variant.has_gaps:
        return ""
    if zone.build == ANYTHING:
        return msg("Put each stock card on a foundation, or else on any pile.")
    if not zone.build:
        building = "" if variant.restriction else msg("Nothing is built on the piles.")
    elif zone.build.rank in (DOWN_WRAPPING, EITHER_WAY_WRAPPING):
        building = msg("Build the piles {order}, king on ace too.", order=zone.build.words)
    else:
        building = msg("Build the piles {order}.", order=zone.build.words)
    singly = msg("Cards move singly.") if zone.build else None
    moving = variant.runs.gist(variant) if variant.runs else singly
    return paragraph(building, moving, variant.fill.gist(variant) if variant.fill else _spaces_gist(zone))


def _spaces_gist(zone: Tableau) -> Message:
    if not zone.empty.sources:
        return msg("Spaces stay empty.")
    if zone.empty.sources != FREE:
        return msg("Spaces fill from {places}.", places=places(zone.empty.sources))
    return msg("A space takes {wanted}.", wanted=zone.empty.words())


class SpaceSentences(NamedTuple):
    """One sentence, with an ending for each thing that a space may take."""

    never: Template
    from_some_piles: Template
    with_company: Template
    plain: Template

    def of(self, zone: Tableau, variant: Variant) -> Template:
        sources = "".join(kind for kind in zone.empty.sources if kind in zone.sources)
        if not sources:
            return self.never
        wanted = zone.empty.words()
        if zone.empty.rank is not None or zone.empty.from_base is not None:
            # Translators: What a space takes: "only a king".
            wanted = term("wanted card", "only {wanted}", wanted=wanted)
        if sources != FREE:
            return self.from_some_piles.fill(wanted=wanted, places=places(sources))
        if variant.runs:
            return self.with_company.fill(wanted=wanted, company=variant.runs.company)
        return self.plain.fill(wanted=wanted)


SPACES = SpaceSentences(
    msg("An empty pile is a space, and is never filled."),
    # Translators: {wanted} is such as "any card" or "only a king".
    msg("An empty pile is a space, and takes {wanted}, but only from {places}."),
    # Translators: {company} is "alone or at the head of a run" or "with whatever lies on it".
    msg("An empty pile is a space, and takes {wanted}, {company}."),
    msg("An empty pile is a space, and takes {wanted}."),
)
