"""The score sheet of a match."""

from patience.engine.words import number
from patience.present.controls import Offer, Sheet, button, buttons, note, table
from patience.present.endings import onward
from patience.present.markup import Markup, join, tag
from patience.present.wording import options_summary
from patience.session.match import Match
from patience.session.session import Session


def match_sheet(session: Session) -> Sheet:
    matches = session.records.matches
    match = matches.latest(session.variant.game) or Match(session.variant)
    best = matches.best(match.variant)
    rule = (
        f"A match is {number(match.length)} deals, taken as they come. Each scores the cards on the "
        f"foundations when it ends, so {match.perfect} is perfect."
    )
    body = join(
        tag("p", rule),
        _scores(session, match) if match.rounds else None,
        note(
            ". ".join(
                filter(
                    None,
                    [options_summary(match.variant), f"Best score: {'none yet' if best is None else best}."],
                )
            )
        ),
        buttons(_offers(session, match)),
    )
    return Sheet(f"{session.variant.game.name} match", body)


def _scores(session: Session, match: Match) -> Markup:
    last = session.shelf.glance(match.variant.game.id, match.rounds[-1].id)
    so_far = last.position.score if last else 0
    rows = [
        (
            str(place),
            str(each.number),
            f"{so_far} so far" if each.score is None else str(each.score),
        )
        for place, each in enumerate(match.rounds, 1)
    ]
    rows += [(str(place + 1), "", "") for place in range(len(rows), match.length)]
    return tag(
        "div",
        table(("Round", "Deal", "Score"), [*rows, ("Total", "", tag("b", str(match.total)))]),
        class_="figures",
    )


def _offers(session: Session, match: Match) -> list[Markup]:
    if not match.rounds or match.over:
        return [button(Offer("Start a match", "begin match"), primary=True)]
    last = match.rounds[-1]
    if session.match:
        next_step = onward(session)
    elif last.score is None and last.id in session.shelf.ids(match.variant.game.id):
        next_step = Offer("Resume", "take up", str(last.id))
    else:
        next_step = Offer("Next deal", "continue match")
    can_go_on = next_step.command != "continue match" or not match.all_dealt
    return [button(next_step, primary=True)] * can_go_on + [button(Offer("Start again", "begin match"))]
