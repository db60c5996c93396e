"""Write the complete static site to a directory."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from patience.site import assemble, write


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("directory", metavar="DIR", type=Path, help="other files in it are left alone")


def run(arguments: Namespace) -> None:
    site = assemble()
    write(site, arguments.directory)
    print(f"Wrote {len(site)} files to {arguments.directory}")
