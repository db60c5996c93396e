"""The Statistics dialog."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from patience.app.dialogs import AllResults
from patience.app.intents import ResetTotal
from patience.app.state import State
from patience.engine.variant import Variant
from patience.present.controls import DialogContent, Offer, button, buttons, note, section, table
from patience.present.markup import Markup, join, tag
from patience.present.tiles import Tile, tiles
from patience.present.words.figures import clock, options_in_force, points
from patience.storage.packing import GameResult
from patience.storage.statistics import Statistics, summarise

from .charts import bar, recent_deals, ring, win_times

_COUNTING = (
    "A deal is played from its first move, and lost only when you give it up.",
    "Getting a deal back takes back the loss.",
    "Undo and restart are the same try: the moves come off, and the clock runs on.",
    "A deal replayed after a win counts again.",
    "A win is helped once you ask the coach or show whether you can still win. It sets no record.",
    "Averages are of wins only.",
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
            recent_deals(results),
            win_times(results),
            tiles(_measures(figures)) if figures.average_moves else None,
            _scores(state, record.best_score),
        ),
        section("All your games", _overview(everything)) if everything.keys() - {variant} else None,
        tag(
            "details",
            tag("summary", "What counts"),
            tag("ul", (tag("li", line) for line in _COUNTING), class_="note"),
            _breakdown(results),
            class_="small-print",
        ),
    )
    return DialogContent("Statistics", body)


def _headline(figures: Statistics) -> Markup:
    counts = {
        "Played": figures.played,
        "Won": figures.won,
        "Streak": figures.streak,
        "Best streak": figures.best_streak,
    }
    return tag(
        "div",
        ring(figures.win_rate, _rate(figures), "Win rate"),
        tiles(Tile(name, f"{count:,}") for name, count in counts.items()),
        class_="headline",
    )


def _measures(figures: Statistics) -> Iterator[Tile]:
    yield _tile("Best time", figures.best_seconds, clock)
    yield _tile("Average time", figures.average_seconds, clock)
    yield _tile("Fewest moves", figures.fewest_moves)
    yield _tile("Average moves", figures.average_moves)


def _scores(state: State, best: int | None) -> Markup | None:
    scoring, total = state.scoring, state.total
    if not scoring:
        return None
    if total is None:
        name = "Lowest score" if scoring.lower_is_better else "Best score"
        return None if best is None else tiles([_tile(name, best)])
    # Where a deal costs a stake, getting little of it back is nobody's best.
    profit = [_tile("Best profit", best)] if best and best > 0 else []
    return join(
        tiles([_tile(f"{scoring.name} total", total), *profit]),
        buttons(button(Offer("Reset the total", ResetTotal()))) if total else None,
    )


def _tile(name: str, figure: int | None, write: Callable[[int], str] = points) -> Tile:
    return Tile(name, "–" if figure is None else write(figure))


def _breakdown(results: Sequence[GameResult]) -> Markup:
    """Deals chosen as winnable are easier than deals as they come, so the two are counted apart."""
    rows = []
    for name, winnable in (("Winnable only", True), ("Any deal", False)):
        figures = summarise([result for result in results if result.winnable == winnable])
        rows.append((name, f"{figures.played:,}", f"{figures.won - figures.helped:,}", f"{figures.helped:,}"))
    return table(("Deals", "Played", "Won alone", "With help"), rows)


def _overview(everything: Mapping[Variant, Sequence[GameResult]]) -> Markup:
    """The most played first."""
    rows = []
    for variant, results in sorted(everything.items(), key=lambda entry: -len(entry[1])):
        figures = summarise(results)
        options = note(_options(variant)) if variant.changed_options else None
        name = join(variant.game.name, options, bar(figures.win_rate))
        rows.append((name, f"{figures.played:,}", f"{figures.won:,}", _rate(figures)))
    return tag("div", table(("Game", "Played", "Won", "Rate"), rows), class_="figures")


def _options(variant: Variant) -> str:
    return " · ".join(options_in_force(variant, None))


def _rate(figures: Statistics) -> str:
    return f"{figures.win_rate:.0%}" if figures.played else "–"
