"""Rules of thumb. `patience tips` finds by simulation which win more games, and writes `tips.json`."""

import json
from collections.abc import Callable
from enum import Enum
from functools import cache
from pathlib import Path

from patience.engine.actions import DiscardFreePair
from patience.engine.relations import ANYTHING
from patience.engine.variant import Variant
from patience.engine.zones import CELL, RESERVE, TABLEAU, WASTE
from patience.language import msg

TIPS = Path(__file__).with_name("tips.json")
SHOWN = 3


def _builds(variant: Variant) -> bool:
    return variant.tableau_zone.build not in (None, ANYTHING)


def _places(variant: Variant) -> bool:
    return variant.tableau_zone.build == ANYTHING


def _runs_on(variant: Variant) -> bool:
    return variant.in_sequence


def _pairs(variant: Variant) -> bool:
    return isinstance(variant.pairing, DiscardFreePair)


def _goes_home(variant: Variant) -> bool:
    return bool(variant.home_zone and variant.home_zone.build) and not _runs_on(variant)


class Tip(Enum):
    """Its words, and whether they make sense under some rules."""

    TURN_UP = (
        msg("Turn up a face-down card whenever you can, and dig first where there are most."),
        lambda variant: variant.dealing.hides(TABLEAU),
    )
    DRAW_LAST = (
        msg("Make every useful move before you bring up new cards."),
        lambda variant: "draw" in variant.actions or "redeal" in variant.actions,
    )
    RESERVE_FIRST = (
        msg("Play from the reserve whenever you can."),
        lambda variant: bool(variant.piles_of(RESERVE)),
    )
    WASTE_FIRST = (
        msg("Play the waste’s card before the next draw buries it."),
        lambda variant: bool(variant.piles_of(WASTE)) and _builds(variant),
    )
    KEEP_CELLS = (
        msg("Fill a cell only as a last resort, and empty it as soon as you can."),
        lambda variant: bool(variant.piles_of(CELL)),
    )
    DIG = (
        msg("Find the cards that the foundations need next, and clear what lies on them."),
        lambda variant: _builds(variant) and _goes_home(variant),
    )
    EMPTY_PILE = (
        msg("Keep working on the shortest pile, to make a space."),
        lambda variant: _builds(variant) and bool(variant.tableau_zone.empty.sources),
    )
    KEEP_SPACE = (
        msg("Build on a card rather than fill a space."),
        lambda variant: _builds(variant) and bool(variant.tableau_zone.empty.sources),
    )
    IN_SUIT = (
        msg("Build in suit whenever you have the choice."),
        lambda variant: bool(variant.runs and variant.runs.bond and variant.pack.suits > 1),
    )
    HIGH_FIRST = (msg("Move high cards first, so that lower ones can follow them."), _builds)
    HOME_FIRST = (msg("Send a card home rather than let it be buried."), _goes_home)
    NO_BLOCK = (
        msg("Avoid laying a card over one that has to go home before it."),
        lambda variant: variant.tableau_zone.build is not None and _goes_home(variant),
    )
    CLOSE_FIT = (msg("Lay a card on one that goes home just after it."), _places)
    EMPTY_FIRST = (msg("Give a card a pile of its own rather than let it cover a low one."), _places)
    FOLLOW_ON = (msg("Look ahead, and never pass up a card that starts a run."), _runs_on)
    UNCOVER = (
        msg("Take the card that has most others waiting behind it."),
        lambda variant: _runs_on(variant) or _pairs(variant),
    )
    TWO_AT_ONCE = (msg("Pair two cards of the tableau before you use one from the stock or waste."), _pairs)

    def __init__(self, words: str, suits: Callable[[Variant], bool]) -> None:
        self.words, self.suits = words, suits


def tips(variant: Variant) -> list[str]:
    """The best of those that are shown to win more in the game's family."""
    proved = (Tip[name] for name in _measured().get(variant.game.family, ()))
    return [tip.words for tip in proved if tip.suits(variant)][:SHOWN]


@cache
def _measured() -> dict[str, dict[str, list[int]]]:
    measured: dict[str, dict[str, list[int]]] = json.loads(TIPS.read_text(encoding="ascii"))
    return measured
