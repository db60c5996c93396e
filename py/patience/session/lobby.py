"""Choosing what to play: addresses, new deals, the daily deal and matches."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from patience.deals.bank import GRADES, Grade
from patience.deals.daily import daily_deal
from patience.deals.proved import Proved
from patience.engine.dealing import LAST_DEAL
from patience.engine.errors import ParseError
from patience.engine.moves import REDEAL
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.games import FIRST_GAME, GAMES

from .address import Address, read_address
from .attempt import Attempt
from .dealer import Dealer
from .history import History
from .match import Match
from .news import BadAddress, Lifted
from .passes import unlimited_instead

if TYPE_CHECKING:
    from .session import Session


class Lobby:
    def __init__(self, session: Session, now: Callable[[], float]) -> None:
        self._session, self._now = session, now
        self._shelf, self._matches = session.shelf, session.records.matches
        self._dealer = Dealer(session.store)
        self._low: dict[object, bool] = {}
        self.awaited: Variant | None = None
        """The game whose next deal is waiting for the worker to find one that can be won."""

    @property
    def today(self) -> date:
        return date.fromtimestamp(self._now())

    @property
    def running_low(self) -> bool:
        """Whether the game on the table could do with more winnable deals."""
        session = self._session
        key = (session.attempt.id, session.settings["deals"], self._grade)
        if key not in self._low:
            self._low = {
                key: session.settings["deals"] == "winnable"
                and self._dealer.is_low(session.variant, self._grade)
            }
        return self._low[key]

    # By address

    def visit(self, fragment: str, attempt_id: int | None = None) -> None:
        """Opens an address. Back, Forward and a reload also know which attempt it showed."""
        try:
            self.open(read_address(fragment), attempt_id)
        except ParseError as error:
            self.open(None)
            self._session.news = BadAddress(error.cause)

    def open(self, address: Address | None, attempt_id: int | None = None) -> None:
        session, shelf = self._session, self._shelf
        session.pause()
        if address is None:
            game, last_id = shelf.last() or (FIRST_GAME.id, 0)
            guest = shelf.guest(game, lambda attempt: attempt.id == last_id)
            address, attempt_id = Address(GAMES[game]), guest.id if guest else attempt_id
        if saved := self._resumable(address, attempt_id):
            session.take_up(saved)
            return
        if address.opening:
            session.take_up(self._attempt(address.opening, None))
            return
        variant = address.variant or session.settings.variant(address.game)
        if address.number and self._is_daily(variant, address.number):
            self.play_daily()
        elif address.number or not self._deal_chosen(variant):
            # While the search for a winnable deal goes on, there must still be a table.
            self.deal(variant, address.number or _any_number())
            self.awaited = None if address.number else variant

    def _resumable(self, address: Address, attempt_id: int | None) -> Attempt | None:
        game, shelf = address.game.id, self._shelf
        known = None if attempt_id is None else shelf.load(game, attempt_id)
        if known and address.fits(known):
            return known
        current = shelf.current(game)
        if current and address.fits(current):
            match = self._matches.latest(address.game)
            between_rounds = match and match.is_at(current) and not match.over and not address.number
            if between_rounds or not current.position.won:
                return current
        return shelf.guest(game, address.fits) if address.number or address.opening else None

    def _is_daily(self, variant: Variant, number: int) -> bool:
        daily = daily_deal(self.today)
        return (variant, number) == (daily.variant, daily.number)

    def have_back(self, attempt_id: int) -> None:
        if attempt := self._shelf.load(self._session.variant.game.id, attempt_id):
            self._session.take_up(attempt)

    # New deals

    def deal(self, variant: Variant, number: int | None = None) -> None:
        """Deals exactly this number, or with none the kind of deal that the settings ask for."""
        if number:
            self._session.take_up(self._attempt(variant.deal(number), number))
        elif not self._deal_chosen(variant):
            self.awaited = variant

    def deal_any(self) -> None:
        self.deal(self.awaited or self._session.variant, _any_number())

    def new_game(self) -> None:
        session = self._session
        if session.match and not session.match.all_dealt:
            self.continue_match()
        else:
            self.deal(
                session.settings.variant(session.variant.game) if session.attempt.guest else session.variant
            )

    def receive(self, deal: Proved) -> None:
        """Takes in a deal that the worker has proved."""
        self._dealer.stock(deal)
        self._low = {}
        if self.awaited:
            self.deal(self.awaited)

    def play_daily(self) -> None:
        deal, today = daily_deal(self.today), self.today
        saved = self._shelf.guest(deal.variant.game.id, lambda attempt: attempt.daily == today)
        self._session.take_up(saved or replace(self._proved_attempt(deal), daily=today))

    def lift_pass_limit(self) -> None:
        """Goes on from here with unlimited passes, as a new attempt at the same deal."""
        session = self._session
        if variant := unlimited_instead(session.position):
            old, history = session.attempt, session.history
            opening = Position(variant, history.opening.piles)
            replayed = History.replayed(
                opening, (turn.moves for turn in history.turns[1 : history.cursor + 1])
            )
            proved = old.proved._replace(variant=variant) if old.proved else None
            fresh = self._attempt(opening, old.number)
            session.settings.remember(variant)
            session.take_up(
                replace(fresh, history=replayed, seconds=session.seconds, helped=old.helped, proved=proved)
            )
            session.play([REDEAL])
            session.news = Lifted() if old.number else None

    # Matches, which take their deals as they come

    def begin_match(self) -> None:
        self.deal(self._session.variant, _any_number())
        self._save(Match(self._session.variant).dealt(self._session.attempt))

    def continue_match(self) -> None:
        """Ends the deal on the table, and deals the match's next."""
        game = self._session.variant.game
        if (match := self._matches.latest(game)) and not match.all_dealt:
            last = self._shelf.glance(game.id, match.rounds[-1].id)
            self.deal(match.variant, _any_number())
            self._save((match.scored(last) if last else match.forfeited()).dealt(self._session.attempt))

    def end_match(self) -> None:
        """Scores the last deal as it stands."""
        if match := self._session.match:
            self._save(match.scored(self._session.attempt))

    def _save(self, match: Match) -> None:
        self._matches.save(match)
        self._session.match = match

    @property
    def _grade(self) -> Grade | None:
        return next((grade for grade in GRADES if grade == self._session.settings["grade"]), None)

    def _deal_chosen(self, variant: Variant) -> bool:
        """Deals what the settings ask for, if such a deal is ready."""
        if self._session.settings["deals"] == "any":
            self.deal(variant, _any_number())
        elif deal := self._dealer.take(variant, self._grade):
            self._session.take_up(self._proved_attempt(deal))
        else:
            return False
        return True

    def _proved_attempt(self, deal: Proved) -> Attempt:
        return replace(self._attempt(deal.opening, deal.number), proved=deal)

    def _attempt(self, opening: Position, number: int | None) -> Attempt:
        """Its id is later than any before it, even if the system time has been put back."""
        latest = max(self._shelf.ids(opening.variant.game.id), default=0)
        return Attempt(max(round(self._now() * 1000), latest + 1), number, History.starting(opening))


def _any_number() -> int:
    return random.randint(1, LAST_DEAL)
