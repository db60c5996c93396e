"""Turns settings into rules. Each key replaces one rule of the game that they are like."""

from dataclasses import replace
from typing import Any

from patience.engine.actions import DealOut, DealOutUnlessSpace, Draw, TurnWaste
from patience.engine.cards import ACE, SUIT_NAMES
from patience.engine.dealing import Across, Deal, Step, TakeOut
from patience.engine.game import Game
from patience.engine.reflexes import ForcedFill, RemoveWholeSuits
from patience.engine.relations import ANY_SUIT, DOWN, DOWN_WRAPPING, SAME_SUIT, Relation
from patience.engine.routes import Groups, Runs, TakeBack
from patience.engine.rule import Rule, Rules
from patience.engine.shapes import InTurn, Rows, TurnOver
from patience.engine.variant import Variant
from patience.engine.zones import (
    CELL,
    RESERVE,
    TABLEAU,
    Cells,
    Foundations,
    Reserve,
    Stock,
    SuitFoundations,
    Tableau,
    Waste,
)
from patience.language import msg, plural, term

from .keys import RulesError, Settings
from .reading import DEALING, SPACES, SUIT_TESTS, settings_of

_BLANK = Game(
    "blank",
    term("in place of a name", "this game"),
    family="",
    summary="",
    rules=Rules(Deal(Rows((52,))), Foundations(), Tableau(1, build=Relation(DOWN, ANY_SUIT))),
)
"""What a file without `like` starts from."""

_NO_BUILDING = msg("it makes no sense with no building, so leave it out")
_WHOLE_SUITS = msg("it makes no sense with whole suits, so leave it out")
_NO_STOCK = msg("it makes no sense where no stock is left, so leave it out")
_NO_WASTE = msg("it makes no sense without a waste, so leave it out")
_NOT_DEALT_OUT = msg("it makes no sense unless the stock is dealt onto the tableau, so leave it out")


def rules_for(settings: Settings, parent: Variant | None) -> Rules:
    """Raises RulesError."""
    if not parent and "tableau.cards" not in settings:
        raise RulesError(
            "tableau.cards", msg("a game that is not like another needs it, such as cards = [4, 4, 4]")
        )
    draft = _Draft(settings, parent or _BLANK.variant())
    # Each part may decide whether a later one makes sense.
    for change in (draft.building, draft.moving, draft.foundations, draft.cells, draft.deal, draft.stock):
        change()
    return draft.rules


class _Draft:
    def __init__(self, settings: Settings, parent: Variant) -> None:
        self._settings, self._parent, self.rules = settings, parent, parent.rules
        self._old = settings_of(parent)

    def _given(self, key: str, *, sensible: bool | None = None, problem: str = "") -> Any:
        """The key's value, or None. It must make sense in the parent, unless `sensible` says otherwise."""
        if key in self._settings and not (key in self._old if sensible is None else sensible):
            here = msg("it makes no sense in {game}, so leave it out", game=self._parent.game.name)
            raise RulesError(key, problem or here, senseless=True)
        return self._settings.get(key)

    def _value(self, key: str) -> Any:
        return self._settings.get(key, self._old.get(key))

    def _set(self, *rules: Rule) -> None:
        self.rules = self.rules.but(*rules)

    def _drop(self, *kinds: type[Rule]) -> None:
        self.rules = Rules(*(rule for rule in self.rules if not isinstance(rule, kinds)))

    @property
    def _tableau(self) -> Tableau:
        return self.rules.all(Tableau)[0]

    def _needs_building(self, key: str) -> Any:
        value = self._given(key)
        harmless = value in (False, "one")
        return self._given(key, sensible=harmless or self._tableau.build is not None, problem=_NO_BUILDING)

    def building(self) -> None:
        if word := self._given("tableau.build"):
            rank = self._tableau.build.rank if self._tableau.build else DOWN
            self._set(
                replace(self._tableau, build=None if word == "none" else Relation(rank, SUIT_TESTS[word]))
            )
        if (wrap := self._needs_building("tableau.wrap")) is not None and (build := self._tableau.build):
            self._set(replace(self._tableau, build=replace(build, rank=DOWN_WRAPPING if wrap else DOWN)))
        if word := self._given("tableau.spaces"):
            if word != "any" and isinstance(self._parent.fill, ForcedFill):
                # Translators: The value in quotation marks stays in English.
                raise RulesError(
                    "tableau.spaces", msg('it must be "any" where every space is filled at once')
                )
            self._set(replace(self._tableau, empty=SPACES[word]))

    def moving(self) -> None:
        word, build, runs = self._needs_building("tableau.move"), self._tableau.build, self._parent.runs
        if not build or word == "one":
            self._drop(Runs)
        elif word == "suit runs" or (not word and runs and runs.bond):
            self._set(Runs(Relation(build.rank, SAME_SUIT)))
        elif word:
            self._set(Groups() if word == "groups" else Runs())

    def foundations(self) -> None:
        key, count = "foundations.whole_suits", len(self._parent.foundations)
        if (whole := self._given(key)) is not None and whole != self._old[key]:
            if not whole and self._parent.pack.suits < len(SUIT_NAMES):
                # Translators: true and false are values of a rules file, and stay in English.
                raise RulesError(key, msg("it must be true where the pack has fewer than four suits"))
            self._drop(RemoveWholeSuits, TakeBack)
            self._set(*((SuitFoundations(count), RemoveWholeSuits()) if whole else (Foundations(count),)))
        if (whole := self._value(key)) and not self._tableau.build:
            # Translators: The value in quotation marks stays in English.
            raise RulesError("tableau.build", msg('it cannot be "none" where whole suits must be built'))
        if whole and self._value("foundations.aces"):
            # Translators: true and false are values of a rules file, and stay in English.
            raise RulesError("foundations.aces", msg("it must be false with whole suits"))
        key = "foundations.take_back"
        if whole and self._settings.get(key):
            self._given(key, sensible=False, problem=_WHOLE_SUITS)
        self._given(key, sensible=key in self._old or "foundations.whole_suits" in self._old)
        if not self._tableau.build:
            self._given(key, sensible=not self._settings.get(key), problem=_NO_BUILDING)
        if self._settings.get(key) is False or not self._tableau.build:
            self._drop(TakeBack)
        elif self._settings.get(key):
            self._set(TakeBack())

    def cells(self) -> None:
        if (count := self._given("cells.count")) is not None:
            self._drop(Cells)
            self._set(*[Cells(count)] * bool(count))
        dealt = self._value("cells.dealt") or 0
        if dealt > (count := self._value("cells.count") or 0):
            key = "cells.dealt" if "cells.dealt" in self._settings else "cells.count"
            problem = msg("cells.dealt is {dealt}, which is more than the {cells} of cells.count")
            raise RulesError(key, problem.fill(dealt=dealt, cells=count))

    def deal(self) -> None:
        if switching := [key for key in DEALING if key in self._settings]:
            self._check_switch(switching)
            self._deal_commonly()
        elif (hidden := self._given("tableau.hidden")) is not None:
            dealt = self._parent.deal(1)
            counts = _hidden(hidden, tuple(len(dealt.piles[pile]) for pile in self._parent.tableau))
            steps = [step for step in self._parent.dealing.steps if not isinstance(step, TurnOver)]
            self._set(Deal(*steps, TurnOver(counts)))

    def _check_switch(self, keys: list[str]) -> None:
        if "tableau.cards" not in self._old:
            name = self._parent.game.name
            problem = msg("it changes the deal, but that of {game} cannot be given by these keys", game=name)
            raise RulesError(keys[0], problem, senseless=True)
        self._given("pack.copies")
        if self._settings.get("foundations.aces"):
            sensible = "foundations.aces" in self._old or "foundations.whole_suits" in self._old
            self._given("foundations.aces", sensible=sensible)

    def _deal_commonly(self) -> None:
        cards, reserves = self._value("tableau.cards"), self._value("reserve.cards")
        copies, cells = (
            self._value("pack.copies") or self._parent.pack.copies,
            self._value("cells.dealt") or 0,
        )
        kept = () if "tableau.cards" in self._settings else self._old.get("tableau.hidden", ())
        steps: list[Step] = [TakeOut(ACE)] if self._value("foundations.aces") else []
        steps += [Rows(cards), TurnOver(_hidden(self._settings.get("tableau.hidden", kept), cards))]
        steps += [InTurn(RESERVE, reserves, hidden=True)] * bool(reserves) + [Across(CELL, cells)] * bool(
            cells
        )
        pack, homes = replace(self._parent.pack, copies=copies), self.rules.all(Foundations)
        self._drop(Reserve)
        self._set(
            pack,
            Deal(*steps),
            replace(self._tableau, count=len(cards)),
            *[Reserve(len(reserves))] * bool(reserves),
        )
        if len(homes) == 1:
            self._set(replace(homes[0], count=len(SUIT_NAMES) * copies))
        spare = len(pack.cards) - len(SUIT_NAMES) * copies * bool(self._value("foundations.aces"))
        self._leave_stock(spare, sum(cards) + sum(reserves) + cells)

    def _leave_stock(self, spare: int, dealt: int) -> None:
        key = next(key for key in ("tableau.cards", "reserve.cards", *DEALING) if key in self._settings)
        if dealt > spare:
            raise RulesError(
                key,
                plural(
                    "the game cannot be dealt: it needs {count} card, and the pack has {spare} to give",
                    "the game cannot be dealt: it needs {count} cards, and the pack has {spare} to give",
                    count=dealt,
                    spare=spare,
                ),
            )
        tableau, fill = self._tableau, self._parent.fill
        if dealt < spare and not self.rules.one(Stock):
            self._set(Stock(), Waste(), Draw())
            self._old = {**self._old, "stock.onto": "waste", "stock.draw": 1, "stock.passes": 1}
        elif dealt == spare:
            if TABLEAU not in tableau.sources or (fill and RESERVE not in fill.sources):
                problem = msg("it must leave some cards for the stock, which {game} needs")
                raise RulesError(key, problem.fill(game=self._parent.game.name))
            self._drop(Stock, Waste, Draw, DealOut, TurnWaste)

    def stock(self) -> None:
        for key in (key for key in self._settings if key.startswith("stock.")):
            self._given(key, sensible=self.rules.one(Stock) is not None, problem=_NO_STOCK)
        onto = self._given("stock.onto")
        if onto and onto != self._old["stock.onto"]:
            self._drop(Waste, Draw, DealOut, TurnWaste)
            self._set(*((Waste(), Draw()) if onto == "waste" else (DealOut(TABLEAU, 1),)))
        self._draw()
        self._deal_out()

    def _draw(self) -> None:
        draws = self.rules.one(Draw) is not None
        if cards := self._given("stock.draw", sensible=draws, problem=_NO_WASTE):
            self._set(Draw(cards))
        if passes := self._given("stock.passes", sensible=draws, problem=_NO_WASTE):
            self._drop(TurnWaste)
            self._set(*[TurnWaste(None if passes == "unlimited" else passes - 1)] * (passes != 1))

    def _deal_out(self) -> None:
        deal = self.rules.one(DealOut)
        deals = bool(deal and deal.onto == TABLEAU and not self._parent.pairing)
        first = self._given("stock.fill_first", sensible=deals, problem=_NOT_DEALT_OUT)
        if deals:
            waits = isinstance(deal, DealOutUnlessSpace) if first is None else first
            self._set((DealOutUnlessSpace if waits else DealOut)(TABLEAU, self._tableau.count))


def _hidden(counts: tuple[int, ...], cards: tuple[int, ...]) -> tuple[int, ...]:
    if counts and len(counts) != len(cards):
        raise RulesError(
            "tableau.hidden",
            plural(
                "it needs one number for each of the {count} piles, not {given}",
                "it needs one number for each of the {count} piles, not {given}",
                count=len(cards),
                given=len(counts),
            ),
        )
    for pile, (hidden, size) in enumerate(zip(counts, cards, strict=False), 1):
        if hidden and hidden >= size:
            # Translators: {size} and {hidden} are numbers of cards.
            problem = msg(
                "pile {pile} has {size}, and its last card is face up, so {hidden} cannot be face down"
            )
            raise RulesError("tableau.hidden", problem.fill(pile=pile, size=size, hidden=hidden))
    return counts or (0,) * len(cards)
