"""What the table draws attention to."""

from itertools import accumulate

from patience.coach.hints import Hint
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.reflexes import RemoveWholeSuits
from patience.engine.transfers import apply_transfer
from patience.engine.zones import STOCK
from patience.play.hand import Hand
from patience.play.history import History
from patience.play.plays import Place, carried


def highlights(hand: Hand, hint: Hint | None) -> list[tuple[Place, str]]:
    """Places to mark, each with its CSS class."""
    position, held = hand.position, hand.held
    if held:
        lifted = [(Place(held.pile, height), "held") for height in carried(position, held)]
        return lifted + [(target, "target") for target in hand.targets]
    if hint:
        return _hinted(position, hint.move)
    due = position.obligations()
    return [(Place(name), "target") for name in {pile for move in due for pile in (move.source, move.target)}]


def hint_path(position: Position, move: Move) -> tuple[Place, Place] | None:
    """The card that a move lifts and where it goes, unless it is a draw or a redeal."""
    if move.verb == "pair" and position.variant.pairing:
        return position.variant.pairing.places(position, move)
    if move.verb == "transfer":
        return Place(move.source, len(position[move.source]) - move.cards), Place(move.target)
    return None


def _hinted(position: Position, move: Move) -> list[tuple[Place, str]]:
    if not (path := hint_path(position, move)):
        return [(Place(STOCK), "hinted")] if STOCK in position.variant.index else []
    card, target = path
    return [*((Place(card.pile, height), "hinted") for height in carried(position, card)), (target, "target")]


def steps(shown: Position, history: History) -> list[Position]:
    """The way from the position shown to the present one: move by move, if that is one turn forward."""
    moves = history.now.moves
    if len(moves) > 1 and _is_next_turn(shown, history):
        between = list(accumulate(moves[:-1], Position.play, initial=shown))[1:]
        return [*between, history.position]
    return [history.position]


def whole_suits(shown: Position, history: History) -> Position | None:
    """If the turn just played has finished a suit, the table at the moment before that leaves."""
    variant = shown.variant
    if not (variant.rules.one(RemoveWholeSuits) and _is_next_turn(shown, history)):
        return None
    before, move = [shown, *steps(shown, history)][-2], history.now.moves[-1]
    if history.position.score == before.score:
        return None
    piles = list(before.piles)
    apply = apply_transfer if move.verb == "transfer" else variant.actions[move.verb].apply
    apply(variant, piles, move)
    return Position(variant, tuple(piles), before.redeals)


def _is_next_turn(shown: Position, history: History) -> bool:
    return history.can_undo and history.turns[history.cursor - 1].position is shown
