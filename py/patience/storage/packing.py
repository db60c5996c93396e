"""The result of one attempt, packed into twelve characters so that every one can be kept for good."""

from __future__ import annotations

import re
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable
from typing import NamedTuple

from patience.play.attempt import Attempt, Outcome

from .fields import Damaged

_OUTCOMES: tuple[Outcome, ...] = ("unplayed", "playing", "lost", "won")
_BYTES = 9
_PACKED = re.compile(r"[A-Za-z0-9+/]*")
_MOST_SECONDS, _MOST_MOVES = 2**14 - 1, 2**12 - 1


class GameResult(NamedTuple):
    id: int
    outcome: Outcome
    seconds: int = 0
    moves: int = 0
    helped: bool = False
    winnable: bool = False

    @classmethod
    def of(cls, attempt: Attempt) -> GameResult:
        seconds, moves = int(attempt.seconds), attempt.history.now.total
        own_win = attempt.outcome == "won" and not attempt.watched
        figures = (min(seconds, _MOST_SECONDS), min(moves, _MOST_MOVES)) if own_win else (0, 0)
        return cls(attempt.id, attempt.outcome, *figures, attempt.helped, attempt.proved is not None)

    @property
    def watched(self) -> bool:
        """A win in no moves stands for one that was only watched."""
        return self.outcome == "won" and self.helped and not self.moves

    @property
    def progress(self) -> int:
        """Of two records of one attempt, the greater is the later."""
        return ("playing", "lost", "unplayed", "won").index(self.outcome)

    @property
    def final(self) -> bool:
        """A win stands. "unplayed" withdraws an attempt that went on as another, and yields only to a win."""
        return self.outcome in ("won", "unplayed")

    def replaces(self, earlier: GameResult | None) -> bool:
        return not (earlier and earlier.final) or self.progress > earlier.progress


def pack(results: Iterable[GameResult]) -> str:
    """From the top, 42 bits of id, 2 of outcome, 14 of seconds, 12 of moves, and the two flags."""
    numbers = (
        each.id << 30
        | _OUTCOMES.index(each.outcome) << 28
        | each.seconds << 14
        | each.moves << 2
        | each.helped << 1
        | each.winnable
        for each in results
    )
    return b2a_base64(b"".join(number.to_bytes(_BYTES) for number in numbers), newline=False).decode()


def unpack(text: str) -> list[GameResult]:
    if len(text) % 12 or not _PACKED.fullmatch(text):
        raise Damaged("the results are cut short or garbled")
    data = a2b_base64(text)
    numbers = (int.from_bytes(data[start : start + _BYTES]) for start in range(0, len(data), _BYTES))
    return [
        GameResult(
            n >> 30,
            _OUTCOMES[n >> 28 & 3],
            n >> 14 & _MOST_SECONDS,
            n >> 2 & _MOST_MOVES,
            bool(n & 2),
            bool(n & 1),
        )
        for n in numbers
    ]
