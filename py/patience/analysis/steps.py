"""A line of play, with each card that it touches traced back to where it lay at the start."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from patience.engine.cards import Card, count_face_down, is_face_down
from patience.engine.moves import Move, Place
from patience.engine.position import Position
from patience.engine.zones import FOUNDATION, STOCK, TABLEAU

from .claims import Claim, Reason


class Located(NamedTuple):
    card: Card
    place: Place | None
    """At the start of the line. None for a card that was then in the stock."""


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position
    mover: Located | None = None
    """The card that moves, or heads the cards that do. A draw or a redeal has none."""
    onto: Located | None = None
    """The card that it goes onto, or pairs with."""

    @property
    def builds(self) -> bool:
        return self.move.verb == "transfer" and self.move.target.startswith(TABLEAU) and bool(self.onto)

    @property
    def fills_space(self) -> bool:
        return self.move.verb == "transfer" and self.move.target.startswith(TABLEAU) and not self.onto

    @property
    def goes_home(self) -> bool:
        return self.move.target.startswith(FOUNDATION) and not self.move.source.startswith(FOUNDATION)

    @property
    def turns_up(self) -> bool:
        """Whether a face-down card turns up, outside the stock."""
        return hidden_on_table(self.after) < hidden_on_table(self.before)

    @property
    def completes_suit(self) -> bool:
        return self.move.verb == "transfer" and self.after.score > self.before.score + self.move.cards

    @property
    def joins_suit(self) -> bool:
        """Whether it makes a run, in a game where not every build does."""
        runs = self.before.variant.runs
        if not (self.builds and runs and runs.bond and self.mover and self.onto):
            return False
        return self.before.variant.pack.suits > 1 and runs.bond.holds(self.onto.card, self.mover.card)

    @property
    def uncovered(self) -> Located | None:
        """The face-up card that the mover lay on."""
        if self.move.verb != "transfer" or self.move.source.startswith(FOUNDATION):
            return None
        pile, height = self.before[self.move.source], len(self.before[self.move.source]) - self.move.cards - 1
        if height < 0 or is_face_down(pile[height]):
            return None
        return Located(pile[height], Place(self.move.source, height))


def trace(position: Position, line: Sequence[Move]) -> list[Step]:
    variant, steps = position.variant, []
    origins: dict[str, list[Place | None]] = {
        name: [Place(name, height) for height in range(len(position[name]))] for name in variant.names
    }
    for move in line:
        after, places = position.play(move), _places(position, move)
        touched = (Located(position[pile][height], origins[pile][height]) for pile, height in places)
        steps.append(Step(position, move, after, *touched))
        if move.verb == "transfer":
            origins[move.target] += origins[move.source][-move.cards :]
            del origins[move.source][-move.cards :]
        elif move.verb == "pair":
            for pile, height in reversed(places):
                del origins[pile][height]
        elif move.verb == "redeal" and STOCK not in origins:
            origins = {name: [] for name in origins}
        for name, known in origins.items():
            known[:] = [*known, *[None] * len(after[name])][: len(after[name])]
        position = after
    return steps


def _places(position: Position, move: Move) -> list[tuple[str, int]]:
    if move.verb == "pair" and position.variant.pairing:
        return [(pile, height or 0) for pile, height in position.variant.pairing.places(position, move)]
    if move.verb != "transfer":
        return []
    onto = [(move.target, len(position[move.target]) - 1)] if position[move.target] else []
    return [(move.source, len(position[move.source]) - move.cards), *onto]


def about(claim: Claim, *cards: Located, number: int = 0) -> Reason:
    places = tuple(place for _, place in cards if place)
    return Reason(claim, tuple(card for card, _ in cards), places, number)


def in_view(position: Position, kinds: str) -> Iterator[Located]:
    """The face-up cards in some kinds of pile, each pile from its top down."""
    for name, pile in zip(position.variant.names, position.piles, strict=True):
        if name[0] in kinds:
            for height in reversed(range(len(pile))):
                if not is_face_down(pile[height]):
                    yield Located(pile[height], Place(name, height))


def hidden_on_table(position: Position) -> int:
    hidden = sum(map(count_face_down, position.piles))
    return hidden - count_face_down(position[STOCK]) if STOCK in position.variant.index else hidden


def vacancies(position: Position, kind: str) -> int:
    """The empty cells, or spaces."""
    return sum(not position.piles[pile] for pile in position.variant.piles_of(kind))
