"""Runs `node` and `npm`."""

import shutil
import subprocess
from pathlib import Path

from patience.site.errors import SiteError


def run(program: str, *arguments: str | Path, purpose: str) -> None:
    """Run `program`. Its `purpose` completes the sentence "Could not …" if it fails."""
    executable = shutil.which(program)
    if executable is None:
        raise SiteError(f"Building the site needs Node.js 20 or later, but '{program}' is not on the PATH.")
    result = subprocess.run(
        [executable, *arguments], capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if result.returncode:
        raise SiteError(f"Could not {purpose}:\n{result.stderr.strip()}")
