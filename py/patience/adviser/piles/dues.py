"""How soon each card is likely to be due on a foundation, when the order of the unseen cards is unknown."""

from collections import Counter

from patience.adviser.view import BLANK
from patience.engine.cards import CARDS, FACE_DOWN, Pile
from patience.engine.variant import Variant
from patience.solver.homes import SPACE, Homes
from patience.solver.urgency import LATEST, UNIT, chain_of, kinds_of
from patience.solver.weights import Weights


def due_table(variant: Variant, weights: Weights, homes: Homes, unseen: Pile) -> bytes:
    """Like the solver's table of urgency. A blank is due at the average time of the unseen cards."""
    kinds = kinds_of(variant)
    missing = Counter(kinds[card] for card in unseen)
    dues = bytearray(FACE_DOWN)
    for kind, times in _turns(variant, homes, missing, len(unseen) * weights.wait).items():
        due = times[0]
        due += (times[max(len(times) - missing[kind] - 1, 0)] - due) * weights.twin
        due += (times[-1] - due) * weights.late / (1 + weights.late)
        dues[kind] = max(0, min(round(due * UNIT), LATEST))
    dues[: len(CARDS)] = [dues[kind] for kind in kinds]
    dues[BLANK] = sum(dues[card] for card in unseen) // max(len(unseen), 1)
    return bytes(dues + bytes(due + FACE_DOWN for due in dues)).ljust(256, b"\0")


def _turns(variant: Variant, homes: Homes, missing: Counter[int], longest: float) -> dict[int, list[float]]:
    """For each kind of card, when each foundation that needs one will be ready for it."""
    chains = [
        chain_of(variant, index, pile[-1] if pile else SPACE, len(pile), homes.base)
        for index, pile in zip(variant.foundations, homes.piles, strict=True)
    ]
    chains.sort(key=len)
    needs = b"".join(map(bytes, chains))
    turns: dict[int, list[float]] = {}
    awaited = [0.0] * len(chains)
    for distance in range(len(chains[-1])):
        for place, chain in enumerate(chains):
            if distance < len(chain):
                kind = chain[distance]
                times = turns.setdefault(kind, [])
                # The last of n cards to come lies, on average, n / (n + 1) of the way through those unseen.
                times.append(distance + longest * awaited[place] / (awaited[place] + 1))
                copy = len(times) - needs.count(kind) + missing[kind]
                if copy > 0:
                    awaited[place] += copy / (missing[kind] + 1 - copy)
    return turns
