"""Each family's rules page has three tips, and a tip is kept only if it wins more games."""

import json

import pytest
from actions import dialog, words
from support import app_at

import patience
from patience.practice.tips import TIPS, Tip, tips
from patience.present.words.catalogue import families
from patience.training.tips import SURE, measure


@pytest.mark.parametrize("family", families())
def test_each_family_has_three_tips_on_its_rules_page(family):
    variant = families()[family][0].variant()
    page = words(dialog(app_at(variant.deal(1)), "rules"))
    assert len(tips(variant)) == 3
    assert all(tip in page for tip in tips(variant))
    assert all(won > without for _, won, without in json.loads(TIPS.read_text())[family].values())


def test_the_simulation_finds_a_tip_that_matters():
    measures = measure([patience.GAMES["tripeaks"].variant()], 30)
    assert measures[Tip.DRAW_LAST].sureness >= SURE
    assert Tip.KEEP_CELLS not in measures
