"""Builds and serves the static site. Of this package, only `sitecustomize.py` reaches the browser."""

from patience.site.assembly import assemble
from patience.site.errors import SiteError
from patience.site.files import Files
from patience.site.output import write
from patience.site.server import Server

__all__ = ["Files", "Server", "SiteError", "assemble", "write"]
