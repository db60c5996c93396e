"""The Settings dialog."""

from patience.app.intents import Choose, Show
from patience.app.state import State
from patience.present.controls import DialogContent, Offer, button, buttons, checkbox, radios, section
from patience.present.markup import Markup, join, tag
from patience.present.wiring import named
from patience.storage.settings import ON_OFF, SETTINGS, Choices, Name

_FIRST: tuple[Name, ...] = ("auto_play", "sound", "vibration")
_SECTIONS: dict[str, tuple[Name, ...]] = {
    "Look": ("faces", "felt", "back", "theme"),
    "Comfort": ("text_size", "four_colours", "left_handed", "low_stock", "clock", "reduced_motion"),
    "Coach": ("peek", "indicator"),
}
_SAMPLED = ("felt", "back")


def settings_dialog(state: State) -> DialogContent:
    def fields(names: tuple[Name, ...]) -> Markup:
        return tag("div", (_field(state.settings, name) for name in names), data_change=named(Choose))

    body = join(
        fields(_FIRST),
        (section(heading, fields(names)) for heading, names in _SECTIONS.items()),
        buttons(button(Offer("Your data", Show("data"))), button(Offer("Keys and gestures", Show("keys")))),
    )
    return DialogContent("Settings", body)


def _field(settings: Choices, name: Name) -> Markup:
    setting = SETTINGS[name]
    if name in _SAMPLED:
        return _samples(name, settings[name])
    if setting.choices is ON_OFF:
        return checkbox(name, setting.label, checked=settings.on(name), explanation=setting.help)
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
            tag("span", class_="sample", **{f"data_{name}": value}),
            label,
        )
        for value, label in setting.choices.items()
    )
    return tag(
        "fieldset", tag("legend", setting.label), tag("div", options, class_="samples"), class_="field"
    )
