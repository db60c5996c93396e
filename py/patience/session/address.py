"""The part of the page's address after the `#`."""

import re
from typing import NamedTuple

from patience.engine.dealing import LAST_DEAL
from patience.engine.errors import ParseError
from patience.engine.game import Game
from patience.engine.notation import read_variant
from patience.engine.variant import Variant
from patience.games import GAMES

from .attempt import Attempt

_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})+")


class Address(NamedTuple):
    game: Game
    number: int | None = None
    variant: Variant | None = None
    """None where the address leaves the options to the player: it has none, and no deal number."""

    def fits(self, attempt: Attempt) -> bool:
        return self.number in (None, attempt.number) and self.variant in (None, attempt.variant)


def read_address(fragment: str) -> Address | None:
    """None for the bare address. Raises ParseError."""
    path, _, query = _unescaped(fragment.removeprefix("#")).strip().partition("?")
    if not path and not query:
        return None
    name, _, number = path.strip("/").partition("/")
    if name.lower() not in GAMES:
        raise ParseError(f'there is no game called "{name}"')
    variant = read_variant(" ".join([name.lower(), *query.split("&")]), GAMES)
    return Address(
        variant.game, read_deal_number(number) if number else None, variant if number or query else None
    )


def read_deal_number(text: str) -> int:
    digits = re.sub(r"^#|[,\s]", "", text.strip())
    if not re.fullmatch(r"[0-9]{1,20}", digits) or not 1 <= int(digits) <= LAST_DEAL:
        raise ParseError(f'"{text}" is not a deal number from 1 to {LAST_DEAL:,}')
    return int(digits)


def deal_address(variant: Variant, number: int) -> str:
    query = "&".join(f"{name}={value}" for name, value in variant.changed_options.items())
    return f"#{variant.game.id}/{number}" + (f"?{query}" if query else "")


def address_of(attempt: Attempt) -> str:
    assert attempt.number
    return deal_address(attempt.variant, attempt.number)


def _unescaped(text: str) -> str:
    # urllib.parse would do this, but it brings ipaddress into the download.
    return _ESCAPES.sub(lambda found: bytes.fromhex(found[0].replace("%", "")).decode(errors="replace"), text)
