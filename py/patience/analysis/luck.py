"""Names the hidden card that mattered."""

from collections import Counter

from patience.adviser.view import HIDDEN_BLANK
from patience.engine.cards import ALL_UP, Card, face_up, rank_of
from patience.engine.moves import Move, Place
from patience.engine.position import Position
from patience.engine.zones import CELL, RESERVE, STOCK, TABLEAU

from .claims import Outcome, Reason
from .homeward import wait
from .record import Record
from .shuffles import LuckTrial
from .steps import Located, about, trace


def unseen_cards(record: Record, turn: int) -> list[Located]:
    position, blanked = record.path[turn], record.view(turn).position
    return [
        Located(face_up(position[name][height]), Place(name, height))
        for name in position.variant.names
        for height, card in enumerate(blanked[name])
        if card == HIDDEN_BLANK
    ]


def key_card(record: Record, turn: int, win: list[Move]) -> Reason | None:
    """The first unseen card that the winning line plays, unless the player got to play that one too."""
    unseen = {each.card: each for each in unseen_cards(record, turn)}
    needed = [card for card in _cards_played(record.path[turn], win) if card in unseen]
    played = _cards_played(record.path[turn], record.moves[turn:])
    card = next((card for card in needed if card not in played), next(iter(needed), None))
    return None if card is None else about(Outcome.HIDDEN_KEY, unseen[card])


def _cards_played(position: Position, line: list[Move]) -> list[Card]:
    """Those that the line moves, or plays onto."""
    return [each.card for step in trace(position, line) for each in (step.onto, step.mover) if each]


def missing_card(record: Record) -> Reason | None:
    """Of the cards that the player never played, the one wanted soonest that was dealt out of reach."""
    opening, end = record.path[0], record.path[-1]
    played = set(_cards_played(opening, record.moves))
    played.update(*(end.piles[home] for home in end.variant.foundations))
    candidates = [
        (Located(card, Place(name, height)), len(pile) - height - 1)
        for name, pile in zip(opening.variant.names, opening.piles, strict=True)
        for height, card in enumerate(pile.translate(ALL_UP)[:-1])
        if name[0] in STOCK + RESERVE + TABLEAU and card not in played
    ]
    if opening.variant.in_sequence or opening.variant.pairing:
        candidates = [each for each in candidates if each[0].place and each[0].place.pile != STOCK]
    if not candidates:
        return None

    def urgency(candidate: tuple[Located, int]) -> tuple[int, ...]:
        (card, place), depth = candidate
        return wait(end, card) or 0, bool(place and place.pile == STOCK), rank_of(card), -depth

    card, depth = min(candidates, key=urgency)
    if card.place and card.place.pile == STOCK:
        return about(Outcome.DEALT_LATE, card, number=depth + 1)
    return about(Outcome.OUT_OF_REACH, card, number=depth)


def poor_card(trial: LuckTrial) -> Reason:
    """What was wrong with the cards that a move turned up."""
    record, turn = trial.record, trial.turn
    before, after, variant = record.path[turn], record.path[turn + 1], record.path[0].variant
    shown = [
        Located(face_up(before.piles[pile][at]), Place(variant.names[pile], at)) for pile, at in trial.shown
    ]
    if len(shown) > 1 and variant.deals_onto(TABLEAU) and (misfit := _worst_misfit(before, after)):
        return misfit
    card = shown[0]
    if not _has_play(after, card.card) and len(shown) == 1:
        others = Counter(record.view(turn).unseen)
        useful = sum(count for other, count in others.items() if _has_play(_with(trial, other), other))
        if useful:
            return about(Outcome.NO_USE, card, number=useful)
    return about(Outcome.POOR_CARD, card)


def _with(trial: LuckTrial, card: Card) -> Position:
    """The position after the move, had it turned up another card."""
    before, ((pile, height),) = trial.record.path[trial.turn], trial.shown
    piles = list(before.piles)
    piles[pile] = piles[pile][:height] + bytes([card | 64]) + piles[pile][height + 1 :]
    return Position(before.variant, tuple(piles), before.redeals).play(trial.played[0])


def _has_play(position: Position, card: Card) -> bool:
    """Whether the card can go home, be built or paired, or take another. A cell or a space is no play."""
    for step in (trace(position, [move])[0] for move in position.moves()):
        touched = [each.card for each in (step.mover, step.onto) if each]
        if card in touched and not (step.fills_space or step.move.target.startswith(CELL)):
            return True
    return False


def _worst_misfit(before: Position, after: Position) -> Reason | None:
    """The dealt card that blocks the longest run."""
    variant, misfits = before.variant, []
    for pile in variant.tableau:
        old, new = before.piles[pile], after.piles[pile]
        if old and len(new) > len(old) and new[-1] not in variant.tableau_zone.followers[old[-1]]:
            run = variant.runs.length(variant, old) if variant.runs else 1
            misfits.append((run, rank_of(new[-1]), pile))
    if not misfits:
        return None
    pile = max(misfits)[2]
    under = Located(before.piles[pile][-1], Place(variant.names[pile], len(before.piles[pile]) - 1))
    return about(Outcome.DEALT_OVER, Located(after.piles[pile][-1], None), under)
