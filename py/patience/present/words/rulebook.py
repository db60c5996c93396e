"""A game's written rules, put together from its declaration. The Rules dialog and the manual share them."""

from typing import NamedTuple, get_args

from patience.engine.actions import FromStock
from patience.engine.cards import ACE
from patience.engine.game import Game
from patience.engine.overlap import Overlap
from patience.engine.pairs import Pairing
from patience.engine.restrictions import Restriction
from patience.engine.routes import Groups, Runs
from patience.engine.rule import Pack, Rule, Topic
from patience.engine.variant import Variant
from patience.engine.zones import ANY_CARD, CELL, TABLEAU, Stock, Zone
from patience.games import GAMES
from patience.language import listed, msg, paragraph, plural, spelled, term

from .odds import careful_words, odds_words

_READING_ORDER = (Pack, Stock, FromStock, Overlap, Pairing, Zone, Restriction, Rule)
"""Under one heading, a rule is read with the first of these kinds that it belongs to."""

_HEADINGS: dict[Topic, str] = {
    "Goal": term("heading", "Goal"),
    # Translators: How the cards are dealt.
    "Deal": term("rules heading", "Deal"),
    "Foundations": term("heading", "Foundations"),
    "Tableau": term("heading", "Tableau"),
    "Spaces": term("heading", "Spaces"),
    "Cells": term("heading", "Cells"),
    "Reserve": term("heading", "Reserve"),
    "Stock": term("heading", "Stock"),
    "Redeals": term("heading", "Redeals"),
}

_NEED_NOT = {
    (True, False, False): msg("You need not play an ace at once."),
    (True, True, False): msg("You need not play an ace at once, nor wait until you are stuck to draw."),
    (True, False, True): msg("You need not play an ace at once, nor wait until you are stuck to redeal."),
    (True, True, True): msg(
        "You need not play an ace at once, nor wait until you are stuck to draw or redeal."
    ),
    (False, True, False): msg("You need not wait until you are stuck to draw."),
    (False, False, True): msg("You need not wait until you are stuck to redeal."),
    (False, True, True): msg("You need not wait until you are stuck to draw or redeal."),
}
"""By whether the game has aces to play, a draw and a redeal."""


class Chapter(NamedTuple):
    heading: str
    paragraphs: list[str]


def introduction(variant: Variant) -> list[str]:
    game = variant.game
    aliases = [msg("Also known as {names}.", names=listed(game.aliases, "or"))] if game.aliases else []
    return [game.summary, *aliases]


def chances(variant: Variant) -> list[str]:
    """How often careful play wins, and how often perfect play could, as far as those are known."""
    odds = odds_words(variant)
    return list(
        filter(
            None, [careful_words(variant), odds and paragraph(odds, msg("That is with every card known."))]
        )
    )


def chapters(variant: Variant) -> list[Chapter]:
    """How the game is played, heading by heading."""
    written: dict[Topic, list[str]] = {topic: [] for topic in get_args(Topic)}
    for rule in sorted(variant.rules, key=_reading_place):
        for topic, text in rule.passages(variant).items():
            written[topic].append(text)
    written["Foundations"].append(_choosing_the_base(variant))
    written["Tableau"].append(_dragging_a_run(variant))
    sections = [(_HEADINGS[topic], texts) for topic, texts in written.items()]
    sections.append((term("heading", "Score"), _scoring(variant)))
    return [Chapter(heading, list(filter(None, texts))) for heading, texts in sections if any(texts)]


def _scoring(variant: Variant) -> list[str]:
    """A paragraph for each way of keeping score."""
    offered = variant.game.scorings
    usable = [each for each in offered if each.suits(variant)]
    if len(offered) == 1:
        return [each.describe(variant) for each in usable]
    return [term("label", "{label}: {text}", label=each.name, text=each.describe(variant)) for each in usable]


def match(variant: Variant) -> str | None:
    """How a match is scored, where the game has one."""
    if not (deals := variant.game.match):
        return None
    return paragraph(
        plural(
            "You can also play a match of {count} deal.",
            "You can also play a match of {count} deals.",
            count=spelled(deals),
        ),
        msg(
            "Each deal scores a point for every card on the foundations when it ends, "
            "so {points} is a perfect score.",
            points=deals * variant.goal,
        ),
    )


def rulings(variant: Variant) -> list[str]:
    """The game's own rulings, and the common one where there is a stock to turn or an ace to play."""
    aces_start = variant.home_zone is not None and variant.home_zone.empty.rank == ACE
    common = _NEED_NOT.get((aces_start, "draw" in variant.actions, "redeal" in variant.actions))
    return [*variant.game.rulings, *([common] if common else [])]


def relatives(game: Game) -> list[tuple[str, list[Game]]]:
    """A game's parent, children and siblings, each under words that say so."""
    others = [other for other in GAMES.values() if other is not game]
    found: list[tuple[str, list[Game]]] = []
    if parent := game.parent:
        siblings = [other for other in others if other.parent is parent]
        # Translators: These label lists of games. "It" is the game whose rules are shown.
        found += [(msg("It comes from"), [parent]), (msg("Also from {game}", game=parent.name), siblings)]
    found.append((msg("Games that come from it"), [other for other in others if other.parent is game]))
    related = {other for _, games in found for other in games}
    family = [other for other in others if other.family == game.family and other not in related]
    found.append((msg("In the same family"), family))
    return [(kinship, games) for kinship, games in found if games]


def _reading_place(rule: Rule) -> int:
    return next(place for place, kind in enumerate(_READING_ORDER) if isinstance(rule, kind))


def _choosing_the_base(variant: Variant) -> str:
    chosen = variant.has_base and not variant.dealing.sets_base
    return msg("Auto-play never chooses the base for you.") if chosen else ""


def _dragging_a_run(variant: Variant) -> str:
    tableau = variant.tableau_zone
    if variant.runs in (Runs(), Groups()) or not tableau.takes_from(TABLEAU) or not tableau.build:
        return ""
    room = [term("room to move cards", "empty cells")] if variant.piles_of(CELL) else []
    if tableau.empty == ANY_CARD:
        room.append(term("room to move cards", "spaces"))
    if not room:
        return ""
    if variant.runs:
        # Translators: {room} is "empty cells", "spaces" or both.
        short_cut = msg(
            "As a short cut, you may drag any other cards that are built on one another, "
            "if there are enough {room} to carry them across in legal moves."
        )
    else:
        short_cut = msg(
            "As a short cut, you may drag several cards that are built on one another, "
            "if there are enough {room} to carry them across in legal moves."
        )
    return paragraph(
        short_cut.fill(room=listed(room)), msg("Those moves are made for you, and count as one for Undo.")
    )
