"""Reads the values that more than one sub-command takes."""

import math
from argparse import ArgumentTypeError
from contextlib import suppress


def jobs(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a number from 1 up")
    return int(text)


def seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (value := float(text)) < math.inf:
            return value
    raise ArgumentTypeError(f"{text!r} is not a number of seconds, such as 2 or 0.5")
