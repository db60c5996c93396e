"""Hints win, give true reasons, and peek only when they say so."""

import random
import re

import pytest
from actions import accept, dialog, said
from support import LimitedStorage, app_at, arranged, first_win, one_slip_from_lost, perform, positions

import patience
from patience.adviser.view import view_of
from patience.analysis.purposes import purpose
from patience.app.controller import Controller
from patience.app.intents import AskFor, AskHint, Choose, Confirmed, Hear, ShowSolution, WorkerChanged
from patience.coach.hints import Hint, winning_hints
from patience.coach.knowledge import Knowledge
from patience.coach.messages import Advised
from patience.engine.cards import is_face_down
from patience.engine.moves import read_move
from patience.engine.names import card_name
from patience.present.words.hints import hint_words
from patience.present.words.speech import move_words

ONE_OF_EACH_FAMILY = {game.family: game.id for game in reversed([*patience.GAMES.values()])}.values()
DEAD_STOCK = "game: canfield; f1: 5C; r1: ... 9C; t1: 2C; t2: 2S; t3: JC; t4: JS; s: 7C 7S; w:"


@pytest.fixture(autouse=True)
def seeded():
    random.seed(1)


def hinted(table):
    table.app.dispatch(AskHint())
    while table.coach.thinking:
        table.exchange()
    return table.coach.hint


def reason(position, line):
    return str(purpose(position, line))


def named_cards(text):
    return set(re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", text.lower()))


@pytest.mark.parametrize("game", ONE_OF_EACH_FAMILY)
def test_hints_alone_win_a_winnable_deal(bench, game):
    table = bench(Controller(LimitedStorage(), f"#{game}"))
    table.app.dispatch(Choose("auto_play", random.choice(["on", "off"])))
    while hinted(table):
        assert table.state.history.cursor < 600
        assert "solution" not in said(table.app).markup()
        table.app.dispatch(AskHint())
    assert table.state.position.won
    assert table.state.attempt.helped


def test_where_the_adviser_would_lose_a_hint_peeks_and_says_so(bench):
    table, peeked = bench(Controller(LimitedStorage(), f"#klondike/{first_win('klondike')['deal']}")), 0
    while hint := hinted(table):
        assert (hint.peeked and table.coach.has_unseen) == ("not yet seen" in said(table.app).text)
        peeked += hint.peeked
        table.app.dispatch(AskHint())
    assert table.state.position.won
    assert peeked


@pytest.mark.parametrize("game", ["klondike", "tripeaks", "spider"])
def test_without_peeking_the_unseen_cards_change_nothing_that_is_said(bench, game):
    view = view_of(positions(first_win(game))[6])
    heard = set()
    for seed in range(3):
        table = bench(app_at(view.filled(bytes(random.Random(seed).sample(view.unseen, len(view.unseen))))))
        table.app.dispatch(Choose("peek", "off"))
        table.app.dispatch(Choose("indicator", "on"))
        hinted(table)
        heard.add(said(table.app))
        assert set(table.questions) == {"Advise"}
        assert not table.state.indicator
    assert len(heard) == 1


@pytest.mark.parametrize("game", patience.GAMES)
def test_a_reason_names_no_unseen_card(game):
    path = positions(first_win(game))
    for turn in range(0, len(path) - 1, len(path) // 6):
        view, line = (
            view_of(path[turn], path[:turn]),
            patience.advise(path[turn], path[:turn], positions=30).moves,
        )
        known = {card_name(card) for pile in view.position.piles for card in pile if card % 64 < 52}
        if line:
            assert named_cards(reason(path[turn], line)) <= known


@pytest.mark.parametrize(
    ("piles", "line", "why"),
    [
        ("t1: [2C] 7H; t2: 8S", "t1-t2", "That turns up a face-down card."),
        ("t1: [3C] [2C] 7H; t2: 8S", "t1-t2", "That digs into the pile with the most face-down cards."),
        ("t1: 7H; t2: 8S", "t1-t2", "That makes a space."),
        ("t1: AC 7H; t2: 8S", "t1-t2 t1-f1", "The ace of clubs can then go home."),
        ("t1: AC 7H; t2: 8S", "t1-t2", "That frees the ace of clubs, which can go home."),
        ("w: 7H; t1: [2C] 6S; t2: 8S", "w-t2 t1-t2", "The 6 of spades can then go onto the 7 of hearts."),
        (
            "s: ... 7H 2C; t2: 8S",
            "draw draw w-t2",
            "The 7 of hearts comes up after 2 taps on the stock, and can be played.",
        ),
    ],
)
def test_a_reason_is_what_the_line_does_next(piles, line, why):
    assert reason(arranged(f"game: klondike; {piles}"), list(map(read_move, line.split()))) == why


def test_completing_a_suit_comes_before_turning_up_a_card():
    position = arranged("game: spider; t1: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S; t2: [5S] AS")
    assert reason(position, [read_move("t2-t1")]) == "That completes a suit."


def test_spaces_that_bar_the_draw_are_the_reason_to_fill_them():
    suits = "; ".join(f"f{home}: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS" for home in range(1, 7))
    run, spaces = "KS QS JS TS 9S 8S 7S 6S", "; ".join(f"t{pile}:" for pile in range(3, 11))
    position = arranged(f"game: spider; {suits}; t1: {run}; t2: {run}; {spaces}")
    line = patience.advise(position).moves
    assert reason(position, line) == "Every space must be filled before you can draw."


def test_a_hint_says_why_a_tempting_move_is_worse():
    position = arranged("game: klondike; t1: [2C] 7H; t2: 8S; t3: 9C 7D")
    said = hint_words(position, Hint((read_move("t1-t2"),), tempting=read_move("t3-t2")), unseen=True)
    assert said.endswith(
        "Don’t move the 7 of diamonds. That takes the place on the 8 of spades that the 7 of hearts needs."
    )


def test_asking_twice_while_the_coach_thinks_plays_the_hint_when_it_comes(bench):
    table = bench(Controller(LimitedStorage(), "#klondike/42"))
    table.app.dispatch(AskHint())
    table.app.dispatch(AskHint())
    assert not table.state.history.can_undo
    table.settle()
    assert table.state.history.cursor == 1


def test_freeing_a_cell_is_no_reason_to_fill_one():
    position = arranged("game: freecell; c2: 7H; t1: 9C 3D; t2: 8S")
    assert reason(position, list(map(read_move, ["t1-c1", "c2-t2"]))) == "That frees the 9 of clubs."


def test_one_of_two_foundations_is_named_in_plain_words():
    position = arranged("game: congress; t1: AH")
    assert move_words(position, read_move("t1-f3")) == "Ace of hearts to the first hearts foundation."


def test_in_a_lost_position_hint_still_offers_a_move_beside_the_way_back(bench):
    homes = "f1: AC..9C; f2: AD..KD; f3: AH..KH; f4: AS..QS"
    text = f"game: klondike; {homes}; s: KS KC QC JC; w: TC; t1:; t2:; t3:; t4:; t5:; t6:; t7:"
    table = bench(perform(app_at(arranged(text)), "draw"))
    assert hinted(table)
    assert "No win is left" in said(table.app).text
    accept(table.app, "Go back")
    table.settle()
    assert table.state.history.cursor == 0


@pytest.mark.parametrize("peek", ["on", "off"])
def test_a_dead_stock_is_announced_with_one_main_action_and_stays_so(bench, peek):
    table = bench(perform(app_at(arranged(DEAD_STOCK)), "draw redeal"))
    table.app.dispatch(Choose("peek", peek))
    table.settle()
    for move in ("draw", "redeal"):
        assert said(table.app).text == "No useful moves left."
        assert said(table.app).markup().count("primary") == 1
        assert not table.state.stopwatch.running
        perform(table.app, move)
    assert hinted(table) is None
    assert said(table.app).tone == "dead end"


def test_a_stock_that_has_not_been_seen_is_no_dead_end(bench):
    position = arranged(DEAD_STOCK)
    assert any(map(is_face_down, position["s"]))
    assert not bench(app_at(position)).settle().dead_end


def test_a_game_that_can_be_won_is_never_a_dead_end(bench):
    position, _ = one_slip_from_lost()
    table = bench(app_at(position))
    table.consult()
    table.app.dispatch(Hear(table.answer()._replace(answer=Advised())))
    assert not table.settle().dead_end
    assert hinted(table)


def test_without_a_worker_a_hint_still_comes(visit):
    app = visit("#forty-thieves/1")
    app.dispatch(AskHint())
    assert said(app).text == "Thinking…"
    app.dispatch(WorkerChanged(True))
    assert app.state.coach.hint.move in app.state.position.moves()


@pytest.mark.parametrize("failed_first", [True, False])
@pytest.mark.parametrize("intent", [Confirmed(ShowSolution()), AskFor("way back")])
def test_without_a_worker_the_coach_says_so_rather_than_think_for_ever(visit, intent, failed_first):
    app = perform(visit("#forty-thieves/1"), "draw")
    for each in sorted([WorkerChanged(True), intent], key=lambda each: (each == intent) == failed_first):
        app.dispatch(each)
    assert "could not start" in said(app).text
    assert "Thinking" not in dialog(app, "review")


def test_a_hint_promises_no_move_that_the_next_hints_will_pass_over():
    position = arranged(
        "game: klondike passes=unlimited; f1: AC..QC; f2: AD..TD; f3: AH..KH; f4: AS..KS;"
        "s: KD JD QD; t1: KC; t2:; t3:; t4:; t5:; t6:; t7:"
    )
    knowledge = Knowledge()
    knowledge.learn_win(
        position, [*map(read_move, ["draw", "draw", "w-f2", "w-f2", "draw", "w-f2", "t1-f1"])]
    )
    hints = winning_hints(position, [read_move("draw"), read_move("w-t1")], knowledge)
    assert not hints[position].peeked
    assert "queen" not in reason(position, hints[position].line)
