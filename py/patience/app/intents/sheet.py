"""The New game sheet: changing its fields, dealing what they describe, and replaying a deal."""

from collections.abc import Mapping

from patience.app.address import read_deal_number
from patience.app.draft import SHEET, Draft, changed_fields, drafted
from patience.app.events import Events, FormRefused
from patience.app.state import OpenDialog, State
from patience.engine.errors import ParseError
from patience.storage.settings import Name

from .deal_choice import deal_again, deal_variant
from .playing import restart


def change_field(state: State, name: str, value: str) -> None:
    if state.shows(SHEET):
        state.dialog = OpenDialog(SHEET, {**changed_fields(state), name: value})


def deal(state: State, fields: Mapping[str, str]) -> Events:
    """Deals what the sheet shows, by number if one is typed, and keeps its choices for later deals."""
    typed = fields.get("number", "").strip()
    try:
        number = read_deal_number(typed) if typed else None
    except ParseError as error:
        yield FormRefused(str(error))
        return
    fields = {**changed_fields(state), **fields}
    draft = drafted(state, fields)
    variant, state.dialog, state.news = draft.variant, None, None
    # A choice that was never made is not stored, so that an import can still bring one.
    if variant.changed_options or fields.keys() & variant.options.keys():
        state.settings.remember(variant)
    _adopt(state, draft, "deals", "grade", "scoring")
    yield from deal_variant(state, variant, number)


def replay(state: State) -> Events:
    """A deal that has been won starts afresh, clock and all. Any other goes back to its first move."""
    return deal_again(state) if state.position.won and not state.match else restart(state)


def _adopt(state: State, draft: Draft, *names: Name) -> None:
    for name in names:
        if draft.settings[name] != state.settings[name]:
            state.settings.choose(name, draft.settings[name])
            state.supply_low = None
