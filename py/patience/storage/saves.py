"""The save format of an attempt: public notation, replayed and compared on loading."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple, get_args

from patience.deals.proved import Proved
from patience.engine.dealing import LAST_DEAL
from patience.engine.game import Game
from patience.engine.moves import read_move
from patience.engine.position import Position
from patience.games import parse
from patience.language import msg
from patience.play.attempt import Attempt, Outcome
from patience.play.history import History, Turn

from .fields import Damaged, Fields
from .packing import LAST_END, end_order
from .steps import Steps, at_once

LAST_ID = 2**42 - 1
MOST_MOVES = 50_000
"""Of one line of play: a move every second for fourteen hours, and none taken back."""
_LONGEST_MOVE, _LONGEST_TURN, _LONGEST_POSITION = 12, 15_000, 5000

_LONG_GAME, _LONG_GAMES_KEPT = 1000, 3
_long_replays: dict[tuple[str, str], History] = {}
"""So that a long game which an import has replayed in steps can then be loaded at once."""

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
        """The whole attempt, unless its moves are absurdly many or no longer lead to its position."""
        return at_once(self.replaying())

    def replaying(self) -> Steps[Attempt | None]:
        if is_absurd(self.log):
            return None
        if not (history := _long_replays.get((self.opening, self.log))):
            try:
                history = yield from _replay(self.opening, self.log)
            except ValueError:
                return None
            if len(history.turns) > _LONG_GAME:
                if len(_long_replays) == _LONG_GAMES_KEPT:
                    del _long_replays[next(iter(_long_replays))]
                _long_replays[self.opening, self.log] = history
        history = history.seek(self.cursor)
        return replace(self.summary, history=history) if history.position == self.summary.position else None


def is_absurd(log: str) -> bool:
    return len(log) > MOST_MOVES * _LONGEST_MOVE or log.count(",") + log.count(" ") >= MOST_MOVES


def _replay(opening: str, log: str) -> Steps[History]:
    turns, texts = [Turn.opening(parse(opening))], log.split(",") if log else []
    for text in texts:
        if len(text) > _LONGEST_TURN:
            raise Damaged(msg("a turn has too many moves"))
        turns.append(turns[-1].then([read_move(word) for word in text.split(" ")]))
        yield len(turns) / (len(texts) + 1)
    return History(tuple(turns), len(texts), ",".join(turn.text for turn in turns[1:]))


def dump(attempt: Attempt, ended: int | None) -> dict[str, object]:
    history = attempt.history
    optional = {
        "ended": ended,
        "scoring": attempt.scoring,
        "continues": attempt.continues,
        "rival": attempt.rival,
    }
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
    } | {name: value for name, value in optional.items() if value is not None}


def read_save(name: tuple[Game, int], fields: Fields) -> Save:
    position = parse(fields.text("position", _LONGEST_POSITION))
    summary = Attempt(
        id=fields.whole("id", most=LAST_ID),
        number=fields.whole("number", 1, LAST_DEAL) if "number" in fields else None,
        history=History.starting(position),
        seconds=fields.whole("milliseconds") / 1000,
        outcome=fields.choice("outcome", get_args(Outcome)),
        helped=fields.flag("helped"),
        watched="watched" in fields and fields.flag("watched"),
        abandoned=tuple(fields.items("abandoned", str)) if "abandoned" in fields else (),
        proved=Proved.read(position.variant, fields.text("proved", MOST_MOVES))
        if "proved" in fields
        else None,
        daily=date.fromisoformat(fields.text("daily")) if "daily" in fields else None,
        scoring=fields.text("scoring") if "scoring" in fields else None,
        continues=fields.whole("continues", most=LAST_ID) if "continues" in fields else None,
        rival=fields.text("rival") if "rival" in fields else None,
    )
    if name != (summary.game, summary.id):
        raise Damaged(msg("it is stored under another deal's name"))
    ended = fields.whole("ended", most=LAST_END) if "ended" in fields else None
    return Save(
        summary,
        fields.text("opening", _LONGEST_POSITION),
        fields.text("moves"),
        fields.whole("cursor"),
        ended,
    )
