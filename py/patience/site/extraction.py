"""Extracts the messages, and keeps the template and the catalogues in step with them: `make messages`."""

from collections.abc import Iterator, Sequence
from html.parser import HTMLParser
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from patience.site.translations import CATALOGUES, PACKAGE, PAGE, TRANSLATED, catalogue, file_for

_KEYWORDS = {"msg": (1,), "term": ((1, "c"), 2), "plural": (1, 2)}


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
        template.add(source, locations=[(page.name, 0)], context=PAGE)
    return template


def update(page: Path) -> Iterator[str]:
    """Rewrites the template and each catalogue, and says what is left to translate."""
    template = extracted(page)
    _write(CATALOGUES / "patience.pot", template)
    for tag in TRANSLATED:
        messages = (
            catalogue(tag)
            if file_for(tag).exists()
            else Catalog(tag.replace("-", "_"), project="Patience", fuzzy=False)
        )
        messages.update(template, update_creation_date=False)
        _write(file_for(tag), messages)
        waiting = [each for each in messages if each.id and (each.fuzzy or not all(forms(each.string)))]
        yield f"{tag}: {len(waiting)} to translate"


def forms(string: str | Sequence[str] | None) -> list[str]:
    """One for each plural form."""
    return [string or ""] if isinstance(string, str | None) else list(string)


def _write(path: Path, messages: Catalog) -> None:
    messages.header_comment = "# Messages of Patience, under the MIT licence. See docs/languages.md."
    with path.open("wb") as file:
        write_po(file, messages, width=0, include_lineno=False, ignore_obsolete=True)


if __name__ == "__main__":
    print(*update(Path("index.html")), sep="\n")
