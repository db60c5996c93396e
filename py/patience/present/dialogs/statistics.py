"""The Statistics dialog."""

from collections.abc import Sequence

from patience.app.state import State
from patience.engine.variant import Variant
from patience.present.controls import DialogContent, Offer, button, buttons, note, section, table
from patience.present.markup import Markup, join, tag
from patience.present.words.figures import clock, options_summary, points, tally
from patience.storage.packing import GameResult
from patience.storage.statistics import Statistics, summarise

_RECENT = 20

COUNTING = (
    "A deal counts as played from its first move, and as lost only when you give it up. Opening another "
    "game or a link leaves it waiting, and getting it back takes back the loss. "
    "Undo and restart stay within the same try: they count as neither a loss nor a new deal, they take "
    "moves off the move count, and the clock runs on. Dealing a number again after a win is a new try, "
    "and counts again. "
    "A win is helped once you ask the coach for anything or play with its indicator on, and sets no record."
)


def statistics_dialog(state: State) -> DialogContent:
    stored, variant = state.records.results, state.variant
    everything = {each: found for each in stored.variants() if (found := stored.of(each))}
    results = everything.get(variant, [])
    options = options_summary(variant)
    body = join(
        section(
            variant.game.name,
            note(options) if options else None,
            _tiles(summarise(results), _scores(state)),
            _reset(state),
            _breakdown(results),
            _chart(results),
        ),
        section("All your games", _overview(everything)) if everything else None,
        section("What counts", note(COUNTING)),
    )
    return DialogContent("Statistics", body)


def _scores(state: State) -> dict[str, str]:
    scores, scoring = state.records.scores, state.scoring
    if not scoring:
        return {}
    best = scores.best(state.variant, scoring)
    total = {f"{scoring.name} total": points(scores.total(scoring))} if scoring.runs_on else {}
    return {"Best score": "–" if best is None else points(best), **total}


def _reset(state: State) -> Markup | None:
    if not (state.scoring and state.scoring.runs_on and state.records.scores.total(state.scoring)):
        return None
    return buttons(button(Offer("Reset the total", "reset total", state.scoring.id)))


def _tiles(figures: Statistics, scores: dict[str, str]) -> Markup:
    tiles = {
        "Played": f"{figures.played:,}",
        "Won": f"{figures.won:,}",
        "Win rate": _rate(figures),
        "Streak": f"{figures.streak:,}",
        "Best streak": f"{figures.best_streak:,}",
        "Best time": "–" if figures.best_seconds is None else clock(figures.best_seconds),
        "Fewest moves": "–" if figures.fewest_moves is None else str(figures.fewest_moves),
        **scores,
    }
    return tag(
        "dl", (tag("div", tag("dt", name), tag("dd", value)) for name, value in tiles.items()), class_="tiles"
    )


def _breakdown(results: Sequence[GameResult]) -> Markup:
    """Deals chosen as winnable are easier than deals as they come, so the two are counted apart."""
    rows = []
    for name, winnable in (("Winnable only", True), ("Any deal", False)):
        figures = summarise([result for result in results if result.winnable == winnable])
        rows.append((name, f"{figures.played:,}", f"{figures.won - figures.helped:,}", f"{figures.helped:,}"))
    return tag("div", table(("Deals", "Played", "Won alone", "With help"), rows), class_="figures")


def _chart(results: Sequence[GameResult]) -> Markup | None:
    """A bar up for each recent win and down for each loss, the latest on the right."""
    recent = [result for result in results if result.outcome != "playing"][-_RECENT:]
    if not recent:
        return None
    wins = sum(result.outcome == "won" for result in recent)
    caption = f"Last {tally(len(recent), 'deal')}: {wins} won (up), {len(recent) - wins} lost (down)."
    bars = (
        tag(
            "rect",
            x=place * 15 + 2,
            y=1 if result.outcome == "won" else 29,
            width=11,
            height=24 if result.outcome == "won" else 12,
            rx=3,
            class_=result.outcome + " helped" * result.helped,
        )
        for place, result in enumerate(recent)
    )
    axis = tag("path", d=f"M0 27H{_RECENT * 15}")
    return tag(
        "figure",
        tag("svg", axis, bars, viewBox=f"0 0 {_RECENT * 15} 42", aria_hidden="true"),
        tag("figcaption", caption, class_="note"),
        class_="chart",
    )


def _overview(everything: dict[Variant, list[GameResult]]) -> Markup:
    rows = []
    for variant, results in everything.items():
        figures = summarise(results)
        name = join(variant.game.name, note(options_summary(variant)) if variant.changed_options else None)
        rows.append((name, f"{figures.played:,}", f"{figures.won:,}", _rate(figures)))
    return tag("div", table(("Game", "Played", "Won", "Rate"), rows), class_="figures")


def _rate(figures: Statistics) -> str:
    return f"{figures.won / figures.played:.0%}" if figures.played else "–"
