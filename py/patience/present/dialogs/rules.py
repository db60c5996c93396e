"""The Rules dialog, for the game and options on the table."""

from patience.app.intents import OpenGame, Show, StartLesson
from patience.app.state import State
from patience.engine.game import Game, Option
from patience.engine.variant import Variant
from patience.language import msg, paragraph, per_language, series, term
from patience.practice.tips import tips
from patience.present.controls import DialogContent, Offer, button, buttons, note, section
from patience.present.geometry import Geometry
from patience.present.markup import Markup, join, tag
from patience.present.words.primer import primer
from patience.present.words.rulebook import chances, chapters, introduction, match, relatives, rulings

from .keys import gesture_table
from .pictures import diagram

_LEAD = Offer(msg("Show me the first moves"), StartLesson())
_LABEL = term("label", "{label}:")


def rules_dialog(state: State, geometry: Geometry | None = None) -> DialogContent:
    """The diagram follows `geometry`, or else the traditional layout."""
    variant, position = state.variant, state.position
    offer = _LEAD._replace(label=msg("Show me the next moves")) if state.history.can_undo else _LEAD
    start = tag(
        "div",
        tag("ol", (tag("li", line) for line in primer(variant)), class_="primer"),
        None if position.won or position.stuck or state.exercise else buttons(button(offer, primary=True)),
    )
    opening = tag("div", start, diagram(variant, geometry), class_="opening")
    return DialogContent(msg("How to play {game}", game=variant.game.name), join(opening, _in_full(variant)))


@per_language
def _in_full(variant: Variant) -> Markup:
    return join(
        _tips(variant),
        (section(heading, (tag("p", text) for text in texts)) for heading, texts in chapters(variant)),
        section(
            msg("On the table"),
            gesture_table(variant),
            buttons(button(Offer(msg("Keys and gestures"), Show("keys")))),
        ),
        _match(variant),
        _options(variant),
        section(
            msg("House rules"),
            tag("p", msg("If you learned it another way, you can change the rules and keep the game.")),
            buttons(button(Offer(msg("Change the rules"), Show("house")))),
        ),
        _rulings(variant),
        section(
            term("heading", "About"), tag("p", paragraph(*introduction(variant))), map(note, chances(variant))
        ),
        _relatives(variant.game),
    )


def _tips(variant: Variant) -> Markup | None:
    if not (found := tips(variant)):
        return None
    evidence = note(
        msg("In simulated games of this family, a player who kept each tip won more than one who broke it.")
    )
    return section(term("heading", "Tips"), tag("ul", (tag("li", tip) for tip in found)), evidence)


def _match(variant: Variant) -> Markup | None:
    if not (scoring := match(variant)):
        return None
    return section(
        # Translators: A match is several deals whose scores are added up.
        term("heading", "Match"),
        tag("p", scoring),
        buttons(button(Offer(msg("Score sheet"), Show("match")))),
    )


def _options(variant: Variant) -> Markup | None:
    if not variant.game.options:
        return None
    return section(
        term("heading", "Options"),
        (_option(option, variant.options[option.name]) for option in variant.game.options),
        buttons(button(Offer(msg("Change options"), Show("deal")))),
    )


def _option(option: Option, chosen: str) -> Markup:
    others = series((choice.label for value, choice in option.choices.items() if value != chosen), long=True)
    return join(
        tag("p", _LABEL.fill(label=option.label), " ", tag("strong", option.choices[chosen].label)),
        note(msg("You could also choose: {choices}.", choices=others)),
    )


def _rulings(variant: Variant) -> Markup | None:
    if not (settled := rulings(variant)):
        return None
    return section(
        term("heading", "Rulings"),
        note(msg("Players differ on these points. This is how they are played here.")),
        tag("ul", (tag("li", ruling) for ruling in settled)),
    )


def _relatives(game: Game) -> Markup | None:
    groups = [
        join(
            note(_LABEL.fill(label=kinship)),
            buttons(button(Offer(other.name, OpenGame(other))) for other in games),
        )
        for kinship, games in relatives(game)
    ]
    return section(term("heading", "Relatives"), groups) if groups else None
