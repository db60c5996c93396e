"""The shortcuts that rest on assumptions about the rules, and how a rule opts in to them.

A class lists those that it allows as `shortcuts`, in its own body. What it inherits does not count, since a
subclass may change whatever the argument relied on. `Rule.withheld` takes back those that a rule's fields
or its company spoil. A game allows a shortcut only if every rule, and every part of a rule, does.
"""

from __future__ import annotations

from dataclasses import fields, is_dataclass
from enum import Flag, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .variant import Variant


class Shortcut(Flag):
    FAST_PATH = auto()
    """The solver's own `Board` and `Stepper` move the cards as the engine does, and key them rightly."""
    SAFE_MOVES = auto()
    """The argument in `safety.py` holds."""

    # The prunings of the fast path. `solver/pruning.py` has the argument for each.
    LIKE_PILES = auto()
    LIKE_SUITS = auto()
    FOLDED_DRAWS = auto()
    WHOLE_RUNS = auto()
    FIRST_PAIR = auto()
    BURIAL = auto()
    NO_DETOURS = auto()
    ONE_ORDER = auto()

    CLEARING = auto()
    """The models in `solver/clearing/` know the rule. Their `choice.py` checks its fields."""


NONE = Shortcut(0)
USUAL = (
    Shortcut.FAST_PATH
    | Shortcut.SAFE_MOVES
    | Shortcut.LIKE_PILES
    | Shortcut.LIKE_SUITS
    | Shortcut.FOLDED_DRAWS
    | Shortcut.WHOLE_RUNS
    | Shortcut.FIRST_PAIR
    | Shortcut.BURIAL
    | Shortcut.NO_DETOURS
    | Shortcut.ONE_ORDER
)
"""Those of games that build foundations card by card. A search for another family adds a member above."""


def allowed_in(variant: Variant) -> Shortcut:
    allowed = ~NONE
    for rule in variant.rules:
        allowed &= _declared(rule)
    # Only now, so that `withheld` never meets company that it does not know.
    for rule in variant.rules:
        allowed = allowed and allowed & ~rule.withheld(variant)
    return allowed


def _declared(part: object) -> Shortcut:
    """What a rule declares, less what any of its parts that have a say, such as relations, do not."""
    allowed: Shortcut = getattr(part, "shortcuts", NONE) if "shortcuts" in vars(type(part)) else NONE
    for field in fields(part) if is_dataclass(part) else ():
        value = getattr(part, field.name)
        for inner in value if isinstance(value, tuple) else (value,):
            if hasattr(inner, "shortcuts"):
                allowed &= _declared(inner)
    return allowed
