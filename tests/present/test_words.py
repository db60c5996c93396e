"""What is written on the table and spoken about it."""

import re

import pytest
from actions import offered, said
from support import RANKS, VARIANTS, app_at, arranged, perform, walk

import patience
from patience.app.intents import Draw, LiftPassLimit, NewGame, PlayMove, SendHome, Show, Tap
from patience.engine.cards import face_up, is_face_down
from patience.engine.names import card_name, rank_index
from patience.play.plays import Place
from patience.present.markup import tag
from patience.present.table.glyphs import RANKS as OUTLINES
from patience.present.table.labels import badges, caption, pile_summary, slot_mark
from patience.present.words.speech import change_words, table_words


@pytest.mark.parametrize("variant", [each for each in VARIANTS if each.pack.copies == 1], ids=str)
def test_speech_gives_no_face_down_card_away(variant):
    path = walk(variant.deal(5), 2, 30)
    app = app_at(path[0])
    for position in path[1:]:
        shown = app.state.position
        perform(app, next(str(each) for each in shown.moves() if shown.play(each) == position))
        words = change_words(shown, app.state.history) + table_words(position)
        hidden = [card for card in b"".join(position.piles) if is_face_down(card)]
        assert not [card for card in hidden if card_name(face_up(card)) in words]


def test_a_move_is_spoken_with_what_it_uncovers():
    app = app_at(arranged("game: klondike; t1: [4C] 8H; t2: 9S"))
    before = app.state.position
    assert (
        change_words(before, perform(app, "t1-t2").state.history)
        == "8 of hearts to pile 2. Pile 1: 4 of clubs."
    )


def test_an_empty_pile_says_so_and_what_it_takes():
    position = arranged("game: klondike; t1:")
    assert pile_summary(position, position.variant.index["t1"]) == "Pile 1: empty, takes a king"


@pytest.mark.parametrize("base", range(1, 14))
def test_empty_slots_follow_the_base(base):
    position = arranged(f"game: agnes; f1: {RANKS[base - 1]}C; t1:")
    index = position.variant.index
    assert OUTLINES[rank_index(base)] in slot_mark(position, index["f2"])
    assert OUTLINES[rank_index(base - 1 or 13)] in slot_mark(position, index["t1"])


def test_badges_give_the_count_the_redeals_and_the_next_double():
    position = arranged("game: double-or-quits; f1: 8C; redeals: 1")
    index = position.variant.index
    stock = badges(position, index["s"], concealed=False)
    assert f">{len(position['s'])}<" in stock
    assert "↻1" in stock
    assert "next 3" in badges(position, index["f1"], concealed=False)


def test_a_spent_stock_says_why_and_offers_more_passes():
    app = perform(app_at(arranged("game: klondike; s: 5H; w: ... 6H; t1: 6C")), "draw")
    app.dispatch(Draw())
    assert "one pass" in said(app).text
    assert [offer.intent for offer in said(app).offers] == [LiftPassLimit()]


def test_a_dead_end_is_announced_only_when_no_move_is_left():
    app = app_at(arranged("game: double-or-quits; redeals: 0; f1: AC; s: 5H; w: ... 6H"))
    assert said(app).tone == "quiet"
    lost = said(perform(app, "draw"))
    assert lost.text == "No moves left."
    assert offered(lost.markup()) == [Show("review"), NewGame()]


def test_plain_text_never_becomes_markup():
    assert tag("p", "<i>", tag("b", "&"), title='"x') == '<p title="&quot;x">&lt;i&gt;<b>&amp;</b></p>'


def test_a_free_card_says_what_it_covers():
    pyramid, peaks = patience.deal("pyramid", 1), patience.deal("tripeaks", 1)
    card, left, right = (card_name(pyramid[pile][0]) for pile in ("t23", "t16", "t17"))
    summary = pile_summary(pyramid, pyramid.variant.index["t23"])
    assert summary == f"Row 7, card 2: {card}, free, covers the {left} and the {right}"
    assert pile_summary(pyramid, pyramid.variant.index["t16"]) == f"Row 6, card 1: {left}, covered"
    assert pile_summary(peaks, peaks.variant.index["t20"]).endswith("covers two face-down cards")


def test_a_finished_suit_is_spoken_with_what_it_uncovers():
    app = app_at(arranged("game: spider; t1: [5S] KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S; t2: AS; t10: ... KS"))
    words = change_words(app.state.position, perform(app, "t2-t1").state.history)
    assert "Foundation 1: a whole suit of spades. Pile 1: 5 of spades." in words


def test_a_foundation_that_goes_either_way_has_no_badge():
    position = patience.deal("golf", 1)
    assert not badges(position, position.variant.index["f1"], concealed=True)


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("chameleon", "Stock Waste Reserve"),
        ("congress", "Stock Waste"),
        ("colorado", "Stock"),
        ("klondike", ""),
    ],
)
def test_face_up_piles_that_could_be_confused_are_named(game, names):
    variant = patience.GAMES[game].variant()
    assert " ".join(caption(variant, pile) for pile in range(len(variant.names))).split() == names.split()


def test_an_open_stock_explains_its_two_uses():
    assert "tap to draw, drag to play" in said(app_at(patience.deal("courtyard", 1))).text
    assert said(app_at(patience.deal("colorado", 1))) is None


@pytest.mark.parametrize("intent", [Tap(Place("t1", 0)), SendHome(Place("t1", 0)), PlayMove("t1-f1")])
def test_double_or_quits_names_the_rank_that_it_needs(intent):
    app = app_at(
        arranged("game: double-or-quits; f1: 8C; t1: 5H; t2: 2C; t3: 2D; t4: 2H; t5: 2S; t6: 4C; t7: 4D")
    )
    app.dispatch(intent)
    assert said(app).text.endswith("needs a 3.")


def test_a_game_that_is_stuck_on_its_last_pass_offers_more_passes():
    tableau = "t1: 2C; t2: 2D; t3: 2H; t4: 2S; t5: 4C; t6: 4D; t7: 4S"
    app = perform(app_at(arranged(f"game: klondike; s: 5H; w: ... 6H; {tableau}")), "draw")
    app.dispatch(Draw())
    assert [offer.label for offer in said(app).offers] == ["Unlimited passes", "Review", "New deal"]


@pytest.mark.parametrize("game", ["klondike", "deuces", "spider", "canfield"])
def test_a_pile_is_counted_in_words_or_in_figures_but_never_both(game):
    for position in walk(patience.deal(game, 5), 2, 60):
        for pile in range(len(position.piles)):
            counts = re.findall(r"(\w+) (?:cards?|face down|redeal)\b", pile_summary(position, pile))
            assert len({count.isdigit() for count in counts if count not in ("any", "unlimited")}) <= 1
