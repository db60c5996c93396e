"""Show me: the solution played a move at a time, for as long as the player lets it."""

from patience.engine.position import Position
from patience.session.session import Session

from .coach import Coach

SPEEDS = (1, 2, 4)
_PAUSE = 0.9
"""Seconds between moves at the slowest speed."""


class Playback:
    def __init__(self, session: Session, coach: Coach) -> None:
        self._session, self._coach = session, coach
        self._at: Position | None = None
        self.paused = False
        self.speed = SPEEDS[0]

    @property
    def on(self) -> bool:
        """Any change of position that playback did not make means that the player has taken over."""
        position = self._session.position
        return self._at is position and self._coach.knowledge.next_move(position) is not None

    @property
    def interval(self) -> float | None:
        """Seconds until the next move is due, if one is."""
        return _PAUSE / self.speed if self.on and not self.paused else None

    def start(self) -> None:
        """Begins as soon as a solution is known."""
        self._at, self.paused = self._session.position, False
        self._coach.want("solution")

    def advance(self) -> None:
        if self.on and self._coach.play_next():
            self._at = self._session.position

    def step(self) -> None:
        self.paused = True
        self.advance()

    def toggle(self) -> None:
        self.paused = not self.paused

    def change_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def stop(self) -> None:
        self._at = None
        self._coach.want(None)

    def follow(self) -> None:
        """Forgets a position that has been left, so that undoing back to it does not start playback again."""
        if self._at is not self._session.position:
            self._at = None
