"""Which games the beam can play, and their building rules as tables."""

from functools import cache

from patience.engine.actions import DealOut, DealOutUnlessSpace
from patience.engine.cards import CARDS, FACE_DOWN, Pile, rank_of
from patience.engine.dealing import Deal
from patience.engine.reflexes import RemoveWholeSuits
from patience.engine.relations import DOWN
from patience.engine.routes import Groups, Runs, TakeBack
from patience.engine.rule import Goal, Pack
from patience.engine.variant import Variant
from patience.engine.zones import TABLEAU, Foundations, Stock, SuitFoundations, Tableau

BONDED, BUILT, BROKEN, RISING = range(4)
"""How a card lies on another: in one run, built but unable to move with it, not built, or higher in rank."""

CODES = bytes(range(FACE_DOWN))
"""Every face-up card. Those beyond the pack are blanks, which go on nothing and take nothing."""

_COMMON = {Pack, Goal, Deal, Tableau, Groups, Stock, DealOut, DealOutUnlessSpace}
_WHOLE_SUITS = _COMMON | {SuitFoundations, RemoveWholeSuits, Runs}
_CARD_BY_CARD = _COMMON | {Foundations, TakeBack}


def applies(variant: Variant) -> bool:
    """Whether runs or groups are sorted on the tableau, under rules that the beam knows one and all."""
    # A subclass is another rule, so types are compared exactly.
    kinds = {type(rule) for rule in variant.rules}
    build, deal = variant.tableau_zone.build, variant.rules.one(DealOut)
    return (
        (kinds <= _WHOLE_SUITS or kinds <= _CARD_BY_CARD)
        and variant.runs is not None
        and build is not None
        and build.rank is DOWN
        and TABLEAU in variant.tableau_zone.sources
        and (deal is None or deal.onto == TABLEAU)
        and variant.goal == len(variant.pack.cards)
        and not variant.has_base
    )


@cache
def links(variant: Variant) -> tuple[bytes, ...]:
    """For each face-up card, how each other would lie on it."""
    assert variant.runs
    bond, build = variant.runs.relation(variant).followers, variant.tableau_zone.followers

    def link(under: int, over: int) -> int:
        if under not in CARDS or over not in CARDS:
            return BROKEN
        if rank_of(over) > rank_of(under):
            return RISING
        return BONDED if over in bond[under] else BUILT if over in build[under] else BROKEN

    return tuple(bytes(link(under, over) for over in CODES) for under in CODES)


@cache
def kinds(variant: Variant) -> tuple[bytes, tuple[bytes, ...]]:
    """Cards that go on the same cards are of one kind. Gives each card's kind, and the kinds it takes."""
    build = variant.tableau_zone.followers
    hosts = [[under for under in CARDS if card in build[under]] for card in CODES]
    kind_of = bytes(hosts.index(own) for own in hosts)
    return kind_of, tuple(
        bytes(sorted({kind_of[card] for card in build[top]})) if top in CARDS else b"" for top in CODES
    )


def count_hidden(pile: Pile) -> int:
    """The face-down cards. Unlike the engine's count, it leaves out a blank that has turned up."""
    return len(pile.translate(None, CODES))
