"""The written rules. The tests in `games/` hold each rule's wording to its behaviour."""

import re
from pathlib import Path

import pytest
from actions import dialog, words
from support import VARIANTS, app_at

from patience import GAMES
from patience.present.dialogs.rules import rules_dialog
from patience.present.manual import manual
from patience.present.markup import join
from patience.present.words.primer import primer
from patience.present.words.rulebook import chapters, relatives, rulings


def written(game, **options):
    return {heading: " ".join(texts) for heading, texts in chapters(GAMES[game].variant(options))}


def page(variant):
    return rules_dialog(app_at(variant.deal(1)).state).body


def test_the_manual_is_up_to_date():
    on_disk = (Path(__file__).parents[2] / "docs" / "games.md").read_text(encoding="utf-8")
    assert on_disk == manual(), "run `make docs`"


def test_every_link_in_the_manual_has_its_heading():
    text = manual()
    headings = re.findall(r"^## (.+)", text, re.MULTILINE)
    anchors = {re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings}
    assert set(re.findall(r"\]\(#(.+?)\)", text)) == anchors


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_page_leaves_out_no_rule_ruling_or_alias(variant):
    game, shown = variant.game, page(variant)
    passages = [text for rule in variant.rules for text in rule.passages(variant).values()]
    assert [text for text in (*passages, *game.rulings, *game.aliases) if join(text) not in shown] == []


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.options], ids=lambda game: game.id)
def test_each_choice_of_options_has_rules_of_its_own(game):
    assert len({str(chapters(variant)) for variant in game.variants()}) == len(game.variants())


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_page_opens_with_three_short_lines_and_speaks_only_of_what_the_game_has(variant):
    app = app_at(variant.deal(1))
    shown, lines = words(dialog(app, "rules")), primer(variant)
    assert shown.startswith(" ".join(lines))
    assert max(map(len, lines)) <= 125
    shown = f"{shown} {words(dialog(app, 'keys'))}".lower()
    assert "book" not in shown
    assert [verb for verb in ("draw", "redeal") if verb in shown and verb not in variant.actions] == []


@pytest.mark.parametrize(
    ("game", "options", "phrase"),
    [
        ("klondike", {}, "draw one card. You get one pass."),
        ("klondike-by-threes", {"passes": "unlimited"}, "draw three cards. Go through it as often"),
        ("easthaven", {"spaces": "any"}, "A space takes any card."),
        ("golf", {}, "King and ace do not meet."),
        ("golf", {"wrap": "yes"}, "King and ace meet."),
        ("deuces", {}, "from 2 up to ace"),
        ("colorado", {}, "four from king down to ace"),
        ("double-or-quits", {}, "A 2 4 8 3 6 Q J 9 5 10 7"),
    ],
)
def test_the_three_lines_follow_the_rules_in_force(game, options, phrase):
    assert phrase in " ".join(primer(GAMES[game].variant(options)))


def test_the_page_marks_the_chosen_option():
    shown = page(GAMES["klondike"].variant({"passes": "3"}))
    assert "Passes through the stock: <strong>Three</strong>" in shown


def test_the_page_explains_the_match_only_where_there_is_one():
    assert "260 is a perfect score" in page(GAMES["agnes"].variant())
    assert "Match" not in page(GAMES["easthaven"].variant())


def test_headings_come_in_reading_order_and_only_where_there_is_something_to_say():
    assert " ".join(written("chameleon")) == "Goal Deal Foundations Tableau Spaces Reserve Stock"
    assert list(written("even-up")) == ["Goal", "Deal", "Tableau", "Stock"]


def test_a_pile_is_introduced_before_the_rules_that_use_it():
    assert written("klondike-by-threes")["Stock"].startswith("The cards left after the deal form the stock")
    assert written("whitehead")["Tableau"].startswith("The tableau is")


@pytest.mark.parametrize(
    ("game", "heading", "words"),
    [
        ("easthaven", "Stock", "last draw reaches only the first three piles"),
        ("easthaven", "Foundations", "stays there"),
        ("chessboard", "Deal", "The first two get six each, and the rest five"),
        ("chessboard", "Foundations", "first card that you choose"),
        ("canfield", "Foundations", "card dealt to a foundation is the base"),
        ("chameleon", "Spaces", "Once the reserve is empty, a space may stay open"),
        ("congress", "Spaces", "never takes a card from the tableau"),
        ("courtyard", "Spaces", "Once both are empty"),
        ("deuces", "Foundations", "2, 3, 4 and so on to the ace"),
        ("colorado", "Foundations", "king, queen, jack and so on to the ace"),
        ("fanny", "Reserve", "only to a foundation"),
        ("fanny", "Deal", "The tableau starts empty"),
    ],
)
def test_the_rules_say_what_sets_a_game_apart(game, heading, words):
    assert words in written(game)[heading]


def test_a_proviso_that_two_steps_of_the_deal_share_is_stated_once():
    assert written("double-or-quits")["Deal"].count("A king met") == 1


@pytest.mark.parametrize(
    ("game", "room"),
    [
        ("freecell", ["empty cells and spaces"]),
        ("eight-off", ["empty cells"]),
        ("diplomat", ["spaces"]),
        ("emperor", ["spaces"]),
        *((game, []) for game in ("klondike", "congress", "crescent", "frog", "colorado", "even-up")),
    ],
)
def test_dragging_a_run_is_explained_where_there_can_be_room_for_it(game, room):
    assert re.findall("enough (.+) to carry", written(game)["Tableau"]) == room


@pytest.mark.parametrize(
    ("game", "common"),
    [
        ("klondike", ["You need not play an ace at once, nor wait until you are stuck to draw."]),
        ("yukon", ["You need not play an ace at once."]),
        ("spider", ["You need not wait until you are stuck to draw."]),
        ("pyramid", ["You need not wait until you are stuck to draw or redeal."]),
        ("chessboard", []),
    ],
)
def test_the_common_ruling_names_only_what_the_game_has(game, common):
    assert rulings(GAMES[game].variant()) == [*GAMES[game].rulings, *common]


def test_relatives():
    def named(game):
        return {kinship: [other.id for other in games] for kinship, games in relatives(GAMES[game])}

    assert named("streets-and-alleys") == {
        "It comes from": ["beleaguered-castle"],
        "Also from Beleaguered Castle": ["citadel", "chessboard"],
        "Games that come from it": ["diplomat"],
        "In the same family": ["la-belle-lucie"],
    }
    assert named("colorado") == {"In the same family": ["frog", "fanny"]}
