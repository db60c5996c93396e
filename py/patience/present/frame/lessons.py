"""What a beginner is told at each step: the gesture to make, and the rule or the reason behind it."""

from collections.abc import Hashable
from typing import NamedTuple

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
from patience.engine.zones import CELL, FOUNDATION, RESERVE, STOCK, TABLEAU, Zone
from patience.language import msg, paragraph, plural, spelled, term
from patience.play.hand import Hand, Play, Refusal
from patience.play.plays import Place
from patience.present.controls import Notice, Offer

_STOP = (Offer(term("button", "Stop"), StopLesson()),)


class Point(NamedTuple):
    """A rule as a lesson states it. Two with the same `id` teach the same thing."""

    id: Hashable
    words: str


def lesson_notice(state: State, lesson: Lesson) -> Notice:
    if isinstance(state.news, Refusal):
        return Notice(paragraph(state.news.reason, msg("Try the lit card.")), _STOP, "lesson")
    # Translators: "2 of 5: tap the stock. It turns up one card." {instruction} is whole sentences.
    text = term("lesson", "{step} of {steps}: {instruction}", instruction=_instruction(state, lesson))
    return Notice(text.fill(step=lesson.steps_done(state.history) + 1, steps=STEPS), _STOP, "lesson")


def _instruction(state: State, lesson: Lesson) -> str:
    position, hint = state.position, state.coach.hint
    if not hint:
        return term("lesson", "thinking…")
    turns = lesson.turns(state.history)
    if turns and hint.move == DRAW == turns[-1][1].moves[0]:
        return term("lesson", "tap the stock again. Nothing is worth playing yet.")
    taught = {_rule(before.position, turn.moves[0]).id for before, turn in turns}
    rule = _rule(position, hint.move)
    reason = _purpose(position, hint) if rule.id in taught else None
    return paragraph(_gesture(position, hint.move), reason or rule.words)


def _gesture(position: Position, move: Move) -> str:
    """A tap where that makes this very move, and otherwise a drag."""
    variant = position.variant
    if move.verb == "pair" and variant.pairing:
        one, other = (rank_name(rank_of(card)) for card in variant.pairing.cards(position, move))
        return term("lesson", "drag the lit {rank} onto the {other}.", rank=one, other=other)
    if move.verb != "transfer":
        draws = "draw" in variant.actions
        return term("lesson", "tap the stock.") if draws else term("lesson", "press Redeal.")
    pile, onto = position[move.source], position[move.target]
    tap = Hand(position).tap(Place(move.source, len(pile) - move.cards))
    if isinstance(tap, Play) and tuple(tap.moves) == (move,):
        plain, lit = term("lesson", "tap the {card}."), term("lesson", "tap the lit {card}.")
    elif not move.target.startswith(TABLEAU):
        noun = variant.zones[variant.index[move.target]].noun
        plain = term("lesson", "drag the {card} to the marked {pile}.", pile=noun)
        lit = term("lesson", "drag the lit {card} to the marked {pile}.", pile=noun)
    elif onto:
        rank = rank_name(rank_of(onto[-1]))
        plain = term("lesson", "drag the {card} onto the {rank}.", rank=rank)
        lit = term("lesson", "drag the lit {card} onto the {rank}.", rank=rank)
    else:
        plain = term("lesson", "drag the {card} to the space.")
        lit = term("lesson", "drag the lit {card} to the space.")
    return (lit if variant.pack.copies > 1 else plain).fill(card=card_name(pile[-move.cards]))


def _rule(position: Position, move: Move) -> Point:
    """What allows the move."""
    variant = position.variant
    if move.verb == "pair" and variant.pairing:
        test = variant.pairing.relation.rank
        left, right = map(rank_of, variant.pairing.cards(position, move))
        adding = msg(
            "Pairs add up to {total}, as {left} + {right} do.", total=test.total, left=left, right=right
        )
        # A user's own test may have only its English words.
        return Point(("pair", left, right), adding if test.total else f"Pairs {test.words}.")
    if move.verb == "draw":
        return _drawing(position)
    if move.verb == "redeal":
        if variant.reshuffle:
            return Point("redeal", msg("The cards are shuffled and dealt again."))
        if STOCK in variant.index:
            return Point("redeal", msg("The waste turns over."))
        return Point("redeal", msg("Each pile’s bottom card comes to the top."))
    if variant.has_gaps:
        return Point(
            "gap", msg("A gap takes the next card of its left neighbour’s suit, or a 2 to start a row.")
        )
    if variant.restriction and move.target.startswith(FOUNDATION):
        return Point("outranked", msg("A higher card of its suit is on top of another pile."))
    return _arrival(position, move)


def _arrival(position: Position, move: Move) -> Point:
    variant = position.variant
    zone = variant.zones[variant.index[move.target]]
    if zone.kind == CELL:
        return Point("cell", msg("A cell holds any one card for later."))
    if variant.pairing:
        # Translators: {wanted} is such as "a king".
        return Point("alone", msg("{wanted} needs no partner.", wanted=zone.empty.words()))
    if not position[move.target]:
        return _starting(position, zone)
    if not zone.build or zone.build == ANYTHING:
        return Point("anywhere", msg("Any card may wait on any pile."))
    if zone.kind == TABLEAU and move.cards > 1:
        return Point("together", msg("The cards on it go with it."))
    if zone.kind == TABLEAU:
        return Point("build", msg("Piles build {order}.", order=zone.build.words))
    order = zone.build.rank.words if zone.build.suit is ANY_SUIT else zone.build.words
    if len(variant.foundations) > 1:
        return Point(("home", zone.build), msg("Foundations build {order}.", order=order))
    return Point("home", msg("The foundation builds {order}.", order=order))


def _starting(position: Position, zone: Zone) -> Point:
    variant, base = position.variant, position.base
    if position.obligations() and isinstance(variant.fill, ForcedFill):
        return Point("forced", msg("A space must be filled at once."))
    if zone.kind == FOUNDATION and variant.has_base and base is None:
        return Point("base", msg("Its rank becomes the base."))
    # Translators: {wanted} is such as "an ace" or "any card".
    rule = (
        msg("{wanted} starts a foundation.") if zone.kind == FOUNDATION else msg("{wanted} can fill a space.")
    )
    return Point(("start", zone.kind, zone.empty.wanted(base)), rule.fill(wanted=zone.empty.words(base)))


def _drawing(position: Position) -> Point:
    variant = position.variant
    if variant.zones[variant.index[STOCK]].free:
        # Translators: These follow "tap the stock."
        return Point("draw", msg("Its card goes to the waste."))
    if variant.deals_onto(TABLEAU) and not variant.is_one_row:
        return Point("draw", msg("It deals cards onto the piles."))
    if variant.deals_onto(RESERVE):
        return Point("draw", msg("It deals onto the reserves."))
    cards = len(position[STOCK]) - len(position.play(DRAW)[STOCK])
    return Point(
        ("draw", cards),
        plural("It turns up {count} card.", "It turns up {count} cards.", count=spelled(cards)),
    )


def _purpose(position: Position, hint: Hint) -> str | None:
    """Only of a move whose reason can be seen on the table."""
    if hint.peeked or hint.move.verb != "transfer":
        return None
    return purpose(position, hint.line).words
