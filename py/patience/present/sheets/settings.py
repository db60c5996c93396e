"""The Settings dialog."""

from patience.present.controls import Offer, Sheet, button, buttons, checkbox, radios, section
from patience.present.markup import join, tag
from patience.session.session import Session
from patience.session.settings import ON_OFF, SETTINGS


def settings_sheet(session: Session) -> Sheet:
    fields = (
        checkbox(name, setting.label, checked=session.settings.on(name), explanation=setting.help)
        if setting.choices is ON_OFF
        else radios(name, setting.label, setting.choices, session.settings[name], setting.help)
        for name, setting in SETTINGS.items()
    )
    return Sheet(
        "Settings",
        join(
            tag("div", fields, data_change="set"),
            section(
                "More",
                buttons(
                    button(Offer("Your data", "show", "data")),
                    button(Offer("Keys and gestures", "show", "keys")),
                ),
            ),
        ),
    )
