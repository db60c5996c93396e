"""New deals come at once, in the grade that suits the player, and their wins are found again."""

import json
from itertools import count

import pytest
from actions import deal, insist, said
from support import perform

import patience
from patience.app.events import Unproved
from patience.app.intents import (
    AdvanceSolution,
    AskHint,
    Choose,
    Consult,
    Hear,
    NewGame,
    OpenGame,
    ShowSolution,
    WorkerChanged,
)
from patience.coach.analyst import Analyst
from patience.storage import supply

SLICE = 0.004


class Worker:
    """On a clock that counts work: each pause in it stands for about a millisecond."""

    def __init__(self, app):
        self.app, self.ticks = app, count()
        self.analyst = Analyst(lambda: next(self.ticks) / 3000)

    def run(self, seconds):
        self._consult()
        for _ in range(round(seconds / SLICE)):
            if (answer := self.analyst.think()) and answer.final:
                self.app.dispatch(Hear(answer))
                self._consult()

    def _consult(self):
        for question in self.app.dispatch(Consult()):
            self.analyst.ask(question)


@pytest.fixture
def bank_of(monkeypatch):
    """Cuts the bank down to so many deals a grade."""
    whole = supply.banked
    return lambda size: monkeypatch.setattr(
        supply, "banked", lambda variant: {grade: deals[:size] for grade, deals in whole(variant).items()}
    )


def new_deals(app, how_many, between=lambda: None):
    dealt = []
    for _ in range(how_many):
        app.dispatch(NewGame())
        assert not app.state.awaited
        dealt.append(app.state.attempt.proved)
        between()
    assert len({deal.number for deal in dealt}) == how_many
    return [deal.grade for deal in dealt]


def win(app):
    Worker(app).run(0.5)
    return perform(app, " ".join(map(str, app.state.attempt.proved.line())))


def test_forty_deals_never_wait_or_repeat_even_with_no_worker(visit, bank_of):
    bank_of(20)
    assert new_deals(visit("#klondike/1"), 40) == ["easy"] * 20 + ["medium"] * 20


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_no_other_grade_is_passed_off_as_the_one_chosen(visit, bank_of, grade):
    bank_of(20)
    app = deal(visit("#klondike/1"), grade=grade)
    assert new_deals(app, 19) == [grade] * 19
    app.dispatch(NewGame())
    assert said(app).text == f"No {grade} deal is ready. Searching for one…"


def test_a_grade_is_chosen_for_one_game(visit):
    app = deal(visit("#klondike/1"), grade="hard")
    app.dispatch(OpenGame(patience.GAMES["golf"]))
    assert new_deals(app, 3) == ["easy"] * 3


def test_the_worker_keeps_forty_deals_two_seconds_apart_in_their_grade(visit, bank_of):
    bank_of(20)
    app = visit("#tripeaks/1")
    app.dispatch(Choose("peek", "off"))
    worker = Worker(app)
    assert new_deals(app, 40, lambda: worker.run(2)) == ["easy"] * 40


@pytest.mark.parametrize(("game", "grade"), [("even-up", None), ("tripeaks", "easy")])
def test_with_no_bank_the_worker_finds_a_deal(visit, bank_of, monkeypatch, game, grade):
    bank_of(0)
    monkeypatch.setattr(supply, "_IN_HAND", 0)
    app = visit(f"#{game}")
    assert app.state.awaited.variant is app.state.variant
    Worker(app).run(5)
    assert (app.state.awaited, app.state.attempt.proved.grade) == (None, grade)
    assert win(app).state.position.won


def test_a_player_who_begins_the_stand_in_deal_is_told_that_it_is_not_proved(visit, bank_of):
    bank_of(0)
    app = perform(visit("#even-up"), "draw")
    assert (app.state.news, app.state.awaited) == (Unproved(), None)


def test_deals_are_easy_until_the_first_win_in_that_game(visit):
    app = visit("#tripeaks")
    assert set(new_deals(app, 4)) == {"easy"}
    assert set(new_deals(win(app), 12)) == {"easy", "medium"}
    app.dispatch(OpenGame(patience.GAMES["golf"]))
    assert set(new_deals(app, 8)) == {"easy"}
    app.dispatch(Choose("grade", "mixed"))
    assert set(new_deals(app, 16)) == {"easy", "medium", "hard"}


def test_a_watched_win_is_not_a_first_win(visit):
    app = visit("#tripeaks")
    Worker(app).run(0.5)
    insist(app, ShowSolution())
    while app.state.showing_solution:
        app.dispatch(AdvanceSolution())
    assert app.state.position.won
    assert set(new_deals(app, 8)) == {"easy"}


def test_a_banked_deal_is_winnable_from_the_start_and_its_save_gains_the_line(visit):
    app = visit("#klondike")
    assert (app.state.coach.status, app.state.attempt.proved.line()) == ("winnable", [])
    Worker(app).run(0.5)
    assert visit("#klondike").state.coach.knowledge.verdict(app.state.position) == "winnable"


def test_a_proof_that_comes_after_the_next_deal_is_dropped(visit):
    app, analyst = visit("#klondike"), Analyst()
    analyst.ask(*app.dispatch(Consult()))
    app.dispatch(NewGame())
    while analyst.busy:
        if answer := analyst.think():
            app.dispatch(Hear(answer))
    assert not app.state.attempt.proved.packed
    assert not app.state.records.supplies.of(app.state.variant).spare


def test_without_a_worker_hints_still_win_a_hard_deal(visit):
    app = visit("#pyramid/1")
    app.dispatch(WorkerChanged(True))
    app.dispatch(Choose("grade", "hard"))
    app.dispatch(NewGame())
    for _ in range(300):
        app.dispatch(AskHint())
    assert app.state.position.won


def test_a_spare_deal_with_the_solvers_effort_in_place_of_a_grade_is_still_dealt(visit, storage, bank_of):
    bank_of(0)
    line = supply.Proved.of(
        patience.GAMES["freecell"].variant(),
        1,
        None,
        patience.solve(patience.deal("freecell", 1), positions=50_000).moves,
    ).packed
    storage["patience:supply:freecell"] = json.dumps({"format": 1, "used": [], "spare": [f"1 659 {line}"]})
    app = visit("#freecell")
    assert (app.state.attempt.number, app.state.attempt.proved.grade) == (1, None)
    assert app.state.coach.knowledge.verdict(app.state.position) == "winnable"
