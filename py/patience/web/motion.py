"""Animation. It only catches up with a change already made, so any of it can be cut short."""

import random
from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

from js import clearTimeout, requestAnimationFrame, setTimeout
from pyodide.ffi import create_proxy

from patience.present.geometry.shapes import Box, Point

from .card import CardElement
from .dom import Element, plain

Options: TypeAlias = Mapping[str, object]

_FLIGHT = 200
_FLIP = 220
_EASING = "cubic-bezier(.2,.7,.3,1)"
_ALOFT = 1000
_MOST_AT_ONCE = 4
"""A flight and a flip are two animations each. Any older than these are over."""
_SQUEEZE = {"scale": ["1 1", "0 1", "1 1"]}
_LIFT_BACK = {"opacity": [1, 1, 0, 0], "offset": [0, 0.5, 0.5, 1]}
_SHAKE = {"rotate": ["0deg", "-4deg", "4deg", "-2deg", "0deg"]}


class Motion:
    def __init__(self) -> None:
        self.reduced = False
        self._slow: list[CardElement] = []
        self._planned: dict[CardElement, list[tuple[Element, Options, Options]]] = {}
        self._on_frame = create_proxy(self._start)
        self.on_show: Callable[[bool], object] = lambda _: None
        """Told when a win begins to play out, and when that is over."""
        self.on_cheer: Callable[[], object] = lambda: None
        """Told when the last card of a win is home."""
        self._on_home, self._on_end = create_proxy(self._cheer), create_proxy(self.skip)
        self._cheer_timer = self._show_timer = 0

    def fly(
        self, card: CardElement, origin: Point, delay: float = 0, *, from_height: int | None = None
    ) -> None:
        """Glides a card in from where it was. `from_height` is its place in a pile that it has left."""
        if origin == card.corner:
            return
        self.stop(card)
        start = f"{origin.x - card.corner.x:.1f}px {origin.y - card.corner.y:.1f}px"
        timing = {"duration": _FLIGHT, "delay": delay, "easing": _EASING, "fill": "backwards"}
        self._plan(card, card.sprite, {"translate": [start, "0 0"]}, timing, slow=delay > 0)
        if from_height is not None:
            aloft = _ALOFT + card.height
            self._plan(
                card,
                card.element,
                {"zIndex": [from_height + 1, aloft, aloft], "offset": [0, 0.001, 1]},
                timing,
            )

    def fly_via(self, card: CardElement, origin: Point, stop: Point, delay: float, leaves: float) -> None:
        """Glides a card to a stop on its way, where it waits until `leaves`."""
        self.stop(card)
        start, rest = (f"{x - card.corner.x:.1f}px {y - card.corner.y:.1f}px" for x, y in (origin, stop))
        duration = leaves + _FLIGHT
        frames = {
            "translate": [start, start, rest, rest, "0 0"],
            "offset": [moment / duration for moment in (0, delay, delay + _FLIGHT, leaves, duration)],
            "easing": _EASING,
        }
        self._plan(card, card.sprite, frames, {"duration": duration}, slow=True)
        self._plan(card, card.element, {"zIndex": [_ALOFT + card.height] * 2}, {"duration": duration})

    def flip(self, card: CardElement, delay: float = 0) -> None:
        timing = {"duration": _FLIP, "delay": delay, "fill": "backwards"}
        self._plan(card, card.sprite, _SQUEEZE, timing)
        if card.face is not None:
            self._plan(card, card.sprite, _LIFT_BACK, {**timing, "pseudoElement": "::after"})

    def shake(self, cards: Iterable[CardElement]) -> None:
        for card in cards:
            self.stop(card)
            self._plan(card, card.sprite, _SHAKE, {"duration": 260})

    def point(self, cards: Iterable[CardElement], by: Point) -> None:
        """Leans cards out towards where a hint would put them."""
        there, timing = f"{by.x:.1f}px {by.y:.1f}px", {"duration": 1100}
        frames = {
            "translate": ["0 0", there, there, "0 0"],
            "offset": [0, 0.4, 0.65, 1],
            "easing": "ease-in-out",
        }
        for card in cards:
            self.stop(card)
            self._plan(card, card.sprite, frames, timing, slow=True)
            self._plan(card, card.element, {"zIndex": [_ALOFT + card.height] * 2}, timing)

    def celebrate(self, cards: list[CardElement], table: Box, size: Point, delay: float) -> None:
        """Plays a win out with the cards, which are of one `size` and leave in this order."""
        if self.reduced:
            self.on_cheer()
            return
        from patience.present.frame.shows import LENGTH, SHOWS, Dancer

        show, timing = random.choice(SHOWS), {"duration": LENGTH, "delay": delay}
        for order, card in enumerate(cards):
            box = Box(*card.corner, *size)
            poses = show(Dancer(box, order, len(cards)), table)
            frames = {
                "transform": [pose.transform(box.centre) for pose in poses],
                "offset": [pose.moment for pose in poses],
                "easing": [pose.easing for pose in poses],
            }
            self._plan(card, card.sprite, frames, timing, slow=True)
            # Over any stock or waste that the win has left.
            self._plan(card, card.element, {"zIndex": [_ALOFT + len(cards) - order] * 2}, timing)
        self._cheer_timer = setTimeout(self._on_home, delay)
        self._show_timer = setTimeout(self._on_end, delay + LENGTH)
        self.on_show(True)

    def stop(self, card: CardElement) -> None:
        self._planned.pop(card, None)
        while card.flights:
            card.flights.pop().cancel()

    def skip(self) -> None:
        """Ends everything that takes longer than one card's flight."""
        while self._slow:
            self.stop(self._slow.pop())
        if self._show_timer:
            clearTimeout(self._cheer_timer)
            clearTimeout(self._show_timer)
            self._show_timer = 0
            self.on_show(False)

    def _cheer(self) -> None:
        self.on_cheer()

    def _plan(
        self, card: CardElement, element: Element, frames: Options, timing: Options, *, slow: bool = False
    ) -> None:
        """Animations start just before the next frame, so the input that caused them need not wait."""
        if self.reduced:
            return
        if not self._planned:
            requestAnimationFrame(self._on_frame)
        self._planned.setdefault(card, []).append((element, frames, timing))
        if slow:
            self._slow.append(card)

    def _start(self, _: float) -> None:
        planned, self._planned = self._planned, {}
        for card, animations in planned.items():
            del card.flights[:-_MOST_AT_ONCE]
            card.flights += [
                element.animate(plain(frames), plain(timing)) for element, frames, timing in animations
            ]
