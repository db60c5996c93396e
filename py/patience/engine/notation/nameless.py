"""Reads a text with no `game:` line. Any line that it advises adding has been tried."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from ..cards import count_face_down
from ..errors import ParseError
from ..game import Game
from ..position import Position
from ..variant import Variant
from ..words import counted
from ..zones import CELL, STOCK
from .boards import has_boards, written_cells
from .chat import bodies
from .forms import HEADINGS, names_pile, unknown_form
from .lines import Line
from .messages import read_message
from .spelling import WORD
from .variants import as_described, games_named_in, leading_game


def read_nameless(lines: list[Line], games: Mapping[str, Game], assumed: tuple[Game, Game]) -> Position:
    if not any(line.value.strip() for body in bodies(lines) for line in body):
        raise unknown_form("no position was found", lines[0].number if lines else 1)
    mentioned = games_named_in(lines, games)
    if any(map(names_pile, lines)):
        fitting = _fitting(lines, (variant for game in games.values() for variant in game.variants()))
        ranked = sorted(
            fitting, key=lambda found: (found.variant.game not in mentioned, not _is_fresh(found))
        )
        example = ranked[0].variant if ranked else assumed[1].id
        raise ParseError(f'a position starts with its game, such as "game: {example}"', lines[0].number)

    game = assumed[any(HEADINGS.get(line.label or "") == STOCK for line in lines)]
    titles = {named: line for named, line in mentioned.items() if named is not game}
    for named, naming in [*titles.items(), (game, None)]:
        variant, describing = as_described(named, lines, games)
        if variant is not game.variant() and (title := naming or describing):
            for found in _fitting(lines, [variant]):
                raise _say_which(variant, game, title, found)
    try:
        position = _read(game.variant(), lines)
    except ParseError as error:
        if not (likely := _likely_instead(game, lines, games)):
            raise
        advice = f'If this is {likely.name}, add the line "game: {likely.id}"'
        raise ParseError(f"{error.cause}. {advice}", error.line) from None
    for named, title in titles.items():  # In mid-sentence, "Agnes" or "golf" may be no game at all.
        if leading_game(WORD.findall(title.text.replace(":", " ").lstrip("#* ")), games)[0] is named:
            raise _say_which(named.variant(), game, title, position)
    return position


def _say_which(named: Variant, assumed: Game, title: Line, example: Position) -> ParseError:
    given = "other rules" if named.game is assumed else named.game.name
    cause = f"the title names {given}, but this is read as {assumed.name}"
    return ParseError(f'{cause}: say which, with a line such as "game: {example.variant}"', title.number)


def _likely_instead(game: Game, lines: list[Line], games: Mapping[str, Game]) -> Game | None:
    """A game whose fresh deal the board looks like, or else a relative that can hold it."""
    others = filter(has_boards, (other.variant() for other in games.values() if other is not game))
    fitting = list(_fitting(lines, others))
    likely = [*filter(_is_fresh, fitting), *(found for found in fitting if found.variant.game.parent is game)]
    return likely[0].variant.game if likely else None


def _fitting(lines: list[Line], variants: Iterable[Variant]) -> Iterator[Position]:
    for variant in variants:
        with suppress(ParseError):
            yield _read(variant, lines)


def _read(variant: Variant, lines: list[Line]) -> Position:
    """Spare cells, or a larger stock than the game is dealt with, betray another game."""
    position, name, cells = read_message(variant, lines), variant.game.name, len(variant.piles_of(CELL))
    for line in lines:
        kind = HEADINGS.get(line.label or "")
        if kind == CELL and 0 < cells < len(written_cells(line)):
            raise ParseError(f"{name} has only {counted(cells, 'cell')}", line.number)
        if kind == STOCK and STOCK in variant.index and len(position[STOCK]) > len(variant.deal(1)[STOCK]):
            raise ParseError(f"this stock is too large for {name}", line.number)
    return position


def _is_fresh(position: Position) -> bool:
    return _shape(position) == _shape(position.variant.deal(1))


def _shape(position: Position) -> list[tuple[int, int]]:
    return [(len(pile), count_face_down(pile)) for pile in position.piles]
