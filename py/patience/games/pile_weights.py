"""Where the adviser's pile planner departs from the solver's weights. Written by scripts/tune_piles.py."""

CHANGES: dict[str, str] = {}
