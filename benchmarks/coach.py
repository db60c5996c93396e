"""Whether a busy solver slows the table, and how long a hint takes off the known line."""

import random
import statistics
from itertools import accumulate, count

from browser import chromium, p95, ready_page, served
from player import Player
from playwright.sync_api import Browser, Page
from support import app_at, app_with
from table import STOPWATCH, padded_save

import patience
from patience.coach.messages import Ask, Solve, encode
from patience.deals.bank import banked
from patience.deals.proved import Proved
from patience.deals.trial import won_again
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.play.attempt import Attempt
from patience.play.history import History
from patience.search.work import finished
from patience.site import assemble
from patience.storage.store import MemoryStorage

ROUNDS = 2
TRIALS = 3
IDS = count(2**41 + 1)

# Lets the benchmark put a question of its own to the page's worker, and then `repeat` it in place of the
# page's. The worker still acknowledges each one, so the page does not take it for dead.
TAP_WORKER = """{
  const {postMessage} = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    window.ask = question => postMessage.call(this, question);
    this.addEventListener("message", window.note ??= () => (window.heard = performance.now()));
    if (window.repeat && !message.includes("Wait")) ask(repeat);
    else postMessage.call(this, message);
  };
}"""

# From the press of H until the notice says anything but that the coach is thinking.
TIME_HINT = """async () => {
  const start = performance.now(), notice = document.getElementById("notice");
  document.dispatchEvent(new KeyboardEvent("keydown", {key: "h"}));
  while (notice.textContent.includes("Thinking")) await new Promise(resume => setTimeout(resume, 5));
  return [(performance.now() - start) / 1000, notice.textContent];
}"""


def with_worker(browser: Browser, url: str, storage: MemoryStorage) -> Page:
    page = ready_page(browser, url, storage, TAP_WORKER)
    page.wait_for_function("() => window.ask")
    page.evaluate("question => ask(question)", encode(Ask(0, None)))
    page.wait_for_function("() => window.heard")
    return page


def latencies(browser: Browser, url: str, *, busy: bool) -> list[float]:
    storage, position, line = padded_save(10)
    page = with_worker(browser, url, storage)
    player = Player(page, position).by_hand()
    hopeless = Solve(patience.deal("forty-thieves", 2), 600)
    page.evaluate("question => ask(window.repeat = question)", encode(Ask(-1, hopeless if busy else None)))
    page.evaluate(STOPWATCH)
    player.play(line)
    page.wait_for_timeout(2000)
    assert busy == page.evaluate("performance.now() - heard < 1500"), "the worker was not as intended"
    found: list[float] = page.evaluate("latencies")
    page.context.close()
    return found


def stray(deal: Proved, chance: random.Random) -> tuple[Attempt, Move]:
    """A game some way along its known line, and a random move that leaves the line."""
    line = deal.line()
    path = list(accumulate(line, Position.play, initial=deal.opening))
    for turn in chance.sample(range(len(line) * 2 // 3), len(line) * 2 // 3):
        if others := [move for move in path[turn].moves() if path[turn].play(move) not in path]:
            history = History.replayed(deal.opening, [[move] for move in line[:turn]])
            return Attempt(next(IDS), deal.number, history, proved=deal), chance.choice(others)
    raise LookupError(f"deal {deal.number} of {deal.variant} leaves no choice")


def time_hint(page: Page, deal: Proved, chance: random.Random) -> tuple[float, str]:
    attempt, move = stray(deal, chance)
    storage = MemoryStorage()
    app_with(attempt, storage)
    address = f"#{deal.variant}/{deal.number}"
    page.evaluate(
        "([stored, address]) => { Object.assign(localStorage, stored); location.hash = address; }",
        [storage, address],
    )
    page.wait_for_timeout(100)
    player = Player(page, attempt.position)
    player.play(str(move))
    seconds, said = page.evaluate(TIME_HINT)
    player.check()
    return seconds, "lost" if "No win" in said else "peek" if "not yet seen" in said else "advice"


def _sample(variant: Variant, chance: random.Random) -> list[Proved]:
    deals = [
        Proved.of(variant, number, grade) for grade, numbers in banked(variant).items() for number in numbers
    ]
    return [finished(won_again(deal)) for deal in chance.sample(deals, TRIALS)]


def main() -> None:
    with served(assemble()) as url, chromium() as browser:
        times: dict[bool, list[float]] = {False: [], True: []}
        for _ in range(ROUNDS):
            for busy, found in times.items():
                found.extend(latencies(browser, url, busy=busy))
        print(f"{'Input to DOM, ms':20}{'median':>9}{'95th':>9}")
        for busy, found in times.items():
            print(f"solver {'busy' if busy else 'idle':13}{statistics.median(found):9.1f}{p95(found):9.1f}")
        ratios = (measure(times[True]) / measure(times[False]) for measure in (statistics.median, p95))
        print("busy against idle   " + "".join(f"{ratio:9.2f}" for ratio in ratios) + "\n")

        storage = MemoryStorage()
        app_at(patience.deal("even-up", 1), storage)
        page, chance = with_worker(browser, url, storage), random.Random(1)
        page.emulate_media(reduced_motion="reduce")
        print(f"{'Hint off the line, s':22}{'median':>7}{'most':>7}  answers", flush=True)
        for game in patience.GAMES.values():
            trials = [time_hint(page, deal, chance) for deal in _sample(game.variant(), chance)]
            seconds, answers = [trial[0] for trial in trials], " ".join(trial[1] for trial in trials)
            print(f"{game.id:22}{statistics.median(seconds):7.2f}{max(seconds):7.2f}  {answers}", flush=True)


if __name__ == "__main__":
    main()
