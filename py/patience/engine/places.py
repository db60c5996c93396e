"""The kinds of pile, and the noun phrases by which the rules speak of them."""

from functools import cache

from patience.language import Message, listed, plural, spelled, term

STOCK, WASTE, RESERVE, CELL, FOUNDATION, TABLEAU = KINDS = tuple("swrcft")
FREE = STOCK + WASTE + RESERVE + CELL + TABLEAU
"""The kinds of pile whose top card is in play. A closed stock never gives its own."""

NOUNS = {
    # Translators: These fill gaps named {pile}. Offer the forms that they need, with articles too.
    STOCK: term("pile", "stock"),
    WASTE: term("pile", "waste"),
    RESERVE: term("pile", "reserve"),
    CELL: term("pile", "cell"),
    FOUNDATION: term("pile", "foundation"),
    TABLEAU: term("pile", "pile"),
}
_PLACES = {
    # Translators: These fill gaps named {place} or {places}, mostly after "from" or "to".
    STOCK: term("place", "the stock"),
    WASTE: term("place", "the waste"),
    RESERVE: term("place", "the reserve"),
    CELL: term("place", "a cell"),
    FOUNDATION: term("place", "a foundation"),
    TABLEAU: term("place", "the tableau"),
}
_COUNTED = {
    # Translators: These fill gaps named {piles}.
    RESERVE: plural("{count} reserve", "{count} reserves"),
    CELL: plural("{count} cell", "{count} cells"),
    FOUNDATION: plural("{count} foundation", "{count} foundations"),
    TABLEAU: plural("{count} pile", "{count} piles"),
}


@cache
def places(kinds: str) -> Message:
    return listed((_PLACES[kind] for kind in kinds), "or")


def the_home(noun: str, count: int) -> str:
    """`the foundations`, `the discard pile`."""
    if count == 1:
        # Translators: {pile} is "foundation" or "discard pile".
        return term("place", "the {pile}", pile=noun)
    return term("place", "the foundations") if noun is NOUNS[FOUNDATION] else f"the {noun}s"


def counted_piles(kind: str, noun: str, count: int, *, beside: int = 0) -> str:
    """`three reserves`. A noun that a user's own zone brings is taken to be English."""
    number = spelled(count, beside=beside)
    if kind in _COUNTED and noun is NOUNS[kind]:
        return _COUNTED[kind].fill(count=number)
    return f"{number} {noun}{'s' * (count != 1)}"
