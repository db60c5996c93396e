"""Build the site and serve it on this machine."""

import threading
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress

from patience.site import Files, Server, SiteError, assemble

# Saved games and the service worker belong to a port, so keep to one that other projects rarely use.
USUAL_PORT = 8026


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, metavar="N", help=f"{USUAL_PORT} by default; 0 picks a free one"
    )
    parser.add_argument("--open", action="store_true", help="open the site in a browser")


def run(arguments: Namespace) -> None:
    with _listen(assemble(), arguments.port) as server, suppress(KeyboardInterrupt):
        print(f"Patience is at {server.url} (Ctrl+C stops it)", flush=True)
        if arguments.open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _listen(site: Files, port: int | None) -> Server:
    if port is not None:
        return Server(site, port=port)
    try:
        return Server(site, port=USUAL_PORT)
    except SiteError:
        print(f"Port {USUAL_PORT} is taken. Games saved there will not show on another port.")
        return Server(site)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)
