"""Sets of small numbers, such as cards, as the bits of an int."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import getitem


def mask_of(numbers: Iterable[int]) -> int:
    return sum([1 << number for number in numbers])


def members(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def adder(values: Sequence[int]) -> Callable[[int], int]:
    """A function that adds up the values of a mask's members, eight at a time."""
    tables = []
    for first in range(0, len(values), 8):
        table = [0]
        for value in values[first : first + 8]:
            table += [total + value for total in table]
        tables.append(table)
    size = len(tables)
    return lambda mask: sum(map(getitem, tables, mask.to_bytes(size, "little")))
