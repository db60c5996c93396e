"""Tells twin cards apart from one position to the next, so that each can glide from where it was."""

from collections import defaultdict

from patience.engine.cards import ALL_UP, Card
from patience.engine.position import Position


class Tokens:
    """A number for each physical card, in piles that mirror a position's."""

    def __init__(self, position: Position) -> None:
        self.position = position
        numbers = iter(range(sum(map(len, position.piles))))
        self.piles = [[next(numbers) for _ in pile] for pile in position.piles]

    def advance(self, position: Position) -> list[int]:
        """Moves on to another position of the same pack, and returns the tokens that changed pile."""
        loose: defaultdict[Card, list[tuple[int, int]]] = defaultdict(list)
        gaps: list[tuple[int, int, Card]] = []
        for pile, (old, new) in enumerate(zip(self.position.piles, position.piles, strict=True)):
            if old != new:
                before, after = old.translate(ALL_UP), new.translate(ALL_UP)
                kept = _shared_start(before, after)
                for card, token in zip(before[kept:], self.piles[pile][kept:], strict=True):
                    loose[card].append((pile, token))
                self.piles[pile][kept:] = [-1] * (len(after) - kept)
                gaps += [(pile, height, after[height]) for height in range(kept, len(after))]
        # A twin that is still in its pile has the first claim.
        gaps.sort(key=lambda gap: all(origin != gap[0] for origin, _ in loose[gap[2]]))
        moved = []
        for pile, height, card in gaps:
            origin, token = min(loose[card], key=lambda found: found[0] != pile)
            loose[card].remove((origin, token))
            self.piles[pile][height] = token
            if origin != pile:
                moved.append(token)
        self.position = position
        return moved


def _shared_start(one: bytes, other: bytes) -> int:
    shorter = min(len(one), len(other))
    if one[:shorter] == other[:shorter]:
        return shorter
    return next(height for height in range(shorter) if one[height] != other[height])
