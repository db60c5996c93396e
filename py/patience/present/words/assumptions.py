"""What was assumed in reading a text, for the page and the command alike."""

from patience.engine.errors import quoted
from patience.engine.notation.messages import Reading
from patience.engine.variant import Variant
from patience.language import in_passing, msg, series

from .figures import options_in_force

_MOST_QUOTED = 3


def assumptions(reading: Reading) -> list[str]:
    """Unread words may have given other rules, so with any the rules that stand are named."""
    position, said = reading.position, list[str]()
    if reading.unread:
        more = ["…"] * (len(reading.unread) > _MOST_QUOTED)
        words = series([*map(quoted, reading.unread[:_MOST_QUOTED]), *more])
        said.append(msg("These words were not read: {words}.", words=words))
    if reading.assumed_game:
        said.append(msg("The text names no game, so it was read as {game}.", game=_rules(position.variant)))
    elif reading.unread:
        said.append(msg("It was read as {game}.", game=_rules(position.variant)))
    if reading.assumed_rows:
        said.append(msg("The lines were read as rows, not as piles."))
    if reading.assumed_redeals:
        taken = msg("The redeals left are not given, and were taken to be {redeals}.")
        said.append(taken.fill(redeals=str(position.redeals)))
    return said


def _rules(variant: Variant) -> str:
    kin = [variant.game.kin.label] if variant.game.kin else []
    rules = in_passing(series([*kin, *options_in_force(variant, None)]))
    # Translators: "Klondike (draw one, one pass)".
    return msg("{game} ({options})", game=variant.game.name, options=rules) if rules else variant.game.name
