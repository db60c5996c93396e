"""Writes a site to a directory that may hold other people's files."""

import json
from contextlib import suppress
from pathlib import Path

from patience.site.errors import SiteError
from patience.site.files import Files, write_tree

LEDGER = ".patience-build.json"
"""Lists the files that a build wrote. No others are ever replaced or removed."""


def write(site: Files, directory: Path) -> None:
    """Write `site` to `directory`, in place of any earlier build there."""
    if directory.exists() and not directory.is_dir():
        raise SiteError(f"{directory} is not a directory.")
    ours = _read_ledger(directory)
    for name in sorted(site.keys() - ours):
        path = directory / name
        if path.exists() and not (path.is_file() and path.read_bytes() == site[name]):
            raise SiteError(f"{path} was not written by Patience: move it, or choose another directory.")

    _write_ledger(directory, ours | site.keys())  # First, so that an interrupted build can be run again.
    write_tree(site, directory)
    for name in ours - site.keys():
        _remove(directory, name)
    _write_ledger(directory, set(site))


def _read_ledger(directory: Path) -> set[str]:
    try:
        names = json.loads((directory / LEDGER).read_bytes())["files"]
        return {name for name in names if directory.resolve() in (directory / name).resolve().parents}
    except FileNotFoundError:
        return set()
    except (ValueError, KeyError, TypeError):
        raise SiteError(f"{directory / LEDGER} is damaged: build into another directory.") from None


def _write_ledger(directory: Path, names: set[str]) -> None:
    write_tree({LEDGER: json.dumps({"files": sorted(names)}, indent=2).encode()}, directory)


def _remove(directory: Path, name: str) -> None:
    """Remove a file, and the folders that this leaves empty."""
    (directory / name).unlink(missing_ok=True)
    with suppress(OSError):
        for folder in Path(name).parents[:-1]:
            (directory / folder).rmdir()
