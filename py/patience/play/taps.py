"""Where a tapped card should go."""

from collections.abc import Sequence

from patience.engine.position import Position
from patience.engine.reflexes import RemoveWholeSuits
from patience.engine.relations import ANYTHING
from patience.engine.zones import FOUNDATION, TABLEAU

from .plays import Place


def home_targets(position: Position, targets: Sequence[Place]) -> list[Place]:
    return _distinct(position, [target for target in targets if target.pile.startswith(FOUNDATION)])


def obvious_target(position: Position, place: Place, targets: Sequence[Place]) -> Place | None:
    """The one sensible target: home, else onto a card, else a space, else a cell.

    None leaves it to the player.
    """
    if place.pile.startswith(FOUNDATION):
        return None
    if position.variant.has_gaps:
        return targets[0] if len(targets) == 1 else None
    home = home_targets(position, targets)
    if position.variant.pairing:
        return home[0] if home else None
    if home and position.variant.has_base and position.base is None:
        # Setting the base decides the game, so it is never done by a tap alone.
        targets, home = [target for target in targets if target not in home], []
    tableau = [target for target in targets if target.pile.startswith(TABLEAU)]
    builds = [target for target in tableau if position[target.pile]]
    spaces = [target for target in tableau if target not in builds]
    cells = [target for target in targets if target not in tableau]
    # Where only some builds make a run that can move on, those come first.
    builds = [target for target in builds if _bonds(position, place, target)] or builds
    if builds and position.variant.rules.one(RemoveWholeSuits):
        return _best_for_a_suit(position, place, builds)
    if builds and spaces and position.variant.tableau_zone.build == ANYTHING:
        builds += spaces
    if place.height == 0 and place.pile.startswith(TABLEAU):
        spaces = []
    if place.pile[0] in {cell.pile[0] for cell in cells}:
        cells = []
    best = home or builds or spaces[:1] or cells[:1]
    return best[0] if len(best) == 1 else None


def _best_for_a_suit(position: Position, place: Place, builds: Sequence[Place]) -> Place:
    """The longest run that the card joins. Of equals, the next along, so that more taps try each in turn."""
    variant = position.variant

    def merit(target: Place) -> tuple[int, int]:
        runs = variant.runs if _bonds(position, place, target) else None
        along = (variant.index[target.pile] - variant.index[place.pile]) % len(variant.tableau)
        return runs.length(variant, position[target.pile]) if runs else 0, -along

    return max(builds, key=merit)


def _bonds(position: Position, place: Place, target: Place) -> bool:
    runs = position.variant.runs
    card = position[place.pile][place.height or 0]
    return bool(runs and runs.bond and runs.bond.holds(position[target.pile][-1], card))


def _distinct(position: Position, foundations: list[Place]) -> list[Place]:
    """Two foundations that go the same way and take the same card are no choice at all."""
    variant = position.variant
    first = {variant.zones[variant.index[place.pile]]: place for place in reversed(foundations)}
    return sorted(first.values())
