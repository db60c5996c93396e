"""The line beside the table, and what it offers."""

from patience.app.events import Introduced, Paired
from patience.app.exercise import Exercise
from patience.app.intents import (
    DealAny,
    EndRound,
    LiftPassLimit,
    NewGame,
    OpenGame,
    PlayMove,
    ResumeMatch,
    Show,
)
from patience.app.state import State
from patience.engine.moves import DRAW
from patience.engine.position import Position
from patience.engine.reflexes import ForcedFill
from patience.engine.zones import STOCK, WASTE
from patience.language import Message, msg, paragraph, plural, spelled, term
from patience.play.hand import Refusal
from patience.play.match import Match
from patience.play.passes import unlimited_instead, without_limit
from patience.play.plays import Place
from patience.present.controls import Notice, Offer
from patience.present.geometry import Geometry
from patience.present.table.labels import has_two_uses

from .advice import GO_BACK, NO_WORKER, REVIEW, advice, may_go_back
from .installation import installation_notice, unsaved_notice
from .news import news_notice

UNLIMITED = Offer(msg("Unlimited passes"), LiftPassLimit())
SCORE_SHEET = Offer(msg("Score sheet"), Show("match"))
_NOT_READY = {
    None: msg("No winnable deal is ready."),
    "easy": msg("No easy deal is ready."),
    "medium": msg("No medium deal is ready."),
    "hard": msg("No hard deal is ready."),
}
_FILL_FROM = {STOCK: msg("From stock"), WASTE: msg("From waste")}


def notice(state: State, geometry: Geometry) -> Notice | None:
    """The most pressing thing to say, if there is one."""
    news = state.news
    if state.awaited:
        search = NO_WORKER if state.coach.worker_failed else msg("Searching for one…")
        text = paragraph(_NOT_READY[state.awaited.grade], search)
        return Notice(text, (Offer(msg("Any deal"), DealAny()),))
    if state.lesson:
        from .lessons import lesson_notice

        return lesson_notice(state, state.lesson)
    if state.exercise:
        return _of_exercise(state, state.exercise, geometry)
    spent, lost = _spent_stock(state), _lost(state)
    chore = unsaved_notice(state) or installation_notice(state)
    over = state.position.won or state.position.stuck or state.coach.dead_end
    if over and isinstance(news, Refusal | Paired | Introduced):
        news = None
    if isinstance(news, Refusal) and news.place == Place(STOCK) and spent:
        return spent
    if state.unsaved and not isinstance(news, Refusal):
        news = None
    if isinstance(news, Introduced) and (state.coach.wish or (chore and chore.offers)):
        news = None
    return (
        (news_notice(news, state, geometry) if news else advice(state))
        or _forced_fill(state.position)
        or lost
        or (spent if spent and _just_drew(state) else None)
        or (chore if chore and (chore.offers or state.unsaved) else None)
        or _challenge(state)
        or chore
        or _match_progress(state)
        or _single_pass(state)
        or _open_stock(state.position)
    )


def _of_exercise(state: State, exercise: Exercise, geometry: Geometry) -> Notice | None:
    from .exercises import exercise_notice, way_out

    if isinstance(state.news, Refusal):
        return news_notice(state.news, state, geometry)
    may_hint = exercise.retry or exercise.verdict(state.history, state.coach) == "open"
    if may_hint and (said := advice(state)):
        return said._replace(offers=said.offers or (way_out(exercise),))
    return _forced_fill(state.position) or exercise_notice(state, exercise)


def onward(state: State) -> Offer:
    """The offer that ends this deal."""
    match, attempt = state.match, state.attempt
    if state.standing.other_deal_waiting:
        return Offer(msg("Back to my game"), OpenGame(attempt.game))
    if not match:
        return Offer(msg("New deal"), NewGame())
    if match.over:
        return SCORE_SHEET
    return Offer(msg("End the match") if match.all_dealt else msg("Next deal"), EndRound(attempt.id))


def _spent_stock(state: State) -> Notice | None:
    if not unlimited_instead(state.position):
        return None
    passes = (state.variant.redeals or 0) + 1
    if passes == 1:
        text = msg("Your one pass is spent.")
    else:
        # Translators: A pass is one time through the stock.
        text = plural("All {count} pass is spent.", "All {count} passes are spent.", count=spelled(passes))
    return Notice(text, _pass_offers(state))


def _pass_offers(state: State) -> tuple[Offer, ...]:
    """The offer of unlimited passes, wherever it can be taken up."""
    return (UNLIMITED,) if without_limit(state.variant) and not state.rules_fixed else ()


def _just_drew(state: State) -> bool:
    return DRAW in state.history.now.moves


def _single_pass(state: State) -> Notice | None:
    """Said as a deal opens, and all through the stock to a player who has never chosen otherwise."""
    variant, unlimited = state.variant, without_limit(state.variant)
    if not unlimited or variant.redeal or not state.position[STOCK]:
        return None
    if state.history.can_undo and state.standing.has_chosen_options:
        return None
    if state.rules_fixed or (state.scoring and not state.scoring.suits(unlimited)):
        return None
    return Notice(msg("One pass through the stock."), (UNLIMITED,), "quiet")


def _open_stock(position: Position) -> Notice | None:
    if not (has_two_uses(position.variant) and position[STOCK]) or position.won:
        return None
    return Notice(msg("Stock: tap to draw, drag to play."), tone="quiet")


def _lost(state: State) -> Notice | None:
    """The one way that a lost game ends, however that came to be known."""
    coach, position = state.coach, state.position
    if position.stuck or coach.dead_end:
        text = msg("No moves left.") if position.stuck else msg("No useful moves left.")
        way_on = _pass_offers(state) if unlimited_instead(position) else ()
    elif coach.known_lost:
        way_on = (GO_BACK,) * may_go_back(state)
        text = msg("This can no longer be won.")
    else:
        return None
    if coach.known_lost and not may_go_back(state):
        text = msg("There was no win from the start.")
    way_on = (Offer(term("button", "Compare"), Show("challenge")),) if state.rival else way_on
    return Notice(text, (*way_on, *[REVIEW] * state.history.can_undo, onward(state)), "dead end")


def _forced_fill(position: Position) -> Notice | None:
    variant = position.variant
    if not isinstance(variant.fill, ForcedFill) or not (due := position.obligations()):
        return None
    sources = dict.fromkeys(move.source for move in due)
    offers = (Offer(_FILL_FROM[name], PlayMove(f"{name}-{due[0].target}")) for name in sources)
    return Notice(msg("Fill the space."), tuple(offers))


def _challenge(state: State) -> Notice | None:
    if state.position.won or not (rival := state.rival):
        return None
    from patience.present.dialogs.challenge import to_beat

    return to_beat(rival)


def _match_progress(state: State) -> Notice | None:
    if not (match := state.latest_match):
        return None
    if not match.is_at(state.attempt):
        return (
            None
            if match.over
            else Notice(
                msg("A match is waiting."), (Offer(msg("Resume it"), ResumeMatch(match.variant.game)),)
            )
        )
    if match.over:
        return Notice(match_result(match), (SCORE_SHEET,))
    total = match.scored(state.attempt).total
    # Translators: {total} is the score of the rounds played.
    text = msg("Match: round {number} of {rounds}, {total} so far.")
    return Notice(text.fill(number=len(match.rounds), rounds=match.length, total=total), (SCORE_SHEET,))


def match_result(match: Match) -> Message:
    # Translators: The score, and the best that is possible.
    return msg("The match is over: {total} of {perfect}.", total=match.total, perfect=match.perfect)
