"""The controller's events, in words."""

from patience.app import events
from patience.app.intents import LookThrough, NewGame, ReopenRound, Restart, Rewind, Show, TakeUp
from patience.app.state import State
from patience.engine.cards import Card, rank_of
from patience.engine.words import counted
from patience.play.attempt import Attempt
from patience.play.hand import Refusal
from patience.present.controls import Notice, Offer
from patience.present.geometry import Geometry
from patience.present.words.figures import deal_name
from patience.storage.store import Trouble

from .installation import trouble_notice

_FIXED = {
    events.ImportBegun: Notice("Importing the backup…", (Offer("Details", Show("data")),)),
    events.LessonOver: Notice("Over to you. Hint is there whenever you are stuck."),
    events.InputLost: Notice(
        "The table changed while waking, so your moves were not played.", tone="warning"
    ),
    events.LimitLifted: Notice("Passes are now unlimited."),
    events.Unproved: Notice(
        "This deal has not been proved winnable.", (Offer("Find one that is", NewGame()),)
    ),
}


def news_notice(news: events.News, state: State, geometry: Geometry) -> Notice:
    match news:
        case events.LinkRefused() | events.Arrived() | events.BadAddress():
            return _of_link(news)
        case Refusal():
            return _refusal(news, state, geometry)
        case Trouble():
            return trouble_notice(news)
        case events.Paired(pair):
            return Notice(f"{_sum(pair)} A pair!")
        case events.Imported():
            return _imported(news)
        case events.Introduced():
            return Notice(f"New to {state.variant.game.name}?", (Offer("How to play", Show("rules")),))
        case events.Rewound(left):
            return Notice("Your moves are kept.", (Offer("Return to where I was", Rewind(left)),))
        case events.LimitLifted() if barred := state.scoring_ruled_out:
            return Notice(f"Passes are now unlimited, so {barred.name} scoring is off.")
    return _FIXED.get(type(news)) or _about_deals(news, state)


def _of_link(news: events.LinkRefused | events.Arrived | events.BadAddress) -> Notice:
    match news:
        case events.Arrived(played_another_way=True):
            return Notice("You played this deal another way here, and these moves stay.")
        case events.Arrived():
            return Notice("Your games have been brought over.")
        case events.BadAddress(incomplete=True):
            return Notice("That link is incomplete: its end is cut off.", tone="warning")
        case events.BadAddress(cause):
            return Notice(f"That link is not a deal: {cause}.", tone="warning")
    return Notice(news.cause, tone="warning")


def take_up(label: str, attempt: Attempt) -> Offer:
    return Offer(label, TakeUp(attempt.game, attempt.id))


def _imported(news: events.Imported) -> Notice:
    if news.won_there:
        return Notice("The backup has been imported. You had won that deal on another device.")
    if news.left_behind:
        rest = counted(news.left_behind, "thing")
        return Notice(f"The backup has been imported, but for {rest} left in the file.")
    return Notice("The backup has been imported.")


def _about_deals(news: events.News, state: State) -> Notice:
    unfinished = Offer("Unfinished deals", Show("unfinished"))
    match news:
        case events.GaveUp(attempt):
            return Notice("You gave up the last deal.", (take_up("Get it back", attempt),))
        case events.LeftWaiting(attempt):
            return Notice(f"{deal_name(attempt)} is waiting.", (take_up("Back to it", attempt),))
        case events.Reopened(given_up):
            text = "You gave this deal up. Play on, or restart." if given_up else "This deal is under way."
            return Notice(text, (Offer("Restart", Restart()),) * state.history.can_undo)
        case events.RoundEnded(score):
            return Notice(f"That round scored {score}.", (Offer("Get it back", ReopenRound()),))
        case events.Crowded(deals, full=True):
            return Notice(
                f"{deals} deals are unfinished. Give one up to begin this.", (unfinished,), "warning"
            )
    assert isinstance(news, events.Crowded)
    return Notice(f"{news.deals} deals are unfinished. Give some up?", (unfinished,))


def _refusal(refusal: Refusal, state: State, geometry: Geometry) -> Notice:
    reason, place, pair = refusal
    if pair:
        return Notice(f"{_sum(pair)} {reason}", tone="warning")
    hidden = place and geometry.conceals(state.variant.index[place.pile], state.position[place.pile])
    return Notice(reason, (Offer("Look", LookThrough(place.pile)),) if place and hidden else (), "warning")


def _sum(pair: tuple[Card, Card]) -> str:
    left, right = map(rank_of, pair)
    return f"{left} + {right} = {left + right}."
