"""Each game's odds from the census, in plain words."""

from patience.engine.variant import Variant
from patience.games.odds import ODDS

_WIDE = 0.1
"""With more than this share of deals undecided, only a range is honest."""


def odds_words(variant: Variant) -> str | None:
    """`About 80% of deals can be won.`, or None for options that the census does not cover."""
    if str(variant) not in ODDS:
        return None
    winnable, lost, unknown = ODDS[str(variant)]
    deals = winnable + lost + unknown
    least, most = winnable / deals, (winnable + unknown) / deals
    if least >= 0.98:
        return "Nearly every deal can be won."
    if most - least <= _WIDE:
        return f"About {_percent((least + most) / 2)}% of deals can be won."
    return f"Between {_percent(least)}% and {_percent(most)}% of deals can be won."


def _percent(share: float) -> int:
    """To the nearest five, which is as much as a few hundred deals can tell, except near the ends."""
    return round(share * 100) if not 0.1 < share < 0.9 else round(share * 20) * 5
