"""A game in which only the order of the moves that cannot be undone is chosen.

A pile is a stack of runs. The deepest card of its top run is a *root*: a seat that needs none itself. A
card is *out* once it is home or built on another, and a step takes one more card out, from the roots, the
reserves or the talon. It is allowed if all the cards that are out could then be seated or sent home.

No real win is missed. In any real position the out cards are seated or home, so every real move either
changes nothing here or is such a step. Where cards are never taken back, the model sends home only those
that must go, so its foundations are never higher than the real ones, and it has every seat that they have.
"""

from typing import NamedTuple, TypeAlias

from patience.engine.actions import Draw
from patience.engine.cards import ALL_UP, CARDS, KING, Card, Pile
from patience.engine.position import Position
from patience.engine.routes import run_length

from ..masks import members
from .feeds import Reserves, Turn, draws_from, talon_of
from .seats import Heights, changed, seats_for

EVERY_CARD = (1 << len(CARDS)) - 1
_NO_HEIGHTS: Heights = ()

Step: TypeAlias = tuple[int, Card]
"""The cards that are out, and the one to be played next."""


class Node(NamedTuple):
    out: int
    roots: int
    balance: int
    """With no card home."""
    most: Heights
    """The heights that the foundations could reach with the cards that are out."""
    least: Heights
    """Those that they must have reached, where cards are never taken back."""
    spaces: int
    talon: Pile
    turn: Turn
    deals: int
    """How often the stock has been dealt onto the reserves."""
    card: Card
    """The card that the last step played."""
    parent: "Node | None"
    heights: Heights = ()
    """Those that would really stand, in a search that follows them (`routes.py`)."""


class Run(NamedTuple):
    """What uncovering a run adds to a node."""

    out: int
    roots: int
    balance: int
    spaces: int
    root: bytes = b""
    """The card of `roots`, if there is one."""


SPACE = Run(0, 0, 0, 1)


class Model:
    def __init__(self, position: Position, *, base_returns: bool = False) -> None:
        self.variant = variant = position.variant
        self.seats = seats = seats_for(variant, position.base, base_returns)
        self.reserves = Reserves(position)
        self.beneath: dict[Card, Run] = {}
        """What each of the tableau's roots, present and to come, lies on."""
        tops = [self._stack(position.piles[pile]) for pile in variant.tableau]
        draw = variant.actions.get("draw")
        self._one_by_one = isinstance(draw, Draw) and draw.cards == 1
        self._endless = variant.redeal is not None and variant.redeals is None
        self._has_safe_cards = seats.takes_back and seats.descends and not variant.fill

        home = b"".join(position.piles[pile] for pile in variant.foundations)
        heights = seats.heights(position)
        runs = [self._run(home, rooted=False), *tops]
        out, roots = sum(run.out for run in runs), sum(run.roots for run in runs)
        balance = sum(run.balance for run in runs)
        spaces = sum(run.spaces for run in runs[1:])
        least = _NO_HEIGHTS if seats.takes_back else heights
        most = self._risen(heights, out)
        self.start = Node(
            out, roots, seats.even + balance, most, least, spaces, *talon_of(position), 0, 0, None, heights
        )

    def _stack(self, pile: Pile) -> Run:
        """A pile's top run. The others go into `beneath`."""
        build = self.variant.tableau_zone.build
        assert build
        if not pile:
            return SPACE
        pile = pile[:-1] + pile[-1:].translate(ALL_UP)
        size = run_length(build, pile)
        rest, run = pile[:-size], pile[-size:]
        if not rest and run[0] in self.seats.openers and not self.variant.fill:
            return self._run(run, rooted=False)
        self.beneath[run[0]] = self._stack(rest)
        return self._run(run)

    def _run(self, cards: Pile, *, rooted: bool = True) -> Run:
        """Unless rooted, its first card sits in a space."""
        sitters = cards[rooted:]
        out, balance = sum(1 << card for card in sitters), sum(map(self.seats.sitting, sitters))
        if not rooted:
            return Run(out, 0, balance, 1)
        return Run(out, 1 << cards[0], balance + self.seats.gives[cards[0]], 0, cards[:1])

    def _risen(self, heights: Heights, out: int) -> Heights:
        risen = []
        for start, suit in zip(heights, self.seats.suits, strict=True):
            height = start
            while height < KING and out >> suit[height] & 1:
                height += 1
            risen.append(height)
        return tuple(risen)

    def reach(self, node: Node) -> int:
        """A bit for each chance that the stock still offers."""
        if node.talon:
            return draws_from(self.variant, node.turn).reach
        return (1 << len(self.reserves.stages)) - (1 << node.deals)

    def on_last_pass(self, node: Node) -> bool:
        return not (node.turn.redeals or self._endless)

    def has_buried(self, node: Node) -> bool:
        """Whether the last step may have covered a card that no redeal will bring back."""
        if not (parent := node.parent) or node.deals > parent.deals:
            return True
        drew = node.turn.drawn > parent.turn.drawn or node.turn.redeals < parent.turn.redeals
        return drew and self.on_last_pass(node)

    def steps(self, node: Node) -> list[Node]:
        out, roots, balance, most, _, spaces, talon, turn, deals, _, _, _ = node
        seats = self.seats
        levels, gives, needs = seats.levels, seats.gives, seats.needs
        safe = min(most) + 1 if self._has_safe_cards else -1
        hopeful = seats.playable(out | roots, most, spaces)
        found: list[Node] = []
        for card in members(roots & hopeful):
            after = self._play(node, card, balance - needs[card], roots ^ 1 << card, talon, turn, deals)
            if after and levels[card] == most[card & 3] <= safe:
                return after
            found += after
        for card, later in self.reserves.tops(out | roots, deals).items():
            if hopeful >> card & 1:
                found += self._play(
                    node, card, balance + gives[card] - needs[card], roots, talon, turn, later
                )
        safe = safe if self._one_by_one else -1
        for place, then, draws in draws_from(self.variant, turn).stops:
            card = talon[place]
            if not hopeful >> card & 1:
                continue
            rest = talon[:place] + talon[place + 1 :]
            after = self._play(node, card, balance + gives[card] - needs[card], roots, rest, then, deals)
            if levels[card] == most[card & 3] <= safe:
                return after if self._endless or not draws else found + after
            found += after
            if spaces and card in seats.founders:
                founded = roots | 1 << card, balance + gives[card], most, node.least, spaces - 1
                found.append(Node(out, *founded, rest, then, deals, card, node))
        return found

    def _play(
        self, node: Node, card: Card, balance: int, roots: int, talon: Pile, turn: Turn, deals: int
    ) -> list[Node]:
        """The ways to take a card out, given the balance and roots before anything is uncovered."""
        seats, most, spaces = self.seats, node.most, node.spaces
        uncovers = roots != node.roots
        # A card that comes in from the side must find its seat before it can be one.
        if not (
            ways := self._ways(node, card, balance, balance if uncovers else balance - seats.gives[card])
        ):
            return []
        out = node.out | 1 << card
        if seats.levels[card] == most[card & 3]:
            most = self._risen(most, out)
        if uncovers:
            run = self.beneath.get(card, SPACE)
            if run is SPACE and self.variant.fill:
                for filler in self.reserves.tops(out | roots, deals):
                    run = Run(0, 1 << filler, seats.gives[filler], 0)
            if run.out:
                out |= run.out
                most = self._risen(most, out)
            roots, balance, spaces = roots | run.roots, balance + run.balance, spaces + run.spaces
            # With no pile left, cards that are not home could only sit in a ring, each on the next.
            if not roots and not seats.openers:
                ways = [_NO_HEIGHTS if seats.takes_back else most] if sum(most) == out.bit_count() else []
        return [Node(out, roots, balance, most, way, spaces, talon, turn, deals, card, node) for way in ways]

    def _ways(self, node: Node, card: Card, balance: int, arriving: int) -> list[Heights]:
        """A node's `least` for each way to seat the card or to send it home."""
        seats, most, spaces, suit = self.seats, node.most, node.spaces, card & 3
        home = changed(most, suit, most[suit] + 1) if seats.levels[card] == most[suit] else None
        if seats.takes_back:
            fits = seats.can_seat(seats.without(arriving, most), most, spaces) or (
                home and seats.can_seat(seats.without(balance, home), home, spaces, kept=suit)
            )
            return [_NO_HEIGHTS] if fits else []
        ways = seats.ways_to_seat(seats.without(arriving, node.least), node.least, most, spaces)
        if home:
            least = changed(node.least, suit, home[suit])
            ways += seats.ways_to_seat(seats.without(balance, least), least, home, spaces)
        return _lowest(ways) if len(ways) > 1 else ways


def _lowest(ways: list[Heights]) -> list[Heights]:
    kept: list[Heights] = []
    for way in sorted(ways, key=sum):
        if not any(all(map(int.__le__, other, way)) for other in kept):
            kept.append(way)
    return kept
