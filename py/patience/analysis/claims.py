"""Everything that the coach can say about a move. Each sentence is a claim that a test checks."""

from enum import Enum
from typing import NamedTuple

from patience.engine.cards import Card
from patience.engine.moves import Place
from patience.engine.names import card_name
from patience.language import Message, Template, msg, plural, spelled


class Claim(Enum):
    """A sentence with gaps for a `card`, an `other` card and a `count`."""

    def __reduce_ex__(self, protocol: object) -> tuple[object, ...]:
        """By name, so that a reply from the worker carries no wording."""
        return getattr, (type(self), self.name)


class Purpose(Claim):
    """What a move is for."""

    WINS = msg("That wins the game.")
    COMPLETES_SUIT = msg("That completes a suit.")
    TURNS_UP = msg("That turns up a face-down card.")
    TURNS_UP_DEEPEST = msg("That digs into the pile with the most face-down cards.")
    FREES = msg("That frees the {card}.")
    # Translators: To go "home" is to go to a foundation.
    FREES_FOR_HOME = msg("That frees the {card}, which can go home.")
    LOOSENS = msg("That leaves just one card on the {card}.")
    FREES_CELL = msg("That frees a cell.")
    # Translators: A space is an empty pile of the tableau.
    MAKES_SPACE = msg("That makes a space.")
    REFILLS = msg("That brings a new card into the space.")
    ALLOWS_DRAW = msg("Every space must be filled before you can draw.")
    MUST_FILL = msg("The space must be filled at once.")
    SETS_BASE = msg("That makes its rank the base of every foundation.")
    STARTS_RUN = plural(
        "That begins a run of {count} card, as far as the {card}.",
        "That begins a run of {count} cards, as far as the {card}.",
    )
    LETS_HOME = msg("The {card} can then go home.")
    LETS_FOLLOW = msg("The {card} can then follow it.")
    LETS_BUILD = msg("The {card} can then go onto the {other}.")
    # Translators: With two packs, each card has a twin: "the other 9 of hearts".
    LETS_TWIN = msg("The other {card} can then move too.")
    LETS_FILL = msg("The {card} can then go into the space.")
    LETS_PAIR = msg("The {card} can then pair with the {other}.")
    LATER_TURNS_UP = plural(
        "In {count} move, a face-down card turns up.", "In {count} moves, a face-down card turns up."
    )
    LATER_HOME = plural("In {count} move, the {card} goes home.", "In {count} moves, the {card} goes home.")
    LATER_SPACE = plural("In {count} move, you have a space.", "In {count} moves, you have a space.")
    LATER_SUIT = plural("In {count} move, a suit is complete.", "In {count} moves, a suit is complete.")
    LATER_JOINS = plural(
        "In {count} move, the {card} joins its own suit.", "In {count} moves, the {card} joins its own suit."
    )
    LENGTHENS_ROW = plural(
        "That adds {count} card to a row’s sequence.", "That adds {count} cards to a row’s sequence."
    )
    LATER_IN_ROW = plural(
        "In {count} move, the {card} joins its row’s sequence.",
        "In {count} moves, the {card} joins its row’s sequence.",
    )
    JOINS_SUIT = msg("That joins cards of one suit, so they can move as one.")
    EXTENDS_RUN = plural(
        "That makes a run of {count} card, which can move as one.",
        "That makes a run of {count} cards, which can move as one.",
    )
    SAFE_HOME = msg("No card needs to lie on it any more, so it is safe to send home.")
    OPENS_HOME = msg("That makes way on the foundation for the {card}.")
    THINS_RESERVE = plural(
        "That leaves {count} card in the reserve.", "That leaves {count} cards in the reserve."
    )
    BLOCKS_NOTHING = msg("It goes home before the {card}, so it is not in the way there.")
    BLOCKS_LEAST = msg("It must block something, and the {card} is not needed for a long time.")
    OFFERS_PLACE = msg("That gives the {card} a place to go.")
    SAVES_FROM_WASTE = msg("Otherwise the next draw buries it in the waste.")
    SPARES_STOCK = msg("That clears a card without spending one of the stock.")
    CLEARS_TWO = msg("That clears two cards of the tableau at once.")
    ANY_PAIR = msg("No pair can spoil the game, so take any that you see.")
    REACHES = plural(
        "The {card} comes up after {count} tap on the stock, and can be played.",
        "The {card} comes up after {count} taps on the stock, and can be played.",
    )
    NO_PLAY = msg("There is no card to play.")
    NO_GOOD_PLAY = msg("No play is worth making first.")
    NEARER_GOAL = msg("That is one card fewer to find a place for.")
    BEST_LEFT = msg("It is the most useful move there is.")


FILLERS = frozenset({Purpose.NEARER_GOAL, Purpose.BEST_LEFT})
"""Reasons that say no more than the move itself."""


class Flaw(Claim):
    """What a move buries, spends or misses."""

    LAST_CELL = msg("That fills your last cell.")
    WRONG_CELL = msg("That gives your last cell to the {other}, when the {card} needs it.")
    # Translators: {count} is how many cells are still empty.
    CELL = plural("That fills a cell, and leaves {count}.", "That fills a cell, and leaves {count}.")
    LAST_SPACE = msg("That fills your last space.")
    SPACE = msg("That uses up a space.")
    TAKES_SPACE = msg("That takes the space that the {card} needs.")
    COVERS = msg("That covers the {card}, which could have moved.")
    COVERS_HOMEWARD = plural(
        "That covers the {card}, which could have gone home in {count} move.",
        "That covers the {card}, which could have gone home in {count} moves.",
    )
    WRONG_TWIN = msg("That takes the place that the other {card} needs.")
    POOR_BASE = msg("That makes the rank of the {card} the base of every foundation.")
    COVERS_WANTED = msg("That buries the {card}, which the foundation is waiting for.")
    BLOCKS = msg("That lays the {card} over the {other}, which has to go home first.")
    TAKES_PLACE = msg("That takes the place on the {other} that the {card} needs.")
    HOME_EARLY = msg("That sends the {other} home while the {card} still needs to lie on it.")
    WRONG_CARD = msg("That takes the place on the foundation that the {card} could have had.")
    OFF_SUIT = msg("That puts the {card} on another suit, so the cards beneath cannot move with it.")
    BREAKS_RUN = msg("That splits the {card} from the {other}, in a run of one suit.")
    SHALLOW_PILE = plural(
        "That digs into a small pile, while the {card} still lies on {count} face-down card.",
        "That digs into a small pile, while the {card} still lies on {count} face-down cards.",
    )
    BURIES_IN_WASTE = msg("That buries the {card} in the waste, though it could be played.")
    DEALS_EARLY = msg("That deals new cards over the old while the {card} could still move.")
    DRAWS_EARLY = msg("That turns to the stock while the {card} could still be played.")
    REDEALS_EARLY = msg("That redeals while the {card} could still be played.")
    SHORT_RUN = plural(
        "That run stops after {count} card at best.", "That run stops after {count} cards at best."
    )
    SPENDS_NEIGHBOUR = plural(
        "That uses up the {other}, and leaves the {card} only {count} card to follow.",
        "That uses up the {other}, and leaves the {card} only {count} cards to follow.",
    )
    SPENDS_PARTNER = msg("That uses up the {other}, which the {card} needs as its partner.")
    SHIFTS_STOCK = msg("Taking the {card} changes which cards the next pass brings up.")
    LOSES_PLACE = msg("That takes away the {other}, on which the {card} could have been built.")
    DEAD_GAP = msg("That leaves a gap after the {card}, which nothing can fill.")
    OVERLOOKS = msg("That overlooks the {card}.")
    TOO_SOON = msg("That commits the {card} before there is any need.")


class Outcome(Claim):
    """What came of a move, or of the cards that lay hidden."""

    NEVER_FREED = msg("The {card} can now never be freed.")
    NEVER_PLAYED = msg("The {card} can now never be played.")
    HARDER = msg("The game could still be won, but no longer by simple play.")
    TOO_DEEP = msg("That lost the game, but the reason lay too far ahead for anyone to see.")
    UNDECIDED = msg("That lost the game, but it is not clear that you could have known.")
    STILL_WINNABLE = msg("The game was not over: it could still be won from here.")
    NO_WIN = msg("No play could have won this deal.")
    WELL_PLAYED = msg("It was fair on what you could see, but it lost.")
    HIDDEN_KEY = msg("Another line wins by using the {card}, which was still face down.")
    OUT_OF_REACH = plural(
        "The {card} lay under {count} card, and you never got it out.",
        "The {card} lay under {count} cards, and you never got it out.",
    )
    # Translators: {count} is its place in the stock, from the top.
    DEALT_LATE = plural(
        "The {card} was card {count} of the stock, and you never got to play it.",
        "The {card} was card {count} of the stock, and you never got to play it.",
    )
    NO_USE = plural(
        "That turned up the {card}, which had no use. Of the unseen cards, {count} would have had a play.",
        "That turned up the {card}, which had no use. Of the unseen cards, {count} would have had a play.",
    )
    DEALT_OVER = msg("That dealt the {card} onto the {other}, where it does not fit.")
    POOR_CARD = msg("That turned up the {card}. Most other cards would have served you better.")
    ESCAPE = plural(
        "You found one of the {count} moves, at most, that kept the win.",
        "You found one of the {count} moves, at most, that kept the win.",
    )
    WASTED = plural(
        "From here, {count} of your moves could have been left out.",
        "From here, {count} of your moves could have been left out.",
    )
    NEEDLESS = msg("The shorter way does without this move of the {card}, or makes it later.")
    COACH_WINS = plural(
        "Seeing only what you saw, the coach wins this deal in {count} move.",
        "Seeing only what you saw, the coach wins this deal in {count} moves.",
    )
    COACH_LOSES = msg("Seeing only what you saw, the coach loses this deal. You did better.")


_FOR_ONE: dict[Claim, Template] = {
    Purpose.LENGTHENS_ROW: msg("That adds a card to a row’s sequence."),
    Purpose.REACHES: msg("The {card} comes up next, and can be played."),
    Flaw.CELL: msg("That fills a cell, and leaves only one."),
    Flaw.COVERS_HOMEWARD: msg("That covers the {card}, which could have gone home."),
    Flaw.SHORT_RUN: msg("That run stops after one card."),
    Outcome.NO_USE: msg(
        "That turned up the {card}, which had no use. One of the unseen cards would have had a play."
    ),
    Outcome.ESCAPE: msg("You found the only move that kept the win."),
}
"""Claims that are another sentence when their count is exactly 1."""


class Reason(NamedTuple):
    claim: Claim
    cards: tuple[Card, ...] = ()
    places: tuple[Place, ...] = ()
    """Where the cards in question lie before the move."""
    number: int = 0

    def __str__(self) -> str:
        return str(self.words)

    @property
    def words(self) -> Message:
        names = dict(zip(("card", "other"), map(card_name, self.cards), strict=False))
        wording: Template = self.claim.value
        if self.number == 1:
            return _FOR_ONE.get(self.claim, wording).fill(count=spelled(1), **names)
        return wording.fill(count=self.number, **names)
