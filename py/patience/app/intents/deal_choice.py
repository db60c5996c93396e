"""Choosing what to play: addresses, new deals, the daily deal, and the deals that are waiting.

Only `new_deal`, `deal_variant` and `give_up` give a deal up, and each is the player's own choice.
"""

import random
from collections.abc import Mapping
from dataclasses import replace

from patience.app.address import Address, IncompleteLink, read_address, read_pasted
from patience.app.draft import drafted
from patience.app.events import BadAddress, Crowded, Events, FormRefused, GameAssumed, News, Reopened
from patience.app.state import State
from patience.deals.dailies import Daily, which_daily
from patience.deals.grades import Grade, Order, grades_of
from patience.deals.proved import Proved
from patience.engine.dealing import LAST_DEAL
from patience.engine.errors import ParseError
from patience.engine.game import Game
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.games import FIRST_GAME, GAMES
from patience.play.attempt import Attempt
from patience.play.history import History
from patience.storage.saved_games import MOST_UNFINISHED

from .playing import has_room
from .table import bring_out, save

# By address


def visit(state: State, fragment: str, attempt_id: int | None = None) -> Events:
    """Opens an address. Back, Forward and a reload also know which attempt it showed."""
    try:
        address = read_address(fragment)
    except ParseError as error:
        yield from _open_last(state)
        yield BadAddress(error.cause, isinstance(error, IncompleteLink))
    else:
        yield from _open(state, address, attempt_id) if address else _open_last(state)


def open_game(state: State, game: str) -> Events:
    return _open(state, Address(GAMES[game]))


def paste(state: State, fields: Mapping[str, str]) -> Events:
    try:
        address = read_pasted(fields["text"])
    except ParseError as error:
        yield FormRefused(str(error))
        return
    state.dialog = None
    earlier = _earlier_try(state, address)
    if address.opening and not (earlier and earlier.position == address.opening):
        events = list(bring_out(state, _attempt(state, address.opening, None)))
    else:
        events = list(_open(state, address))
    yield from events
    if address.assumed:
        yield GameAssumed(next((event for event in reversed(events) if isinstance(event, News)), None))
    if "ask" in fields:
        state.coach.look_at(state.attempt, peeks=state.settings.on("peek"))
        state.coach.want("hint")


def _open_last(state: State) -> Events:
    game, last_id = state.records.saved_games.last() or (FIRST_GAME, None)
    last = state.records.saved_games.get(game, last_id)
    unfinished = last and last.summary.outcome != "lost" and not last.summary.position.won
    return _open(state, Address(game), last_id if unfinished else None)


def _open(state: State, address: Address, attempt_id: int | None = None, *, give_up: bool = False) -> Events:
    game, number = address.game, address.number
    known = state.records.saved_games.get(game, attempt_id)
    variant = address.variant or state.settings.chosen_variant(game) or game.variant()
    if known and address.fits(known):
        yield from resume(state, known.summary)
    elif not number and not address.opening:
        if found := _in_progress(state, game, address.variant):
            yield from resume(state, found)
        elif attempt := _chosen_deal(state, variant):
            yield from bring_out(state, attempt)
        else:
            # While the search for a winnable deal goes on, there must still be a table.
            yield from bring_out(state, any_deal(state, variant))
            state.awaited = variant
    elif earlier := _earlier_try(state, address):
        yield from resume(state, earlier, give_up=give_up)
        if earlier.outcome == "lost" or (give_up and earlier.outcome == "playing"):
            yield Reopened(given_up=earlier.outcome == "lost")
    elif address.opening:
        yield from bring_out(state, _attempt(state, address.opening, None))
    elif daily := which_daily(state.today, variant, number):
        yield from play_daily(state, str(daily))
    elif number:
        yield from bring_out(state, _attempt(state, variant.deal(number), number), give_up=give_up)


def _in_progress(state: State, game: Game, variant: Variant | None) -> Attempt | None:
    """Where the player left off in a game: a deal under way, a match, or else a deal not yet begun."""
    saved, match = state.records.saved_games, state.records.matches.latest(game)
    current = saved.current(game)
    round_ = state.records.latest_round(match) if match and not match.over else None
    at_round = round_ and current and current.id == round_.id
    untouched = current if current and current.outcome == "unplayed" else None
    found = (round_ if at_round else None, saved.in_progress(game), round_, untouched)
    return next((attempt for attempt in found if attempt and variant in (None, attempt.variant)), None)


def _earlier_try(state: State, address: Address) -> Attempt | None:
    """The saved try at exactly this deal that is most worth going on with."""
    tries = [save.summary for save in state.records.saved_games.all(address.game) if address.fits(save)]
    unfinished = (attempt for attempt in tries if not attempt.position.won)
    order = ("playing", "lost", "won", "unplayed")
    return min(unfinished, key=lambda attempt: order.index(attempt.outcome), default=None)


def resume(state: State, summary: Attempt, *, give_up: bool = False) -> Events:
    """Puts a saved attempt on the table as it stands. One that was given up stays so until a move is made."""
    if not hasattr(state, "attempt") or state.attempt.id != summary.id:
        attempt = state.records.saved_games.load(summary.game, summary.id) or summary
        yield from bring_out(state, attempt, give_up=give_up)


# The list of a game's deals


def take_up(state: State, attempt_id: str) -> Events:
    """Goes on with a saved deal, which takes back its loss."""
    if not (saved := state.records.saved_games.get(*_game_and_id(attempt_id))):
        return
    yield from resume(state, saved.summary)
    if state.attempt.outcome == "lost":
        if has_room(state):
            save(state, state.attempt.taken_up())
        else:
            yield Crowded(MOST_UNFINISHED, full=True)


def give_up(state: State, attempt_id: str) -> None:
    """Gives up a deal that the player has picked from the list."""
    attempt = state.records.saved_games.load(*_game_and_id(attempt_id))
    if attempt and attempt.id != state.attempt.id and not state.records.is_open_round(attempt):
        state.records.keep(attempt.given_up())


def _game_and_id(text: str) -> tuple[Game, int]:
    game, _, attempt_id = text.partition(":")
    return GAMES[game], int(attempt_id)


# New deals


def new_deal(state: State) -> Events:
    return _deal(state, drafted(state, {}).variant)


def deal_variant(state: State, variant: Variant, number: int | None) -> Events:
    if number:
        return _open(state, Address(variant.game, number, variant), give_up=True)
    return _deal(state, variant)


def deal_again(state: State) -> Events:
    """A fresh attempt at the deal on the table."""
    old = state.attempt
    again = _attempt(state, old.history.opening, old.number)
    return bring_out(state, replace(again, proved=old.proved, daily=old.daily))


def deal_any(state: State) -> Events:
    if state.awaited:
        yield from bring_out(state, any_deal(state, state.awaited), give_up=True)


def receive(state: State, deal: Proved) -> Events:
    """Takes in a deal that the worker has proved: a new one, or the one on the table with its line."""
    if (dealt := state.attempt.proved) and dealt[:2] == deal[:2]:
        save(state, replace(state.attempt, proved=deal))
        return
    state.records.supplies.add(deal)
    state.supply_low = None
    if state.awaited:
        yield from _deal(state, state.awaited)


def play_daily(state: State, name: str = "") -> Events:
    """Any day's deal up to today's, such as `2027-01-15:featured`. With no name, today's featured one."""
    daily = Daily.read(name) if name else Daily(state.today)
    if begun := state.records.saved_games.of_daily(daily):
        yield from resume(state, begun)
    elif daily.day <= state.today:
        yield from bring_out(state, replace(_proved_attempt(state, daily.deal), daily=daily.day))


def next_order(state: State) -> Order | None:
    """The deal that the worker should find, if any is wanted."""
    if state.awaited:
        return Order(state.awaited, _grades(state, state.awaited)[0], urgent=True)
    if state.supply_low is None:
        grades = _grades(state, state.variant) if state.settings["deals"] == "winnable" else ()
        state.supply_low = state.records.supplies.low(state.variant, grades)
    return Order(state.variant, state.supply_low[0]) if state.supply_low else None


def any_deal(state: State, variant: Variant) -> Attempt:
    number = random.randint(1, LAST_DEAL)
    return _attempt(state, variant.deal(number), number)


def _deal(state: State, variant: Variant) -> Events:
    if attempt := _chosen_deal(state, variant):
        yield from bring_out(state, attempt, give_up=True)
    else:
        state.awaited = variant


def _chosen_deal(state: State, variant: Variant) -> Attempt | None:
    """The kind of deal that the settings ask for, if one is ready."""
    if state.settings["deals"] == "any":
        return any_deal(state, variant)
    deal = state.records.supplies.take(variant, _grades(state, variant))
    return _proved_attempt(state, deal) if deal else None


def _grades(state: State, variant: Variant) -> tuple[Grade | None, ...]:
    """Those that new deals are drawn from, the easiest first."""
    offered, chosen = grades_of(variant), state.settings["grade"]
    if chosen == "auto":
        return offered[: 2 if state.records.results.has_won(variant.game) else 1]
    return tuple(grade for grade in offered if grade == chosen) or offered


def _proved_attempt(state: State, deal: Proved) -> Attempt:
    return replace(_attempt(state, deal.opening, deal.number), proved=deal)


def _attempt(state: State, opening: Position, number: int | None) -> Attempt:
    attempt_id = state.records.saved_games.new_id(opening.variant.game, state.now())
    return Attempt(attempt_id, number, History.starting(opening))
