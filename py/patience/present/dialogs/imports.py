"""The dialogs of an import: how far it has come, and what it will bring and leave behind."""

from patience.app.dialogs import ImportPreview, ImportProgress
from patience.app.intents import Close, Import
from patience.engine.errors import quoted
from patience.language import (
    msg,
    plural,
    term,
)
from patience.play.attempt import Attempt
from patience.play.match import Match
from patience.present.controls import DialogContent, Offer, button, buttons, section
from patience.present.markup import Markup, join, tag
from patience.present.words.figures import deal_name
from patience.storage.favourites import games_in
from patience.storage.merge import Merge, Reason
from patience.storage.settings import SETTINGS

_TAKEN = {
    "result": plural("{count} result added to your statistics", "{count} results added to your statistics"),
    "deal": plural(
        "{count} saved deal added or brought up to date", "{count} saved deals added or brought up to date"
    ),
    "match": plural("{count} match score sheet brought in", "{count} match score sheets brought in"),
    "best": plural("{count} best match score raised", "{count} best match scores raised"),
    "score": plural("{count} best score bettered", "{count} best scores bettered"),
    "daily": plural("{count} daily win added", "{count} daily wins added"),
    "streak": plural("{count} streak brought up to date", "{count} streaks brought up to date"),
    "past": plural("{count} past game added for review", "{count} past games added for review"),
    "mistake": plural(
        "{count} mistake added or brought up to date, for practice",
        "{count} mistakes added or brought up to date, for practice",
    ),
    "puzzles": plural(
        "{count} puzzle result added to your rating", "{count} puzzle results added to your rating"
    ),
    "setting": plural("{count} setting brought in", "{count} settings brought in"),
    "favourite": plural("{count} favourite game brought in", "{count} favourite games brought in"),
    "own": plural("{count} game of your own brought in", "{count} games of your own brought in"),
    "dealing": plural(
        "{count} difficulty or scoring choice brought in", "{count} difficulty or scoring choices brought in"
    ),
    "options": plural(
        "{count} remembered game option brought in", "{count} remembered game options brought in"
    ),
}
_LEFT = {
    # Translators: The item is a deal, a match or a setting, as in "Deal 42 of Klondike".
    Reason.PLAYED_ANOTHER_WAY: msg("{item} was played another way here, and your moves here stay."),
    Reason.GIVEN_UP_THERE: msg("{item} was given up on the other device, but stays unfinished here."),
    Reason.LIST_FULL: msg("{item} does not fit in that game’s list of unfinished deals."),
    Reason.HISTORY_DAMAGED: msg("{item} comes without its undo history, which is damaged or far too long."),
    Reason.ANOTHER_MATCH: msg("{item} differs from the match here, which stays."),
    Reason.CHOSEN_HERE: msg("{item} stays as you chose it here."),
    Reason.NEWER_HERE: msg("{item} is held here by a newer version."),
    Reason.UNREADABLE: msg("{item} could not be read when the file was made."),
}
_NAMED = 50


def progress_dialog(progress: ImportProgress) -> DialogContent:
    doing = (
        msg("Reading the file. Nothing has been changed yet.")
        if progress.reading
        else msg("Importing the file…")
    )
    body = join(
        tag("p", doing, id="import-stage"),
        tag("progress", max=100, value=round(100 * progress.share), aria_labelledby="import-stage"),
        tag("p", role="alert", class_="warning", data_keep=True),
        buttons(
            button(Offer(term("button", "Cancel") if progress.reading else msg("Play meanwhile"), Close()))
        ),
    )
    return DialogContent(term("heading", "Import"), body)


def import_dialog(preview: ImportPreview) -> DialogContent:
    merge, in_hand = preview.merge, preview.in_hand
    taken, left = _taken(merge), _left(merge)
    if in_hand and not in_hand.position.won:
        taken.insert(0, msg("{deal}, to go on with", deal=_named(in_hand)))
    if taken:
        opening = (
            msg("This link from another device will give you:")
            if in_hand
            else msg("Importing this file will give you:")
        )
        lead = join(tag("p", opening), _list(taken))
        offers = buttons(
            button(Offer(term("button", "Import"), Import()), primary=True),
            button(Offer(term("button", "Cancel"), Close())),
        )
    else:
        lead = tag(
            "p",
            msg("This file has nothing to add.") if left else msg("Everything in this file is here already."),
        )
        offers = buttons(button(Offer(term("button", "Done"), Close())))
    return DialogContent(
        term("heading", "Import"),
        join(lead, section(term("heading", "Left behind"), _list(left)) if left else None, offers),
    )


def _taken(merge: Merge) -> list[str]:
    counts = (line.fill(count=merge.taken[kind]) for kind, line in _TAKEN.items() if merge.taken[kind])
    totals = (
        msg(
            "A {scoring} total of {after}, in place of {before}",
            scoring=scoring.name,
            after=after,
            before=before,
        )
        for scoring, (before, after) in merge.totals.items()
    )
    won_there = (
        msg("{deal} leaves your list: it was won on the other device", deal=_named(each))
        for each in merge.won_there[:_NAMED]
    )
    return [*counts, *totals, *won_there]


def _left(merge: Merge) -> list[str]:
    lines: list[str] = [_LEFT[reason].fill(item=_named(subject)) for reason, subject in merge.left[:_NAMED]]
    if (more := len(merge.left) - _NAMED) > 0:
        lines.append(plural("And {count} more.", "And {count} more.", count=more))
    return lines


def _list(lines: list[str]) -> Markup:
    return tag("ul", (tag("li", line) for line in lines))


def _named(subject: Attempt | Match | str) -> str:
    if isinstance(subject, Attempt):
        # Translators: As in "Deal 42 of Klondike".
        return msg("{deal} of {game}", deal=deal_name(subject), game=subject.game.name)
    if isinstance(subject, Match):
        return msg(
            "The other device’s {game} match (round {round}, {score} scored)",
            game=subject.variant.game.name,
            round=len(subject.rounds),
            score=subject.total,
        )
    labels = {
        f"setting:{name}": term("quotation", "“{text}”", text=setting.label)
        for name, setting in SETTINGS.items()
    }
    for game in games_in([subject]):
        labels[f"options:{game.id}"] = msg("The set of options for {game}", game=game.name)
        labels[f"dealing:{game.id}"] = msg("The choice of deals for {game}", game=game.name)
        labels[f"favourite:{game.id}"] = msg("The star on {game}", game=game.name)
        labels[f"own:{game.id}"] = msg("The place of {game} among your games", game=game.name)
    return labels.get(subject) or msg("The entry {name}", name=quoted(subject))
