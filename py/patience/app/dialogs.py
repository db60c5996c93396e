"""The dialogs, each a value that holds what it shows of the records."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple, Self

from patience.coach.modes import Task
from patience.deals.dailies import dailies_on, days_of, earliest_day
from patience.engine.game import Game
from patience.engine.variant import Variant
from patience.games import GAMES, kin_of
from patience.play.attempt import Attempt
from patience.play.match import Match
from patience.storage.backup import Backup
from patience.storage.dailies import DailyWin
from patience.storage.merge import Merge
from patience.storage.packing import GameResult
from patience.storage.past_games import PastGame
from patience.storage.room import Part, Usage, usage
from patience.storage.settings import Name
from patience.storage.steps import Steps

from .draft import Draft, drafted
from .forfeits import Forfeit
from .intents import Intent
from .pasted import Choices, Preview, preview_of

if TYPE_CHECKING:
    from .session import Session


class Dialog:
    name: str

    @property
    def task(self) -> Task | None:
        """What it needs of the coach while it is open."""
        return None

    @classmethod
    def read(cls, session: Session) -> Self:
        return cls()

    def reread(self, session: Session) -> Self:
        """After any intent. Most dialogs keep what they opened with."""
        return self


class Live(Dialog):
    """Follows the records while it is open."""

    def reread(self, session: Session) -> Self:
        return self.read(session)


@dataclass(frozen=True)
class Plain(Dialog):
    """Shows nothing but the rest of the state."""

    name: str


@dataclass(frozen=True)
class PileView(Dialog):
    name = "look"
    pile: str


@dataclass(frozen=True)
class Caution(Dialog):
    name = "caution"
    forfeit: Forfeit
    intent: Intent
    over: Dialog | None
    """The dialog to go back to."""


class Today(NamedTuple):
    """Of the daily deals."""

    won: int
    streak: int

    @classmethod
    def read(cls, session: Session) -> Self:
        dailies = session.records.dailies
        return cls(len(dailies.wins_on(session.today)), dailies.streak(session.today))


@dataclass(frozen=True)
class Calendar(Dialog):
    name = "daily"
    picked: date | None
    """None follows today."""
    day: date
    wins: Mapping[date, Mapping[str, DailyWin]]
    """Those of the day's month, by day and series."""
    begun: frozenset[str]
    """The day's series that are under way."""
    streak: int
    best_streak: int

    @classmethod
    def read(cls, session: Session, picked: date | None = None) -> Self:
        today, dailies, saved = session.today, session.records.dailies, session.records.saved_games
        day = min(max(picked, earliest_day(today)), today) if picked else today
        tries = {daily.series: saved.of_daily(daily) for daily in dailies_on(day)}
        return cls(
            picked,
            day,
            wins={each: dailies.wins_on(each) for each in days_of(day)},
            begun=frozenset(name for name, tried in tries.items() if tried and tried.outcome != "unplayed"),
            streak=dailies.streak(today),
            best_streak=dailies.best_streak(),
        )

    def reread(self, session: Session) -> Self:
        return self.read(session, self.picked)


@dataclass(frozen=True)
class SharedDay(Dialog):
    name = "share daily"
    day: date
    wins: Mapping[str, DailyWin]
    streak: int
    """Up to that day, or 0 if none of its deals was won on it."""

    @classmethod
    def of(cls, session: Session, day: date) -> Self:
        dailies = session.records.dailies
        return cls(day, dailies.wins_on(day), dailies.streak_up_to(day))


@dataclass(frozen=True)
class DealLists(Live):
    """The other deals of the game on the table, and of its kin, that can be gone on with."""

    name = "unfinished"
    waiting: Sequence[Attempt]
    given_up: Sequence[Attempt]
    open_rounds: Sequence[int]
    """The ids of those that a match is waiting for."""

    @classmethod
    def read(cls, session: Session) -> Self:
        of_kin = (session.records.saved_games.all(game) for game in kin_of(session.attempt.game))
        saves = sorted(chain(*of_kin), key=lambda save: save.order, reverse=True)
        others = [save.summary for save in saves if save.summary.id != session.own.id]
        return cls(
            waiting=[each for each in others if each.outcome == "playing"],
            given_up=[each for each in others if each.outcome == "lost"],
            open_rounds=[each.id for each in others if session.records.is_open_round(each)],
        )


@dataclass(frozen=True)
class Sheet(Dialog):
    """The New game sheet. The changed fields are its own, so closing it drops them."""

    name = "deal"
    changed: Mapping[str, str]
    draft: Draft
    match: Match | None
    """The latest of the drafted game."""
    deals: DealLists
    today: Today

    @classmethod
    def read(cls, session: Session, changed: Mapping[str, str] | None = None) -> Self:
        changed = changed or {}
        draft = drafted(session, changed)
        match = session.records.matches.latest(draft.variant.game)
        return cls(changed, draft, match, DealLists.read(session), Today.read(session))

    def reread(self, session: Session) -> Self:
        return self.read(session, self.changed)


@dataclass(frozen=True)
class Picker(Dialog):
    name = "games"
    favourites: Sequence[Game]
    own: Sequence[Game]
    recent: Sequence[Game]
    begun: Mapping[Game, Attempt]
    usual: Mapping[Game, Variant]
    """Each game with the options last chosen for it."""
    dealing: Mapping[Game, Mapping[Name, str]]
    today: Today

    @classmethod
    def read(cls, session: Session) -> Self:
        saved, favourites = session.records.saved_games, session.records.favourites
        begun = {game: attempt for game in saved.games() if (attempt := saved.in_progress(game))}
        if session.attempt.outcome == "playing" and not session.exercise:
            begun[session.attempt.game] = replace(session.attempt, seconds=session.seconds)
        shelves = favourites.starred(), favourites.own(), favourites.recent()
        games = {*GAMES.values(), session.attempt.game, *begun, *chain(*shelves)}
        usual = {game: session.settings.chosen_variant(game) or game.variant() for game in games}
        dealing = {game: session.settings.dealing(game) for game in games}
        return cls(*shelves, begun, usual, dealing, Today.read(session))


@dataclass(frozen=True)
class ScoreSheet(Dialog):
    name = "match"
    draft: Draft
    """What a new match would be played with."""
    match: Match
    """The game's latest, or one with no rounds yet."""
    standing: Match
    """The same, if its open round ended now."""
    best: int | None

    @classmethod
    def read(cls, session: Session, draft: Draft | None = None) -> Self:
        records, draft = session.records, draft or _draft_for_match(session)
        match = records.matches.latest(draft.variant.game) or Match(draft.variant)
        standing = match.scored(records.latest_round(match)) if match.rounds else match
        return cls(draft, match, standing, records.matches.best(match.variant))

    def reread(self, session: Session) -> Self:
        return self.read(session, self.draft)


def _draft_for_match(session: Session) -> Draft:
    if isinstance(session.dialog, Sheet):
        return session.dialog.draft
    return drafted(session, session.variant.options if session.match else {})


@dataclass(frozen=True)
class AllResults(Dialog):
    name = "statistics"
    results: Mapping[Variant, Sequence[GameResult]]
    past: Sequence[PastGame]
    best_score: int | None
    total: int | None
    """The game's running total, whatever scoring is in force, unless it has none or it was never used."""

    @classmethod
    def read(cls, session: Session) -> Self:
        stored, scores, scoring = session.records.results, session.records.scores, session.scoring
        running = session.attempt.game.running_scoring
        total = scores.total(running) if running else None
        return cls(
            results={each: found for each in stored.variants() if (found := stored.of(each))},
            past=session.records.past_games.all(),
            best_score=scores.best(session.variant, scoring) if scoring else None,
            total=total if total or (running and scoring == running) else None,
        )


@dataclass(frozen=True)
class YourData(Dialog):
    name = "data"
    unreadable: int
    """How many values have been set aside."""
    usage: Usage
    revision: int
    freed: bool = False
    """Whether the player has just freed some room."""

    @classmethod
    def read(cls, session: Session, *, freed: bool = False) -> Self:
        records = session.records
        return cls(len(records.store.unreadable()), usage(records, session.own), session.revision, freed)

    def reread(self, session: Session) -> Self:
        """Only when need be, since it reads every key."""
        return self if session.revision == self.revision else self.read(session, freed=self.freed)


@dataclass(frozen=True)
class FreeRoom(Dialog):
    name = "free"
    part: Part


@dataclass(frozen=True)
class ImportProgress(Dialog):
    name = "importing"
    share: float
    reading: Steps[ImportPreview] | None = None
    """The rest of the reading, or None while the file is being written."""


@dataclass(frozen=True)
class ImportPreview(Dialog):
    name = "import"
    backup: Backup
    merge: Merge
    in_hand: Attempt | None = None
    """The game to go on with, if this has come in a link."""


@dataclass(frozen=True)
class PasteBox(Dialog):
    name = "paste"
    text: str
    choices: Choices
    preview: Preview

    @classmethod
    def of(cls, text: str, choices: Choices | None = None) -> Self:
        choices = choices or Choices()
        return cls(text, choices, preview_of(text, choices))

    @classmethod
    def read(cls, session: Session) -> Self:
        return cls.of("")
