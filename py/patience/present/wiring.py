"""How markup names the intents that its controls send, and how the page reads them back.

A button has `data-intent`, the name of a class, and `data-arguments`, its fields as JSON. A field or a
form only names the class, in `data-change`, `data-input` or `data-submit`.
"""

import json
from collections.abc import Mapping
from datetime import date

from patience.app import intents
from patience.app.intents import Edit, Intent, Submission
from patience.engine.game import Game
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


def _written(value: Game | date) -> dict[str, str]:
    return {"game": value.id} if isinstance(value, Game) else {"day": value.isoformat()}


def _read(value: dict[str, str]) -> Game | date:
    return GAMES[value["game"]] if "game" in value else date.fromisoformat(value["day"])
