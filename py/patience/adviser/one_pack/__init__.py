"""The planner for one-pack building games with a stock."""

from .planner import applies, plan

__all__ = ["applies", "plan"]
