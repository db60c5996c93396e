"""The player's hand: what a tap, a drop or a key means, with or without a card picked up."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from patience.engine.cards import Card, is_face_down
from patience.engine.errors import IllegalMove, words_of
from patience.engine.moves import Move, transfer
from patience.engine.names import card_name
from patience.engine.position import Position
from patience.engine.transfers import refuse_lift
from patience.engine.zones import FOUNDATION, STOCK
from patience.language import msg, paragraph

from .plays import Place, carried, intended, plan, plays, stock_move, top_of
from .taps import home_targets, obvious_target


class Play(NamedTuple):
    moves: tuple[Move, ...]
    pair: tuple[Card, Card] | None = None
    """The two cards, where the player was adding them up."""


class Refusal(NamedTuple):
    reason: str
    place: Place | None = None
    pair: tuple[Card, Card] | None = None


Meaning: TypeAlias = "Hand | Play | Refusal"
"""What a gesture comes to: the hand as it is afterwards, moves to play, or why there are none."""


class Hand(NamedTuple):
    position: Position
    held: Place | None = None
    targets: tuple[Place, ...] = ()
    """Where the held card may be put down."""

    @property
    def draws(self) -> bool:
        """Whether a tap on the stock draws or redeals, rather than play its card."""
        return "draw" in self.position.variant.actions and not self.position.obligations()

    def is_brisk(self, place: Place) -> bool:
        """Whether a tap here may be repeated at once. Any other is not, lest a double tap play two cards.

        Going through the stock is meant to be quick, and so is a run onto a foundation that draws restart.
        """
        if place.pile == STOCK:
            return self.draws
        return self.position.variant.in_sequence

    def lift(self, place: Place) -> Hand:
        position, pairing = self.position, self.position.variant.pairing
        targets = [*(pairing.offered(position, place) if pairing else ()), *plays(position, place)]
        return Hand(position, place, tuple(dict.fromkeys(targets)))

    def let_go(self) -> Hand:
        return Hand(self.position)

    def drop(self, target: Place) -> Meaning:
        place, position, pair = self.held, self.position, None
        if place is None:
            return self
        if (pairing := position.variant.pairing) and target in pairing.within_reach(position, place):
            pair = pairing.cards(position, intended(position, place, target))
        try:
            return Play(plan(position, place, target), pair)
        except IllegalMove as refusal:
            return Refusal(words_of(refusal), place, pair)

    def draw(self) -> Meaning:
        position = self.position
        if refusal := position.refusal(stock_move(position)):
            return Refusal(refusal, Place(STOCK) if STOCK in position.variant.index else None)
        return Play((stock_move(position),))

    def tap(self, place: Place) -> Meaning:
        """Plays a card to its most sensible place, or picks it up where that is a real choice.

        With a card in hand, a tap says where to put that one, and never plays another.
        """
        if place == self.held:
            return self.let_go()
        if target := next((target for target in (place, place.whole) if target in self.targets), None):
            return self.drop(target)
        if place.pile == STOCK and self.draws:
            return self.draw()
        if self.held:
            return self._pick_up(place) if place.pile == self.held.pile else self.drop(place)
        if place.height is None and self.position.variant.has_gaps:
            return self._fill(place)
        hand = self._pick_up(place)
        if isinstance(hand, Hand) and (target := obvious_target(self.position, place, hand.targets)):
            return hand.drop(target)
        return hand

    def _fill(self, gap: Place) -> Meaning:
        """A tap on a gap fetches its card, if there is only one."""
        position = self.position
        if len(fills := [move for move in position.moves() if move.target == gap.pile]) == 1:
            return Play((fills[0],))
        if fills:
            return Refusal(msg("Choose a 2 for the start of this row."))
        source = next(name for name in position.variant.names if position[name])
        return Refusal(position.refusal(transfer(source, gap.pile)) or "")

    def select(self, place: Place) -> Meaning:
        """Picks a card up, or puts the held one down, and never chooses for the player."""
        if self.held == place:
            return self.let_go()
        if self.held:
            return self.drop(place)
        if place.pile == STOCK and not carried(self.position, place):
            return self.draw()
        return self._pick_up(place)

    def send_home(self, place: Place) -> Meaning:
        position = self.position
        if place.pile.startswith(FOUNDATION):
            return self
        place = top_of(position, place.pile)
        hand = self._pick_up(place)
        if not isinstance(hand, Hand) or not hand.held:
            return hand
        if not (home := home_targets(position, hand.targets)):
            if position.variant.pairing:
                return hand
            home_zone = position.variant.home_zone
            never = home_zone.refuse_all() if home_zone else msg("This game has no foundations.")
            not_yet = msg(
                "The {card} does not fit a foundation yet.", card=card_name(position[place.pile][-1])
            )
            return Refusal(never or paragraph(not_yet, _what_home_needs(position)), place)
        return hand.drop(home[0]) if len(home) == 1 else hand

    def _pick_up(self, place: Place) -> Hand | Refusal:
        if place.height is None or self.position.won:
            return self.let_go()
        if carried(self.position, place) and (hand := self.lift(place)).targets:
            return hand
        return Refusal(_why_stuck(self.position, place.pile, place.height), place)


def _why_stuck(position: Position, name: str, height: int) -> str:
    variant, pile = position.variant, position[name]
    if position.obligations():
        return position.refusal(stock_move(position)) or ""
    if is_face_down(pile[height]):
        return msg("A face-down card turns up when the cards on it have gone.")
    if variant.is_covered(position.piles, variant.index[name]):
        return refuse_lift(position, variant.index[name], 1) or ""
    if variant.pairing and variant.zones[variant.index[name]].free and height == len(pile) - 1:
        return msg("The {card} has no partner yet.", card=card_name(pile[height]))
    covered = height < len(pile) - 1
    if variant.in_sequence:
        return _why_out_of_sequence(position, name, height)
    if variant.restriction and variant.foundations and not covered:
        return position.refusal(transfer(name, variant.names[variant.foundations[0]])) or ""
    if covered and (refusal := _why_run_stays(position, name, height)):
        return refusal
    stuck = (
        msg("The {card} is covered and has nowhere to go.")
        if covered
        else msg("The {card} has nowhere to go.")
    )
    return paragraph(stuck.fill(card=card_name(pile[height])), _what_home_needs(position))


def _why_run_stays(position: Position, name: str, height: int) -> str | None:
    """Why a covered card cannot go to a pile that would take it."""
    variant = position.variant
    for target in variant.tableau:
        onto, card = position.piles[target], position[name][height]
        misfit = variant.refuse_arrival(target, onto[-1] if onto else None, card, name[0], position.base)
        if variant.names[target] != name and not misfit:
            try:
                plan(position, Place(name, height), Place(variant.names[target]))
            except IllegalMove as refusal:
                return words_of(refusal)
    return None


def _what_home_needs(position: Position) -> str:
    """A sentence to add to a refusal, where there is just one foundation to build on."""
    zone, homes = position.variant.home_zone, position.variant.foundations
    cards = position.piles[homes[0]] if len(homes) == 1 else b""
    if not (zone and zone.build and cards and zone.followers[cards[-1]]):
        return ""
    # Translators: {wanted} is such as "the 9 of clubs" or "a 4 or a 6".
    return msg("The foundation needs {wanted}.", wanted=zone.needs(cards[-1]))


def _why_out_of_sequence(position: Position, name: str, height: int) -> str:
    """For a game in which a card can go only to the one foundation."""
    variant, pile = position.variant, position[name]
    home = variant.names[variant.foundations[0]]
    if name == home:
        return msg("The {card} stays here: it is the card to play onto.", card=card_name(pile[-1]))
    if height < len(pile) - 1:
        return msg("The {card} is not free until the cards on it have gone.", card=card_name(pile[height]))
    return position.refusal(transfer(name, home)) or ""
