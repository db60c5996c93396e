"""Cards, positions and the vocabulary of rules. Nothing here names a game."""
