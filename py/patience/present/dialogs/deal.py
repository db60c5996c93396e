"""The dialog about the deal on the table: restart it, or choose another by number and options."""

from patience.app.state import State
from patience.engine.cards import count_face_down
from patience.engine.position import Position
from patience.play.attempt import Attempt
from patience.present.controls import DialogContent, Offer, button, buttons, note, radios, section
from patience.present.markup import Markup, join, tag
from patience.present.table.labels import pile_name
from patience.present.words.figures import deal_name

from .unfinished import deal_lists


def deal_dialog(state: State) -> DialogContent:
    variant = state.variant
    options = (
        radios(
            option.name,
            option.label,
            {value: choice.label for value, choice in option.choices.items()},
            variant.options[option.name],
        )
        for option in variant.game.options
    )
    number = tag("input", name="number", inputmode="numeric", autocomplete="off", placeholder="Any")
    form = tag(
        "form",
        options,
        tag("label", tag("span", "Deal number"), number, class_="field entry"),
        tag("p", role="alert", class_="warning"),
        buttons(tag("button", "Deal", class_="primary")),
        data_submit="deal",
    )
    restart = button(Offer("Restart", "restart"), disabled=not state.history.can_undo)
    match = button(Offer("Match", "show", "match")) if variant.game.match else None
    body = join(
        section(
            deal_name(state.attempt),
            _provenance(state.attempt),
            buttons(restart, match, button(Offer("Coach", "show", "coach"))),
        ),
        section("Another deal", form),
        section(
            "Positions",
            buttons(
                button(Offer("Copy this position", "show", "share position")),
                button(Offer("Paste one", "show", "paste")),
            ),
        ),
        deal_lists(state),
        _stacks(state.position),
    )
    return DialogContent(variant.game.name, body)


def _provenance(attempt: Attempt) -> Markup | None:
    if not attempt.proved:
        return None
    grade = attempt.proved.grade
    return note(f"Proved winnable, and graded {grade} for this game." if grade else "Proved winnable.")


def _stacks(position: Position) -> Markup | None:
    variant = position.variant
    offers = [
        Offer(pile_name(variant, pile).capitalize(), "show", f"look:{variant.names[pile]}")
        for pile, cards in enumerate(position.piles)
        if len(cards) - count_face_down(cards) > 1 and pile not in variant.foundations
    ]
    return section("Look through a pile", buttons(map(button, offers))) if offers else None
