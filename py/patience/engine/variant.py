"""A game with its options settled, and its rules indexed for use."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, TypeAlias

from patience.language import msg

from .actions import DealOut, Redeal
from .cards import CARDS, Card, Pile
from .dealing import Deal, check_deal_number
from .overlap import Overlap
from .pairs import Pairing
from .position import Position
from .reflexes import Fill, Reflex, settle
from .reshuffles import Reshuffle
from .restrictions import FollowTheLeft, Restriction
from .routes import Route, Runs
from .rule import Action, ClearTableau, Goal, Pack, Rules
from .zones import FOUNDATION, FREE, KINDS, STOCK, TABLEAU, WASTE, Foundations, Zone, places

if TYPE_CHECKING:
    from .game import Game

Accepted: TypeAlias = tuple[frozenset[Card], ...]
"""For each top card of a pile, and last for none, the cards that it takes."""

_STAYS_HOME = {
    (False, False): msg("A card does not leave a foundation."),
    (True, False): msg("A card does not leave a foundation except to the other foundation of its suit."),
    (False, True): msg("A card does not leave a foundation except onto a tableau card."),
    (True, True): msg(
        "A card does not leave a foundation except to the other foundation of its suit "
        "or onto a tableau card."
    ),
}
"""By whether it may cross to another foundation, and whether it may be taken back."""


class Variant:
    """Piles are known by their index, in the order of the notation: s, w, r, c, f, t."""

    def __init__(self, game: Game, options: dict[str, str], rules: Rules) -> None:
        self.game = game
        self.options = options
        self.rules = rules = Rules(Pack(), Goal()).but(*rules)

        zones = sorted(rules.all(Zone), key=lambda zone: KINDS.index(zone.kind))
        self.zones = tuple(zone for zone in zones for _ in range(zone.count))
        self._by_kind = {
            kind: tuple(pile for pile, zone in enumerate(self.zones) if zone.kind == kind) for kind in KINDS
        }
        self.names = tuple(
            kind if kind in (STOCK, WASTE) else f"{kind}{ordinal + 1}"
            for kind in KINDS
            for ordinal in range(len(self._by_kind[kind]))
        )
        self.index = {name: pile for pile, name in enumerate(self.names)}
        self.foundations = self._by_kind[FOUNDATION]
        self.tableau = self._by_kind[TABLEAU]
        self.tableau_zone = self.zones[self.tableau[0]]
        self.free_piles = tuple(pile for pile, zone in enumerate(self.zones) if zone.free)

        (self.pack,) = rules.all(Pack)
        (self.dealing,) = rules.all(Deal)
        self.overlap = rules.one(Overlap)
        self.covers = self.overlap.covers(self) if self.overlap else {}
        """The piles that must be empty before a pile's card is free."""
        self.routes = {(route.source, route.target) for route in rules.all(Route)}
        self.runs = rules.one(Runs)
        self.actions = {action.verb: action for action in rules.all(Action)}
        self.pairing = rules.one(Pairing)
        self.redeal = rules.one(Redeal)
        self.reflexes = rules.all(Reflex)
        self.fill = rules.one(Fill)
        self.reshuffle = rules.one(Reshuffle)
        self.restriction = rules.one(Restriction)
        self.home_zone = rules.one(Foundations)
        self.has_base = bool(self.home_zone and self.home_zone.empty.from_base is not None)
        (self.aim,) = rules.all(Goal)
        self.in_sequence = isinstance(self.aim, ClearTableau) and bool(
            self.home_zone and self.home_zone.build
        )
        """Whether the tableau is cleared onto one foundation, each card following the last."""
        self.has_gaps = isinstance(self.restriction, FollowTheLeft)
        """Whether the tableau is rows of single cards, and not piles."""
        self.is_one_row = len(self.tableau) == 1 and self.pairing is not None
        self.goal = self.aim.target(self)

    def __str__(self) -> str:
        """The game as the notation gives it: `klondike passes=3`."""
        return " ".join([self.game.id, *(f"{name}={value}" for name, value in self.changed_options.items())])

    def __repr__(self) -> str:
        return f"<Variant {self}>"

    def __deepcopy__(self, memo: object) -> Variant:
        return self

    @property
    def changed_options(self) -> dict[str, str]:
        defaults = {option.name: option.default for option in self.game.options}
        return {name: value for name, value in self.options.items() if value != defaults[name]}

    @property
    def redeals(self) -> int | None:
        """The redeals that a deal starts with, where they are counted."""
        return self.redeal.limit if self.redeal else None

    def piles_of(self, kind: str) -> tuple[int, ...]:
        return self._by_kind[kind]

    def ordinal(self, pile: int) -> int:
        """A pile's place among those of its kind, from 0."""
        return pile - self._by_kind[self.zones[pile].kind][0]

    def is_covered(self, piles: Sequence[Pile], pile: int) -> bool:
        """Whether a card of another pile lies on this one."""
        return pile in self.covers and any(piles[over] for over in self.covers[pile])

    def free_now(self, piles: Sequence[Pile]) -> list[int]:
        """The piles that have a card in play."""
        return [pile for pile in self.free_piles if piles[pile] and not self.is_covered(piles, pile)]

    @cached_property
    def has_single_cards(self) -> bool:
        """Whether a tableau pile never holds more than one card."""
        if self.tableau_zone.build is not None or self.deals_onto(TABLEAU):
            return False
        dealt = self.dealing.piles(self, 1)
        return all(len(dealt[pile]) <= 1 for pile in self.tableau)

    def deals_onto(self, kind: str) -> bool:
        """Whether a draw lays cards on piles of a kind, fitting or not."""
        deal = self.rules.one(DealOut)
        return deal is not None and deal.onto == kind

    def deal(self, number: int) -> Position:
        check_deal_number(number)
        piles = self.dealing.piles(self, number)
        settle(self, piles)
        return Position(self, tuple(piles), self.redeals)

    def refuse_route(self, source: str, target: int) -> str | None:
        """Why no card ever goes from a kind of pile to this pile."""
        zone = self.zones[target]
        if (source, zone.kind) in self.routes:
            return None
        if refusal := zone.refuse_all():
            return refusal
        if source not in FREE:
            return _STAYS_HOME[(source, source) in self.routes, (source, TABLEAU) in self.routes]
        if source not in zone.sources:
            return msg(
                "{place} takes cards only from {places}.",
                place=places(zone.kind),
                places=places(zone.sources),
            )
        return None

    def refuse_arrival(
        self, target: int, top: Card | None, card: Card, source: str, base: int | None
    ) -> str | None:
        """Why a card, from a kind of pile, may not be laid on this pile with this top card."""
        zone = self.zones[target]
        if top is None:
            return zone.refuse_empty(self.ordinal(target), card, source, base)
        return zone.refuse_onto(top, card)

    @cache  # noqa: B019  (variants live as long as their game)
    def accepted(self, source: str, target: int, base: int | None) -> Accepted | None:
        """The two refusals above as a look-up table, or None where no card ever makes the trip."""
        if self.refuse_route(source, target):
            return None
        zone, before = self.zones[target], target - 1
        if self.zones[before] is zone and before >= 0 and zone.suit(self.ordinal(target)) is None:
            return self.accepted(source, before, base)  # Like piles share one table.
        into = frozenset(card for card in CARDS if not self.refuse_arrival(target, None, card, source, base))
        return (*zone.followers, into)
