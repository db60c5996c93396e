"""The save format of an attempt: public notation, replayed and compared on loading."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple, get_args

from patience.deals.proved import Proved
from patience.engine.dealing import LAST_DEAL
from patience.engine.game import Game
from patience.engine.position import Position
from patience.games import parse
from patience.play.attempt import Attempt, Outcome
from patience.play.history import History

from .fields import Damaged, Fields
from .packing import LAST_END, end_order

LAST_ID = 2**42 - 1

_opening_text = lru_cache(maxsize=1)(Position.__str__)


class Save(NamedTuple):
    summary: Attempt
    """The attempt without its undo history, which is much quicker to read."""
    opening: str
    log: str
    cursor: int
    ended: int | None
    """As in its result, which a pasted position lacks."""

    @property
    def order(self) -> tuple[int, int]:
        return end_order(self.summary.id, self.ended)

    def replayed(self) -> Attempt | None:
        """The whole attempt, unless its moves no longer lead to its position."""
        try:
            history = History.from_log(parse(self.opening), self.log).seek(self.cursor)
        except ValueError:
            return None
        return replace(self.summary, history=history) if history.position == self.summary.position else None


def dump(attempt: Attempt, ended: int | None) -> dict[str, object]:
    history = attempt.history
    return {
        "id": attempt.id,
        "number": attempt.number,
        "opening": _opening_text(history.opening),
        "moves": history.log,
        "cursor": history.cursor,
        "position": str(history.position),
        "milliseconds": round(attempt.seconds * 1000),
        "outcome": attempt.outcome,
        "helped": attempt.helped,
        "watched": attempt.watched,
        "abandoned": attempt.abandoned,
        "proved": attempt.proved and str(attempt.proved),
        "daily": attempt.daily and attempt.daily.isoformat(),
    } | ({} if ended is None else {"ended": ended})


def read_save(name: tuple[Game, int], fields: Fields) -> Save:
    position = parse(fields.text("position"))
    summary = Attempt(
        id=fields.whole("id", most=LAST_ID),
        number=fields.whole("number", 1, LAST_DEAL) if "number" in fields else None,
        history=History.starting(position),
        seconds=fields.whole("milliseconds") / 1000,
        outcome=fields.choice("outcome", get_args(Outcome)),
        helped=fields.flag("helped"),
        watched="watched" in fields and fields.flag("watched"),
        abandoned=tuple(fields.items("abandoned", str)) if "abandoned" in fields else (),
        proved=Proved.read(position.variant, fields.text("proved")) if "proved" in fields else None,
        daily=date.fromisoformat(fields.text("daily")) if "daily" in fields else None,
    )
    if name != (summary.game, summary.id):
        raise Damaged("it is stored under another deal's name")
    ended = fields.whole("ended", most=LAST_END) if "ended" in fields else None
    return Save(summary, fields.text("opening"), fields.text("moves"), fields.whole("cursor"), ended)
