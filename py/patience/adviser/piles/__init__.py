"""The planner for games won by keeping piles in order: those with two packs, and those dealt wholly open."""

from .planner import applies, plan

__all__ = ["applies", "plan"]
