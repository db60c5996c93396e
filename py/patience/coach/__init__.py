"""The solver at the player's side. `analyst` runs in the worker, and the rest in the page."""
