"""Whatever a player can reach by pressing buttons is in the catalogue. The browser tests walk the rest."""

import gzip
import io
import random
import re
from gettext import GNUTranslations
from html import unescape
from typing import get_args

import pytest
from actions import SITE, offered
from pseudo import english_in, pseudo_catalogue
from support import VARIANTS, LimitedStorage, casual_loss, walk, well_used

import patience
from patience.analysis.purposes import purpose
from patience.app import intents
from patience.app.address import deal_address
from patience.app.controller import Controller
from patience.engine.moves import transfer
from patience.language import Language, speak, worded
from patience.language.languages import ENGLISH
from patience.present.dialogs.contents import dialog_content
from patience.present.frame.endings import ending
from patience.present.frame.notices import notice
from patience.present.geometry import Geometry
from patience.present.table.labels import pile_summary
from patience.present.words.speech import table_words
from patience.site.translations import files_for


class Pseudo(Language):
    def date(self, day, style):
        return str(day)


@pytest.fixture(scope="module", autouse=True)
def _pseudo_language():
    speak(Pseudo(GNUTranslations(io.BytesIO(gzip.decompress(files_for("x", pseudo_catalogue())["x.pack"])))))
    yield
    speak(ENGLISH)


def screen(app):
    state, geometry = app.state, Geometry(app.state.variant, 360, 496)
    if state.dialog:
        title, body = dialog_content(state, SITE, geometry)
        return worded(title) + body
    said = notice(state, geometry)
    return (said.markup() if said else "") + (ending(state) if state.position.won else "")


def bypassing(markup):
    labels = re.findall(r'(?:aria-label|aria-valuetext|placeholder|title|alt)="(.*?)"', markup)
    text = re.sub(r"(?s)<(textarea|kbd).*?</\1>|<[^>]*>", " | ", markup)
    return english_in(unescape(" | ".join([text, *labels])))


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_every_games_dialogs_refusals_reasons_and_speech(variant):
    app, chance = Controller(LimitedStorage(), deal_address(variant, 1)), random.Random(1)
    found = bypassing(screen(app))
    for name in ("rules", "keys", "deal", "house", "coach", "settings"):
        app.dispatch(intents.Show(name))
        found += bypassing(screen(app))
    for position in walk(app.state.position, 1, 60)[::12]:
        moves = [transfer(*chance.sample(variant.names, 2), chance.choice([1, 1, 2])) for _ in range(60)]
        texts = [*filter(None, map(position.refusal, moves)), table_words(position)]
        texts += [pile_summary(position, pile) for pile in range(len(variant.names))]
        texts += [purpose(position, [move]).words for move in position.moves()[:3]]
        found += english_in(" | ".join(map(worded, texts)))
    assert set(found) == set()


@pytest.mark.parametrize("name", get_args(intents.DialogName))
def test_every_dialog_and_whatever_its_buttons_lead_to(name):
    found, chance = [], random.Random(name)
    for _ in range(5):
        app = Controller(well_used(), "#klondike")
        for intent in (intents.Draw(), intents.Show(name)):
            app.dispatch(intent)
        for _ in range(5):
            found += bypassing(markup := screen(app))
            app.dispatch(chance.choice(offered(markup) or [intents.Show(name)]))
    assert set(found) == set()


@pytest.mark.parametrize("game", ["klondike", "freecell", "spider"])
def test_a_review(game):
    moments = patience.review(*casual_loss(game, 3), positions=15_000).moments
    assert moments
    assert english_in(" | ".join(worded(each.words) + worded(each.small_print) for each in moments)) == []


@pytest.mark.parametrize("fragment", ["#7", "#klondike/0", "#klondike/1?1=2", "#challenge/22", "#position/1"])
def test_a_bad_link(fragment):
    assert set(bypassing(screen(Controller(LimitedStorage(), fragment)))) <= {"passes"}


def test_plain_english_would_be_found():
    assert bypassing('<p aria-label="Close">жж of жж</p>') == ["of", "Close"]
