"""Tells when all the moves that are left go round in a circle."""

from collections.abc import Callable, Generator

from patience.engine.cards import count_face_down
from patience.engine.position import Position
from patience.engine.shortcuts import Shortcut
from patience.engine.variant import Variant
from patience.engine.zones import RESERVE, STOCK, WASTE

from .board import Board, state_of
from .plain import raw_key
from .pruning import Pruning

_MOST = 4000
"""Positions. Beyond this the player has plenty left to try."""


def circling(position: Position) -> Generator[None, None, bool]:
    """Whether play can go on for ever and yet never gets anywhere. True is a proof that the game is lost.

    It gives nothing away: the first move that turns up a new card counts as getting somewhere.
    """
    key = _keying(position.variant)
    progress, to_come = position.progress, _to_come(position)
    seen, queue = {key(position)}, [position]
    for here in queue:
        moves = here.moves()
        if not moves or len(seen) > _MOST:
            return False
        for after in map(here.play, moves):
            if after.progress > progress or _to_come(after) != to_come:
                return False
            if (known := key(after)) not in seen:
                seen.add(known)
                queue.append(after)
        yield
    return True


def _keying(variant: Variant) -> Callable[[Position], bytes]:
    if not variant.allows(Shortcut.FAST_PATH):
        return raw_key
    board = Board(variant, Pruning(like_piles=variant.allows(Shortcut.LIKE_PILES)))

    def key(position: Position) -> bytes:
        state = state_of(position)
        return board.key(state, board.homes[state[board.foundations]])

    return key


def _to_come(position: Position) -> tuple[int, int]:
    """The cards that are hidden or have yet to enter play. A redeal alone brings in none."""
    variant, piles = position.variant, position.piles
    kinds = (STOCK, WASTE, RESERVE)
    outside = sum(len(piles[pile]) for kind in kinds for pile in variant.piles_of(kind))
    hidden = sum(count_face_down(piles[pile]) for pile in variant.tableau)
    first_pass = STOCK in variant.index and position.redeals == variant.redeals
    endless = variant.redeal is not None and variant.redeal.limit is None
    return outside + hidden, len(position[STOCK]) if first_pass and not endless else 0
