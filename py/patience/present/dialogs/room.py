"""How full storage is, and the ways to free it."""

from typing import NamedTuple

from patience.app.intents import Export, Free, OfferToFree, Show
from patience.language import (
    msg,
    percent,
    term,
)
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.markup import Markup, join, tag
from patience.storage.room import Part, Usage
from patience.storage.store import QUOTA


class _Words(NamedTuple):
    name: str
    action: str
    warning: str


_PARTS: dict[Part, _Words] = {
    "finished": _Words(
        msg("Finished deals"),
        msg("Remove finished deals"),
        msg(
            "Deals that you won or gave up can no longer be reopened, reviewed or practised. "
            "Your results stay."
        ),
    ),
    "unreadable": _Words(
        msg("Unreadable data"),
        msg("Remove unreadable data"),
        msg("What was damaged, or stored by a newer version, goes for good. An export keeps its raw text."),
    ),
    "unfinished": _Words(
        msg("Unfinished deals"),
        msg("Give up unfinished deals"),
        msg(
            "Each unfinished deal counts as lost, and its moves go. "
            "The one on the table and your matches stay."
        ),
    ),
    "results": _Words(
        term("heading", "Results"),
        msg("Remove older results"),
        msg("The older half of your results leaves your statistics. Importing an export brings them back."),
    ),
    "dailies": _Words(
        msg("Daily wins"),
        msg("Remove older daily wins"),
        msg("The older half of the calendar is cleared, streaks too. Importing an export brings it back."),
    ),
    "totals": _Words(
        msg("Running totals"),
        msg("Remove running totals"),
        msg("Every running total starts again from nothing. Importing an export brings them back."),
    ),
}
_CROWDED = 0.8
_BLOCKED = msg("This browser blocks storage. Allow site data in its settings, or export before you leave.")
_OTHERS = msg(
    "Other sites at this address take {share}, and Patience never removes what is theirs. To free it, "
    "export, clear this address’s site data in your browser’s settings, and import. They lose that data."
)


def room_section(usage: Usage, *, full: bool, freed: bool) -> Markup:
    if usage.blocked:
        return section(term("heading", "Storage"), note(_BLOCKED))
    share = 1.0 if full else min((usage.ours + usage.others) / QUOTA, 1.0)
    if full:
        standing = msg("That was not enough: storage is still full.") if freed else msg("Storage is full.")
    elif freed:
        standing = msg(
            "Storage is now {share} full, and your games are being saved.", share=_share(min(share, 0.99))
        )
    else:
        # Translators: The share is "12%" or "under 1%".
        standing = msg("Storage is {share} full.", share=_share(share))
    rows = [_row(part, usage.parts[part]) for part in _PARTS if usage.parts[part]]
    ways = tag("ul", rows, class_="deals") if rows else None
    if ways and share < _CROWDED:
        ways = tag("details", tag("summary", msg("Free some room")), ways, class_="small-print", open=freed)
    return section(
        term("heading", "Storage"),
        tag("p", standing, id="how-full"),
        tag("meter", value=f"{share:.3f}", high=_CROWDED, aria_labelledby="how-full"),
        note(_OTHERS.fill(share=_share(usage.others / QUOTA))) if usage.others > QUOTA / 20 else None,
        ways,
    )


def free_dialog(part: Part) -> DialogContent:
    words = _PARTS[part]
    body = join(
        tag("p", words.warning),
        buttons(button(Offer(msg("Export everything"), Export()), primary=True)),
        tag("p", role="status", class_="note"),
        buttons(
            button(Offer(words.action, Free(part))), button(Offer(term("button", "Cancel"), Show("data")))
        ),
    )
    return DialogContent(msg("Free some room"), body)


def _row(part: Part, size: int) -> Markup:
    name = _PARTS[part].name
    offer = buttons(button(Offer(term("button", "Remove…"), OfferToFree(part))))
    words = tag("div", tag("b", name), note(term("storage", "Takes {share}", share=_share(size / QUOTA))))
    return tag("li", words, tag("div", offer, role="group", aria_label=name))


def _share(share: float) -> str:
    return (
        term("storage", "under {percent}", percent=percent(0.01)) if share < 0.01 else percent(min(share, 1))
    )
