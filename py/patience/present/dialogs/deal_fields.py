"""The New game sheet's choices: the game's kin and options, the kind of deal, and the scoring."""

from collections.abc import Iterator

from patience.app.draft import Draft
from patience.deals.grades import grades_of
from patience.engine.scoring import ruled_out
from patience.games import kin_of
from patience.language import (
    msg,
)
from patience.present.controls import radios
from patience.present.markup import Markup, tag
from patience.storage.settings import SETTINGS, Name

_GRADES = {
    "auto": msg("Easy until you win, then medium too."),
    "easy": msg("Casual play usually wins."),
    "medium": msg("Careful play usually wins."),
    "hard": msg("May take undo, or luck."),
    "mixed": msg("Easy, medium and hard."),
}


def deal_fields(draft: Draft) -> Iterator[Markup]:
    variant = draft.variant
    game = variant.game
    if game.kin:
        labels = {each.id: each.kin.label for each in kin_of(game) if each.kin}
        yield radios("game", game.kin.choice, labels, game.id)
    # Kin list the same choices in different orders, and none may change places under a finger.
    for option in kin_of(game)[0].options:
        labels = {value: choice.label for value, choice in option.choices.items()}
        yield radios(option.name, option.label, labels, variant.options[option.name])
    yield _setting(draft, "deals")
    if any(grades_of(variant)):
        winnable = draft.settings["deals"] == "winnable"
        meaning = _GRADES[draft.settings["grade"]] if winnable else msg("Only winnable deals are graded.")
        yield _setting(draft, "grade", meaning, disabled=not winnable)
    if game.scorings[1:]:
        yield tag("div", _setting(draft, "scoring"), _scoring_warning(draft), class_="field")


def _setting(draft: Draft, name: Name, explanation: str = "", *, disabled: bool = False) -> Markup:
    setting = SETTINGS[name]
    return radios(name, setting.label, setting.choices, draft.settings[name], explanation, disabled=disabled)


def _scoring_warning(draft: Draft) -> Markup | None:
    """The choice of scoring stands when the options rule it out, but the player must know."""
    if not (barred := ruled_out(draft.variant, draft.settings["scoring"])):
        return None
    # Translators: The scoring may be Vegas, and the options "one pass".
    text = msg(
        "No score: {scoring} needs {options}.", scoring=barred.name, options=barred.needs(draft.variant)
    )
    return tag("div", text, role="alert", class_="note warning")
