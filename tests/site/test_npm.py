import base64
import hashlib
import os
import shutil
import tarfile

import pytest

from patience.site import SiteError
from patience.site.npm import Package


@pytest.fixture
def tarball(tmp_path, monkeypatch):
    """What a stand-in for npm delivers, into an empty cache."""
    (tmp_path / "deck.js").write_text("52")
    tarball = tmp_path / "deck.tgz"
    with tarfile.open(tarball, "w:gz") as archive:
        archive.add(tmp_path / "deck.js", "package/deck.js")
    (tmp_path / "npm").write_text(f'#!/bin/sh\nexec {shutil.which("cp")} "{tarball}" "$4"\n')
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tarball


@pytest.fixture
def pin(tarball):
    return "sha512-" + base64.b64encode(hashlib.sha512(tarball.read_bytes()).digest()).decode()


def fetch(pin):
    return Package("@cards/deck", "1.0.0", pin).files


def test_a_package_is_fetched_only_once(tarball, pin):
    assert fetch(pin) == {"deck.js": b"52"}
    tarball.unlink()
    assert fetch(pin) == {"deck.js": b"52"}


def test_a_hash_mismatch_is_refused_and_not_cached(tarball, pin, tmp_path):
    tarball.write_bytes(tarball.read_bytes() + b"\0")
    with pytest.raises(SiteError, match="does not match its pinned hash"):
        fetch(pin)
    assert not list(tmp_path.glob("cache/**/*.tgz"))


def test_a_damaged_cache_entry_is_fetched_again(pin, tmp_path):
    fetch(pin)
    next(tmp_path.glob("cache/**/*.tgz")).write_bytes(b"damaged")
    assert fetch(pin) == {"deck.js": b"52"}


def test_a_failed_download_names_the_package(tarball, pin):
    tarball.unlink()
    with pytest.raises(SiteError, match=r"Could not fetch @cards/deck@1\.0\.0"):
        fetch(pin)


def test_a_missing_npm_gets_one_sentence(pin, monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    with pytest.raises(SiteError, match="'npm' is not on the PATH"):
        fetch(pin)
