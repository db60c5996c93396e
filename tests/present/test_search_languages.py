from gettext import NullTranslations

import pytest

from patience import GAMES
from patience.language import Language, speak
from patience.language.languages import ENGLISH
from patience.present.words.catalogue import alias_found, search

ALL = "solitaire patience game games card cards"
SPANISH = {ALL: "solitario juego", "Spider": "Araña", "Hard": "Difícil", "Gaps": "Huecos"}
RUSSIAN = {ALL: "пасьянс игра", "Spider": "Паук", "Black Hole": "Чёрная дыра"}
JAPANESE = {
    ALL: "ソリティア ゲーム",
    "Spider": "スパイダー",
    "Golf": "ゴルフ",
    "Hard": "難しい",
    "draw, turn or flip {cards}": "{cards}枚めくり",
}
CHINESE = {ALL: "纸牌 接龙", "Spider": "蜘蛛纸牌", "FreeCell": "空当接龙", "open, all in view": "全部明牌"}
SPIDERS = ["spider", "spiderette", "scorpion", "simple-simon"]


class Glossary(NullTranslations):
    def __init__(self, words):
        super().__init__()
        self.words = words

    def pgettext(self, _, message):
        return self.words.get(message, message)


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    speak(ENGLISH)


def found(words, query):
    speak(Language(Glossary(words)))
    return [game.id for game in search(query, {GAMES["golf"]: "hard"})]


@pytest.mark.parametrize(
    ("words", "query", "games"),
    [
        (SPANISH, "solitario arana", SPIDERS),
        (SPANISH, "spider solitaire", SPIDERS),
        (SPANISH, "dificil", ["golf"]),
        (SPANISH, "hard", ["golf"]),
        (RUSSIAN, "пасьянс ПАУК", SPIDERS),
        (RUSSIAN, "черная", ["black-hole"]),
        (JAPANESE, "すぱいだー", SPIDERS),
        (JAPANESE, "ｽﾊﾟｲﾀﾞｰ", SPIDERS),
        (JAPANESE, "スパイダーソリティア", SPIDERS),
        (JAPANESE, "スパイダーソリ", SPIDERS),
        (JAPANESE, "難しいゴルフ", ["golf"]),
        (JAPANESE, "３枚", ["klondike-by-threes", "canfield"]),
        (JAPANESE, "ハイ", []),
        (CHINESE, "蜘蛛纸牌", SPIDERS),
        (CHINESE, "蜘蛛明牌", ["simple-simon"]),
        (CHINESE, "麻将", []),
    ],
)
def test_a_game_is_found_in_the_spoken_language_and_in_english(words, query, games):
    assert found(words, query) == games


@pytest.mark.parametrize(
    ("words", "query"),
    [(SPANISH, "solitario"), (RUSSIAN, "пасьянс"), (JAPANESE, "ソリティア"), (CHINESE, "纸牌")],
)
def test_a_word_that_is_true_of_every_game_finds_klondike_first(words, query):
    games = found(words, query)
    assert (games[0], len(games)) == ("klondike", len(GAMES))


@pytest.mark.parametrize("name", ["Huecos", "Gaps"])
def test_the_other_name_is_given_as_it_was_found(name):
    assert found(SPANISH, name) == ["montana"]
    assert alias_found(GAMES["montana"], name) == name
