"""The New game sheet: what to deal next, and all that can be done with the deal on the table."""

from patience.app.dialogs import Sheet
from patience.app.intents import ChangeDraft, Deal, LookThrough, Replay, Show
from patience.app.state import State
from patience.engine.cards import count_face_down
from patience.engine.position import Position
from patience.language import (
    joined,
    msg,
    plural,
    spelled,
    term,
    worded,
)
from patience.play.attempt import Attempt
from patience.play.match import Match
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.markup import Markup, join, tag
from patience.present.table.labels import pile_name
from patience.present.wiring import named
from patience.present.words.figures import deal_name

from .daily import daily_section
from .deal_fields import deal_fields
from .match import next_round
from .unfinished import deal_lists

_FORM = "deal-form"
_WINNABLE = {
    None: term("deal", "winnable"),
    "easy": term("deal", "winnable, easy"),
    "medium": term("deal", "winnable, medium"),
    "hard": term("deal", "winnable, hard"),
}


def deal_dialog(state: State, sheet: Sheet) -> DialogContent:
    """The form holds only the number, and is kept as typed while the rest is redrawn."""
    number = tag(
        "input",
        name="number",
        inputmode="numeric",
        autocomplete="off",
        placeholder=term("deal number", "Any"),
    )
    body = join(
        _lead(state),
        tag("div", deal_fields(sheet.draft), data_change=named(ChangeDraft), class_="choices"),
        tag(
            "form",
            tag("label", tag("span", msg("Deal number")), number, class_="field entry"),
            id=_FORM,
            data_submit=named(Deal),
            data_keep=True,
        ),
        tag("p", role="alert", class_="warning"),
        tag(
            "div",
            _match(state, sheet.match),
            daily_section(state, sheet.today),
            buttons(button(Offer(msg("House rules"), Show("house")))),
            deal_lists(state, sheet.deals),
            _on_the_table(state),
            class_="rest",
        ),
    )
    return DialogContent(msg("New game"), body)


def _lead(state: State) -> Markup:
    match = state.match if state.match and not state.match.over else None
    deal = tag(
        "button",
        term("button", "Deal"),
        form=_FORM,
        aria_describedby="at-stake",
        class_=None if match else "primary",
    )
    replay = button(Offer(msg("Replay this deal"), Replay()), disabled=not state.history.can_undo)
    return tag(
        "div",
        _round(state, match) if match else None,
        buttons(deal, replay),
        tag(
            "p",
            _match_at_stake(match) if match else _at_stake(state.attempt),
            id="at-stake",
            class_="note",
        ),
        class_="lead",
    )


def _round(state: State, match: Match) -> Markup:
    """In a match, the next deal is its next round."""
    offer = next_round(state, match)
    return _row(
        tag("b", msg("Round {round} of {rounds}", round=len(match.rounds), rounds=match.length)),
        button(offer, primary=True),
    )


def _match_at_stake(match: Match) -> str:
    if match.all_dealt:
        return msg("Ending the match is final. Dealing leaves it waiting.")
    return msg("Dealing leaves the match waiting.")


def _at_stake(attempt: Attempt) -> str:
    """What pressing Deal does to the deal on the table."""
    if attempt.outcome != "playing":
        return ""
    if not attempt.number:
        return msg("Dealing gives up this position.")
    if attempt.daily:
        return msg("Dealing gives up this daily, as a loss.")
    return msg("Dealing gives up this game, as a loss.")


def _match(state: State, match: Match | None) -> Markup | None:
    if not (length := state.attempt.game.match):
        return None
    waiting = match and not match.over and not match.is_at(state.attempt)
    terms = plural("{count} deal, one score", "{count} deals, one score", count=spelled(length))
    words = msg("Waiting for you") if waiting else _capitalised(terms)
    return tag(
        "div",
        tag("span", str(length), class_="pack", aria_hidden="true"),
        tag("div", button(Offer(term("button", "Match"), Show("match"))), tag("small", words)),
        class_="match-row",
    )


def _on_the_table(state: State) -> Markup:
    attempt, proved = state.attempt, state.attempt.proved
    facts = [attempt.game.name, _WINNABLE[proved.grade] if proved else None]
    offers = (
        Offer(msg("Copy this position"), Show("share position")),
        Offer(term("position", "Paste one"), Show("paste")),
    )
    return section(
        msg("On the table"),
        tag("div", tag("b", deal_name(attempt)), note(joined(" · ", facts))),
        buttons(map(button, offers)),
        _stacks(state.position),
    )


def _row(words: Markup, action: Markup) -> Markup:
    return tag("div", words, buttons(action), class_="row")


def _stacks(position: Position) -> Markup | None:
    variant = position.variant
    offers = [
        Offer(_capitalised(pile_name(variant, pile)), LookThrough(variant.names[pile]))
        for pile, cards in enumerate(position.piles)
        if len(cards) - count_face_down(cards) > 1 and pile not in variant.foundations
    ]
    summary = tag("summary", msg("Look through a pile"))
    return tag("details", summary, buttons(map(button, offers))) if offers else None


def _capitalised(phrase: str) -> str:
    """In words, for drawing at once. `str.capitalize` would make the other capitals small."""
    words = worded(phrase)
    return words[:1].upper() + words[1:]
