"""The solver at the player's side. `thinker` runs in the worker, and the rest in the page."""
