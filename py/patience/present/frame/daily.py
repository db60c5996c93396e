"""The dot on the Daily button."""

from patience.app.state import State
from patience.present.markup import Markup, tag


def daily_mark(state: State) -> Markup:
    """It is there until one of today's deals has been won."""
    if state.standing.daily_won:
        return Markup()
    return tag("span", role="img", aria_label="not yet won today")
