"""Long work as a generator, so that its caller can let the page breathe between two steps."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Steps: TypeAlias = Generator[float, None, T]
"""Yields the share that is done, from 0 to 1, and returns its result."""


def part(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """The steps as one stretch of a longer task."""
    while True:
        try:
            share = next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield start + share * (end - start)


def at_once(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result
