"""What the player can do with a lifted card. Drags, taps and keys all ask here, so they cannot disagree."""

from patience.engine.cards import is_face_down
from patience.engine.errors import IllegalMove
from patience.engine.moves import DRAW, REDEAL, Move, Place, transfer
from patience.engine.position import Position
from patience.engine.shuttle import Plan, Shuttle, is_run
from patience.engine.transfers import destinations
from patience.engine.zones import FOUNDATION, TABLEAU
from patience.language import paragraph

__all__ = ["Place", "carried", "intended", "plan", "plays", "stock_move", "top_of"]


def top_of(position: Position, pile: str) -> Place:
    return Place(pile, len(position[pile]) - 1 if position[pile] else None)


def carried(position: Position, place: Place) -> range:
    """The heights of the cards that come up with this one. It is empty where nothing can be lifted."""
    variant, pile = position.variant, position[place.pile]
    if place.height is None or is_face_down(pile[place.height]) or position.won:
        return range(0)
    if variant.is_covered(position.piles, variant.index[place.pile]):
        return range(0)
    if variant.pairing and variant.pairing.within_reach(position, place):
        return range(place.height, place.height + 1)
    covered = place.height < len(pile) - 1
    return range(0) if covered and not place.pile.startswith(TABLEAU) else range(place.height, len(pile))


def plays(position: Position, place: Place) -> dict[Place, Plan]:
    """Everywhere that a card can go, with the moves that take it there."""
    if place.height is None or not carried(position, place):
        return {}
    pairing, found = position.variant.pairing, {}
    for target in [
        *(pairing.within_reach(position, place) if pairing else ()),
        *_likely_piles(position, place),
    ]:
        try:
            found[target] = plan(position, place, target)
        except IllegalMove:
            continue
    return found


def intended(position: Position, place: Place, target: Place) -> Move:
    """The move that laying a card on a target stands for, legal or not. Raises IllegalMove."""
    pairing = position.variant.pairing
    if pairing and not target.pile.startswith(FOUNDATION):
        return pairing.move_for(place, target)
    return transfer(place.pile, target.pile, len(carried(position, place)))


def plan(position: Position, place: Place, target: Place) -> Plan:
    """The moves that take a card to a target. Raises IllegalMove."""
    move = intended(position, place, target)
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
        for target, accepted in targets
        if card in accepted[piles[target][-1] if piles[target] else -1]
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
    raise IllegalMove(paragraph(refusal, shuttle.shortfall(move.cards)))
