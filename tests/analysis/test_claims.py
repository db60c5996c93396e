"""Each kind of sentence is a claim, checked here against the engine alone."""

from collections import Counter
from functools import cache
from itertools import accumulate, takewhile
from types import SimpleNamespace

import pytest
from support import arranged, casual_loss

import patience
from patience.adviser.advice import following
from patience.adviser.casual import casual_game, tempting_moves
from patience.adviser.view import view_of
from patience.analysis.claims import FILLERS, Flaw, Outcome, Purpose
from patience.analysis.flaws import flaw
from patience.analysis.habits import HABITS
from patience.analysis.purposes import purposes
from patience.engine.cards import count_face_down, face_up, rank_of, suit_of
from patience.engine.moves import DRAW, REDEAL, read_move
from patience.search.work import finished


def path(position, line):
    return list(accumulate(line, patience.Position.play, initial=position))


def piles(position, kinds):
    return [position[name] for name in position.variant.names if name[0] in kinds]


def hidden(position):
    return sum(map(count_face_down, piles(position, "tr")))


def empty(position, kind):
    return piles(position, kind).count(b"")


def cards_of(position, move):
    """What a move takes up, and what that goes onto or pairs with."""
    if move.verb == "pair":
        return position.variant.pairing.cards(position, move)
    if move.verb != "transfer":
        return None, None
    return position[move.source][-move.cards], next(iter(position[move.target][-1:]), None)


def free_cards(position):
    return [position.piles[pile][-1] for pile in position.variant.free_now(position.piles)]


def goes_home(position, card):
    """Whether a foundation would take the card, were it free."""
    variant = position.variant
    return any(
        not variant.refuse_route("t", home)
        and not variant.refuse_arrival(
            home, next(iter(position.piles[home][-1:]), None), card, "t", position.base
        )
        for home in variant.foundations
    )


def case(position, move, line, reason):
    """`move` is the one that the reason is about. `steps` has each move of the line with its cards."""
    positions = path(position, line)
    steps = [(step, *cards_of(here, step)) for here, step in zip(positions, line, strict=False)]
    card, other = (*reason.cards, None, None)[:2]
    mover, onto = cards_of(position, move)
    return SimpleNamespace(
        **dict(before=position, after=position.play(move), variant=position.variant, move=move),  # noqa: C408
        **dict(mover=mover, onto=onto, card=card, other=other, n=reason.number),  # noqa: C408
        **dict(line=line, path=positions, steps=steps, to=move.target[:1]),  # noqa: C408
    )


def line_has(c, card, to, onto=...):
    return any(
        mover == card and step.target[:1] in to and onto in (..., under) for step, mover, under in c.steps
    )


def played_before_drawing(c):
    return any(
        c.card in cards for _, *cards in takewhile(lambda step: step[0].source or step[0].place, c.steps)
    )


def longest_run(position):
    return max((1 + longest_run(position.play(move)) for move in position.moves() if move != DRAW), default=0)


def covered_by(position, card):
    (pile,) = (pile for pile in position.variant.covers if position.piles[pile] == bytes([card]))
    return sum(bool(position.piles[over]) for over in position.variant.covers[pile])


def same_run(c, under, over):
    return suit_of(under) == suit_of(over) and rank_of(under) == rank_of(over) + 1


def sooner(c, first, second):
    """Whether some foundation needs one card before the other, by playing its sequence out."""
    for home in c.variant.foundations:
        zone, pile = c.variant.zones[home], c.before.piles[home]
        top, met = (pile[-1] if pile else None), False
        for _ in range(13):
            fits = [
                card
                for card in range(52)
                if not c.variant.refuse_arrival(home, top, card, "t", c.before.base)
            ]
            if second in fits and met:
                return True
            met |= first in fits
            top = next((card for card in fits if suit_of(card) == suit_of(first)), next(iter(fits), None))
            if top is None or not zone.build:
                break
    return False


def nth(c):
    return c.path[c.n - 1], c.path[c.n], c.steps[c.n - 1]


CHECKS = {
    Purpose.WINS: lambda c: c.after.won,
    Purpose.COMPLETES_SUIT: lambda c: c.after.score - c.before.score >= 13,
    Purpose.TURNS_UP: lambda c: hidden(c.after) < hidden(c.before),
    Purpose.TURNS_UP_DEEPEST: lambda c: (
        hidden(c.after) < hidden(c.before)
        and count_face_down(c.before[c.move.source]) == max(map(count_face_down, piles(c.before, "t")))
    ),
    Purpose.FREES: lambda c: c.card in free_cards(c.after),
    Purpose.FREES_FOR_HOME: lambda c: c.card in free_cards(c.after) and goes_home(c.after, c.card),
    Purpose.LOOSENS: lambda c: (covered_by(c.before, c.card), covered_by(c.after, c.card)) == (2, 1),
    Purpose.FREES_CELL: lambda c: empty(c.after, "c") > empty(c.before, "c"),
    Purpose.MAKES_SPACE: lambda c: empty(c.after, "t") > empty(c.before, "t"),
    Purpose.REFILLS: lambda c: len(c.before[c.move.source]) == c.move.cards and c.after[c.move.source],
    Purpose.ALLOWS_DRAW: lambda c: "space" in c.before.refusal(DRAW) and c.onto is None,
    Purpose.MUST_FILL: lambda c: all(not c.before[move.target] for move in c.before.moves()),
    Purpose.SETS_BASE: lambda c: (c.before.base, c.after.base) == (None, rank_of(c.mover)),
    Purpose.STARTS_RUN: lambda c: c.path[c.n].progress == c.before.progress + c.n and nth(c)[2][1] == c.card,
    Purpose.LETS_HOME: lambda c: c.steps[1][1] == c.card and c.line[1].target[0] == "f",
    Purpose.LETS_FOLLOW: lambda c: c.steps[1][1:] == (c.card, c.mover),
    Purpose.LETS_BUILD: lambda c: c.steps[1][1:] == (c.card, c.other),
    Purpose.LETS_TWIN: lambda c: c.steps[1][1] == c.card == c.mover,
    Purpose.LETS_FILL: lambda c: c.steps[1][1:] == (c.card, None) and c.line[1].target[0] == "t",
    Purpose.LETS_PAIR: lambda c: c.steps[1][1:] == (c.card, c.other) and c.line[1].verb == "pair",
    Purpose.LATER_TURNS_UP: lambda c: hidden(nth(c)[1]) < hidden(nth(c)[0]),
    Purpose.LATER_HOME: lambda c: nth(c)[2][1] == c.card and nth(c)[1].score > nth(c)[0].score,
    Purpose.LATER_SPACE: lambda c: empty(nth(c)[1], "t") > empty(c.before, "t"),
    Purpose.LATER_SUIT: lambda c: nth(c)[1].score >= nth(c)[0].score + 13,
    Purpose.LATER_JOINS: lambda c: nth(c)[2][1] == c.card and same_run(c, nth(c)[2][2], c.card),
    Purpose.JOINS_SUIT: lambda c: same_run(c, c.onto, c.mover),
    Purpose.EXTENDS_RUN: lambda c: all(
        map(lambda a, b: same_run(c, a, b), c.after[c.move.target][-c.n :], c.after[c.move.target][1 - c.n :])
    ),
    Purpose.SAFE_HOME: lambda c: (
        c.to == "f"
        and not any(
            cards_of(c.before, move)[1] == c.mover
            and move.target[0] == "t"
            and move.source[0] != "f"
            and not goes_home(c.after, cards_of(c.before, move)[0])
            for move in c.before.moves()
        )
    ),
    Purpose.OPENS_HOME: lambda c: goes_home(c.after, c.card) and not goes_home(c.before, c.card),
    Purpose.THINS_RESERVE: lambda c: len(c.after["r1"]) == c.n < len(c.before["r1"]),
    Purpose.BLOCKS_NOTHING: lambda c: c.onto == c.card and not goes_home(c.before, c.card),
    Purpose.BLOCKS_LEAST: lambda c: c.onto == c.card and not goes_home(c.before, c.card),
    Purpose.OFFERS_PLACE: lambda c: (
        c.card in c.variant.tableau_zone.followers[c.mover] and c.card in free_cards(c.before)
    ),
    Purpose.SAVES_FROM_WASTE: lambda c: c.move.source in "sw" and not c.before.refusal(DRAW),
    Purpose.SPARES_STOCK: lambda c: c.after.progress > c.before.progress and c.after["s"] == c.before["s"],
    Purpose.LENGTHENS_ROW: lambda c: c.after.progress == c.before.progress + c.n > c.before.progress,
    Purpose.LATER_IN_ROW: lambda c: nth(c)[2][1] == c.card and nth(c)[1].progress > nth(c)[0].progress,
    Purpose.CLEARS_TWO: lambda c: c.after.progress == c.before.progress + 2,
    Purpose.ANY_PAIR: lambda c: (
        len({patience.solve(each, positions=3000).verdict for each in (c.before, c.after)}) == 1
    ),
    Purpose.REACHES: lambda c: set(c.line[: c.n]) <= {DRAW, REDEAL} and c.card in c.steps[c.n][1:],
    Purpose.NO_PLAY: lambda c: set(c.before.moves()) <= {DRAW, REDEAL},
    Purpose.NO_GOOD_PLAY: lambda c: c.move in (DRAW, REDEAL) and set(c.before.moves()) - {DRAW, REDEAL},
    Purpose.NEARER_GOAL: lambda c: c.after.score > c.before.score,
    Purpose.BEST_LEFT: lambda c: c.move == c.line[0],
    Flaw.LAST_CELL: lambda c: (empty(c.before, "c"), empty(c.after, "c")) == (1, 0),
    Flaw.WRONG_CELL: lambda c: not empty(c.after, "c") and c.other == c.mover and line_has(c, c.card, "c"),
    Flaw.CELL: lambda c: c.to == "c" and empty(c.after, "c") == c.n > 0,
    Flaw.LAST_SPACE: lambda c: c.onto is None and c.to == "t" and not empty(c.after, "t"),
    Flaw.SPACE: lambda c: c.onto is None and c.to == "t" and empty(c.after, "t"),
    Flaw.TAKES_SPACE: lambda c: (
        c.onto is None
        and (empty(c.before, "t") == 1 or c.variant.has_gaps)
        and line_has(c, c.card, "t", None)
    ),
    Flaw.COVERS: lambda c: c.onto == c.card and line_has(c, c.card, "tc"),
    Flaw.COVERS_HOMEWARD: lambda c: c.onto == c.card == nth(c)[2][1] and nth(c)[2][0].target[0] == "f",
    Flaw.WRONG_TWIN: lambda c: c.card == c.mover and line_has(c, c.card, c.to),
    Flaw.POOR_BASE: lambda c: (c.before.base, c.after.base) == (None, rank_of(c.card)),
    Flaw.COVERS_WANTED: lambda c: c.card in c.before[c.move.target] and goes_home(c.before, c.card),
    Flaw.BLOCKS: lambda c: (
        c.card == c.mover and c.other in c.before[c.move.target] and sooner(c, c.other, c.card)
    ),
    Flaw.TAKES_PLACE: lambda c: c.onto == c.other and line_has(c, c.card, "t", c.other),
    Flaw.HOME_EARLY: lambda c: (c.to, c.mover) == ("f", c.other) and line_has(c, c.card, "t", c.other),
    Flaw.WRONG_CARD: lambda c: goes_home(c.before, c.card) and not goes_home(c.after, c.card),
    Flaw.OFF_SUIT: lambda c: c.card == c.mover and suit_of(c.onto) != suit_of(c.mover),
    Flaw.BREAKS_RUN: lambda c: c.after[c.move.source][-1] == c.other and same_run(c, c.other, c.card),
    Flaw.SHALLOW_PILE: lambda c: (
        count_face_down(c.before[c.move.source]) < c.n == count_face_down(c.before[c.line[0].source])
    ),
    Flaw.BURIES_IN_WASTE: lambda c: c.card in c.after["w"] and played_before_drawing(c),
    Flaw.DEALS_EARLY: lambda c: c.move == DRAW and "w" not in c.variant.names and played_before_drawing(c),
    Flaw.DRAWS_EARLY: lambda c: c.move == DRAW and played_before_drawing(c),
    Flaw.REDEALS_EARLY: lambda c: c.move == REDEAL and played_before_drawing(c),
    Flaw.SHORT_RUN: lambda c: 1 + longest_run(c.after) == c.n < longest_run(c.before),
    Flaw.SPENDS_NEIGHBOUR: lambda c: (
        c.other == c.mover
        and c.n
        == sum(
            c.card in c.variant.zones[c.variant.foundations[0]].followers[face_up(card)]
            for card in b"".join(piles(c.after, "st"))
        )
    ),
    Flaw.SPENDS_PARTNER: lambda c: (
        c.other in (c.mover, c.onto)
        and rank_of(c.card) + rank_of(c.other) == 13
        and c.card in b"".join(piles(c.after, "t"))
    ),
    Flaw.SHIFTS_STOCK: lambda c: c.move.source == "w" and c.card == c.mover and c.before.redeals != 0,
    Flaw.LOSES_PLACE: lambda c: (
        (c.to, c.mover) == ("f", c.other) and c.card in c.variant.tableau_zone.followers[c.other]
    ),
    Flaw.DEAD_GAP: lambda c: (
        rank_of(c.card) == 13 and c.after[f"t{int(c.move.source[1:]) - 1}"] == bytes([c.card])
    ),
    Flaw.OVERLOOKS: lambda c: c.card in c.steps[0][1:] and c.move != c.line[0],
    Flaw.TOO_SOON: lambda c: c.card == c.mover,
}
RARE = {
    Purpose.CLEARS_TWO,
    Purpose.LETS_PAIR,
    Purpose.LETS_TWIN,
    Purpose.MUST_FILL,
    Purpose.BEST_LEFT,
    Purpose.ALLOWS_DRAW,
    Purpose.LATER_SUIT,
    Flaw.BREAKS_RUN,
    Flaw.SPACE,
    Flaw.REDEALS_EARLY,
}
GAMES = [
    *(
        (game, {})
        for game in patience.GAMES
        if game not in ("courtyard", "deuces", "emperor", "fanny", "citadel")
    ),
    ("spider", {"suits": 2}),
]


@cache
def said_in(number):
    """Each reason given along the adviser's game and a casual one, with the facts to check it by."""
    game, options = GAMES[number]
    opening, said = patience.deal(game, 7, **options), []
    for line in (finished(following(opening, (), 400))[1], [move for move, _ in casual_game(opening, 7)]):
        positions = path(opening, line)
        for turn, here in list(enumerate(positions[:-1]))[:: len(line) // 45 + 1]:
            if advice := patience.advise(here, positions[:turn], positions=200).moves[:30]:
                known = {
                    face_up(card) for pile in view_of(here, positions[:turn]).position.piles for card in pile
                }
                aims = [(advice[0], each) for each in purposes(here, advice)]
                others = [move for move in tempting_moves(here)[:3] if move != advice[0]]
                for move, reason in [*aims, *((move, flaw(here, move, advice)) for move in others)]:
                    said.append((reason, case(here, move, advice, reason), known, (move, reason) == aims[0]))
    return said


@pytest.mark.parametrize(
    "number", range(len(GAMES)), ids=[f"{game}{options or ''}" for game, options in GAMES]
)
def test_every_reason_is_true_and_names_only_cards_that_have_been_seen(number):
    for reason, facts, known, _ in said_in(number):
        assert CHECKS[reason.claim](facts), f"{reason}\n{facts.before}\n{facts.move} {facts.line}"
        assert set(reason.cards) <= known
        assert "{" not in str(reason)
        marked = [facts.before[pile][height] for pile, height in reason.places if height is not None]
        assert set(map(face_up, marked)) <= set(reason.cards)


def test_every_kind_of_sentence_has_a_check_and_meets_it_and_few_hints_are_fillers():
    said = [each for number in range(len(GAMES)) for each in said_in(number)]
    assert set(CHECKS) == {*Purpose, *Flaw}
    assert set(HABITS) == set(Flaw)
    assert set(CHECKS) - {reason.claim for reason, *_ in said} <= RARE
    hints = Counter(reason.claim for reason, facts, _, is_hint in said if is_hint and facts.mover is not None)
    assert sum(hints[claim] for claim in FILLERS) < hints.total() / 10


@pytest.mark.parametrize(
    ("text", "line", "claim"),
    [
        ("pyramid; t22: 6S; t23: 7H; t24: 6H; t25: 7C", "t22+t25", Purpose.CLEARS_TWO),
        ("pyramid; w: 6H 5S; t22: 8H; t24: 7C", "w+t22 w+t24", Purpose.LETS_PAIR),
        ("spider; t1: 9S 4S 4S; t2: 5S; t3: 5S", "t1-t2 t1-t3", Purpose.LETS_TWIN),
        ("congress; t1:; w: 9S", "w-t1", Purpose.MUST_FILL),
    ],
)
def test_reasons_that_seldom_come_up(text, line, claim):
    position, line = arranged(f"game: {text}"), list(map(read_move, line.split()))
    reason = purposes(position, line)[0]
    assert reason.claim == claim
    assert CHECKS[claim](case(position, line[0], line, reason))


def reachable(position):
    met, queue = {position}, [position]
    for here in queue:
        queue += (fresh := {here.play(move) for move in here.moves()} - met)
        met |= fresh
    return met


def verdict(position):
    return patience.solve(position, positions=40_000).verdict


def is_played(game, card):
    return any(card == cards_of(here, move)[0] for here, move in zip(game.path, game.moves, strict=False))


def lies_at(moment, reason):
    ((pile, height),) = reason.places
    return face_up(moment.position[pile][height]) == reason.cards[0], len(moment.position[pile]) - height - 1


def turned_up(moment, card):
    after = moment.position.play(moment.move)
    return sum(pile.count(card) for pile in after.piles) > sum(
        pile.count(card) for pile in moment.position.piles
    )


def stays(moment, reason, *, free):
    ((pile, height),) = reason.places
    index, later = moment.position.variant.index[pile], reachable(moment.position.play(moment.move))
    comes_free = any(
        len(each[pile]) == height + 1 and index in each.variant.free_now(each.piles) for each in later
    )
    return (
        all(each[pile][height : height + 1] == bytes(reason.cards) for each in later) and comes_free == free
    )


def loses(moment):
    return (
        path(moment.position, moment.better)[-1].won and verdict(moment.position.play(moment.move)) == "lost"
    )


OUTCOMES = {
    Outcome.NEVER_FREED: lambda g, m, r: stays(m, r, free=False),
    Outcome.NEVER_PLAYED: lambda g, m, r: stays(m, r, free=True),
    Outcome.HARDER: lambda g, m, r: verdict(m.position.play(m.move)) == "winnable",
    Outcome.TOO_DEEP: lambda g, m, r: loses(m),
    Outcome.UNDECIDED: lambda g, m, r: loses(m),
    Outcome.WELL_PLAYED: lambda g, m, r: loses(m),
    Outcome.STILL_WINNABLE: lambda g, m, r: path(g.path[-1], m.better)[-1].won,
    Outcome.NO_WIN: lambda g, m, r: verdict(g.path[0]) == "lost",
    Outcome.HIDDEN_KEY: lambda g, m, r: (
        lies_at(m, r)[0]
        and m.position[r.places[0].pile][r.places[0].height] >= 64
        and any(
            r.cards[0] in cards_of(*each) for each in zip(path(m.position, m.better), m.better, strict=False)
        )
    ),
    Outcome.OUT_OF_REACH: lambda g, m, r: lies_at(m, r) == (True, r.number) and not is_played(g, r.cards[0]),
    Outcome.DEALT_LATE: lambda g, m, r: (
        lies_at(m, r) == (True, r.number - 1) and not is_played(g, r.cards[0])
    ),
    Outcome.NO_USE: lambda g, m, r: turned_up(m, r.cards[0]) and r.number > 0,
    Outcome.DEALT_OVER: lambda g, m, r: any(
        pile.endswith(bytes(r.cards[::-1])) for pile in g.path[m.turn + 1].piles
    ),
    Outcome.POOR_CARD: lambda g, m, r: (
        turned_up(m, r.cards[0]) and m.tally.rival_ahead > m.tally.played_ahead
    ),
    Outcome.ESCAPE: lambda g, m, r: (
        loses(m)
        and 1 <= sum(verdict(m.position.play(move)) == "winnable" for move in m.position.moves()) <= r.number
    ),
    Outcome.WASTED: lambda g, m, r: (
        path(m.position, m.better)[-1].won and len(g.moves) - m.turn - len(m.better) == r.number
    ),
    Outcome.NEEDLESS: lambda g, m, r: m.better[0] != m.move and cards_of(m.position, m.move)[0] == r.cards[0],
    Outcome.COACH_WINS: lambda g, m, r: path(g.path[0], m.better)[-1].won and len(m.better) == r.number,
    Outcome.COACH_LOSES: lambda g, m, r: not finished(following(g.path[0]))[0].won,
}
LOSSES = [
    ("tripeaks", 101),
    ("tripeaks", 102),
    ("citadel", 102),
    ("klondike", 103),
    ("streets-and-alleys", 103),
]
LOSSES += [
    ("easthaven", 102),
    ("easthaven", 103),
    ("freecell", 103),
    ("golf", 102),
    ("agnes", 101),
    ("chameleon", 101),
]


def test_every_outcome_has_a_check():
    assert set(OUTCOMES) == set(Outcome)


@pytest.mark.parametrize(("game", "number"), [*LOSSES, ("golf", 0), ("pyramid", 0), ("easthaven", 0)])
def test_what_a_review_says_came_of_a_move_is_true(game, number):
    puzzle = None if number else patience.puzzles(game)[0]
    opening, moves = (puzzle.win.opening, puzzle.win.line()) if puzzle else casual_loss(game, number)
    whole = SimpleNamespace(moves=moves, path=path(opening, moves))
    moments = patience.review(opening, moves, positions=100_000).moments
    told = [(moment, reason) for moment in moments for reason in moment.reasons if reason.claim in OUTCOMES]
    assert told
    for moment, reason in told:
        assert OUTCOMES[reason.claim](whole, moment, reason), f"{reason}\n{moment.position}"
