"""The part of the page's address after the `#`."""

import re
from typing import NamedTuple

from patience.engine.dealing import LAST_DEAL
from patience.engine.errors import ParseError, quoted
from patience.engine.game import Game
from patience.engine.notation import MOST_BYTES, read_variant
from patience.engine.notation.spelling import card_spelled
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.games import DEFINED, GAMES, parse
from patience.language import msg
from patience.play.attempt import Attempt
from patience.storage.saves import Save

_POSITION = "position/"
_TO_LINK = str.maketrans({" ": "+", "[": "_", "]": ""})
_FROM_LINK = str.maketrans("+/", " \n")
_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})+")
_CARDS = re.compile(r"(?<=[:+ _])[2-9ATJQK][CDHS]")
_CARRIED = re.compile(r"#/?(challenge|review|continue)/(.*)", re.IGNORECASE | re.DOTALL)
_ELLIPSES = ("...", "…")
_MOST_CARDS_IN_CHAT = 7


class IncompleteLink(ParseError):
    def __init__(self) -> None:
        super().__init__(msg("the link is incomplete: its end is cut off"))


class Carried(NamedTuple):
    """A link that carries a game, still unread."""

    kind: str
    letters: str
    """With whatever follows them."""


def carried_in(text: str) -> Carried | None:
    """In a fragment, or anywhere in a message."""
    found = _CARRIED.search(_unescaped(text[:MOST_BYTES]))
    return found and Carried(found[1].lower(), found[2])


class Address(NamedTuple):
    game: Game
    number: int | None = None
    variant: Variant | None = None
    """None where the address leaves the options to the player: it has none, and no deal number."""
    opening: Position | None = None
    """A position that the address spells out, in place of a deal number."""

    @classmethod
    def at(cls, position: Position) -> "Address":
        return cls(position.variant.game, opening=position)

    @classmethod
    def of(cls, opening: Position, number: int | None) -> "Address":
        return cls(opening.variant.game, number, opening.variant) if number else cls.at(opening)

    def fits(self, save: Save) -> bool:
        attempt = save.summary
        if self.opening:
            return attempt.number is None and save.opening == str(self.opening)
        return self.number in (None, attempt.number) and self.variant in (None, attempt.variant)


def read_address(fragment: str) -> Address | None:
    """None for the bare address. Raises ParseError."""
    if len(fragment) > MOST_BYTES:
        raise ParseError(msg("it is far too long"))
    text = _unescaped(fragment.removeprefix("#")).strip()
    if text.endswith(_ELLIPSES):  # What is left of a deal number is another deal's.
        raise IncompleteLink
    try:
        return _read(text)
    except ParseError:
        if _is_cut_off(text):
            raise IncompleteLink from None
        raise


def _is_cut_off(text: str) -> bool:
    """Whether text that cannot be read is the start of an address that could be."""
    if text.startswith(_POSITION):
        heading, more, piles = text.removeprefix(_POSITION).partition("/")
        name = heading.removeprefix("game:").partition("+")[0]
        if not more:
            return name in GAMES or any(f"game:{game}".startswith(heading) for game in GAMES)
        return name in GAMES and len(_CARDS.findall(piles)) < len(GAMES[name].variant().pack.cards)
    path, _, query = text.partition("?")
    game, last = GAMES.get(path.partition("/")[0]), query.rpartition("&")[2]
    if game:
        wholes = [f"{option.name}={value}" for option in game.options for value in option.choices]
    else:
        wholes, last = [_POSITION, "challenge/", "review/", "continue/", *GAMES], text
    return bool(last) and last not in wholes and any(whole.startswith(last) for whole in wholes)


def _read(text: str) -> Address | None:
    if text.startswith(_POSITION):
        return Address.at(
            parse(re.sub(r"_(\w\w)", r"[\1]", text.removeprefix(_POSITION)).translate(_FROM_LINK))
        )
    path, _, query = text.partition("?")
    if not path and not query:
        return None
    name, _, number = path.strip("/").partition("/")
    if name.lower().startswith(DEFINED) and name.lower() not in GAMES:
        raise ParseError(msg("the house rules in it are cut off or damaged"))
    if name.lower() not in GAMES:
        raise ParseError(msg("there is no game called {name}", name=quoted(name)))
    variant = read_variant(" ".join([name.lower(), *query.split("&")]), GAMES)
    return Address(
        variant.game, read_deal_number(number) if number else None, variant if number or query else None
    )


def read_deal_number(text: str) -> int:
    digits = re.sub(r"^#|[,\s]|\.(?=[0-9]{3}(?:\.|$))", "", text.strip())
    if not re.fullmatch(r"[0-9]{1,20}", digits) or not 1 <= int(digits) <= LAST_DEAL:
        raise ParseError(
            msg("{text} is not a deal number from 1 to {last}", text=quoted(text), last=LAST_DEAL)
        )
    return int(digits)


def deal_address(variant: Variant, number: int) -> str:
    query = "&".join(f"{name}={value}" for name, value in variant.changed_options.items())
    return f"#{variant.game.id}/{number}" + (f"?{query}" if query else "")


def address_of(attempt: Attempt) -> str:
    return (
        deal_address(attempt.variant, attempt.number)
        if attempt.number
        else position_address(attempt.history.opening)
    )


def position_address(position: Position) -> str:
    """The notation without its empty piles, and without the characters that chat apps cut a link at."""
    lines = (line.replace(": ", ":") for line in str(position).splitlines() if not line.endswith(":"))
    return f"#{_POSITION}" + "/".join(lines).translate(_TO_LINK)


def link_in(text: str) -> Address | None:
    """The link in some pasted text, if it has one. Raises ParseError."""
    return read_address(_fragment_in(text)) if len(text) <= MOST_BYTES else None


def _fragment_in(text: str) -> str:
    """The fragment of a link, alone or in a message. One beside a position is only that position's title."""
    words = text.split()
    cards = sum(card_spelled(word) is not None for word in words)
    if "game:" in map(str.lower, words) or cards > _MOST_CARDS_IN_CHAT:
        return ""
    for word in words:
        if (len(words) == 1 or "://" in word) and (found := re.search(r"#[A-Za-z].*", word)):
            link = found[0].rstrip(".,;!?)]>›»`*'\"”")
            return f"{link}…" if ".." in found[0][len(link) :] else link
    return ""


def _unescaped(text: str) -> str:
    # urllib.parse would do this, but it brings ipaddress into the download.
    return _ESCAPES.sub(lambda found: bytes.fromhex(found[0].replace("%", "")).decode(errors="replace"), text)
