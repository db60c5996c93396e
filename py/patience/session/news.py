"""What the last intent led to, apart from any change on the table. `present` puts it into words."""

from dataclasses import dataclass

from patience.engine.cards import Card

from .attempt import Attempt
from .plays import Place


@dataclass(frozen=True)
class Refused:
    reason: str
    place: Place | None = None


@dataclass(frozen=True)
class Summed:
    """Two neighbours were picked as a pair."""

    left: Card
    right: Card
    refusal: str | None


@dataclass(frozen=True)
class Introduced:
    """The game has been opened for the first time."""


@dataclass(frozen=True)
class BadAddress:
    cause: str


@dataclass(frozen=True)
class GaveUp:
    attempt: Attempt


@dataclass(frozen=True)
class Rewound:
    """The cursor has jumped back."""


@dataclass(frozen=True)
class Imported:
    """A backup has been merged in."""


@dataclass(frozen=True)
class Lifted:
    """The limit on passes has been lifted, which gave up the attempt that had it."""


@dataclass(frozen=True)
class Unproved:
    """The player has begun the deal on the table, rather than wait for one that can be won."""


News = Lifted | Imported | Refused | Summed | Introduced | BadAddress | GaveUp | Rewound | Unproved
