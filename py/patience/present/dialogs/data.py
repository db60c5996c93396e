"""The dialogs about stored data: backups, and anything that could not be read."""

from patience.app.dialogs import YourData
from patience.app.intents import AskToKeep, Export, ExportUnreadable
from patience.app.state import State
from patience.language import (
    Message,
    msg,
    paragraph,
    plural,
    term,
)
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.frame.installation import NOT_SAVED, UNFINISHED_IMPORT
from patience.present.markup import Markup, join, tag

from .links import other_device_section
from .room import room_section

DELIVERIES = {
    "saved": msg("The file has been handed to your browser, as {name}."),
    "shared": msg("The file has been shared, as {name}."),
    "cancelled": msg("Nothing was saved."),
    "failed": msg("This browser would not save the file."),
}


def data_dialog(state: State, data: YourData) -> DialogContent:
    chooser = tag("input", type="file", accept=".json,application/json", data_file="import")
    offline = (
        msg("It is ready to play offline.")
        if state.installation.offline
        else msg("It cannot be played offline in this browser yet.")
    )
    backup = tag(
        "section",
        tag("h3", term("heading", "Backup")),
        tag("p", msg("Your games live only in this browser. Export them for safety, or for another device.")),
        buttons(button(Offer(msg("Export everything"), Export()), primary=True)),
        tag("label", tag("span", msg("Import a backup")), chooser, class_="field entry"),
        tag("p", role="alert", class_="warning"),
        tag("p", role="status", class_="note"),
        data_keep=True,
    )
    warnings = [NOT_SAVED] * state.unsaved + [UNFINISHED_IMPORT] * state.import_unfinished
    body = join(
        tag("div", (tag("p", text, class_="warning") for text in warnings)),
        other_device_section(),
        backup,
        room_section(data.usage, full=state.unsaved, freed=data.freed),
        _set_aside(data.unreadable),
        section(
            msg("This app"),
            note(paragraph(msg("Patience sends nothing anywhere."), offline)),
            _persistence(state),
        ),
    )
    return DialogContent(msg("Your data"), body)


def _persistence(state: State) -> Markup:
    if state.installation.kept:
        return note(msg("This browser has agreed to keep your data until you clear it."))
    return join(
        note(
            msg(
                "This browser has not agreed to keep your data, and may clear it when short of "
                "space or after "
                "long disuse. It is likelier to agree once Patience is installed."
            )
        ),
        buttons(button(Offer(msg("Ask it to keep my data"), AskToKeep()))),
    )


def _set_aside(count: int) -> Markup | None:
    if not count:
        return None
    return section(
        term("heading", "Set aside"),
        note(
            plural(
                "The raw text of {count} value that could not be read has been kept.",
                "The raw text of {count} values that could not be read has been kept.",
                count=count,
            )
        ),
        buttons(button(Offer(msg("Download the raw text"), ExportUnreadable()))),
    )


def file_refusal(cause: str) -> Message:
    return msg("That file cannot be imported: {cause}. Nothing has been changed.", cause=cause)
