"""What a planner returns."""

from collections.abc import Generator
from typing import TypeAlias

from patience.engine.moves import Move

Planning: TypeAlias = Generator[None, None, list[Move]]
"""Pauses every millisecond or so. Returns its best line, even if the budget is spent, or no moves.

The line may run on past a reveal, and is cut there. One that reveals nothing must end somewhere new.
"""
