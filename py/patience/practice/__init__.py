"""Puzzles, the player's rating, and tips. docs/practice.md describes them."""
