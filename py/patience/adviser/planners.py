"""The planner for each family of games. The first that applies to the rules is used."""

from collections.abc import Callable
from typing import NamedTuple

from patience.engine.variant import Variant

from . import chains, one_pack, pairs, piles, sorting
from .budget import Budget
from .planning import Planning
from .view import View


class Planner(NamedTuple):
    applies: Callable[[Variant], bool]
    plan: Callable[[View, Budget], Planning]


PLANNERS: tuple[Planner, ...] = (
    Planner(sorting.applies, sorting.plan),
    Planner(chains.applies, chains.plan),
    Planner(pairs.applies, pairs.plan),
    Planner(one_pack.applies, one_pack.plan),
    Planner(piles.applies, piles.plan),
)
