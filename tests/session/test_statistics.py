"""What counts, the clock, and the match."""

import pytest
from support import first_win, perform

from patience.engine.moves import read_move
from patience.storage.statistics import summarise

WIN = first_win("klondike")
ADDRESS = f"#klondike/{WIN['deal']}"


def figures(session):
    return summarise(session.records.ledger.results(session.variant))


def count(session):
    return figures(session).played, figures(session).won, figures(session).streak


@pytest.fixture
def winner(visit):
    return perform(visit(ADDRESS), WIN["line"])


def test_a_deal_is_played_from_its_first_move(visit):
    session = visit(ADDRESS)
    session.lobby.new_game()
    assert count(session) == (0, 0, 0)
    assert count(perform(session, "draw")) == (1, 0, 0)


def test_win_undo_win_counts_once(winner, visit):
    winner.undo()
    winner.redo()
    winner.restart()
    perform(visit(), WIN["line"]).lobby.new_game()
    assert count(winner) == (1, 1, 1)


def test_a_new_deal_straight_after_a_win_keeps_that_win_and_the_next(winner):
    winner.lobby.visit(ADDRESS)
    assert count(perform(winner, WIN["line"])) == (2, 2, 2)


def test_closing_during_the_finish_is_still_a_win(visit):
    session = visit(ADDRESS)
    moves = WIN["line"].split()
    perform(session, " ".join(moves[:-6])).settings.choose("auto_play", "on")
    session.play([read_move(moves[-6])])
    assert count(visit()) == (1, 1, 1)


def test_switching_games_pauses_but_another_deal_loses(winner):
    winner.lobby.new_game()
    perform(winner, "draw").lobby.visit("#freecell")
    winner.lobby.visit("#klondike")
    assert count(winner) == (2, 1, 1)
    winner.lobby.new_game()
    assert count(winner) == (2, 1, 0)
    assert figures(winner).best_streak == 1


def test_a_deal_given_up_can_be_had_back_and_is_then_not_lost(winner, visit):
    winner.lobby.new_game()
    reached = perform(winner, "draw").position
    for _ in range(6):
        winner.lobby.new_game()
    session = visit()
    (given_up,) = session.shelf.given_up("klondike")
    session.lobby.have_back(given_up.id)
    assert session.position == reached
    assert session.history.can_undo
    assert count(session) == (2, 1, 1)


def test_each_set_of_options_has_its_own_figures(winner):
    winner.lobby.visit(f"{ADDRESS}?passes=3")
    assert count(winner) == (0, 0, 0)


def test_figures_outlast_the_folding_of_results(visit, storage):
    session = visit(ADDRESS)
    session.settings.choose("deals", "any")
    for _ in range(40):
        perform(session, "draw").lobby.new_game()
    assert count(session) == (40, 0, 0)
    assert len(storage) < 25


def test_the_clock_counts_play_and_nothing_else(visit, time):
    session = visit(ADDRESS)
    first, *rest = WIN["line"].split()
    time.elapsed += 100
    perform(session, first)
    time.elapsed += 7
    session.watch(watched=False)
    time.elapsed += 1000
    session.watch(watched=True)
    time.date -= 86_400
    time.elapsed += 3
    session.lobby.visit("#freecell")
    time.elapsed += 50
    session = visit("#klondike")
    time.elapsed += 5
    perform(session, " ".join(rest))
    time.elapsed += 60
    assert session.seconds == figures(session).best_seconds == 15
    assert figures(session).fewest_moves == 1 + len(rest)


def test_a_spent_stock_can_go_on_with_unlimited_passes(visit):
    session = perform(visit("#klondike/42"), "draw " * 24)
    session.lobby.lift_pass_limit()
    assert session.position == session.variant.deal(42)
    assert session.history.now.total == 25
    assert session.settings.variant(session.variant.game).options == {"passes": "unlimited"}


def send_some_home(session):
    for _ in range(24):
        home = [move for move in session.position.moves() if move.target.startswith("f")]
        session.play(home[:1] or [read_move("draw")])
    return session.position.score


def test_a_match_adds_up_five_deals_across_reloads(visit):
    visit(ADDRESS).lobby.begin_match()
    scores = []
    for round_ in range(5):
        session = visit()
        scores.append(send_some_home(session))
        session.lobby.end_match() if round_ == 4 else session.lobby.new_game()
    session = visit()
    assert [each.score for each in session.match.rounds] == scores
    assert session.match.over
    assert session.records.matches.best(session.variant) == sum(scores)
    session.lobby.new_game()
    assert session.match is None


def test_a_match_deal_ended_by_mistake_can_be_had_back(visit):
    session = visit(ADDRESS)
    session.lobby.begin_match()
    first = perform(session, "draw").attempt
    session.lobby.new_game()
    session.lobby.have_back(first.id)
    assert [(each.id, each.score) for each in session.match.rounds] == [(first.id, None)]
