"""The Rules dialog, for the game and options on the table."""

from patience.app.state import State
from patience.engine.game import Game, Option
from patience.engine.variant import Variant
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.markup import Markup, join, tag
from patience.present.words.rulebook import chapters, introduction, match, relatives, rulings

from .pictures import diagram


def rules_dialog(state: State) -> DialogContent:
    variant = state.variant
    summary, *asides = introduction(variant)
    body = join(
        tag("div", tag("p", summary, class_="lead"), map(note, asides), diagram(variant), class_="opening"),
        (section(heading, (tag("p", text) for text in texts)) for heading, texts in chapters(variant)),
        _match(variant),
        _options(variant),
        _rulings(variant),
        _relatives(variant.game),
        section("Controls", buttons(button(Offer("Keys and gestures", "show", "keys")))),
    )
    return DialogContent(f"How to play {variant.game.name}", body)


def _match(variant: Variant) -> Markup | None:
    if not (scoring := match(variant)):
        return None
    return section("Match", tag("p", scoring), buttons(button(Offer("Score sheet", "show", "match"))))


def _options(variant: Variant) -> Markup | None:
    if not variant.game.options:
        return None
    return section(
        "Options",
        (_option(option, variant.options[option.name]) for option in variant.game.options),
        buttons(button(Offer("Change options", "show", "deal"))),
    )


def _option(option: Option, chosen: str) -> Markup:
    others = (choice.label.lower() for value, choice in option.choices.items() if value != chosen)
    return join(
        tag("p", f"{option.label}: ", tag("strong", option.choices[chosen].label.lower()), "."),
        note(f"You could also choose: {'; '.join(others)}."),
    )


def _rulings(variant: Variant) -> Markup | None:
    if not (settled := rulings(variant)):
        return None
    return section(
        "Rulings",
        note("Where the rule books leave a point open, this is how it is played here."),
        tag("ul", (tag("li", ruling) for ruling in settled)),
    )


def _relatives(game: Game) -> Markup | None:
    groups = [
        join(note(f"{kinship}:"), buttons(button(Offer(other.name, "open", other.id)) for other in games))
        for kinship, games in relatives(game).items()
    ]
    return section("Relatives", groups) if groups else None
