"""The Settings dialog."""

from patience.app.state import State
from patience.present.controls import DialogContent, Offer, button, buttons, checkbox, radios, section
from patience.present.markup import join, tag
from patience.storage.settings import DEALING, ON_OFF, SETTINGS


def settings_dialog(state: State) -> DialogContent:
    fields = (
        checkbox(name, setting.label, checked=state.settings.on(name), explanation=setting.help)
        if setting.choices is ON_OFF
        else radios(name, setting.label, setting.choices, state.settings[name], setting.help)
        for name, setting in SETTINGS.items()
        if name not in DEALING
    )
    return DialogContent(
        "Settings",
        join(
            tag("div", fields, data_change="choose"),
            section(
                "More",
                buttons(
                    button(Offer("Your data", "show", "data")),
                    button(Offer("Keys and gestures", "show", "keys")),
                ),
            ),
        ),
    )
