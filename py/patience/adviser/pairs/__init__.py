"""Advice for games that clear the tableau in pairs, with an open stock and a waste."""

from .planner import applies, plan

__all__ = ["applies", "plan"]
