"""What the engine raises."""


class ParseError(ValueError):
    """Text is malformed, or describes a position that cannot be."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.cause = cause
        self.line = line


class IllegalMove(ValueError):
    """A move breaks a rule. The message states the rule, in words fit to show a player."""


class MalformedMove(ParseError, IllegalMove):
    """Text that should be a move is not one."""
