"""The dialog that takes a position as text, and shows how it was read before it is played."""

from collections.abc import Iterator, Sequence

from patience.app.address import Address
from patience.app.dialogs import PasteBox
from patience.app.intents import ChangePaste, Paste
from patience.app.state import State
from patience.engine.errors import as_sentence
from patience.engine.notation.rows import PILES, ROWS
from patience.engine.position import Position
from patience.engine.variant import Variant
from patience.games import kin_of
from patience.language import joined, msg, term
from patience.present.controls import DialogContent, buttons, note, radios
from patience.present.markup import Markup, join, tag
from patience.present.wiring import named
from patience.present.words.assumptions import assumptions
from patience.present.words.figures import options_in_force

from .miniature import Miniature

_FORM = "paste-form"
_ORDERS = {PILES: msg("Pile by pile"), ROWS: msg("Row by row")}
_HELP = msg(
    "Text or a link copied from Patience, a Freecell Solver or PySol board, or a fresh deal in rows. "
    "Only a link to a numbered deal counts in the statistics."
)


def paste_dialog(_: State, box: PasteBox) -> DialogContent:
    """It always has the same parts, so that the text box stays in place, and focused, as the rest changes."""
    preview, typed = box.preview, bool(box.text.strip())
    entry = tag(
        "textarea",
        name="text",
        rows=5,
        spellcheck="false",
        autocapitalize="off",
        autocomplete="off",
        data_input=named(ChangePaste),
    )
    label = tag("label", tag("span", term("heading", "Position")), entry, class_="field entry")
    assumed = assumptions(preview.reading) if preview.reading else []
    fields = _fields(preview.reading.position, preview.variants) if preview.reading else None
    refusal = as_sentence(preview.refusal) if typed and preview.refusal and not preview.orders else None
    waiting = bool(preview.orders and not preview.address)
    body = join(
        tag("form", label, id=_FORM, data_submit=named(Paste), data_keep=True),
        tag("p", refusal, role="alert", class_="warning"),
        tag("div", _board(box), class_="board", data_change=named(ChangePaste)),
        tag("div", map(note, assumed if typed else [_HELP]), class_="assumed"),
        tag("div", fields, class_="reading", data_change=named(ChangePaste)),
        buttons(
            tag("button", msg("Play it"), form=_FORM, class_="primary", disabled=waiting),
            tag("button", msg("Ask the coach"), form=_FORM, name="ask", value="yes", disabled=waiting),
        ),
    )
    return DialogContent(msg("Paste a position"), body)


def _board(box: PasteBox) -> Markup | None:
    if orders := box.preview.orders:
        chosen = box.choices.order
        offers = (_order(order, position, chosen=order == chosen) for order, position in orders.items())
        return tag(
            "fieldset", tag("legend", msg("Which way is it written?")), tag("div", offers), class_="field"
        )
    return _figure(box.preview.address) if box.preview.address else None


def _order(order: str, position: Position, *, chosen: bool) -> Markup:
    radio = tag("input", type="radio", id=f"choose-order-{order}", name="order", value=order, checked=chosen)
    return tag("label", tag("span", radio, _ORDERS[order]), _picture(position))


def _figure(address: Address) -> Markup:
    position = address.opening
    if address.variant and address.number:
        position = address.variant.deal(address.number)
    variant = position.variant if position else address.variant
    deal = msg("Deal {number}", number=str(address.number)) if address.number else None
    options = options_in_force(variant, None) if variant else []
    caption = tag("figcaption", joined(" · ", [address.game.name, deal, *options]))
    return tag("figure", _picture(position) if position else None, caption)


def _picture(position: Position) -> Markup:
    miniature = Miniature(position.variant, position=position)
    return tag(
        "svg",
        (miniature.draw(pile, ranks=True, suits=True) for pile in range(len(position.piles))),
        viewBox=miniature.view_box(margin=16),
        class_="miniature",
        role="img",
        aria_label=msg("The cards as they were read"),
    )


def _fields(position: Position, variants: Sequence[Variant]) -> Iterator[Markup]:
    """Only the games and options that can hold these cards."""
    variant = position.variant
    games = dict.fromkeys(each.game for each in variants)
    if len(games) > 1:
        choices = (tag("option", game.name, value=game.id, selected=game is variant.game) for game in games)
        menu = tag("select", choices, id="choose-game", name="game")
        yield tag("label", tag("span", term("heading", "Game")), menu, class_="field entry")
    for option in kin_of(variant.game)[0].options:
        values = {each.options[option.name] for each in variants if each.game is variant.game}
        if len(values) > 1:
            labels = {value: choice.label for value, choice in option.choices.items() if value in values}
            yield radios(option.name, option.label, labels, variant.options[option.name])
    if variant.redeals:
        counts = {str(count): str(count) for count in range(variant.redeals + 1)}
        yield radios("redeals", msg("Redeals left"), counts, str(position.redeals))
