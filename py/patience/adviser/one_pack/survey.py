"""Counts the traits of a position, part by part. A set of cards is an int, with a bit for each."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from patience.adviser.view import BLANK
from patience.engine.actions import Draw
from patience.engine.cards import ACE, ALL_UP, CARDS, KING, Card, Pile, count_face_down, rank_of, suit_of
from patience.engine.zones import TABLEAU
from patience.solver.board import Board
from patience.solver.homes import seats
from patience.solver.talon import TalonState

from .traits import PileTraits, TableTraits, TalonTraits

Cards: TypeAlias = int

_LAST = KING - 1


class PileSets(NamedTuple):
    heads: Cards
    hosts: Cards  # Those of its heads.
    fits: Cards  # What it would take now.
    seated: Cards  # What any of its cards would take.


class TalonSets(NamedTuple):
    cards: Cards
    reach: Cards


class HomeSets(NamedTuple):
    home: Cards
    due: Cards
    near: Cards
    orphans: Cards
    half_orphans: Cards


def set_of(cards: Iterable[Card]) -> Cards:
    return sum([1 << card for card in cards])


class Survey:
    def __init__(self, board: Board, base: int | None) -> None:
        self._board, variant = board, board.variant
        self.endless = variant.redeal is not None and variant.redeals is None
        self._stride = draw.cards if isinstance(draw := variant.actions.get("draw"), Draw) else 1
        start = variant.zones[variant.foundations[0]].empty.wanted(base) or ACE
        self._turn = turn = [(rank_of(card) - start) % KING for card in CARDS]
        self._before = [set_of(other for other in CARDS if turn[other] < turn[card]) for card in CARDS]
        self._own_before = [self._before[card] & set_of(CARDS[suit_of(card) :: 4]) for card in CARDS]
        hosts, openers = seats(variant, base)[TABLEAU]
        self._hosts = [set_of(top for top in CARDS if hosts[card][top]) for card in CARDS]
        self._takes = [set_of(card for card in CARDS if hosts[card][top]) for top in CARDS]
        self._openers = set_of(openers)

    def pile(self, pile: Pile) -> tuple[PileTraits, PileSets]:
        blank = pile[-1:] == bytes([BLANK])
        hidden = count_face_down(pile) - blank
        shown = pile[hidden : len(pile) - blank]
        beneath = heads = hosts = seated = 0
        turns = own = loose = block = loose_own = smother = mound = dig = last_heads = 0
        for height, card in enumerate(shown):
            turn, its_hosts = self._turn[card], self._hosts[card]
            over_own = bool(beneath & self._own_before[card])
            is_loose = height and not its_hosts >> shown[height - 1] & 1
            if is_loose:
                loose += 1
                block += bool(beneath & self._before[card])
                loose_own += over_own
                smother += (beneath & its_hosts).bit_count()
                dig += _LAST * height - turns
            elif loose:
                mound += 1
            if is_loose or (hidden and not height):
                heads |= 1 << card
                hosts |= its_hosts
                last_heads += turn == _LAST
            own += over_own
            turns += turn
            beneath |= 1 << card
            seated |= self._takes[card]
        lowest = self._turn[shown[0]] if shown else 0
        traits = PileTraits(
            covered=hidden > 0,
            hidden=hidden,
            hidden_squared=hidden**2,
            card=len(shown),
            turn=turns,
            own=own,
            loose=loose,
            block=block,
            loose_own=loose_own,
            smother=smother,
            mound=mound,
            dig=dig,
            burden=len(shown) if hidden else 0,
            deep_burden=len(shown) * hidden,
            lid_turn=lowest if hidden else 0,
            last_head=last_heads,
            founded=not hidden and lowest == _LAST,
            bottom_turn=0 if hidden else lowest,
            blank=blank,
            space=not pile,
        )
        fits = self._takes[shown[-1]] if shown else 0 if blank else self._openers
        return traits, PileSets(heads, hosts, fits, seated)

    def reserve(self, pile: Pile) -> PileSets:
        if not pile or pile[-1] == BLANK:
            return PileSets(0, 0, 0, 0)
        return PileSets(1 << pile[-1], self._hosts[pile[-1]], 0, 0)

    def talon(self, state: TalonState) -> tuple[TalonTraits, TalonSets]:
        stock, waste, redeals = state
        if self._board.pruning.folded_draws:
            cards, stride = waste + stock[::-1].translate(ALL_UP), self._stride
            this_pass = cards[len(waste) - 1 :: stride] if waste else b""
            whole_pass = cards[stride - 1 :: stride] if self.endless or redeals or not waste else b""
            reach = set_of({*this_pass, *whole_pass, *cards[-1:]})
        else:
            # The card on an open stock is as good as drawn.
            cards = waste = waste + bytes(card for card in stock[-1:] if card in CARDS)
            reach = set_of(waste[-1:])
        if self.endless:
            waste = b""
        beneath = own = smother = 0
        for card in waste:
            own += bool(beneath & self._own_before[card])
            smother += (beneath & self._hosts[card]).bit_count()
            beneath |= 1 << card
        turns = [self._turn[card] for card in cards]
        traits = TalonTraits(
            talon=len(cards),
            talon_squared=len(cards) ** 2,
            talon_turn=sum(turns),
            talon_early=sum([(_LAST - turn) ** 2 for turn in turns]),
            reach=reach.bit_count(),
            waste=len(waste),
            waste_own=own,
            waste_smother=smother,
            redeals=len(redeals),
        )
        return traits, TalonSets(set_of(cards), reach)

    def circuit(self, stock: Pile, waste: Pile) -> tuple[Pile, Pile]:
        """With unlimited passes, a talon that a whole pass would come back to is known by its order alone."""
        if stock and len(waste) % self._stride:
            return stock, waste
        return b"", waste + stock[::-1].translate(ALL_UP)

    def homes(self, foundations: tuple[Pile, ...]) -> HomeSets:
        home = set_of(b"".join(foundations))
        waits = [(before & ~home).bit_count() for before in self._own_before]
        bereft = [card for card in CARDS if self._hosts[card] & home]
        return HomeSets(
            home,
            due=set_of(self._board.homes[foundations].wanted),
            near=set_of(card for card in CARDS if waits[card] == 1),
            orphans=set_of(card for card in bereft if not self._hosts[card] & ~home),
            half_orphans=set_of(bereft),
        )

    def table(
        self,
        piles: Iterable[PileSets],
        talon: TalonSets,
        homes: HomeSets,
        unseen: Cards,
        reserve: int,
        space: bool,
    ) -> TableTraits:
        heads = hosts = fits = seated = 0
        for its_heads, its_hosts, its_fits, its_seated in piles:
            heads |= its_heads
            hosts |= its_hosts
            fits |= its_fits
            seated |= its_seated
        (known, reach), (home, due, near, orphans, half_orphans) = talon, homes
        plays, frees, unbuilt = fits | due, hosts & fits, unseen | known | heads
        # This is the search's inner loop, where naming the fields is too slow.
        return TableTraits(
            reserve,
            (unseen & fits).bit_count(),
            (unseen & due).bit_count(),
            (unseen & hosts).bit_count(),
            (unseen & frees).bit_count(),
            (unseen & seated).bit_count(),
            (known & fits).bit_count(),
            (known & due).bit_count(),
            (known & hosts).bit_count(),
            (known & frees).bit_count(),
            (known & seated).bit_count(),
            (reach & plays).bit_count(),
            (reach & hosts).bit_count(),
            (home & hosts).bit_count(),
            (heads & plays).bit_count(),
            (heads & near).bit_count(),
            (unbuilt & orphans).bit_count(),
            (unbuilt & half_orphans).bit_count(),
            space and bool(self._openers & (known | heads)),
        )
