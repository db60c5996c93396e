"""What the player can do with a lifted card. Drags, taps and keys all ask here, so they cannot disagree."""

from typing import NamedTuple

from patience.engine.actions import DiscardPair
from patience.engine.cards import is_face_down
from patience.engine.errors import IllegalMove
from patience.engine.moves import DRAW, REDEAL, Move, pair, transfer
from patience.engine.position import Position
from patience.engine.shuttle import Plan, Shuttle, is_run
from patience.engine.transfers import destinations
from patience.engine.zones import TABLEAU


class Place(NamedTuple):
    """A card by its pile and its height there from 0, or with no height the pile as a whole."""

    pile: str
    height: int | None = None

    @property
    def whole(self) -> "Place":
        return Place(self.pile)


def top_of(position: Position, pile: str) -> Place:
    return Place(pile, len(position[pile]) - 1 if position[pile] else None)


def pairs_up(position: Position) -> bool:
    """Whether cards are played onto their neighbours, rather than onto piles."""
    return "pair" in position.variant.actions


def carried(position: Position, place: Place) -> range:
    """The heights of the cards that come up with this one. It is empty where nothing can be lifted."""
    pile = position[place.pile]
    if place.height is None or is_face_down(pile[place.height]) or position.won:
        return range(0)
    if pairs_up(position):
        return range(place.height, place.height + (place.pile == DiscardPair.row))
    covered = place.height < len(pile) - 1
    return range(0) if covered and not place.pile.startswith(TABLEAU) else range(place.height, len(pile))


def neighbours(position: Position, place: Place) -> list[Place]:
    heights = () if place.height is None else (place.height - 1, place.height + 1)
    return [Place(place.pile, height) for height in heights if 0 <= height < len(position[place.pile])]


def plays(position: Position, place: Place) -> dict[Place, Plan]:
    """Everywhere that a card can go, with the moves that take it there."""
    if place.height is None or not carried(position, place):
        return {}
    found = {}
    for target in neighbours(position, place) if pairs_up(position) else _likely_piles(position, place):
        try:
            found[target] = plan(position, place, target)
        except IllegalMove:
            continue
    return found


def plan(position: Position, place: Place, target: Place) -> Plan:
    """The moves that take a card to a target. Raises IllegalMove."""
    assert place.height is not None
    cards = len(position[place.pile]) - place.height
    if not pairs_up(position):
        move = transfer(place.pile, target.pile, cards)
    elif target.height is not None and target in neighbours(position, place):
        move = pair(max(place.height, target.height))
    else:
        raise IllegalMove("A card pairs only with its neighbour in the row.")
    refusal = position.refusal(move)
    if refusal is None:
        return (move,)
    if move.cards > 1 and target.pile.startswith(TABLEAU) and not position.obligations():
        return _shuttled(position, move, refusal)
    raise IllegalMove(refusal)


def stock_move(position: Position) -> Move:
    """What a tap on the stock means, legal or not."""
    actions = position.variant.actions
    return REDEAL if "redeal" in actions and not ("draw" in actions and position["s"]) else DRAW


def _likely_piles(position: Position, place: Place) -> list[Place]:
    variant, piles = position.variant, position.piles
    card = position[place.pile][place.height or 0]
    targets = dict(destinations(variant, position.base)).get(variant.index[place.pile], [])
    return [
        Place(variant.names[target])
        for target, welcome in targets
        if card in welcome[piles[target][-1] if piles[target] else -1]
    ]


def _shuttled(position: Position, move: Move, refusal: str) -> Plan:
    variant, onto = position.variant, position[move.target]
    shuttle = Shuttle(position, move.source, move.target)
    if not shuttle.possible or move.source == move.target or not is_run(position, move.source, move.cards):
        raise IllegalMove(refusal)
    head = position[move.source][-move.cards]
    target = variant.index[move.target]
    if misfit := variant.refuse_arrival(target, onto[-1] if onto else None, head, TABLEAU, position.base):
        raise IllegalMove(misfit)
    if moves := shuttle.plan(move.cards):
        return moves
    raise IllegalMove(f"{refusal} {shuttle.shortfall(move.cards)}")
