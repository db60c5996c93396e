"""Small, tight endgames of every game, and a search that prunes nothing to judge them by."""

import heapq
import random
from dataclasses import replace
from functools import cache
from itertools import count

import patience
from patience.engine.cards import ALL_DOWN, face_down
from patience.engine.reflexes import settle
from patience.engine.zones import Cells, Tableau


@cache
def narrowed(variant, piles):
    """The same rules on a smaller table. With seven spaces to hand, every endgame would be won."""
    rules = variant.rules.but(replace(variant.rules.one(Tableau), count=min(piles, len(variant.tableau))))
    if rules.one(Cells):
        rules = rules.but(Cells(1))
    return replace(variant.game, rules=rules, options=()).variant()


def endgame(variant, seed, cards=9):
    """A position with about this many cards still to play, scattered at random."""
    chance = random.Random(f"{variant} {seed}")
    variant = narrowed(variant, chance.choice([2, 3, 3, 4]))
    piles = [b""] * len(variant.names)
    loose = variant.pack.cards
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
            if not piles[pile] or variant.zones[pile].build or pile not in variant.tableau
        ]
        piles[chance.choice(roomy)] += bytes([card])
    for pile in places:
        if variant.names[pile] == "s":
            piles[pile] = piles[pile].translate(ALL_DOWN)
        elif piles[pile] and variant.dealing.hides(variant.zones[pile].kind):
            hidden = chance.randrange(len(piles[pile]))
            piles[pile] = bytes(map(face_down, piles[pile][:hidden])) + piles[pile][hidden:]
    settle(variant, piles)
    redeals = None if variant.redeals is None else chance.randint(0, min(variant.redeals, 1))
    return patience.Position(variant, tuple(piles), redeals)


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
                heapq.heappush(queue, (-after.score, next(order), after))
    return "lost"
