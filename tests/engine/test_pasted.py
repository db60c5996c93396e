"""Positions as other programs write them and as messages carry them: read rightly, or refused with advice."""

import re
from itertools import zip_longest

import pytest
from support import DATA, VARIANTS, piles, walk

import patience
from patience.games import message_of

CASTLES = ["beleaguered-castle", "citadel", "streets-and-alleys"]
FREECELL, KLONDIKE = patience.deal("freecell", 77), patience.deal("klondike", 77)
ENDING = "Foundations: H-J C-J D-J S-J\nFreecells: KD\n"


def of_kind(position, kind):
    return [cards.split() for name, cards in piles(position).items() if name[0] == kind]


def headings(position):
    lines = [f"Talon: {' '.join(card.strip('[]') for card in pile[::-1])}" for pile in of_kind(position, "s")]
    homes = of_kind(position, "f")
    if tops := [pile[-1] if len(homes) == 1 else f"{pile[-1][1]}-{pile[-1][0]}" for pile in homes if pile]:
        lines.append(f"Foundations: {' '.join(tops)}")
    if any(cells := of_kind(position, "c")):
        lines.append("Freecells: " + " ".join(cell[0] if cell else "-" for cell in cells))
    return lines


def board(position, prefix=""):
    lines = [*headings(position), *(prefix + " ".join(pile) for pile in of_kind(position, "t"))]
    return "\n".join(lines).replace("[", "<").replace("]", ">") + "\n"


def rows(position, prefix=""):
    across = zip_longest(*of_kind(position, "t"), fillvalue="  ")
    return "\n".join([*headings(position), *(prefix + " ".join(row) for row in across)]) + "\n"


def glyphs(text):
    def glyph(card):
        return chr(0x1F0A1 + 16 * "SHDC".index(card[0][1]) + "A23456789TJCQK".index(card[0][0]))

    return re.sub(r"\b[2-9ATJQK][CDHS]\b", glyph, text)


def pasted(name):
    return (DATA / "pasted" / f"{name}.txt").read_text(encoding="utf-8")


def fault(text):
    with pytest.raises(patience.ParseError) as caught:
        patience.parse(text)
    return caught.value.cause


ONE_LINE = " ".join(rows(FREECELL).split())
TEXTS = {
    "piles": (board(FREECELL), FREECELL),
    "piles after colons": (board(FREECELL, ": "), FREECELL),
    "rows": (rows(FREECELL), FREECELL),
    "rows after colons": (rows(FREECELL, ": "), FREECELL),
    "rows on one line": (ONE_LINE, FREECELL),
    "rows on one line with commas": (ONE_LINE.replace(" ", ", "), FREECELL),
    "piles on one line": (" ".join(board(FREECELL).split()), FREECELL),
    "glyphs": (glyphs(board(FREECELL)), FREECELL),
    "glyphs without spaces": (glyphs(rows(FREECELL)).replace(" ", ""), FREECELL),
    "talon": (board(KLONDIKE), KLONDIKE),
    "talon in glyphs": (glyphs(board(KLONDIKE)), KLONDIKE),
    "notation": (str(KLONDIKE), KLONDIKE),
    "notation on one line": (str(KLONDIKE).replace("\n", " "), KLONDIKE),
}
MESSAGES = {
    "alone": lambda text: text,
    "chat around": lambda text: f"Hi Agnes,\n\nstuck on 5H: help?\n{text}\n\nPS: is KS first?\n:)\n",
    "cards in the chat": lambda text: f"Try 5H 6S\n{text}\nthen 7D 8C\n",
    "chat in front": lambda text: f"[10:32] Sam: try this: {text}",
    "chat behind": lambda text: f"{text.rstrip()}. Can you win it?",
    "chat on both sides": lambda text: f"Look at {text.rstrip()} and tell me",
    "quoted": lambda text: "On Monday, Sam wrote:\n" + re.sub("(?m)^", "> ", text) + "\nNo idea.",
    "quoted twice": lambda text: re.sub("(?m)^", "> > ", f"```\n{text}\n```"),
    "signed": lambda text: f"{text}\n-- \nSam\nhttps://example.org/",
    "double-spaced": lambda text: text.replace("\n", "\r\n\r\n"),
}


@pytest.mark.parametrize("message", MESSAGES)
@pytest.mark.parametrize("form", TEXTS)
def test_every_form_is_read_in_every_kind_of_message(form, message):
    text, position = TEXTS[form]
    order = f"order: {form.split()[0]}\n" if re.match("(rows|piles) on one", form) else ""
    assert patience.parse(order + MESSAGES[message](text)) == position


@pytest.mark.parametrize("prefix", ["", ": "])
@pytest.mark.parametrize(
    "game",
    [*CASTLES, "chessboard", "eight-off", "klondike-by-threes", "whitehead", "easthaven", "yukon", "golf"],
)
def test_a_board_is_read_for_the_game_that_it_names(game, prefix):
    for number in range(1, 60):
        position = patience.deal(game, number)
        assert patience.parse(f"game: {game}\n{board(position, prefix)}") == position


@pytest.mark.parametrize("game", ["freecell", "eight-off", *CASTLES])
def test_a_game_under_way_is_never_misread(game):
    for position in (each for seed in range(1, 12) for each in walk(patience.deal(game, seed), seed, 30)):
        assert patience.parse(f"game: {game}\n{board(position, ': ')}") == position
        for text in (board(position), rows(position)):
            try:
                found = patience.parse(f"game: {game}\n{text}")
            except patience.ParseError as error:
                found = error.cause
            fresh_shape = len(text.split("\n")) < 10 and text == rows(position)
            assert found == position or re.search("after a colon|piles or rows", str(found)) or fresh_shape


@pytest.mark.parametrize("game", ["eight-off", "beleaguered-castle", "whitehead", "golf"])
def test_a_fresh_deals_rows_are_rows_even_after_colons(game):
    position = patience.deal(game, 5)
    assert patience.parse(f"game: {game}\n{rows(position, ': ')}") == position


def test_rows_of_a_game_under_way_are_refused_even_after_colons():
    assert "could be piles or rows" in fault(rows(FREECELL.play("t4-c1"), ": "))


def test_a_colon_for_every_pile_makes_them_piles():
    assert piles(patience.parse(rows(FREECELL, ": ") + ":"))["t7"] == "TH AD 6D 7D"


@pytest.mark.parametrize("game", ["eight-off", "streets-and-alleys", "citadel"])
def test_one_line_is_dealt_as_its_game_deals(game):
    assert patience.parse(f"game: {game}\norder: rows\n{ONE_LINE}") == patience.deal(game, 77)


def test_one_line_may_be_wrapped():
    assert patience.parse(f"order: rows\n{ONE_LINE[:72]}\n{ONE_LINE[72:144]}\n{ONE_LINE[144:]}") == FREECELL


@pytest.mark.parametrize("mark", ["; ", ", ", "  ", "\t", " : ", ":"])
def test_piles_on_one_line_are_not_taken_for_the_order_of_dealing(mark):
    for message in ("{}", "Try this: {} please"):
        assert "could be piles" in fault(message.format(board(FREECELL).strip().replace("\n", mark)))


def test_groups_on_one_line_must_be_those_of_the_order_given():
    assert patience.parse("order: rows\n" + rows(FREECELL).strip().replace("\n", "; ")) == FREECELL
    grouped = board(FREECELL).strip().replace("\n", "; ")
    assert patience.parse(f"order: piles\n{grouped}") == FREECELL
    assert "does not divide" in fault(f"order: rows\n{grouped}")


def test_a_whole_pack_on_one_line_needs_its_order():
    text = pasted("piles-on-one-line")
    assert '"order: piles" or "order: rows"' in fault(text)
    assert patience.parse(f"{text}Order: Piles") == patience.deal("freecell", 11982)
    assert piles(patience.parse(f"order: rows\n{text}"))["t1"] == " ".join(text.split()[2::8])
    assert 'not "columns"' in fault(f"order: columns\n{text}")
    assert "already given" in fault(f"order: rows\n{text}order: piles")


def test_the_order_settles_lines_that_could_be_either():
    position = FREECELL.play("t4-c1")
    assert patience.parse(f"order: rows\n{rows(position)}") == position
    assert patience.parse(f"order: piles\n{board(position)}") == position
    assert "has a gap" in fault(f"order: rows\n{rows(FREECELL.play('t1-c1'))}")
    assert "are not rows" in fault(f"order: rows\n{board(FREECELL.play('t1-c1'))}")


def test_pyramid_and_tripeaks_are_read_in_rows():
    pyramid = pasted("pyramid-rows")
    assert patience.parse(f"game: pyramid\n{pyramid}") == patience.deal("pyramid", 12)
    assert patience.parse("game: pyramid\n" + pyramid.replace("\n5D", "\nTalon: 5D")) == patience.deal(
        "pyramid", 12
    )
    assert patience.parse(pasted("tripeaks-rows")) == patience.deal("tripeaks", 7)
    assert "game: pyramid" in fault(pyramid)
    assert "game: tripeaks" in fault(pasted("tripeaks-rows").partition("\n")[2])
    assert "rows of 3, 6, 9 and 10" in fault(f"game: tripeaks\n{pyramid}")


def test_one_bare_line_of_an_ending_could_be_a_row():
    assert "could be piles or rows" in fault(f"{ENDING}QH KS QC KH QD QS KC")


def test_a_pile_after_a_colon_may_be_as_long_as_a_row():
    position = patience.parse("Foundations: H-T C-T D-J S-J\n: KS QH JC KH QS JH KC QD\n: KD QC")
    assert piles(position)["t2"] == "KD QC"


@pytest.mark.parametrize("stray", ["Easier with passes=3", "draw=3"])
def test_a_stray_option_is_refused_wherever_it_stands(stray):
    for text in (f"{stray}\n{KLONDIKE}", f"{KLONDIKE}\n{stray}", f"{stray}\n{board(KLONDIKE)}"):
        assert f'"{stray}" is not read' in fault(text)


@pytest.mark.parametrize(
    "tableau",
    [
        "QH KS||QC KH|QD||QS||KC",
        "|QH KS|QC KH|QD|QS|KC||",
        "QH KS|QC KH|QD|QS|KC|||",
        "QD|QH KS QS|QC KH KC|||||",
        "|||QH KS|QC KH|QD|QS|KC",
    ],
)
def test_blank_lines_under_a_heading_are_empty_piles(tableau):
    position = patience.parse("order: piles\n" + ENDING + tableau.replace("|", "\n") + "\n")
    assert "|".join(map(" ".join, of_kind(position, "t"))) == tableau


@pytest.mark.parametrize("spacing", ["\n", "\n\n"])
def test_an_ending_that_could_be_rows_is_refused_however_it_is_spaced(spacing):
    assert "could be piles or rows" in fault(ENDING + spacing.join(["QH KS QC KH", "QD QS", "KC"]) + "\n\n")


@pytest.mark.parametrize(
    "game", ["beleaguered-castle", "whitehead", "eight-off", "yukon", "golf", "easthaven", "chessboard"]
)
def test_the_advised_game_line_works_wherever_it_is_added(game):
    position = patience.deal(game, 101)
    lines = ["Can you win it?", *board(position).splitlines()]
    [advised] = re.findall(r'"(game: .*?)"', fault("\n".join(lines)))
    for place in (0, 1, 2, len(lines)):
        assert patience.parse("\n".join([*lines[:place], advised, *lines[place:]])) == position


@pytest.mark.parametrize("prose", ["I play draw 3", "no redeals left", "Yukon, unlimited passes"])
def test_prose_changes_nothing_and_is_reported(prose):
    position = patience.deal("klondike", 77, passes="3")
    reading = message_of(f"game: klondike passes=3\n{prose}\n{board(position)}").read()
    assert (reading.position, reading.unread) == (position, (prose,))
    assert reading.assumed_redeals
    assert not reading.assumed_game


def test_chat_on_a_line_of_the_position_is_reported_too():
    [unread] = message_of(f"{KLONDIKE} but I draw 3").read().unread
    assert "but I draw 3" in unread


def test_a_flood_of_lines_is_refused_for_its_length():
    assert "1,000 lines" in fault("t1: AS\n" + "x\n" * 31_000)
    assert "1,000 lines" in fault("t1: " * 15_000)


@pytest.mark.parametrize("title", ["Klondike, draw 1, one pass", "Game: Klondike #77"])
def test_a_title_that_agrees_with_the_reading_is_no_obstacle(title):
    assert patience.parse(f"{title}\n{board(KLONDIKE)}") == KLONDIKE


@pytest.mark.parametrize("cells", ["KD - - - - - - -", f"{' ' * 17}KD"])
def test_a_fifth_cell_is_not_taken_for_freecell(cells):
    assert "game: eight-off" in fault(ENDING.replace("KD", cells) + ": QH KS QC KH QD QS KC")


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_notation_without_its_game_is_advised_one_that_can_read_it(variant):
    text = str(variant.deal(3)).partition("\n")[2]
    [advised] = re.findall(r'"(game: .*?)"', fault(text))
    assert patience.parse(f"{advised}\n{text}")


@pytest.mark.parametrize(
    ("game", "stray", "advised"),
    [
        ("klondike", "with passes=3", "game: klondike passes=3"),
        ("klondike", "Passes: unlimited", "game: klondike passes=unlimited"),
        ("klondike", "(passes = unlimited)", "game: klondike passes=unlimited"),
        ("klondike-by-threes", "redeals=0", "redeals: 0"),
    ],
)
def test_a_setting_is_not_dropped_as_chat(game, stray, advised):
    text = re.sub("redeals.*\n", "", str(patience.deal(game, 1)))
    assert f'"{advised}"' in fault(f"{text}\n{stray}")
    mended = text.replace(f"game: {game}", advised) if "game" in advised else f"{text}\n{advised}"
    assert advised in str(patience.parse(f"{mended}\n{stray}"))


@pytest.mark.parametrize(
    "text",
    [
        f"{ENDING}: QH KS QC KH QD QS KC\n=====\nMove a card\n{ENDING}: QH KS QC KH QD QS\n: KC",
        f"{rows(FREECELL)}\nor\n{rows(patience.deal('freecell', 1))}",
        f"{KLONDIKE}\n{KLONDIKE.play('draw')}",
        f"{KLONDIKE}\n{FREECELL}",
    ],
)
def test_several_positions_are_refused_as_such(text):
    assert "several" in fault(text)


@pytest.mark.parametrize(
    "text",
    [
        "Hello",
        '{"tableau": [["AS", "KD"], ["2C"]]}',
        "ace of spades, king of hearts",
        "".join(f"Column {place}: {line}\n" for place, line in enumerate(board(FREECELL).splitlines())),
        board(KLONDIKE).replace("Talon", "Stock").replace("<", "").replace(">", ""),
        board(FREECELL.play("t1-c1"), ": ").replace("Freecells", "Cells"),
        ENDING.replace("Foundations", "Home") + ": QH KS QC KH QD QS KC",
        f"game: spider\n{board(FREECELL)}",
    ],
)
def test_a_form_that_is_not_read_gets_a_list_of_those_that_are(text):
    assert all(form in fault(text) for form in ("Patience's own", "Freecell Solver", "PySol", "rows"))
