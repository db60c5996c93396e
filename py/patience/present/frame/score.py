"""The score in the header."""

from patience.app.state import State
from patience.present.words.figures import points


def score_line(state: State) -> str:
    if not state.scoring:
        return f"{barred.name} off" if (barred := state.scoring_ruled_out) else ""
    score = points(state.attempt.points(state.scoring))
    return f"Score {score}" if state.total is None else f"Score {score} · Total {points(state.total)}"
