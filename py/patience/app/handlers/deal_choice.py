"""Choosing what to play: addresses, new deals, the daily deal, and the deals that are waiting.

Only `new_deal`, `deal_variant` and `give_up` give a deal up, and each is the player's own choice.
"""

import random
from dataclasses import replace
from datetime import date

from patience.app.address import Address, IncompleteLink, read_address
from patience.app.draft import drafted
from patience.app.events import BadAddress, Crowded, Events, LimitLifted, Reopened
from patience.app.session import Session
from patience.deals.dailies import FEATURED, Daily, which_daily
from patience.deals.grades import GRADES, Grade, Order, grades_of
from patience.deals.proved import Proved
from patience.engine.dealing import LAST_DEAL
from patience.engine.errors import ParseError
from patience.engine.game import Game
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.games import FIRST_GAME
from patience.play.attempt import Attempt
from patience.play.history import History
from patience.storage.saved_games import MOST_UNFINISHED

from .playing import has_room
from .table import bring_out, save

# By address


def visit(session: Session, fragment: str, attempt_id: int | None = None) -> Events:
    """Opens an address. Back, Forward and a reload also know which attempt it showed."""
    try:
        address = read_address(fragment)
    except ParseError as error:
        yield from _open_last(session)
        yield BadAddress(error.cause, isinstance(error, IncompleteLink))
    else:
        yield from _open(session, address, attempt_id) if address else _open_last(session)


def open_game(session: Session, game: Game) -> Events:
    return _open(session, Address(game))


def open_address(session: Session, address: Address) -> Events:
    return _open(session, address)


def open_pasted(session: Session, address: Address) -> Events:
    """A pasted position is shown as it was pasted, even if it has been played on from before."""
    earlier = _earlier_try(session, address)
    if address.opening and not (earlier and earlier.position == address.opening):
        return bring_out(session, _attempt(session, address.opening, None))
    return _open(session, address)


def _open_last(session: Session) -> Events:
    game, last_id = session.records.saved_games.last() or (FIRST_GAME, None)
    last = session.records.saved_games.get(game, last_id)
    unfinished = last and last.summary.outcome != "lost" and not last.summary.position.won
    return _open(session, Address(game), last_id if unfinished else None)


def _open(
    session: Session, address: Address, attempt_id: int | None = None, *, give_up: bool = False
) -> Events:
    game, number = address.game, address.number
    known = session.records.saved_games.get(game, attempt_id)
    variant = address.variant or session.settings.chosen_variant(game) or game.variant()
    if known and address.fits(known):
        yield from resume(session, known.summary)
    elif not number and not address.opening:
        yield from _open_variant(session, variant, address.variant)
    elif earlier := _earlier_try(session, address):
        yield from resume(session, earlier, give_up=give_up)
        if earlier.outcome == "lost" or (give_up and earlier.outcome == "playing"):
            yield Reopened(given_up=earlier.outcome == "lost")
    elif not give_up and (lifted := _lifted_try(session, address)):
        yield from resume(session, lifted)
        yield LimitLifted()
    elif address.opening:
        yield from bring_out(session, _attempt(session, address.opening, None))
    elif daily := which_daily(session.today, variant, number):
        yield from play_daily(session, daily.day, daily.series)
    elif number:
        yield from bring_out(session, _attempt(session, variant.deal(number), number), give_up=give_up)


def _open_variant(session: Session, variant: Variant, named: Variant | None) -> Events:
    if found := _in_progress(session, variant.game, named):
        yield from resume(session, found)
    elif attempt := _chosen_deal(session, variant):
        yield from bring_out(session, attempt)
    else:
        # While the search for a winnable deal goes on, there must still be a table.
        yield from bring_out(session, any_deal(session, variant))
        session.awaited = _order(session, variant)


def _in_progress(session: Session, game: Game, variant: Variant | None) -> Attempt | None:
    """Where the player left off in a game: a deal under way, a match, or else a deal not yet begun."""
    saved, match = session.records.saved_games, session.records.matches.latest(game)
    current = saved.current(game)
    round_ = session.records.latest_round(match) if match and not match.over else None
    at_round = round_ and current and current.id == round_.id
    untouched = current if current and current.outcome == "unplayed" else None
    found = (round_ if at_round else None, saved.in_progress(game), round_, untouched)
    return next((attempt for attempt in found if attempt and variant in (None, attempt.variant)), None)


def _earlier_try(session: Session, address: Address) -> Attempt | None:
    """The saved try at exactly this deal that is most worth going on with."""
    tries = [save.summary for save in session.records.saved_games.all(address.game) if address.fits(save)]
    unfinished = (attempt for attempt in tries if not attempt.position.won)
    order = ("playing", "lost", "won", "unplayed")
    return min(unfinished, key=lambda attempt: order.index(attempt.outcome), default=None)


def _lifted_try(session: Session, address: Address) -> Attempt | None:
    """An unfinished try that began as this deal, and went on with unlimited passes."""
    records, variant = session.records, address.variant
    for attempt in records.saved_games.unfinished(address.game):
        began_as = attempt.number == address.number and attempt.continues
        if variant and began_as and records.results.find(variant, began_as):
            return attempt
    return None


def resume(session: Session, summary: Attempt, *, give_up: bool = False) -> Events:
    """Puts a saved attempt on the table as it stands. One that was given up stays so until a move is made."""
    if not hasattr(session, "attempt") or session.attempt.id != summary.id:
        attempt = session.records.saved_games.load(summary.game, summary.id) or summary
        yield from bring_out(session, attempt, give_up=give_up)


# The list of a game's deals


def take_up(session: Session, game: Game, attempt_id: int) -> Events:
    """Goes on with a saved deal, which takes back its loss."""
    if not (saved := session.records.saved_games.get(game, attempt_id)):
        return
    yield from resume(session, saved.summary)
    if session.attempt.outcome == "lost":
        if has_room(session):
            save(session, session.attempt.taken_up())
        else:
            yield Crowded(MOST_UNFINISHED, full=True)


def give_up(session: Session, game: Game, attempt_id: int) -> None:
    """Gives up a deal that the player has picked from the list."""
    attempt = session.records.saved_games.load(game, attempt_id)
    if attempt and attempt.id != session.own.id and not session.records.is_open_round(attempt):
        session.records.keep(attempt.given_up())
        session.outdate()


# New deals


def new_deal(session: Session) -> Events:
    return _deal(session, drafted(session, {}).variant)


def deal_variant(session: Session, variant: Variant, number: int | None) -> Events:
    if number:
        return _open(session, Address(variant.game, number, variant), give_up=True)
    return _deal(session, variant)


def start(session: Session, opening: Position, number: int | None) -> Events:
    return bring_out(session, _attempt(session, opening, number))


def deal_again(session: Session) -> Events:
    """A fresh attempt at the deal on the table."""
    old = session.attempt
    again = _attempt(session, old.history.opening, old.number)
    return bring_out(session, replace(again, proved=old.proved, daily=old.daily, rival=old.rival))


def deal_any(session: Session) -> Events:
    if session.awaited:
        yield from bring_out(session, any_deal(session, session.awaited.variant), give_up=True)


def receive(session: Session, deal: Proved) -> Events:
    """Takes in a deal that the worker has proved: a new one, or the one on the table with its line."""
    if (dealt := session.attempt.proved) and dealt[:2] == deal[:2]:
        save(session, replace(session.attempt, proved=deal))
        return
    session.records.supplies.add(deal)
    session.supply_low = None
    if session.awaited:
        yield from _deal(session, session.awaited.variant)


def play_daily(session: Session, day: date, series: str = FEATURED) -> Events:
    """Any day's deal up to today's."""
    daily = Daily(day, series)
    if begun := session.records.saved_games.of_daily(daily):
        yield from resume(session, begun)
    elif daily.day <= session.today:
        yield from bring_out(session, replace(_proved_attempt(session, daily.deal), daily=daily.day))


def next_order(session: Session) -> Order | None:
    """The deal that the worker should find, if any is wanted."""
    if session.awaited or session.exercise:
        return session.awaited
    if session.supply_low is None:
        winnable = session.settings.dealing(session.attempt.game)["deals"] == "winnable"
        grades = _grades(session, session.variant) if winnable else ()
        session.supply_low = session.records.supplies.low(session.variant, grades)
    return Order(session.variant, session.supply_low[0]) if session.supply_low else None


def any_deal(session: Session, variant: Variant) -> Attempt:
    number = random.randint(1, LAST_DEAL)
    return _attempt(session, variant.deal(number), number)


def _deal(session: Session, variant: Variant) -> Events:
    if attempt := _chosen_deal(session, variant):
        yield from bring_out(session, attempt, give_up=True)
    else:
        session.awaited = _order(session, variant)


def _order(session: Session, variant: Variant) -> Order:
    return Order(variant, _grades(session, variant)[0], urgent=True)


def _chosen_deal(session: Session, variant: Variant) -> Attempt | None:
    """The kind of deal that the settings ask for, if one is ready."""
    chosen, supplies = session.settings.dealing(variant.game), session.records.supplies
    if chosen["deals"] == "any":
        return any_deal(session, variant)
    deal = supplies.take(variant, _grades(session, variant))
    if not deal and chosen["grade"] not in GRADES:  # No grade was asked for, so none is worth a wait.
        deal = supplies.take(variant, ("medium", None))
    return _proved_attempt(session, deal) if deal else None


def _grades(session: Session, variant: Variant) -> tuple[Grade | None, ...]:
    """Those that new deals are drawn from, the easiest first."""
    offered, chosen = grades_of(variant), session.settings.dealing(variant.game)["grade"]
    if chosen == "auto":
        return offered[: 2 if session.records.results.has_won(variant.game) else 1]
    return tuple(grade for grade in offered if grade == chosen) or offered


def _proved_attempt(session: Session, deal: Proved) -> Attempt:
    return replace(_attempt(session, deal.opening, deal.number), proved=deal)


def _attempt(session: Session, opening: Position, number: int | None) -> Attempt:
    """What the coach showed in an earlier try at the deal is still help."""
    saved, game, text = session.records.saved_games, opening.variant.game, str(opening)
    helped = any(save.summary.helped and save.opening == text for save in saved.all(game))
    return Attempt(saved.new_id(game, session.now()), number, History.starting(opening), helped=helped)
