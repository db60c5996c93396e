"""The Statistics dialog."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from patience.app.dialogs import AllResults
from patience.app.intents import ResetTotal
from patience.app.state import State
from patience.engine.game import Game
from patience.engine.variant import Variant
from patience.games import GAMES
from patience.language import (
    figure,
    joined,
    listed,
    msg,
    percent,
    term,
)
from patience.present.controls import DialogContent, Offer, button, buttons, note, section, table
from patience.present.markup import Markup, join, tag
from patience.present.tiles import Tile, tiles
from patience.present.words.figures import clock, options_in_force, points
from patience.storage.packing import GameResult
from patience.storage.statistics import Statistics, summarise

from .charts import bar, recent_deals, ring, win_times
from .losses import losses_section

_COUNTING = (
    msg("A deal is played from its first move. A pasted position counts for nothing."),
    msg("It is lost only when you give it up, as by dealing again. Getting it back takes back the loss."),
    msg("Until then it is unfinished, even at a dead end."),
    msg("If it is won after you have watched any of its solution, it is watched."),
    msg("Unfinished and watched deals are neither won nor lost. The win rate is won, out of won and lost."),
    msg("A streak is wins in a row, in the order in which deals were won and lost."),
    msg("Undo and restart are the same try: the moves come off, and the clock runs on. A win stands."),
    msg("A deal replayed after a win counts again."),
    msg("A win is helped once you ask the coach about that deal, or show whether you can still win."),
    msg("Best times, moves and scores are without help. Averages are of all wins."),
    msg("Each set of options has its own figures."),
)
_TOTALLING = msg(
    "The {scoring} total adds up the score of each deal begun with that scoring since the last reset, "
    "unfinished ones too. A deal’s score stops once it is won, you watch its solution or you lift its limit."
)


def statistics_dialog(state: State, record: AllResults) -> DialogContent:
    everything, variant = record.results, state.variant
    results = everything.get(variant, [])
    figures, options = summarise(results), _options(variant)
    body = join(
        section(
            variant.game.name,
            note(options) if options else None,
            _headline(figures),
            _all_played(figures),
            recent_deals(results),
            win_times(results),
            tiles(_measures(figures)) if figures.average_moves else None,
            _best_score(state, record.best_score),
            _total(variant.game, record.total),
        ),
        losses_section(record.past),
        section(msg("All your games"), _overview(everything)) if everything.keys() - {variant} else None,
        tag(
            "details",
            tag("summary", msg("What counts")),
            tag("ul", (tag("li", line) for line in _counting(variant.game)), class_="note"),
            _breakdown(results),
            class_="small-print",
        ),
    )
    return DialogContent(term("heading", "Statistics"), body)


def _headline(figures: Statistics) -> Markup:
    counts = (
        (term("count of deals", "Won"), figures.won),
        (term("count of deals", "Lost"), figures.lost),
        (term("heading", "Streak"), figures.streak),
        (msg("Best streak"), figures.best_streak),
    )
    return tag(
        "div",
        ring(figures.win_rate, _rate(figures), msg("Win rate")),
        tiles(Tile(name, figure(count)) for name, count in counts),
        class_="headline",
    )


def _all_played(figures: Statistics) -> Markup | None:
    counts = (
        (term("count of deals", "Played {number}"), figures.played),
        (term("count of deals", "Unfinished {number}"), figures.unfinished),
        # Translators: Deals won after watching the solution.
        (term("count of deals", "Watched {number}"), figures.watched),
    )
    parts = (words.fill(number=count) for words, count in counts if count)
    return note(joined(" · ", parts)) if figures.played else None


def _counting(game: Game) -> list[str]:
    return [
        *_COUNTING,
        *([_TOTALLING.fill(scoring=game.running_scoring.name)] if game.running_scoring else []),
    ]


def _measures(figures: Statistics) -> Iterator[Tile]:
    yield _tile(msg("Best time"), figures.best_seconds, clock)
    yield _tile(msg("Average time"), figures.average_seconds, clock)
    yield _tile(msg("Fewest moves"), figures.fewest_moves)
    yield _tile(msg("Average moves"), figures.average_moves)


def _best_score(state: State, best: int | None) -> Markup | None:
    if not (scoring := state.scoring) or best is None:
        return None
    if scoring.runs_on:
        # Where a deal costs a stake, getting little of it back is nobody's best.
        return tiles([_tile(msg("Best profit"), best)]) if best > 0 else None
    return tiles([_tile(msg("Lowest score") if scoring.lower_is_better else msg("Best score"), best)])


def _total(game: Game, total: int | None) -> Markup | None:
    if not (scoring := game.running_scoring) or total is None:
        return None
    sharing = [each.name for each in GAMES.values() if each.running_scoring == scoring]
    return join(
        tiles([_tile(msg("{scoring} total", scoring=scoring.name), total)]),
        note(msg("These games share the total: {games}.", games=listed(sharing))),
        buttons(button(Offer(msg("Reset the total"), ResetTotal()))) if total else None,
    )


def _tile(name: str, value: int | None, write: Callable[[int], str] = points) -> Tile:
    return Tile(name, "–" if value is None else write(value))


def _breakdown(results: Sequence[GameResult]) -> Markup:
    """Deals chosen as winnable are easier than deals as they come, so the two are counted apart."""
    rows = []
    for name, winnable in ((msg("Winnable only"), True), (msg("Any deal"), False)):
        figures = summarise([result for result in results if result.winnable == winnable])
        rows.append(
            (name, figure(figures.won - figures.helped), figure(figures.helped), figure(figures.lost))
        )
    return table(
        (
            term("heading", "Deals"),
            term("count of deals", "Won alone"),
            term("count of deals", "With help"),
            term("count of deals", "Lost"),
        ),
        rows,
    )


def _overview(everything: Mapping[Variant, Sequence[GameResult]]) -> Markup:
    """The most played first."""
    rows = []
    for variant, results in sorted(everything.items(), key=lambda entry: -len(entry[1])):
        figures = summarise(results)
        options = note(_options(variant)) if variant.changed_options else None
        name = join(variant.game.name, options, bar(figures.win_rate))
        rows.append((name, figure(figures.won), figure(figures.lost), _rate(figures)))
    return tag(
        "div",
        table(
            (
                term("heading", "Game"),
                term("count of deals", "Won"),
                term("count of deals", "Lost"),
                term("share of deals won", "Rate"),
            ),
            rows,
        ),
        class_="figures",
    )


def _options(variant: Variant) -> str:
    return joined(" · ", options_in_force(variant, None))


def _rate(figures: Statistics) -> str:
    return percent(figures.win_rate) if figures.finished else "–"
