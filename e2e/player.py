"""Plays the page as a person does, knowing only its public attributes."""

import itertools
import math
import time

from support import LimitedStorage, app_with, piles

import patience
from patience.app.address import address_of
from patience.engine.moves import read_move
from patience.play.attempt import Attempt
from patience.play.history import History

PAUSE = 0.6
"""Seconds that part one gesture from the next."""

_TABLE = """() => {
  const piles = {};
  for (const slot of document.querySelectorAll("[data-pile]")) piles[slot.dataset.pile] = [];
  for (const card of document.querySelectorAll("[data-in]")) {
    const pile = piles[card.dataset.in], index = Number(card.dataset.index);
    pile[index] = index in pile ? "doubled" : card.dataset.card ?? "?";
  }
  return piles;
}"""

# The middle of the part of a card (or of a slot) that nothing covers.
_SPOTS = """places => places.map(([pile, index]) => {
  const element = document.querySelector(
    index === null ? `[data-pile="${pile}"]` : `[data-in="${pile}"][data-index="${index}"]`);
  let {left, right, top, bottom} = element.getBoundingClientRect();
  const next = index !== null && document.querySelector(`[data-in="${pile}"][data-index="${index + 1}"]`);
  if (next) {
    const over = next.getBoundingClientRect();
    if (Math.abs(over.top - top) < 1 && over.left > left) right = Math.min(right, over.left);
    else if (Math.abs(over.top - top) < 1) left = Math.max(left, over.right);
    else if (over.top > top) bottom = Math.min(bottom, over.top);
  }
  if (element.closest(".overlaps")) bottom = top + (bottom - top) * 0.6;  // Clear of any row in front.
  return [(left + right) / 2, (top + bottom) / 2];
})"""

_PLANT = """([stored, address]) => new Promise(done => {
  Object.assign(localStorage, stored);
  dispatchEvent(new StorageEvent("storage"));
  addEventListener("hashchange", () => done(), {once: true});
  location.hash = address;
})"""
_NUMBERS = itertools.count(1000)


def seen(position):
    """What a table that shows this position gives away."""
    return {
        name: ["?" if card.startswith("[") else card for card in cards.split()]
        for name, cards in piles(position).items()
    }


class Player:
    """Makes moves on a page, and keeps the engine's position beside it."""

    def __init__(self, page, position=None):
        self.page = page
        self.position = position or self.dealt()

    def dealt(self):
        """The opening of the deal that the address names."""
        path, _, query = self.page.evaluate("location.hash")[1:].partition("?")
        game, number = path.split("/")
        return patience.deal(game, int(number), **dict(pair.split("=") for pair in query.split("&") if pair))

    def resume(self, position):
        """Puts a saved game at this position on the table, with Auto-play off."""
        number, storage = next(_NUMBERS), LimitedStorage()
        attempt = Attempt(2**41 + number, number, History.starting(position))
        app_with(attempt, storage)
        self.page.evaluate(_PLANT, [storage, address_of(attempt)])
        self.position = position
        self.check()
        return self

    def table(self):
        return self.page.evaluate(_TABLE)

    def check(self):
        assert self.table() == seen(self.position)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def deal(self):
        """Deals what the New game sheet offers."""
        self.press("New game")
        self.press("Deal")

    def deal_at_once(self):
        """The same, without waiting for anything to come to rest."""
        for name in ("New game", "Deal"):
            self.button(name).dispatch_event("click")

    def notice(self):
        return self.page.inner_text("#notice")

    def switch(self, name, on):
        self.press("Settings")
        self.page.get_by_role("checkbox", name=name, exact=True).set_checked(on)
        self.page.keyboard.press("Escape")

    def by_hand(self):
        """Turns Auto-play off."""
        self.switch("Auto-play", False)
        return self

    def top(self, pile, cards=1):
        size = len(self.position[pile])
        return (pile, size - cards if size else None)

    def spots(self, *places):
        return self.page.evaluate(_SPOTS, [list(place) for place in places])

    def ends(self, move):
        """The places that a card move starts and ends at."""
        if move.verb == "pair":
            return self.position.variant.pairing.places(self.position, move)
        return self.top(move.source, move.cards), self.top(move.target)

    def play(self, line):
        for move in map(read_move, line.split()):
            if move.verb in ("draw", "redeal"):
                self.turn_stock()
            else:
                self.carry(*self.ends(move))
            self.position = self.position.play(move)

    def turn_stock(self):
        if "s" in self.position.variant.names:
            self.tap(("s", None))
        else:
            self.page.locator("#redeal").click()

    def carry(self, source, target):
        self.drag(*self.spots(source, target))

    def tap(self, place, **options):
        self.page.mouse.click(*self.spots(place)[0], **options)

    def drag(self, start, end):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end)
        mouse.up()


class Finger(Player):
    """Real touch input, which Playwright offers only for taps."""

    def __init__(self, page, position=None):
        super().__init__(page, position)
        self.devtools = page.context.new_cdp_session(page)

    def touch(self, phase, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": fingers})

    def press(self, name):
        self.button(name).tap()

    def tap(self, place):
        self.page.touchscreen.tap(*self.spots(place)[0])

    def drag(self, start, end):
        self.touch("Start", start)
        if math.dist(start, end) < 30:  # Chromium holds back a finger's first few pixels.
            self.touch("Move", (start[0], start[1] + 30))
        self.touch("Move", end)
        self.touch("End")


class Timed(Finger):
    """Stamps its input with times of its own, so a busy machine cannot stretch a double tap."""

    def __init__(self, page, position=None, *, mouse=False):
        super().__init__(page, position)
        self.mouse, self.now = mouse, time.time()

    def send(self, phase, point):
        x, y = point
        if self.mouse:
            kind = {"Start": "mousePressed", "Move": "mouseMoved", "End": "mouseReleased"}[phase]
            method, event = "Mouse", {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
        else:
            points = [] if phase == "End" else [{"x": x, "y": y}]
            method, event = "Touch", {"type": f"touch{phase}", "touchPoints": points}
        self.devtools.send(f"Input.dispatch{method}Event", event | {"timestamp": self.now})

    def fingers(self, phase, after=0.03, **points):
        """Some of several fingers, named `a` and `b`, go down, move or lift."""
        self.now += after
        touches = [{"x": x, "y": y, "id": "ab".index(name)} for name, (x, y) in points.items()]
        event = {"type": f"touch{phase}", "touchPoints": touches, "timestamp": self.now}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def stroke(self, *path, hold=0.04, after=PAUSE):
        self.now += after
        self.send("Start", path[0])
        for point in path[1:]:
            self.send("Move", point)
        self.now += hold
        self.send("End", path[-1])
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done, 50)))")

    def taps(self, point, count):
        for number in range(count):
            self.stroke(point, after=0.15 if number else PAUSE)

    def middle(self, name):
        return middle(self.button(name).bounding_box())


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
