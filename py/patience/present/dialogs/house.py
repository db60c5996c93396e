"""The House rules dialog: a form in plain words, under the table and the three lines that it makes."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from patience.app.house_form import ALL_BUT_TOP, AS_GIVEN, FACE_UP, HouseRules
from patience.app.intents import ChangeRule, KeepGame, RemoveGame, ShowRulesAs, UseRulesFile
from patience.app.state import State
from patience.coach.messages import Surveyed
from patience.games.house.files import rules_text
from patience.games.house.keys import KEYS, LONGEST_NAME, Counts, Flag
from patience.language import msg, plural, term
from patience.present.controls import DialogContent, Offer, button, buttons, checkbox, note
from patience.present.frame.advice import NO_WORKER
from patience.present.markup import Markup, join, tag
from patience.present.wiring import named
from patience.present.words.primer import primer

from .pictures import cloth, thumbnail
from .text import link_dialog


class _Field(NamedTuple):
    label: str
    choices: Mapping[str, str] = {}
    help: str = ""


def _numbers(first: int, last: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(first, last + 1)}


_FIELDS = {
    "tableau.build": _Field(
        term("option", "Build on a pile"),
        {
            "any suit": term("choice", "In any suit"),
            "same suit": term("choice", "In the same suit"),
            "same colour": term("choice", "In the same colour"),
            "alternate colours": term("choice", "In alternate colours"),
            "other suit": term("choice", "In any other suit"),
            "none": term("choice", "Not at all"),
        },
    ),
    "tableau.move": _Field(
        term("option", "Move together"),
        {
            "one": term("choice", "One card only"),
            "runs": term("choice", "Any run"),
            "suit runs": term("choice", "A run in one suit"),
            "groups": term("choice", "A card and all on it"),
        },
    ),
    "tableau.spaces": _Field(
        term("option", "A space takes"),
        {
            "any": term("choice", "Any card"),
            "king": term("choice", "Only a king"),
            "none": term("choice", "Nothing"),
        },
    ),
    "stock.onto": _Field(
        term("option", "The stock goes"),
        {"waste": term("choice", "To a waste pile"), "tableau": term("choice", "Onto the piles")},
    ),
    "stock.draw": _Field(term("option", "Cards to a draw"), _numbers(1, 5)),
    "stock.passes": _Field(
        term("option", "Passes through the stock"),
        {**_numbers(1, 9), "unlimited": term("how many passes", "Unlimited")},
    ),
    "stock.fill_first": _Field(term("option", "Fill every space before a draw")),
    "cells.count": _Field(term("option", "Free cells"), _numbers(0, 8)),
    "cells.dealt": _Field(term("option", "Cells that start full"), _numbers(0, 8)),
    "pack.copies": _Field(term("option", "Packs"), _numbers(1, 2)),
    "tableau.cards": _Field(
        term("option", "Cards in each pile"), help=msg("One number for each pile, such as 1 2 3 4 5 6 7.")
    ),
    "facing": _Field(
        term("option", "Face down"),
        {FACE_UP: term("choice", "No card"), ALL_BUT_TOP: term("choice", "All but the top")},
    ),
    "reserve.cards": _Field(
        term("option", "Cards in each reserve"), help=msg("One number for each side pile. It may be empty.")
    ),
    "tableau.wrap": _Field(term("option", "A king goes on an ace")),
    "foundations.aces": _Field(term("option", "The aces start on the foundations")),
    "foundations.take_back": _Field(term("option", "Cards may come back from a foundation")),
    "foundations.whole_suits": _Field(term("option", "Only whole suits leave, as in Spider")),
}
_LABELS = {key: field.label for key, field in _FIELDS.items()} | {
    "name": term("of a game", "Name"),
    "tableau.hidden": term("option", "Face down"),
}
_REMOVED = msg("This game is no longer under My games. “Keep and play” brings it back.")
_BACK = Offer(msg("Back to the form"), ShowRulesAs("form"))


def house_dialog(state: State, form: HouseRules, site: str) -> DialogContent:
    if form.page == "link":
        shared = link_dialog(msg("Share {game}", game=form.game.name), f"{site}#{form.game.id}")
        carries = note(msg("The link carries the rules, so it opens on any device."))
        return shared._replace(body=join(shared.body, carries, buttons(button(_BACK))))
    if form.page == "file":
        return DialogContent(msg("Rules file"), _file(form))
    name = tag(
        "input",
        name="name",
        value=form.game.name,
        maxlength=LONGEST_NAME,
        autocomplete="off",
        data_input=named(ChangeRule),
    )
    body = join(
        _preview(form),
        tag(
            "p",
            _refusal(form) or (_REMOVED if form.removed else _odds(state, form)),
            role="status",
            class_="standing warning" if form.refused else "standing",
        ),
        tag("label", tag("span", _LABELS["name"]), name, class_="field entry", data_keep=True),
        (tag("div", field, data_change=named(ChangeRule), class_="rule") for field in _fields(form)),
        buttons(
            button(Offer(term("button", "Share"), ShowRulesAs("link"))),
            button(Offer(msg("Rules file"), ShowRulesAs("file"))),
            button(Offer(msg("Remove from My games"), RemoveGame())) if form.editing else None,
        ),
        tag(
            "div",
            buttons(
                button(Offer(msg("Keep and play"), KeepGame()), primary=True, disabled=bool(form.refused))
            ),
            class_="keep",
        ),
    )
    return DialogContent(msg("House rules"), body)


def _preview(form: HouseRules) -> Markup:
    variant = form.task.question.variant
    picture = tag("div", thumbnail(variant), class_=f"thumbnail {cloth(form.game)}")
    return tag("div", picture, tag("ol", (tag("li", line) for line in primer(variant))), class_="preview")


def _refusal(form: HouseRules) -> str:
    if not form.refused:
        return ""
    error, _ = form.refused
    return error.in_full(_LABELS.get(error.key, error.key))


def _odds(state: State, form: HouseRules) -> str:
    played, won, winnable, done = state.coach.surveys.get(form.task.question, Surveyed(0, 0, 0))
    if not played:
        return NO_WORKER if state.coach.worker_failed else msg("The coach is trying these rules…")
    if done and not winnable:
        # Translators: {deals} is a number.
        return msg(
            "No deal seems winnable: none of {deals} was won, even with every card known.", deals=played
        )
    if done and not won:
        record = plural(
            "The coach won none of {count} deal, though some can be won.",
            "The coach won none of {count} deals, though some can be won.",
        )
    elif done:
        record = plural("The coach won {won} of {count} deal.", "The coach won {won} of {count} deals.")
    else:
        record = plural(
            "So far the coach has won {won} of {count} deal…",
            "So far the coach has won {won} of {count} deals…",
        )
    return record.fill(won=won, count=played)


def _fields(form: HouseRules) -> Iterator[Markup | None]:
    """One for each field, even if it is not on offer, so that the others stay as they are."""
    values = dict(form.values)
    if (hidden := values.get("tableau.hidden")) is not None:
        dealt = form.game.variant().deal(1)
        tops = [max(len(dealt.piles[pile]) - 1, 0) for pile in dealt.variant.tableau]
        values["facing"] = FACE_UP if not any(hidden) else ALL_BUT_TOP if list(hidden) == tops else AS_GIVEN
    for key, field in _FIELDS.items():
        typed = form.refused[1] if form.refused and form.refused[0].key == key else None
        yield _control(key, field, values[key], typed) if key in values else None


def _control(key: str, field: _Field, value: Any, typed: str | None) -> Markup:
    kind, name = KEYS[key].values if key in KEYS else None, f"rule-{key.replace('.', '-')}"
    if isinstance(kind, Flag):
        return checkbox(key, field.label, checked=value)
    if isinstance(kind, Counts):
        text = " ".join(map(str, value)) if typed is None else typed
        entry = tag(
            "input", name=key, id=name, value=text, autocomplete="off", aria_describedby=f"{name}-help"
        )
        help_ = tag("p", field.help, id=f"{name}-help", class_="note")
        return join(tag("label", tag("span", field.label), entry, class_="field entry"), help_)
    own = (
        None
        if str(value) in field.choices
        else tag("option", term("choice", "As it is"), selected=True, disabled=True)
    )
    options = (
        tag("option", words, value=each, selected=each == str(value)) for each, words in field.choices.items()
    )
    return tag(
        "label", tag("span", field.label), tag("select", own, options, name=key, id=name), class_="pick"
    )


def _file(form: HouseRules) -> Markup:
    text = tag(
        "textarea", rules_text(form.settings), name="text", rows=12, spellcheck="false", autocapitalize="off"
    )
    return tag(
        "form",
        tag(
            "label",
            tag("span", msg("These rules as a file. You can change it, or paste another.")),
            text,
            class_="field entry",
        ),
        tag("p", role="alert", class_="warning"),
        buttons(tag("button", msg("Use this file"), class_="primary"), button(_BACK)),
        data_submit=named(UseRulesFile),
    )
