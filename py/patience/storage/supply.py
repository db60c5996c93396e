"""The supply of winnable deals: the bank while it lasts, then those that the worker has found."""

import random
from typing import NamedTuple

from patience.deals.bank import Grade, banked, grade_of
from patience.deals.proved import Proved
from patience.engine.dealing import check_deal_number
from patience.engine.variant import Variant

from .fields import Fields
from .store import Store

_IN_HAND = 5
"""The background search tops up a supply that is down to fewer than this."""
_MOST_SPARE = 12


class Supply(NamedTuple):
    used: list[int]
    """The numbers of the bank's deals that have been dealt."""
    spare: list[Proved]


class Supplies:
    def __init__(self, store: Store) -> None:
        self._store = store

    def take(self, variant: Variant, grade: Grade | None) -> Proved | None:
        """A proved deal that has not been dealt before, if one is ready."""
        supply = self.of(variant)
        ready = _ready(variant, supply, grade)
        if not ready:
            return None
        deal = random.choice(ready)
        used = supply.used if deal in supply.spare else [*supply.used, deal.number]
        self.save(variant, Supply(used, [other for other in supply.spare if other != deal]))
        return deal

    def is_low(self, variant: Variant, grade: Grade | None) -> bool:
        return len(_ready(variant, self.of(variant), grade)) < _IN_HAND

    def add(self, deal: Proved) -> None:
        used, spare = self.of(deal.variant)
        self.save(deal.variant, Supply(used, [*spare, deal][-_MOST_SPARE:]))

    def of(self, variant: Variant) -> Supply:
        return self._store.read(f"supply:{variant}") or Supply([], [])

    def save(self, variant: Variant, supply: Supply) -> None:
        self._store.write(f"supply:{variant}", {"used": supply.used, "spare": list(map(str, supply.spare))})


def read_supply(variant: Variant, fields: Fields) -> Supply:
    spare = [Proved.read(variant, text) for text in fields.items("spare", str)]
    for deal in spare:
        check_deal_number(deal.number)
    return Supply(fields.items("used", int), spare)


def _ready(variant: Variant, supply: Supply, grade: Grade | None) -> list[Proved]:
    unused = [deal for deal in banked(variant) if deal.number not in supply.used]
    return [deal for deal in unused + supply.spare if grade in (None, grade_of(deal))]
