"""What the solver, which sees every card, can prove about where a game was lost."""

from collections.abc import Iterator
from itertools import pairwise

from patience.engine.cards import CARDS, is_face_down, rank_of
from patience.engine.moves import Move, Place
from patience.engine.position import Position
from patience.engine.zones import RESERVE, TABLEAU
from patience.search.work import Work

from .claims import Outcome, Reason
from .homeward import wait
from .record import Record
from .steps import Located, about

_OPENING = 6
"""How many times the usual effort the deal itself is worth."""
_MOST_UNDECIDED = 1
_NEAR = 1_200
"""Positions. A dead end with no more than these left is one that a player can see coming."""


class Proofs:
    """Every turn before a winnable one is winnable, and every turn after a lost one is lost."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self.winnable_until: int | None = None
        self.lost_from: int | None = None
        self.win: list[Move] = []
        """A line that wins from the last winnable turn."""

    @property
    def losing_turn(self) -> int | None:
        """The turn whose move is proved to have lost a game that could be won until then."""
        turn = self.winnable_until
        return turn if turn is not None and self.lost_from == turn + 1 else None

    def decide(self, turn: int, effort: int) -> Work[bool]:
        """Whether the turn's verdict is known, after looking at so many positions for it."""
        if turn not in self._gap:
            return True
        result = yield from self._record.solve(self._record.path[turn], effort)
        if result.verdict == "winnable":
            self.winnable_until, self.win = turn, result.moves
        elif result.verdict == "lost":
            self.lost_from = turn
        return result.verdict != "unknown"

    def narrow(self, effort: int) -> Work[None]:
        """Halves the gap. A loss is proved most easily late, so after an undecided turn it looks later."""
        if len(self._record.path[0].variant.pack.cards) <= len(CARDS):
            yield from self.decide(0, effort * _OPENING)
        undecided: list[int] = []
        while self.lost_from and len(undecided) <= _MOST_UNDECIDED:
            start = max([self._gap.start, *(turn + 1 for turn in undecided if turn in self._gap)])
            if not (stretch := range(start, self._gap.stop)):
                break
            if not (yield from self.decide(turn := stretch[len(stretch) // 2], effort)):
                undecided.append(turn)
        # The turn before a lost one is all that matters, and a win is found sooner than a loss is proved.
        if self.lost_from:
            yield from self.decide(self.lost_from - 1, effort * 3)

    @property
    def _gap(self) -> range:
        start = 0 if self.winnable_until is None else self.winnable_until + 1
        return range(start, len(self._record.path) if self.lost_from is None else self.lost_from)


def dead_end(record: Record, turn: int) -> Work[list[Position] | None]:
    """Every position that can follow the move at a turn, if they are few."""
    start = record.path[turn + 1]
    met, queue = {_unordered(start)}, [start]
    for position in queue:
        for after in map(position.play, position.moves()):
            if (key := _unordered(after)) not in met:
                met.add(key)
                queue.append(after)
        record.positions += 1
        if len(queue) > _NEAR:
            return None
        yield
    return queue


def _unordered(position: Position) -> object:
    """Which cell or foundation a card is in makes no difference."""
    variant, piles = position.variant, position.piles
    alike = {*variant.piles_of("c"), *(variant.foundations if variant.pack.copies == 1 else ())}
    return (
        tuple(cards for pile, cards in enumerate(piles) if pile not in alike),
        frozenset(piles[pile] for pile in alike),
        position.redeals,
    )


def stuck_card(before: Position, reachable: list[Position]) -> Reason | None:
    """The face-up card, of those that can never leave their pile, that the foundations need first."""
    stuck = list(_stuck_cards(before, reachable))
    builds = before.variant.tableau_zone.build is not None

    def urgency(each: tuple[Located, bool]) -> tuple[int, ...]:
        (card, _), free = each
        return ((wait(before, card) or 0), free, rank_of(card)) if builds else (not free,)

    if not stuck:
        return None
    card, free = min(stuck, key=urgency)
    return about(Outcome.NEVER_PLAYED if free else Outcome.NEVER_FREED, card)


def _stuck_cards(before: Position, reachable: list[Position]) -> Iterator[tuple[Located, bool]]:
    """Each with whether it can ever be free."""
    variant = before.variant
    for pile in (*variant.piles_of(RESERVE), *variant.tableau):
        stays = before.piles[pile]
        while not all(each.piles[pile].startswith(stays) for each in reachable):
            stays = stays[:-1]
        for height, card in enumerate(stays):
            if not is_face_down(card) and not (
                variant.zones[pile].kind == TABLEAU and _is_settled(before, stays)
            ):
                free = any(
                    len(each.piles[pile]) == height + 1 and not variant.is_covered(each.piles, pile)
                    for each in reachable
                )
                yield Located(card, Place(variant.names[pile], height)), free


def _is_settled(position: Position, pile: bytes) -> bool:
    """Whether the cards are in order from the bottom up, and so in nobody's way."""
    build = position.variant.tableau_zone.build
    in_order = build and all(
        not is_face_down(under) and over in build.followers[under] for under, over in pairwise(pile)
    )
    return bool(in_order)
