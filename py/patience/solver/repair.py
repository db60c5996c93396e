"""Carries a winning line over to a nearby position, which is far quicker than a new search."""

from collections.abc import Generator, Sequence
from itertools import accumulate, combinations

from patience.engine.moves import Move, pair_from, transfer
from patience.engine.position import Position
from patience.engine.zones import FOUNDATION, STOCK, WASTE


def repaired(
    position: Position, start: Position, line: Sequence[Move]
) -> Generator[None, None, list[Move] | None]:
    """A win from a position, given a line that wins from `start`, if one is found.

    It pauses after each move.
    """
    path = list(accumulate(line, Position.play, initial=start))
    places = {along: place for place, along in enumerate(path)}
    yield
    rejoining = [
        (places[after], move) for move in position.moves() if (after := position.play(move)) in places
    ]
    moves: list[Move] = []
    here = position
    # Play on as the line does, card for card, leaving out whatever has been done already.
    for before, move in zip(path, line, strict=False):
        if here in places:
            return moves + list(line[places[here] :])
        if like := _like(here, before, move):
            moves.append(like)
            here = here.play(like)
        yield
    if here.won:
        return moves
    if rejoining:
        place, move = max(rejoining)
        return [move, *line[place:]]
    return None


def _like(here: Position, there: Position, move: Move) -> Move | None:
    """The move that does here what a move did there, if there is one still to do."""
    variant = here.variant
    if move.verb == "pair" and move.source:
        return _like_pair(here, there, move)
    if move.verb != "transfer":
        ahead = move.verb == "draw" and len(here[STOCK]) < len(there[STOCK])
        return None if ahead or here.refusal(move) else move
    cards = there[move.source][-move.cards :]
    targets = [variant.names[pile] for pile in variant.piles_of(move.target[0])]
    if not move.target.startswith(FOUNDATION):
        targets = [name for name in targets if here[name][-1:] == there[move.target][-1:]]
    for source in (move.source, *(variant.names[pile] for pile in variant.free_piles)):
        height = here[source].rfind(cards[0])
        if height >= 0 and (source == move.source or variant.pack.copies == 1 or source == WASTE):
            for target in sorted(targets, key=lambda name: name != move.target):
                if not here.refusal(like := transfer(source, target, len(here[source]) - height)):
                    return like
    return None


def _like_pair(here: Position, there: Position, move: Move) -> Move | None:
    """The same two cards, wherever they now lie free."""
    cards = there[move.source][-1], there[move.target][-1]
    free = here.variant.free_now(here.piles)
    names = [here.variant.names[pile] for pile in free if here.piles[pile][-1] in cards]
    pairs = (pair_from(one, other) for one, other in combinations(names, 2))
    return next((pair for pair in pairs if not here.refusal(pair)), None)
