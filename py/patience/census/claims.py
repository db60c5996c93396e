"""What others say of a game's odds, set beside our own tally."""

import tomllib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from patience.engine.notation import read_variant
from patience.engine.variant import Variant
from patience.games import GAMES

from .tables import interval, markdown, title
from .tally import Tally


class Claim(NamedTuple):
    variant: Variant
    percent: float | None = None
    words: str = ""


def read_claims(text: str) -> dict[str, list[Claim]]:
    """The claims under each heading of a TOML file."""
    return {
        heading: [Claim(read_variant(name, GAMES), **fields) for name, fields in claims.items()]
        for heading, claims in tomllib.loads(text).items()
    }


def comparison(claims: Sequence[Claim], tallies: Mapping[Variant, Tally]) -> str:
    rows = [
        [title(claim.variant), _saying(claim), interval(tally), _standing(claim, tally)]
        for claim in claims
        if (tally := tallies.get(claim.variant))
    ]
    return markdown(["Game", "In print", "Our interval", "The figure is"], rows, "<<><")


def _saying(claim: Claim) -> str:
    figure = "" if claim.percent is None else f"{claim.percent}%"
    return f"{figure} ({claim.words})" if figure and claim.words else figure or claim.words


def _standing(claim: Claim, tally: Tally) -> str:
    if claim.percent is None:
        return ""
    low, high = tally.interval
    share = claim.percent / 100
    return "**below it**" if share < low else "**above it**" if share > high else "within it"
