"""Rules files: what they make, what they refuse, and that any game they make is a full member."""

import os
import pickle
import random
import re
import subprocess
import sys
from itertools import combinations

import pytest
from endgames import endgame, truth
from support import TABLES, piles, played, records, walk

import patience
from patience.analysis.purposes import purpose
from patience.games.house.files import rules_text
from patience.games.house.keys import KEYS, Count, Flag, Words
from patience.present.geometry import Geometry, row_length
from patience.present.words.primer import primer
from patience.present.words.rulebook import chapters

GRANS = """name = "Gran's Klondike"
like = "klondike passes=unlimited"

[tableau]
spaces = "any"

[stock]
draw = 2
"""
STAIRS = "[1, 2, 3, 4, 5, 6, 7]"
DECLARED = {
    "bakers-game": 'like = "freecell"; tableau.build = "same suit"',
    "russian": 'like = "yukon"; tableau.build = "same suit"',
    "seahaven-towers": f'tableau.cards = {[5] * 10}; tableau.build = "same suit"; tableau.spaces = "king";'
    "cells.count = 4; cells.dealt = 2",
    "scorpion": f"tableau.cards = {[7] * 7}; tableau.hidden = [3, 3, 3, 3, 0, 0, 0];"
    'tableau.build = "same suit"; tableau.move = "groups"; tableau.spaces = "king";'
    'foundations.whole_suits = true; stock.onto = "tableau"',
    "spiderette": f'tableau.cards = {STAIRS}; tableau.hidden = {[*range(7)]}; tableau.move = "suit runs";'
    'foundations.whole_suits = true; stock.onto = "tableau"; stock.fill_first = true',
    "simple-simon": 'tableau.cards = [8, 8, 8, 7, 6, 5, 4, 3, 2, 1]; tableau.move = "suit runs";'
    "foundations.whole_suits = true",
    "gypsy": f"pack.copies = 2; tableau.cards = {[3] * 8}; tableau.hidden = {[2] * 8};"
    'tableau.build = "alternate colours"; tableau.move = "runs"; foundations.take_back = true;'
    'stock.onto = "tableau"',
    "double-klondike": f'like = "klondike passes=unlimited"; pack.copies = 2;'
    f"tableau.cards = {[*range(1, 10)]}; tableau.hidden = {[*range(9)]}",
    "forty-and-eight": f'pack.copies = 2; tableau.cards = {[5] * 8}; tableau.build = "same suit";'
    "stock.passes = 2",
    "king-albert": f'tableau.cards = {[*range(1, 10)]}; tableau.build = "alternate colours";'
    f"reserve.cards = {[1] * 7}",
}


def define(lines):
    return patience.define('name = "Mine"\n' + lines.replace(";", "\n"))


@pytest.mark.parametrize(
    "walked", records("walks-more.jsonl"), ids=lambda each: f"{each['game']}-{each['deal']}"
)
def test_a_walk_replays_in_the_catalogues_game_and_in_its_rules_file(walked):
    for game in filter(
        None, [walked["game"], walked["game"] in DECLARED and define(DECLARED[walked["game"]])]
    ):
        position, choices = patience.deal(game, walked["deal"], **walked.get("options", {})), 0
        for move in walked["line"].split():
            choices, position = choices + len(position.moves()), position.play(move)
        assert choices == walked["choices"]
        assert str(position).splitlines()[1:] == walked["end"].splitlines()[1:]


def test_no_verdict_contradicts_an_independent_solvers():
    known = records("verdicts-more.jsonl")
    found = [
        patience.solve(patience.deal(each["game"], each["deal"]), positions=1500).verdict for each in known
    ]
    assert all(verdict in ("unknown", each["verdict"]) for verdict, each in zip(found, known, strict=True))
    assert {"winnable", "lost"} < {*found, "unknown"}


def test_each_key_replaces_one_rule_and_the_rest_stands():
    position, parent = patience.deal(patience.define(GRANS), 42), patience.deal("klondike", 42)
    assert piles(position) == piles(parent)
    assert len(position.play("draw")["w"]) == 2
    assert played(position, "draw " * 12 + "redeal")["s"] == position["s"]
    canfield = patience.deal(define('like = "canfield"; tableau.build = "any suit"'), 1).variant
    assert "king on ace too" in primer(canfield)[1]
    yukon = patience.deal(define('like = "yukon"; tableau.hidden = []'), 1)
    assert piles(yukon) == {
        name: re.sub(r"[][]", "", cards) for name, cards in piles(patience.deal("yukon", 1)).items()
    }
    assert (
        "["
        not in str(patience.deal(define(f'like = "klondike"; tableau.cards = {STAIRS}'), 1)).split("w:")[1]
    )
    assert "s" not in piles(patience.deal(define(f'like = "klondike"; tableau.cards = {[13] * 4}'), 1))


@pytest.mark.parametrize(
    "saved",
    [
        GRANS.encode("utf-8-sig"),
        GRANS.replace("\n", "\r\n").encode("utf-16"),
        GRANS.replace("[tableau]", "[Tableau]")
        .replace('spaces = "any"', 'SPACES = "Any"')
        .replace("= 2", '= "2"'),
        GRANS.replace('"any"', "“any”").replace("klondike passes=unlimited", "Klondike, passes = Unlimited"),
        (
            '# Mine\nlike = "klondike passes=unlimited"\nstock = {draw = 2}\n'
            'tableau.spaces = "any"\nname = "Gran\'s Klondike"'
        ),
    ],
)
def test_a_file_as_people_save_it_is_the_same_game(saved):
    assert patience.define(saved) is patience.define(GRANS)
    assert define(
        'like = "whitehead"; tableau.build = "Alternate Colors"; foundations.take-back = False'
    ) is define('like = "whitehead"; tableau.build = "alternate colours"; foundations.take_back = false')


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ('like = "klondike"; tableau.spaecs = "any"', ["tableau.spaecs", 'Did you mean "tableau.spaces"']),
        ('like = "klondike"; draw = 3', ['Did you mean "stock.draw"']),
        (
            'like = "klondike"; tableau.build = "same suite"',
            ["tableau.build", '"other suit"', 'mean "same suit"'],
        ),
        ('like = "klondike"; stock.draw = 6', ["stock.draw", "from 1 to 5, not 6"]),
        ('like = "klondike"; stock.draw = true', ["stock.draw", "not true"]),
        ('like = "klondyke"', ["like", 'Did you mean "klondike"']),
        ('like = "klondike passes=7"', ["like", "passes"]),
        ('like = "pyramid"; tableau.move = "runs"', ["tableau.move", "no sense in Pyramid"]),
        ('like = "canfield"; pack.copies = 2', ["pack.copies", "Canfield"]),
        ('like = "freecell"; stock.draw = 2', ["stock.draw", "no stock"]),
        ('like = "eight-off"; cells.count = 2', ["cells.count", "more than"]),
        ("tableau.cards = [30, 30]", ["tableau.cards", "cannot be dealt", "60", "52"]),
        ("tableau.cards = [2, 2]; tableau.hidden = [2, 0]", ["tableau.hidden", "pile 1"]),
        ("tableau.cards = [2, 2]; tableau.hidden = [1]", ["tableau.hidden", "each of the 2 piles"]),
        ('like = "beleaguered-castle"; foundations.whole_suits = true', ["foundations.aces", "false"]),
        ("", ["tableau.cards"]),
        ("like = klondike", ["not a rules file", "line 2"]),
        ("#" * 17_000, ["16 kB"]),
        ("x = " + "[" * 8000, ["too deeply"]),
    ],
    ids=range(19),
)
def test_a_mistake_is_refused_by_its_key_with_what_it_may_be_and_the_nearest_spelling(lines, words):
    with pytest.raises(patience.ParseError) as refusal:
        define(lines)
    assert [word for word in words if word not in str(refusal.value)] == []


@pytest.mark.parametrize("name", ["", "x" * 41, "a\\u001b[31m"])
def test_a_name_is_needed_and_is_short_plain_text(name):
    with pytest.raises(patience.ParseError, match="name: it must be text of 1 to 40"):
        patience.define(f'name = "{name}"\nlike = "golf"')


def test_its_text_and_its_pickle_open_in_a_process_that_never_saw_the_file():
    position = patience.deal(patience.define(GRANS.replace("Gran's", "<b>奶奶: 🂡")), 42).play("draw")
    script = (
        "import pickle, sys, patience; one, text = pickle.load(sys.stdin.buffer); "
        "assert one == patience.parse(text); print(ascii(one.variant.game.name), len(one.play('draw')['w']))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script],
        input=pickle.dumps((position, str(position))),
        capture_output=True,
        check=True,
    )
    assert done.stdout.decode().strip() == f"{'<b>奶奶: 🂡 Klondike'!a} 4"


def test_an_id_is_permanent():
    assert patience.define(GRANS).id == (
        "rules-ejxceorci5zgc3rhomqew3dpnzsgs23feiwce3bchirgw3dpnzsgs23febygc43t"
        "mvzt25lonruw22lumvscelbcomrduitbnz4selbcmqrdumq"
    )


def test_a_declared_scorpions_page_accounts_for_every_card():
    deal = " ".join(dict(chapters(define(DECLARED["scorpion"]).variant()))["Deal"])
    assert "Each of the seven tableau piles gets seven cards." in deal
    assert "3, 3, 3, 3, 0, 0 and 0" in deal


def random_settings(chance):
    settings = {"name": "Random"}
    if like := chance.random() < 0.5:
        settings["like"] = str(chance.choice(patience.GAMES[chance.choice(list(patience.GAMES))].variants()))
    for key, (_, values) in list(KEYS.items())[2:]:
        if chance.random() < (0.13 if like else 0.3) or (key == "tableau.cards" and not like):
            if isinstance(values, Words):
                settings[key] = chance.choice(values.choices)
            elif isinstance(values, Flag):
                settings[key] = chance.random() < 0.5
            elif isinstance(values, Count):
                settings[key] = chance.choice(
                    [*range(values.least, values.most + 1)][:5] + values.word.split()
                )
            elif key == "tableau.hidden":
                settings[key] = [
                    chance.randrange(max(size, 1)) for size in settings.get("tableau.cards", range(1, 8))
                ]
            else:
                count = chance.randint(1, values.most if chance.random() < 0.3 else 8)
                settings[key] = [
                    chance.randint(values.each.least, 52 // count // 2 + 1) for _ in range(count)
                ]
    return settings


def check_table(position):
    for width, height in TABLES.values():
        geometry = Geometry(position.variant, width, height, row=row_length(position))
        slots = [geometry.box(geometry.slot(pile)) for pile in range(len(position.piles))]
        laid = [
            geometry.box(corner) for each in enumerate(position.piles) for corner in geometry.spread(*each)
        ]
        assert all(
            box.x > -1 and box.y > -1 and box.right < width + 1 and box.bottom < height + 1
            for box in slots + laid
        )
        assert position.variant.overlap or not any(
            one.grown(-1).overlap(other) for one, other in combinations(slots, 2)
        )
        assert geometry.card_width >= 24


SEEDS = sorted({*range(int(os.environ.get("PATIENCE_RULES_FILES", "120"))), 270, 628, 1813, 2373})
"""The last four have a waste beside cells, or draw several cards beside a fill."""


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_rules_file_is_refused_by_a_key_or_makes_a_sound_game(seed):
    chance = random.Random(seed)
    settings = random_settings(chance)
    try:
        game = patience.define(rules_text(settings))
    except patience.ParseError as error:
        assert str(error).partition(":")[0] in KEYS  # noqa: PT017
        return
    assert patience.define(rules_text(game.settings)) is game
    path = walk(patience.deal(game, seed + 1), seed, 60)
    assert all(patience.parse(str(position)) == position for position in path[::6])
    variant = path[0].variant
    page = " ".join([*primer(variant), *(text for _, texts in chapters(variant) for text in texts)])
    assert all(primer(variant))
    assert not re.search(
        r"\bNone\b|\{|  |\b(one|no) (piles|cells|reserves)\b|the one (main|pile|cell|tab|res)", page
    )
    for position in (path[0], path[-1]):
        check_table(position)
        if line := patience.advise(position, positions=60).moves:
            assert played(position, " ".join(map(str, line)))
            assert str(purpose(position, line))
    for ending in (endgame(variant, number, 8 + number % 3 * 2, (1, 2, 3, 4)) for number in range(4)):
        if verdict := truth(ending, 400):
            assert patience.solve(ending, positions=200_000).verdict == verdict, ending
