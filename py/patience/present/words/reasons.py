"""Why a move is worth making. Each reason can be checked on the table, and names no unseen card."""

from collections.abc import Sequence
from itertools import accumulate

from patience.engine.cards import card_name, is_face_down
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.engine.words import counted
from patience.engine.zones import CELL, FOUNDATION, RESERVE, STOCK, TABLEAU

from .moves import destination_words

_NEAR = 6
"""How many moves off an aim may be, and still be given as a reason."""


def reason(position: Position, line: Sequence[Move]) -> str:
    """What the first move achieves. The line must be one that was planned without peeking."""
    move, after = line[0], position.play(line[0])
    if after.won:
        return "it wins the game"
    if move.verb in ("draw", "redeal"):
        return _from_the_stock(position, line)
    return _gain(position, move, after) or _preparation(position, line) or _least(position, move)


def _gain(position: Position, move: Move, after: Position) -> str | None:
    """What is plainly better as soon as the move is made."""
    if move.verb == "transfer" and after.score > position.score + move.cards:
        return "it completes a suit"
    variant = position.variant
    newly_free = set(variant.free_now(after.piles)).difference(variant.free_now(position.piles))
    freed = [position.piles[pile][-1] for pile in variant.covers if pile in newly_free]
    rest = position[move.source][: -move.cards] if move.verb == "transfer" else b""
    if move.source.startswith((TABLEAU, RESERVE)) and any(map(is_face_down, [*freed, *rest[-1:]])):
        return "it turns up a new card"
    if freed:
        return "it turns up a new card" if is_face_down(freed[0]) else f"it frees the {card_name(freed[0])}"
    if move.source.startswith(CELL) and not move.target.startswith(CELL):
        return "it frees a cell"
    takes_cards = move.source.startswith(TABLEAU) and bool(variant.tableau_zone.empty.sources)
    if takes_cards and not rest and (position[move.target] or not move.target.startswith(TABLEAU)):
        return "it makes a space" if not after[move.source] else "it brings a new card into the space"
    return None


def _preparation(position: Position, line: Sequence[Move]) -> str | None:
    """What the move makes possible straight away, or else the gain that the line is heading for."""
    move, path = line[0], list(accumulate(line[:_NEAR], Position.play, initial=position))
    if len(line) > 1 and line[1].source and position.refusal(line[1]) and line[1].verb == "transfer":
        following, card = line[1], card_name(path[1][line[1].source][-line[1].cards])
        return f"the {card} can then go {destination_words(path[1], following)}"
    if move.target.startswith(FOUNDATION) or move.verb == "pair":
        return None
    for count, (before, later, after) in enumerate(zip(path[1:], line[1:], path[2:], strict=False), 2):
        # Freeing a cell is no reason to fill one.
        undoes = move.target.startswith(CELL) and later.source.startswith(CELL)
        if later.source and not undoes and (gain := _gain(before, later, after)):
            return f"in {counted(count, 'move')}, {gain}"
    return None


def _least(position: Position, move: Move) -> str:
    variant = position.variant
    if move.verb == "pair":
        return "two more cards are gone"
    if move.target.startswith(FOUNDATION):
        sets_base = variant.has_base and position.base is None
        return "it sets the base" if sets_base else f"one more card is {variant.aim.achieved}"
    if position.obligations():
        return "the space must be filled"
    rest, onto = position[move.source][: -move.cards], position[move.target]
    if (
        variant.runs
        and variant.runs.bond
        and onto
        and variant.runs.bond.holds(onto[-1], position[move.source][-move.cards])
    ):
        return "it makes a longer run"
    if rest and not is_face_down(rest[-1]):
        return f"it uncovers the {card_name(rest[-1])}"
    return "it fills the space" if move.source.startswith(TABLEAU) else "it brings a card into play"


def _from_the_stock(position: Position, line: Sequence[Move]) -> str:
    turns = next((count for count, move in enumerate(line) if move.source), None)
    if turns is None:
        if line[0].verb != "draw" or len(line) > 1:
            return "it brings other cards up"
        drawn = len(position[STOCK]) - len(position.play(line[0])[STOCK])
        return "it shows a new card" if drawn == 1 else "it shows new cards"
    there, move = list(accumulate(line[:turns], Position.play, initial=position))[-1], line[turns]
    card, wait = card_name(there[move.source][-move.cards]), counted(turns, "turn")
    return f"after {wait} of the stock, the {card} can be played"
