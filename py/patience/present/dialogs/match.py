"""The score sheet of a match."""

from patience.app.dialogs import ScoreSheet
from patience.app.intents import BeginMatch, NewGame, ResumeMatch
from patience.app.state import State
from patience.engine.words import number
from patience.play.match import Match
from patience.present.controls import DialogContent, Offer, button, buttons, note, table
from patience.present.frame.notices import onward
from patience.present.markup import Markup, join, tag
from patience.present.words.figures import options_in_force, options_summary


def match_dialog(state: State, sheet: ScoreSheet) -> DialogContent:
    match, best, game = sheet.match, sheet.best, sheet.match.variant.game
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
        _next_options(sheet),
        note("Ending the match is final.") if match.all_dealt and not match.over else None,
        buttons(button(offer, primary=not place) for place, offer in enumerate(_offers(state, sheet))),
    )
    return DialogContent(f"{game.name} match", body)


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


def _next_options(sheet: ScoreSheet) -> Markup | None:
    if (variant := sheet.draft.variant) is sheet.match.variant:
        return None
    return note(
        f"A new match would have these options: {', '.join(options_in_force(variant, None)).lower()}."
    )


def _offers(state: State, sheet: ScoreSheet) -> list[Offer]:
    match, begin = sheet.match, BeginMatch(sheet.draft.variant, sheet.draft.settings["scoring"])
    on_the_table = match.is_at(state.attempt)
    if not match.rounds or match.over:
        return [Offer("Start a match", begin), *[Offer("New deal", NewGame())] * on_the_table]
    next_step = next_round(state, match) if on_the_table else Offer("Resume", ResumeMatch(match.variant.game))
    return [next_step, Offer("Start again", begin)]


def next_round(state: State, match: Match) -> Offer:
    """The way on from the round on the table."""
    cut_short = match.is_open(state.attempt) and not match.all_dealt
    return onward(state)._replace(label="End this round") if cut_short else onward(state)
