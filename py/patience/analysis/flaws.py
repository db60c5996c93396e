"""What a move buries, spends or misses, beside a better line. No reason names an unseen card."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from patience.engine.actions import Draw
from patience.engine.cards import ALL_UP, KING, count_face_down, is_face_down, rank_of
from patience.engine.moves import DRAW, Move, Place
from patience.engine.position import Position
from patience.engine.restrictions import ROW
from patience.engine.zones import CELL, RESERVE, STOCK, TABLEAU, WASTE

from .claims import Flaw, Reason
from .homeward import goes_first, wanted
from .steps import Located, Step, about, in_view, trace, vacancies

_NEAR = 10
"""How many moves of the better line a player can be expected to foresee."""
_FEW = 4
"""With more cards than this to follow, a card is in no danger."""


def flaw(position: Position, move: Move, better: Sequence[Move]) -> Reason:
    """The better line must not depend on a card that is unseen."""
    (played,), steps = trace(position, [move]), trace(position, better)
    first = steps[0].mover
    fallback = about(Flaw.OVERLOOKS, first) if first and first != played.mover else None
    if not fallback and (mover := played.mover):
        fallback = about(Flaw.TOO_SOON, mover)
    return next(chain(_clashes(played, steps), _harms(played, steps)), fallback or Reason(Flaw.TOO_SOON))


def clash(position: Position, move: Move, better: Sequence[Move]) -> Reason | None:
    """How a move gets in the way of the better line, if it does."""
    return next(_clashes(trace(position, [move])[0], trace(position, better[:_NEAR])), None)


def warning(position: Position, tempting: Move, line: Sequence[Move]) -> Reason | None:
    """Why a tempting play is worse than a hint's line, where that is plain."""
    if not tempting.source or tempting in line[:_NEAR]:
        return None
    reason = flaw(position, tempting, line[:_NEAR])
    plain = reason.claim in (Flaw.SPENDS_PARTNER, Flaw.SHIFTS_STOCK) and not line[0].source
    return reason if plain else clash(position, tempting, line)


def _clashes(played: Step, steps: list[Step]) -> Iterator[Reason]:
    variant = played.before.variant
    if not played.mover:
        yield from _of_draw(played, steps)
    elif variant.in_sequence:
        yield from _of_run(played, steps)
    elif variant.has_gaps:
        yield from _of_gap(played, steps)
    elif variant.pairing:
        yield from _of_pair(played, steps)
    else:
        if played.move.target.startswith(CELL) and not vacancies(played.after, CELL):
            if (first := steps[0].mover) and steps[0].move.target.startswith(CELL) and first != played.mover:
                yield about(Flaw.WRONG_CELL, first, played.mover)
            yield Reason(Flaw.LAST_CELL, places=(Place(played.move.target),))
        if played.before.base is None and played.after.base is not None:
            yield about(Flaw.POOR_BASE, played.mover)
        for count, step in enumerate(takewhile(lambda step: step.mover, steps[:_NEAR]), 1):
            if step.mover == played.mover:
                break
            yield from _in_the_way(played, step, count)


def _of_draw(played: Step, steps: list[Step]) -> Iterator[Reason]:
    variant, plays = played.before.variant, list(takewhile(lambda step: step.mover, steps))
    movers = [step.mover for step in plays if step.mover]
    if played.move == DRAW and WASTE in variant.index:
        tops = [Place(name, len(played.before[name]) - 1) for name in (STOCK, WASTE)]
        yield from (about(Flaw.BURIES_IN_WASTE, mover) for mover in movers if mover.place in tops)
    covers = variant.deals_onto(TABLEAU) or variant.deals_onto(RESERVE)
    claim = Flaw.REDEALS_EARLY if played.move != DRAW else Flaw.DEALS_EARLY if covers else Flaw.DRAWS_EARLY
    yield from (about(claim, mover) for mover in movers[:1])


def _of_run(played: Step, steps: list[Step]) -> Iterator[Reason]:
    if STOCK not in played.before.variant.index:  # The whole game is one run, and too long to count.
        return
    run = len(list(takewhile(lambda step: step.goes_home, steps)))
    longest = _longest_run(played.before, played.move)
    if played.mover and longest is not None and longest < run:
        yield about(Flaw.SHORT_RUN, played.mover, number=longest)


def _longest_run(position: Position, move: Move) -> int | None:
    """The most cards that can be played from this move on, before a draw. None if a card might turn up."""
    layer, length = {position.play(move)}, 0
    hidden = sum(map(count_face_down, position.piles))
    while layer:
        if any(sum(map(count_face_down, each.piles)) < hidden for each in layer):
            return None
        layer, length = (
            {each.play(play) for each in layer for play in each.moves() if play != DRAW},
            length + 1,
        )
    return length


def _of_gap(played: Step, steps: list[Step]) -> Iterator[Reason]:
    variant, source = played.before.variant, played.before.variant.index[played.move.source]
    for left in played.after.piles[source - 1] if variant.ordinal(source) % ROW else ():
        if rank_of(left) == KING:
            yield about(Flaw.DEAD_GAP, Located(left, Place(variant.names[source - 1], 0)))
    for step in steps[:_NEAR]:
        if step.mover and step.mover != played.mover and step.move.target == played.move.target:
            yield about(Flaw.TAKES_SPACE, step.mover)
        if step.mover == played.mover or step.move.target == played.move.target:
            return


def _of_pair(played: Step, steps: list[Step]) -> Iterator[Reason]:
    spent = {played.mover, played.onto}
    for step in steps:
        if step.move.verb == "pair" and step.mover and step.onto:
            for one, other in ((step.mover, step.onto), (step.onto, step.mover)):
                if one in spent and other not in spent and other.place and other.place.pile[0] == TABLEAU:
                    yield about(Flaw.SPENDS_PARTNER, other, one)


def _in_the_way(played: Step, step: Step, count: int) -> Iterator[Reason]:
    """How the move played stops the better line's step of some number."""
    mover, onto = step.mover, step.onto
    if not (mover and played.mover):
        return
    twin = about(Flaw.WRONG_TWIN, mover) if mover.card == played.mover.card else None
    if played.builds and played.onto == onto and onto and step.builds:
        yield twin or about(Flaw.TAKES_PLACE, mover, onto)
    elif played.builds and played.onto == mover and not _can_carry(played, step):
        yield about(Flaw.COVERS_HOMEWARD if step.goes_home else Flaw.COVERS, mover, number=count)
    elif played.goes_home and step.builds and onto == played.mover:
        yield about(Flaw.HOME_EARLY, mover, played.mover)
    elif played.goes_home and step.goes_home and mover.card in wanted(played.before) - wanted(played.after):
        yield twin or about(Flaw.WRONG_CARD, mover)
    elif played.fills_space and step.fills_space and _is_only_space(played.move.target, played, step):
        yield twin or about(Flaw.TAKES_SPACE, mover)


def _is_only_space(name: str, *steps: Step) -> bool:
    return all(not step.before[name] and vacancies(step.before, TABLEAU) == 1 for step in steps)


def _can_carry(played: Step, step: Step) -> bool:
    """Whether a card that has been covered can still move, with what now lies on it."""
    variant, pile = played.before.variant, played.after[played.move.target]
    lifted = played.move.cards + 1
    return not step.goes_home and lifted in (variant.runs.sizes(variant, pile) if variant.runs else ())


def _harms(played: Step, steps: list[Step]) -> Iterator[Reason]:
    """What the move costs in itself, where the better line does not pay the same."""
    variant, move, first = played.before.variant, played.move, steps[0]
    if not played.mover or variant.has_gaps:
        return
    if variant.in_sequence or variant.pairing:
        yield from _of_spending(played)
        return
    if move.target.startswith(CELL) and not first.move.target.startswith(CELL):
        yield Reason(Flaw.CELL, places=(Place(move.target),), number=vacancies(played.after, CELL))
    if played.fills_space and not first.fills_space:
        claim = Flaw.SPACE if vacancies(played.after, TABLEAU) else Flaw.LAST_SPACE
        yield Reason(claim, places=(Place(move.target),))
    if played.builds:
        yield from _of_suits(played, first)
        yield from _of_burying(played)
    if played.turns_up and first.turns_up and first.mover:
        deeper = count_face_down(played.before[first.move.source])
        if deeper > count_face_down(played.before[move.source]):
            yield about(Flaw.SHALLOW_PILE, first.mover, number=deeper)
    yield from _of_leaving(played, first)


def _of_suits(played: Step, first: Step) -> Iterator[Reason]:
    runs, mover, under = played.before.variant.runs, played.mover, played.uncovered
    if runs and runs.bond and mover and played.onto and not runs.bond.holds(played.onto.card, mover.card):
        if under and played.move.source[0] == TABLEAU and runs.bond.holds(under.card, mover.card):
            yield about(Flaw.BREAKS_RUN, mover, under)
        if first.joins_suit or not first.builds:
            yield about(Flaw.OFF_SUIT, mover)


def _of_burying(played: Step) -> Iterator[Reason]:
    before, mover, target = played.before, played.mover, played.move.target
    assert mover
    beneath = [each for each in in_view(before, TABLEAU) if each.place and each.place.pile == target]
    yield from (about(Flaw.COVERS_WANTED, each) for each in beneath if each.card in wanted(before))
    for each in beneath:
        if goes_first(before, each.card, mover.card):
            yield about(Flaw.BLOCKS, mover, each)


def _of_leaving(played: Step, first: Step) -> Iterator[Reason]:
    before, mover, variant = played.before, played.mover, played.before.variant
    assert mover
    draw = variant.rules.one(Draw)
    comes_round = variant.redeal and before.redeals != 0
    if played.move.source == WASTE and draw and draw.cards > 1 and comes_round and not first.mover:
        yield about(Flaw.SHIFTS_STOCK, mover)
    if played.goes_home and played.move.source[0] == TABLEAU:
        builds = variant.tableau_zone.followers[mover.card]
        for each in in_view(before, WASTE + RESERVE + CELL + TABLEAU):
            elsewhere = each.place and each.place.pile != played.move.source
            if elsewhere and each.card in builds and each.card not in wanted(played.after):
                yield about(Flaw.LOSES_PLACE, each, mover)


def _of_spending(played: Step) -> Iterator[Reason]:
    """The tableau card that the move leaves with fewest cards to follow, or to pair with."""
    before, variant = played.before, played.before.variant
    relation = variant.pairing.relation if variant.pairing else variant.zones[variant.foundations[0]].build
    assert relation
    # Which cards are left follows from those that have gone, so this is no peeking.
    left = Counter(b"".join(played.after.piles).translate(ALL_UP))
    left -= Counter(played.after.piles[variant.foundations[0]])
    spent = [each for each in (played.mover, played.onto if variant.pairing else None) if each]
    needy = [
        (sum(card in relation.followers[other] for other in left.elements()), waiting, gone)
        for gone in spent
        for waiting in in_view(before, TABLEAU)
        if waiting not in spent and (card := waiting.card) in relation.followers[gone.card]
    ]
    for count, waiting, gone in sorted(needy, key=lambda each: each[0]):
        if variant.pairing:
            yield about(Flaw.SPENDS_PARTNER, waiting, gone)
        elif 0 < count <= _FEW and not _is_free(played.after, waiting):
            yield about(Flaw.SPENDS_NEIGHBOUR, waiting, gone, number=count)


def _is_free(position: Position, located: Located) -> bool:
    assert located.place
    name, height = located.place
    pile = position[name]
    covered = position.variant.is_covered(position.piles, position.variant.index[name])
    return height == len(pile) - 1 and not covered and not is_face_down(pile[-1])
