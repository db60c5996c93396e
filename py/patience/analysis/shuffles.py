"""Compares two ways on from a turn by shuffling the unseen cards, and letting the coach play on from each."""

from collections.abc import Sequence
from itertools import takewhile
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from patience.adviser.view import HIDDEN_BLANK, look, view_of
from patience.engine.cards import ALL_UP, Pile
from patience.engine.moves import REDEAL, Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.engine.zones import STOCK
from patience.models import sorting
from patience.search.work import Work

from .moments import Tally
from .record import Record
from .standing import standing
from .steps import hidden_on_table


def hasty_effort(variant: Variant) -> int:
    """Positions for each of the coach's decisions. With fewer, a beam stops short of its reveal."""
    return 400 if sorting.covers(variant) else 100


class Sample(NamedTuple):
    lead: float
    """By how many cards the rival ended ahead."""
    won: int
    """1 if the rival alone won, and −1 if the move played alone did."""


class Score(NamedTuple):
    samples: Sequence[Sample]

    @property
    def mean(self) -> float:
        return sum(each.lead for each in self.samples) / len(self.samples)

    @property
    def sureness(self) -> float:
        """The mean in standard errors: a paired t statistic."""
        count, mean = len(self.samples), self.mean
        error = sqrt(sum((each.lead - mean) ** 2 for each in self.samples) / (count - 1) / count)
        return mean / error if error > 1e-9 else mean * inf if mean else 0

    @property
    def wins(self) -> int:
        return sum(each.won for each in self.samples)

    @property
    def tally(self) -> Tally:
        leads = [each.lead for each in self.samples]
        return Tally(len(leads), sum(lead < 0 for lead in leads), sum(lead > 0 for lead in leads))


class Trial:
    """The move played against a rival line."""

    def __init__(self, record: Record, turn: int, played: Sequence[Move], rival: Sequence[Move]) -> None:
        self.record, self.turn, self.played, self.rival = record, turn, list(played), list(rival)

    def starts(self, order: Pile) -> tuple[Position, Position]:
        """For the move played and for its rival, with the unseen cards in some order."""
        start = self.record.view(self.turn).filled(order)
        return start, start

    def sample(self, seed: str, horizon: int) -> Work[Sample]:
        """Both games go on until `horizon` more cards have left the stock, or half as many have turned up."""
        unseen = self.record.view(self.turn).unseen
        starts = self.starts(bytes(Random(f"{seed} {self.turn}").sample(unseen, len(unseen))))
        paths = [[start] for start in starts]
        for path, line in zip(paths, (self.played, self.rival), strict=True):
            for move in takewhile(lambda move: not _reshuffles(starts[0], move), line):
                path.append(path[-1].play(move))
        playout = _Playout(self.record, self.turn, [path[-1] for path in paths], horizon)
        played = (
            paths[0][-1] if _reshuffles(starts[0], self.played[0]) else (yield from playout.end(paths[0]))
        )
        rival = yield from playout.end(paths[1])
        return Sample(standing(rival) - standing(played), rival.won - played.won)


class LuckTrial(Trial):
    """The cards that a move did turn up, against others that it might have."""

    def __init__(self, record: Record, turn: int) -> None:
        super().__init__(record, turn, record.moves[turn : turn + 1], record.moves[turn : turn + 1])
        blanked = record.view(turn).position
        self.shown = [
            (pile, height)
            for pile, (old, new) in enumerate(
                zip(blanked.piles, blanked.play(self.played[0]).piles, strict=True)
            )
            for height in range(old.rfind(HIDDEN_BLANK) + 1)
            if old[height] == HIDDEN_BLANK and height > new.rfind(HIDDEN_BLANK)
        ]
        """Where those cards lay."""
        piles = enumerate(blanked.piles)
        blanks = [
            (pile, at) for pile, cards in piles for at, card in enumerate(cards) if card == HIDDEN_BLANK
        ]
        real = record.path[turn].piles
        self._fixed = {blanks.index((pile, at)): real[pile].translate(ALL_UP)[at] for pile, at in self.shown}

    def starts(self, order: Pile) -> tuple[Position, Position]:
        cards, done = bytearray(order), set[int]()
        for place, card in self._fixed.items():
            other = next(at for at, each in enumerate(cards) if each == card and at not in done)
            cards[place], cards[other] = card, cards[place]
            done.add(place)
        view = self.record.view(self.turn)
        return view.filled(bytes(cards)), view.filled(order)


def _reshuffles(position: Position, move: Move) -> bool:
    """No game is played on through a reshuffle, whose order cannot be drawn by chance."""
    return move == REDEAL and position.may_reshuffle


class _Playout:
    """Plays on to a horizon. A game that comes to a position of the other ends as that one did."""

    def __init__(self, record: Record, turn: int, firsts: Sequence[Position], horizon: int) -> None:
        self._record, self._turn, self._ends = record, turn, dict[Position, Position]()
        view, variant = record.view(turn), record.path[0].variant
        self._effort = hasty_effort(variant)
        endless = variant.redeal and variant.redeals is None
        stock = view.position[STOCK] if STOCK in variant.index else b""
        self._least_stock = self._least_hidden = 0
        if HIDDEN_BLANK in stock and not endless:
            self._least_stock = min(len(stock) - horizon, *(len(each[STOCK]) for each in firsts))
        else:
            self._least_hidden = hidden_on_table(view.position) - max(horizon // 2, 1)

    def end(self, start: Sequence[Position]) -> Work[Position]:
        path, met = [*self._record.path[: self._turn], *start], []
        looks = self._record.view(self._turn).visited.union(map(look, start))
        while path[-1] not in self._ends and not 0 < hidden_on_table(path[-1]) <= self._least_hidden:
            met.append(path[-1])
            moves = yield from self._record.plan(view_of(path[-1], path[:-1], looks), self._effort)
            if not self._follow(path, moves):
                break
            looks = looks.union(map(look, path[-len(moves) :]))
        end = self._ends.get(path[-1], path[-1])
        self._ends |= dict.fromkeys(met, end)
        return end

    def _follow(self, path: list[Position], moves: Sequence[Move]) -> bool:
        """Whether there were moves, and all lay within the horizon."""
        for move in moves:
            after = path[-1].play(move)
            if _reshuffles(path[-1], move) or (
                self._least_stock > 0 and len(after[STOCK]) < self._least_stock
            ):
                return False
            path.append(after)
        return bool(moves)
