"""Keeps the results of slow steps in the user's cache directory."""

import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def directory() -> Path:
    if chosen := os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA"):
        return Path(chosen, "patience")
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "patience"


def cached(name: str, make: Callable[[], bytes], is_sound: Callable[[bytes], bool]) -> bytes:
    """The entry `name`, made anew if it is missing or damaged. The name must cover all of `make`'s inputs."""
    entry = directory() / name
    with suppress(FileNotFoundError):
        if is_sound(content := entry.read_bytes()):
            return content
    content = make()
    entry.parent.mkdir(parents=True, exist_ok=True)
    # Builds may run side by side, so an entry appears whole or not at all.
    with tempfile.NamedTemporaryFile(dir=entry.parent, delete=False) as draft:
        draft.write(content)
    Path(draft.name).replace(entry)
    return content
