"""Keeps the table's elements equal to a position, touching only the piles that changed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from js import window

from patience.engine.position import Position
from patience.engine.zones import STOCK
from patience.play.plays import Place, carried, top_of
from patience.present.geometry import Geometry, row_length
from patience.present.geometry.shapes import Box, Point
from patience.present.markup import join
from patience.present.table.aiming import Aim
from patience.present.table.faces import faces_for
from patience.present.table.identity import Tokens
from patience.present.table.labels import stuck
from patience.present.table.style import Style

from .card import MARKUP, CardElement
from .dom import Element, text_or_none
from .motion import Motion
from .pile import PileElement, pile_markup

_DEALING = 650
_BETWEEN_MOVES = 110
_LONGEST_TURN = 3000
"""Milliseconds that a deal takes, that part the moves of one turn, and that a whole turn may take."""
_SUIT_RESTS = 550
_SUIT_PEELS = 30
"""Milliseconds from the move that finishes a suit until it leaves, and between its cards."""


class _Stop(NamedTuple):
    """Where a card rests on its way, and when it goes on."""

    corner: Point
    leaves: float


class Table:
    geometry: Geometry

    def __init__(self, element: Element) -> None:
        self.element = element
        self.motion = Motion()
        self._style, self._every_card = Style(), False
        self._size, self._density = (0, 0), 1.0
        self._piles: list[PileElement] = []
        self._cards: list[CardElement] = []
        self._marked: list[tuple[Element, str]] = []
        self._carried: dict[CardElement, Point] = {}

    @property
    def position(self) -> Position:
        return self._tokens.position

    @property
    def aim(self) -> Aim:
        return Aim(self.geometry, self.position)

    def deal(self, position: Position, *, animated: bool, every_card: bool = False) -> None:
        """Starts afresh, with new elements. With `every_card`, face-down cards show their faces."""
        self._every_card = every_card
        self.element.classList.toggle("every-card", every_card)
        self.motion.skip()
        self._tokens = Tokens(position)
        names = position.variant.names
        piles = (pile_markup(position.variant, pile) for pile in range(len(names)))
        self.element.innerHTML = join(piles, [MARKUP] * sum(map(len, position.piles)))
        children = list(self.element.children)
        self._piles = [PileElement(element, index) for index, element in enumerate(children[: len(names)])]
        draw_face = faces_for(position.variant)
        self._cards = [
            CardElement(element, draw_face, shows_through=every_card) for element in children[len(names) :]
        ]
        self._marked, self._carried = [], {}
        self._arrange()
        if animated:
            self._animate_deal()

    def fit(self, style: Style) -> bool:
        """Follows a change of size or of style, and says whether there was one."""
        size = (self.element.clientWidth, self.element.clientHeight)
        if (size, style) == (self._size, self._style) or not all(size):
            return False
        self._size, self._style = size, style
        if self._piles:
            self.motion.skip()
            self._arrange()
        return True

    def show(self, steps: Sequence[Position], whole_suits: Position | None) -> None:
        """Moves on to the last of some positions. Those before it only set the order in which cards fly.

        A suit that the last move has finished first gathers where it lies in `whole_suits`.
        """
        before, position = self.position, steps[-1]
        self.motion.skip()
        if not self.geometry.suits(row := row_length(position)):
            self._arrange(row)
        pause = min(_BETWEEN_MOVES, _LONGEST_TURN / len(steps))
        way = [*steps[:-1], whole_suits or position]
        delays = {
            token: number * pause for number, step in enumerate(way) for token in self._tokens.advance(step)
        }
        stops = self._send_off(position, delays, (len(steps) - 1) * pause) if whole_suits else {}
        relabel = (before.base, before.redeals, before.won) != (position.base, position.redeals, position.won)
        covers = position.variant.covers
        for pile, (old, new) in enumerate(zip(before.piles, position.piles, strict=True)):
            if old != new or any(token in delays for token in self._tokens.piles[pile]):
                self._draw(pile, delays, stops)
            elif relabel or any(before.piles[over] != position.piles[over] for over in covers.get(pile, ())):
                self._piles[pile].label(position, self.geometry)
        if position.won and not before.won:
            home = [
                self._cards[token]
                for pile in position.variant.foundations
                for token in reversed(self._tokens.piles[pile])
            ]
            settles = max((stop.leaves for stop in stops.values()), default=len(steps) * pause)
            size = Point(self.geometry.card_width, self.geometry.card_height)
            self.motion.celebrate(home, Box(0, 0, *self._size), size, delay=settles + 200)

    def cards_at(self, pile: str, heights: Iterable[int]) -> list[CardElement]:
        tokens = self._tokens.piles[self.position.variant.index[pile]]
        return [self._cards[tokens[height]] for height in heights]

    def element_at(self, place: Place) -> Element:
        """A card's element. For a whole pile it is the top card's, or the slot's where there is none."""
        pile, height = place if place.height is not None else top_of(self.position, place.pile)
        return self.base_of(pile) if height is None else self.cards_at(pile, [height])[0].element

    def place_of(self, element: Element) -> Place | None:
        """The card that an element is, or else the top of the pile that it is in."""
        if pile := text_or_none(element.getAttribute("data-in")):
            return Place(pile, int(element.getAttribute("data-index")))
        holder = element.closest("[data-pile]")
        return top_of(self.position, holder.getAttribute("data-pile")) if holder else None

    def conceals(self, pile: str) -> bool:
        return self.geometry.conceals(self.position.variant.index[pile], self.position[pile])

    def base_of(self, pile: str) -> Element:
        return self._piles[self.position.variant.index[pile]].base

    def mark(self, marks: Iterable[tuple[Place, str]]) -> None:
        """Gives places a class each, in place of the last lot."""
        for element, name in self._marked:
            element.classList.remove(name)
        self._marked = [(self.element_at(place), name) for place, name in marks]
        for element, name in self._marked:
            element.classList.add(name)

    def carry(self, cards: Iterable[CardElement], by: Point) -> None:
        for card in cards:
            if card not in self._carried:
                self.motion.stop(card)
            card.carry(by)
            self._carried[card] = Point(card.corner.x + by.x, card.corner.y + by.y)

    def point(self, card: Place, target: Place) -> None:
        """Shows the way from a card to a target, without moving it."""
        there = target if target.height is not None else top_of(self.position, target.pile)
        start, end = self.aim.box(card), self.aim.box(there)
        cards = self.cards_at(card.pile, carried(self.position, card))
        self.motion.point(cards, Point((end.x - start.x) * 0.85, (end.y - start.y) * 0.85))

    def release(self, *, but: Sequence[CardElement]) -> None:
        """Any other carried card that no move has taken glides back to its pile."""
        for card in self._carried.keys() - but:
            origin = self._carried.pop(card)
            card.carry(None)
            self.motion.fly(card, origin, from_height=card.height)

    def _send_off(self, position: Position, delays: dict[int, float], start: float) -> dict[int, _Stop]:
        """Moves the tokens on as finished suits leave. The cards beneath wait for that, in `delays`."""
        gathered, tokens, stops = self.position, [list(pile) for pile in self._tokens.piles], {}
        self._tokens.advance(position)
        for pile in position.variant.tableau:
            kept, corners = len(position.piles[pile]), self.geometry.spread(pile, gathered.piles[pile])
            leaves = start + _SUIT_RESTS
            for height in reversed(range(kept, len(corners))):
                stops[tokens[pile][height]] = _Stop(corners[height], leaves)
                leaves += _SUIT_PEELS
            if kept < len(corners):
                delays.update(dict.fromkeys(tokens[pile][:kept], leaves))
        return stops

    def _arrange(self, row: int | None = None) -> None:
        (width, height), self._density = self._size, window.devicePixelRatio
        self.geometry = geometry = Geometry(
            self.position.variant,
            width or 320,
            height or 320,
            row=row_length(self.position) if row is None else row,
            every_card=self._every_card,
            **self._style._asdict(),
        )
        self.element.style.setProperty("--card-width", f"{geometry.card_width:.2f}px")
        self.element.style.setProperty("--card-height", f"{geometry.card_height:.2f}px")
        self.element.classList.toggle("compact", geometry.face != "classic")
        self.element.classList.toggle("large-print", geometry.face == "large")
        for index, pile in enumerate(self._piles):
            pile.place(geometry)
            self._draw(index, None, {})

    def _draw(self, pile: int, delays: Mapping[int, float] | None, stops: Mapping[int, _Stop]) -> None:
        """`delays` says when each card that changed pile sets off. Without it nothing is animated."""
        position, holder = self.position, self._piles[pile]
        name, cards = position.variant.names[pile], position.piles[pile]
        corners, slot = self.geometry.spread(pile, cards), self.geometry.slot(pile)
        holder.label(position, self.geometry)
        untouched, reordered = delays is not None, list[Element]()
        dimmed = stuck(position, pile)
        for height, token in enumerate(self._tokens.piles[pile]):
            card = self._cards[token]
            if card.dimmed != (height in dimmed):
                card.dim()
            if untouched := untouched and card.lies(name, height, corners[height], cards[height]):
                continue
            origin, old_height, arrived = card.corner, card.height, card.pile != name
            if reordered or arrived or height > old_height:
                reordered.append(card.element)
            card.lay(name, height, corners[height], slot, self._density)
            card.bury(buried=height > 0 and corners[height] == corners[height - 1])
            flipped = card.turn(cards[height])
            if delays is None:
                continue
            if card in self._carried:
                origin = self._carried.pop(card)
                card.carry(None)
            # A whole stock turning over looks no different for the cards deep inside it.
            unseen = len(cards) - height > 3 and card.face is None and arrived
            if unseen:
                continue
            delay = delays.get(token, 0)
            if stop := stops.get(token):
                self.motion.fly_via(card, origin, stop.corner, delay, stop.leaves)
            else:
                self.motion.fly(
                    card, origin, delay, from_height=old_height if height != old_height or arrived else None
                )
            if flipped:
                self.motion.flip(card, delay)
        holder.element.append(*reordered)

    def _animate_deal(self) -> None:
        variant, geometry = self.position.variant, self.geometry
        source = Point((self._size[0] - geometry.card_width) / 2, self._size[1] - geometry.card_height)
        if STOCK in variant.index:
            source = geometry.slot(variant.index[STOCK])
        dealt = sorted((card for card in self._cards if card.pile != STOCK), key=lambda card: card.height)
        for order, card in enumerate(dealt):
            delay = 1 + order * _DEALING / len(dealt)
            self.motion.fly(card, source, delay)
            if card.face is not None:
                self.motion.flip(card, delay + 60)
