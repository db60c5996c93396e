"""The searches, on small graphs that have nothing to do with cards."""

from typing import NamedTuple

import pytest

from patience.search.beam import beam
from patience.search.best_first import best_first
from patience.search.problem import OutOfMemory, Problem, first_goal
from patience.search.restarts import growing, restarts
from patience.search.uninformed import breadth_first, depth_first
from patience.search.work import finished, limited


class Graph(Problem):
    """Each keyword is a node, with its children as `(stage, cost, name)`."""

    start, batch = "start", 1

    def __init__(self, **children):
        self.children, self.seen = children, set()

    def visit(self, node):
        new = node not in self.seen
        self.seen.add(node)
        self.bytes_used += new
        return node if new else None

    def expand(self, node):
        return self.children.get(node, ())

    def is_goal(self, node):
        return node == "goal"


def order(nodes):
    return " ".join(node or "-" for node in nodes)


def test_best_first_takes_the_cheapest_and_skips_what_it_has_seen():
    graph = Graph(start=[(0, 2, "b"), (0, 1, "a")], a=[(0, 3, "c"), (0, 0, "start")])
    assert order(best_first(graph)) == "start a - b c"


def test_best_first_gives_each_stage_its_turn_whatever_it_costs():
    graph = Graph(start=[(-1, 8, "a"), (-1, 9, "b"), (0, 1, "x"), (0, 2, "y")])
    assert order(best_first(graph)) == "start a x b y"


def test_depth_first_finishes_a_branch_and_breadth_first_a_level():
    children = {"start": [(0, 0, "a"), (0, 0, "b")], "a": [(0, 0, "c")], "b": [(0, 0, "c")]}
    assert order(depth_first(Graph(**children))) == "start a c b -"
    reached = breadth_first("start", lambda node: [(child, child) for *_, child in children.get(node, ())])
    assert list(reached) == [("start", ()), ("a", ("a",)), ("b", ("b",)), ("c", ("a", "c"))]


def test_a_beam_keeps_the_cheapest_of_different_costs():
    children = [(0, 1, "a"), (0, 1, "twin"), (0, 2, "b"), (0, 3, "c")]
    assert order(beam(Graph(start=children), 2)) == "start a b"
    assert order(beam(Graph(start=children), 2, ties=2)) == "start a twin"


def test_a_beam_leaves_a_stage_that_has_stalled():
    graph = Graph(start=[(-1, 1, "a"), (0, 9, "later")], a=[(-1, 2, "b")], b=[(-1, 0, "c")])
    assert order(beam(graph, 1, stall=1)) == "start a b later"


def test_a_goal_is_found_within_the_pauses_and_memory_allowed():
    def search(memory):
        graph = Graph(start=[(0, 0, "a")], a=[(0, 0, "goal")])
        return first_goal(graph, depth_first(graph), memory)

    assert [finished(limited(search(9), pauses)) for pauses in (2, 3)] == [None, "goal"]
    with pytest.raises(OutOfMemory):
        finished(search(1))


def test_restarts_grow_and_vary_all_but_the_first_run():
    class Weights(NamedTuple):
        one: int
        other: int

    runs = []

    def run(weights, size, attempt):
        runs.append((weights, size))
        yield
        return "found" if attempt == 3 else None

    assert finished(restarts(run, Weights(1000, -1000), growing(4, 10), spread=20)) == "found"
    assert [size for _, size in runs] == [4, 6, 9, 10]
    assert runs[0][0] == (1000, -1000) != runs[1][0]
    assert all(800 <= weights.one <= 1200 for weights, _ in runs)
