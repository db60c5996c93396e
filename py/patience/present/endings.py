"""The panel that lies on the table once a game is won, or has no move left."""

from patience.session.session import Session
from patience.session.statistics import summarise

from .advice import REVIEW
from .controls import Offer, button, buttons, note
from .daily import share_offer
from .markup import Markup, join, tag
from .notices import SCORE_SHEET, spent_stock
from .wording import clock, tally


def ending(session: Session) -> Markup:
    if session.position.won:
        return tag("div", _victory(session), class_="won")
    return tag("div", _dead_end(session), class_="stuck") if session.position.stuck else Markup()


def onward(session: Session) -> Offer:
    """The offer that ends this deal."""
    match = session.match
    game = session.variant.game
    if session.attempt.guest and any(each.variant.game is game for each in session.shelf.in_progress()):
        return Offer("Back to my game", "open", game.id)
    if not match:
        return Offer("New deal", "new game")
    if not match.all_dealt:
        return Offer("Next deal", "new game")
    return SCORE_SHEET if match.over else Offer("End the match", "end match")


def _victory(session: Session) -> Markup:
    daily = session.attempt.daily
    moves = tally(session.history.now.total, "move")
    time = f"{clock(session.seconds)} and " if session.settings.on("clock") else ""
    return join(
        tag("h2", "You won!"),
        tag("p", f"{session.variant.game.name} in {time}{moves}."),
        note(_standing(session)),
        buttons(button(onward(session), primary=True), button(share_offer(daily) if daily else REVIEW)),
    )


def _standing(session: Session) -> str:
    attempt = session.attempt
    if not attempt.number:
        return "A pasted position does not count in the statistics."
    results = session.records.ledger.results(session.variant)
    now, before = summarise(results), summarise([each for each in results if each.id != attempt.id])
    remarks = ["With the coach’s help."] * attempt.helped
    if now.won == 1:
        return " ".join(["Your first win.", *remarks])
    remarks.append(f"{tally(now.won, 'win')} in {tally(now.played, 'deal')}.")
    if now.streak > 1:
        remarks.append(f"{now.streak} in a row.")
    if now.best_seconds != before.best_seconds and session.settings.on("clock"):
        remarks.append("Your best time!")
    if now.fewest_moves != before.fewest_moves:
        remarks.append("Your fewest moves!")
    return " ".join(remarks)


def _dead_end(session: Session) -> Markup:
    spent = spent_stock(session)
    ways_back = [Offer("Step back", "undo"), Offer("Restart", "restart"), REVIEW] * session.history.can_undo
    return join(
        tag("h2", "No moves left"),
        note(spent.text) if spent else None,
        buttons(
            map(button, [*(spent.offers if spent else ()), *ways_back]),
            button(onward(session), primary=True),
        ),
    )
