"""The dialogs about stored data: backups, and anything that could not be read."""

from patience.app.dialogs import ImportPreview, ImportProgress, YourData
from patience.app.intents import AskToKeep, Close, Export, ExportUnreadable, Import
from patience.app.state import State
from patience.engine.errors import quoted
from patience.play.attempt import Attempt
from patience.play.match import Match
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.frame.installation import NOT_SAVED, UNFINISHED_IMPORT
from patience.present.markup import Markup, join, tag
from patience.present.words.figures import deal_name, points, tally
from patience.storage.favourites import games_in
from patience.storage.merge import Reason
from patience.storage.settings import SETTINGS

from .links import other_device_section
from .room import room_section

_TAKEN = {
    "result": ("result", "added to your statistics"),
    "deal": ("saved deal", "added or brought up to date"),
    "match": ("match score sheet", "brought in"),
    "best": ("best match score", "raised"),
    "score": ("best score", "bettered"),
    "daily": ("daily win", "added"),
    "streak": ("streak", "brought up to date"),
    "past": ("past game", "added for review"),
    "mistake": ("mistake", "added or brought up to date, for practice"),
    "puzzles": ("puzzle result", "added to your rating"),
    "setting": ("setting", "brought in"),
    "favourite": ("favourite game", "brought in"),
    "own": ("game", "of your own brought in"),
    "dealing": ("difficulty or scoring choice", "brought in"),
    "options": ("remembered game option", "brought in"),
}
_LEFT = {
    Reason.PLAYED_ANOTHER_WAY: "{} was played another way here, and your moves here stay.",
    Reason.GIVEN_UP_THERE: "{} was given up on the other device, but stays unfinished here.",
    Reason.LIST_FULL: "{} does not fit in that game’s list of unfinished deals.",
    Reason.HISTORY_DAMAGED: "{} comes without its undo history, which is damaged or far too long.",
    Reason.ANOTHER_MATCH: "{} differs from the match here, which stays.",
    Reason.CHOSEN_HERE: "{} stays as you chose it here.",
    Reason.NEWER_HERE: "{} is held here by a newer version.",
    Reason.UNREADABLE: "{} could not be read when the file was made.",
}
_NAMED = 50
DELIVERIES = {
    "saved": "The file has been handed to your browser, as {}.",
    "shared": "The file has been shared, as {}.",
    "cancelled": "Nothing was saved.",
    "failed": "This browser would not save the file.",
}


def data_dialog(state: State, data: YourData) -> DialogContent:
    chooser = tag("input", type="file", accept=".json,application/json", data_file="import")
    offline = (
        "It is ready to play offline."
        if state.installation.offline
        else "It cannot be played offline in this browser yet."
    )
    backup = tag(
        "section",
        tag("h3", "Backup"),
        tag("p", "Your games live only in this browser. Export them for safety, or for another device."),
        buttons(button(Offer("Export everything", Export()), primary=True)),
        tag("label", tag("span", "Import a backup"), chooser, class_="field entry"),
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
        section("This app", note(f"Patience sends nothing anywhere. {offline}"), _persistence(state)),
    )
    return DialogContent("Your data", body)


def _persistence(state: State) -> Markup:
    if state.installation.kept:
        return note("This browser has agreed to keep your data until you clear it.")
    return join(
        note(
            "This browser has not agreed to keep your data, and may clear it when short of space or after "
            "long disuse. It is likelier to agree once Patience is installed."
        ),
        buttons(button(Offer("Ask it to keep my data", AskToKeep()))),
    )


def progress_dialog(progress: ImportProgress) -> DialogContent:
    doing = "Reading the file. Nothing has been changed yet." if progress.reading else "Importing the file…"
    body = join(
        tag("p", doing, id="import-stage"),
        tag("progress", max=100, value=round(100 * progress.share), aria_labelledby="import-stage"),
        tag("p", role="alert", class_="warning", data_keep=True),
        buttons(button(Offer("Cancel" if progress.reading else "Play meanwhile", Close()))),
    )
    return DialogContent("Import", body)


def _set_aside(count: int) -> Markup | None:
    if not count:
        return None
    return section(
        "Set aside",
        note(f"The raw text of {tally(count, 'value')} that could not be read has been kept."),
        buttons(button(Offer("Download the raw text", ExportUnreadable()))),
    )


def import_dialog(preview: ImportPreview) -> DialogContent:
    merge, in_hand = preview.merge, preview.in_hand
    taken = [
        f"{tally(merge.taken[kind], noun)} {fate}"
        for kind, (noun, fate) in _TAKEN.items()
        if merge.taken[kind]
    ]
    taken += [
        f"A {scoring.name} total of {points(after)}, in place of {points(before)}"
        for scoring, (before, after) in merge.totals.items()
    ]
    taken += [
        f"{_named(each)} leaves your list: it was won on the other device"
        for each in merge.won_there[:_NAMED]
    ]
    left = [_LEFT[reason].format(_named(subject)) for reason, subject in merge.left[:_NAMED]]
    if len(merge.left) > _NAMED:
        left.append(f"And {len(merge.left) - _NAMED:,} more.")
    if in_hand and not in_hand.position.won:
        taken.insert(0, f"{_named(in_hand)}, to go on with")
    if taken:
        opening = (
            "This link from another device will give you:"
            if in_hand
            else "Importing this file will give you:"
        )
        lead = join(tag("p", opening), _list(taken))
        offers = buttons(button(Offer("Import", Import()), primary=True), button(Offer("Cancel", Close())))
    else:
        lead = tag(
            "p", "This file has nothing to add." if left else "Everything in this file is here already."
        )
        offers = buttons(button(Offer("Done", Close())))
    return DialogContent("Import", join(lead, section("Left behind", _list(left)) if left else None, offers))


def file_refusal(cause: str) -> str:
    return f"That file cannot be imported: {cause}. Nothing has been changed."


def _list(lines: list[str]) -> Markup:
    return tag("ul", (tag("li", line) for line in lines))


def _named(subject: Attempt | Match | str) -> str:
    if isinstance(subject, Attempt):
        return f"{deal_name(subject)} of {subject.game.name}"
    if isinstance(subject, Match):
        standing = f"round {len(subject.rounds)}, {subject.total} scored"
        return f"The other device’s {subject.variant.game.name} match ({standing})"
    labels = {f"setting:{name}": f"“{setting.label}”" for name, setting in SETTINGS.items()}
    for game in games_in([subject]):
        labels[f"options:{game.id}"] = f"The set of options for {game.name}"
        labels[f"dealing:{game.id}"] = f"The choice of deals for {game.name}"
        labels[f"favourite:{game.id}"] = f"The star on {game.name}"
        labels[f"own:{game.id}"] = f"The place of {game.name} among your games"
    return labels.get(subject) or f"The entry {quoted(subject)}"
