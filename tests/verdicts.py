"""Runs one search by itself, for a number of its pauses."""

from support import played

ROOM = 10**9
"""Bytes."""


def verdict(run, position, pauses=200):
    """None if it has not ended. A winning line is played through first."""
    try:
        for _ in range(pauses):
            next(run)
    except StopIteration as end:
        line = end.value
    else:
        return None
    assert line is None or played(position, " ".join(map(str, line))).won
    return "lost" if line is None else "winnable"
