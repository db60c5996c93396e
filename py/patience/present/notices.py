"""The line of news beside the table, and what it offers."""

from patience.coach.coach import Coach
from patience.coach.playback import Playback
from patience.engine.cards import rank_of
from patience.engine.position import Position
from patience.engine.reflexes import ForcedFill
from patience.engine.words import number
from patience.engine.zones import STOCK
from patience.session.news import (
    BadAddress,
    GaveUp,
    Imported,
    Introduced,
    Lifted,
    News,
    Refused,
    Rewound,
    Summed,
    Unproved,
)
from patience.session.passes import unlimited_instead
from patience.session.plays import Place
from patience.session.session import Session

from .advice import advice, warning
from .controls import Notice, Offer
from .geometry import Geometry
from .upkeep import Installation, trouble, upkeep

UNLIMITED = Offer("Unlimited passes", "lift pass limit")
SCORE_SHEET = Offer("Score sheet", "show", "match")


def notice(
    session: Session, coach: Coach, playback: Playback, geometry: Geometry, installation: Installation
) -> Notice | None:
    """The most pressing thing to say, if there is one."""
    if session.lobby.awaited:
        return Notice("No winnable deal is ready. Searching for one…", (Offer("Any deal", "deal any"),))
    news, spent, chore = session.news, spent_stock(session), upkeep(session.store, installation)
    if isinstance(news, Refused) and news.place == Place(STOCK) and spent:
        return spent
    if isinstance(news, Introduced) and coach.circling:
        news = None
    told = _from_news(news, session, geometry) if news else None
    if told and chore and isinstance(news, Introduced):
        told = chore if chore.offers else told._replace(text=f"{chore.text} {told.text}")
    asked_for = None if news else advice(session, coach, playback)
    return (
        asked_for
        or trouble(session.store)
        or told
        or _forced_fill(session.position)
        or warning(session, coach)
        or spent
        or chore
        or _match_progress(session)
    )


def spent_stock(session: Session) -> Notice | None:
    if not unlimited_instead(session.position):
        return None
    passes = (session.variant.redeals or 0) + 1
    allowed = "one pass" if passes == 1 else f"{number(passes)} passes"
    # A match and a daily deal are played by the rules that they began with.
    fixed = session.match or session.attempt.daily
    return Notice(f"The stock is spent: these rules allow {allowed}.", () if fixed else (UNLIMITED,))


def _from_news(news: News, session: Session, geometry: Geometry) -> Notice:
    match news:
        case Refused(reason, place):
            pile = session.variant.index[place.pile] if place else None
            hidden = pile is not None and geometry.conceals(pile, session.position.piles[pile])
            return Notice(reason, (Offer("Look", "look", place.pile),) if place and hidden else (), "warning")
        case Summed(left, right, refusal):
            total = f"{rank_of(left)} + {rank_of(right)} = {rank_of(left) + rank_of(right)}."
            return Notice(f"{total} {refusal}", tone="warning") if refusal else Notice(f"{total} A pair!")
        case Lifted():
            return Notice("Passes are now unlimited. The try with a limit counts as lost.")
        case Imported():
            return Notice("The backup has been imported.")
        case Introduced():
            return Notice(f"New to {session.variant.game.name}?", (Offer("How to play", "show", "rules"),))
        case BadAddress(cause):
            return Notice(f"That link is not a deal: {cause}.", tone="warning")
        case GaveUp(attempt):
            text = (
                f"That deal scored {attempt.position.score}."
                if session.match and attempt.id in (each.id for each in session.match.rounds)
                else "You gave up the last deal."
            )
            return Notice(text, (Offer("Get it back", "take up", str(attempt.id)),))
        case Unproved():
            return Notice("This deal has not been proved winnable.", (Offer("Find one that is", "new game"),))
        case Rewound():
            return Notice("Your moves are kept.", (Offer("Return to where I was", "undo"),))


def _forced_fill(position: Position) -> Notice | None:
    variant = position.variant
    if not isinstance(variant.fill, ForcedFill) or not (due := position.obligations()):
        return None
    sources = {move.source: variant.zones[variant.index[move.source]].noun for move in due}
    offers = (Offer(f"From {noun}", "play", f"{name}-{due[0].target}") for name, noun in sources.items())
    return Notice("Fill the space.", tuple(offers))


def _match_progress(session: Session) -> Notice | None:
    if not (match := session.match):
        return None
    if match.over:
        return Notice(f"The match is over: {match.total} of {match.perfect}.", (SCORE_SHEET,))
    return Notice(f"Match: deal {len(match.rounds)} of {match.length}, {match.total} so far.", (SCORE_SHEET,))
