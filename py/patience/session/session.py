"""The session: the attempt on the table, and every way to change it. Each change is saved at once."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from patience.engine.dealing import LAST_DEAL
from patience.engine.errors import IllegalMove, ParseError
from patience.engine.moves import REDEAL, Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.games import FIRST_GAME, GAMES

from .address import Address, read_address
from .attempt import Attempt
from .autoplay import auto_moves
from .clock import Stopwatch
from .history import History
from .match import Match
from .news import BadAddress, GaveUp, Introduced, News, Refused, Rewound
from .passes import unlimited_instead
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
        self._now = now
        self._stopwatch = Stopwatch(monotonic)
        self._watched = True
        self.visit(fragment, attempt_id)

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

    # Playing

    def play(self, moves: Sequence[Move]) -> None:
        """Plays the moves as one turn, with any that Auto-play adds."""
        try:
            turn = self.history.now.then(moves)
        except IllegalMove as refusal:
            self.news = Refused(str(refusal))
            return
        extra = auto_moves(turn) if self.settings.on("auto_play") else []
        self._follow(self.history.play([*moves, *extra]))

    def undo(self) -> None:
        self.seek(self.history.cursor - 1)

    def redo(self) -> None:
        self.seek(self.history.cursor + 1)

    def restart(self) -> None:
        self.rewind(0)

    def rewind(self, cursor: int) -> None:
        left = self.history.cursor
        self.seek(cursor)
        if self.history.cursor != left:
            self.news = Rewound(left)

    def seek(self, cursor: int) -> None:
        self._follow(self.history.seek(cursor))

    # Choosing a deal

    def visit(self, fragment: str, attempt_id: int | None = None) -> None:
        """Opens an address. Back, Forward and a reload also know which attempt it showed."""
        try:
            self.open(read_address(fragment), attempt_id)
        except ParseError as error:
            self.open(None)
            self.news = BadAddress(error.cause)

    def open(self, address: Address | None, attempt_id: int | None = None) -> None:
        self._pause()
        game, number, variant = address or Address(GAMES.get(self.shelf.last_game() or "", FIRST_GAME))
        known = None if attempt_id is None else self.shelf.load(game.id, attempt_id)
        saved = known or self.shelf.current(game.id)
        if (
            saved
            and number in (None, saved.number)
            and variant in (None, saved.variant)
            and (known or not saved.position.won)
        ):
            self.take_up(saved)
        else:
            self.deal(variant or self.settings.variant(game), number)

    def deal(self, variant: Variant, number: int | None = None) -> None:
        number = number or random.randint(1, LAST_DEAL)
        self.take_up(Attempt(self._new_id(variant), number, History.starting(variant.deal(number))))

    def new_game(self) -> None:
        if self.match and not self.match.all_dealt:
            self.continue_match()
        else:
            self.deal(self.variant)

    def begin_match(self) -> None:
        self.deal(self.variant)
        self._join(Match(self.variant))

    def continue_match(self) -> None:
        """Ends the deal on the table, and deals the match's next."""
        game = self.variant.game
        if (match := self.records.matches.latest(game)) and not match.all_dealt:
            self.deal(match.variant)
            self._join(self.records.matches.latest(game) or match)

    def end_match(self) -> None:
        """Scores the last deal as it stands."""
        if self.match:
            self.records.matches.save(self.match.scored(self.attempt))
            self._find_match()

    def lift_pass_limit(self) -> None:
        """Goes on from here with unlimited passes, as a new attempt at the same deal."""
        if variant := unlimited_instead(self.position):
            history = self.history
            opening = Position(variant, history.opening.piles)
            replayed = History.replayed(
                opening, (turn.moves for turn in history.turns[1 : history.cursor + 1])
            )
            self.settings.remember(variant)
            self.take_up(
                replace(
                    self.attempt,
                    id=self._new_id(variant),
                    history=replayed,
                    seconds=self.seconds,
                    outcome="unplayed",
                )
            )
            self.play([REDEAL])

    def have_back(self, attempt_id: int) -> None:
        if attempt := self.shelf.load(self.variant.game.id, attempt_id):
            self.take_up(attempt)

    def take_up(self, attempt: Attempt) -> None:
        """Puts an attempt on the table, which gives up any other that its game has in progress."""
        self._pause()
        self.attempt = attempt.taken_up()
        given_up = self.records.bring_out(self.attempt)
        first = self.settings.introduce(attempt.variant.game)
        self.news = GaveUp(given_up) if given_up else Introduced() if first else None
        self._find_match()
        self._run_clock()

    # The world outside

    def watch(self, *, watched: bool) -> None:
        """Says whether the page can be seen. The clock runs only while it can."""
        self._pause()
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
            self.attempt = replace(theirs, seconds=max(theirs.seconds, self.seconds))
            self._run_clock()

    def _follow(self, history: History) -> None:
        self.news = None
        outcome = self.attempt.outcome
        self.attempt = replace(self.attempt, seconds=self.seconds).with_history(history)
        self._run_clock()
        if self.attempt.outcome == outcome:
            self.shelf.save(self.attempt)
        else:
            self.records.keep(self.attempt)
            self._find_match()
        self.shelf.make_current(self.attempt)

    def _new_id(self, variant: Variant) -> int:
        """Later than any before it, even if the system time has been put back."""
        return max(round(self._now() * 1000), max(self.shelf.ids(variant.game.id), default=0) + 1)

    def _join(self, match: Match) -> None:
        self.match = match.dealt(self.attempt)
        self.records.matches.save(self.match)

    def _find_match(self) -> None:
        match = self.records.matches.latest(self.variant.game)
        self.match = match if match and match.is_at(self.attempt) else None

    def _run_clock(self) -> None:
        self._stopwatch.restart(running=self._watched and self.attempt.outcome == "playing")

    def _pause(self) -> None:
        if self._stopwatch.running:
            self.attempt = replace(self.attempt, seconds=self.seconds)
            self._stopwatch.restart(running=False)
            self.shelf.save(self.attempt)
