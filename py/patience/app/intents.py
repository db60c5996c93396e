"""Everything that can be asked of the controller: by the player, a timer, the worker or the browser."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Literal, Self, TypeAlias, cast

from patience.coach.messages import Reply
from patience.coach.modes import Wish
from patience.deals.dailies import FEATURED
from patience.engine.game import Game
from patience.engine.variant import Variant
from patience.games import GAMES
from patience.play.plays import Place
from patience.storage.settings import Name

if TYPE_CHECKING:
    from patience.storage.room import Part

DialogName: TypeAlias = Literal[
    "challenge",
    "coach",
    "continue",
    "daily",
    "data",
    "deal",
    "games",
    "house",
    "keys",
    "match",
    "past",
    "paste",
    "practice",
    "review",
    "rules",
    "send",
    "settings",
    "share win",
    "share position",
    "statistics",
    "unfinished",
]


@dataclass(frozen=True)
class Intent:
    """One with no fields of its own needs no decorator, which would cost time at every start."""


class Action(Intent):
    """The player acts on the game. That closes any dialog, and replaces the news beside the table."""


class Edit(Intent):
    """A field has been changed."""

    @classmethod
    def from_field(cls, name: str, value: str) -> Self:
        raise NotImplementedError


class Submission(Intent):
    """A form has been submitted."""

    @classmethod
    def from_form(cls, fields: Mapping[str, str]) -> Self:
        raise NotImplementedError


# At the table


@dataclass(frozen=True)
class Gesture(Intent):
    place: Place


class Lift(Gesture): ...


class LetGo(Intent): ...


class Tap(Gesture, Action): ...


class Select(Gesture, Action): ...


class Drop(Gesture, Action): ...


class SendHome(Gesture, Action): ...


class Draw(Action): ...


@dataclass(frozen=True)
class PlayMove(Action):
    notation: str


class Undo(Action): ...


class Redo(Action): ...


class Restart(Action): ...


@dataclass(frozen=True)
class Rewind(Action):
    turn: int


class LiftPassLimit(Action): ...


# Deals


@dataclass(frozen=True)
class Visit(Action):
    fragment: str
    attempt_id: int | None = None


@dataclass(frozen=True)
class OpenGame(Action):
    game: Game


@dataclass(frozen=True)
class PlayDaily(Action):
    day: date
    series: str = FEATURED


@dataclass(frozen=True)
class AboutSave(Intent):
    game: Game
    attempt_id: int


class TakeUp(AboutSave, Action): ...


class GiveUp(AboutSave): ...


class DealAny(Action): ...


class NewGame(Action): ...


class Replay(Action): ...


@dataclass(frozen=True)
class ChangeDraft(Edit):
    name: str
    value: str

    @classmethod
    def from_field(cls, name: str, value: str) -> Self:
        return cls(name, value)


@dataclass(frozen=True)
class Deal(Submission):
    typed_number: str = ""

    @classmethod
    def from_form(cls, fields: Mapping[str, str]) -> Self:
        return cls(fields["number"])


@dataclass(frozen=True)
class ChangePaste(Edit):
    name: str
    value: str

    @classmethod
    def from_field(cls, name: str, value: str) -> Self:
        return cls(name, value)


@dataclass(frozen=True)
class Paste(Submission):
    text: str
    ask_coach: bool = False

    @classmethod
    def from_form(cls, fields: Mapping[str, str]) -> Self:
        return cls(fields["text"], "ask" in fields)


@dataclass(frozen=True)
class TextSubmission(Submission):
    text: str

    @classmethod
    def from_form(cls, fields: Mapping[str, str]) -> Self:
        return cls(fields["text"])


# House rules


@dataclass(frozen=True)
class ChangeRule(Edit):
    name: str
    value: str

    @classmethod
    def from_field(cls, name: str, value: str) -> Self:
        return cls(name, value)


@dataclass(frozen=True)
class ShowRulesAs(Intent):
    page: Literal["form", "file", "link"]


class UseRulesFile(TextSubmission): ...


class KeepGame(Intent): ...


class RemoveGame(Intent): ...


# Matches


@dataclass(frozen=True)
class BeginMatch(Action):
    """With no choices, those that are usual for the game on the table."""

    variant: Variant | None = None
    scoring: str | None = None


@dataclass(frozen=True)
class ResumeMatch(Action):
    game: Game


@dataclass(frozen=True)
class EndRound(Action):
    round_id: int


class ReopenRound(Action): ...


# The coach


class AskHint(Action): ...


@dataclass(frozen=True)
class AskFor(Action):
    wish: Wish


class StartLesson(Action): ...


class StopLesson(Action): ...


class ShowSolution(Action): ...


class PauseSolution(Action): ...


class StepSolution(Action): ...


class ChangeSpeed(Action): ...


class TakeOver(Action): ...


# The review


class PlayFromReview(Intent): ...


@dataclass(frozen=True)
class ShowMoment(Intent):
    turn: int
    kind: str


class ShowBetter(Intent): ...


class ReviewPast(AboutSave): ...


@dataclass(frozen=True)
class Scrub(Edit):
    turn: int

    @classmethod
    def from_field(cls, name: str, value: str) -> Self:
        return cls(int(value))


@dataclass(frozen=True)
class ReviewLine(Intent):
    number: int


class LookHarder(Intent): ...


# Practice


class TryAgain(Intent): ...


@dataclass(frozen=True)
class StartPuzzle(Action):
    game: Game | None = None


class PractiseMistake(Action): ...


@dataclass(frozen=True)
class StartOver(Action):
    answer: bool = False


class EndExercise(Action): ...


# Links that carry a game


class OpenLink(TextSubmission): ...


@dataclass(frozen=True)
class SendPast(Intent):
    game: Game
    attempt_id: int


class WatchRival(Intent): ...


class AdvanceRival(Intent): ...


class ScrubRival(Scrub): ...


# Dialogs and settings


@dataclass(frozen=True)
class Show(Intent):
    name: DialogName


@dataclass(frozen=True)
class LookThrough(Intent):
    pile: str


@dataclass(frozen=True)
class PickDay(Edit):
    day: date

    @classmethod
    def from_field(cls, name: str, value: str) -> Self:
        return cls(date.fromisoformat(value))


@dataclass(frozen=True)
class ShareDay(Intent):
    day: date


@dataclass(frozen=True)
class Copy(Intent):
    text: str


class Share(Copy): ...


class Close(Intent): ...


@dataclass(frozen=True)
class Confirmed(Intent):
    """The player has been warned of what an intent forfeits, and goes on."""

    intent: Intent


class Decline(Intent): ...


@dataclass(frozen=True)
class Choose(Edit):
    setting: Name
    value: str

    @classmethod
    def from_field(cls, name: str, value: str) -> Self:
        return cls(cast("Name", name), value)


@dataclass(frozen=True)
class Favour(Edit):
    game: Game
    chosen: bool

    @classmethod
    def from_field(cls, name: str, value: str) -> Self:
        return cls(GAMES[name], value == "on")


class ResetTotal(Intent): ...


# Stored data and the installed app


class Export(Intent): ...


class ExportUnreadable(Intent): ...


@dataclass(frozen=True)
class PreviewImport(Intent):
    content: bytes


class Import(Intent): ...


class ContinueImport(Intent): ...


@dataclass(frozen=True)
class AboutPart(Intent):
    part: Part


class OfferToFree(AboutPart): ...


class Free(AboutPart): ...


class AskToKeep(Intent): ...


class Update(Intent): ...


# From timers, the worker, the browser and other tabs


class AdvanceSolution(Intent): ...


@dataclass(frozen=True)
class Consult(Intent):
    new_worker: bool = False


@dataclass(frozen=True)
class Hear(Intent):
    reply: Reply


@dataclass(frozen=True)
class WorkerChanged(Intent):
    failed: bool


class Audit(Intent): ...


class ReportLostInput(Intent):
    """The player played on the start-up picture of a table that has since changed."""


@dataclass(frozen=True)
class InstallationChanged(Intent):
    offline: bool
    update_waiting: bool
    kept: bool


@dataclass(frozen=True)
class VisibilityChanged(Intent):
    visible: bool


class Refresh(Intent):
    """Something has changed outside: another tab has written, the day has turned, or the system's theme."""
