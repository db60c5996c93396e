"""How well a game stands, in cards, by what anyone can count on the table."""

from itertools import pairwise

from patience.engine.cards import count_face_down, rank_of
from patience.engine.position import Position
from patience.engine.relations import ANYTHING
from patience.engine.zones import CELL, RESERVE, WASTE

_WIN = 1.25
"""A win is worth this many times the cards of the goal."""


def standing(position: Position) -> float:
    """A card home counts 1 and one face down −1. A space counts ½, and a card in the way −½."""
    variant, piles = position.variant, position.piles
    if position.won:
        return _WIN * variant.goal
    hidden = sum(count_face_down(piles[pile]) for pile in variant.tableau)
    build = variant.runs.relation(variant) if variant.runs else variant.tableau_zone.build
    if not build or position.may_reshuffle:
        return position.progress - hidden / 2
    aside = sum(len(piles[pile]) for kind in (WASTE, RESERVE, CELL) for pile in variant.piles_of(kind))
    spaces = sum(not piles[pile] for pile in variant.tableau)
    joints = [
        pair for pile in variant.tableau for pair in pairwise(piles[pile][count_face_down(piles[pile]) :])
    ]
    if build == ANYTHING:
        misfits = sum(rank_of(over) > rank_of(under) for under, over in joints)
    else:
        misfits = sum(over not in build.followers[under % 64] for under, over in joints)
    return position.progress - hidden + (spaces - aside - misfits) / 2
