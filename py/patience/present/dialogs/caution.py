"""The question that comes before anything is wiped or forfeited."""

from patience.app.dialogs import Caution
from patience.app.forfeits import Forfeit
from patience.app.intents import Confirmed, Decline
from patience.app.state import State
from patience.language import (
    msg,
    term,
)
from patience.present.controls import DialogContent, Offer, button, buttons
from patience.present.markup import join, tag

_WORDS = {
    Forfeit.MATCH: (
        msg("Start again?"),
        msg("The match under way and its scores will be lost."),
        msg("Keep this match"),
        msg("Drop it and start again"),
    ),
    Forfeit.BEST_MATCH_SCORE: (
        msg("Take help in a match?"),
        msg(
            "With any help from the coach, this match cannot set your best score. "
            "The review counts as help too."
        ),
        msg("Play on alone"),
        msg("Take the help"),
    ),
    Forfeit.DAILY_WIN: (
        msg("Watch the solution?"),
        msg(
            "This try will then not mark your calendar. "
            "Play it out, and you can try again for a win with help."
        ),
        msg("Keep playing"),
        term("the solution", "Watch it"),
    ),
    Forfeit.WIN: (
        msg("Watch the solution?"),
        msg("This deal will then not count as a win, even if you take over and finish it."),
        msg("Keep playing"),
        term("the solution", "Watch it"),
    ),
    Forfeit.SCORING: (
        msg("Lift the limit?"),
        msg("{scoring} scoring does not allow unlimited passes, so this deal will earn nothing more."),
        msg("Keep the limit"),
        term("the limit", "Lift it"),
    ),
    Forfeit.TOTAL: (
        msg("Reset the total?"),
        msg(
            "It goes back to 0 in every game that shares it. Only importing an earlier backup brings it back."
        ),
        term("the total", "Keep it"),
        term("the total", "Reset it"),
    ),
}
"""The title, the warning, and the ways to decline and to go on."""


def caution_dialog(state: State, caution: Caution) -> DialogContent:
    title, warning, decline, confirm = _WORDS[caution.forfeit]
    offers = (
        button(Offer(decline, Decline()), primary=True),
        button(Offer(confirm, Confirmed(caution.intent))),
    )
    scoring = state.scoring.name if state.scoring else ""
    return DialogContent(title, join(tag("p", warning.fill(scoring=scoring)), buttons(offers)))
