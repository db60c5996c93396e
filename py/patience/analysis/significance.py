"""Decides from shuffles whether one move is worse than another.

Each test draws the same shuffles in the same order, and stops by the same rule, on every machine. So a
verdict can come sooner or later, but never differently.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from patience.engine.variant import Variant
from patience.engine.zones import ANY_CARD
from patience.search.work import Work

from .shuffles import Sample, Score, Trial

T = TypeVar("T", bound=Trial)

_LONG_HORIZON, _HORIZON = 24, 12
SHORT_HORIZON = 4
_COSTLY = 1.0
"""Cards by which a move must be worse, on average, for that to matter."""
_ROUNDS = ((SHORT_HORIZON, 1, 3), (_HORIZON, 3, 2))
"""For each round of sifting: the horizon, the shuffles, and of how many trials one goes on."""


class _Look(NamedTuple):
    """A pause to look at the score. Between its two degrees of sureness, the test goes on."""

    shuffles: int
    no_worse: float
    worse: float


_SEARCHING = (
    _Look(6, 0.3, 5.0),
    _Look(10, 0.8, 3.2),
    _Look(16, 1.2, 2.7),
    _Look(24, 1.6, 2.5),
    _Look(40, 2.4, 2.4),
)
_JUDGING = (
    _Look(10, -1.0, 3.2),
    _Look(16, 0.3, 2.7),
    _Look(24, 0.8, 2.5),
    _Look(40, 1.2, 2.3),
    _Look(64, 1.5, 2.2),
)
"""Where a move is to be cleared, as well as blamed, it takes more to clear it."""


class Finding(NamedTuple):
    verdict: Literal["worse", "no worse", "unsure"]
    score: Score


def sifted(trials: Sequence[T]) -> Work[list[T]]:
    """The few in which the move played looks worst, by successive halving."""
    kept = list(trials)
    for horizon, shuffles, share in _ROUNDS:
        places = len(kept) // share + 1
        leads = dict.fromkeys(kept, 0.0)
        for trial in kept:
            for number in range(shuffles):
                leads[trial] += (yield from trial.sample(f"sift {horizon} {number}", horizon)).lead
        kept = sorted((trial for trial in kept if leads[trial] > 0), key=lambda trial: -leads[trial])[:places]
    return kept


def weighed(trial: Trial, *, to_clear: bool = False, horizon: int = 0) -> Work[Finding]:
    """On shuffles that played no part in choosing the trial."""
    samples: list[Sample] = []
    horizon = horizon or _usual_horizon(trial.record.path[0].variant)
    for look in _JUDGING if to_clear else _SEARCHING:
        while len(samples) < look.shuffles:
            if (
                samples and not trial.record.view(trial.turn).unseen
            ):  # With nothing to shuffle, one tells all.
                samples.append(samples[0])
                continue
            samples.append((yield from trial.sample(f"test {len(samples)}", horizon)))
        score = Score(samples)
        if score.sureness >= look.worse and score.mean >= _COSTLY and score.wins >= 0:
            return Finding("worse", score)
        slight = score.mean < _COSTLY / 2 and look.no_worse > 0
        if score.sureness < look.no_worse or slight:
            return Finding("no worse", score)
    return Finding("unsure", score)


def _usual_horizon(variant: Variant) -> int:
    """The rest of the game, unless that is long: with two packs, endless passes or spaces for any card."""
    endless = variant.redeal and variant.redeals is None
    long = variant.pack.copies > 1 or endless or (variant.runs and variant.tableau_zone.empty == ANY_CARD)
    return _HORIZON if long else _LONG_HORIZON
