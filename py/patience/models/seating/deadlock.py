"""A quick proof of a loss: some card could never be played, even if seats never ran out.

The game is eased so that a card, once uncovered, stays in view, and takes any number of others. Whatever
is played in the real game is then played here too, so a card that is left over is left over in both.
"""

from itertools import pairwise

from ..masks import members
from .model import EVERY_CARD, Model, Node


def deadlocked(model: Model, node: Node) -> bool:
    """Not for a game that fills its spaces, where a card can reach the tableau with no seat."""
    seats, beneath = model.seats, model.beneath
    hosts, lower, openers = seats.hosts, seats.lower, seats.openers | seats.founders
    out, standing, space = node.out, node.out | node.roots, node.spaces
    buried = node.turn.drawn - 1 if model.on_last_pass(node) and node.turn.drawn else 0
    under = {card: below for below, card in pairwise(node.talon[: buried + 1])}
    waiting = [*members(node.roots), *node.talon[buried:]]
    reserved: set[int] = set()
    before = None
    while before != (out, standing):
        before, left = (out, standing), []
        if model.reserves.cards:
            uncovered = model.reserves.tops(out, node.deals).keys() - reserved
            reserved |= uncovered
            waiting += uncovered
        for card in waiting:
            bit = 1 << card
            if hosts[card] & standing or (space and card in openers):
                standing |= bit
            else:
                # Though it may go home now, it could still come back to a seat that turns up later.
                left.append(card)
                if lower[card] & ~out:
                    continue
            if out & bit:
                continue
            out |= bit
            if card in under:
                waiting.append(under[card])
            elif run := beneath.get(card):
                out, standing, space = out | run.out, standing | run.out | run.roots, space or run.spaces
                waiting += run.root
        waiting = left
    return out != EVERY_CARD
