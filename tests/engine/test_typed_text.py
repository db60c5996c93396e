"""A position reads the same however it was typed, pasted or saved."""

import re

import pytest
from support import VARIANTS, arranged, piles

import patience
from patience.engine.notation import MOST_BYTES

POSITION = patience.deal("klondike", 42, passes="3").play("draw")
TEXT = str(POSITION)


def with_suits(symbols):
    spellings = dict(zip("CDHS", symbols, strict=True))
    return re.sub(r"(?<=[2-9ATJQK])[CDHS]", lambda found: spellings[found[0]], TEXT)


TYPINGS = {
    "lower case": TEXT.lower(),
    "upper case": TEXT.upper(),
    "tens": TEXT.replace("T", "10"),
    "filled suits": with_suits("♣♦♥♠"),
    "outlined suits": with_suits("♧♢♡♤"),
    "emoji suits": with_suits([f"{suit}\ufe0f" for suit in "♣♦♥♠"]).replace("T", "10"),
    "commas": TEXT.replace(" ", ", "),
    "bare commas": TEXT.replace(" ", ",").replace(":,", ": "),
    "semicolons": TEXT.replace(" ", ";").replace("\n", ";\n"),
    "tabs": TEXT.replace(" ", "\t"),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "other spaces": TEXT.replace(" ", "\u2009\u202f\u3000"),
    "zero-width marks": "\u200b".join(TEXT).replace("\n", "\u200e\n\u2060"),
    "spaced marks": TEXT.replace(":", " : ").replace("=", " = "),
    "dashes for empty piles": TEXT.replace(":\n", ": -\n"),
    "indents and blank lines": "\n" + TEXT.replace("\n", " \n\n\t  "),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "BOM": f"\ufeff{TEXT}",
    "title": f"Can this be won?\n================\n{TEXT}",
    "title with a colon": f"Puzzle 3: stuck on 5H\n{TEXT}",
    "title like a game line": f"Game: Klondike at lunch\n{TEXT}",
    "fence": f"Look:\n```text\n{TEXT}\n```\n",
    "fence with chat below": f"Help\n```\n{TEXT}\n```\nThanks!",
    "fence of tildes": f"~~~\n{TEXT}\n~~~",
    "fence on the same lines": f"```{TEXT}```",
}


@pytest.mark.parametrize("typing", TYPINGS)
def test_text_is_read_as_people_type_it(typing):
    assert TYPINGS[typing] != TEXT
    assert patience.parse(TYPINGS[typing]) == POSITION


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("typing", ["CRLF", "emoji suits"])
def test_unicode_files_are_read_with_or_without_a_bom(typing, encoding, mark):
    assert patience.parse((mark + TYPINGS[typing]).encode(encoding)) == POSITION


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
@pytest.mark.parametrize("title", ["Пасьянс", "♠ Help", "一局", "🂡"])
def test_a_title_may_be_in_any_script(title, encoding):
    assert patience.parse(f"{title}\n{TEXT}".encode(encoding)) == POSITION


def test_bytes_that_cannot_be_decoded_matter_only_among_the_cards():
    assert patience.parse(f"Réussite\n{TEXT}".encode("cp1252")) == POSITION
    for content in (TEXT.replace("] ", "]\xa0").encode("cp1252"), TEXT.encode("utf-16")[:-1]):
        with pytest.raises(patience.ParseError, match="\ufffd"):
            patience.parse(content)


def test_every_game_may_go_by_its_display_name():
    for variant in VARIANTS:
        position = variant.deal(1)
        assert patience.parse(str(position).replace(variant.game.id, variant.game.name)) == position


def test_a_line_of_the_position_above_its_game_is_not_taken_for_a_title():
    position = patience.parse("redeals: 0\n" + TEXT.replace("redeals: 2\n", ""))
    assert (position.redeals, position.piles) == (0, POSITION.piles)


def test_discards_are_read_two_by_two():
    assert piles(arranged("game: even-up; f1: AC 3D 2C 4H"))["f1"] == "AC 3D 2C 4H"


@pytest.mark.parametrize("saved", [str, str.encode])
def test_the_size_limit_is_in_bytes(saved):
    assert patience.parse(saved(TEXT.ljust(MOST_BYTES))) == POSITION
    for text in (TEXT.ljust(MOST_BYTES + 1), TEXT.ljust(MOST_BYTES, "\xa0")):
        with pytest.raises(patience.ParseError, match="the limit is 64 kB"):
            patience.parse(saved(text))
