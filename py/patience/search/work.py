"""Work that pauses often, so that its caller can count it, time it or drop it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]


def finished(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def limited(work: Work[T], pauses: int) -> Work[T | None]:
    """The work's result, or None if it needs more than so many pauses."""
    try:
        for _ in range(pauses):
            yield next(work)
    except StopIteration as end:
        result: T = end.value
        return result
    return None
