"""Games of placing: each card from the stock goes on any pile, and leaves only for a foundation."""

from patience.engine.dealing import AcesHome, Across, Deal, FirstAce
from patience.engine.game import Game
from patience.engine.layout import Layout, Sketch
from patience.engine.relations import ANY_SUIT, ANYTHING, UP, Relation
from patience.engine.rule import Rules
from patience.engine.zones import RESERVE, STOCK, TABLEAU, Foundations, OpenStock, Reserve, Tableau
from patience.language import msg, term

from .vocabulary import FOUNDATIONS_UP_AND_DOWN, SQUARED_RESERVE, TWO_PACKS

# Translators: Games in which you choose a pile for each card of the stock, such as Frog.
FAMILY = term("family", "Placing")

FIVE_WASTE_PILES = Layout(
    Sketch(
        "r1 _ |    f1..f8    ",
        "     | . t1..t5↓ . s",
    ),
    Sketch(
        "f1..f4 _ r1",
        "f5..f8 _ s ",
        "  t1..t5↓  ",
    ),
    Sketch(
        "f1 f5 | t1..t5↓ | r1",
        "f2 f6 |         | s ",
        "f3 f7 |         |   ",
        "f4 f8 |         |   ",
    ),
    depth=16,
)

TWO_ROWS_OF_TEN = Layout(
    Sketch(
        "f1..f4 _ s _ f5..f8",
        "     t1..t10↓      ",
        "     t11..t20↓     ",
    ),
    Sketch(
        "    f1..f8     ",
        "    t1..t7↓    ",
        "    t8..t14↓   ",
        "_ t15..t20↓ _ s",
    ),
    Sketch(
        "t1..t10↓  | f1 f5",
        "t11..t20↓ | f2 f6",
        "          | f3 f7",
        "          | f4 f8",
        "          |   s  ",
    ),
    depth=7,
)

FROG = Game(
    "frog",
    term("game", "Frog"),
    family=FAMILY,
    summary=msg("Suits do not matter. All the skill is in which of five piles you choose."),
    tagline=term("tagline", "Sort into five piles"),
    rules=Rules(
        TWO_PACKS,
        Deal(Across(RESERVE, 13, hidden=True, diversion=AcesHome()), FirstAce()),
        Foundations(8, build=Relation(UP, ANY_SUIT)),
        Tableau(5, build=ANYTHING, sources=STOCK),
        Reserve(),
        OpenStock(),
    ),
    layout=FIVE_WASTE_PILES,
    rulings=(SQUARED_RESERVE,),
)

FANNY = Game(
    "fanny",
    term("game", "Fanny"),
    family=FAMILY,
    parent=FROG,
    summary=msg("A harder Frog, with no ace to start you off. Some deals have no solution."),
    tagline=term("tagline", "Frog without an ace"),
    rules=FROG.rules.but(Deal(Across(RESERVE, 12, hidden=True))),
    layout=FIVE_WASTE_PILES,
    rulings=FROG.rulings,
)

COLORADO = Game(
    "colorado",
    term("game", "Colorado"),
    family=FAMILY,
    summary=msg(
        "Twenty piles take any card, and the foundations run both ways. Simple to learn, hard to win."
    ),
    tagline=term("tagline", "Twenty piles, any card"),
    rules=Rules(
        TWO_PACKS,
        Deal(Across(TABLEAU, 20)),
        *FOUNDATIONS_UP_AND_DOWN,
        Tableau(20, build=ANYTHING, sources=STOCK),
        OpenStock(),
    ),
    layout=TWO_ROWS_OF_TEN,
    rulings=(msg("A space need not be filled."),),
)

GAMES = (FROG, FANNY, COLORADO)
