"""Judges another try at a turn where the player went wrong."""

from collections.abc import Sequence
from functools import reduce

from patience.engine.moves import Move
from patience.engine.position import Position
from patience.search.work import Work

from .record import Record
from .shuffles import Trial
from .significance import weighed

_EFFORT = 30_000


def is_as_good(record: Record, tried: Sequence[Move], better: Sequence[Move]) -> Work[bool | None]:
    """Whether some moves, in place of the record's last, are as good as the better line. None if unsure."""
    turn = len(record.moves) - 1
    if list(tried) == list(better[: len(tried)]):
        return True
    if record.path[turn].play(tried[0]) == record.path[-1] and len(tried) == 1:
        return False
    if not record.is_blind(turn):
        result = yield from record.solve(reduce(Position.play, tried, record.path[turn]), _EFFORT)
        return None if result.verdict == "unknown" else result.verdict == "winnable"
    trial = Trial(record, turn, record.foreseeable(turn, tried), record.foreseeable(turn, better))
    return (yield from weighed(trial, to_clear=True)).verdict == "no worse"
