"""A game's list of deals: those that are waiting, and the last few that were given up."""

from patience.app.dialogs import DealLists
from patience.app.intents import GiveUp
from patience.app.state import State
from patience.language import (
    joined,
    msg,
    term,
)
from patience.play.attempt import Attempt
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.frame.news import take_up
from patience.present.markup import Markup, join, tag
from patience.present.words.figures import deal_name, options_summary, progress


def unfinished_dialog(state: State, deals: DealLists) -> DialogContent:
    return DialogContent(
        state.attempt.game.name, deal_lists(state, deals) or note(msg("No other deal is unfinished."))
    )


def deal_lists(state: State, deals: DealLists) -> Markup:
    lists = ((msg("Unfinished deals"), deals.waiting), (term("heading", "Given up"), deals.given_up))
    return join(
        section(
            heading,
            tag(
                "ul",
                (_row(state, each, in_match=each.id in deals.open_rounds) for each in attempts),
                class_="deals",
            ),
        )
        for heading, attempts in lists
        if attempts
    )


def _row(state: State, attempt: Attempt, *, in_match: bool) -> Markup:
    name, kin = deal_name(attempt), attempt.game.kin
    facts = [kin.label] if kin and attempt.game is not state.attempt.game else []
    facts += [progress(attempt), *[term("part of a match", "match")] * in_match]
    facts += [options_summary(attempt.variant)] * bool(attempt.variant.changed_options)
    offers = [
        take_up(term("button", "Resume") if attempt.outcome == "playing" else msg("Get it back"), attempt)
    ]
    if attempt.outcome == "playing" and not in_match:
        offers.append(Offer(term("button", "Give up"), GiveUp(attempt.game, attempt.id)))
    words = tag("div", tag("b", name), note(joined(" · ", facts)))
    return tag("li", words, tag("div", buttons(map(button, offers)), role="group", aria_label=name))
