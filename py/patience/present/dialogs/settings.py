"""The Settings dialog."""

from patience.app.intents import Choose, Show
from patience.app.state import State
from patience.engine.cards import card_of
from patience.language import LANGUAGES, msg, term, worded
from patience.present.controls import DialogContent, Offer, button, buttons, checkbox, note, radios, section
from patience.present.geometry import Geometry
from patience.present.markup import Markup, join, tag
from patience.present.table.faces import face
from patience.present.table.style import why_stock_stays
from patience.present.wiring import named
from patience.storage.settings import ON_OFF, SETTINGS, Choices, Name

_FIRST: tuple[Name, ...] = ("auto_play", "sound", "vibration")
_SECTIONS: list[tuple[str, tuple[Name, ...]]] = [
    (term("heading", "Look"), ("faces", "felt", "back", "theme")),
    (
        term("heading", "Comfort"),
        ("text_size", "four_colours", "left_handed", "low_stock", "clock", "reduced_motion"),
    ),
    (term("heading", "Coach"), ("peek", "indicator")),
]
_SAMPLED = ("faces", "felt", "back")
_FACE_CLASSES = {
    "auto": ("", "compact"),
    "classic": ("",),
    "bold": ("compact",),
    "large": ("compact large-print",),
}


def settings_dialog(state: State, geometry: Geometry) -> DialogContent:
    idle: dict[Name, str] = {"low_stock": why_stock_stays(geometry)}

    def fields(names: tuple[Name, ...]) -> Markup:
        return tag(
            "div",
            (_field(state.settings, name, idle.get(name, "")) for name in names),
            data_change=named(Choose),
        )

    body = join(
        fields(_FIRST),
        _language(state.settings),
        tag("p", role="alert", class_="warning", data_keep=True),
        (section(heading, fields(names)) for heading, names in _SECTIONS),
        buttons(
            button(Offer(msg("Your data"), Show("data"))),
            button(Offer(msg("Keys and gestures"), Show("keys"))),
        ),
    )
    return DialogContent(msg("Settings"), body)


def _language(settings: Choices) -> Markup:
    setting, letters = SETTINGS["language"], SETTINGS["letters"]
    options = (
        tag(
            "option",
            name,
            value=each,
            lang=each if each in LANGUAGES else None,
            selected=each == settings["language"],
        )
        for each, name in setting.choices.items()
    )
    menu = tag("select", options, name="language", id="choose-language")
    has_letters = worded(letters.choices["local"]) != letters.choices["english"]
    caveat = msg(
        "A language model wrote this translation. To correct it, see docs/languages.md in the source."
    )
    return tag(
        "div",
        tag("label", tag("span", setting.label), menu, class_="pick"),
        note(caveat) if worded(caveat) != caveat else None,
        _field(settings, "letters", "") if has_letters else None,
        data_change=named(Choose),
        class_="language",
    )


def _field(settings: Choices, name: Name, idle: str) -> Markup:
    """`idle` says why a switch can do nothing just now."""
    setting = SETTINGS[name]
    if name in _SAMPLED:
        return _samples(name, settings[name])
    if name == "indicator" and not settings.on("peek"):
        why = msg("This peeks, so it needs “Hints may peek”.")
        return checkbox(name, setting.label, checked=False, explanation=why, disabled=True)
    if setting.choices is ON_OFF:
        return checkbox(
            name,
            setting.label,
            checked=settings.on(name),
            explanation=idle or setting.help,
            disabled=bool(idle),
        )
    return radios(name, setting.label, setting.choices, settings[name], setting.help)


def _samples(name: Name, chosen: str) -> Markup:
    """Each sample has the attribute that choosing it gives the page, so one rule styles both."""
    setting = SETTINGS[name]
    options = (
        tag(
            "label",
            tag(
                "input",
                type="radio",
                id=f"choose-{name}-{value}",
                name=name,
                value=value,
                checked=value == chosen,
            ),
            tag(
                "span",
                _sample_faces(value) if name == "faces" else None,
                class_="sample",
                **{f"data_{name}": value},
            ),
            label,
        )
        for value, label in setting.choices.items()
    )
    return tag(
        "fieldset", tag("legend", setting.label), tag("div", options, class_="samples"), class_="field"
    )


def _sample_faces(value: str) -> Markup:
    card = tag("span", face(card_of(7, 2)), class_="sample-card")
    return join(tag("span", card, class_=classes) for classes in _FACE_CLASSES[value])
