"""What a beginner is told at each step: the gesture to make, and the rule or the reason behind it."""

from patience.analysis.purposes import purpose
from patience.app.intents import StopLesson
from patience.app.lesson import STEPS, Lesson
from patience.app.state import State
from patience.coach.hints import Hint
from patience.engine.cards import rank_of
from patience.engine.moves import DRAW, Move
from patience.engine.names import card_name, rank_name
from patience.engine.position import Position
from patience.engine.reflexes import ForcedFill
from patience.engine.relations import ANY_SUIT, ANYTHING
from patience.engine.words import counted
from patience.engine.zones import CELL, FOUNDATION, RESERVE, STOCK, TABLEAU, places
from patience.play.hand import Hand, Play, Refusal
from patience.play.plays import Place
from patience.present.controls import Notice, Offer

_STOP = (Offer("Stop", StopLesson()),)


def lesson_notice(state: State, lesson: Lesson) -> Notice:
    if isinstance(state.news, Refusal):
        return Notice(f"{state.news.reason} Try the lit card.", _STOP, "lesson")
    position, hint = state.position, state.coach.hint
    step = f"{lesson.steps_done(state.history) + 1} of {STEPS}"
    if not hint:
        return Notice(f"{step}: thinking…", _STOP, "lesson")
    turns = lesson.turns(state.history)
    if turns and hint.move == DRAW == turns[-1][1].moves[0]:
        return Notice(f"{step}: tap the stock again. Nothing is worth playing yet.", _STOP, "lesson")
    known = {_rule(before.position, turn.moves[0]) for before, turn in turns}
    why = _rule(position, hint.move)
    if why in known:
        why = _purpose(position, hint) or why
    return Notice(f"{step}: {_gesture(position, hint.move)}. {why[0].upper()}{why[1:]}.", _STOP, "lesson")


def _gesture(position: Position, move: Move) -> str:
    """A tap where that makes this very move, and otherwise a drag."""
    variant = position.variant
    if move.verb == "pair" and variant.pairing:
        one, other = (rank_name(rank_of(card)) for card in variant.pairing.cards(position, move))
        return f"drag the lit {one} onto the {other}"
    if move.verb != "transfer":
        return "tap the stock" if "draw" in variant.actions else "press Redeal"
    pile, onto = position[move.source], position[move.target]
    card, tap = card_name(pile[-move.cards]), Hand(position).tap(Place(move.source, len(pile) - move.cards))
    card = f"lit {card}" if variant.pack.copies > 1 else card
    if isinstance(tap, Play) and tuple(tap.moves) == (move,):
        return f"tap the {card}"
    if move.target.startswith(TABLEAU):
        return f"drag the {card} {f'onto the {rank_name(rank_of(onto[-1]))}' if onto else 'to the space'}"
    return f"drag the {card} to the marked {variant.zones[variant.index[move.target]].noun}"


def _rule(position: Position, move: Move) -> str:
    """What allows the move."""
    variant = position.variant
    if move.verb == "pair" and variant.pairing:
        left, right = map(rank_of, variant.pairing.cards(position, move))
        return f"pairs {variant.pairing.relation.rank.words}, as {left} + {right} do"
    if move.verb == "draw":
        return _drawing(position)
    if move.verb == "redeal":
        if variant.reshuffle:
            return "the cards are shuffled and dealt again"
        return (
            "the waste turns over" if STOCK in variant.index else "each pile’s bottom card comes to the top"
        )
    if variant.has_gaps:
        return "a gap takes the next card of its left neighbour’s suit, or a 2 to start a row"
    if variant.restriction and move.target.startswith(FOUNDATION):
        return "a higher card of its suit is on top of another pile"
    return _arrival(position, move)


def _arrival(position: Position, move: Move) -> str:
    variant = position.variant
    zone, onto = variant.zones[variant.index[move.target]], position[move.target]
    if zone.kind == CELL:
        return "a cell holds any one card for later"
    if variant.pairing:
        return f"{zone.empty.words()} needs no partner"
    if not onto:
        if position.obligations() and isinstance(variant.fill, ForcedFill):
            return "a space must be filled at once"
        if zone.kind == FOUNDATION and variant.has_base and position.base is None:
            return "its rank becomes the base"
        verb = "starts a foundation" if zone.kind == FOUNDATION else "can fill a space"
        return f"{zone.empty.words(position.base)} {verb}"
    if not zone.build or zone.build == ANYTHING:
        return "any card may wait on any pile"
    if zone.kind == TABLEAU:
        return "the cards on it go with it" if move.cards > 1 else f"piles build {zone.build}"
    order = zone.build.rank.words if zone.build.suit is ANY_SUIT else zone.build
    return f"{'foundations build' if len(variant.foundations) > 1 else 'the foundation builds'} {order}"


def _drawing(position: Position) -> str:
    variant = position.variant
    if variant.zones[variant.index[STOCK]].free:
        return "its card goes to the waste"
    if variant.deals_onto(TABLEAU) and not variant.is_one_row:
        return "it deals cards onto the piles"
    if variant.deals_onto(RESERVE):
        return f"it deals onto {places(RESERVE)}s"
    return f"it turns up {counted(len(position[STOCK]) - len(position.play(DRAW)[STOCK]), 'card')}"


def _purpose(position: Position, hint: Hint) -> str | None:
    """Only of a move whose reason can be seen on the table."""
    if hint.peeked or hint.move.verb != "transfer":
        return None
    return str(purpose(position, hint.line)).removesuffix(".")
