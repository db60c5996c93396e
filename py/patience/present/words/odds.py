"""What the census found about each game, in plain words."""

from patience.deals.grades import GRADES, grades_of
from patience.engine.cards import count_face_down
from patience.engine.variant import Variant
from patience.games.odds import ADVISED, ODDS
from patience.language import msg, percent, plural, term

DIFFICULTIES = {
    "easy": term("grade", "Easy"),
    "medium": term("grade", "Medium"),
    "hard": term("grade", "Hard"),
}

_WIDE = 0.1
"""With more than this share of deals undecided, only a range is honest."""
_EASY, _HARD = 0.6, 0.25
"""The shares of the deals on offer that the adviser wins."""
_HARD_EVEN_SO = 0.1
"""Auto leaves out the hard deals, which helps unless the gentler ones are too rare to find."""
_SECONDS_A_MOVE = 3
_MOVES_A_CARD = 2.5
"""For the length of a game that the adviser has never won."""
_ROUND_MINUTES = (2, 3, 5, 7, 10, 15, 20, 30, 45)


def odds_words(variant: Variant) -> str | None:
    """`About 80% of deals can be won.`, or None for options that the census does not cover."""
    if str(variant) not in ODDS:
        return None
    winnable, lost, unknown = ODDS[str(variant)]
    deals = winnable + lost + unknown
    least, most = winnable / deals, (winnable + unknown) / deals
    if least >= 0.98:
        return msg("Nearly every deal can be won.")
    if most - least <= _WIDE:
        return msg("About {share} of deals can be won.", share=_percent((least + most) / 2))
    return msg("Between {least} and {most} of deals can be won.", least=_percent(least), most=_percent(most))


def win_rate(variant: Variant) -> float | None:
    """The share of deals that the adviser won, where it has played these options."""
    won, deals, _ = ADVISED.get(str(variant), (0, 0, 0))
    return won / deals if deals else None


def difficulty(variant: Variant, *, winnable: bool = True, grade: str = "auto") -> str | None:
    """`easy`, `medium` or `hard`, for the kind of deal chosen. None where that has not been measured."""
    graded = winnable and any(grades_of(variant))
    if graded and grade in GRADES:
        return grade
    if (rate := win_rate(variant)) is None:
        return None
    if winnable:
        won, lost, unknown = ODDS[str(variant)]
        rate /= (won + unknown / 2) / (won + lost + unknown)
    hard = _HARD_EVEN_SO if graded and grade == "auto" else _HARD
    return "easy" if rate >= _EASY else "hard" if rate < hard else "medium"


def careful_words(variant: Variant) -> str | None:
    """The adviser's record, as a sentence."""
    if str(variant) not in ADVISED:
        return None
    won, deals, _ = ADVISED[str(variant)]
    if not won:
        record = plural(
            "Playing carefully, with no undo or peeking, the coach won none of {count} random deal.",
            "Playing carefully, with no undo or peeking, the coach won none of {count} random deals.",
        )
    elif won == deals:
        record = plural(
            "Playing carefully, with no undo or peeking, the coach won all {count} random deal.",
            "Playing carefully, with no undo or peeking, the coach won all {count} random deals.",
        )
    else:
        record = plural(
            "Playing carefully, with no undo or peeking, the coach won {won} of {count} random deal.",
            "Playing carefully, with no undo or peeking, the coach won {won} of {count} random deals.",
        )
    return record.fill(won=won, count=deals)


def minutes(variant: Variant) -> int:
    """Roughly how long a win takes."""
    records = (ADVISED.get(name) for name in (str(variant), variant.game.id))
    typical = (record[2] for record in records if record and record[0])
    exact = next(typical, variant.goal * _MOVES_A_CARD) * _SECONDS_A_MOVE / 60
    return min(_ROUND_MINUTES, key=lambda near: abs(near - exact))


def all_in_view(variant: Variant) -> bool:
    return not any(map(count_face_down, variant.deal(1).piles))


def view_words(variant: Variant) -> str:
    # Translators: On a game's tile, where room is short: no card is face down, or some are.
    return msg("All in view") if all_in_view(variant) else msg("Hidden cards")


def _percent(share: float) -> str:
    """To the nearest five, which is as much as a few hundred deals can tell, except near the ends."""
    return percent(round(share * 20) / 20 if 0.1 < share < 0.9 else round(share * 100) / 100)
