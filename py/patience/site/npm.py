"""Pinned npm packages, fetched by the user's own `npm` and so from whichever registry it is set to use."""

import base64
import hashlib
import io
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from patience.site import node
from patience.site.cache import cached
from patience.site.errors import SiteError
from patience.site.files import Files


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    integrity: str
    """As `npm view NAME@VERSION dist.integrity` prints it."""

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    @cached_property
    def files(self) -> Files:
        tarball = cached(f"npm/{self}.tgz", self._download, self._is_genuine)
        with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
            return {
                member.name.removeprefix("package/"): file.read()
                for member in archive
                if (file := archive.extractfile(member))
            }

    def _download(self) -> bytes:
        print(f"Fetching {self}", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            node.run("npm", "pack", str(self), "--pack-destination", folder, purpose=f"fetch {self}")
            tarball = next(Path(folder).glob("*.tgz")).read_bytes()
        if not self._is_genuine(tarball):
            raise SiteError(f"The {self} that npm fetched does not match its pinned hash, so it was refused.")
        return tarball

    def _is_genuine(self, tarball: bytes) -> bool:
        return self.integrity == "sha512-" + base64.b64encode(hashlib.sha512(tarball).digest()).decode()
