"""Animation. It only catches up with a change already made, so any of it can be cut short."""

import random
from collections.abc import Iterable

from patience.present.shapes import Point

from .card import CardElement
from .dom import plain

_FLIGHT = 200
_FLIP = 220
_EASING = "cubic-bezier(.2,.7,.3,1)"
_ALOFT = 1000


class Motion:
    def __init__(self) -> None:
        self.reduced = False
        self._waiting: list[CardElement] = []
        self._squeeze = plain({"scale": ["1 1", "0 1", "1 1"]})
        self._drop_back = plain({"opacity": [1, 1, 0, 0], "offset": [0, 0.5, 0.5, 1]})

    def fly(
        self, card: CardElement, origin: Point, delay: float = 0, *, from_height: int | None = None
    ) -> None:
        """Glides a card in from where it was. `from_height` is its place in a pile that it has left."""
        if self.reduced or origin == card.corner:
            return
        self.stop(card)
        start = f"{origin.x - card.corner.x:.1f}px {origin.y - card.corner.y:.1f}px"
        timing = plain({"duration": _FLIGHT, "delay": delay, "easing": _EASING, "fill": "backwards"})
        card.flights.append(card.sprite.animate(plain({"translate": [start, "0 0"]}), timing))
        if from_height is not None:
            aloft = _ALOFT + card.height
            layers = {"zIndex": [from_height + 1, aloft, aloft], "offset": [0, 0.001, 1]}
            card.flights.append(card.element.animate(plain(layers), timing))
        if delay:
            self._waiting.append(card)

    def flip(self, card: CardElement, delay: float = 0) -> None:
        if self.reduced:
            return
        timing = {"duration": _FLIP, "delay": delay, "fill": "backwards"}
        del card.flights[:-2]
        card.flights.append(card.sprite.animate(self._squeeze, plain(timing)))
        if card.face is not None:
            card.flights.append(
                card.sprite.animate(self._drop_back, plain({**timing, "pseudoElement": "::after"}))
            )

    def shake(self, cards: Iterable[CardElement]) -> None:
        if not self.reduced:
            for card in cards:
                card.sprite.animate(plain({"rotate": ["0deg", "-4deg", "4deg", "-2deg", "0deg"]}), 260)

    def point(self, cards: Iterable[CardElement], by: Point) -> None:
        """Leans cards out towards where a hint would put them."""
        if not self.reduced:
            there = f"{by.x:.1f}px {by.y:.1f}px"
            for card in cards:
                self.stop(card)
                frames = {
                    "translate": ["0 0", there, there, "0 0"],
                    "offset": [0, 0.4, 0.65, 1],
                    "easing": "ease-in-out",
                }
                card.flights.append(card.sprite.animate(plain(frames), 1100))
                card.flights.append(card.element.animate(plain({"zIndex": [_ALOFT + card.height] * 2}), 1100))
                self._waiting.append(card)

    def celebrate(self, cards: list[CardElement], width: float, height: float, delay: float) -> None:
        """Tosses the cards across the table, last first, and gathers them again."""
        if self.reduced:
            return
        for order, card in enumerate(sorted(cards, key=lambda card: -card.height)):
            x = random.uniform(0.02, 0.88) * width - card.corner.x
            y = random.uniform(0.05, 0.8) * height - card.corner.y
            landed = f"translate({x:.0f}px,{y:.0f}px) rotate({random.uniform(-200, 200):.0f}deg)"
            wait = order * 1400 / len(cards)
            duration = 4200 - 2 * wait
            frames = {
                "transform": ["none", landed, landed, "none"],
                "offset": [0, 600 / duration, 1 - 500 / duration, 1],
                "easing": [_EASING, "linear", "ease-in-out"],
            }
            card.flights.append(
                card.sprite.animate(plain(frames), plain({"duration": duration, "delay": delay + wait}))
            )
            self._waiting.append(card)

    def stop(self, card: CardElement) -> None:
        while card.flights:
            card.flights.pop().cancel()

    def skip(self) -> None:
        """Ends everything that takes longer than one card's flight."""
        while self._waiting:
            self.stop(self._waiting.pop())
