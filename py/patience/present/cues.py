"""What a change at the table sounds and feels like. Every sound is a few notes, made by the browser."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from patience.play.attempt import Attempt

Name = Literal["place", "draw", "home", "undo", "shuffle", "refusal", "dead end", "win"]


class Note(NamedTuple):
    voice: Literal["sine", "triangle", "noise"]
    """Noise, filtered about its pitch, is the sound of card on cloth."""
    hertz: float
    volume: float
    seconds: float
    start: float = 0


class Cue(NamedTuple):
    name: Name
    notes: tuple[Note, ...]
    vibration: tuple[int, ...] = ()
    """Milliseconds on and off, by turns."""


_SCALE = (523, 587, 659, 784, 880, 1047, 1175, 1319)
"""Pentatonic, so that any run of it is in tune."""
_BETWEEN_CHIMES = 0.11

PLACE = Cue("place", (Note("noise", 1500, 0.22, 0.06), Note("sine", 170, 0.1, 0.07)), (8,))
DRAW = Cue("draw", (Note("noise", 3200, 0.14, 0.09),), (6,))
UNDO = Cue("undo", (Note("noise", 900, 0.2, 0.11),), (6,))
SHUFFLE = Cue("shuffle", tuple(Note("noise", 2200 + 90 * n, 0.1, 0.04, 0.055 * n) for n in range(12)))
REFUSAL = Cue(
    "refusal", (Note("triangle", 196, 0.1, 0.09), Note("triangle", 175, 0.1, 0.12, 0.09)), (14, 50, 14)
)
DEAD_END = Cue("dead end", (Note("sine", 392, 0.08, 0.35, 0.2), Note("sine", 294, 0.08, 0.6, 0.42)), (30,))
WIN = Cue(
    "win",
    (
        *(Note("triangle", hertz, 0.08, 0.5, 0.12 * n) for n, hertz in enumerate((523, 659, 784))),
        *(Note("sine", hertz, 0.05, 1.6, 0.4) for hertz in (523, 784, 1047, 1319)),
    ),
    (20, 80, 20, 80, 45),
)
SAMPLE = Cue("home", (Note("sine", 659, 0.06, 0.3), Note("sine", 784, 0.06, 0.4, 0.11)), (20,))
"""For the moment that sound or vibration is turned on."""


def cue(before: Attempt, after: Attempt) -> Cue | None:
    """For the step from one state of the table to the next. `WIN` is left for the show to begin."""
    if after.id != before.id:
        return None if after.history.can_undo else SHUFFLE
    if after.position is before.position:
        return None
    if after.history.cursor < before.history.cursor:
        return UNDO
    if after.position.stuck:
        return DEAD_END._replace(notes=PLACE.notes + DEAD_END.notes)
    if after.position.progress > before.position.progress:
        return _chimes(range(before.position.progress, after.position.progress))
    verbs = {move.verb for move in after.history.now.moves}
    return SHUFFLE if "redeal" in verbs else DRAW if "draw" in verbs else PLACE


def _chimes(cards: Sequence[int]) -> Cue:
    """Each card that goes home rings a step further along the scale, up and then down again."""
    run = _SCALE + _SCALE[-2:0:-1]
    notes = (
        Note("sine", run[card % len(run)], 0.06, 0.3, order * _BETWEEN_CHIMES)
        for order, card in enumerate(cards[: len(run)])
    )
    return Cue("home", (PLACE.notes[0], *notes), (12,))
