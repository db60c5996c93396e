"""Times the solver on some positions. As a script, on CPython or Pyodide, it reads and writes JSON."""

import gc
import json
import sys
import time
from pathlib import Path
from typing import NamedTuple

import patience

SLICE = 0.002


class Timing(NamedTuple):
    verdict: str
    seconds: float
    """Until the verdict, or until the time ran out."""
    positions: int = 0
    moves: int = 0

    def verdict_at(self, limit: float) -> str:
        return self.verdict if self.seconds <= limit else "unknown"


def trial(position: patience.Position, limit: float, *, shorten: bool) -> Timing:
    """With `shorten`, the time left after a win goes on improving its line, as it does in `solve`."""
    # As in one long step of a search, nothing is collected between slices.
    gc.collect()
    gc.disable()
    start, seconds = time.perf_counter(), 0.0
    search = patience.Search(position)
    while search.result.verdict == "unknown" and seconds < limit:
        search.step(SLICE)
        seconds = time.perf_counter() - start
    result = search.step(limit - seconds) if shorten and seconds < limit else search.result
    gc.enable()
    return Timing(result.verdict, seconds, result.positions, len(result.moves))


def peak_bytes() -> int:
    if sys.platform == "emscripten":
        import pyodide_js

        return pyodide_js._module.HEAPU8.length  # WebAssembly's memory never shrinks.
    if sys.platform == "linux":
        # Here getrusage would count the peak of the process that started this one.
        return 1024 * int(Path("/proc/self/status").read_text("utf-8").partition("VmHWM:")[2].split()[0])
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


if __name__ == "__main__":
    job = json.load(sys.stdin)
    trials = [trial(patience.parse(text), job["limit"], shorten=True) for text in job["positions"]]
    print(json.dumps({"trials": trials, "peak": peak_bytes()}))
