"""Where a tapped card should go."""

from collections.abc import Sequence

from patience.engine.position import Position
from patience.engine.relations import ANYTHING
from patience.engine.zones import FOUNDATION, TABLEAU

from .plays import Place, pairs_up


def home_targets(position: Position, targets: Sequence[Place]) -> list[Place]:
    return _distinct(position, [target for target in targets if target.pile.startswith(FOUNDATION)])


def obvious_target(position: Position, place: Place, targets: Sequence[Place]) -> Place | None:
    """The one sensible target: home, else onto a card, else a space, else a cell.

    None leaves it to the player.
    """
    if pairs_up(position) or place.pile.startswith(FOUNDATION):
        return None
    home = home_targets(position, targets)
    if home and position.variant.has_base and position.base is None:
        # Setting the base decides the game, so it is never done by a tap alone.
        targets, home = [target for target in targets if target not in home], []
    tableau = [target for target in targets if target.pile.startswith(TABLEAU)]
    builds = [target for target in tableau if position[target.pile]]
    spaces = [target for target in tableau if target not in builds]
    cells = [target for target in targets if target not in tableau]
    if builds and spaces and position.variant.tableau_zone.build == ANYTHING:
        builds += spaces
    if place.height == 0 and place.pile.startswith(TABLEAU):
        spaces = []
    if place.pile[0] in {cell.pile[0] for cell in cells}:
        cells = []
    best = home or builds or spaces[:1] or cells[:1]
    return best[0] if len(best) == 1 else None


def _distinct(position: Position, foundations: list[Place]) -> list[Place]:
    """Two foundations that go the same way and take the same card are no choice at all."""
    variant = position.variant
    first = {variant.zones[variant.index[place.pile]]: place for place in reversed(foundations)}
    return sorted(first.values())
