"""The dialogs that give a link: a challenge, a game for review, and the way to another device."""

from collections.abc import Iterator

from patience.app.intents import Copy, Export, OpenLink, Share, Show
from patience.app.link_views import HandOver, SendGame
from patience.app.links.handover import Part
from patience.language import (
    joined,
    msg,
    paragraph,
    plural,
    term,
    worded,
)
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.markup import Markup, join, tag
from patience.present.wiring import named
from patience.present.words.figures import clock, deal_title, options_in_force, streak_line

from .text import link_field

_HELP = {
    "": msg("No help."),
    "hints": msg("With the coach’s help."),
    "solution": msg("The coach played some of it."),
}
_LEFT_OUT: dict[Part, str] = {
    "undo": msg("This game’s undo history, which is too long"),
    "deals": msg("Your other unfinished deals and matches"),
    "settings": msg("Settings, favourites and your own games"),
    "statistics": msg("Older results and scores"),
    "dailies": msg("Older daily wins"),
    "practice": msg("Puzzles, mistakes and past games"),
}


def send_dialog(view: SendGame, site: str) -> DialogContent:
    title = msg("Challenge a friend") if view.to_beat else msg("Send for review")
    if not (fragment := view.fragment):
        return DialogContent(title, tag("p", msg("This game has too many moves to fit in a link.")))
    lines = list(_message(view))
    message = "\n".join([*map(worded, lines), site + fragment])
    body = join(
        tag("blockquote", (tag("p", line) for line in lines), class_="message"),
        buttons(
            tag(
                "span",
                button(Offer(term("button", "Send…"), Share(message)), primary=True),
                class_="if-shares",
            ),
            button(Offer(msg("Copy message"), Copy(message)), primary=True),
        ),
        link_field(site + fragment, primary=False),
    )
    return DialogContent(title, body)


def _message(view: SendGame) -> Iterator[str]:
    game, (history, number) = view.game, view.game.line
    variant = history.opening.variant
    facts = [variant.game.name, *options_in_force(variant, game.scoring), deal_title(number, view.daily)]
    yield joined(" ", ["♠", joined(" · ", facts)])
    moves = game.line.length
    if not view.to_beat:
        yield plural(
            "Here is my game, after {count} move. What would you have played?",
            "Here is my game, after {count} moves. What would you have played?",
            count=moves,
        )
        return
    won = plural("Won in {count} move", "Won in {count} moves", count=moves)
    score = msg("score {score}", score=game.points(game.scoring)) if game.scoring else None
    yield joined(" · ", [won, clock(game.seconds), score])
    if view.streak:
        yield streak_line(view.streak)
    yield paragraph(_HELP[game.help], msg("Can you beat it?"))


def continue_dialog(view: HandOver, site: str) -> DialogContent:
    link, left_out = f"{site}#continue/{view.handover.letters}", view.handover.left_out
    code = tag(
        "lean-qr", value=link, on="#000000", off="#ffffff", min_correction_level="L", aria_hidden="true"
    )
    rest = section(
        term("heading", "Left out"),
        tag("ul", (tag("li", _LEFT_OUT[part]) for part in left_out)),
        note(msg("The file has everything.")),
        buttons(button(Offer(msg("Export everything"), Export()))),
        tag("p", role="status", class_="note"),
    )
    body = join(
        tag("div", code, role="img", aria_label=msg("QR code"), class_="qr"),
        tag(
            "p",
            msg(
                "Scan this with the other device. "
                "It carries this game, your recent daily wins and your streak."
            ),
        ),
        rest if left_out else note(msg("Your statistics, settings and other unfinished deals go too.")),
        link_field(link),
        note(
            msg("An iPhone opens a scanned link in Safari. For the installed app, paste it under Your data.")
        ),
    )
    return DialogContent(msg("Continue on another device"), body)


def other_device_section() -> Markup:
    entry = tag("textarea", name="text", rows=1, spellcheck="false", autocapitalize="off", required=True)
    return tag(
        "section",
        tag("h3", msg("Another device")),
        buttons(button(Offer(msg("Continue on another device"), Show("continue")))),
        tag(
            "form",
            tag("label", tag("span", msg("Paste a link from another device")), entry, class_="field entry"),
            buttons(tag("button", msg("Open the link"))),
            data_submit=named(OpenLink),
        ),
        data_keep=True,
    )
