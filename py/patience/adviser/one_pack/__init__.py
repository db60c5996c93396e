"""The planner for one-pack building games with a stock."""

from .lookahead import covers, plan

__all__ = ["covers", "plan"]
