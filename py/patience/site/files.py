"""Trees of files held in memory, which is all that the steps of a build hand to one another."""

import gzip
import hashlib
import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative POSIX path."""


def read_tree(root: Path) -> Files:
    """Every file under `root`, but for hidden ones and Python's caches."""
    paths = (path.relative_to(root) for path in sorted(root.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (root / path).read_bytes()
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def write_tree(files: Files, root: Path) -> None:
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def fingerprint(files: Files) -> str:
    """A short name that changes whenever a path or a content does."""
    listing = "\n".join(f"{digest(content)} {name}" for name, content in sorted(files.items()))
    return digest(listing.encode())[:12]


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """An archive without dates or a home system, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, content, method, compresslevel=9)
    return buffer.getvalue()


def packed(files: Files) -> bytes:
    """An archive compressed as a whole, which saves a fifth and leaves the inflating to the browser."""
    return gzip.compress(zipped(files, zipfile.ZIP_STORED), mtime=0)


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}
