"""Ways to find a game: by family, or by searching for its name."""

import unicodedata

from patience.engine.game import Game
from patience.games import GAMES


def families() -> dict[str, list[Game]]:
    grouped: dict[str, list[Game]] = {}
    for game in GAMES.values():
        grouped.setdefault(game.family, []).append(game)
    return grouped


def search(query: str) -> list[Game]:
    """The games with every word of the query in their name or in one alias, the likeliest first."""
    words = [_folded(word) for word in query.split()]
    whole = "".join(words)

    def fits(name: str) -> bool:
        return all(word in _folded(name) for word in words)

    def distance(game: Game) -> tuple[bool, ...]:
        name = _folded(game.name)
        return (name != whole, not name.startswith(whole), not fits(name))

    found = (game for game in GAMES.values() if any(map(fits, (game.name, *game.aliases))))
    return sorted(found, key=distance)


def _folded(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
