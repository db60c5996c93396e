"""The review's slider, over a band for each stretch of the game that has one verdict."""

from patience.analysis.moments import Review
from patience.app.intents import Scrub
from patience.language import msg
from patience.play.history import Played
from patience.present.markup import Markup, join, tag
from patience.present.wiring import named, sends

_LEGEND = {
    # Translators: For a screen reader: where the slider is, and whether the game could be won from there.
    "winnable": msg("After move {number} of {total}: winnable"),
    "unknown": msg("After move {number} of {total}: not known"),
    "lost": msg("After move {number} of {total}: lost"),
    "better": msg("After move {number} of {total}: the other line"),
}


def timeline(game: Played, turn: int, review: Review | None = None, scrub: type[Scrub] = Scrub) -> Markup:
    """Without a review, it is that of a better line, or of a friend’s game."""
    stretches = _stretches(len(game.moves), review)
    bands = (
        tag("rect", x=turns.start - 0.5, width=len(turns), height=1, class_=name)
        for name, turns in stretches.items()
    )
    notches = (tag("path", d=f"M{moment.turn} 0v1") for moment in (review.moments if review else ()))
    verdict = next(name for name, turns in stretches.items() if turn in turns)
    return join(
        tag(
            "svg",
            bands,
            notches,
            viewBox=f"0 0 {max(len(game.moves), 0.5)} 1",
            preserveAspectRatio="none",
            class_="timeline",
            aria_hidden="true",
        ),
        _step(
            "previous", msg("Previous move"), "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}", scrub(turn - 1)
        ),
        tag(
            "input",
            type="range",
            max=len(game.moves),
            value=turn,
            data_input=named(scrub),
            aria_label=msg("Timeline"),
            aria_valuetext=_LEGEND[verdict].fill(number=turn, total=len(game.moves)),
        ),
        _step("next", msg("Next move"), "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}", scrub(turn + 1)),
    )


def _stretches(moves: int, review: Review | None) -> dict[str, range]:
    if not review:
        return {"better": range(moves + 1)}
    unknown = 0 if review.winnable_until is None else review.winnable_until + 1
    lost = moves + 1 if review.lost_from is None else review.lost_from
    return {"winnable": range(unknown), "unknown": range(unknown, lost), "lost": range(lost, moves + 1)}


def _step(name: str, label: str, sign: str, intent: Scrub) -> Markup:
    return tag("button", sign, type="button", id=name, aria_label=label, **sends(intent))
