import gzip
import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from patience.site import Server, SiteError

SITE = {"index.html": b"<p>Hello", "a b/c.wasm": b"\0asm", "d.mjs": b"", "e.png": b""}


@pytest.fixture(scope="module")
def server():
    with Server(SITE, path="games/patience") as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def get(server, path, headers=()):
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request("GET", path, headers=dict(headers))
        response = connection.getresponse()
        return response.status, response.headers, response.read()


@pytest.mark.parametrize(
    ("path", "content_type"),
    [
        ("?query", "text/html"),
        ("a%20b/c.wasm", "application/wasm"),
        ("d.mjs", "text/javascript"),
        ("e.png", "image/png"),
    ],
)
def test_files_have_the_types_that_browsers_insist_on(server, path, content_type):
    status, headers, _ = get(server, f"/games/patience/{path}")
    assert (status, headers.get_content_type()) == (200, content_type)


def test_gzip_is_used_only_when_asked_for(server):
    assert get(server, "/games/patience/")[2] == b"<p>Hello"
    _, headers, body = get(server, "/games/patience/", {"Accept-Encoding": "gzip, br"})
    assert (headers["Content-Encoding"], gzip.decompress(body)) == ("gzip", b"<p>Hello")


def test_the_path_without_its_slash_redirects(server):
    status, headers, _ = get(server, "/games/patience")
    assert (status, headers["Location"]) == (301, "/games/patience/")


@pytest.mark.parametrize("path", ["/", "/index.html", "/games/patience/none", "/games/patience/../d.mjs"])
def test_nothing_else_is_served(server, path):
    assert get(server, path)[0] == 404


def test_a_taken_port_is_reported(server):
    with pytest.raises(SiteError, match=f"Cannot serve on port {server.server_port}"):
        Server(SITE, port=server.server_port)
