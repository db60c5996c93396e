"""A language with no Latin letter in it, so that any text which bypasses the catalogue stands out."""

import re
from functools import cache
from pathlib import Path

from babel.messages import Catalog

from patience.language import LANGUAGES
from patience.site.extraction import extracted, forms

# What is the same in every language: links, the app's name, notation, and the names of the languages.
_UNTRANSLATED = re.compile("|".join([r"https?://\S+", "Patience", *map(re.escape, LANGUAGES.values())]))


@cache
def pseudo_catalogue():
    catalogue = Catalog("de", fuzzy=False)
    for entry in extracted(Path(__file__).parents[2] / "index.html"):
        if entry.id and entry.context != "card corner":
            words = [
                re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ж", each) for each in forms(entry.id)
            ]
            catalogue.add(entry.id, words if entry.pluralizable else words[0], context=entry.context)
    return catalogue


def english_in(text):
    return re.findall(r"[A-Za-z]{2,}(?: [A-Za-z]+)*", _UNTRANSLATED.sub("", text))
