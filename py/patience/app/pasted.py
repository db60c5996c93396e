"""What the paste dialog makes of its text, under the player's choices."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from patience.engine.errors import ParseError, words_of
from patience.engine.notation.messages import Message, Reading, UnnamedGame
from patience.engine.notation.rows import ORDERS, UnclearOrder
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.games import message_of
from patience.language import msg

from .address import Address, carried_in, link_in


class Choices(NamedTuple):
    """Each overrules the text."""

    variant: Variant | None = None
    order: str | None = None
    redeals: int | None = None


@dataclass(frozen=True)
class Preview:
    address: Address | None = None
    """What Play opens."""
    refusal: str = ""
    reading: Reading | None = None
    """None for a link, in which nothing is assumed."""
    orders: Mapping[str, Position] = field(default_factory=dict)
    """The board in each order, where the text could be either."""
    variants: Sequence[Variant] = ()
    """Those that can hold the cards."""


def preview_of(text: str, choices: Choices) -> Preview:
    if carried_in(text):  # It is read when it is opened.
        return Preview()
    try:
        return _of_position(message_of(text), choices)
    except ParseError as unread:
        try:
            address = link_in(text)
        except ParseError as error:
            return Preview(refusal=words_of(error))
        return Preview(address, "" if address else words_of(unread))


def changed(choices: Choices, preview: Preview, name: str, value: str) -> Choices:
    """The choices after an edit to one field. Another game keeps what options it can."""
    if name == "order":
        return choices._replace(order=value)
    if name == "redeals":
        return choices._replace(redeals=int(value))
    if not preview.reading:
        return choices
    shown = preview.reading.position.variant
    game, options = (
        (value, shown.changed_options) if name == "game" else (shown.game.id, shown.options | {name: value})
    )
    offered = (each for each in preview.variants if each.game.id == game)
    variant = max(offered, key=lambda each: options.items() <= each.options.items(), default=shown)
    return choices._replace(
        variant=variant, redeals=choices.redeals if variant.redeals == shown.redeals else None
    )


def _of_position(message: Message, choices: Choices) -> Preview:
    try:
        reading, orders = _read(message, choices._replace(order=None)), {}
    except UnclearOrder:
        readings = _readable(message, (choices._replace(order=order) for order in ORDERS))
        if not (orders := {each.order or "": found.position for each, found in readings.items()}):
            raise
        if choices not in readings:
            return Preview(refusal=msg("these cards could be piles or rows: choose which"), orders=orders)
        reading = readings[choices]
    games = dict.fromkeys(each.variant.game for each in message.fitting(choices.order))
    others = _readable(
        message, (choices._replace(variant=each) for game in games for each in game.variants())
    )
    preview = Preview(Address.at(reading.position), reading=reading, orders=orders)
    return replace(preview, variants=[found.position.variant for found in others.values()])


def _readable(message: Message, tries: Iterable[Choices]) -> dict[Choices, Reading]:
    found = {}
    for choices in tries:
        with suppress(ParseError):
            found[choices] = _read(message, choices)
    return found


def _read(message: Message, choices: Choices) -> Reading:
    try:
        return message.read(*choices)
    except UnnamedGame as error:  # The likely game is shown, and is open to change.
        with suppress(ParseError):
            return message.read(*choices._replace(variant=error.likely))._replace(assumed_game=True)
        raise
    except ParseError:
        if not choices.variant or choices.redeals is not None:
            raise
        # The text's count of redeals may not suit the options that were chosen.
        limit = choices.variant.redeals
        return message.read(*choices._replace(redeals=limit or 0))._replace(assumed_redeals=bool(limit))
