"""A casual player, whose results say how a deal will feel.

It follows rules of thumb, a little differently each game. Of a face-down card it notices only that it is
there, it remembers nothing of the stock, and it looks no further than the cards that a move uncovers.
"""

from collections.abc import Iterator
from operator import itemgetter
from random import Random

from patience.engine.cards import FACE_DOWN, KING, Card, Pile, count_face_down, rank_of
from patience.engine.moves import DRAW, REDEAL, Move, transfer
from patience.engine.position import Position
from patience.engine.relations import ANYTHING
from patience.engine.transfers import destinations
from patience.engine.zones import CELL, FOUNDATION, FREE, RESERVE, STOCK, TABLEAU, WASTE

from .view import look

_NOISE = 40
"""The most by which chance raises a move's appeal."""
_OVERSIGHT = 0.02
"""How often the player turns to the stock without looking for a play."""
_MOST_IDLE = 60
"""Moves in a row that get no card nearer the goal, after which the player gives up."""
_DIGGING = 3
"""How many cards the player will shift to reach one that can go home."""

_OFF_THE_SIDE = {RESERVE: 60, CELL: 40, WASTE: 30, STOCK: 25}


def casual_game(position: Position, seed: int) -> Iterator[tuple[Move, Position]]:
    """Each move with the position after it, until the game is won or the player gives up."""
    chance, shuffled = Random(seed), {look(position)}
    best, idle, last = position.progress, 0, None
    while best < position.variant.goal and idle < _MOST_IDLE:
        for move in _choices(position, chance, just_drew=last == DRAW):
            after = position.play(move)
            if move != DRAW and after.progress <= best:
                if (seen := look(after)) in shuffled:
                    continue
                shuffled.add(seen)
            break
        else:
            return
        yield move, after
        position, last, progress = after, move, after.progress
        best, idle = max(best, progress), 0 if progress > best else idle + (move != DRAW)


def tempting_moves(position: Position) -> list[Move]:
    """The moves that the player would think of, the most tempting first."""
    if position.won or position.obligations():
        return position.moves()
    appeals = sorted(_appeals(position, FREE), key=itemgetter(0), reverse=True)
    plays = [move for appeal, move in appeals if appeal > 0]
    actions = (move for move in (DRAW, REDEAL) if move.verb in position.variant.actions)
    return plays + [move for move in actions if not position.refusal(move)][:1]


def _choices(position: Position, chance: Random, *, just_drew: bool) -> Iterator[Move]:
    """The moves that the player would make, the most tempting first."""
    variant = position.variant
    if due := position.obligations():
        yield from chance.sample(due, len(due))
        return
    if chance.random() < _OVERSIGHT and not position.refusal(DRAW):
        yield DRAW
    # A draw onto the waste changes nothing else, so the rest of the table needs no second look.
    kinds = (
        STOCK + WASTE if just_drew and WASTE in variant.index else STOCK + WASTE + RESERVE + CELL + TABLEAU
    )
    appeals = _appeals(position, kinds)
    noisy = [(appeal + chance.random() * _NOISE, move) for appeal, move in appeals if appeal > 0]
    yield from (move for _, move in sorted(noisy, reverse=True))
    yield from (
        move for move in (DRAW, REDEAL) if move.verb in variant.actions and not position.refusal(move)
    )
    if DRAW.verb in variant.actions and position[STOCK]:
        # Only a space can be holding up the draw.
        yield from (move for move in position.moves() if move.target and not position[move.target])


def _appeals(position: Position, kinds: str) -> list[tuple[float, Move]]:
    """Of each play from some kinds of pile. Under a restriction, the engine must say which there are."""
    if not position.variant.restriction:
        return [*_Glance(position).transfers(kinds), *_pairs(position)]
    plays = (move for move in position.moves() if move.source)
    gains = ((position.play(move).progress - position.progress, move) for move in plays)
    gaps = position.variant.has_gaps  # Elsewhere, a lone card gains nothing by moving to a space.
    return [(20 + 80 * gain, move) for gain, move in gains if gain or gaps or position[move.source][1:]]


def _pairs(position: Position) -> Iterator[tuple[int, Move]]:
    if pairing := position.variant.pairing:
        for move in pairing.candidates(position):
            if not pairing.refusal(position, move):
                yield 30 + 40 * (move.source + move.target).count(TABLEAU), move


class _Glance:
    """The appeal of each transfer in one position. The player never chooses one that has none."""

    def __init__(self, position: Position) -> None:
        self._variant = variant = position.variant
        self._piles, base = position.piles, position.base
        self._destinations = destinations(variant, base)
        self._builds = variant.tableau_zone.followers
        self._bonds = variant.runs.relation(variant).followers if variant.runs else self._builds
        self._homeward = frozenset[Card]().union(
            *(
                accepted[position.piles[home][-1] if position.piles[home] else -1]
                for home in variant.foundations
                if (accepted := variant.accepted(TABLEAU, home, base))
            )
        )

    def transfers(self, kinds: str) -> Iterator[tuple[float, Move]]:
        variant, piles = self._variant, self._piles
        zones, names, runs = variant.zones, variant.names, variant.runs
        tops = [pile[-1] if pile else -1 for pile in piles]
        for source, targets in self._destinations:
            pile, kind = piles[source], zones[source].kind
            if not pile or kind not in kinds or (variant.overlap and variant.is_covered(piles, source)):
                continue
            for size in (1, *runs.sizes(variant, pile)) if runs and kind == TABLEAU else (1,):
                card = pile[-size]
                for target, accepted in targets:
                    if card in accepted[tops[target]] and (size == 1 or zones[target].kind == TABLEAU):
                        yield self._appeal(source, target, size), transfer(names[source], names[target], size)

    def _appeal(self, source: int, target: int, size: int) -> float:
        zones, pile, onto = self._variant.zones, self._piles[source], self._piles[target]
        kind, card, left = zones[source].kind, pile[-size], pile[:-size]
        if zones[target].kind == FOUNDATION:
            return self._going_home(source, target)
        if zones[target].kind == CELL:
            return 1 + self._digging(left) if kind == TABLEAU else 0
        if zones[target].build == ANYTHING:
            return self._placing(card, onto)
        bonded = bool(onto) and card in self._bonds[onto[-1]]
        if kind != TABLEAU:
            return _OFF_THE_SIDE[kind] - (0 if onto else 20)
        if not left:
            return 30 + 20 * bonded if onto else 0
        if left[-1] >= FACE_DOWN:
            return 45 + 20 * bonded + 3 * count_face_down(left)
        if card not in self._builds[left[-1]]:
            return 10 + 20 * bonded + self._digging(left)
        if bonded and card not in self._bonds[left[-1]]:
            return 40
        return 20 if left[-1] in self._homeward else 0

    def _going_home(self, source: int, target: int) -> float:
        variant, piles, pile = self._variant, self._piles, self._piles[source]
        if variant.in_sequence:
            # A draw ends the sequence, so a card that another can follow is better.
            followers = variant.zones[target].followers[pile[-1]]
            follows = any(piles[other][-1] in followers for other in variant.free_now(piles))
            return 50 + 40 * follows + 5 * len(pile)
        lead = len(piles[target]) - min(len(piles[home]) for home in variant.foundations)
        return max(100 - 15 * lead, 50)

    def _digging(self, left: Pile) -> int:
        """More, the nearer the top of what is left lies a card that can go home."""
        depths = (depth for depth, card in enumerate(left[: -_DIGGING - 1 : -1]) if card in self._homeward)
        return 15 * (_DIGGING - next(depths, _DIGGING))

    def _placing(self, card: Card, onto: Pile) -> float:
        """Where any card may lie on any other, it is best on one that will go home soon after it."""
        if card in self._homeward:
            return 0
        if not onto:
            return 250
        zones = self._variant.zones
        if any(onto[-1] in zones[home].followers[card] for home in self._variant.foundations):
            return 400
        gap = rank_of(onto[-1]) - rank_of(card)
        return 300 - 15 * gap if gap >= 0 else 1 + 5 * (KING + gap)
