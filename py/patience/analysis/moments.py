"""What a review finds. The page reads these values, and needs none of the searches that made them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from patience.engine.moves import Move, Place
from patience.engine.position import Position
from patience.language import Message, msg, paragraph, plural

from .claims import FILLERS, Flaw, Purpose, Reason
from .habits import HABITS, Habit
from .wording import sighted_words

Kind = Literal["mistake", "bad luck", "unclear", "escape", "waste", "comparison"]
"""The last three are for a win."""


_OF_NO_HELP = (Purpose.NO_GOOD_PLAY, Purpose.NO_PLAY, *FILLERS)
# Translators: After a colon, {move} is like "the 9 of hearts onto the 10 of spades", or "draw".
_YOUR_MOVE = msg("Your move: {move}.")
_REMEDIES = {"mistake": msg("Better: {move}."), "escape": _YOUR_MOVE}


class Tally(NamedTuple):
    """How a move and its rival fared, when the unseen cards were shuffled and the coach played on."""

    shuffles: int
    played_ahead: int
    rival_ahead: int


@dataclass(frozen=True)
class Moment:
    turn: int
    """How many of the game's moves came before it."""
    kind: Kind
    position: Position = field(repr=False)
    reasons: tuple[Reason, ...] = field(repr=False)
    move: Move | None = None
    """The move that the reasons are about: the player's, or for an escape the one that they avoided."""
    better: list[Move] = field(default_factory=list, repr=False)
    """A line from the position."""
    proved: bool = False
    """Whether the solver, seeing every card, has proved that this is where the game was decided."""
    tally: Tally | None = None

    def __str__(self) -> str:
        return str(self.words)

    @property
    def words(self) -> Message:
        return paragraph(*self.diagnosis(), *self.remedy())

    def diagnosis(self) -> Iterator[str]:
        reasons = [reason for reason in self.reasons if not isinstance(reason.claim, Purpose)]
        if self.kind == "escape":
            yield reasons.pop(0).words
        if self.move:
            lead = msg("Tempting: {move}.") if self.kind == "escape" else _YOUR_MOVE
            yield lead.fill(move=sighted_words(self.position, self.move))
        yield from (reason.words for reason in reasons)

    def remedy(self) -> Iterator[str]:
        aims = [reason for reason in self.reasons if isinstance(reason.claim, Purpose)]
        if aims:
            lead = _REMEDIES.get(self.kind) or msg("The winning move: {move}.")
            yield lead.fill(move=sighted_words(self.position, self.better[0], unlike=self.move))
            yield from (aim.words for aim in aims if aim.claim not in _OF_NO_HELP and self.kind != "bad luck")

    @property
    def marks(self) -> list[Place]:
        """Where the cards lie that the diagnosis names."""
        reasons = (reason for reason in self.reasons if not isinstance(reason.claim, Purpose))
        return list(dict.fromkeys(place for reason in reasons for place in reason.places))

    @property
    def habit(self) -> Habit | None:
        flaws = (reason.claim for reason in self.reasons if isinstance(reason.claim, Flaw))
        return next(map(HABITS.get, flaws), None) if self.kind == "mistake" else None

    @property
    def small_print(self) -> str:
        """The grounds for the verdict."""
        if self.tally:
            return self._of_shuffles(self.tally)
        if self.proved and self.kind == "bad luck" and self.move:
            return msg("Seeing only what you saw, the coach plays the same.")
        return msg("The solver has proved this.") if self.proved else ""

    def _of_shuffles(self, tally: Tally) -> Message:
        if self.kind != "bad luck":
            # Translators: {times} is "12 times", and {yours} a bare number of times.
            return plural(
                "In {count} shuffle of the unseen cards, the coach’s move did better {times}, yours {yours}.",
                "In {count} shuffles of the unseen cards, the coach’s move did better {times}, "
                "yours {yours}.",
                count=tally.shuffles,
                times=plural("{count} time", "{count} times", count=tally.rival_ahead),
                yours=tally.played_ahead,
            )
        if self.proved:
            return plural(
                "With the unseen cards shuffled {count} time, your move did no worse than the coach’s.",
                "With the unseen cards shuffled {count} times, your move did no worse than the coach’s.",
                count=tally.shuffles,
            )
        # Translators: {others} and {these} are numbers of shuffles.
        return plural(
            "In {count} shuffle, the coach got further with other cards in {others}, "
            "and with these in {these}.",
            "In {count} shuffles, the coach got further with other cards in {others}, "
            "and with these in {these}.",
            count=tally.shuffles,
            others=tally.rival_ahead,
            these=tally.played_ahead,
        )


class Review(NamedTuple):
    moments: list[Moment]
    """At most three, the most telling first."""
    winnable_until: int | None = None
    """The last turn from which a win is proved."""
    lost_from: int | None = None
    """The first turn from which a loss is proved."""
    advice: Mapping[int, Move] = {}
    """The coach's own move, at each turn where it has been asked and would not have made the player's."""
    positions: int = 0
    """How many positions were looked at."""
