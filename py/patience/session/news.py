"""What the last intent led to, apart from any change on the table. `present` puts it into words."""

from dataclasses import dataclass

from .attempt import Attempt


@dataclass(frozen=True)
class Refused:
    reason: str


@dataclass(frozen=True)
class BadAddress:
    cause: str


@dataclass(frozen=True)
class GaveUp:
    attempt: Attempt


@dataclass(frozen=True)
class Rewound:
    """The cursor jumped back from here."""

    cursor: int


News = Refused | BadAddress | GaveUp | Rewound
