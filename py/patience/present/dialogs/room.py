"""How full storage is, and the ways to free it."""

from typing import NamedTuple

from patience.app.intents import Export, Free, OfferToFree, Show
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
        "Finished deals",
        "Remove finished deals",
        "Deals that you won or gave up can no longer be reopened, reviewed or practised. Your results stay.",
    ),
    "unreadable": _Words(
        "Unreadable data",
        "Remove unreadable data",
        "What was damaged, or stored by a newer version, goes for good. An export keeps its raw text.",
    ),
    "unfinished": _Words(
        "Unfinished deals",
        "Give up unfinished deals",
        "Each unfinished deal counts as lost, and its moves go. The one on the table and your matches stay.",
    ),
    "results": _Words(
        "Results",
        "Remove older results",
        "The older half of your results leaves your statistics. Importing an export brings them back.",
    ),
    "dailies": _Words(
        "Daily wins",
        "Remove older daily wins",
        "The older half of the calendar is cleared, streaks too. Importing an export brings it back.",
    ),
    "totals": _Words(
        "Running totals",
        "Remove running totals",
        "Every running total starts again from nothing. Importing an export brings them back.",
    ),
}
_CROWDED = 0.8
_BLOCKED = "This browser blocks storage. Allow site data in its settings, or export before you leave."
_OTHERS = (
    "Other sites at this address take {share}, and Patience never removes what is theirs. To free it, "
    "export, clear this address’s site data in your browser’s settings, and import. They lose that data."
)


def room_section(usage: Usage, *, full: bool, freed: bool) -> Markup:
    if usage.blocked:
        return section("Storage", note(_BLOCKED))
    share = 1.0 if full else min((usage.ours + usage.others) / QUOTA, 1.0)
    if full:
        standing = "That was not enough: storage is still full." if freed else "Storage is full."
    elif freed:
        standing = f"Storage is now {_share(min(share, 0.99))} full, and your games are being saved."
    else:
        standing = f"Storage is {_share(share)} full."
    rows = [_row(part, usage.parts[part]) for part in _PARTS if usage.parts[part]]
    ways = tag("ul", rows, class_="deals") if rows else None
    if ways and share < _CROWDED:
        ways = tag("details", tag("summary", "Free some room"), ways, class_="small-print", open=freed)
    return section(
        "Storage",
        tag("p", standing, id="how-full"),
        tag("meter", value=f"{share:.3f}", high=_CROWDED, aria_labelledby="how-full"),
        note(_OTHERS.format(share=_share(usage.others / QUOTA))) if usage.others > QUOTA / 20 else None,
        ways,
    )


def free_dialog(part: Part) -> DialogContent:
    words = _PARTS[part]
    body = join(
        tag("p", words.warning),
        buttons(button(Offer("Export everything", Export()), primary=True)),
        tag("p", role="status", class_="note"),
        buttons(button(Offer(words.action, Free(part))), button(Offer("Cancel", Show("data")))),
    )
    return DialogContent("Free some room", body)


def _row(part: Part, size: int) -> Markup:
    name = _PARTS[part].name
    offer = buttons(button(Offer("Remove…", OfferToFree(part))))
    words = tag("div", tag("b", name), note(f"Takes {_share(size / QUOTA)}"))
    return tag("li", words, tag("div", offer, role="group", aria_label=name))


def _share(share: float) -> str:
    return "under 1%" if share < 0.01 else f"{min(share, 1):.0%}"
