"""Every game's rules as one Markdown page. `make docs` writes it to docs/games.md."""

from collections.abc import Iterator

from patience.engine.game import Game, Option
from patience.games import GAMES
from patience.practice.tips import tips

from .words.catalogue import families
from .words.primer import primer
from .words.rulebook import chances, chapters, introduction, match, relatives, rulings

_PREFACE = """\
The rules of every game, with its default options. The same text is under *Rules* in the app.
`make docs` generates this page from the declarations in `py/patience/games/`, so do not edit it.
A ruling settles a point on which players differ."""


def manual() -> str:
    rows = (f"| {family} | {_links(games)} |" for family, games in families().items())
    contents = "\n".join(["| Family | Games |", "|---|---|", *rows])
    blocks = ["# The games", _PREFACE, contents]
    for game in GAMES.values():
        blocks += _entry(game)
    return "\n\n".join(blocks) + "\n"


def _entry(game: Game) -> Iterator[str]:
    variant = game.variant()
    yield f"## {game.name}"
    yield " ".join([*introduction(variant), *chances(variant), f"Its id is `{game.id}`."])
    yield "\n".join(f"{place}. {line}" for place, line in enumerate(primer(variant), 1))
    for heading, paragraphs in chapters(variant):
        yield f"**{heading}.** {' '.join(paragraphs)}"
    if found := tips(variant):
        yield f"**Tips.** {' '.join(found)}"
    if scoring := match(variant):
        yield f"**Match.** {scoring}"
    for option in game.options:
        yield f"**Option `{option.name}`.** {option.label}:"
        yield _choices(option)
    if settled := rulings(variant):
        yield f"**Rulings.** {' '.join(settled)}"
    if kin := relatives(game):
        yield "**Relatives.** " + " ".join(f"{kinship}: {_links(games)}." for kinship, games in kin)


def _choices(option: Option) -> str:
    return "\n".join(
        f"- `{value}`: {choice.label.lower()}{' (the default)' * (value == option.default)}"
        for value, choice in option.choices.items()
    )


def _links(games: list[Game]) -> str:
    return ", ".join(
        f"[{game.name}](#{game.name.lower().replace(' ', '-').replace('’', '')})" for game in games
    )


if __name__ == "__main__":
    print(manual(), end="")
