"""Verdicts, the way back, the review, and answers that come late."""

import pytest
from support import MemoryStorage, first_win, one_slip_from_lost, opening, perform, session_at

from patience.app.state import Session
from patience.coach.messages import Answer
from patience.present.dialogs.coach import review_dialog
from patience.present.frame.advice import advice
from patience.storage.statistics import summarise

WINNABLE, SLIP = one_slip_from_lost()


@pytest.fixture
def table(bench):
    return bench(session_at(WINNABLE))


def test_a_losing_move_changes_the_verdict_and_can_be_gone_back_from(table):
    assert table.coach.status == "thinking"
    assert table.settle().status == "winnable"
    lost = perform(table.session, f"{SLIP} draw").position
    assert table.settle().status == "lost"
    table.coach.want("way back")
    table.settle()
    assert table.session.position == WINNABLE
    table.session.undo()
    assert table.session.position == lost


def test_a_late_answer_touches_nothing(table):
    table.coach.consult()
    late = table.answer()
    perform(table.session, SLIP)
    table.coach.consult()
    table.coach.hear(late)
    assert late.verdict == "winnable"
    assert table.coach.status == "thinking"
    assert table.settle().status == "lost"


def test_the_worker_rests_while_the_page_is_hidden_and_once_it_has_answered(table):
    table.coach.consult()
    table.coach.consult(awake=False)
    assert not table.thinker.busy
    table.settle().consult()
    assert [question.kind for question in table.questions] == ["solve", "rest", "solve"]


def test_the_review_blames_a_move_only_when_both_sides_are_proved(table):
    perform(table.session, f"{SLIP} draw")
    table.settle()
    assert "lost it" not in review_dialog(table.session, table.coach).body
    table.coach.reviewing = True
    table.settle()
    assert table.coach.knowledge.timeline(table.session.history) == ["winnable", "lost", "lost"]
    body = review_dialog(table.session, table.coach).body
    assert "Move 1 lost it" in body
    assert "10 of clubs to the clubs foundation" in body
    assert "face-down" in body


@pytest.fixture
def forty_draws(bench):
    return bench(perform(session_at(opening(first_win("forty-thieves"))), "draw " * 40))


def reply(table, verdicts):
    """Stands in for the solver. `verdicts` has a verdict and a line for each turn that can be decided."""
    table.coach.consult()
    question = table.questions[-1]
    turn = [str(turn.position) for turn in table.session.history.turns].index(question.subject)
    table.coach.hear(Answer(question.id, True, *verdicts.get(turn, ("unknown", ""))))


@pytest.mark.parametrize("first_lost", [1, 17, 40, 41])
def test_a_review_of_undecided_positions_takes_few_searches(forty_draws, first_lost):
    coach = forty_draws.coach
    coach.reviewing = True
    while coach.looking_back:
        reply(forty_draws, dict.fromkeys(range(first_lost, 41), ("lost", "")))
    assert len(forty_draws.questions) <= 12
    assert coach.knowledge.bounds(forty_draws.session.history) == (-1, first_lost)


def test_the_way_back_offers_what_it_has_proved_while_it_looks_further(forty_draws):
    coach, session = forty_draws.coach, forty_draws.session
    verdicts = {0: ("winnable", first_win("forty-thieves")["line"])}
    coach.want("way back")
    reply(forty_draws, verdicts)
    reply(forty_draws, verdicts)
    (offer,) = advice(session, coach, forty_draws.playback).offers
    while coach.looking_back:
        reply(forty_draws, verdicts)
    coach.follow()
    assert len(forty_draws.questions) <= 8
    assert offer.label == f"Back to move {session.history.cursor}"


def test_a_look_at_the_indicator_in_mid_game_counts_as_help(bench):
    table = bench(Session(MemoryStorage(), "#freecell/1"))
    for move, helped in [("", False), ("t1-c1", True)]:
        perform(table.session, move).settings.choose("indicator", "on")
        table.coach.follow()
        table.session.settings.choose("indicator", "off")
        assert table.session.attempt.helped == helped


def test_show_me_plays_pauses_steps_and_gives_way(bench):
    table = bench(Session(MemoryStorage(), "#eight-off"))
    playback, history = table.playback, lambda: table.session.history
    playback.start()
    slow = playback.interval
    playback.change_speed()
    assert playback.interval < slow
    playback.advance()
    playback.step()
    assert (history().cursor, playback.interval) == (2, None)
    table.session.undo()
    playback.advance()
    assert (history().cursor, playback.on) == (1, False)
    playback.start()
    while playback.on:
        playback.advance()
    (result,) = table.session.records.ledger.results(table.session.variant)
    assert (result.outcome, result.helped, result.winnable) == ("won", True, True)
    assert summarise([result]).best_seconds is None
