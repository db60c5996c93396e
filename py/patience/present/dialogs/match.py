"""The score sheet of a match."""

from patience.app.dialogs import ScoreSheet
from patience.app.intents import BeginMatch, NewGame, ResumeMatch
from patience.app.state import State
from patience.engine.errors import as_sentence
from patience.language import (
    figure,
    listed,
    msg,
    paragraph,
    plural,
    spelled,
    term,
)
from patience.play.match import Match
from patience.present.controls import DialogContent, Offer, button, buttons, note, table
from patience.present.frame.notices import onward
from patience.present.markup import Markup, join, tag
from patience.present.words.figures import options_in_force, options_summary


def match_dialog(state: State, sheet: ScoreSheet) -> DialogContent:
    match, best, game = sheet.match, sheet.best, sheet.match.variant.game
    options = options_summary(match.variant)
    record = (
        msg("Best score without help: none yet.")
        if best is None
        else msg("Best score without help: {score}.", score=best)
    )
    body = join(
        tag("p", _lead(match)),
        _scores(match, sheet.standing) if match.rounds else None,
        note(paragraph(as_sentence(options) if options else None, record)),
        _next_options(sheet),
        note(msg("Ending the match is final.")) if match.all_dealt and not match.over else None,
        buttons(button(offer, primary=not place) for place, offer in enumerate(_offers(state, sheet))),
    )
    return DialogContent(msg("{game} match", game=game.name), body)


def _lead(match: Match) -> str:
    if match.over:
        return msg("The match is over: {score} of {perfect}.", score=match.total, perfect=match.perfect)
    return paragraph(
        plural("{count} deal, as it comes.", "{count} deals, as they come.", count=spelled(match.length)),
        msg("Each card on a foundation scores 1, so {perfect} is perfect.", perfect=match.perfect),
    )


def _scores(match: Match, standing: Match) -> Markup:
    rows = [
        (
            str(place),
            str(now.number),
            _score(now.score or 0, final=stored.score is not None, helped=now.helped),
        )
        for place, (stored, now) in enumerate(zip(match.rounds, standing.rounds, strict=True), 1)
    ]
    rows += [(str(place + 1), "", "") for place in range(len(rows), match.length)]
    total = (term("heading", "Total"), "", tag("b", figure(standing.total)))
    return tag(
        "div",
        table((term("heading", "Round"), term("heading", "Deal"), term("heading", "Score")), [*rows, total]),
        class_="figures",
    )


def _score(score: int, *, final: bool, helped: bool) -> str:
    if final:
        return msg("{score}, helped", score=score) if helped else figure(score)
    return msg("{score} so far, helped", score=score) if helped else msg("{score} so far", score=score)


def _next_options(sheet: ScoreSheet) -> Markup | None:
    if (variant := sheet.draft.variant) is sheet.match.variant:
        return None
    options = options_in_force(variant, None)
    return (
        note(msg("A new match would have these options: {options}.", options=listed(options)))
        if options
        else None
    )


def _offers(state: State, sheet: ScoreSheet) -> list[Offer]:
    match, begin = sheet.match, BeginMatch(sheet.draft.variant, sheet.draft.settings["scoring"])
    on_the_table = match.is_at(state.attempt)
    if not match.rounds or match.over:
        return [Offer(msg("Start a match"), begin), *[Offer(msg("New deal"), NewGame())] * on_the_table]
    next_step = (
        next_round(state, match)
        if on_the_table
        else Offer(term("button", "Resume"), ResumeMatch(match.variant.game))
    )
    return [next_step, Offer(msg("Start again"), begin)]


def next_round(state: State, match: Match) -> Offer:
    """The way on from the round on the table."""
    cut_short = match.is_open(state.attempt) and not match.all_dealt
    return onward(state)._replace(label=msg("End this round")) if cut_short else onward(state)
