"""A game that one player sends another: a win to beat, or any game to review."""

from functools import lru_cache
from typing import Literal, NamedTuple, Self, get_args

from patience.engine.scoring import Scoring, in_force
from patience.language import msg
from patience.play.attempt import Attempt
from patience.play.history import History

from .envelope import BadLink, checking, sealed, unsealed
from .lines import Line, read_line, written

Help = Literal["", "hints", "solution"]
_LONGEST = 10**7
"""Seconds."""


class SharedGame(NamedTuple):
    line: Line
    seconds: int = 0
    help: Help = ""
    """This and the time are the sender's word. Every other figure comes from the moves."""
    scoring: Scoring | None = None

    @classmethod
    def of(cls, attempt: Attempt, scoring: Scoring | None) -> Self:
        """As far as the table shows it."""
        history = attempt.history
        shown = History(history.turns[: history.cursor + 1], history.cursor)
        aid: Help = "solution" if attempt.watched else "hints" if attempt.helped else ""
        return cls(Line(shown, attempt.number), min(int(attempt.seconds), _LONGEST), aid, scoring)

    @property
    def won(self) -> bool:
        return self.line.history.position.won

    def points(self, scoring: Scoring) -> int:
        history = self.line.history
        return history.now.scores[history.opening.variant.game.scorings.index(scoring)].points

    def letters(self) -> str:
        scoring = self.scoring.id if self.scoring else ""
        return sealed([written(self.line, with_turns=False), self.seconds, self.help, scoring]).lower()


@lru_cache(maxsize=4)
def read_shared(letters: str) -> SharedGame:
    """Replays its moves. Raises BadLink."""
    fields = unsealed(letters, "line seconds help scoring")
    with checking():
        line = read_line(fields.raw("line"), with_turns=False)
        variant = line.history.opening.variant
        if line.number and variant.deal(line.number) != line.history.opening:
            line = line._replace(number=None)
        scoring = in_force(variant, fields.text("scoring"))
        return SharedGame(
            line, fields.whole("seconds", most=_LONGEST), fields.choice("help", get_args(Help)), scoring
        )


def read_challenge(letters: str) -> SharedGame:
    if not ((game := read_shared(letters)).won and game.line.length):
        raise BadLink(msg("That link claims a win, but its moves do not win the game."))
    return game
