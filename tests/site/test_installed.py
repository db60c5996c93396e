"""An installed copy builds and serves the same site as the checkout, with no checkout in sight."""

import re
import shutil
import subprocess
import sys
import venv
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from patience.site.files import read_tree

CHECKOUT = Path(__file__).parents[2]


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def wheel(source):
    run(sys.executable, "-m", "build", cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], ["commit", "--quiet", "--message", "Everything"]):
        run("git", *settings, *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("distribution", [wheel, git_url])
def test_an_installed_copy_builds_and_serves_the_site(distribution, site, tmp_path):
    source = tmp_path / "source"
    shutil.copytree(CHECKOUT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "_site", "dist"))
    venv.create(tmp_path / "venv", symlinks=True)
    run(sys.executable, "-m", "pip", "--python", "venv", "install", distribution(source), cwd=tmp_path)
    shutil.rmtree(source)
    patience = tmp_path / "venv/bin/patience"

    run(patience, "build", "out", cwd=tmp_path)
    assert read_tree(tmp_path / "out") == site

    command = [patience, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://(127\.0\.0\.1:\d+)/", server.stdout.readline())[1]
            with closing(HTTPConnection(address)) as connection:
                connection.request("GET", "/")
                assert connection.getresponse().read() == site["index.html"]
        finally:
            server.terminate()
