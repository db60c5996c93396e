"""Chooses the games, and solves or plays their deals."""

import time
from collections.abc import Iterator, Sequence
from functools import partial

from patience.adviser import play_out
from patience.engine.variant import Variant
from patience.games import FIRST_GAME, GAMES
from patience.search.work import finished
from patience.solver import Search

from .results import DealKey, Entry
from .workers import in_parallel


def every_variant() -> list[Variant]:
    return [variant for game in GAMES.values() for variant in game.variants()]


def usual_variants() -> list[Variant]:
    """Every game as it comes or with another pack, and the best-known tableau with unlimited passes."""
    best_known = FIRST_GAME.variant().tableau_zone
    return [
        variant
        for variant in every_variant()
        if not variant.changed_options
        or variant.pack != variant.game.variant().pack
        or (variant.tableau_zone == best_known and variant.redeal and variant.redeals is None)
    ]


def solve_all(deals: Sequence[DealKey], seconds: float, jobs: int) -> Iterator[Entry]:
    """Starts the deals in order, and gives each entry as soon as it is ready."""
    return (entry for _, entry in in_parallel(partial(_solve, seconds=seconds), deals, jobs))


def advise_all(deals: Sequence[DealKey], jobs: int) -> Iterator[Entry]:
    """The same for the adviser, with no undo. Its win shows a deal to be winnable, and its loss nothing."""
    return (entry for _, entry in in_parallel(_follow_advice, deals, jobs))


def _follow_advice(deal: DealKey) -> Entry:
    start = time.process_time()
    line = finished(play_out(deal.variant.deal(deal.number))) or []
    used = round(time.process_time() - start, 3)
    return Entry(*deal, "winnable" if line else "unknown", 0, used, 0, len(line))


def _solve(deal: DealKey, seconds: float) -> Entry:
    # Processor time, so that a busy machine makes the census slower but no weaker.
    start = time.process_time()
    search = Search(deal.variant.deal(deal.number))
    result = search.step(seconds, clock=time.process_time)
    used = round(time.process_time() - start, 3)
    return Entry(*deal, result.verdict, seconds, used, result.positions, len(result.moves))
