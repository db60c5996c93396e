"""Everything that the coach can say about a move. Each sentence is a claim that a test checks."""

from enum import Enum
from typing import NamedTuple

from patience.engine.cards import Card
from patience.engine.moves import Place
from patience.engine.names import card_name


class Claim(Enum):
    """A sentence with gaps. One whose wording depends on its count has a singular and a plural."""

    def __init__(self, singular: str, plural: str = "") -> None:
        self.singular, self.plural = singular, plural or singular


class Purpose(Claim):
    """What a move is for."""

    WINS = "That wins the game."
    COMPLETES_SUIT = "That completes a suit."
    TURNS_UP = "That turns up a face-down card."
    TURNS_UP_DEEPEST = "That digs into the pile with the most face-down cards."
    FREES = "That frees the {card}."
    FREES_FOR_HOME = "That frees the {card}, which can go home."
    LOOSENS = "That leaves just one card on the {card}."
    FREES_CELL = "That frees a cell."
    MAKES_SPACE = "That makes a space."
    REFILLS = "That brings a new card into the space."
    ALLOWS_DRAW = "Every space must be filled before you can draw."
    MUST_FILL = "The space must be filled at once."
    SETS_BASE = "That makes its rank the base of every foundation."
    STARTS_RUN = "That begins a run of {count} cards, as far as the {card}."
    LETS_HOME = "The {card} can then go home."
    LETS_FOLLOW = "The {card} can then follow it."
    LETS_BUILD = "The {card} can then go onto the {other}."
    LETS_TWIN = "The other {card} can then move too."
    LETS_FILL = "The {card} can then go into the space."
    LETS_PAIR = "The {card} can then pair with the {other}."
    LATER_TURNS_UP = "In {count} moves, a face-down card turns up."
    LATER_HOME = "In {count} moves, the {card} goes home."
    LATER_SPACE = "In {count} moves, you have a space."
    LATER_SUIT = "In {count} moves, a suit is complete."
    LATER_JOINS = "In {count} moves, the {card} joins its own suit."
    LENGTHENS_ROW = "That adds a card to a row’s sequence.", "That adds {count} cards to a row’s sequence."
    LATER_IN_ROW = "In {count} moves, the {card} joins its row’s sequence."
    JOINS_SUIT = "That joins cards of one suit, so they can move as one."
    EXTENDS_RUN = "That makes a run of {count} cards, which can move as one."
    SAFE_HOME = "No card needs to lie on it any more, so it is safe to send home."
    OPENS_HOME = "That makes way on the foundation for the {card}."
    THINS_RESERVE = "That leaves one card in the reserve.", "That leaves {count} cards in the reserve."
    BLOCKS_NOTHING = "It goes home before the {card}, so it is not in the way there."
    BLOCKS_LEAST = "It must block something, and the {card} is not needed for a long time."
    OFFERS_PLACE = "That gives the {card} a place to go."
    SAVES_FROM_WASTE = "Otherwise the next draw buries it in the waste."
    SPARES_STOCK = "That clears a card without spending one of the stock."
    CLEARS_TWO = "That clears two cards of the tableau at once."
    ANY_PAIR = "No pair can spoil the game, so take any that you see."
    REACHES = (
        "The {card} comes up next, and can be played.",
        "The {card} comes up after {count} taps on the stock, and can be played.",
    )
    NO_PLAY = "There is no card to play."
    NO_GOOD_PLAY = "No play is worth making first."
    NEARER_GOAL = "That is one card fewer to find a place for."
    BEST_LEFT = "It is the most useful move there is."


FILLERS = frozenset({Purpose.NEARER_GOAL, Purpose.BEST_LEFT})
"""Reasons that say no more than the move itself."""


class Flaw(Claim):
    """What a move buries, spends or misses."""

    LAST_CELL = "That fills your last cell."
    WRONG_CELL = "That gives your last cell to the {other}, when the {card} needs it."
    CELL = "That fills a cell, and leaves only one.", "That fills a cell, and leaves {count}."
    LAST_SPACE = "That fills your last space."
    SPACE = "That uses up a space."
    TAKES_SPACE = "That takes the space that the {card} needs."
    COVERS = "That covers the {card}, which could have moved."
    COVERS_HOMEWARD = (
        "That covers the {card}, which could have gone home.",
        "That covers the {card}, which could have gone home in {count} moves.",
    )
    WRONG_TWIN = "That takes the place that the other {card} needs."
    POOR_BASE = "That makes the rank of the {card} the base of every foundation."
    COVERS_WANTED = "That buries the {card}, which the foundation is waiting for."
    BLOCKS = "That lays the {card} over the {other}, which has to go home first."
    TAKES_PLACE = "That takes the place on the {other} that the {card} needs."
    HOME_EARLY = "That sends the {other} home while the {card} still needs to lie on it."
    WRONG_CARD = "That takes the place on the foundation that the {card} could have had."
    OFF_SUIT = "That puts the {card} on another suit, so the cards beneath cannot move with it."
    BREAKS_RUN = "That splits the {card} from the {other}, in a run of one suit."
    SHALLOW_PILE = (
        "That digs into a small pile, while the {card} still lies on one face-down card.",
        "That digs into a small pile, while the {card} still lies on {count} face-down cards.",
    )
    BURIES_IN_WASTE = "That buries the {card} in the waste, though it could be played."
    DEALS_EARLY = "That deals new cards over the old while the {card} could still move."
    DRAWS_EARLY = "That turns to the stock while the {card} could still be played."
    REDEALS_EARLY = "That redeals while the {card} could still be played."
    SHORT_RUN = "That run stops after one card.", "That run stops after {count} cards at best."
    SPENDS_NEIGHBOUR = (
        "That uses up the {other}, and leaves the {card} only one card to follow.",
        "That uses up the {other}, and leaves the {card} only {count} cards to follow.",
    )
    SPENDS_PARTNER = "That uses up the {other}, which the {card} needs as its partner."
    SHIFTS_STOCK = "Taking the {card} changes which cards the next pass brings up."
    LOSES_PLACE = "That takes away the {other}, on which the {card} could have been built."
    DEAD_GAP = "That leaves a gap after the {card}, which nothing can fill."
    OVERLOOKS = "That overlooks the {card}."
    TOO_SOON = "That commits the {card} before there is any need."


class Outcome(Claim):
    """What came of a move, or of the cards that lay hidden."""

    NEVER_FREED = "The {card} can now never be freed."
    NEVER_PLAYED = "The {card} can now never be played."
    HARDER = "The game could still be won, but no longer by simple play."
    TOO_DEEP = "That lost the game, but the reason lay too far ahead for anyone to see."
    UNDECIDED = "That lost the game, but it is not clear that you could have known."
    STILL_WINNABLE = "The game was not over: it could still be won from here."
    NO_WIN = "No play could have won this deal."
    WELL_PLAYED = "It was fair on what you could see, but it lost."
    HIDDEN_KEY = "Another line wins by using the {card}, which was still face down."
    OUT_OF_REACH = (
        "The {card} lay under one card, and you never got it out.",
        "The {card} lay under {count} cards, and you never got it out.",
    )
    DEALT_LATE = "The {card} was card {count} of the stock, and you never got to play it."
    NO_USE = (
        "That turned up the {card}, which had no use. One of the unseen cards would have had a play.",
        "That turned up the {card}, which had no use. Of the unseen cards, {count} would have had a play.",
    )
    DEALT_OVER = "That dealt the {card} onto the {other}, where it does not fit."
    POOR_CARD = "That turned up the {card}. Most other cards would have served you better."
    ESCAPE = (
        "You found the only move that kept the win.",
        "You found one of the {count} moves, at most, that kept the win.",
    )
    WASTED = (
        "From here, one of your moves could have been left out.",
        ("From here, {count} of your moves could have been left out."),
    )
    NEEDLESS = "The shorter way does without this move of the {card}, or makes it later."
    COACH_WINS = "Seeing only what you saw, the coach wins this deal in {count} moves."
    COACH_LOSES = "Seeing only what you saw, the coach loses this deal. You did better."


class Reason(NamedTuple):
    claim: Claim
    cards: tuple[Card, ...] = ()
    places: tuple[Place, ...] = ()
    """Where the cards in question lie before the move."""
    number: int = 0

    def __str__(self) -> str:
        names = dict(zip(("card", "other"), map(card_name, self.cards), strict=False))
        wording = self.claim.singular if self.number == 1 else self.claim.plural
        return wording.format(count=self.number, **names)
