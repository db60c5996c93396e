"""The proved deals that ship with the app, in `bank.txt`, and how hard each is within its game."""

from functools import cache
from pathlib import Path
from typing import Literal, get_args

from patience.engine.variant import Variant

from .proved import Proved

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)

BANK = Path(__file__).with_name("bank.txt")


@cache
def banked(variant: Variant) -> list[Proved]:
    """Easiest first."""
    sections = BANK.read_text(encoding="ascii").split("\n\n")
    lines = next((section.splitlines()[1:] for section in sections if section.startswith(f"{variant}\n")), [])
    return sorted((Proved.read(variant, line) for line in lines), key=lambda deal: deal.effort)


def grade_of(deal: Proved) -> Grade:
    """Which third of its game's bank a deal falls in, by the solver's effort."""
    bank = banked(deal.variant)
    easier = sum((other.effort, other.number) < (deal.effort, deal.number) for other in bank)
    return GRADES[min(easier * len(GRADES) // max(len(bank), 1), len(GRADES) - 1)]
