"""The supply of winnable deals: the bank while it lasts, then those that the worker has found."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from patience.deals.bank import banked
from patience.deals.grades import Grade
from patience.deals.proved import Proved
from patience.engine.dealing import check_deal_number
from patience.engine.variant import Variant

from .fields import Fields
from .store import Store

_IN_HAND = 15
"""The background search tops up a grade that is down to fewer than this."""
_MOST_SPARE = 60


class Supply(NamedTuple):
    used: list[int]
    """The numbers of the bank's deals that have been dealt."""
    spare: list[Proved]


class Supplies:
    def __init__(self, store: Store) -> None:
        self._store = store

    def take(self, variant: Variant, grades: Sequence[Grade | None]) -> Proved | None:
        """A proved deal that has not been dealt before, of one of these grades, if any is ready."""
        supply = self.of(variant)
        ready = _ready(variant, supply)
        if not (stocked := [grade for grade in grades if any(deal.grade == grade for deal in ready)]):
            return None
        grade = random.choice(stocked)
        deal = random.choice([deal for deal in ready if deal.grade == grade])
        used = supply.used if deal in supply.spare else [*supply.used, deal.number]
        self.save(variant, Supply(used, [other for other in supply.spare if other != deal]))
        return deal

    def low(self, variant: Variant, grades: Sequence[Grade | None]) -> list[Grade | None]:
        """Those of these grades that need topping up, the lowest first."""
        stock = [deal.grade for deal in _ready(variant, self.of(variant))]
        return sorted((grade for grade in grades if stock.count(grade) < _IN_HAND), key=stock.count)

    def add(self, deal: Proved) -> None:
        used, spare = self.of(deal.variant)
        self.save(deal.variant, Supply(used, [*spare, deal][-_MOST_SPARE:]))

    def drop_spares(self) -> None:
        """The worker can find others."""
        for key in self._store.names("supply:"):
            if (supply := self._store.read(key)) and supply.spare:
                self._store.discard(key, {"used": supply.used, "spare": []})

    def of(self, variant: Variant) -> Supply:
        return self._store.read(f"supply:{variant}") or Supply([], [])

    def save(self, variant: Variant, supply: Supply) -> None:
        self._store.write(f"supply:{variant}", {"used": supply.used, "spare": list(map(str, supply.spare))})


def read_supply(variant: Variant, fields: Fields) -> Supply:
    spare = [Proved.read(variant, text) for text in fields.items("spare", str)]
    for deal in spare:
        check_deal_number(deal.number)
    return Supply(fields.items("used", int), spare)


def _ready(variant: Variant, supply: Supply) -> list[Proved]:
    used, grades = set(supply.used), banked(variant).items()
    unused = ((number, grade) for grade, numbers in grades for number in numbers if number not in used)
    return [Proved.of(variant, number, grade) for number, grade in unused] + supply.spare
