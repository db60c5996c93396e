"""A game in progress and everything kept about it. Nothing here needs a browser."""
