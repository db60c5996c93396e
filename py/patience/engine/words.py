"""Small pieces of English that the rules share."""

from collections.abc import Iterable

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905


def number(count: int, *, beside: int = 0) -> str:
    """`beside` is the largest count in the same sentence: if that needs figures, so does this."""
    return _NUMBERS[count] if max(count, beside) < len(_NUMBERS) else str(count)


def counted(count: int, noun: str, *, beside: int = 0) -> str:
    """`one card`, `three cards`, `28 cards`."""
    return f"{number(count, beside=beside)} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = items
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
