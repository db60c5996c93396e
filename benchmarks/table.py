"""How quickly the table answers in two-pack games, and whether its memory stays level."""

import statistics
from collections.abc import Sequence

from browser import chromium, p95, ready_page, served
from player import Player
from playwright.sync_api import Browser, Page
from support import app_with, first_win

import patience
from patience.app.intents import Choose
from patience.engine.moves import Move, read_move
from patience.engine.position import Position
from patience.play.attempt import Attempt
from patience.play.history import History
from patience.site import assemble
from patience.storage.store import MemoryStorage

GAME = "diplomat"
LONG_PILES = "spider"
"""A game whose moves carry long runs and squeeze long piles."""
ROUNDS = 3
COLD = 10
"""The first moves of a visit are reported apart: Python's code is cold then, and the worker is starting."""

# The page's own listener was added first, so it runs between these two.
STOPWATCH = """() => {
  window.latencies = [];
  let start;
  addEventListener("pointerup", () => { start = performance.now(); }, true);
  addEventListener("pointerup", () => latencies.push(performance.now() - start));
}"""

# Pyodide keeps its memory to itself, but it does ask for the buffer.
FIND_MEMORY = """{
  const {get} = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
  Object.defineProperty(WebAssembly.Memory.prototype, "buffer", {
    get() { return get.call(window.wasmMemory = this); },
  });
}"""


def padded_save(length: int, game: str = GAME) -> tuple[MemoryStorage, Position, str]:
    """A save with this many moves behind it, its position, and the rest of a win from there.

    The moves are a card going to and fro, so that every length leaves the very same play to come.
    """
    win = first_win(game)
    position, line = patience.deal(game, win["deal"]), [read_move(word) for word in win["line"].split()]
    while not (loop := _there_and_back(position)):
        position = position.play(line.pop(0))
    storage = MemoryStorage()
    history = History.replayed(position, [[move] for move in loop] * (length // 2))
    app = app_with(Attempt(2**41, win["deal"], history, 60, "playing"), storage, auto_play=True)
    app.dispatch(Choose("deals", "any"))
    return storage, position, " ".join(map(str, line))


def _there_and_back(position: Position) -> list[Move]:
    for move in position.moves():
        after = position.play(move)
        for back in after.moves():
            if after.play(back) == position:
                return [move, back]
    return []


def latencies(browser: Browser, url: str, length: int, game: str = GAME) -> list[float]:
    """Milliseconds from each release of the mouse to the updated DOM, saving included."""
    storage, position, line = padded_save(length, game)
    page = ready_page(browser, url, storage)
    player = Player(page, position).by_hand()
    page.evaluate(STOPWATCH)
    player.play(line)
    player.check()
    found: list[float] = page.evaluate("latencies")
    page.context.close()
    return found


def report(label: str, times: Sequence[float]) -> None:
    print(f"{label:24}{len(times):6}{statistics.median(times):9.1f}{p95(times):9.1f}")


def memory(page: Page) -> str:
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    wasm = page.evaluate("wasmMemory.buffer.byteLength")
    heap, dom = devtools.send("Runtime.getHeapUsage"), devtools.send("Memory.getDOMCounters")
    sizes = f"{wasm / 1e6:10.1f}{heap['usedSize'] / 1e6:10.1f}"
    return f"{sizes}{dom['nodes']:8}{dom['jsEventListeners']:11}"


def main() -> None:
    with served(assemble()) as url, chromium() as browser:
        times: dict[int, list[float]] = {10: [], 1000: []}
        cold: list[float] = []
        for _ in range(ROUNDS):
            for length, found in times.items():
                visit = latencies(browser, url, length)
                cold.extend(visit[:COLD])
                found.extend(visit[COLD:])
        print(f"{'Input to DOM, ms':24}{'moves':>6}{'median':>9}{'95th':>9}")
        for length, found in times.items():
            report(f"after {length:,} moves", found)
        report(f"a visit's first {COLD}", cold)
        report("all of them", [*cold, *times[10], *times[1000]])
        visits = [latencies(browser, url, 10, LONG_PILES) for _ in range(ROUNDS)]
        report(f"in {patience.GAMES[LONG_PILES].name}", [time for visit in visits for time in visit[COLD:]])
        print(f"1,000 against 10, at the 95th percentile: {p95(times[1000]) / p95(times[10]):.2f}\n")

        page = ready_page(browser, url, padded_save(10)[0], FIND_MEMORY)
        print(f"{'Deals':>5}{'Wasm MB':>10}{'Heap MB':>10}{'Nodes':>8}{'Listeners':>11}")
        for deal in range(1, 111):
            for name in ("New game", "Deal"):
                page.get_by_role("button", name=name, exact=True).dispatch_event("click")
            for key in "ddd":
                page.keyboard.press(key)
            if deal % 50 == 10:
                page.wait_for_timeout(1500)
                print(f"{deal:5}{memory(page)}")


if __name__ == "__main__":
    main()
