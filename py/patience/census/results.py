"""The file of results: a line for each search, only ever appended to."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median_low
from typing import NamedTuple, Self

from patience.engine.errors import ParseError
from patience.engine.notation import read_variant
from patience.engine.variant import Variant
from patience.games import GAMES

from .tally import Tally


class DealKey(NamedTuple):
    variant: Variant
    number: int


class Entry(NamedTuple):
    variant: Variant
    deal: int
    verdict: str
    allowed: float
    used: float
    """Both in seconds of processor time."""
    positions: int
    moves: int
    """The length of the winning line, or 0."""

    @property
    def is_advised(self) -> bool:
        """The adviser has no time limit, and counts no positions."""
        return not (self.allowed or self.positions)

    @classmethod
    def read(cls, line: str) -> Self:
        name, deal, verdict, allowed, used, positions, moves = line.split(",")
        if verdict not in Tally._fields:
            raise ValueError(verdict)
        variant = read_variant(name, GAMES)
        return cls(variant, int(deal), verdict, float(allowed), float(used), int(positions), int(moves))


_HEADER = f"{','.join(Entry._fields)}\n".encode()


class Results:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        self._latest = {DealKey(entry.variant, entry.deal): entry for entry in self.entries}

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raises ParseError if the file is damaged anywhere but in an unfinished last line."""
        entries = []
        for number, line in enumerate(_whole_lines(path).splitlines()[1:], 2):
            try:
                entries.append(Entry.read(line.decode()))
            except ValueError:
                raise ParseError(f"line {number} of {path} is not a result: mend or delete it") from None
        return cls(entries)

    def pending(self, variants: Sequence[Variant], numbers: range, seconds: float) -> list[DealKey]:
        """The deals that are neither decided nor tried for this long, with the games taking turns."""
        deals = (DealKey(variant, number) for number in numbers for variant in variants)
        return [
            deal
            for deal in deals
            if not (entry := self._latest.get(deal))
            or (entry.verdict == "unknown" and entry.allowed < seconds)
        ]

    def tallies(self, variants: Iterable[Variant], numbers: range | None = None) -> dict[Variant, Tally]:
        """The verdicts of each variant that has any."""
        counts = Counter(
            (deal.variant, entry.verdict)
            for deal, entry in self._latest.items()
            if numbers is None or deal.number in numbers
        )
        tallies = {
            variant: Tally(*(counts[variant, verdict] for verdict in Tally._fields)) for variant in variants
        }
        return {variant: tally for variant, tally in tallies.items() if tally.deals}

    def typical_moves(self, variant: Variant) -> int:
        """The median length of a win, or 0."""
        lengths = [entry.moves for entry in self.entries if entry.variant == variant and entry.moves]
        return median_low(lengths or [0])


@contextmanager
def appending(path: Path) -> Iterator[Callable[[Entry], object]]:
    """Gives a function that adds an entry at once. First starts the file, or cuts off an unfinished line."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab", buffering=0) as file:
        if not file.truncate(len(_whole_lines(path))):
            file.write(_HEADER)
        yield lambda entry: file.write(f"{','.join(map(str, entry))}\n".encode())


def _whole_lines(path: Path) -> bytes:
    content = path.read_bytes()
    if not (content.startswith(_HEADER.strip()) or _HEADER.startswith(content)):
        raise ParseError(f"{path} does not hold the results of a census: choose another file")
    return content[: content.rfind(b"\n") + 1]
