"""Ways of keeping score. A score follows from the moves played, and is no part of a position or a variant."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from patience.language import msg, paragraph, plural, spelled, term

from .actions import Draw
from .cards import FACE_DOWN, KING
from .moves import Move
from .zones import FOUNDATION, STOCK, TABLEAU, WASTE

if TYPE_CHECKING:
    from .position import Position
    from .variant import Variant


class Score(NamedTuple):
    points: int = 0
    run: int = 0
    """The cards played since the last draw, where that counts."""


@dataclass(frozen=True)
class Scoring:
    id: ClassVar[str]
    name: ClassVar[str] = term("way of scoring", "Score")
    lower_is_better: ClassVar[bool] = False
    wins_only: ClassVar[bool] = False
    """Whether only a win can set the best score."""
    runs_on: ClassVar[bool] = False
    """Whether the deals add up to a running total."""

    def suits(self, variant: Variant) -> bool:
        return True

    def needs(self, variant: Variant) -> str:
        """What it asks of options that it does not suit."""
        return term("what a way of scoring needs", "other options")

    def at_start(self, position: Position) -> Score:
        return Score()

    def after(self, score: Score, before: Position, move: Move, position: Position) -> Score:
        return self.at_start(position)

    def describe(self, variant: Variant) -> str:
        raise NotImplementedError

    def best(self, one: int, other: int) -> int:
        return min(one, other) if self.lower_is_better else max(one, other)


@dataclass(frozen=True)
class Standard(Scoring):
    id, name = "standard", term("way of scoring", "Standard")
    wins_only = True

    def after(self, score: Score, before: Position, move: Move, position: Position) -> Score:
        if move.verb != "transfer":
            return Score(max(score.points - _redeal_cost(before.variant) * (move.verb == "redeal"), 0))
        source, target = move.source[0], move.target[0]
        points = 10 if target == FOUNDATION else {WASTE: 5, FOUNDATION: -15}.get(source, 0)
        beneath = before[move.source][: -move.cards]
        turned_up = source == TABLEAU and bool(beneath) and beneath[-1] >= FACE_DOWN
        return Score(max(score.points + points + 5 * turned_up, 0))

    def describe(self, variant: Variant) -> str:
        return paragraph(
            msg(
                "A card scores 10 for reaching a foundation, 5 for going from the waste to the tableau, "
                "and 5 for being turned up there."
            ),
            msg("Taking one back costs 15, and a redeal {points}.", points=_redeal_cost(variant))
            if variant.redeal
            else msg("Taking one back costs 15."),
            msg("The score never falls below 0."),
        )


@dataclass(frozen=True)
class Vegas(Scoring):
    id, name = "vegas", term("way of scoring", "Vegas")
    runs_on = True

    def suits(self, variant: Variant) -> bool:
        """As many passes, at most, as there are cards to a draw."""
        return not variant.redeal or (variant.redeals is not None and variant.redeals < _drawn(variant))

    def needs(self, variant: Variant) -> str:
        if (passes := _drawn(variant)) == 1:
            return term("what a way of scoring needs", "one pass")
        # Translators: Passes through the stock: "Vegas needs three passes at most."
        return plural("{count} pass at most", "{count} passes at most", count=spelled(passes))

    def at_start(self, position: Position) -> Score:
        return Score(5 * position.score - 52)

    def describe(self, variant: Variant) -> str:
        return msg(
            "A deal costs 52, and each card on the foundations pays 5. The deals add up to a running total."
        )


@dataclass(frozen=True)
class SuitsLessMoves(Scoring):
    id = "suits"
    wins_only = True

    def at_start(self, position: Position) -> Score:
        return Score(500 + position.score // KING * 100)

    def after(self, score: Score, before: Position, move: Move, position: Position) -> Score:
        return Score(score.points - 1 + (position.score - before.score) // KING * 100)

    def describe(self, variant: Variant) -> str:
        return msg("You start with 500. Each move or draw costs 1, and each suit that leaves earns 100.")


@dataclass(frozen=True)
class RunsAndPeaks(Scoring):
    id = "peaks"

    def after(self, score: Score, before: Position, move: Move, position: Position) -> Score:
        if move.verb != "transfer":
            return Score(score.points)
        variant = position.variant
        peaks = set(variant.tableau).difference(*variant.covers.values())
        cleared = variant.index[move.source] in peaks
        bonus = 0 if not cleared else 15 if any(position.piles[peak] for peak in peaks) else 30
        return Score(score.points + score.run + 1 + bonus, score.run + 1)

    def describe(self, variant: Variant) -> str:
        return msg(
            "The first card played after a draw scores 1, the next 2, and so on. "
            "Clearing a peak scores 15, or 30 for the last."
        )


@dataclass(frozen=True)
class CardsLeft(Scoring):
    id = "left"
    lower_is_better = True

    def at_start(self, position: Position) -> Score:
        return Score(-len(position[STOCK]) if position.won else position.variant.goal - position.progress)

    def describe(self, variant: Variant) -> str:
        return msg(
            "Your score is the cards left on the tableau. After a win it is minus the cards left in the "
            "stock. Lower is better."
        )


def in_force(variant: Variant, chosen: str) -> Scoring | None:
    """The chosen way of scoring, or the game's only one, if these options allow it."""
    offered = variant.game.scorings
    wanted = (each for each in offered if len(offered) == 1 or each.id == chosen)
    return next((scoring for scoring in wanted if scoring.suits(variant)), None)


def ruled_out(variant: Variant, chosen: str) -> Scoring | None:
    """The chosen way of scoring, if the game has it but these options do not allow it."""
    return next(
        (each for each in variant.game.scorings if each.id == chosen and not each.suits(variant)), None
    )


def _drawn(variant: Variant) -> int:
    draw = variant.rules.one(Draw)
    return draw.cards if draw else 1


def _redeal_cost(variant: Variant) -> int:
    return 100 if _drawn(variant) == 1 else 20
