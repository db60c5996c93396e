"""What a player calls a card, a rank and a suit. Each is a whole entry, so that its grammar can be right."""

from patience.language import Message, term

from .cards import ACE, JACK, KING, QUEEN, Card, face_up

_LETTERS = {
    # Translators: The letter in a card's corner. Each needs an outline in present/table/glyphs.py.
    ACE: term("card corner", "A"),
    JACK: term("card corner", "J"),
    QUEEN: term("card corner", "Q"),
    KING: term("card corner", "K"),
}
_SUITS = (term("suit", "clubs"), term("suit", "diamonds"), term("suit", "hearts"), term("suit", "spades"))
_RANKS = (
    term("rank", "ace"),
    term("rank", "2"),
    term("rank", "3"),
    term("rank", "4"),
    term("rank", "5"),
    term("rank", "6"),
    term("rank", "7"),
    term("rank", "8"),
    term("rank", "9"),
    term("rank", "10"),
    term("rank", "jack"),
    term("rank", "queen"),
    term("rank", "king"),
)
_ANY_OF_A_RANK = (
    term("any card of a rank", "an ace"),
    term("any card of a rank", "a 2"),
    term("any card of a rank", "a 3"),
    term("any card of a rank", "a 4"),
    term("any card of a rank", "a 5"),
    term("any card of a rank", "a 6"),
    term("any card of a rank", "a 7"),
    term("any card of a rank", "an 8"),
    term("any card of a rank", "a 9"),
    term("any card of a rank", "a 10"),
    term("any card of a rank", "a jack"),
    term("any card of a rank", "a queen"),
    term("any card of a rank", "a king"),
)
_CARDS = (
    *(term("card", "ace of clubs"), term("card", "ace of diamonds")),
    *(term("card", "ace of hearts"), term("card", "ace of spades")),
    *(term("card", "2 of clubs"), term("card", "2 of diamonds")),
    *(term("card", "2 of hearts"), term("card", "2 of spades")),
    *(term("card", "3 of clubs"), term("card", "3 of diamonds")),
    *(term("card", "3 of hearts"), term("card", "3 of spades")),
    *(term("card", "4 of clubs"), term("card", "4 of diamonds")),
    *(term("card", "4 of hearts"), term("card", "4 of spades")),
    *(term("card", "5 of clubs"), term("card", "5 of diamonds")),
    *(term("card", "5 of hearts"), term("card", "5 of spades")),
    *(term("card", "6 of clubs"), term("card", "6 of diamonds")),
    *(term("card", "6 of hearts"), term("card", "6 of spades")),
    *(term("card", "7 of clubs"), term("card", "7 of diamonds")),
    *(term("card", "7 of hearts"), term("card", "7 of spades")),
    *(term("card", "8 of clubs"), term("card", "8 of diamonds")),
    *(term("card", "8 of hearts"), term("card", "8 of spades")),
    *(term("card", "9 of clubs"), term("card", "9 of diamonds")),
    *(term("card", "9 of hearts"), term("card", "9 of spades")),
    *(term("card", "10 of clubs"), term("card", "10 of diamonds")),
    *(term("card", "10 of hearts"), term("card", "10 of spades")),
    *(term("card", "jack of clubs"), term("card", "jack of diamonds")),
    *(term("card", "jack of hearts"), term("card", "jack of spades")),
    *(term("card", "queen of clubs"), term("card", "queen of diamonds")),
    *(term("card", "queen of hearts"), term("card", "queen of spades")),
    *(term("card", "king of clubs"), term("card", "king of diamonds")),
    *(term("card", "king of hearts"), term("card", "king of spades")),
)


def rank_index(rank: int) -> str:
    """As a card's corner shows it: `10`, `Q`."""
    return _LETTERS.get(rank) or str(rank)


def rank_name(rank: int) -> Message:
    return _RANKS[rank - 1]


def a_rank(rank: int) -> Message:
    """`an ace`, `an 8`, `a king`."""
    return _ANY_OF_A_RANK[rank - 1]


def suit_name(suit: int) -> Message:
    return _SUITS[suit]


def card_name(card: Card) -> Message:
    """`10 of hearts`."""
    return _CARDS[face_up(card)]
