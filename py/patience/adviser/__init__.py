"""Advice from what the player has seen, and nothing else."""

from .advice import Advice, advise, advising, play_out
from .budget import Budget

__all__ = ["Advice", "Budget", "advise", "advising", "play_out"]
