"""Serves a site on loopback the way GitHub Pages does: gzip, ten minutes' caching, and no logic."""

import gzip
import mimetypes
import sys
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from patience.site.errors import SiteError
from patience.site.files import Files

# Browsers insist on these, and a system's own table may lack them or have them wrong.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_ALREADY_COMPRESSED = (".png", ".woff2", ".zip")


class Server(ThreadingHTTPServer):
    """Serves `site` under `path`. Port 0 is any free one."""

    request_queue_size = 64  # A service worker asks for the whole site at once.
    allow_reuse_address = sys.platform != "win32"  # There it would let us bind a port that is taken.

    def __init__(self, site: Files, *, port: int = 0, path: str = "/") -> None:
        self.site = site
        self.root = f"/{path.strip('/')}/".replace("//", "/")
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise SiteError(f"Cannot serve on port {port}: {error.strerror}.") from error

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.root}"

    def find(self, name: str) -> bytes | None:
        """The content to send for the file `name`, if there is such a file."""
        return self.site.get(name)


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # A closed tab hangs up in mid-download.
            super().handle()

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        root = self.server.root
        name = path.removeprefix(root) or "index.html"
        if f"{path}/" == root:
            self._reply(HTTPStatus.MOVED_PERMANENTLY, {"Location": root})
        elif path.startswith(root) and (content := self.server.find(name)) is not None:
            self._send_file(name, content)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002
        """Keep the terminal quiet."""

    def _send_file(self, name: str, content: bytes) -> None:
        headers = {"Content-Type": _type(name), "Cache-Control": "max-age=600", "Vary": "Accept-Encoding"}
        if "gzip" in self.headers.get("Accept-Encoding", "") and not name.endswith(_ALREADY_COMPRESSED):
            headers["Content-Encoding"] = "gzip"
            content = _gzipped(content)
        self._reply(HTTPStatus.OK, headers, content)

    def _reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for header, value in (headers | {"Content-Length": str(len(body))}).items():
            self.send_header(header, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


def _type(name: str) -> str:
    return (
        _TYPES.get(PurePosixPath(name).suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
    )


@lru_cache(maxsize=256)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)
