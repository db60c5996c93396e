"""What the coach can do, besides a hint."""

from patience.app.intents import Restart
from patience.app.state import State
from patience.present.controls import DialogContent, Offer, button, buttons, note
from patience.present.frame.advice import REVIEW, WATCH, WAY_BACK
from patience.present.frame.notices import pass_offers
from patience.present.markup import join, tag


def coach_dialog(state: State) -> DialogContent:
    coach, begun = state.coach, state.history.can_undo
    offers = [*pass_offers(state), *[REVIEW, WAY_BACK, Offer("Restart", Restart())] * begun]
    offers += [WATCH] * (not coach.dead_end)
    lead = tag("p", "No useful moves are left, so this game is lost.") if coach.dead_end else None
    peeking = "The review, the way back and the solution look at face-down cards."
    return DialogContent("Coach", join(lead, buttons(map(button, offers)), note(peeking)))
