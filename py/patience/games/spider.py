"""Spider, in which whole suits are put together on the tableau."""

from patience.engine.actions import DealOutUnlessSpace
from patience.engine.dealing import Across, Deal
from patience.engine.game import Choice, Game, Option
from patience.engine.layout import Layout, Sketch
from patience.engine.reflexes import RemoveWholeSuits
from patience.engine.routes import Runs
from patience.engine.rule import Pack, Rules
from patience.engine.scoring import SuitsLessMoves
from patience.engine.zones import TABLEAU, Stock, SuitFoundations, Tableau

from .vocabulary import DOWN_IN_ANY_SUIT, DOWN_IN_SUIT

FAMILY = "Spider"

TEN_PILES = Layout(
    Sketch(
        "f1 f2 | t*↓ | s",
        "f3 f4 |     |  ",
        "f5 f6 |     |  ",
        "f7 f8 |     |  ",
    ),
    Sketch(
        "f1..f8 . s",
        "   t*↓    ",
    ),
    depth=20,
)

SPIDER = Game(
    "spider",
    "Spider",
    family=FAMILY,
    summary="Two packs and ten piles. Put each suit in order, king to ace, and it leaves the table.",
    tagline="Sort whole suits",
    rules=Rules(
        Deal(Across(TABLEAU, 54, hidden=True)),
        SuitFoundations(8),
        RemoveWholeSuits(),
        Tableau(10, build=DOWN_IN_ANY_SUIT),
        Runs(DOWN_IN_SUIT),
        Stock(),
        DealOutUnlessSpace(TABLEAU, 10),
    ),
    layout=TEN_PILES,
    options=(
        Option(
            "suits",
            "Suits",
            Choice("1", "One", Pack(2, suits=1), brief="One suit"),
            Choice("2", "Two", Pack(2, suits=2), brief="Two suits"),
            Choice("4", "Four", Pack(2), brief="Four suits"),
        ),
    ),
    rulings=("With fewer than ten cards on the tableau, spaces do not bar the draw.",),
    scorings=(SuitsLessMoves(),),
)

GAMES = (SPIDER,)
