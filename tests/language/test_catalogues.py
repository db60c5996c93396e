"""Every language has every message, with the same gaps. `make messages` brings the files up to date."""

import re
from functools import cache
from pathlib import Path

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po
from catalogue_checks import faults

from patience.language.messages import FORM, GAP
from patience.present.table.glyphs import RANKS
from patience.site.extraction import extracted, forms
from patience.site.translations import CATALOGUES, TRANSLATED, catalogue

each_language = pytest.mark.parametrize("tag", TRANSLATED)
catalogue = cache(catalogue)


def keys(messages):
    return {(each.context, *forms(each.id)) for each in messages if each.id}


@cache
def in_the_source():
    return keys(extracted(Path(__file__).parents[2] / "index.html"))


def test_the_template_is_up_to_date():
    with (CATALOGUES / "patience.pot").open("rb") as file:
        assert keys(read_po(file)) == in_the_source()


@each_language
def test_no_message_is_missing_stale_or_has_other_gaps(tag):
    messages = catalogue(tag)
    assert keys(messages) == in_the_source()
    assert [(each.id, fault) for each in messages if each.id for fault in faults(messages, each)] == []


@each_language
def test_a_form_that_is_asked_for_is_offered_somewhere(tag):
    text = "\n".join(form for each in catalogue(tag) if each.id for form in forms(each.string))
    assert {form for _, form in GAP.findall(text) if form} <= set(FORM.findall(text))


@each_language
def test_each_corner_letter_has_an_outline(tag):
    assert {each.string for each in catalogue(tag) if each.context == "card corner"} <= RANKS.keys()


@pytest.mark.parametrize(
    ("translation", "fault"),
    [("", "not translated"), ("{карта}", "gaps"), ("{card}|acc=", "not translated"), ("{card} }", "stray")],
)
def test_the_check_finds_a_fault(translation, fault):
    messages = Catalog("ru")
    assert re.search(fault, "".join(faults(messages, messages.add("the {card}", translation))))
