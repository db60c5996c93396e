"""What can be wrong with one entry of a catalogue."""

from gettext import c2py

from patience.language.messages import FORM, GAP
from patience.site.extraction import forms


def gaps(text):
    return {name for name, _ in GAP.findall(text)}


def faults(catalogue, entry):
    sources, translations = forms(entry.id), forms(entry.string)
    if entry.fuzzy:
        yield "it is marked as needing work"
    if len(translations) != (catalogue.num_plurals if entry.pluralizable else 1):
        yield "it has the wrong number of plural forms"
    form_for = c2py(catalogue.plural_expr)
    for number, translation in enumerate(translations):
        wanted = gaps(sources[-1])
        only_for_one = entry.pluralizable and [n for n in range(1, 200) if form_for(n) == number] == [1]
        for wording in FORM.split(translation)[::2]:
            if not wording.strip():
                yield "it is not translated"
            elif gaps(wording) != wanted and not (only_for_one and gaps(wording) == wanted - {"count"}):
                yield f"its gaps should be {sorted(wanted)}"
            elif set("{}|") & set(GAP.sub("", wording)) - set(GAP.sub("", sources[-1])):
                yield "it has a stray brace or bar"
