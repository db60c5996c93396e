"""The controller's events, in words."""

from patience.app import events
from patience.app.intents import LookThrough, NewGame, ReopenRound, Restart, Rewind, Show, TakeUp
from patience.app.state import State
from patience.engine.cards import Card, rank_of
from patience.language import msg, paragraph, plural, spelled, term
from patience.play.attempt import Attempt
from patience.play.hand import Refusal
from patience.present.controls import Notice, Offer
from patience.present.geometry import Geometry
from patience.present.words.figures import deal_name
from patience.storage.store import Trouble

from .installation import trouble_notice

_FIXED = {
    events.ImportBegun: Notice(
        msg("Importing the backup…"), (Offer(term("button", "Details"), Show("data")),)
    ),
    events.LessonOver: Notice(msg("Over to you. Hint is there whenever you are stuck.")),
    events.InputLost: Notice(
        msg("The table changed while waking, so your moves were not played."), tone="warning"
    ),
    events.LimitLifted: Notice(msg("Passes are now unlimited.")),
    events.Unproved: Notice(
        msg("This deal has not been proved winnable."), (Offer(msg("Find one that is"), NewGame()),)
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
            return Notice(paragraph(_sum(pair), msg("A pair!")))
        case events.Imported():
            return _imported(news)
        case events.Introduced():
            text = msg("New to {game}?", game=state.variant.game.name)
            return Notice(text, (Offer(msg("How to play"), Show("rules")),))
        case events.Rewound(left):
            return Notice(msg("Your moves are kept."), (Offer(msg("Return to where I was"), Rewind(left)),))
        case events.LimitLifted() if barred := state.scoring_ruled_out:
            return Notice(msg("Passes are now unlimited, so {scoring} scoring is off.", scoring=barred.name))
    return _FIXED.get(type(news)) or _about_deals(news, state)


def _of_link(news: events.LinkRefused | events.Arrived | events.BadAddress) -> Notice:
    match news:
        case events.Arrived(differs=True):
            return Notice(msg("You have other moves in this deal here, and they stay."))
        case events.Arrived():
            return Notice(msg("Your games have been brought over."))
        case events.BadAddress(incomplete=True):
            return Notice(msg("That link is incomplete: its end is cut off."), tone="warning")
        case events.BadAddress(cause):
            return Notice(msg("That link is not a deal: {cause}.", cause=cause), tone="warning")
    return Notice(news.cause, tone="warning")


def take_up(label: str, attempt: Attempt) -> Offer:
    return Offer(label, TakeUp(attempt.game, attempt.id))


def _imported(news: events.Imported) -> Notice:
    if news.won_there:
        return Notice(msg("The backup has been imported. You had won that deal on another device."))
    if news.left_behind:
        text = plural(
            "The backup has been imported, but for {count} thing left in the file.",
            "The backup has been imported, but for {count} things left in the file.",
            count=spelled(news.left_behind),
        )
        return Notice(text)
    return Notice(msg("The backup has been imported."))


def _about_deals(news: events.News, state: State) -> Notice:
    unfinished = Offer(msg("Unfinished deals"), Show("unfinished"))
    match news:
        case events.GaveUp(attempt):
            return Notice(msg("You gave up the last deal."), (take_up(msg("Get it back"), attempt),))
        case events.LeftWaiting(attempt):
            # Translators: {deal} is "Deal 42", "Daily deal, 25 Dec" or "Your position".
            text = msg("{deal} is waiting.", deal=deal_name(attempt))
            return Notice(text, (take_up(msg("Back to it"), attempt),))
        case events.Reopened(given_up):
            text = (
                msg("You gave this deal up. Play on, or restart.")
                if given_up
                else msg("This deal is under way.")
            )
            return Notice(text, (Offer(term("button", "Restart"), Restart()),) * state.history.can_undo)
        case events.RoundEnded(score):
            text = msg("That round scored {score}.", score=score)
            return Notice(text, (Offer(msg("Get it back"), ReopenRound()),))
        case events.Crowded(deals, full=True):
            text = plural(
                "{count} deal is unfinished. Give one up to begin this.",
                "{count} deals are unfinished. Give one up to begin this.",
                count=deals,
            )
            return Notice(text, (unfinished,), "warning")
    assert isinstance(news, events.Crowded)
    text = plural(
        "{count} deal is unfinished. Give some up?",
        "{count} deals are unfinished. Give some up?",
        count=news.deals,
    )
    return Notice(text, (unfinished,))


def _refusal(refusal: Refusal, state: State, geometry: Geometry) -> Notice:
    reason, place, pair = refusal
    if pair:
        return Notice(paragraph(_sum(pair), reason), tone="warning")
    hidden = place and geometry.conceals(state.variant.index[place.pile], state.position[place.pile])
    return Notice(
        reason,
        (Offer(term("button", "Look"), LookThrough(place.pile)),) if place and hidden else (),
        "warning",
    )


def _sum(pair: tuple[Card, Card]) -> str:
    left, right = map(rank_of, pair)
    return msg("{left} + {right} = {sum}.", left=left, right=right, sum=left + right)
