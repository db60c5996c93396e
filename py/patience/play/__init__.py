"""One attempt, with no storage and no clock: its history, Auto-play, and what a tap or drop means."""
