"""The Rules dialog, for the game and options on the table."""

from functools import cache

from patience.app.intents import OpenGame, Show, StartLesson
from patience.app.state import State
from patience.engine.game import Game, Option
from patience.engine.variant import Variant
from patience.practice.tips import tips
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.geometry import Geometry
from patience.present.markup import Markup, join, tag
from patience.present.words.primer import primer
from patience.present.words.rulebook import chances, chapters, introduction, match, relatives, rulings

from .keys import gesture_table
from .pictures import diagram

_LEAD = Offer("Show me the first moves", StartLesson())


def rules_dialog(state: State, geometry: Geometry | None = None) -> DialogContent:
    """The diagram follows `geometry`, or else the traditional layout."""
    variant, position = state.variant, state.position
    offer = _LEAD._replace(label="Show me the next moves") if state.history.can_undo else _LEAD
    start = tag(
        "div",
        tag("ol", (tag("li", line) for line in primer(variant)), class_="primer"),
        None if position.won or position.stuck or state.exercise else buttons(button(offer, primary=True)),
    )
    opening = tag("div", start, diagram(variant, geometry), class_="opening")
    return DialogContent(f"How to play {variant.game.name}", join(opening, _in_full(variant)))


@cache
def _in_full(variant: Variant) -> Markup:
    return join(
        _tips(variant),
        (section(heading, (tag("p", text) for text in texts)) for heading, texts in chapters(variant)),
        section(
            "On the table",
            gesture_table(variant),
            buttons(button(Offer("Keys and gestures", Show("keys")))),
        ),
        _match(variant),
        _options(variant),
        section(
            "House rules",
            tag("p", "If you learned it another way, you can change the rules and keep the game."),
            buttons(button(Offer("Change the rules", Show("house")))),
        ),
        _rulings(variant),
        section("About", tag("p", " ".join(introduction(variant))), map(note, chances(variant))),
        _relatives(variant.game),
    )


def _tips(variant: Variant) -> Markup | None:
    if not (found := tips(variant)):
        return None
    evidence = note(
        "In simulated games of this family, a player who kept each tip won more than one who broke it."
    )
    return section("Tips", tag("ul", (tag("li", tip) for tip in found)), evidence)


def _match(variant: Variant) -> Markup | None:
    if not (scoring := match(variant)):
        return None
    return section("Match", tag("p", scoring), buttons(button(Offer("Score sheet", Show("match")))))


def _options(variant: Variant) -> Markup | None:
    if not variant.game.options:
        return None
    return section(
        "Options",
        (_option(option, variant.options[option.name]) for option in variant.game.options),
        buttons(button(Offer("Change options", Show("deal")))),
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
        note("Players differ on these points. This is how they are played here."),
        tag("ul", (tag("li", ruling) for ruling in settled)),
    )


def _relatives(game: Game) -> Markup | None:
    groups = [
        join(note(f"{kinship}:"), buttons(button(Offer(other.name, OpenGame(other))) for other in games))
        for kinship, games in relatives(game).items()
    ]
    return section("Relatives", groups) if groups else None
