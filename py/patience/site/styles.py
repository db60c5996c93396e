"""Joins the page's style sheets into one, which also styles the start-up picture."""

import re

from patience.site.files import Files

_LINK = re.compile(rb' *<link rel="stylesheet" href="static/(css/[^"/]+)">\n')
_JOINED = "css/all.css"
_COMMENT = re.compile(rb"/\*.*?\*/\n?", re.DOTALL)
_LIVE_ONLY = re.compile(rb"\[data-((?:card|in|index|pile)(?:[\^$*]?=[^\]]+)?)\]")
"""A selector for an attribute that `static/picture.js` renames."""


def joined(page: bytes, static: Files) -> tuple[bytes, Files]:
    """The page and its static files, with one sheet in place of those that it links to in `css/`."""
    names = [name.decode() for name in _LINK.findall(page)]
    rules = _COMMENT.sub(b"", b"\n".join(static[name] for name in names))
    sheet = _LIVE_ONLY.sub(rb":is([data-\1], [data-pictured-\1])", rules)
    links = iter([f'    <link rel="stylesheet" href="static/{_JOINED}">\n'.encode()])
    others = {name: content for name, content in static.items() if name not in names}
    return _LINK.sub(lambda _: next(links, b""), page), others | {_JOINED: sheet}
