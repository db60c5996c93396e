"""Compiles each language's catalogue for the site."""

import gzip
import io
import json
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from patience.language import LANGUAGES
from patience.site.files import Files

PACKAGE = Path(__file__).parents[1]
CATALOGUES = PACKAGE / "language" / "catalogues"
TRANSLATED = [tag for tag in LANGUAGES if tag != "en"]

PAGE = "page"
"""The context of whatever index.html says, which is needed before Python has started."""


def file_for(tag: str) -> Path:
    return CATALOGUES / f"{tag.replace('-', '_')}.po"


def catalogue(tag: str) -> Catalog:
    with file_for(tag).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled() -> Files:
    return {name: content for tag in TRANSLATED for name, content in files_for(tag, catalogue(tag)).items()}


def files_for(tag: str, messages: Catalog) -> Files:
    """The page's own words, and a .mo file. That is gzipped, since hosts do not know its type."""
    binary = io.BytesIO()
    write_mo(binary, messages)
    page = {each.id: each.string for each in messages if each.context == PAGE and each.string}
    return {
        f"{tag}.json": json.dumps(page, ensure_ascii=False).encode(),
        f"{tag}.pack": gzip.compress(binary.getvalue(), mtime=0),
    }


def localised_manifest(manifest: bytes, languages: Files) -> bytes:
    """Its description is the page's."""
    members = json.loads(manifest)
    pages = {tag: json.loads(languages[f"{tag}.json"]) for tag in TRANSLATED}
    descriptions = {tag: words.get(members["description"], "") for tag, words in pages.items()}
    return json.dumps(members | {"description_localized": descriptions}, indent=2).encode()
