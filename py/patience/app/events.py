"""What an intent led to, apart from the change of state. `present` puts events into words."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import TypeAlias

from patience.coach.messages import Ask
from patience.engine.cards import Card
from patience.play.attempt import Attempt
from patience.play.hand import Refusal
from patience.storage.store import Trouble

from .intents import Intent

# News stays beside the table until the player's next action.


@dataclass(frozen=True)
class Paired:
    pair: tuple[Card, Card]


@dataclass(frozen=True)
class Introduced:
    """The game has been opened for the first time."""


@dataclass(frozen=True)
class LessonOver:
    """A beginner has made the last of the moves that were pointed out."""


@dataclass(frozen=True)
class BadAddress:
    cause: str
    incomplete: bool = False


@dataclass(frozen=True)
class LinkRefused:
    """One that carries a game."""

    cause: str


@dataclass(frozen=True)
class GaveUp:
    attempt: Attempt


@dataclass(frozen=True)
class LeftWaiting:
    """An unfinished deal has made way for another of its game."""

    attempt: Attempt


@dataclass(frozen=True)
class Reopened:
    """A link or a number has found an earlier try at its deal."""

    given_up: bool


@dataclass(frozen=True)
class Crowded:
    """A game's list of unfinished deals is long, or so long that no other can be begun."""

    deals: int
    full: bool


@dataclass(frozen=True)
class RoundEnded:
    score: int


@dataclass(frozen=True)
class Rewound:
    """The cursor has jumped back."""

    left: int


@dataclass(frozen=True)
class Imported:
    left_behind: int
    won_there: bool = False
    """Whether the file had won the deal that was on the table."""


@dataclass(frozen=True)
class Arrived:
    """A link from another device has been imported."""

    differs: bool
    """Whether its game in hand has been played on, or another way, here."""


class ImportBegun:
    """It goes on even if its dialog is closed."""


@dataclass(frozen=True)
class LimitLifted:
    """The deal goes on with unlimited passes."""


@dataclass(frozen=True)
class InputLost:
    """What the player did while Python started was meant for another table."""


@dataclass(frozen=True)
class Unproved:
    """The player has begun the deal on the table, rather than wait for one that can be won."""


News: TypeAlias = (
    Refusal
    | Paired
    | Introduced
    | LessonOver
    | BadAddress
    | LinkRefused
    | Arrived
    | GaveUp
    | LeftWaiting
    | Reopened
    | Crowded
    | RoundEnded
    | Rewound
    | Imported
    | ImportBegun
    | LimitLifted
    | InputLost
    | Unproved
    | Trouble
)

# Requests are carried out by the page, once.


@dataclass(frozen=True)
class FormRefused:
    cause: str


@dataclass(frozen=True)
class FileRefused:
    cause: str


@dataclass(frozen=True)
class SaveBackup:
    day: date
    text: str


@dataclass(frozen=True)
class SaveUnreadable:
    text: str


@dataclass(frozen=True)
class KeepStorage:
    """There is now something worth asking the browser not to clear."""


@dataclass(frozen=True)
class SwitchBuild:
    """The player has accepted the update that was waiting."""


@dataclass(frozen=True)
class PutOnClipboard:
    text: str


@dataclass(frozen=True)
class ShareText:
    text: str


@dataclass(frozen=True)
class Schedule:
    """An intent to send later, in place of any other of its kind that is waiting."""

    intent: Intent
    seconds: float = 0


Event: TypeAlias = (
    News
    | Ask
    | FormRefused
    | FileRefused
    | SaveBackup
    | SaveUnreadable
    | KeepStorage
    | SwitchBuild
    | PutOnClipboard
    | ShareText
    | Schedule
)
Events: TypeAlias = Iterator[Event]
