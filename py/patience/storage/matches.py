"""Each game's latest match, and the best score for each set of options."""

from patience.engine.dealing import LAST_DEAL
from patience.engine.game import Game
from patience.engine.variant import Variant
from patience.language import msg
from patience.play.match import Match, Round

from .fields import Damaged, Fields
from .saves import LAST_ID
from .settings import read_options
from .store import Store


class Matches:
    def __init__(self, store: Store) -> None:
        self._store = store

    def latest(self, game: Game) -> Match | None:
        match: Match | None = self._store.read(f"match:{game.id}") if game.match else None
        return match

    def best(self, variant: Variant) -> int | None:
        """Of matches played without help."""
        best: int | None = self._store.read(f"best:{variant}")
        return best

    def save(self, match: Match) -> None:
        variant, best = match.variant, self.best(match.variant)
        if match.over and not match.helped and (best is None or match.total > best):
            self._store.write(f"best:{variant}", {"score": match.total})
        rounds = [each._asdict() for each in match.rounds]
        self._store.write(f"match:{variant.game.id}", {"options": variant.options, "rounds": rounds})


def read_match(game: Game, fields: Fields) -> Match:
    variant = read_options(game, fields)
    rounds = tuple(
        Round(
            each.whole("id", most=LAST_ID),
            each.whole("number", 1, LAST_DEAL),
            each.whole("score", most=variant.goal) if "score" in each else None,
            "helped" in each and each.flag("helped"),
        )
        for each in map(Fields, fields.items("rounds", dict))
    )
    if not 1 <= len(rounds) <= (game.match or 0):
        raise Damaged(msg("the match has the wrong number of deals"))
    return Match(variant, rounds)
