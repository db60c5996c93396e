"""Damaged text gives something valid or a ParseError, and nothing else."""

import random
import re
from collections import Counter

import pytest
from support import VARIANTS, piles, walk

import patience
from patience.engine.moves import read_move

SCRAPS = [
    *"[]:,;=-*` \t\n\r\0\x1b\x85\xa0\u200b\ufeff\ufe0f\ud800٢²ßİ♥♤019tTsSaAkK",
    *("10", "```", "game:", "redeals:", "t1:", "FC:", "Founds:", "H-0", "passes=", "9" * 5000),
]
ENCODINGS = ["utf-8", "utf-16", "utf-16-be", "utf-32"]


def board(position):
    table = piles(position)
    tops = [table[f"f{pile}"][-2:] for pile in range(1, 5)]
    lines = [
        "Foundations: " + " ".join(f"{top[1]}-{top[0]}" for top in tops if top),
        "Freecells: " + " ".join(table[f"c{cell}"] or "-" for cell in range(1, 5)),
        *(f": {table[f't{pile}']}" for pile in range(1, 9)),
    ]
    return "\n".join(lines)


def samples(seed):
    boards = [board(position) for position in walk(patience.deal("freecell", seed), seed, 12)]
    bare = [text.replace("\n:", "\n") for text in boards]
    return [*(str(walk(variant.deal(seed), seed, 12)[-1]) for variant in VARIANTS), *boards, *bare]


def damaged(text, chance):
    """Scraps go in, and words go out or change places, which often leaves the pack whole."""
    parts = re.split(r"(\s)", text)
    for _ in range(chance.randint(1, 3)):
        here, there = chance.randrange(len(parts)), chance.randrange(len(parts))
        match chance.randrange(5):
            case 0:
                cut = chance.randint(0, len(parts[here]))
                parts[here] = parts[here][:cut] + chance.choice(SCRAPS) + parts[here][cut:]
            case 1:
                parts[here] = chance.choice(["", *SCRAPS])
            case 2:
                parts[here], parts[there] = parts[there], parts[here]
            case _:
                parts.insert(there, f" {parts.pop(here)} ")
    return "".join(parts)


def badly_saved(text, chance):
    content = bytearray(text.encode(chance.choice(ENCODINGS), errors="surrogatepass"))
    content[chance.randrange(len(content))] = chance.randrange(256)
    return bytes(content[: chance.choice([None, -1])])


def reading(read, content):
    try:
        return read(content)
    except patience.ParseError as error:
        return error


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_damaged_position_is_whole_or_refused(seed):
    chance, outcomes = random.Random(seed), Counter()
    for sample in samples(seed) * 40:
        text = damaged(sample, chance)
        result = reading(patience.parse, badly_saved(text, chance) if chance.random() < 0.2 else text)
        outcomes[type(result)] += 1
        if isinstance(result, patience.ParseError):
            assert str(result).isprintable()
            assert len(str(result)) < 400
        else:
            assert patience.parse(str(result)) == result
            for move in result.moves()[:1]:
                assert sum(map(len, result.play(move).piles)) == len(result.variant.pack.cards)
    assert min(outcomes[patience.Position], outcomes[patience.ParseError]) > 100


def test_a_damaged_move_is_a_move_or_refused():
    chance, outcomes = random.Random(1), Counter()
    for sample in ["t3-f1", "t10-t5*12", "w-c1", "draw", "redeal", "pair-4"] * 500:
        cut = chance.randint(0, len(sample))
        text = sample[:cut] + chance.choice(SCRAPS) + sample[cut + chance.randint(0, 1) :]
        result = reading(read_move, text)
        outcomes[isinstance(result, patience.Move)] += 1
        if isinstance(result, patience.Move):
            assert read_move(str(result)) == result
    assert min(outcomes[True], outcomes[False]) > 100
