"""Extracts the messages, keeps the catalogues in step with them, and compiles those for the site."""

import gzip
import io
import json
from collections.abc import Iterator, Sequence
from html.parser import HTMLParser
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from patience.language import LANGUAGES
from patience.site.files import Files

PACKAGE = Path(__file__).parents[1]
CATALOGUES = PACKAGE / "language" / "catalogues"
TRANSLATED = [tag for tag in LANGUAGES if tag != "en"]

_KEYWORDS = {"msg": (1,), "term": ((1, "c"), 2), "plural": (1, 2)}
_PAGE = "page"
"""The context of whatever index.html says, which is needed before Python has started."""


class _PageWords(HTMLParser):
    """Finds the same text and attributes that static/language.js replaces."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        names = ["aria-label", "data-words", *["content"] * (given.get("name") == "description")]
        self.found += filter(None, map(given.get, names))

    def handle_data(self, data: str) -> None:
        if data.strip() and self.lasttag not in ("script", "title", "noscript"):
            self.found.append(data.strip())


def extracted(page: Path) -> Catalog:
    """Every message of the package and of index.html."""
    template = Catalog(project="Patience", charset="utf-8", fuzzy=False)
    for file in sorted(PACKAGE.rglob("*.py")):
        for _, source, notes, context in extract_from_file(
            "python", file, _KEYWORDS, ["Translators:"], strip_comment_tags=True
        ):
            place = (file.relative_to(PACKAGE).as_posix(), 0)
            template.add(source, locations=[place], auto_comments=notes, context=context)
    words = _PageWords()
    words.feed(page.read_text(encoding="utf-8"))
    for source in words.found:
        template.add(source, locations=[(page.name, 0)], context=_PAGE)
    return template


def catalogue(tag: str) -> Catalog:
    with _file(tag).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled() -> Files:
    return {name: content for tag in TRANSLATED for name, content in files_for(tag, catalogue(tag)).items()}


def files_for(tag: str, messages: Catalog) -> Files:
    """The page's own words, and a .mo file. That is gzipped, since hosts do not know its type."""
    binary = io.BytesIO()
    write_mo(binary, messages)
    page = {each.id: each.string for each in messages if each.context == _PAGE and each.string}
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


def update(page: Path) -> Iterator[str]:
    """Rewrites the template and each catalogue, and says what is left to translate."""
    template = extracted(page)
    _write(CATALOGUES / "patience.pot", template)
    for tag in TRANSLATED:
        messages = (
            catalogue(tag)
            if _file(tag).exists()
            else Catalog(tag.replace("-", "_"), project="Patience", fuzzy=False)
        )
        messages.update(template, update_creation_date=False)
        _write(_file(tag), messages)
        waiting = [each for each in messages if each.id and (each.fuzzy or not all(forms(each.string)))]
        yield f"{tag}: {len(waiting)} to translate"


def forms(string: str | Sequence[str] | None) -> list[str]:
    """One for each plural form."""
    return [string or ""] if isinstance(string, str | None) else list(string)


def _file(tag: str) -> Path:
    return CATALOGUES / f"{tag.replace('-', '_')}.po"


def _write(path: Path, messages: Catalog) -> None:
    messages.header_comment = "# Messages of Patience, under the MIT licence. See docs/languages.md."
    with path.open("wb") as file:
        write_po(file, messages, width=0, include_lineno=False, ignore_obsolete=True)


if __name__ == "__main__":
    print(*update(Path("index.html")), sep="\n")
