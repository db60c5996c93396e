"""The dialogs that give a link: a challenge, a game for review, and the way to another device."""

from collections.abc import Iterator

from patience.app.intents import Copy, Export, OpenLink, Share, Show
from patience.app.link_views import HandOver, SendGame
from patience.app.links.handover import Part
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.markup import Markup, join, tag
from patience.present.wiring import named
from patience.present.words.figures import clock, day_name, options_in_force, points, tally

from .text import text_dialog

_HELP = {"": "No help.", "hints": "With the coach’s help.", "solution": "The coach played some of it."}
_LEFT_OUT: dict[Part, str] = {
    "undo": "This game’s undo history, which is too long",
    "deals": "Your other unfinished deals and matches",
    "settings": "Settings, favourites and your own games",
    "statistics": "Older results and scores",
    "dailies": "Older daily wins",
    "practice": "Puzzles, mistakes and past games",
}


def send_dialog(view: SendGame, site: str) -> DialogContent:
    title = "Challenge a friend" if view.to_beat else "Send for review"
    if not (fragment := view.fragment):
        return DialogContent(title, tag("p", "This game has too many moves to fit in a link."))
    lines = list(_message(view))
    message = "\n".join([*lines, site + fragment])
    body = join(
        tag("blockquote", (tag("p", line) for line in lines), class_="message"),
        buttons(
            tag("span", button(Offer("Send…", Share(message)), primary=True), class_="if-shares"),
            button(Offer("Copy message", Copy(message)), primary=True),
        ),
        text_dialog(title, {"Link": site + fragment}, primary=False).body,
    )
    return DialogContent(title, body)


def _message(view: SendGame) -> Iterator[str]:
    game, (history, number) = view.game, view.game.line
    variant = history.opening.variant
    deal = f"Daily deal, {day_name(view.daily)}" if view.daily else f"Deal {number}" if number else None
    yield "♠ " + " · ".join(filter(None, [variant.game.name, *options_in_force(variant, game.scoring), deal]))
    moves = tally(game.line.length, "move")
    if not view.to_beat:
        yield f"Here is my game, after {moves}. What would you have played?"
        return
    score = [f"score {points(game.points(game.scoring))}"] if game.scoring else []
    yield " · ".join([f"Won in {moves}", clock(game.seconds), *score])
    if view.streak:
        yield f"Streak: {tally(view.streak, 'day')}"
    yield f"{_HELP[game.help]} Can you beat it?"


def continue_dialog(view: HandOver, site: str) -> DialogContent:
    link, left_out = f"{site}#continue/{view.handover.letters}", view.handover.left_out
    code = tag(
        "lean-qr", value=link, on="#000000", off="#ffffff", min_correction_level="L", aria_hidden="true"
    )
    rest = section(
        "Left out",
        tag("ul", (tag("li", _LEFT_OUT[part]) for part in left_out)),
        note("The file has everything."),
        buttons(button(Offer("Export everything", Export()))),
        tag("p", role="status", class_="note"),
    )
    body = join(
        tag("div", code, role="img", aria_label="QR code", class_="qr"),
        tag(
            "p",
            "Scan this with the other device. It carries this game, your recent daily wins and your streak.",
        ),
        rest if left_out else note("Your statistics, settings and other unfinished deals go too."),
        text_dialog("", {"Link": link}).body,
        note("An iPhone opens a scanned link in Safari. For the installed app, paste it under Your data."),
    )
    return DialogContent("Continue on another device", body)


def other_device_section() -> Markup:
    entry = tag("textarea", name="text", rows=1, spellcheck="false", autocapitalize="off", required=True)
    return tag(
        "section",
        tag("h3", "Another device"),
        buttons(button(Offer("Continue on another device", Show("continue")))),
        tag(
            "form",
            tag("label", tag("span", "Paste a link from another device"), entry, class_="field entry"),
            buttons(tag("button", "Open the link")),
            data_submit=named(OpenLink),
        ),
        data_keep=True,
    )
