"""What the table draws attention to."""

from itertools import accumulate

from patience.engine.position import Position
from patience.session.hand import Hand
from patience.session.history import History
from patience.session.plays import Place, carried
from patience.session.session import Session


def highlights(session: Session, hand: Hand) -> list[tuple[Place, str]]:
    """Places to mark, each with its CSS class."""
    position, held = session.position, hand.held
    if held:
        lifted = [(Place(held.pile, height), "held") for height in carried(position, held)]
        return lifted + [(target, "target") for target in hand.targets]
    due = position.obligations()
    return [(Place(name), "target") for name in {pile for move in due for pile in (move.source, move.target)}]


def steps(shown: Position, history: History) -> list[Position]:
    """The way from the position shown to the present one: move by move, if that is one turn forward."""
    moves = history.now.moves
    if len(moves) > 1 and history.turns[history.cursor - 1].position is shown:
        between = list(accumulate(moves[:-1], Position.play, initial=shown))[1:]
        return [*between, history.position]
    return [history.position]
