"""What a move is for. Each reason can be checked on the table, and names no unseen card."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from patience.engine.actions import DiscardPair
from patience.engine.cards import count_face_down, is_face_down
from patience.engine.moves import DRAW, Move, Place
from patience.engine.position import Position
from patience.engine.relations import ANYTHING
from patience.engine.zones import CELL, RESERVE, STOCK, TABLEAU, WASTE
from patience.models.safety import safe_homes

from .claims import Purpose, Reason
from .homeward import wait, wanted
from .steps import Located, Step, about, in_view, trace, vacancies

_NEAR = 12
"""How many moves off an aim may be, and still be given as a reason."""
_LOOK_AHEAD = 30
_LONG_WAIT = 4
"""Cards that must go home before one that is not needed for a long time."""
_MEANS = (Purpose.LETS_BUILD, Purpose.LETS_FILL, Purpose.LETS_TWIN, Purpose.FREES_CELL, Purpose.FREES)
"""Purposes that are only means to an end."""


def purpose(position: Position, line: Sequence[Move]) -> Reason:
    """Of the line's first move. The line must not depend on a card that is unseen."""
    steps = trace(position, line[:_LOOK_AHEAD])
    if steps[0].after.won:
        return Reason(Purpose.WINS)
    if not steps[0].mover:
        return _of_draw(steps)
    for reasons in (_by_rule, _run, _gain, _next_move, _later_gain, _lesser_gain):
        if reason := next(reasons(steps), None):
            return reason
    return Reason(Purpose.NEARER_GOAL if steps[0].goes_home else Purpose.BEST_LEFT)


def purposes(position: Position, line: Sequence[Move]) -> list[Reason]:
    """The same at more length: where the first move only allows another, what the line is heading for too."""
    first = purpose(position, line)
    payoffs = (each for each in _payoffs(trace(position, line[:_NEAR])) if each.claim != Purpose.LATER_JOINS)
    return [first, *islice(payoffs, 1)] if first.claim in _MEANS else [first]


def _of_draw(steps: list[Step]) -> Reason:
    for draws, step in enumerate(steps):
        if step.mover:
            if not step.mover.place or step.mover.place.pile in (STOCK, WASTE):
                return about(Purpose.REACHES, step.mover._replace(place=None), number=draws)
            break
    plays = any(move.verb in ("transfer", "pair") for move in steps[0].before.moves())
    return Reason(Purpose.NO_GOOD_PLAY if plays else Purpose.NO_PLAY)


def _by_rule(steps: list[Step]) -> Iterator[Reason]:
    step, before = steps[0], steps[0].before
    if step.goes_home and before.variant.has_base and before.base is None:
        yield Reason(Purpose.SETS_BASE)
    then = next((each.move for each in steps if not each.fills_space), None)
    if step.fills_space and then == DRAW and before.refusal(DRAW):
        yield Reason(Purpose.ALLOWS_DRAW)


def _run(steps: list[Step]) -> Iterator[Reason]:
    run = list(takewhile(lambda step: step.goes_home, steps))
    if steps[0].before.variant.in_sequence and len(run) > 2 and run[-1].mover:
        yield about(Purpose.STARTS_RUN, run[-1].mover, number=len(run))


def _gain(steps: list[Step]) -> Iterator[Reason]:
    """What is plainly better as soon as the move is made."""
    step = steps[0]
    before, move, after = step[:3]
    if step.completes_suit:
        yield Reason(Purpose.COMPLETES_SUIT)
    if before.variant.has_gaps and after.progress > before.progress:
        yield Reason(Purpose.LENGTHENS_ROW, number=after.progress - before.progress)
    if step.turns_up and not move.source.startswith(RESERVE):
        yield Reason(Purpose.TURNS_UP_DEEPEST if _is_deepest(before, move.source) else Purpose.TURNS_UP)
    yield from (about(Purpose.FREES, card) for card in _newly_free(step))
    if vacancies(after, CELL) > vacancies(before, CELL):
        yield Reason(Purpose.FREES_CELL)
    if _makes_space(step):
        yield Reason(Purpose.MAKES_SPACE)
    emptied = move.verb == "transfer" and move.source[0] == TABLEAU and len(before[move.source]) == move.cards
    if emptied and after[move.source]:
        yield Reason(Purpose.REFILLS)


def _is_deepest(position: Position, name: str) -> bool:
    variant = position.variant
    others = (position.piles[pile] for pile in variant.tableau if variant.names[pile] != name)
    return count_face_down(position[name]) > max(1, *map(count_face_down, others), 0)


def _newly_free(step: Step) -> Iterator[Located]:
    variant, piles = step.before.variant, step.before.piles
    for pile in variant.covers:
        freed = (
            piles[pile] and variant.is_covered(piles, pile) and not variant.is_covered(step.after.piles, pile)
        )
        if freed and not is_face_down(piles[pile][-1]):
            yield Located(piles[pile][-1], Place(variant.names[pile], 0))


def _makes_space(step: Step) -> bool:
    usable = bool(step.before.variant.tableau_zone.empty.sources)
    return usable and vacancies(step.after, TABLEAU) > vacancies(step.before, TABLEAU)


def _next_move(steps: list[Step]) -> Iterator[Reason]:
    """A move that this one makes possible."""
    if len(steps) < 2 or not (mover := steps[1].mover):
        return
    first, second = steps[:2]
    if not first.before.refusal(second.move) and trace(first.before, [second.move])[0].mover == mover:
        return
    if second.move.verb == "pair" and second.onto:
        yield about(Purpose.LETS_PAIR, mover, second.onto)
    elif second.goes_home:
        follows = second.onto == first.mover and not first.before.variant.pairing
        yield about(Purpose.LETS_FOLLOW if follows else Purpose.LETS_HOME, mover)
    elif first.mover and first.mover.card == mover.card and first.mover != mover:
        yield about(Purpose.LETS_TWIN, mover)
    elif second.builds and second.onto:
        yield about(Purpose.LETS_BUILD, mover, second.onto)
    elif second.fills_space:
        yield about(Purpose.LETS_FILL, mover)


def _later_gain(steps: list[Step]) -> Iterator[Reason]:
    """What the line is heading for. A move that is a gain in itself needs no such excuse."""
    if steps[0].joins_suit:
        yield Reason(Purpose.JOINS_SUIT)
    if not (steps[0].goes_home or steps[0].move.verb == "pair" or steps[0].move.source in (STOCK, WASTE)):
        yield from _payoffs(steps)


def _payoffs(steps: list[Step]) -> Iterator[Reason]:
    for count, step in enumerate(steps[1:_NEAR], 2):
        if not step.mover:
            return
        if step.completes_suit:
            yield Reason(Purpose.LATER_SUIT, number=count)
        elif step.turns_up:
            yield Reason(Purpose.LATER_TURNS_UP, number=count)
        elif step.goes_home:
            yield about(Purpose.LATER_HOME, step.mover, number=count)
        elif _makes_space(step) and vacancies(step.after, TABLEAU) > vacancies(steps[0].before, TABLEAU):
            yield Reason(Purpose.LATER_SPACE, number=count)
        elif step.after.progress > step.before.progress and step.before.variant.has_gaps:
            yield about(Purpose.LATER_IN_ROW, step.mover, number=count)
        elif step.joins_suit:
            yield about(Purpose.LATER_JOINS, step.mover, number=count)


def _lesser_gain(steps: list[Step]) -> Iterator[Reason]:
    step = steps[0]
    variant, source, under = step.before.variant, step.move.source, step.uncovered
    if under and under.card in wanted(step.after) and not variant.in_sequence:
        yield about(Purpose.FREES_FOR_HOME, under)
    if source.startswith(RESERVE) and step.after[source] and len(variant.piles_of(RESERVE)) == 1:
        yield Reason(Purpose.THINS_RESERVE, number=len(step.after[source]))
    if variant.pairing or variant.in_sequence:
        yield from _of_clearing(step)
    elif step.goes_home:
        yield from _of_going_home(step)
    elif step.move.target.startswith(TABLEAU):
        yield from _of_building(step)
    if under:
        yield about(Purpose.FREES, under)
    if step.before.obligations():
        yield Reason(Purpose.MUST_FILL)
    if source in (STOCK, WASTE) and WASTE in variant.index and step.before[STOCK]:
        yield Reason(Purpose.SAVES_FROM_WASTE)
    if step.turns_up:
        yield Reason(Purpose.TURNS_UP)


def _of_clearing(step: Step) -> Iterator[Reason]:
    before, move, after = step[:3]
    variant = before.variant
    if isinstance(variant.pairing, DiscardPair):
        yield Reason(Purpose.ANY_PAIR)
    if after.progress == before.progress + 2:
        yield Reason(Purpose.CLEARS_TWO)
    for pile, covers in variant.covers.items():
        left = [over for over in covers if after.piles[over]]
        loosened = len(left) == 1 and all(before.piles[over] for over in covers)
        if loosened and before.piles[pile] and not is_face_down(before.piles[pile][-1]):
            yield about(Purpose.LOOSENS, Located(before.piles[pile][-1], Place(variant.names[pile], 0)))
    if move.source.startswith(TABLEAU) and move.verb == "transfer" and not step.uncovered:
        yield Reason(Purpose.SPARES_STOCK if STOCK in variant.index else Purpose.NEARER_GOAL)


def _of_going_home(step: Step) -> Iterator[Reason]:
    before, variant = step.before, step.before.variant
    opened = wanted(step.after) - wanted(before)
    for each in in_view(before, RESERVE + CELL + TABLEAU):
        if each.card in opened:
            yield about(Purpose.OPENS_HOME, each)
    homes = tuple(before.piles[pile] for pile in variant.foundations)
    if step.mover and step.mover.card in safe_homes(variant, homes, before.base):
        yield Reason(Purpose.SAFE_HOME)


def _of_building(step: Step) -> Iterator[Reason]:
    before, mover, onto = step.before, step.mover, step.onto
    zone = before.variant.tableau_zone
    assert mover
    if zone.build == ANYTHING:
        if onto and (wait(before, mover.card) or 0) < (later := wait(before, onto.card) or 0):
            yield about(Purpose.BLOCKS_NOTHING, onto, number=later)
        elif onto and (wait(before, onto.card) or 0) >= _LONG_WAIT:
            yield about(Purpose.BLOCKS_LEAST, onto)
        return
    runs = before.variant.runs
    if (
        runs
        and runs.bond
        and (length := runs.length(before.variant, step.after[step.move.target])) > step.move.cards
    ):
        yield Reason(Purpose.EXTENDS_RUN, number=length)
    if step.move.source[0] in STOCK + WASTE + RESERVE:
        for each in in_view(before, RESERVE + CELL + TABLEAU):
            is_top = each.place and each.place.height == len(before[each.place.pile]) - 1
            if is_top and each not in (onto, mover) and each.card in zone.followers[mover.card]:
                yield about(Purpose.OFFERS_PLACE, each)
