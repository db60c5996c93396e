"""A beam with a layer for each card of the stock. Whatever can go home does so at once."""

from collections.abc import Generator, Iterator
from typing import NamedTuple, TypeAlias

from patience.engine.cards import ALL_UP, KING, Pile, rank_of
from patience.engine.moves import Move, transfer
from patience.engine.position import Position
from patience.engine.zones import RESERVE, STOCK

from .costs import Costs, Ranks, Settled, settled
from .weights import TUNED, Weights

WIDTHS = (6, 24, 80, 240, 700, 2000)
"""Each is tried in turn. The widest bounds the memory."""

_BETWEEN_PAUSES = 100
"""Positions. Each is about half the work of one in the other searches."""
_STOCK = _HOME = -1
Path: TypeAlias = "tuple[Path, int, int] | None"
"""The moves so far, each from one place to another."""


class Node(NamedTuple):
    piles: tuple[Ranks, ...]
    """The reserves, and then the tableau."""
    wanted: bytes
    """How many foundations want each rank next."""
    settled: Settled
    path: Path


Layer: TypeAlias = dict[int, tuple[Node, int | None]]
"""For each cost a node, and any place that the stock's card is yet to be laid on. One for a cost is enough,
since those that tie tend to be alike."""


def search(position: Position, weights: Weights = TUNED) -> Generator[None, None, list[Move] | None]:
    """Pauses often. Returns a winning line, or None once it has given up."""
    beam = _Beam(position, weights)
    for width in WIDTHS:
        for tried, _ in enumerate(beam.run(width), 1):
            if not tried % _BETWEEN_PAUSES:
                yield
        if beam.win:
            return beam.spell(beam.win)
        if beam.widest <= width:
            break
    return None


class _Beam:
    def __init__(self, position: Position, weights: Weights) -> None:
        self._position, variant = position, position.variant
        reserves = variant.piles_of(RESERVE)
        self._places = (*reserves, *variant.tableau)
        self._tableau = range(len(reserves), len(self._places))
        self._costs = Costs(weights, len(reserves), len(variant.tableau))
        self._seen: set[tuple[Ranks, ...]] = set()
        self.win: Path = None
        self.widest = 0
        """The most nodes that a layer has had to choose from."""

    def run(self, width: int) -> Iterator[None]:
        """Pauses at each position."""
        position = self._position
        heights = [len(position.piles[pile]) for pile in position.variant.foundations]
        piles = tuple(_ranks(position.piles[pile]) for pile in self._places)
        layer: Layer = {}
        self._seen.clear()
        yield from self._play_home(layer, piles, bytes(map(heights.count, range(KING + 1))), None)
        laid = b""
        for rank in _ranks(position[STOCK])[::-1]:
            self.widest = max(self.widest, len(layer))
            best, layer, card = sorted(layer.items())[:width], {}, bytes([rank])
            self._seen.clear()
            for cost, (parent, place) in best:
                node = parent if place is None else _with(parent, place, laid, parent.settled)
                if node.wanted[rank]:
                    path = node.path, _STOCK, _HOME
                    yield from self._play_home(layer, node.piles, _after(node.wanted, rank), path)
                else:
                    self._lay(layer, node, cost, card)
                    yield
            laid = card

    def _add(self, layer: Layer, node: Node) -> None:
        layer.setdefault(self._costs.total(node.piles, node.settled.depths, node.wanted), (node, None))

    def _lay(self, layer: Layer, node: Node, cost: int, card: Ranks) -> None:
        piles, _, (depths, counts), _ = node
        settles = counts[card[0]] < counts[card[0] + 1]
        for place in self._tableau:
            pile, depth = piles[place], depths[place]
            if settles and depth == len(pile):
                self._add(layer, _with(node, place, card, None))
            else:
                price = self._costs.of_pile[place]
                layer.setdefault(cost + price[pile + card, depth] - price[pile, depth], (node, place))

    def _play_home(self, layer: Layer, piles: tuple[Ranks, ...], wanted: bytes, path: Path) -> Iterator[None]:
        """Adds what is left once nothing more can go, for each order that the cards might go in."""
        waiting, seen = [(piles, wanted, path)], self._seen
        while waiting and not self.win:
            piles, wanted, path = waiting.pop()
            places = [place for place, pile in enumerate(piles) if pile and wanted[pile[-1]]]
            for place in places:
                rest = (*piles[:place], piles[place][:-1], *piles[place + 1 :])
                if rest not in seen:
                    seen.add(rest)
                    waiting.append((rest, _after(wanted, piles[place][-1]), (path, place, _HOME)))
            if wanted[KING] == sum(wanted):
                self.win = path
            elif not places:
                self._add(layer, Node(piles, wanted, settled(piles), path))
            yield

    def spell(self, path: Path) -> list[Move]:
        steps = []
        while path:
            path, source, target = path
            steps.append((source, target))
        position, names, line = self._position, self._position.variant.names, []
        for source, target in reversed(steps):
            name = STOCK if source == _STOCK else names[self._places[source]]
            targets = position.variant.foundations if target == _HOME else [self._places[target]]
            moves = (transfer(name, names[pile]) for pile in targets)
            line.append(next(move for move in moves if not position.refusal(move)))
            position = position.play(line[-1])
        return line


def _with(node: Node, place: int, card: Ranks, known: Settled | None) -> Node:
    piles = (*node.piles[:place], node.piles[place] + card, *node.piles[place + 1 :])
    return Node(piles, node.wanted, known or settled(piles, node.settled), (node.path, _STOCK, place))


def _after(wanted: bytes, rank: int) -> bytes:
    return wanted[:rank] + bytes((wanted[rank] - 1, wanted[rank + 1] + 1)) + wanted[rank + 2 :]


def _ranks(pile: Pile) -> Ranks:
    return bytes(rank_of(card) - 1 for card in pile.translate(ALL_UP))
