"""The session: the attempt on the table, and every way to change it. Each change is saved at once."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from patience.engine.errors import IllegalMove
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.variant import Variant

from .attempt import Attempt
from .autoplay import auto_moves
from .clock import Stopwatch
from .history import History, Turn
from .lobby import Lobby
from .match import Match
from .news import GaveUp, Introduced, News, Refused, Rewound, Unproved
from .records import Records
from .settings import Settings
from .shelf import key_of
from .store import Storage, Store


class Session:
    attempt: Attempt

    def __init__(
        self,
        storage: Storage,
        fragment: str = "",
        attempt_id: int | None = None,
        *,
        monotonic: Callable[[], float] = time.monotonic,
        now: Callable[[], float] = time.time,
    ) -> None:
        self.store = Store(storage)
        self.settings = Settings(self.store)
        self.records = Records(self.store)
        self.shelf = self.records.shelf
        self.match: Match | None = None
        """The match that the attempt is the latest deal of."""
        self.news: News | None = None
        self.auto_moves: Callable[[Turn], list[Move]] = auto_moves
        self._rewound_from: int | None = None
        self._stopwatch = Stopwatch(monotonic)
        self._watched = True
        self.lobby = Lobby(self, now)
        self.lobby.visit(fragment, attempt_id)

    @property
    def position(self) -> Position:
        return self.attempt.position

    @property
    def history(self) -> History:
        return self.attempt.history

    @property
    def variant(self) -> Variant:
        return self.attempt.variant

    @property
    def seconds(self) -> float:
        return self.attempt.seconds + self._stopwatch.seconds

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo or self._rewound_from is not None

    # Playing

    def play(self, moves: Sequence[Move]) -> None:
        """Plays the moves as one turn, with any that Auto-play adds."""
        try:
            turn = self.history.now.then(moves)
        except IllegalMove as refusal:
            self.news = Refused(str(refusal))
            return
        extra = self.auto_moves(turn) if self.settings.on("auto_play") else []
        self._follow(self.history.play([*moves, *extra]))

    def accept_help(self) -> None:
        """Notes that the coach has had a hand in this attempt."""
        if not self.attempt.helped and self.attempt.outcome != "won":
            self.attempt = replace(self.attempt, helped=True)
            self.shelf.save(self.attempt)

    def undo(self) -> None:
        """Takes back a turn, or a jump back that has just been made."""
        self.seek(self._rewound_from or self.history.cursor - 1)

    def redo(self) -> None:
        self.seek(self.history.cursor + 1)

    def restart(self) -> None:
        self.rewind(0)

    def rewind(self, cursor: int) -> None:
        left = self.history.cursor
        self.seek(cursor)
        if self.history.cursor != left:
            self.news, self._rewound_from = Rewound(), left

    def seek(self, cursor: int) -> None:
        self._follow(self.history.seek(cursor))

    def take_up(self, attempt: Attempt) -> None:
        """Puts an attempt on the table, which gives up any other that its game has in progress."""
        self.pause()
        outgoing, self.attempt = getattr(self, "attempt", None), attempt.taken_up()
        self._rewound_from = self.lobby.awaited = None
        given_up = self.records.bring_out(self.attempt, outgoing)
        first = self.settings.introduce(attempt.variant.game.id)
        self.news = GaveUp(given_up) if given_up else Introduced() if first else None
        self._find_match()
        self._run_clock()

    # The world outside

    def pause(self) -> None:
        """Stops the clock, and saves the time."""
        if self._stopwatch.running:
            self.attempt = replace(self.attempt, seconds=self.seconds)
            self._stopwatch.restart(running=False)
            self.shelf.save(self.attempt)

    def watch(self, *, watched: bool) -> None:
        """Says whether the page can be seen. The clock runs only while it can."""
        self.pause()
        if watched and not self._watched:
            # A page that the browser has frozen hears nothing of what other tabs do.
            self.refresh(key_of(self.variant.game.id, self.attempt.id))
        self._watched = watched
        self._run_clock()

    def refresh(self, key: str) -> None:
        """Takes in a change that another tab has made to storage."""
        game = self.variant.game.id
        if key.startswith("setting:"):
            self.settings.reload()
        elif key == f"match:{game}":
            self._find_match()
        elif key == key_of(game, self.attempt.id) and (theirs := self.shelf.load(game, self.attempt.id)):
            same = (theirs.history.log, theirs.history.cursor) == (self.history.log, self.history.cursor)
            history = self.history if same else theirs.history
            self.attempt = replace(theirs, history=history, seconds=max(theirs.seconds, self.seconds))
            self._rewound_from = None
            self._run_clock()

    def _follow(self, history: History) -> None:
        self.store.troubles.clear()
        outcome = self.attempt.outcome
        stand_in = self.lobby.awaited and outcome == "unplayed" and not self.attempt.proved
        self.news = Unproved() if stand_in else None
        self._rewound_from = self.lobby.awaited = None
        self.attempt = replace(self.attempt, seconds=self.seconds).with_history(history)
        self._run_clock()
        if self.attempt.outcome == outcome:
            self.shelf.save(self.attempt)
        else:
            self.records.keep(self.attempt)
            self._find_match()
        self.shelf.make_current(self.attempt)

    def _find_match(self) -> None:
        match = self.records.matches.latest(self.variant.game)
        self.match = match if match and match.is_at(self.attempt) else None

    def _run_clock(self) -> None:
        under_way = self.attempt.outcome in ("playing", "won") and not self.position.won
        self._stopwatch.restart(running=self._watched and under_way)
