"""How markup names the intents that its controls send, and how the page reads them back.

A button has `data-intent`, the name of a class, and `data-arguments`, its fields as JSON. A field or a
form only names the class, in `data-change`, `data-input` or `data-submit`.
"""

import json
from collections.abc import Mapping
from datetime import date
from typing import Any

from patience.app import intents
from patience.app.intents import Edit, Intent, Submission
from patience.engine.game import Game
from patience.engine.notation import read_variant
from patience.engine.variant import Variant
from patience.games import GAMES


def sends(intent: Intent) -> dict[str, str | None]:
    """A button's attributes."""
    fields = [*vars(intent).values()]
    return {
        "data_intent": type(intent).__name__,
        "data_arguments": json.dumps(fields, default=_written) if fields else None,
    }


def named(kind: type[Edit | Submission]) -> str:
    return kind.__name__


def pressed(name: str, arguments: str | None) -> Intent:
    kind: type[Intent] = getattr(intents, name)
    return kind(*json.loads(arguments or "[]", object_hook=_read))


def edited(name: str, field: str, value: str) -> Intent:
    kind: type[Edit] = getattr(intents, name)
    return kind.from_field(field, value)


def submitted(name: str, fields: Mapping[str, str]) -> Intent:
    kind: type[Submission] = getattr(intents, name)
    return kind.from_form(fields)


def _written(value: Game | Variant | date | Intent) -> dict[str, object]:
    match value:
        case Game():
            return {"game": value.id}
        case Variant():
            return {"variant": str(value)}
        case date():
            return {"day": value.isoformat()}
    return {"intent": [*sends(value).values()]}


def _read(value: dict[str, Any]) -> Game | Variant | date | Intent:
    match value:
        case {"game": name}:
            return GAMES[name]
        case {"variant": name}:
            return read_variant(name, GAMES)
        case {"day": day}:
            return date.fromisoformat(day)
    return pressed(*value["intent"])
