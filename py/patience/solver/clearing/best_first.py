"""A complete best-first search: it drops a position only if that is lost, or another is at least as good."""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush

from ..proof import BATCH, OutOfMemory
from .model import Model

_BYTES_AN_ENTRY = 200
"""What a position costs, in the two tables and in a queue."""


def find_path(model: Model, memory: int) -> Generator[None, None, list[int] | None]:
    """Pauses after each `BATCH` of positions. Returns the keys along a win, or None if there is none."""
    steps, cost_of, tableau = model.steps, model.cost, model.tableau
    key, time = model.start
    if not key & tableau:
        return [key]
    earliest, parents = {key: time}, dict[int, int]()
    queues = {time: [(0, key)]}
    for count, (key, time) in enumerate(_in_turn(queues), 1):
        # A key that has since been reached sooner is in another queue too.
        for after, later in steps(key, time) if earliest[key] == time else ():
            if after in earliest and earliest[after] <= later:
                continue
            earliest[after], parents[after] = later, key
            memory -= _BYTES_AN_ENTRY
            if not after & tableau:
                return _path_to(after, parents)
            if (cost := cost_of(after, later)) is not None:
                heappush(queues.setdefault(later, []), (cost, after))
        if not count % BATCH:
            if memory < 0:
                raise OutOfMemory
            yield
    return None


def _in_turn(queues: dict[int, list[tuple[int, int]]]) -> Iterator[tuple[int, int]]:
    """Takes the cheapest key from each time's queue in turn, until all are empty. So positions that have
    spent much of the stock do not crowd out those that have saved it."""
    while queues:
        for time in sorted(queues):
            _, key = heappop(queues[time])
            if not queues[time]:
                del queues[time]
            yield key, time


def _path_to(key: int, parents: dict[int, int]) -> list[int]:
    path = [key]
    while path[-1] in parents:
        path.append(parents[path[-1]])
    return path[::-1]
