"""The dialogs about stored data: backups, and anything that could not be read."""

from collections import Counter

from patience.present.controls import Offer, Sheet, button, buttons, note, section
from patience.present.markup import Markup, join, tag
from patience.present.upkeep import NOT_SAVED, TROUBLES, Installation
from patience.present.wording import tally
from patience.session.session import Session

_CHANGES = {
    "result": ("result", "added to your statistics"),
    "deal": ("saved deal", "added or brought up to date"),
    "match": ("match score sheet", "taken from the file"),
    "best": ("best match score", "raised"),
    "daily": ("daily win", "added"),
    "setting": ("setting", "taken from the file"),
    "options": ("remembered game option", "taken from the file"),
}


def data_sheet(session: Session, installation: Installation) -> Sheet:
    store = session.store
    warnings = [NOT_SAVED] * store.failing + [TROUBLES[trouble] for trouble in store.troubles]
    chooser = tag("input", type="file", accept=".json,application/json", data_file="import")
    offline = (
        "It is ready to play offline."
        if installation.offline
        else "It cannot be played offline in this browser yet."
    )
    body = join(
        (tag("p", warning, class_="warning") for warning in warnings),
        section(
            "Backup",
            tag(
                "p",
                "Your games and statistics are kept only in this browser, which may clear them if you "
                "stay away. A backup keeps them safe, and moves them to another device.",
            ),
            buttons(button(Offer("Export everything", "export"), primary=True)),
            tag("label", tag("span", "Import a backup"), chooser, class_="field entry"),
            tag("p", role="alert", class_="warning"),
        ),
        _set_aside(len(store.unreadable())),
        section("This app", note(f"Patience sends nothing anywhere. {offline}")),
    )
    return Sheet("Your data", body)


def _set_aside(count: int) -> Markup | None:
    if not count:
        return None
    return section(
        "Set aside",
        note(f"The raw text of {tally(count, 'value')} that could not be read has been kept."),
        buttons(button(Offer("Download the raw text", "download unreadable"))),
    )


def import_sheet(changes: Counter[str]) -> Sheet:
    lines = [
        f"{tally(changes[kind], noun)} {fate}" for kind, (noun, fate) in _CHANGES.items() if changes[kind]
    ]
    if not lines:
        return Sheet(
            "Import",
            join(
                tag("p", "Everything in this file is here already."), buttons(button(Offer("Done", "close")))
            ),
        )
    body = join(
        tag("p", "Importing this file will give you:"),
        tag("ul", (tag("li", line) for line in lines)),
        note(
            "Nothing is counted twice, and your own settings stay as they are. "
            "A deal in progress changes only if the file has it won, or played on from where you are."
        ),
        buttons(button(Offer("Import", "import"), primary=True), button(Offer("Cancel", "close"))),
    )
    return Sheet("Import", body)
