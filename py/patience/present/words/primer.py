"""Three lines that are enough to start a game, worked out from its rules."""

from patience.engine.actions import DealOut, DealOutUnlessSpace, Draw, Rotate
from patience.engine.cards import KING, card_of, rank_index, rank_name, rank_of
from patience.engine.pairs import DiscardPair
from patience.engine.reflexes import ForcedFill, RemoveWholeSuits
from patience.engine.relations import ANYTHING, DOUBLING, DOWN_WRAPPING, EITHER_WAY_WRAPPING, Relation
from patience.engine.routes import Groups, WholeRuns
from patience.engine.variant import Variant
from patience.engine.words import counted, listed, number
from patience.engine.zones import CELL, FOUNDATION, FREE, RESERVE, STOCK, TABLEAU, Foundations, places


def primer(variant: Variant) -> tuple[str, str, str]:
    """The aim, the usual move, and where more moves come from."""
    return _aim(variant), _play(variant), _supply(variant)


def _aim(variant: Variant) -> str:
    first, *others = variant.rules.all(Foundations)
    if variant.rules.one(RemoveWholeSuits):
        return f"Make {number(first.count)} runs of one suit, from king down to ace."
    if variant.rules.one(DiscardPair):
        return f"Discard all {variant.goal} cards, in pairs."
    if not first.build or variant.deals_onto(FOUNDATION):
        return f"Clear away all {variant.goal} cards of the tableau."
    if first.build.rank is DOUBLING:
        return f"Build the foundation by doubling, in any suit: {_cycle(first.build)} and round again."
    if others:
        ways = (f"{number(each.count)} {_course(each)}" for each in (first, *others))
        return f"Fill the foundations {first.build.suit.words}: {listed(ways)}."
    if not variant.has_base:
        return f"Move every card to the foundations, {first.build.suit.words}, {_course(first)}."
    base = "the base, the rank dealt there" if variant.dealing.sets_base else "a base rank that you choose"
    return f"Move every card to the foundations, {first.build} from {base}."


def _course(foundations: Foundations) -> str:
    """`from ace up to king`."""
    assert foundations.build
    way, start = foundations.build.rank, foundations.empty.rank or 1
    end = (start - way.direction - 1) % KING + 1
    return f"from {rank_name(start)} {way.words} to {rank_name(end)}"


def _cycle(relation: Relation) -> str:
    ranks = [1]
    while (following := rank_of(min(relation.followers[card_of(ranks[-1], 0)]))) not in ranks:
        ranks.append(following)
    return " ".join(map(rank_index, ranks))


def _play(variant: Variant) -> str:
    tableau, home = variant.tableau_zone, variant.zones[variant.foundations[0]]
    if pairing := variant.pairing:
        if isinstance(pairing, DiscardPair):
            return f"Pair two neighbours that {pairing.relation.rank.words}. An ace is 1."
        alone = f", and {home.empty.words()} goes alone" if home.receives else ""
        return f"Pair uncovered cards that {pairing.relation.rank.words}. A jack is 11, a queen 12{alone}."
    if variant.deals_onto(FOUNDATION) and home.build:
        corner = "meet" if home.build.rank is EITHER_WAY_WRAPPING else "do not meet"
        return f"Play any uncovered card one rank above or below the foundation’s. King and ace {corner}."
    if not tableau.build:
        return f"Play there from any pile, the stock or the waste. {_spaces(variant)}"
    if tableau.build == ANYTHING:
        return "Put each stock card on a foundation, or else on any pile."
    corner = ", king on ace too" if tableau.build.rank in (DOWN_WRAPPING, EITHER_WAY_WRAPPING) else ""
    return f"Build the piles {tableau.build}{corner}. {_together(variant)} {_spaces(variant)}"


def _together(variant: Variant) -> str:
    match variant.runs:
        case None:
            return "Cards move singly."
        case Groups():
            return "A card moves with all that is on it."
        case WholeRuns():
            return "Move one card or a whole run."
    return f"Runs {variant.runs.bond.suit.words} move as one." if variant.runs.bond else "Runs move as one."


def _spaces(variant: Variant) -> str:
    fill, empty = variant.fill, variant.tableau_zone.empty
    if isinstance(fill, ForcedFill):
        return f"Fill a space at once from {places(fill.sources)}."
    if fill:
        return f"Spaces refill from {places(fill.sources[0])}."
    if not empty.sources:
        return "Spaces stay empty."
    if empty.sources != FREE:
        return f"Spaces fill from {places(empty.sources)}."
    return f"A space takes {empty.words()}."


def _supply(variant: Variant) -> str:
    reserve = "Play from the reserve too. " * bool(variant.piles_of(RESERVE))
    if cells := len(variant.piles_of(CELL)):
        return f"Park a card in each of the {counted(cells, 'cell')}. Empty ones let several cards move."
    if draw := variant.rules.one(Draw):
        if variant.zones[variant.index[STOCK]].free:
            return f"{reserve}Drag the stock’s card to play it, or tap to draw. {_passes(variant)}"
        return f"{reserve}Tap the stock to draw {counted(draw.cards, 'card')}. {_passes(variant)}"
    if deal := variant.rules.one(DealOut):
        return f"Tap the stock {_dealing(deal)}."
    if rotate := variant.rules.one(Rotate):
        return f"Redeal brings each pile’s bottom card to the top. You may do it {rotate.allowance}."
    if variant.piles_of(STOCK):
        return f"{reserve}A card leaves its pile only for a foundation, so bury with care."
    if variant.dealing.hides(TABLEAU):
        return "There is no stock. Dig for the face-down cards."
    return "There is no stock. Empty a pile to make room."


def _passes(variant: Variant) -> str:
    if variant.redeal and variant.redeals is None:
        return "Go through it as often as you like."
    passes = (variant.redeals or 0) + 1
    return f"You get {number(passes)} pass{'es' * (passes > 1)}."


def _dealing(deal: DealOut) -> str:
    if deal.onto == FOUNDATION:
        return "for a new card when you are stuck"
    if deal.onto == RESERVE:
        return f"to deal {counted(deal.piles, 'card')} onto the reserves, and play from those"
    if deal.piles == 1:
        return "to add a card to the row"
    return f"to deal a card onto every pile{', once none is empty' * isinstance(deal, DealOutUnlessSpace)}"
