"""Foundation moves that cannot spoil a win. Auto-play makes them, and the solver tries nothing else first.

Take any winning line, and play the card home at once instead. The rest of the line still works, leaving
out the moves of cards that are now home, provided that three things hold.

1. *Leaving does no harm.* The card's going sets off no fill, does not change which cards a later fill or
   draw brings, and its pile is not one that a redeal turns. With one card a draw, a card gone from the
   stock or waste only saves a draw. With three it shifts every later one.
2. *No rival needs its place.* Every card that could take the same place, itself included, has a
   foundation of the same kind ready for it now.
3. *Nothing needs to lie on it.* Whatever could be built on it is home for good, or can go home instead
   under these same conditions. Where cards may be taken back, being home is not enough: such a card
   might be wanted again for something to lie on, so the question passes on to the cards that follow it.
   Where a card may move with anything on it, it cannot be sent home instead, so it must be home already.

All this assumes that every card is bound for a foundation that is built by the player alone. So no
move is safe under rules that `covers` does not know.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from patience.engine.actions import DealOut, Draw, Rotate
from patience.engine.cards import CARDS, Card, Pile
from patience.engine.reflexes import LayOutLast
from patience.engine.relations import ANYTHING
from patience.engine.variant import Variant
from patience.engine.zones import FOUNDATION, STOCK, TABLEAU, WASTE, Discards, OpenStock

from .coverage import is_ordinary


@cache
def covers(variant: Variant) -> bool:
    """Whether the game is won by building every foundation, card by card, and the argument holds."""
    rules = variant.rules
    # A card played from an open stock changes where each later one is dealt.
    shifts_deals = rules.one(OpenStock) and (rules.one(DealOut) or rules.one(LayOutLast))
    rotates_draws = rules.one(Rotate) and "draw" in variant.actions
    return is_ordinary(variant) and not (
        variant.pairing or rules.one(Discards) or shifts_deals or rotates_draws
    )


def may_leave(variant: Variant, piles: Sequence[Pile], source: int) -> bool:
    """The first condition, for the top card of a free pile."""
    kind, fill = variant.zones[source].kind, variant.fill
    if (
        fill
        and fill.stocked(variant, piles)
        and (kind in fill.sources or (kind == TABLEAU and len(piles[source]) == 1))
    ):
        return False
    return kind not in _disturbed(variant)


@cache
def _disturbed(variant: Variant) -> str:
    """The kinds of pile in which each card's presence decides what a later draw or redeal brings."""
    draw = variant.actions.get("draw")
    if isinstance(variant.redeal, Rotate):
        return TABLEAU
    return STOCK + WASTE if isinstance(draw, Draw) and draw.cards > 1 else ""


@lru_cache(maxsize=8192)
def safe_homes(variant: Variant, foundations: tuple[Pile, ...], base: int | None) -> dict[Card, int]:
    """The cards that meet the second and third conditions, each with its foundation."""
    if not covers(variant) or (variant.has_base and base is None):
        return {}
    homes = _Homes(variant, foundations, base)
    return {card: ready[0] for card, ready in homes.ready.items() if homes.is_safe(card)}


class _Homes:
    def __init__(self, variant: Variant, foundations: tuple[Pile, ...], base: int | None) -> None:
        self._variant = variant
        self._pack = variant.pack.cards
        self._home = b"".join(foundations)
        self._bottoms = b"".join(pile[:1] for pile in foundations)
        self._wanted: dict[int, frozenset[Card]] = {}
        self.ready: dict[Card, list[int]] = {}
        """The foundations that would take each card now."""
        for index, pile in zip(variant.foundations, foundations, strict=True):
            if accepted := variant.accepted(TABLEAU, index, base):
                self._wanted[index] = accepted[pile[-1] if pile else -1]
                for card in self._wanted[index]:
                    self.ready.setdefault(card, []).append(index)
        build = variant.tableau_zone.build
        # Where any card goes on any other, one is as good to lie on as the next.
        self._followers = build.followers if build and build != ANYTHING else [frozenset[Card]()] * len(CARDS)

    def is_safe(self, card: Card) -> bool:
        return self._unrivalled(card) and self._unneeded(card, {card})

    def _in_play(self, card: Card) -> int:
        return self._pack.count(card) - self._home.count(card)

    def _unrivalled(self, card: Card) -> bool:
        ready = self.ready.get(card)
        if not ready or len({self._variant.zones[index] for index in ready}) > 1:
            return False
        return sum(map(self._in_play, self._wanted[ready[0]])) <= len(ready)

    def _unneeded(self, card: Card, visited: set[Card]) -> bool:
        for follower in self._followers[card] - visited:
            if self._in_play(follower):
                if not self._can_go_instead(card, follower):
                    return False
            elif not self._may_return(follower):
                continue
            visited.add(follower)
            if not self._unneeded(follower, visited):
                return False
        return True

    def _can_go_instead(self, card: Card, follower: Card) -> bool:
        runs = self._variant.runs
        return (not runs or runs.in_order) and (
            self._unrivalled(follower) or self._comes_next(card, follower)
        )

    def _comes_next(self, card: Card, follower: Card) -> bool:
        """With one pack, a card built on the one that it follows home may as well follow it there."""
        build = self._variant.zones[self._variant.foundations[0]].build
        return self._variant.pack.copies == 1 and build is not None and build.followers[card] == {follower}

    def _may_return(self, card: Card) -> bool:
        taken_back = (FOUNDATION, TABLEAU) in self._variant.routes
        return taken_back and self._home.count(card) > self._bottoms.count(card)
