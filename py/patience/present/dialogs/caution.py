"""The question that comes before anything is wiped or forfeited."""

from patience.app.dialogs import Caution
from patience.app.forfeits import Forfeit
from patience.app.intents import Confirmed, Decline
from patience.app.state import State
from patience.present.controls import DialogContent, Offer, button, buttons
from patience.present.markup import join, tag

_WORDS = {
    Forfeit.MATCH: (
        "Start again?",
        "The match under way and its scores will be lost.",
        "Keep this match",
        "Drop it and start again",
    ),
    Forfeit.BEST_MATCH_SCORE: (
        "Take help in a match?",
        "With any help from the coach, this match cannot set your best score. The review counts as help too.",
        "Play on alone",
        "Take the help",
    ),
    Forfeit.DAILY_WIN: (
        "Watch the solution?",
        "This try will then not mark your calendar. Play it out, and you can try again for a win with help.",
        "Keep playing",
        "Watch it",
    ),
    Forfeit.WIN: (
        "Watch the solution?",
        "This deal will then not count as a win, even if you take over and finish it.",
        "Keep playing",
        "Watch it",
    ),
    Forfeit.SCORING: (
        "Lift the limit?",
        "{scoring} scoring does not allow unlimited passes, so this deal will earn nothing more.",
        "Keep the limit",
        "Lift it",
    ),
    Forfeit.TOTAL: (
        "Reset the total?",
        "It goes back to 0 in every game that shares it. Only importing an earlier backup brings it back.",
        "Keep it",
        "Reset it",
    ),
}
"""The title, the warning, and the ways to decline and to go on."""


def caution_dialog(state: State, caution: Caution) -> DialogContent:
    title, warning, decline, confirm = _WORDS[caution.forfeit]
    offers = (
        button(Offer(decline, Decline()), primary=True),
        button(Offer(confirm, Confirmed(caution.intent))),
    )
    return DialogContent(
        title, join(tag("p", warning.format(scoring=state.scoring and state.scoring.name)), buttons(offers))
    )
