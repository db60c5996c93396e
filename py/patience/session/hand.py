"""The player's hand: turns taps, drops and keys into moves, and remembers a card picked up."""

from patience.engine.cards import card_name, is_face_down
from patience.engine.errors import IllegalMove
from patience.engine.moves import pair
from patience.engine.position import Position
from patience.engine.zones import FOUNDATION, STOCK

from .news import Refused, Summed
from .plays import Place, carried, neighbours, pairs_up, plan, plays, stock_move, top_of
from .session import Session
from .taps import home_targets, obvious_target


class Hand:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._held: tuple[Position, Place, list[Place]] | None = None

    @property
    def held(self) -> Place | None:
        """The card picked up. Any change of position lets go of it."""
        return self._held[1] if self._held and self._held[0] is self._session.position else None

    @property
    def targets(self) -> list[Place]:
        """Where the held card may be put down."""
        return self._held[2] if self._held and self.held else []

    @property
    def draws(self) -> bool:
        """Whether a tap on the stock draws or redeals, rather than play its card."""
        position = self._session.position
        return "draw" in position.variant.actions and not position.obligations()

    def lift(self, place: Place) -> None:
        position = self._session.position
        # Both neighbours are offered, since working out the sum is the game.
        targets = neighbours(position, place) if pairs_up(position) else list(plays(position, place))
        self._held = position, place, targets

    def let_go(self) -> None:
        self._held = None

    def drop(self, target: Place) -> None:
        place, position = self.held, self._session.position
        self.let_go()
        if place is None:
            return
        try:
            self._session.play(plan(position, place, target))
        except IllegalMove as refusal:
            self._session.news = Refused(str(refusal), place)
        if pairs_up(position) and target in neighbours(position, place):
            left = min(place.height or 0, target.height or 0)
            row = position[place.pile]
            self._session.news = Summed(row[left], row[left + 1], position.refusal(pair(left + 1)))

    def draw(self) -> None:
        position = self._session.position
        self.let_go()
        if refusal := position.refusal(stock_move(position)):
            self._refuse(refusal, Place(STOCK) if STOCK in position.variant.index else None)
        else:
            self._session.play([stock_move(position)])

    def tap(self, place: Place) -> None:
        """Plays a card to its most sensible place, or picks it up where that is a real choice.

        With a card in hand, a tap says where to put that one, and never plays another.
        """
        held, position = self.held, self._session.position
        if place == held:
            self.let_go()
        elif target := self._target_at(place):
            self.drop(target)
        elif place.pile == STOCK and self.draws:
            self.draw()
        elif held and place.pile != held.pile:
            self.drop(place.whole)
        elif held:
            self._pick_up(place)
        elif self._pick_up(place) and (target := obvious_target(position, place, self.targets)):
            self.drop(target)

    def select(self, place: Place) -> None:
        """Picks a card up, or puts the held one down, and never chooses for the player."""
        position = self._session.position
        if self.held == place:
            self.let_go()
        elif self.held:
            self.drop(place if pairs_up(position) else place.whole)
        elif place.pile == STOCK and not carried(position, place):
            self.draw()
        else:
            self._pick_up(place)

    def send_home(self, place: Place) -> None:
        position = self._session.position
        if pairs_up(position) or place.pile.startswith(FOUNDATION):
            return
        place = top_of(position, place.pile)
        if not self._pick_up(place):
            return
        home = home_targets(position, self.targets)
        if len(home) == 1:
            self.drop(home[0])
        elif not home:
            self._refuse(f"The {card_name(position[place.pile][-1])} does not fit a foundation yet.", place)

    def _target_at(self, place: Place) -> Place | None:
        return next((target for target in (place, place.whole) if target in self.targets), None)

    def _pick_up(self, place: Place) -> bool:
        position = self._session.position
        self.let_go()
        if place.height is None or position.won:
            return False
        if carried(position, place):
            self.lift(place)
        if not self.targets:
            self._refuse(_why_stuck(position, place.pile, place.height), place)
            return False
        self._session.news = None
        return True

    def _refuse(self, reason: str, place: Place | None) -> None:
        self.let_go()
        self._session.news = Refused(reason, place)


def _why_stuck(position: Position, name: str, height: int) -> str:
    variant, pile = position.variant, position[name]
    if position.obligations():
        return position.refusal(stock_move(position)) or ""
    if is_face_down(pile[height]):
        return "A face-down card turns up when the cards on it have gone."
    covered = height < len(pile) - 1 and not pairs_up(position)
    if covered:
        for target in variant.tableau:
            onto = position.piles[target]
            if variant.names[target] != name and not variant.refuse_arrival(
                target, onto[-1] if onto else None, pile[height], name[0], position.base
            ):
                try:
                    plan(position, Place(name, height), Place(variant.names[target]))
                except IllegalMove as refusal:
                    return str(refusal)
    return f"The {card_name(pile[height])} {'is covered and ' * covered}has nowhere to go."
