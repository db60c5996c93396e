"""What was assumed in reading a text, for the page and the command alike."""

from patience.engine.errors import quoted
from patience.engine.notation.messages import Reading
from patience.engine.variant import Variant

from .figures import options_in_force

_MOST_QUOTED = 3


def assumptions(reading: Reading) -> list[str]:
    """Unread words may have given other rules, so with any the rules that stand are named."""
    position, said = reading.position, []
    if reading.unread:
        more = ["…"] * (len(reading.unread) > _MOST_QUOTED)
        said.append(
            f"These words were not read: {', '.join([*map(quoted, reading.unread[:_MOST_QUOTED]), *more])}."
        )
    if reading.assumed_game:
        said.append(f"The text names no game, so it was read as {_rules(position.variant)}.")
    elif reading.unread:
        said.append(f"It was read as {_rules(position.variant)}.")
    if reading.assumed_rows:
        said.append("The lines were read as rows, not as piles.")
    if reading.assumed_redeals:
        said.append(f"The redeals left are not given, and were taken to be {position.redeals}.")
    return said


def _rules(variant: Variant) -> str:
    kin = [variant.game.kin.label] if variant.game.kin else []
    rules = ", ".join([*kin, *options_in_force(variant, None)]).lower()
    return f"{variant.game.name} ({rules})" if rules else variant.game.name
