"""How many casual losses get a cause, how many mistakes hold up, and how many hints are fillers."""

import random
import time
from argparse import ArgumentParser
from collections import Counter
from functools import partial
from itertools import count, islice

import patience
from patience.adviser.advice import following
from patience.adviser.casual import casual_game
from patience.adviser.view import view_of
from patience.analysis.claims import FILLERS
from patience.analysis.purposes import purpose
from patience.analysis.reviewer import Reviewer
from patience.analysis.steps import hidden_on_table
from patience.census import in_parallel, usual_variants
from patience.engine.notation import read_variant
from patience.engine.variant import Variant
from patience.play.history import Played
from patience.search.work import finished

COLUMNS = ("Losses", "Mistake", "Bad luck", "Still winnable", "Tested", "Better", "Level", "Hints", "Fillers")
SECONDS = 4.75
"""What `patience.review` gives its searches, of 5."""
EFFORT = 400
"""The adviser's positions for each decision, in playing a game out."""


def losses(variant: Variant, first: int, wanted: int) -> list[Played]:
    games = (
        Played(variant.deal(number), tuple(move for move, _ in casual_game(variant.deal(number), number)))
        for number in islice(count(first), 30 * wanted)
    )
    return list(islice((game for game in games if not game.path()[-1].won), wanted))


def lead(game: Played, moment: patience.Moment, shuffles: int) -> int:
    """Of the better line, in cards home or turned up, once the adviser has played both to the end."""
    earlier, total = game.path()[: moment.turn], 0
    view = view_of(moment.position, earlier)
    for seed in range(shuffles if view.unseen else 1):
        start = view.filled(bytes(random.Random(seed).sample(view.unseen, len(view.unseen))))
        for sign, line in ((1, tuple(moment.better)), (-1, game.moves[moment.turn :][:1])):
            *before, here = Played(start, line).path()
            end, _ = finished(following(here, earlier + before, EFFORT))
            total += sign * (end.progress - hidden_on_table(end))
    return total


def first_verdict(game: Played) -> patience.Review:
    """A longer review would begin with the same one. The time is the processor's."""
    deadline, reviewer = time.process_time() + SECONDS, Reviewer(*game)
    for _ in reviewer.work():
        if time.process_time() > deadline or any(moment.kind != "unclear" for moment in reviewer.moments):
            break
    return reviewer.review


def measured(shuffles: int, game: Played) -> Counter[str]:
    review = first_verdict(game)
    kinds = [moment.kind for moment in review.moments if moment.kind != "unclear"]
    found = Counter(["Losses", *(kind.capitalize() for kind in kinds[:1])])
    found["Still winnable"] += not kinds and review.winnable_until == len(game.moves)
    if mistake := next((moment for moment in review.moments if moment.kind == "mistake"), None):
        ahead = lead(game, mistake, shuffles)
        found.update(Tested=1, Better=ahead > 0, Level=ahead == 0)
    return found + hints(game.opening) if len(game.moves) % 3 == 0 else found


def hints(opening: patience.Position) -> Counter[str]:
    """Along the adviser's game, plain draws aside."""
    path, found = [opening], Counter[str]()
    while line := patience.advise(path[-1], path[:-1], positions=EFFORT).moves:
        for place, move in enumerate(line):
            if move.verb in ("transfer", "pair"):
                found.update(Hints=1, Fillers=purpose(path[-1], line[place:]).claim in FILLERS)
            path.append(path[-1].play(move))
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help='such as "spider suits=4"; by default those of the census')
    parser.add_argument("--first", type=int, default=70_001, help="the first deal number, and seed")
    parser.add_argument("--losses", type=int, default=8)
    parser.add_argument("--shuffles", type=int, default=12)
    arguments = parser.parse_args()
    variants = [read_variant(name, patience.GAMES) for name in arguments.games] or usual_variants()
    games = [game for variant in variants for game in losses(variant, arguments.first, arguments.losses)]
    rows = {str(variant): Counter[str]() for variant in variants}
    for game, found in in_parallel(partial(measured, arguments.shuffles), games, None):
        rows[str(game.opening.variant)] += found
    print(f"| Game | {' | '.join(COLUMNS)} |\n|---|{'--:|' * len(COLUMNS)}")
    for name, row in (*rows.items(), ("All", sum(rows.values(), Counter[str]()))):
        print(f"| {name} | {' | '.join(str(row[column]) for column in COLUMNS)} |")


if __name__ == "__main__":
    main()
