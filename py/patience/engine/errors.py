"""What the engine raises, and how its messages quote what was typed."""

_MOST_SHOWN = 40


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


def shown(typed: str) -> str:
    """Text as it was typed, but short, and with nothing in it that a terminal would obey."""
    clipped = typed if len(typed) <= _MOST_SHOWN else f"{typed[:_MOST_SHOWN]}…"
    return "".join(mark if mark.isprintable() else _stand_in(mark) for mark in clipped)


def quoted(typed: str) -> str:
    return f'"{shown(typed)}"'


def _stand_in(mark: str) -> str:
    return " " if mark.isspace() else ascii(mark).strip("'")
