"""Advice for games that are won by sorting runs or groups on the tableau."""

from patience.solver.beam import applies

from .planner import plan

__all__ = ["applies", "plan"]
