"""What a position costs a player who cannot see its hidden cards.

A *head* is a card that must move to free another: it lies on a face-down card, on one that it is not built
on, or on top of a reserve. A card's *hosts* are those that it can be built on. The *talon* is the seen cards
of the stock and waste. A set of cards is a mask.
"""

from typing import NamedTuple

from patience.adviser.view import BLANK
from patience.engine.actions import Draw
from patience.engine.cards import ACE, ALL_UP, CARDS, KING, Pile, count_face_down, rank_of
from patience.engine.variant import Variant
from patience.engine.zones import RESERVE, TABLEAU, WASTE
from patience.models.board.homes import seats
from patience.models.board.state import Board, BoardState, span
from patience.models.board.talon import TalonState
from patience.models.masks import mask_of
from patience.search.memo import Memo
from patience.weights import WeightSets


class Weights(NamedTuple):
    # Each tableau pile.
    hidden: int = 180
    deep: int = 12  # The square of its face-down cards.
    card: int = 40  # Each face-up card.
    own: int = 25  # A card above an earlier one of its suit.
    loose: int = 120  # A card on a face-up one that it is not built on,
    block: int = 20  # more if it lies above any earlier card,
    smother: int = 20  # and for each of its hosts beneath it.
    mound: int = 10  # A card built above a loose one.
    burden: int = 2  # Its face-up cards times its face-down ones.
    lid: int = -4  # For each rank that goes home before the card on the face-down ones.
    blank: int = 60  # Its top card has just been revealed.
    space: int = 0

    # Beside the tableau.
    reserve: int = 250
    talon: int = 50
    free_talon: int = 15  # In place of that, where any card of the talon can be had at any time.
    waste: int = 50  # More for a card that has been passed, where passes are limited,
    waste_own: int = 20  # if it lies above an earlier one of its suit,
    waste_smother: int = 10  # and for each of its hosts beneath it.
    redeals: int = -1000

    # Prospects, each for a card.
    unseen_fits: int = -15  # An unseen card that the tableau would take.
    unseen_due: int = -3  # One that a foundation would take.
    unseen_hosts: int = -3  # One that a head wants.
    unseen_seated: int = 4  # One with a host in the tableau.
    talon_fits: int = 7
    talon_hosts: int = -5
    talon_seated: int = 3
    reach: int = -5  # A card that drawing alone brings to the top,
    reach_plays: int = -20  # more if it can be played,
    reach_hosts: int = -10  # or if a head wants it.
    head_plays: int = -30  # A head that can be played.
    head_near: int = -5  # A head that is one card short of going home.
    orphans: int = 10  # A card outside a build, with a host that has gone home.


def _family(variant: Variant) -> str:
    if WASTE not in variant.index:
        return "dealt"
    return "unlimited" if variant.redeal and variant.redeals is None else "passes"


_DEFAULTS = {
    # A draw cannot be taken back, so a card that can be turned up should be, and not kept as a prospect.
    "passes": {"hidden": 220, "blank": 0, "head_plays": -15, "unseen_fits": -6},
    # The whole stock can be seen and come back to, so what it offers counts for more.
    "unlimited": {
        "unseen_fits": -18,
        "talon_fits": 10,
        "talon_hosts": -10,
        "talon_seated": 5,
        "reach": -8,
        "reach_hosts": -15,
        "orphans": 15,
    },
}
ONE_PACK = WeightSets("one-pack", Weights, _family, _DEFAULTS)


class Costs:
    """Remembers the parts that a move leaves alone."""

    def __init__(self, board: Board, weights: Weights, base: int | None) -> None:
        self._board, self._weights, variant = board, weights, board.variant
        self.endless = variant.redeal is not None and variant.redeals is None
        self._stride = draw.cards if isinstance(draw := variant.actions.get("draw"), Draw) else 1
        self._reserves, self._has_waste = span(variant.piles_of(RESERVE)), WASTE in variant.index
        first = variant.zones[variant.foundations[0]].empty.wanted(base) or ACE
        self._turn = turn = [(rank_of(card) - first) % KING for card in CARDS]
        self._before = [mask_of(other for other in CARDS if turn[other] < turn[card]) for card in CARDS]
        self._own_before = [self._before[card] & mask_of(CARDS[card & 3 :: 4]) for card in CARDS]
        hosts, openers = seats(variant, base)[TABLEAU]
        self._hosts = [mask_of(top for top in CARDS if hosts[card][top]) for card in CARDS]
        self._takes = [mask_of(card for card in CARDS if hosts[card][top]) for top in CARDS]
        self._openers = mask_of(openers)
        self._piles, self._talons, self._homes = (
            Memo(self._pile, 4_000),
            Memo(self._talon, 4_000),
            Memo(self._home),
        )

    def key(self, state: BoardState) -> bytes:
        """Equal for states that differ only in the order of their piles, or by draws that cost nothing."""
        talon = state[:2]
        if self.endless and not (state[0] and len(state[1]) % self._stride):
            talon = (state[1] + state[0][::-1].translate(ALL_UP),)
        return b"\xff".join((*talon, *state[self._reserves], *sorted(state[self._board.tableau]), state[-1]))

    def of(self, state: BoardState, unseen: int) -> tuple[int, int]:
        """What a state costs at the end of a line, and what it costs to be committed to it at a reveal."""
        weights, heads, hosts, fits, seated = self._weights, 0, 0, 0, 0
        cost, known, reach = self._talons[state[0], state[1], state[-1]] if self._has_waste else (0, 0, 0)
        for pile in state[self._board.tableau]:
            its_cost, its_heads, its_hosts, its_fits, its_seated = self._piles[pile]
            cost, heads, hosts = cost + its_cost, heads | its_heads, hosts | its_hosts
            fits, seated = fits | its_fits, seated | its_seated
        for pile in state[self._reserves]:
            cost += weights.reserve * len(pile)
            if pile and pile[-1] != BLANK:
                heads, hosts = heads | 1 << pile[-1], hosts | self._hosts[pile[-1]]
        due, near, orphans = self._homes[state[self._board.foundations]]
        prospects = (
            weights.unseen_fits * (unseen & fits).bit_count()
            + weights.unseen_due * (unseen & due).bit_count()
            + weights.unseen_hosts * (unseen & hosts).bit_count()
            + weights.unseen_seated * (unseen & seated).bit_count()
            + weights.talon_fits * (known & fits).bit_count()
            + weights.talon_hosts * (known & hosts).bit_count()
            + weights.talon_seated * (known & seated).bit_count()
            + weights.reach * reach.bit_count()
            + weights.reach_hosts * (reach & hosts).bit_count()
            + weights.orphans * ((unseen | known | heads) & orphans).bit_count()
        )
        plays = (
            weights.reach_plays * (reach & (fits | due)).bit_count()
            + weights.head_plays * (heads & (fits | due)).bit_count()
            + weights.head_near * (heads & near).bit_count()
        )
        # With endless passes, a prospect that is lacking now can mostly be made later.
        return cost + prospects + plays, (prospects // 3 if self.endless else prospects) + plays

    def _pile(self, pile: Pile) -> tuple[int, int, int, int, int]:
        """Its cost, its heads, their hosts, what it would take now, and what any of its cards would."""
        weights, blank = self._weights, pile[-1:] == bytes([BLANK])
        hidden = count_face_down(pile) - blank
        shown = pile[hidden : len(pile) - blank]
        cost = (weights.hidden + weights.deep * hidden + weights.burden * len(shown)) * hidden
        cost += weights.card * len(shown) + weights.blank * blank + weights.space * (not pile)
        beneath = heads = hosts = seated = mounded = 0
        for height, card in enumerate(shown):
            loose = height and not self._hosts[card] >> shown[height - 1] & 1
            if loose:
                cost += weights.loose + weights.block * bool(beneath & self._before[card])
                cost, mounded = (
                    cost + weights.smother * (beneath & self._hosts[card]).bit_count(),
                    weights.mound,
                )
            else:
                cost += mounded if height else weights.lid * self._turn[card] * (hidden > 0)
            if loose or (hidden and not height):
                heads, hosts = heads | 1 << card, hosts | self._hosts[card]
            cost += weights.own * bool(beneath & self._own_before[card])
            beneath, seated = beneath | 1 << card, seated | self._takes[card]
        return cost, heads, hosts, self._takes[shown[-1]] if shown else 0 if blank else self._openers, seated

    def _talon(self, state: TalonState) -> tuple[int, int, int]:
        """Its cost, its cards, and those within reach."""
        weights, stride, (stock, waste, redeals) = self._weights, self._stride, state
        if self._board.pruning.folded_draws:
            cards = waste + stock[::-1].translate(ALL_UP)
            this_pass = cards[len(waste) - 1 :: stride] if waste else b""
            reach = this_pass + (cards[stride - 1 :: stride] if self.endless or redeals or not waste else b"")
        else:  # The card on an open stock is as good as drawn.
            cards = waste = bytes(card for card in waste + stock[-1:] if card in CARDS)
            reach = b""
        cost = len(cards) * (weights.free_talon if self.endless and stride == 1 else weights.talon)
        beneath = 0
        for card in b"" if self.endless else waste:
            cost += weights.waste + weights.waste_own * bool(beneath & self._own_before[card])
            cost += weights.waste_smother * (beneath & self._hosts[card]).bit_count()
            beneath |= 1 << card
        return cost + weights.redeals * len(redeals), mask_of(cards), mask_of({*reach, *cards[-1:]})

    def _home(self, foundations: tuple[Pile, ...]) -> tuple[int, int, int]:
        """The cards that can go home, those that are one short of it, and those with a host there."""
        home = mask_of(b"".join(foundations))
        near = mask_of(card for card in CARDS if (self._own_before[card] & ~home).bit_count() == 1)
        orphans = mask_of(card for card in CARDS if self._hosts[card] & home)
        return mask_of(self._board.homes[foundations].wanted), near, orphans
