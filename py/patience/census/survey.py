"""Chooses the games, and shares their deals between processes."""

import multiprocessing
import signal
import time
from collections.abc import Iterator, Sequence
from functools import partial

from patience.engine.variant import Variant
from patience.games import FIRST_GAME, GAMES
from patience.solver import Search

from .results import Deal, Entry


def every_variant() -> list[Variant]:
    return [variant for game in GAMES.values() for variant in game.variants()]


def usual_variants() -> list[Variant]:
    """Every game as it comes, and the best-known tableau with unlimited passes, as most people play it."""
    best_known = FIRST_GAME.variant().tableau_zone
    return [
        variant
        for variant in every_variant()
        if not variant.changed_options
        or (variant.tableau_zone == best_known and variant.redeal and variant.redeals is None)
    ]


def solve_all(deals: Sequence[Deal], seconds: float, jobs: int) -> Iterator[Entry]:
    """Starts the deals in order, and gives each entry as soon as it is ready."""
    if not deals:
        return
    # Ctrl+C reaches every process. The workers leave it to this one, which then ends them.
    with multiprocessing.Pool(min(jobs, len(deals)), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(partial(_solve, seconds=seconds), deals)


def _solve(deal: Deal, seconds: float) -> Entry:
    # Processor time, so that a busy machine makes the census slower but no weaker.
    start = time.process_time()
    search = Search(deal.variant.deal(deal.number))
    result = search.step(seconds, clock=time.process_time)
    used = round(time.process_time() - start, 3)
    return Entry(*deal, result.verdict, seconds, used, result.positions, len(result.moves))
