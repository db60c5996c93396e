"""Small, tight endgames of every game, and a search that prunes nothing to judge them by."""

import heapq
import random
from dataclasses import replace
from functools import cache
from itertools import count, pairwise

import patience
from patience.engine.actions import DealOut
from patience.engine.cards import ALL_DOWN, ALL_UP, face_down
from patience.engine.dealing import Across, Deal, Triangle
from patience.engine.reflexes import WHOLE_SUITS, RemoveWholeSuits, settle
from patience.engine.rule import ClearTableau
from patience.engine.shapes import InTurn, Rows, TurnOver
from patience.engine.zones import Cells, Tableau


@cache
def narrowed(variant, piles):
    """The same rules on a smaller table. With seven spaces to hand, every endgame would be won."""
    rules = variant.rules.but(replace(variant.rules.one(Tableau), count=min(piles, len(variant.tableau))))
    if rules.one(Cells):
        rules = rules.but(Cells(1))
    steps = [step for step in variant.dealing.steps if step.deals("t")]
    # Such a deal has a number for each of the piles.
    counting = (Rows, TurnOver, InTurn, *[Triangle] * ("s" not in variant.index))
    if any(isinstance(step, counting) or getattr(step, "skip", 0) for step in steps):
        others = [step for step in variant.dealing.steps if step not in steps]
        dealt = sum(len(variant.deal(1).piles[pile]) for pile in variant.tableau)
        rules = rules.but(Deal(*others, Across("t", dealt, hidden=variant.dealing.hides("t"))))
    if (deal := rules.one(DealOut)) and deal.onto == "t":
        rules = rules.but(replace(deal, piles=min(deal.piles, piles)))
    return replace(variant.game, rules=rules, options=()).variant()


def endgame(variant, seed, cards=9, piles=(2, 3, 3, 4)):
    """A position with about this many cards still to play, scattered at random."""
    chance = random.Random(f"{variant} {seed}")
    if not (variant.overlap or variant.restriction):
        variant = narrowed(variant, chance.choice(piles))
    if variant.restriction:
        lay_out = _nearly_in_rows if variant.has_gaps else _nearly_discarded
    elif variant.rules.one(ClearTableau) or variant.deals_onto("f"):
        lay_out = _nearly_cleared
    else:
        lay_out = _last_suit if variant.rules.one(RemoveWholeSuits) else _scattered
    piles = lay_out(variant, cards, chance)
    settle(variant, piles)
    redeals = None if variant.redeals is None else chance.randint(0, min(variant.redeals, 1))
    return patience.Position(variant, tuple(piles), redeals)


@cache
def judged_endgames(variant, each=6):
    """This many that can be won, and as many that are lost though there are moves to choose from."""
    found = {"winnable": [], "lost": []}
    for seed in range(2000):
        # Some games are hardly ever lost but on the smallest tables, with many cards left.
        tight = len(found["winnable"]) == each
        piles = (2, 3, 3, 4) if not tight else (2,) if seed < 100 else (1,)
        if tight and variant.rules.one(RemoveWholeSuits) and "s" not in variant.index:
            piles = (3,)  # With no stock to come, a smaller table leaves no moves.
        position = endgame(variant, seed, 8 + seed % (7 if tight else 4) * 2, piles)
        if not position.won and len(_near(position)) > 3 and (verdict := truth(position, 400)):
            found[verdict] = [*found[verdict], position][:each]
        if all(len(positions) == each for positions in found.values()):
            return [(position, verdict) for verdict, positions in found.items() for position in positions]
    raise AssertionError(f"Too few endgames of {variant} are won, or too few are lost.")


def _near(position):
    reached = {position}
    for _ in range(3):
        reached |= {each.play(move) for each in reached for move in each.moves()}
        if len(reached) > 3:
            break
    return reached


def _nearly_cleared(variant, cards, chance):
    """A deal with most of its cards taken away, whether the rules would let them go or not."""
    piles = list(variant.deal(chance.randint(1, 10**6)).piles)
    stock, home = variant.index.get("s"), variant.foundations[0]
    if stock is None:
        return _last_run(variant, cards, chance)
    while sum(len(piles[pile]) for pile in variant.tableau) > cards // 2:
        pile = chance.choice([pile for pile in variant.free_now(piles) if pile in variant.tableau])
        piles[pile], piles[home] = piles[pile][:-1], piles[home] + piles[pile][-1:].translate(ALL_UP)
    gone = list(piles[home] + piles[stock].translate(ALL_UP))
    chance.shuffle(gone)
    # A stock picked at random would hardly ever win, so most cards get one that fits them.
    fits = (variant.pairing.relation if variant.pairing else variant.zones[home].build).followers
    kept = [gone.pop()]
    for card in b"".join(piles[pile] for pile in variant.tableau).translate(ALL_UP):
        fitting = [other for other in gone if other in fits[card] and chance.random() < 0.5]
        kept.append(gone.pop(gone.index(fitting[0]) if fitting else -1))
    chance.shuffle(kept)
    piles[stock], piles[home] = bytes(kept).translate(ALL_DOWN), bytes(gone)
    return piles


def _last_run(variant, cards, chance):
    """The end of one unbroken run, scattered over the piles."""
    piles, pack, (home,) = [b""] * len(variant.names), list(variant.pack.cards), variant.foundations
    run = [pack.pop(chance.randrange(len(pack)))]
    while len(run) < cards // 2 + 2 and (fits := sorted(variant.zones[home].followers[run[-1]] & set(pack))):
        run.append(pack.pop(pack.index(chance.choice(fits))))
    piles[home] = bytes([*pack, run[0]])
    for card in reversed(run[1:]):
        pile = chance.choice(variant.tableau)
        piles[pile] = piles[pile] + bytes([card]) if chance.random() < 0.8 else bytes([card]) + piles[pile]
    return piles


def _nearly_in_rows(variant, cards, chance):
    rows = [[bytes([card]) for card in range(4 + suit, 52, 4)] + [b""] for suit in range(4)]
    ends = [(row, place) for row in rows for place in range(13 - chance.randint(1, cards // 3 + 1), 13)]
    for (row, place), pile in zip(
        ends, chance.sample([row[place] for row, place in ends], len(ends)), strict=True
    ):
        row[place] = pile
    return [pile for row in rows for pile in row]


def _nearly_discarded(variant, cards, chance):
    others = chance.sample(range(4, 52), 48)
    left = chance.sample([0, 1, 2, 3, *others[: cards - 2]], cards + 2)
    piles = [bytes(left[:4]).translate(ALL_DOWN), bytes(others[cards - 2 :]), b"", b"", b"", b""]
    for card in left[4:]:
        piles[chance.choice(variant.tableau)] += bytes([card])
    return piles


def _last_suit(variant, cards, chance):
    """One suit, cut into a few runs that lie anywhere."""
    piles = [b""] * len(variant.names)
    pack = list(variant.pack.cards)
    *gone, last = [suit for suit in WHOLE_SUITS for _ in range(pack.count(suit[0]))]
    for home, suit in zip(variant.foundations, gone, strict=False):
        piles[home] = suit
    cuts = [0, *sorted(chance.sample(range(1, len(last)), cards // 2)), len(last)]
    runs = [last[start:end] for start, end in pairwise(cuts)]
    chance.shuffle(runs)
    if len(runs[-1]) <= len(variant.tableau) and "s" in variant.index:
        piles[variant.index["s"]] = runs.pop().translate(ALL_DOWN)
    for run in runs:
        pile = chance.choice(variant.tableau)
        piles[pile] = (piles[pile].translate(ALL_DOWN) if chance.random() < 0.3 else piles[pile]) + run
    return piles


def _scattered(variant, cards, chance):
    piles = [b""] * len(variant.names)
    loose = list(variant.pack.cards)
    chance.shuffle(loose)
    _fill_foundations(variant, piles, loose, variant.goal - cards, chance)
    chance.shuffle(loose)
    places = [
        pile for pile, zone in enumerate(variant.zones) if zone.kind in "swt" or variant.names[pile] == "r1"
    ]
    for card in loose:
        roomy = [
            pile
            for pile in places
            if not (piles[pile] and variant.has_single_cards) or pile not in variant.tableau
        ]
        piles[chance.choice(roomy)] += bytes([card])
    for pile in places:
        if variant.names[pile] == "s":
            piles[pile] = piles[pile].translate(ALL_DOWN)
        elif piles[pile] and variant.dealing.hides(variant.zones[pile].kind):
            hidden = chance.randrange(len(piles[pile]))
            piles[pile] = bytes(map(face_down, piles[pile][:hidden])) + piles[pile][hidden:]
    return piles


def _fill_foundations(variant, piles, loose, total, chance):
    if not variant.zones[variant.foundations[0]].receives:
        piles[variant.foundations[0]] = bytes(loose.pop() for _ in range(total - total % 2))
        return
    full = variant.goal // len(variant.foundations)
    lengths = dict.fromkeys(variant.foundations, full)
    for _ in range(variant.goal - total):
        lengths[chance.choice([pile for pile in lengths if lengths[pile] > 1])] -= 1
    base = chance.randint(1, 13) if variant.has_base else None
    for pile, length in lengths.items():
        for _ in range(length):
            top = piles[pile][-1] if piles[pile] else None
            card = next(card for card in loose if not variant.refuse_arrival(pile, top, card, "t", base))
            loose.remove(card)
            piles[pile] += bytes([card])


def truth(position, limit=1500):
    """ "winnable" or "lost" by trying every legal move, or None if there are too many positions."""
    order = count()
    seen, queue = {position}, [(0, 0, position)]
    while queue:
        *_, position = heapq.heappop(queue)
        if position.won:
            return "winnable"
        if len(seen) > limit:
            return None
        for after in map(position.play, position.moves()):
            if after not in seen:
                seen.add(after)
                heapq.heappush(queue, (-after.progress, next(order), after))
    return "lost"
