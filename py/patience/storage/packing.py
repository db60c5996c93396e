"""The result of one attempt, packed into a few characters so that every one can be kept for good."""

from __future__ import annotations

import re
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from patience.language import msg
from patience.play.attempt import Attempt, Outcome

from .fields import Damaged

PAGE = 2**32
"""The milliseconds of ids that a page covers: about seven weeks."""
LAST_END = 2**33

_OUTCOMES: tuple[Outcome, ...] = ("unplayed", "playing", "lost", "won")
_FORMAT_1, _FORMAT_2 = re.compile(r"[A-Za-z0-9+/]*"), re.compile(r"[A-Za-z0-9+/= ]*")
_MOST_SECONDS, _MOST_MOVES = 2**14 - 1, 2**12 - 1
_BITS = 62
_WIDEST = 20
"""The characters of a result with an end, before its leading zeros are dropped."""
_GARBLED = msg("the results are cut short or garbled")


def end_order(attempt_id: int, ended: int | None) -> tuple[int, int]:
    """Sorts attempts by when they ended. One with no known end counts as ending when it was dealt."""
    return attempt_id if ended is None else ended * 1000, attempt_id


class GameResult(NamedTuple):
    id: int
    outcome: Outcome
    seconds: int = 0
    moves: int = 0
    helped: bool = False
    winnable: bool = False
    ended: int | None = None
    """When it was won or given up, in seconds since 1970. Format 1 did not record that."""

    @classmethod
    def of(cls, attempt: Attempt, ended: int | None = None) -> GameResult:
        seconds, moves = int(attempt.seconds), attempt.history.now.total
        own_win = attempt.outcome == "won" and not attempt.watched
        figures = (min(seconds, _MOST_SECONDS), min(moves, _MOST_MOVES)) if own_win else (0, 0)
        return cls(attempt.id, attempt.outcome, *figures, attempt.helped, attempt.proved is not None, ended)

    @property
    def order(self) -> tuple[int, int]:
        return end_order(self.id, self.ended)

    @property
    def watched(self) -> bool:
        """A win in no moves stands for one that was only watched."""
        return self.outcome == "won" and self.helped and not self.moves

    @property
    def progress(self) -> tuple[int, int]:
        """Of two records of one attempt, the greater is the later. A deal can be given up more than once."""
        given_up = (self.ended or 0) if self.outcome == "lost" else 0
        return ("playing", "lost", "unplayed", "won").index(self.outcome), given_up

    @property
    def final(self) -> bool:
        """A win stands. "unplayed" withdraws an attempt that went on as another, and yields only to a win."""
        return self.outcome in ("won", "unplayed")

    def replaces(self, earlier: GameResult | None) -> bool:
        return not (earlier and earlier.final) or self.progress > earlier.progress


def pack(results: Iterable[GameResult]) -> str:
    """Results of one page: those with no end in one word, then a word for each other. See docs/storage.md."""
    endless, words = [], []
    for attempt_id, outcome, seconds, moves, helped, winnable, ended in results:
        number = attempt_id % PAGE << 30 | _OUTCOMES.index(outcome) << 28
        number |= seconds << 14 | moves << 2 | helped << 1 | winnable
        if ended is None:
            endless.append(number.to_bytes(8))
        else:
            delay = ended - attempt_id // 1000
            zigzag = 2 * delay if delay >= 0 else -2 * delay - 1
            words.append(_base64((zigzag << _BITS | number).to_bytes(15)).lstrip("A"))
    return " ".join([_base64(b"".join(endless)), *words])


def unpack(text: str, page: int) -> list[GameResult]:
    endless, *words = text.split(" ")
    if not _FORMAT_2.fullmatch(text) or max(map(len, words), default=0) > _WIDEST or not 0 <= page < 2**10:
        raise Damaged(_GARBLED)
    first, mask = page * PAGE << 30, 2**_BITS - 1
    results = [_result(first | number & mask) for number in _numbers(endless, 8)]
    for wide in _numbers("".join(word.rjust(_WIDEST, "A") for word in words), 15):
        zigzag, number = wide >> _BITS, first | wide & mask
        ended = (number >> 30) // 1000 + (-(zigzag + 1) // 2 if zigzag & 1 else zigzag // 2)
        if not 0 <= ended <= LAST_END:
            raise Damaged(_GARBLED)
        results.append(_result(number, ended))
    return results


def unpack_format_1(text: str) -> list[GameResult]:
    if not _FORMAT_1.fullmatch(text):
        raise Damaged(_GARBLED)
    return list(map(_result, _numbers(text, 9)))


def _base64(data: bytes) -> str:
    return b2a_base64(data, newline=False).decode()


def _numbers(text: str, size: int) -> Iterator[int]:
    try:
        data = a2b_base64(text, strict_mode=True)
    except ValueError:
        raise Damaged(_GARBLED) from None
    if len(data) % size:
        raise Damaged(_GARBLED)
    return (int.from_bytes(data[start : start + size]) for start in range(0, len(data), size))


def _result(n: int, ended: int | None = None) -> GameResult:
    seconds, moves = n >> 14 & _MOST_SECONDS, n >> 2 & _MOST_MOVES
    return GameResult(n >> 30, _OUTCOMES[n >> 28 & 3], seconds, moves, bool(n & 2), bool(n & 1), ended)
