"""Says why a move is good or bad, and reviews whole games. docs/review.md gives the method."""
