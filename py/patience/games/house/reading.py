"""What a game's rules come to, in the keys of a rules file. A key that makes no sense there is left out."""

from typing import Any

from patience.engine.actions import DealOut, DealOutUnlessSpace, Draw
from patience.engine.cards import ACE, KING, count_face_down
from patience.engine.dealing import Across, Diversion, Step, TakeOut, Triangle
from patience.engine.relations import (
    ALTERNATE_COLOURS,
    ANY_SUIT,
    ANYTHING,
    DOWN,
    DOWN_WRAPPING,
    OTHER_SUIT,
    SAME_COLOUR,
    SAME_SUIT,
)
from patience.engine.routes import Groups, TakeBack
from patience.engine.shapes import InTurn, Rows, TurnOver
from patience.engine.variant import Variant
from patience.engine.zones import (
    ANY_CARD,
    CELL,
    FOUNDATION,
    NOTHING,
    RESERVE,
    STOCK,
    TABLEAU,
    Empty,
    Foundations,
    SuitFoundations,
)

from .keys import Settings

SUIT_TESTS = {
    "any suit": ANY_SUIT,
    "same suit": SAME_SUIT,
    "same colour": SAME_COLOUR,
    "alternate colours": ALTERNATE_COLOURS,
    "other suit": OTHER_SUIT,
}
SPACES = {"any": ANY_CARD, "king": Empty(KING), "none": NOTHING}
DEALING = ("pack.copies", "tableau.cards", "reserve.cards", "cells.dealt", "foundations.aces")
"""Any of these switches a game to the common deal."""


def settings_of(variant: Variant) -> Settings:
    """A value is None where the game's own rule is none of the key's values."""
    found = _of_stock(variant)
    if _has_plain_piles(variant):
        found["tableau.hidden"] = tuple(
            count_face_down(variant.deal(1).piles[pile]) for pile in variant.tableau
        )
    if _is_building_game(variant):
        found |= _of_building(variant)
        if not variant.reshuffle and all(map(_is_common, variant.dealing.steps)):
            found |= _of_deal(variant)
    return found


def _is_building_game(variant: Variant) -> bool:
    """Whether its cards go home in order, from piles that lie side by side."""
    home = variant.home_zone
    return (
        isinstance(home, SuitFoundations) or bool(home and home.build and home.build.rank.direction)
    ) and not (variant.overlap or variant.restriction)


def _has_plain_piles(variant: Variant) -> bool:
    uneven = any(
        isinstance(step, Across) and step.kind == TABLEAU and not _is_common(step)
        for step in variant.dealing.steps
    )
    return not (variant.overlap or variant.pairing or variant.restriction or variant.reshuffle or uneven)


def _is_common(step: Step) -> bool:
    """Whether the common deal can give the piles what this step does."""
    if isinstance(step, Across):
        return step.kind != FOUNDATION and step.diversion == Diversion()
    return isinstance(step, Triangle | Rows | InTurn | TurnOver) or step == TakeOut(ACE)


def _of_building(variant: Variant) -> dict[str, Any]:
    zone, runs, homes = variant.tableau_zone, variant.runs, variant.rules.all(Foundations)
    found: dict[str, Any] = {
        "tableau.spaces": next((word for word, empty in SPACES.items() if zone.empty == empty), None),
        "cells.count": len(variant.piles_of(CELL)),
    }
    if zone.build == ANYTHING:
        return found
    suit = zone.build.suit if zone.build else None
    found["tableau.build"] = next((word for word, test in SUIT_TESTS.items() if test is suit), "none")
    if not zone.build:
        return found
    moves = {type(None): "one", Groups: "groups"}.get(type(runs))
    found["tableau.move"] = moves or ("suit runs" if runs and runs.bond else "runs")
    if zone.build.rank in (DOWN, DOWN_WRAPPING):
        found["tableau.wrap"] = zone.build.rank is DOWN_WRAPPING
        if homes in ((Foundations(len(variant.foundations)),), (SuitFoundations(len(variant.foundations)),)):
            found["foundations.whole_suits"] = isinstance(homes[0], SuitFoundations)
    if not isinstance(homes[0], SuitFoundations):
        found["foundations.take_back"] = variant.rules.one(TakeBack) is not None
    return found


def _of_deal(variant: Variant) -> dict[str, Any]:
    dealt, homes = variant.deal(1), variant.rules.all(Foundations)

    def sizes(kind: str) -> tuple[int, ...]:
        return tuple(len(dealt.piles[pile]) for pile in variant.piles_of(kind))

    found: dict[str, Any] = {"tableau.cards": sizes(TABLEAU), "reserve.cards": sizes(RESERVE)}
    if len(homes) == 1:
        found["pack.copies"] = variant.pack.copies
    if len(homes) == 1 and homes[0].empty == Empty(ACE):
        found["foundations.aces"] = TakeOut(ACE) in variant.dealing.steps
    if variant.piles_of(CELL):
        found["cells.dealt"] = sum(sizes(CELL))
    return found


def _of_stock(variant: Variant) -> dict[str, Any]:
    draw, found = variant.actions.get("draw"), dict[str, Any]()
    if isinstance(draw, Draw):
        passes = "unlimited" if variant.redeal and variant.redeals is None else (variant.redeals or 0) + 1
        found = {"stock.onto": "waste", "stock.draw": draw.cards, "stock.passes": passes}
    elif isinstance(draw, DealOut) and draw.onto == TABLEAU and not variant.pairing:
        found = {"stock.onto": "tableau", "stock.fill_first": isinstance(draw, DealOutUnlessSpace)}
    # Other rules of the game may rest on its waste, or on its open stock.
    if found and (not _is_building_game(variant) or variant.fill or variant.zones[variant.index[STOCK]].free):
        del found["stock.onto"]
    return found
