"""The score sheet of a match."""

from patience.app.dialogs import ScoreSheet
from patience.app.intents import BeginMatch, NewGame, RestartMatch, ResumeMatch, Show
from patience.app.state import State
from patience.engine.words import number
from patience.play.match import Match
from patience.present.controls import DialogContent, Offer, button, buttons, note, table
from patience.present.frame.notices import onward
from patience.present.markup import Markup, join, tag
from patience.present.words.figures import options_summary


def match_dialog(state: State, sheet: ScoreSheet) -> DialogContent:
    match, best, game = sheet.match, sheet.best, state.attempt.game
    rule = (
        f"{number(match.length).capitalize()} deals, as they come. "
        f"Each card on a foundation scores 1, so {match.perfect} is perfect."
    )
    facts = [
        options_summary(match.variant),
        f"Best score without help: {'none yet' if best is None else best}.",
    ]
    body = join(
        tag("p", f"The match is over: {match.total} of {match.perfect}." if match.over else rule),
        _scores(match, sheet.standing) if match.rounds else None,
        note(". ".join(filter(None, facts))),
        buttons(button(offer, primary=not place) for place, offer in enumerate(_offers(state, match))),
    )
    return DialogContent(f"{game.name} match", body)


def restart_match_dialog(_: State) -> DialogContent:
    offers = (
        button(Offer("Keep this match", Show("match")), primary=True),
        button(Offer("Drop it and start again", RestartMatch())),
    )
    return DialogContent(
        "Start again?", join(tag("p", "This match and its scores will be lost."), buttons(offers))
    )


def _scores(match: Match, standing: Match) -> Markup:
    rows = [
        (
            str(place),
            str(now.number),
            f"{now.score}{' so far' * (stored.score is None)}{', helped' * now.helped}",
        )
        for place, (stored, now) in enumerate(zip(match.rounds, standing.rounds, strict=True), 1)
    ]
    rows += [(str(place + 1), "", "") for place in range(len(rows), match.length)]
    total = ("Total", "", tag("b", str(standing.total)))
    return tag("div", table(("Round", "Deal", "Score"), [*rows, total]), class_="figures")


def _offers(state: State, match: Match) -> list[Offer]:
    if not match.rounds or match.over:
        return [Offer("Start a match", BeginMatch()), *[Offer("New deal", NewGame())] * bool(state.match)]
    next_step = next_round(state, match) if state.match else Offer("Resume", ResumeMatch())
    return [next_step, Offer("Start again", BeginMatch())]


def next_round(state: State, match: Match) -> Offer:
    """The way on from the round on the table."""
    cut_short = match.is_open(state.attempt) and not match.all_dealt
    return onward(state)._replace(label="End this round") if cut_short else onward(state)
