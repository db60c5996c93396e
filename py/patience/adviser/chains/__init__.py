"""Advice for games that play the tableau onto one foundation, in a chain after each draw."""

from .planner import applies, plan

__all__ = ["applies", "plan"]
