"""The games that the player keeps to hand: favourites, and those played lately."""

from collections.abc import Iterable

from patience.engine.game import Game
from patience.games import GAMES
from patience.language import msg

from .fields import Damaged, Fields
from .store import Store

_MOST_RECENT = 100


def games_in(keys: Iterable[str]) -> list[Game]:
    """Those that some keys name in their second part, the catalogue's first."""
    named = dict.fromkeys(key.split(":")[1].partition(" ")[0] for key in keys if ":" in key)
    return [GAMES[name] for name in dict.fromkeys([*GAMES, *named]) if name in named and name in GAMES]


def read_game(name: str) -> Game:
    if name not in GAMES:
        raise Damaged(msg("it names an unknown game"))
    return GAMES[name]


class Favourites:
    def __init__(self, store: Store) -> None:
        self._store = store

    def starred(self) -> list[Game]:
        return [
            game
            for game in games_in(self._store.names("favourite:"))
            if self._store.read(f"favourite:{game.id}")
        ]

    def own(self) -> list[Game]:
        """Those with house rules that the player has kept, by name."""
        kept = (game for game in games_in(self._store.names("own:")) if self._store.read(f"own:{game.id}"))
        return sorted(kept, key=lambda game: game.name.casefold())

    def keep(self, game: Game, *, kept: bool) -> None:
        """Saves and results name the rules themselves, so they outlast a game that is removed."""
        self._store.write(f"own:{game.id}", {"chosen": kept})

    def favour(self, game: Game, *, chosen: bool) -> None:
        """A star taken off is stored too, or an old backup would put it back."""
        self._store.write(f"favourite:{game.id}", {"chosen": chosen})

    def recent(self) -> tuple[Game, ...]:
        """The last played first."""
        return self._store.read("recent") or ()

    def note_played(self, game: Game) -> None:
        if (recent := self.recent())[:1] != (game,):
            self._keep(game, *recent)

    def note_earlier(self, games: tuple[Game, ...]) -> None:
        if not set(games) <= set(recent := self.recent()):
            self._keep(*recent, *games)

    def _keep(self, *games: Game) -> None:
        self._store.write("recent", {"games": [game.id for game in dict.fromkeys(games)][:_MOST_RECENT]})


def read_recent(_: None, fields: Fields) -> tuple[Game, ...]:
    """A later version may know more games."""
    return tuple(GAMES[name] for name in fields.items("games", str) if name in GAMES)
