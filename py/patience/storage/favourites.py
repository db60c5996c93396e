"""The games that the player keeps to hand: favourites, and those played lately."""

from patience.engine.game import Game
from patience.games import GAMES

from .fields import Fields
from .store import Store


class Favourites:
    def __init__(self, store: Store) -> None:
        self._store = store

    def starred(self) -> list[Game]:
        marked = self._store.names("favourite:")
        keys = {f"favourite:{game.id}": game for game in GAMES.values()}
        return [game for key, game in keys.items() if key in marked and self._store.read(key)]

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
        self._store.write("recent", {"games": [game.id for game in dict.fromkeys(games)]})


def read_recent(_: None, fields: Fields) -> tuple[Game, ...]:
    """A later version may know more games."""
    return tuple(GAMES[name] for name in fields.items("games", str) if name in GAMES)
