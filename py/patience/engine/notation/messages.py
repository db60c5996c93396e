"""A text that holds a position. Its prose is never interpreted, only reported as unread."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar

from patience.language import msg

from ..cards import count_face_down
from ..errors import ParseError, quoted, shown
from ..game import Game
from ..position import Position
from ..variant import Variant
from ..zones import STOCK
from .boards import has_boards
from .chat import bodies, from_its_label, looks_like_pile
from .lines import HEADINGS, Line, given_twice, read_lines, unknown_form
from .piles import read_body
from .rows import ORDERS, LayoutError
from .variants import gives_variant, read_variant

T = TypeVar("T")

_SETTING = re.compile(r"(?<![^\s(])([a-z]+) ?([=:]) ?(\w+)")


class Reading(NamedTuple):
    """A position, and what was assumed in reading it."""

    position: Position
    assumed_game: bool
    assumed_rows: bool
    assumed_redeals: bool
    unread: tuple[str, ...]


class UnnamedGame(ParseError):
    def __init__(self, cause: str, line: int | None, likely: Variant) -> None:
        # Translators: The line in quotation marks is notation, and stays in English.
        advised = msg('{cause}. If this is {game}, add the line "game: {notation}"')
        super().__init__(advised.fill(cause=cause, game=likely.game.name, notation=str(likely)), line)
        self.likely = likely


class Message:
    def __init__(self, text: str | bytes, games: Mapping[str, Game], usual: tuple[Game, Game]) -> None:
        """`usual` are the games of a board that names none: one without a stock, and one with."""
        self._games, self._typed = games, read_lines(text)
        lines = [from_its_label(line, games) for line in self._typed]
        # A title may start with "Game:" too, as in "Game: 11982" or "Game: the one I lost".
        titles = [line for line in lines if line.label == "game" and not line.value.strip(" #").isdigit()]
        titles = [line for line in titles if gives_variant(line.value, games)] or titles
        orders = [line for line in lines if line.label == "order"]
        self._named = _only([read_variant(line.value, games, line.number) for line in titles], titles)
        self._order = _only(list(map(_read_order, orders)), orders)
        self._settings = [*titles, *orders]
        self._lines = [line for line in lines if line.label not in ("game", "order")]
        self._bodies = bodies(self._lines)
        blamed = set(self._bodies[0])
        self._left_out = [line for line in self._lines if line not in blamed and looks_like_pile(line)]
        self._labelled = any(line.names_pile for line in lines)
        self._usual = usual[any(HEADINGS.get(line.label or "") == STOCK for line in lines)].variant()

    def read(
        self, variant: Variant | None = None, order: str | None = None, redeals: int | None = None
    ) -> Reading:
        """Each argument overrules the text. Raises ParseError."""
        if not (variant := variant or self._named):
            return self._read_nameless(order)
        position, as_rows, body = self._find(variant, order or self._order, redeals)
        unread = list(_unread(self._typed, [*body, *self._settings]))
        _refuse_settings(position, unread)
        uncounted = (
            bool(variant.redeals) and redeals is None and all(line.label != "redeals" for line in body)
        )
        return Reading(position, False, as_rows, uncounted, tuple(text for _, text in unread))

    def fitting(self, order: str | None = None) -> list[Position]:
        """What the cards would be in each variant that can hold them."""
        found = []
        for game in self._games.values():
            for variant in game.variants() if self._labelled else filter(has_boards, [game.variant()]):
                with suppress(ParseError):
                    found.append(self._find(variant, order or self._order, 0)[0])
        return found

    def _read_nameless(self, order: str | None) -> Reading:
        """The usual game, unless the piles have labels or the shape of another game's fresh deal."""
        if not any(line.words for body in self._bodies for line in body):
            raise unknown_form(msg("no position was found"), 1)
        fits, usual = self.fitting(order), self._usual
        fresh = [each.variant for each in fits if _shape(each) == _shape(each.variant.deal(1))]
        if self._labelled:
            counts = {word for line in self._lines if line.label == "redeals" for word in line.words}
            ranked = [*fresh, *(each.variant for each in fits), usual]
            raise UnnamedGame(
                msg("a position starts with its game"),
                1,
                max(
                    ranked,
                    key=lambda each: bool(each.redeals and counts & {*map(str, range(each.redeals + 1))}),
                ),
            )
        if fresh and usual not in fresh:
            raise UnnamedGame(msg("this board does not say what its game is"), 1, fresh[0])
        try:
            return self.read(usual, order)._replace(assumed_game=True)
        except ParseError as error:
            kin = [each.variant for each in fits if each.variant.game.parent is usual.game]
            if kin and all(each.variant is not usual for each in fits):
                raise UnnamedGame(error.cause, error.line, kin[0]) from None
            raise

    def _find(
        self, variant: Variant, order: str | None, redeals: int | None
    ) -> tuple[Position, bool, list[Line]]:
        errors = []
        for body in self._bodies:
            try:
                return (*read_body(variant, body, order, redeals), body)
            except ParseError as error:
                errors.append(error)
        # A stretch that held the whole pack is the position.
        blamed = next((error for error in errors if isinstance(error, LayoutError)), errors[0])
        for line in [] if blamed.line else self._left_out:  # Missing cards may be in what was taken for chat.
            cause = msg("{text} is not read as a pile", text=quoted(line.text.strip()))
            raise unknown_form(cause, line.number)
        raise blamed


def _read_order(line: Line) -> str:
    if (order := " ".join(line.words).lower()) not in ORDERS:
        # Translators: piles and rows are the words to type, and stay in English.
        cause = msg("the order must be piles or rows, not {given}", given=quoted(line.value.strip()))
        raise ParseError(cause, line.number)
    return order


def _only(values: list[T], lines: list[Line]) -> T | None:
    """The value of a setting, which may be repeated but not changed."""
    for value, line in zip(values, lines, strict=True):
        if value != values[0]:
            raise given_twice(quoted(line.label or ""), lines[0].number, line.number)
    return values[0] if values else None


def _unread(typed: list[Line], read: list[Line]) -> Iterator[tuple[int, str]]:
    whole = set(read)
    for line in (line for line in typed if line not in whole and not line.blank):
        text = line.text
        for part in (each for each in read if each.number == line.number and each.words):
            text = text.replace(part.value.strip(), "…")
        yield line.number, text.strip()


def _refuse_settings(position: Position, unread: list[tuple[int, str]]) -> None:
    """No missing card would show that `passes=3` had been taken for prose."""
    options = position.variant.options
    for number, text in unread:
        for name, mark, value in _SETTING.findall(text.lower()):
            if value != {**options, "redeals": str(position.redeals)}.get(name) and (
                mark == "=" or name in options
            ):
                start = f"game: {position.variant.game.id} {name}=" if name in options else f"{name}: "
                if name in (*options, "redeals", "order"):
                    cause = msg(
                        '{text} is not read: remove it, or write "{notation}"', notation=start + shown(value)
                    )
                else:
                    cause = msg(
                        "{text} is not read: remove it, "
                        'and name the game that has this rule on the "game:" line'
                    )
                raise ParseError(cause.fill(text=quoted(text)), number)


def _shape(position: Position) -> list[tuple[int, int]]:
    return [(len(pile), count_face_down(pile)) for pile in position.piles]
