"""The charts in Statistics. Each says in words what it draws."""

from collections.abc import Sequence

from patience.language import (
    plural,
    term,
)
from patience.present.markup import Content, Markup, tag
from patience.present.words.figures import clock
from patience.storage.packing import GameResult

_RECENT = 20
_WIDTH = 300
_STEP = _WIDTH // _RECENT
_TALLEST = 56


def ring(share: float, rate: str, name: str) -> Markup:
    arc = tag("circle", r=44, pathLength=100, stroke_dasharray=f"{100 * share:.1f} 100", class_="won")
    drawing = tag(
        "svg", tag("circle", r=44), arc if share else None, viewBox="-50 -50 100 100", aria_hidden="true"
    )
    return tag("div", drawing, tag("p", tag("b", rate), " ", name), class_="ring")


def bar(share: float) -> Markup:
    parts = (
        tag("rect", width=100, height=4, rx=2),
        tag("rect", width=100.0 * share, height=4, rx=2, class_="won"),
    )
    return tag(
        "svg", parts, viewBox="0 0 100 4", preserveAspectRatio="none", aria_hidden="true", class_="bar"
    )


def recent_deals(results: Sequence[GameResult]) -> Markup | None:
    """A disc for each win and a cross for each loss, the latest on the right."""
    recent = [result for result in results if result.outcome != "playing" and not result.watched][-_RECENT:]
    if len(recent) < 2:
        return None
    marks = [_mark(_STEP * (place + 0.5), result) for place, result in enumerate(recent)]
    to_come = (tag("circle", cx=_STEP * (place + 0.5), cy=7, r=1.5) for place in range(len(recent), _RECENT))
    wins = sum(result.outcome == "won" for result in recent)
    title = plural("Last {count} deal", "Last {count} deals", count=len(recent))
    # Translators: How many of those deals were won.
    return _figure(title, plural("{count} won", "{count} won", count=wins), 14, marks, to_come)


def win_times(results: Sequence[GameResult]) -> Markup | None:
    """A column for each recent win, as tall as it took. The fastest stands out."""
    times = [each.seconds for each in results if each.outcome == "won" and not each.watched][-_RECENT:]
    if len(times) < 3:
        return None
    step = _WIDTH / max(len(times), _RECENT / 2)
    heights = (max(_TALLEST * seconds / max(*times, 1), 2.0) for seconds in times)
    columns = (
        tag(
            "rect",
            x=step * place + 2,
            y=_TALLEST - height,
            width=step - 4,
            height=height,
            rx=2,
            class_="won" if seconds == min(times) else "won slower",
        )
        for place, (seconds, height) in enumerate(zip(times, heights, strict=True))
    )
    title = plural("Times of last {count} win", "Times of last {count} wins", count=len(times))
    return _figure(title, _span(clock(min(times)), clock(max(times))), _TALLEST, columns)


def rating_line(ratings: Sequence[int]) -> Markup | None:
    """The player's rating after each recent puzzle."""
    recent = ratings[-2 * _RECENT :]
    if len(recent) < 4:
        return None
    low, span = min(recent), max(max(recent) - min(recent), 1)
    heights = (_TALLEST - 2 - (_TALLEST - 4) * (rating - low) / span for rating in recent)
    points = (f"{place * _WIDTH / (len(recent) - 1):.0f},{y:.0f}" for place, y in enumerate(heights))
    title = plural(
        "Your rating over the last {count} puzzle",
        "Your rating over the last {count} puzzles",
        count=len(recent) - 1,
    )
    line = tag("polyline", points=" ".join(points))
    return _figure(title, _span(str(recent[0]), str(recent[-1])), _TALLEST, line)


def _span(start: str, end: str) -> str:
    # Translators: Two times or two ratings, as in "2:10 to 7:45".
    return term("range", "{start} to {end}", start=start, end=end)


def _mark(x: float, result: GameResult) -> Markup:
    if result.outcome == "won":
        return tag("circle", cx=x, cy=7, r=5.5, class_="won")
    return tag("path", d=f"M{x - 3} 4l6 6m0-6l-6 6")


def _figure(title: str, summary: str, height: int, *shapes: Content) -> Markup:
    return tag(
        "figure",
        tag("figcaption", tag("b", title), " ", tag("span", summary, class_="note")),
        tag("svg", *shapes, viewBox=f"0 0 {_WIDTH} {height}", aria_hidden="true"),
        class_="chart",
    )
