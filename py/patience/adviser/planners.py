"""The planner for each family of games. The first that applies to the rules is used."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeAlias

from patience.engine.moves import Move
from patience.engine.variant import Variant

from .budget import Budget
from .view import View

Planning: TypeAlias = Generator[None, None, list[Move]]
"""Pauses every millisecond or so. Returns its best line, even if the budget is spent, or no moves.

The line may run on past a reveal, and is cut there. One that reveals nothing must end somewhere new.
"""


class Planner(NamedTuple):
    applies: Callable[[Variant], bool]
    plan: Callable[[View, Budget], Planning]


PLANNERS: tuple[Planner, ...] = ()
