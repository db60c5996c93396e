"""Finds the moments of a game that was won: its narrowest escape, moves wasted, and the coach's own game."""

from patience.adviser.advice import following
from patience.adviser.casual import tempting_moves
from patience.engine.moves import Move
from patience.search.work import Work
from patience.solver.shorten import WinningLine

from .claims import Outcome, Reason
from .flaws import flaw
from .moments import Kind, Moment
from .purposes import purpose
from .record import Record
from .steps import about, trace

_EFFORTS = (160, 1_000)
"""The solver's positions for each move that was not made, in each round."""
_TEMPTATIONS = 2
_MOST_TRIED = 60
_ORDER: tuple[Kind, ...] = ("escape", "waste", "comparison")


class Win:
    rounds = len(_EFFORTS)

    def __init__(self, record: Record) -> None:
        self._record = record
        self._found: dict[Kind, Moment] = {}
        self.shortcuts: dict[int, Move] = {}
        """Where a shorter win leaves the player's."""

    @property
    def moments(self) -> list[Moment]:
        return [self._found[kind] for kind in _ORDER if kind in self._found]

    def round(self, number: int) -> Work[None]:
        if not self._record.moves:
            return
        if not number:
            yield from self._find_waste()
            yield from self._compare()
        if "escape" not in self._found:
            yield from self._find_escape(_EFFORTS[number])
        for turn in range(len(self._record.moves)):
            if self._record.is_blind(turn):
                yield from self._record.advise(turn)

    def _find_waste(self) -> Work[None]:
        record = self._record
        line = WinningLine(record.path[0], record.moves)
        for _ in line.shorten():
            record.positions += 1
            yield
        if not (saved := len(record.moves) - len(line.moves)):
            return
        turn = next(turn for turn, move in enumerate(line.moves) if move != record.moves[turn])
        position, move = record.path[turn], record.moves[turn]
        mover = trace(position, [move])[0].mover
        reasons = Reason(Outcome.WASTED, number=saved), *([about(Outcome.NEEDLESS, mover)] if mover else [])
        self._found["waste"] = Moment(turn, "waste", position, reasons, move, line.moves[turn:])
        self.shortcuts[turn] = line.moves[turn]

    def _compare(self) -> Work[None]:
        opening = self._record.path[0]
        end, line = yield from self._record.counted(following(opening))
        reason = Reason(Outcome.COACH_WINS, number=len(line)) if end.won else Reason(Outcome.COACH_LOSES)
        self._found["comparison"] = Moment(0, "comparison", opening, (reason,), better=line)

    def _find_escape(self, effort: int) -> Work[None]:
        """Of the turns at which a tempting move is proved to lose, the one with most ways to go wrong."""
        record, narrowest = self._record, 1.0
        choices = [
            (turn, move)
            for turn, played in enumerate(record.moves)
            for move in tempting_moves(record.path[turn])[:_TEMPTATIONS]
            if move != played
        ]
        for turn, move in choices[:: len(choices) // _MOST_TRIED + 1]:
            position = record.path[turn]
            if (yield from record.solve(position.play(move), effort)).verdict != "lost":
                continue
            moves, kept = position.moves(), 0
            for other in moves:
                lost = other != record.moves[turn] and (
                    (yield from record.solve(position.play(other), effort)).verdict == "lost"
                )
                kept += not lost
            if kept / len(moves) < narrowest:
                narrowest, line = kept / len(moves), record.foreseeable(turn, record.moves[turn:])
                reasons = (
                    Reason(Outcome.ESCAPE, number=kept),
                    flaw(position, move, line),
                    purpose(position, line),
                )
                self._found["escape"] = Moment(
                    turn, "escape", position, reasons, move, record.moves[turn:], True
                )
