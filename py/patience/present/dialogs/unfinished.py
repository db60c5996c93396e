"""A game's list of deals: those that are waiting, and the last few that were given up."""

from patience.app.state import State
from patience.play.attempt import Attempt
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.frame.news import attempt_name, take_up
from patience.present.markup import Markup, join, tag
from patience.present.words.figures import deal_name, options_summary, progress


def unfinished_dialog(state: State) -> DialogContent:
    return DialogContent(state.attempt.game.name, deal_lists(state) or note("No other deal is unfinished."))


def deal_lists(state: State) -> Markup:
    others = [save.summary for save in state.records.saved_games.all(state.attempt.game)]
    lists = {
        heading: [
            _row(state, each) for each in others if each.outcome == outcome and each.id != state.attempt.id
        ]
        for heading, outcome in (("Unfinished deals", "playing"), ("Given up", "lost"))
    }
    return join(section(heading, tag("ul", rows, class_="deals")) for heading, rows in lists.items() if rows)


def _row(state: State, attempt: Attempt) -> Markup:
    name, in_match = deal_name(attempt), state.records.is_open_round(attempt)
    facts = [progress(attempt), *["match"] * in_match]
    facts += [options_summary(attempt.variant)] * bool(attempt.variant.changed_options)
    offers = [take_up("Resume" if attempt.outcome == "playing" else "Get it back", attempt)]
    if attempt.outcome == "playing" and not in_match:
        offers.append(Offer("Give up", "give up", attempt_name(attempt)))
    words = tag("div", tag("b", name), note(" · ".join(facts)))
    return tag("li", words, tag("div", buttons(map(button, offers)), role="group", aria_label=name))
