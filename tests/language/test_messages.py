import pickle
from gettext import NullTranslations

import pytest

import patience
from patience.engine.errors import words_of
from patience.engine.names import card_name
from patience.language import Language, listed, msg, plural, speak, spelled, worded
from patience.language.languages import ENGLISH

WORDS = {
    "ace of clubs": "туз треф|acc=туза треф",
    "2 of clubs": "двойка треф",
    "That frees {cards}.": "Это освобождает {cards}[acc].",
    "The {card} is free.": "{card} на свободе.",
    "{first} and {second}": "{first} и {second}",
}


class Glossary(NullTranslations):
    def gettext(self, message):
        return WORDS.get(message, message)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture(autouse=True)
def _russian():
    speak(Language(Glossary()))
    yield
    speak(ENGLISH)


def test_a_sentence_asks_for_a_form_through_a_list_and_after_a_pickle():
    message = pickle.loads(
        pickle.dumps(msg("That frees {cards}.", cards=listed([card_name(0), card_name(4)])))
    )
    assert message == "That frees ace of clubs and 2 of clubs."
    assert worded(message) == "Это освобождает туза треф и двойка треф."


def test_a_phrase_that_opens_a_sentence_gets_a_capital_and_a_players_text_is_left_alone():
    assert worded(msg("The {card} is free.", card=card_name(0))) == "Туз треф на свободе."
    assert worded(msg("The {card} is free.", card="a|acc={card}[acc]")) == "a|acc={card}[acc] на свободе."


def test_a_small_number_is_a_word_in_english_alone():
    message = plural("{count} pile", "{count} piles", count=spelled(3))
    assert (message, worded(message)) == ("three piles", "3 piles")


def test_the_library_gives_english_whatever_is_spoken():
    with pytest.raises(patience.IllegalMove) as refusal:
        patience.deal("freecell", 1).play("t1-t2")
    assert str(refusal.value) == words_of(refusal.value)
    assert "the 6 of spades does not go on" in str(refusal.value)
