"""The dialog about the deal on the table: restart it, or choose another by number and options."""

from patience.present.controls import Offer, Sheet, button, buttons, radios, section
from patience.present.markup import join, tag
from patience.present.wording import deal_name
from patience.session.session import Session


def deal_sheet(session: Session) -> Sheet:
    variant = session.variant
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
    restart = button(Offer("Restart", "restart"), disabled=not session.history.can_undo)
    body = join(section(deal_name(session.attempt), buttons(restart)), section("Another deal", form))
    return Sheet(variant.game.name, body)
