"""A grade says who can win a deal."""

from itertools import count

import pytest

import patience
from patience.adviser import play_out
from patience.adviser.casual import casual_game
from patience.cli import bank, main
from patience.deals.bank import read_grades
from patience.deals.finder import Finder
from patience.deals.grades import GRADES
from patience.deals.trial import ADVISERS_POSITIONS, MOST_POSITIONS
from patience.engine.cards import FACE_DOWN
from patience.search.work import finished


def finder_for(game, **options):
    """On a clock that counts the deals tried."""
    variant = patience.GAMES[game].variant(options)
    return Finder(variant, count(1), count().__next__)


def casual_wins(opening):
    return sum(any(position.won for _, position in casual_game(opening, seed)) for seed in range(8))


def test_each_grade_is_won_by_its_own_player_and_no_weaker_one():
    finder = finder_for("golf", wrap="yes")
    (easy,), (medium,), (hard,) = (finished(finder.find(grade, 200)) for grade in GRADES)
    assert finder.stand_ins == 0
    assert casual_wins(easy.opening) >= 6 > max(casual_wins(medium.opening), casual_wins(hard.opening))
    assert finished(play_out(medium.opening, ADVISERS_POSITIONS))
    assert not finished(play_out(hard.opening, ADVISERS_POSITIONS))
    assert patience.solve(hard.opening, positions=MOST_POSITIONS).verdict == "winnable"


def test_where_every_deal_is_easy_the_search_for_a_hard_one_ends_with_the_nearest():
    finder = finder_for("thumb-and-pouch", passes="unlimited")
    (trial,) = finished(finder.find("hard", 3))
    assert finder.stand_ins == 1
    assert finished(trial.proved("hard")).line()


def test_where_nothing_is_hidden_a_hard_deal_needs_a_longer_look_ahead():
    finder = finder_for("chessboard")
    (easy,), (medium,), (hard,) = (finished(finder.find(grade, 0)) for grade in GRADES)
    assert easy.foresight <= medium.foresight <= hard.foresight > easy.foresight


@pytest.mark.parametrize("game", ["klondike", "spider", "tripeaks", "canfield"])
def test_the_casual_player_does_not_peek(game):
    for number in range(1, 9):
        opening = patience.deal(game, number)
        hidden = [card for pile in opening.piles for card in pile if card >= FACE_DOWN]
        piles = (
            bytes(hidden.pop() if card >= FACE_DOWN else card for card in pile) for pile in opening.piles
        )
        twin = patience.Position(opening.variant, tuple(piles), opening.redeals)
        assert next(casual_game(opening, number))[0] == next(casual_game(twin, number))[0]


def test_the_bank_command_fills_what_is_named_and_keeps_what_it_has(tmp_path, monkeypatch):
    monkeypatch.setattr(bank, "BANK", tmp_path / "bank.txt")

    def fill(words):
        assert main(["bank", "tripeaks", "--seconds", "0", "--jobs", "1", *words.split()]) == 0
        return read_grades(bank.BANK.read_text(), patience.GAMES["tripeaks"].variant())

    first = fill("--deals 6 --grades easy")
    assert list(map(len, first.values())) == [2, 0, 0]
    second = fill("--deals 3")
    assert (second["easy"], len(second["medium"]), len(second["hard"])) == (first["easy"], 1, 1)
    assert fill("--deals 3") == second
    assert fill("--deals 3 --grades easy --afresh") == second | {"easy": first["easy"][:1]}
    assert read_grades(bank.BANK.read_text(), patience.GAMES["golf"].variant())["easy"] == []
