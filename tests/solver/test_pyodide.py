import json

from solver_hosts import cpython, pyodide

SCRIPT = """
import json, sys
import patience

for game, number, budget in json.load(sys.stdin):
    result = patience.solve(patience.deal(game, number), positions=budget)
    print(result.verdict, game, result.positions, *result.moves)
"""

SEARCHES = [
    ("freecell", 1, 5_000),
    ("klondike", 15, 5_000),
    ("canfield", 2, 5_000),
    ("streets-and-alleys", 1, 5_000),
    ("even-up", 1, 5_000),
    ("diplomat", 1, 5_000),
    ("crescent", 1, 5_000),
    ("forty-thieves", 1, 1_000),
]


def test_a_budget_in_positions_gives_the_same_result_in_the_browsers_python(tmp_path):
    script = tmp_path / "searches.py"
    script.write_text(SCRIPT, encoding="utf-8")
    native, browser = (host(script, json.dumps(SEARCHES)).splitlines() for host in (cpython, pyodide))
    assert {line.split()[0] for line in native} == {"winnable", "lost", "unknown"}
    assert browser == native
