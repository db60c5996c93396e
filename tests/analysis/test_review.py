"""`patience.review`: what it blames, what it never blames, and that more time only adds to it."""

import random
from functools import reduce

import pytest
from support import arranged, casual_loss, one_slip_from_lost, played

import patience
from patience.adviser.advice import following
from patience.adviser.view import view_of
from patience.search.work import finished

LITTLE = 20_000


def verdicts(review):
    return [(moment.turn, moment.kind) for moment in review.moments if moment.kind != "unclear"]


def test_filling_the_last_cell_is_explained_in_cards():
    opening, moves = casual_loss("freecell", 205)
    (moment,) = patience.review(opening, moves, positions=LITTLE).moments
    assert (moment.turn, moment.kind) == (12, "mistake")
    assert "That fills your last cell. The 2 of hearts can now never be freed." in str(moment)
    assert reduce(patience.Position.play, moment.better, moment.position).won
    assert patience.solve(moment.position.play(moves[12]), positions=5000).verdict == "lost"


def test_a_deal_lost_from_the_start_is_bad_luck_and_shows_a_hidden_card():
    opening, moves = casual_loss("klondike", 103)
    moment = patience.review(opening, moves, positions=2000).moments[0]
    assert (moment.turn, moment.kind, moment.better) == (0, "bad luck", [])
    assert "The ace of hearts lay under 3 cards" in str(moment)
    ((pile, height),) = moment.marks
    assert str(opening).split(f"{pile}: ")[1].split()[height] == "[AH]"


def test_a_win_too_far_ahead_is_not_scolded():
    (moment,) = patience.review(*casual_loss("streets-and-alleys", 103), positions=5 * LITTLE).moments
    assert moment.kind == "unclear"
    assert "too far ahead" in str(moment)


def test_giving_up_a_game_that_could_be_won_is_said_with_the_way_on():
    position, _ = one_slip_from_lost()
    (moment,) = patience.review(position, ["w-f1"], positions=LITTLE).moments
    assert (moment.turn, moment.kind) == (1, "unclear")
    assert reduce(patience.Position.play, moment.better, moment.position).won


@pytest.mark.parametrize(
    ("game", "number", "options"),
    [
        ("spider", 202, {"suits": 4}),
        ("yukon", 101, {}),
        ("congress", 102, {}),
        ("pyramid", 101, {}),
        ("golf", 101, {}),
    ],
)
def test_a_mistake_holds_up_on_shuffles_that_the_review_never_saw(game, number, options):
    opening, moves = casual_loss(game, number, **options)
    reviews = (patience.review(opening, moves, positions=each) for each in (LITTLE, 12 * LITTLE, 40 * LITTLE))
    moment = next(moment for review in reviews for moment in review.moments if moment.kind == "mistake")
    earlier = [reduce(patience.Position.play, moves[:turn], opening) for turn in range(moment.turn)]
    view, lead = view_of(moment.position, earlier), 0
    for seed in range(6):
        start = view.filled(bytes(random.Random(seed).sample(view.unseen, len(view.unseen))))
        for sign, line in ((1, moment.better), (-1, [moves[moment.turn]])):
            end, _ = finished(following(reduce(patience.Position.play, line, start), [*earlier, start], 400))
            lead += sign * (end.progress - sum(card >= 64 for pile in end.piles for card in pile))
    assert lead > 0


@pytest.mark.parametrize("game", ["klondike", "golf", "pyramid", "easthaven", "frog", "streets-and-alleys"])
def test_the_advisers_own_play_is_never_a_mistake(game):
    games = (
        (opening, *finished(following(opening))) for opening in (patience.deal(game, n) for n in range(1, 20))
    )
    opening, _, line = next(each for each in games if not each[1].won)
    assert "mistake" not in {
        moment.kind for moment in patience.review(opening, line, positions=LITTLE).moments
    }


@pytest.mark.parametrize(
    ("game", "number"), [("golf", 103), ("tripeaks", 102), ("frog", 103), ("easthaven", 102)]
)
def test_a_longer_review_begins_with_the_verdicts_of_a_shorter_one(game, number):
    opening, moves = casual_loss(game, number)
    found = [verdicts(patience.review(opening, moves, positions=each)) for each in (0, 3000, 20_000, 90_000)]
    assert found[-1]
    assert not found[0]
    assert all(each == found[-1][: len(each)] for each in found)
    assert found[2] == verdicts(patience.review(opening, list(map(str, moves)), positions=20_000))


def test_twins_are_told_apart():
    moments = patience.review(*casual_loss("forty-thieves", 103), positions=200_000).moments
    told = [str(moment) for moment in moments]
    assert any(
        "Your move: the 5 of diamonds" in each and "Better: the other 5 of diamonds" in each for each in told
    )


def test_a_win_has_its_escape_its_wasted_moves_and_the_coachs_game():
    homes = "f1: AC..9C; f2: AD..JD; f3: AH..KH; f4: AS..KS"
    position = arranged(
        f"game: klondike; {homes}; s: KC QC JC; w: TC; t1: KD; t2:; t3:; t4:; t5:; t6:; t7: QD"
    )
    line = "t1-t2 t2-t3 w-f1 draw w-f1 draw w-f1 draw w-f1 t7-f2 t3-f2"
    assert played(position, line).won
    waste, comparison = patience.review(position, line.split(), positions=LITTLE).moments[-2:]
    assert (waste.kind, waste.turn, len(waste.better)) == ("waste", 0, 9)
    assert "2 of your moves could have been left out" in str(waste)
    assert comparison.kind == "comparison"
    assert f"wins this deal in {len(comparison.better)} moves" in str(comparison)

    puzzle = patience.puzzles("golf")[0]
    escape = patience.review(puzzle.position, puzzle.solution, positions=LITTLE).moments[0]
    assert escape.kind == "escape"
    assert patience.solve(escape.position.play(escape.move), positions=5000).verdict == "lost"


def test_no_moves_no_time_and_bad_input():
    opening = patience.deal("spider", 1)
    assert patience.review(opening, ["draw"], seconds=0).moments == []
    assert patience.review(patience.deal("even-up", 101), [], positions=500).moments[0].kind == "bad luck"
    with pytest.raises(patience.IllegalMove):
        patience.review(opening, ["t1-f1"])
    with pytest.raises(ValueError, match="0 or more"):
        patience.review(opening, [], seconds=-1)
