"""What the engine raises, and how its messages quote what was typed."""

from patience.language import Message, msg, term

_MOST_SHOWN = 40


class ParseError(ValueError):
    """Text is malformed, or describes a position that cannot be."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        self.cause, self.line = cause, line
        super().__init__(cause if line is None else msg("line {line}: {cause}", line=str(line), cause=cause))


class IllegalMove(ValueError):
    """A move breaks a rule. The message states the rule, in words fit to show a player."""


class MalformedMove(ParseError, IllegalMove):
    """Text that should be a move is not one."""


def shown(typed: str) -> str:
    """Text as it was typed, but short, and with nothing in it that a terminal would obey."""
    clipped = typed if len(typed) <= _MOST_SHOWN else f"{typed[:_MOST_SHOWN]}…"
    return "".join(mark if mark.isprintable() else _stand_in(mark) for mark in clipped)


def quoted(typed: str) -> Message:
    return term("quotation", '"{text}"', text=shown(typed))


def words_of(error: Exception) -> str:
    """`str(error)` is plain English. This can still be put into another language."""
    return error.args[0] if len(error.args) == 1 and isinstance(error.args[0], str) else str(error)


def as_sentence(cause: str) -> Message:
    """A cause starts with a small letter and has no full stop, so that it can follow a colon."""
    return term("cause as a sentence", "{cause}.", cause=cause)


def _stand_in(mark: str) -> str:
    return " " if mark.isspace() else ascii(mark).strip("'")
