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
from patience.engine.words import listed, number
from patience.engine.zones import ANY_CARD, CELL, TABLEAU, Stock, Zone
from patience.games import GAMES

from .odds import careful_words, odds_words

_READING_ORDER = (Pack, Stock, FromStock, Overlap, Pairing, Zone, Restriction, Rule)
"""Under one heading, a rule is read with the first of these kinds that it belongs to."""


class Chapter(NamedTuple):
    heading: str
    paragraphs: list[str]


def introduction(variant: Variant) -> list[str]:
    game = variant.game
    aliases = [f"Also known as {listed(game.aliases, 'or')}."] if game.aliases else []
    return [game.summary, *aliases]


def chances(variant: Variant) -> list[str]:
    """How often careful play wins, and how often perfect play could, as far as those are known."""
    odds = odds_words(variant)
    return list(filter(None, [careful_words(variant), odds and f"{odds} That is with every card known."]))


def chapters(variant: Variant) -> list[Chapter]:
    """How the game is played, heading by heading."""
    written: dict[Topic, list[str]] = {topic: [] for topic in get_args(Topic)}
    for rule in sorted(variant.rules, key=_reading_place):
        for topic, text in rule.passages(variant).items():
            written[topic].append(text)
    written["Foundations"].append(_choosing_the_base(variant))
    written["Tableau"].append(_dragging_a_run(variant))
    sections: list[tuple[str, list[str]]] = [*written.items(), ("Score", _scoring(variant))]
    return [Chapter(heading, list(filter(None, texts))) for heading, texts in sections if any(texts)]


def _scoring(variant: Variant) -> list[str]:
    """A paragraph for each way of keeping score."""
    offered = variant.game.scorings
    named = "{}: " * (len(offered) > 1)
    return [named.format(each.name) + each.describe(variant) for each in offered if each.suits(variant)]


def match(variant: Variant) -> str | None:
    """How a match is scored, where the game has one."""
    if not (deals := variant.game.match):
        return None
    return (
        f"You can also play a match of {number(deals)} deals. Each deal scores a point for every card "
        f"on the foundations when it ends, so {deals * variant.goal} is a perfect score."
    )


def rulings(variant: Variant) -> list[str]:
    """The game's own rulings, and the common one where there is a stock to turn or an ace to play."""
    aces_start = variant.home_zone and variant.home_zone.empty.rank == ACE
    turns = [verb for verb in ("draw", "redeal") if verb in variant.actions]
    spared = ["play an ace at once"] if aces_start else []
    if turns:
        spared.append(f"wait until you are stuck to {listed(turns, 'or')}")
    common = [f"You need not {', nor '.join(spared)}."] if spared else []
    return [*variant.game.rulings, *common]


def relatives(game: Game) -> dict[str, list[Game]]:
    """A game's parent, children and siblings, each under words that say so."""
    others = [other for other in GAMES.values() if other is not game]
    found = {"Games that come from it": [other for other in others if other.parent is game]}
    if parent := game.parent:
        siblings = [other for other in others if other.parent is parent]
        found = {"It comes from": [parent], f"Also from {parent.name}": siblings, **found}
    related = {other for games in found.values() for other in games}
    found["In the same family"] = [
        other for other in others if other.family == game.family and other not in related
    ]
    return {kinship: games for kinship, games in found.items() if games}


def _reading_place(rule: Rule) -> int:
    return next(place for place, kind in enumerate(_READING_ORDER) if isinstance(rule, kind))


def _choosing_the_base(variant: Variant) -> str:
    chosen = variant.has_base and not variant.dealing.sets_base
    return "Auto-play never chooses the base for you." if chosen else ""


def _dragging_a_run(variant: Variant) -> str:
    tableau = variant.tableau_zone
    if variant.runs in (Runs(), Groups()) or not tableau.takes_from(TABLEAU) or not tableau.build:
        return ""
    room = ["empty cells"] if variant.piles_of(CELL) else []
    if tableau.empty == ANY_CARD:
        room.append("spaces")
    if not room:
        return ""
    cards = "any other cards" if variant.runs else "several cards"
    return (
        f"As a short cut, you may drag {cards} that are built on one another, if there are enough "
        f"{listed(room)} to carry them across in legal moves. Those moves are made for you, "
        "and count as one for Undo."
    )
