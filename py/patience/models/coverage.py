"""Which rules an argument was made for. Any other rule, even a subclass of a known one, switches it off."""

from collections.abc import Iterator, Set
from dataclasses import fields, is_dataclass
from functools import cache

from patience.engine import actions, dealing, reflexes, relations, routes, shapes, zones
from patience.engine.cards import SUIT_NAMES, rank_of
from patience.engine.relations import ANY_SUIT, SAME_SUIT, Relation, Test
from patience.engine.rule import Goal, Pack
from patience.engine.variant import Variant
from patience.engine.zones import ANY_CARD, FOUNDATION, FREE, RESERVE, STOCK, TABLEAU, WASTE, Foundations

_TESTS = {
    *(relations.UP, relations.UP_WRAPPING, relations.UP_ACE_HIGH, relations.DOUBLING, relations.ANY_RANK),
    *(relations.DOWN, relations.DOWN_WRAPPING, relations.DOWN_ACE_HIGH),
    *(relations.EITHER_WAY, relations.EITHER_WAY_WRAPPING, relations.EVEN_SUM, relations.THIRTEEN),
    *(SAME_SUIT, ANY_SUIT, relations.OTHER_SUIT, relations.SAME_COLOUR, relations.ALTERNATE_COLOURS),
}
_EVERY_GAME = {
    *(Pack, zones.Tableau, zones.Empty, Relation),
    *(dealing.Deal, dealing.Across, dealing.Triangle, dealing.BaseCard, dealing.TakeOut, dealing.FirstAce),
    *(dealing.Diversion, dealing.Bury, dealing.AcesHome, dealing.FittingHome),
    *(shapes.Rows, shapes.InTurn, shapes.TurnOver, shapes.TakeCard),
}
_ORDINARY = {
    *(Goal, Foundations, zones.Discards),
    *(zones.Stock, zones.OpenStock, zones.Waste, zones.Reserve, zones.Cells),
    *(actions.Draw, actions.DealOut, actions.TurnWaste, actions.Rotate, actions.DiscardPair),
    *(routes.Runs, routes.WholeRuns, routes.Groups, routes.TakeBack, routes.Exchange),
    *(reflexes.Fill, reflexes.ForcedFill, reflexes.LayOutLast),
}


def uses_only(variant: Variant, known: Set[type]) -> bool:
    """Whether each rule, and each of its parts, is of exactly one of these classes or of `_EVERY_GAME`."""
    return all(
        part in _TESTS if type(part) is Test else type(part) in known or type(part) in _EVERY_GAME
        for part in _parts(tuple(variant.rules))
    )


def _parts(value: object) -> Iterator[object]:
    if isinstance(value, tuple):
        for each in value:
            yield from _parts(each)
    elif is_dataclass(value):
        yield value
        yield from _parts(tuple(getattr(value, field.name) for field in fields(value)))


@cache
def is_ordinary(variant: Variant) -> bool:
    """Whether cards come from the side, move about the tableau and go home in the usual ways."""
    rules, deal, fill = variant.rules, variant.rules.one(actions.DealOut), variant.fill
    # Cards dealt to the foundations whether they fit or not are no sequence that a key could stand for.
    steps = (step for step in variant.dealing.steps if isinstance(step, dealing.Across))
    unfitted = sum(step.cards for step in steps if step.kind == FOUNDATION)
    return (
        uses_only(variant, _ORDINARY)
        and variant.pack.suits == len(SUIT_NAMES)
        and (not unfitted or unfitted == len(variant.foundations) == 1)
        and (deal is None or deal.onto in (TABLEAU, RESERVE))
        and (fill is None or set(fill.sources) <= {STOCK, WASTE, RESERVE})
        and not any(zone.receives for zone in variant.zones if zone.kind in (STOCK, WASTE, RESERVE))
        and all(cells == zones.Cells(cells.count) for cells in rules.all(zones.Cells))
        and all(_is_predictable(variant, zone) for zone in rules.all(Foundations))
        and (not variant.pairing or _is_one_open_row(variant))
    )


def _is_predictable(variant: Variant, zone: Foundations) -> bool:
    """A search knows a foundation by its first card and length, and tries one of those that take a card."""
    if isinstance(zone, zones.Discards):
        return not zone.receives
    build, starts = zone.build, [each.empty for each in variant.rules.all(Foundations)]
    return (
        build is not None
        and zone.sources == FREE
        and zone.empty.sources in (FREE, "")
        and all(len(set(map(rank_of, cards))) <= 1 for cards in build.followers)
        and (build.suit is SAME_SUIT or (build.suit is ANY_SUIT and not variant.routes))
        and (zone.count == 1 or zone.empty != ANY_CARD)
        and (len(starts) == 1 or (zone.empty.rank is not None and starts.count(zone.empty) == 1))
    )


def _is_one_open_row(variant: Variant) -> bool:
    only_pairs = not any(zone.receives for zone in variant.zones)
    return only_pairs and len(variant.tableau) == 1 and not variant.dealing.hides(TABLEAU)
