"""A progress bar on standard error."""

import sys
import time
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import TypeVar

T = TypeVar("T")

WIDTH = 30


def with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    """The same items. A terminal's bar is redrawn for each; a log gets a line whenever the bar grows."""
    terminal, start, drawn = sys.stderr.isatty(), time.monotonic(), 0
    try:
        for done, item in enumerate(items, 1):
            yield item
            filled = WIDTH * done // total
            left = timedelta(seconds=round((time.monotonic() - start) * (total - done) / done))
            bar = f"[{'#' * filled:.<{WIDTH}}] {done:,} of {total:,}, {left} left"
            if terminal:
                print(f"\r{bar}\x1b[K", end="", file=sys.stderr, flush=True)
            elif filled > drawn:
                print(bar, file=sys.stderr)
            drawn = filled
    finally:
        if terminal:
            print(file=sys.stderr)
