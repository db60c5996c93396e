"""Shortens SVG path data."""

import re
from collections.abc import Iterator

# The axis of each argument of each command. An arc's radii, angle and flags lie on neither.
_AXES = {
    "m": "xy",
    "l": "xy",
    "t": "xy",
    "h": "x",
    "v": "y",
    "q": "xyxy",
    "s": "xyxy",
    "c": "xyxyxy",
    "a": ".....xy",
    "z": "",
}


def rounded(data: str) -> str:
    """The same path in whole, relative steps. It rounds points rather than steps, so errors do not add up."""
    pen = start = {"x": 0.0, "y": 0.0}
    text, previous = "", ""
    for command, arguments in _steps(data):
        letter, reached, numbers = command.lower(), dict(pen), []
        for axis, value in zip(_AXES[letter], arguments, strict=True):
            if axis in pen:
                reached[axis] = value + pen[axis] if command.islower() else value
                numbers.append(round(reached[axis]) - round(pen[axis]))
            else:
                numbers.append(round(value))
        pen = start if letter == "z" else reached
        if letter == "m":
            start = pen
        text += (" " if letter == previous != "m" else letter) + " ".join(map(str, numbers))
        previous = letter
    return text.replace(" -", "-")


def _steps(data: str) -> Iterator[tuple[str, list[float]]]:
    """Each command with one set of arguments, spelling out those that the data leaves implied."""
    for command, text in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", data):
        numbers = [float(number) for number in re.findall(r"-?(?:\d*\.\d+|\d+)(?:e-?\d+)?", text)]
        count = len(_AXES[command.lower()])
        yield command, numbers[:count]
        for index in range(count, len(numbers), count or 1):
            yield {"m": "l", "M": "L"}.get(command, command), numbers[index : index + count]
