"""The kinds of mistake, each with what to do instead."""

from enum import Enum

from patience.language import msg, term

from .claims import Claim, Flaw


class Habit(Enum):
    """Statistics store the names of these, so those stay."""

    CELLS = (
        term("kind of mistake", "Filling cells"),
        msg("Before you fill a cell, see how its card will come out again."),
    )
    SPACES = term("kind of mistake", "Spending spaces"), msg("Save a space for the move that frees the most.")
    BURYING = (
        term("kind of mistake", "Burying cards"),
        msg("Look at what a card will cover, and play that first."),
    )
    PLACES = (
        term("kind of mistake", "Taking a needed place"),
        msg("When two cards want one place, give it to the one that frees more."),
    )
    HURRYING = (
        term("kind of mistake", "Playing too soon"),
        msg("A move that frees nothing can wait until you know more."),
    )
    SUITS = (
        term("kind of mistake", "Mixing suits"),
        msg("Build in suit where you can, and keep such runs together."),
    )
    DIGGING = (
        term("kind of mistake", "Digging in the wrong pile"),
        msg("Turn up cards in the deepest pile first."),
    )
    DRAWING = (
        term("kind of mistake", "Drawing too soon"),
        msg("Before you draw, look over every pile for a move that frees a card."),
    )
    RUNS = (
        term("kind of mistake", "Cutting a run short"),
        msg("Follow each possible run to its end before you start one."),
    )
    SPENDING = (
        term("kind of mistake", "Spending a needed card"),
        msg("Before you use a card, count what still depends on it."),
    )
    OVERLOOKING = (
        term("kind of mistake", "Overlooking a move"),
        msg("Look for the move that frees the most before you take an easy one."),
    )

    def __init__(self, title: str, advice: str) -> None:
        self.title, self.advice = title, advice


_FLAWS = {
    Habit.CELLS: (Flaw.LAST_CELL, Flaw.WRONG_CELL, Flaw.CELL),
    Habit.SPACES: (Flaw.LAST_SPACE, Flaw.SPACE, Flaw.TAKES_SPACE, Flaw.DEAD_GAP),
    Habit.BURYING: (Flaw.COVERS, Flaw.COVERS_HOMEWARD, Flaw.COVERS_WANTED, Flaw.BLOCKS),
    Habit.PLACES: (Flaw.TAKES_PLACE, Flaw.WRONG_CARD, Flaw.WRONG_TWIN),
    Habit.HURRYING: (Flaw.TOO_SOON, Flaw.SHIFTS_STOCK, Flaw.POOR_BASE),
    Habit.SUITS: (Flaw.OFF_SUIT, Flaw.BREAKS_RUN),
    Habit.DIGGING: (Flaw.SHALLOW_PILE,),
    Habit.DRAWING: (Flaw.BURIES_IN_WASTE, Flaw.DEALS_EARLY, Flaw.DRAWS_EARLY, Flaw.REDEALS_EARLY),
    Habit.RUNS: (Flaw.SHORT_RUN,),
    Habit.SPENDING: (Flaw.SPENDS_NEIGHBOUR, Flaw.SPENDS_PARTNER, Flaw.HOME_EARLY, Flaw.LOSES_PLACE),
    Habit.OVERLOOKING: (Flaw.OVERLOOKS,),
}
HABITS: dict[Claim, Habit] = {flaw: habit for habit, flaws in _FLAWS.items() for flaw in flaws}
