"""The line of news beside the table, and what it offers."""

from typing import Literal, NamedTuple

from patience.engine.reflexes import ForcedFill
from patience.session.news import BadAddress, GaveUp, News, Refused, Rewound
from patience.session.session import Session

from .controls import Offer, button, buttons
from .markup import Markup, join, tag

_LONGEST = 160
"""Text from a link can be of any length."""


class Notice(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    tone: Literal["plain", "warning"] = "plain"

    def markup(self) -> Markup:
        text = self.text if len(self.text) <= _LONGEST else f"{self.text[:_LONGEST]}…"
        return join(
            tag("p", text, class_=self.tone), buttons(map(button, self.offers)) if self.offers else None
        )


def notice(session: Session) -> Notice | None:
    """The most pressing thing to say, if there is one."""
    if session.news:
        return _from_news(session.news)
    fill = session.variant.fill
    if isinstance(fill, ForcedFill) and (due := session.position.obligations()):
        sources = {move.source: session.variant.zones[session.variant.index[move.source]] for move in due}
        offers = (
            Offer(f"From {zone.noun}", "play", f"{name}-{due[0].target}") for name, zone in sources.items()
        )
        return Notice("Fill the space.", tuple(offers))
    return None


def _from_news(news: News) -> Notice:
    match news:
        case Refused(reason):
            return Notice(reason, tone="warning")
        case BadAddress(cause):
            return Notice(f"That link is not a deal: {cause}.", tone="warning")
        case GaveUp(attempt):
            return Notice("The last deal was given up.", (Offer("Get it back", "take up", str(attempt.id)),))
        case Rewound(cursor):
            return Notice("Your moves are kept.", (Offer("Return to where I was", "seek", str(cursor)),))
