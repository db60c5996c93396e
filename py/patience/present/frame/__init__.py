"""What lies round the table: notices, the coach's advice, and the panel at the end of a game."""
