"""Ways of seeing a game that suit a search. Each says in `covers(variant)` which rules it is true to."""
