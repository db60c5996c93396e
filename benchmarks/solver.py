"""How many deals the solver decides, how fast, and in how much memory. Run it on an idle machine."""

import argparse
import json
import platform
import statistics
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import solver_probe
import solver_rival
from solver_hosts import Host, cpython, pyodide
from solver_probe import Timing, trial

import patience
from patience.site.runtime import PYODIDE

DATA = Path(__file__).parents[1] / "tests" / "data"
LIMITS = (0.1, 1.0)
PROOF_LIMIT = 5.0
VERDICT_HEADS = "".join(f"{f'{limit:g} s: won':>13}{'lost':>6}{'unknown':>9}" for limit in LIMITS)


def openings(game: str, deals: int) -> list[patience.Position]:
    return [patience.deal(game, number) for number in range(1, deals + 1)]


@cache
def measured(host: Host, game: str, deals: int) -> tuple[list[Timing], int]:
    """A game's trials and its peak memory, in a process of its own."""
    job = {"positions": list(map(str, openings(game, deals))), "limit": max(LIMITS)}
    reply = json.loads(host(Path(solver_probe.__file__), json.dumps(job)))
    return [Timing(*fields) for fields in reply["trials"]], reply["peak"]


def verdict_columns(trials: Sequence[Timing]) -> str:
    counts = (Counter(each.verdict_at(limit) for each in trials) for limit in LIMITS)
    return "".join(f"{count['winnable']:13}{count['lost']:6}{count['unknown']:9}" for count in counts)


def report(label: str, trials: Sequence[Timing], peak: int) -> None:
    speed = sum(each.positions for each in trials) / sum(each.seconds for each in trials)
    lengths = [each.moves for each in trials if each.moves]
    length = f"{statistics.mean(lengths):.0f}" if lengths else "-"
    print(f"{label:22}{verdict_columns(trials)}{speed:13,.0f}{length:>7}{peak / 1e6:9.0f}", flush=True)


def survey(label: str, host: Host, games: Sequence[str], deals: int) -> None:
    print(f"{label:22}{VERDICT_HEADS}{'positions/s':>13}{'moves':>7}{'peak MB':>9}")
    for game in games:
        report(game, *measured(host, game, deals))
    trials, peaks = zip(*(measured(host, game, deals) for game in games), strict=True)
    report("all", [each for some in trials for each in some], max(peaks))


def natively(games: Sequence[str], deals: int) -> None:
    survey(f"{platform.python_implementation()} {platform.python_version()}", cpython, games, deals)


def under_pyodide(games: Sequence[str], deals: int) -> None:
    survey(f"Pyodide {PYODIDE.version}", pyodide, games, deals)


def beside_rival(games: Sequence[str], deals: int) -> None:
    if not solver_rival.PROGRAM:
        print(solver_rival.MISSING)
        return
    print(f"{'Beside Freecell Solver':44}{VERDICT_HEADS}")
    for game in filter(solver_rival.GAMES.__contains__, games):
        ours, _ = measured(cpython, game, deals)
        print(f"{game:20}{'patience':24}{verdict_columns(ours)}")
        for name in solver_rival.CONFIGURATIONS:
            theirs = [solver_rival.trial(position, max(LIMITS), name) for position in openings(game, deals)]
            print(f"{'':20}{f'fc-solve {name}':24}{verdict_columns(theirs)}", flush=True)
            for number, (our, their) in enumerate(zip(ours, theirs, strict=True), 1):
                if contradict(our.verdict, their.verdict):
                    print(f"{'':22}It calls deal {number} {their.verdict}, and we call it {our.verdict}.")


def known_wins(games: Sequence[str], _deals: int) -> None:
    limit, tried, won = max(LIMITS), Counter[str](), Counter[str]()
    for win in records("wins.jsonl"):
        if (game := win["game"]) in games:
            found = trial(patience.deal(game, win["deal"], **win.get("options", {})), limit, shorten=False)
            tried[game] += 1
            won[game] += found.verdict_at(limit) == "winnable"
            if found.verdict == "lost":
                print(f"CONTRADICTION: {game} {win['deal']} is called lost.")
    worst = min(tried, key=lambda game: won[game] / tried[game])
    print(f"Known wins found in {limit:g} s: {share(won.total(), tried.total())}")
    print(f"In the worst game, {worst}: {share(won[worst], tried[worst])}")


def known_verdicts(games: Sequence[str], _deals: int) -> None:
    tried = lost = proved = contradictions = 0
    for line, record in enumerate(records("verdicts.jsonl"), 1):
        position = patience.parse(record["position"])
        if position.variant.game.id in games:
            found = trial(position, PROOF_LIMIT, shorten=False)
            tried += 1
            lost += record["verdict"] == "lost"
            proved += record["verdict"] == found.verdict_at(PROOF_LIMIT) == "lost"
            if contradict(found.verdict, record["verdict"]):
                contradictions += 1
                print(f"CONTRADICTION: line {line} of verdicts.jsonl is called {found.verdict}.")
    print(f"Known losses proved in {PROOF_LIMIT:g} s: {share(proved, lost)}")
    print(f"Known verdicts contradicted: {contradictions} of {tried}")


def records(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (DATA / name).read_text(encoding="utf-8").splitlines()]


def contradict(one: str, other: str) -> bool:
    return {one, other} == {"winnable", "lost"}


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / total:.1%})" if total else "none in these games"


PARTS = {
    "native": natively,
    "pyodide": under_pyodide,
    "rival": beside_rival,
    "wins": known_wins,
    "verdicts": known_verdicts,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--games", nargs="+", choices=patience.GAMES, default=[*patience.GAMES], metavar="ID")
    parser.add_argument("--deals", type=int, default=20, metavar="N", help="deals 1 to N; 20 by default")
    arguments = parser.parse_args()
    if arguments.deals < 1:
        parser.error("--deals must be 1 or more")
    for part in arguments.parts:
        PARTS[part](arguments.games, arguments.deals)
        print(flush=True)


if __name__ == "__main__":
    main()
