"""Beleaguered Castle and its kin: every card in view, moved one at a time."""

from patience.engine.cards import ACE
from patience.engine.dealing import Across, Deal, FittingHome, TakeOut
from patience.engine.game import Game
from patience.engine.relations import EITHER_WAY_WRAPPING, SAME_SUIT, Relation
from patience.engine.rule import Rules
from patience.engine.zones import TABLEAU, Foundations, Tableau

from .vocabulary import DOWN_IN_ANY_SUIT, FOUNDATIONS_FROM_A_BASE, TABLEAU_WRAPS

FAMILY = "Castle"

BELEAGUERED_CASTLE = Game(
    "beleaguered-castle",
    "Beleaguered Castle",
    family=FAMILY,
    summary="Two wings of open rows around the aces. Everything hangs on making a space.",
    rules=Rules(Deal(TakeOut(ACE), Across(TABLEAU, 48)), Foundations(), Tableau(8, build=DOWN_IN_ANY_SUIT)),
)

CITADEL = Game(
    "citadel",
    "Citadel",
    family=FAMILY,
    parent=BELEAGUERED_CASTLE,
    summary="A gentler Beleaguered Castle, in which cards go home during the deal.",
    rules=BELEAGUERED_CASTLE.rules.but(Deal(Across(TABLEAU, 52, diversion=FittingHome()))),
    rulings=("An ace sent home during the deal costs its row no turn.",),
)

STREETS_AND_ALLEYS = Game(
    "streets-and-alleys",
    "Streets and Alleys",
    family=FAMILY,
    parent=BELEAGUERED_CASTLE,
    summary="Beleaguered Castle with the aces buried among the rest.",
    rules=BELEAGUERED_CASTLE.rules.but(Deal(Across(TABLEAU, 52))),
)

CHESSBOARD = Game(
    "chessboard",
    "Chessboard",
    family=FAMILY,
    parent=BELEAGUERED_CASTLE,
    summary="Build either way in suit, and choose the base yourself.",
    rules=Rules(
        Deal(Across(TABLEAU, 52)),
        FOUNDATIONS_FROM_A_BASE,
        Tableau(10, build=Relation(EITHER_WAY_WRAPPING, SAME_SUIT)),
    ),
    rulings=(TABLEAU_WRAPS,),
)

GAMES = (BELEAGUERED_CASTLE, CITADEL, STREETS_AND_ALLEYS, CHESSBOARD)
