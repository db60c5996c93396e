"""Draws the app's icon from the cards' own outlines, and has Chromium render its PNG sizes."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from patience.present.markup import Markup, tag
from patience.present.table.glyphs import RANKS, SUITS

FOLDER = Path(__file__).parents[2] / "static" / "icons"

FELT = "#1f6b4d"
"""Flat, because a gradient makes each PNG four times the size."""
PAPER, RED, BLUE, GOLD = "#fffdf8", "#c61f2b", "#264a89", "#e9c877"


def card(angle: int, *printing: Markup) -> Markup:
    """A card of the fan, turned about a point below its foot."""
    shadows = [
        tag(
            "rect",
            x=-blur,
            y=2 - blur,
            width=100 + 2 * blur,
            height=140 + 2 * blur,
            rx=10 + blur,
            opacity=0.06,
        )
        for blur in (1, 2, 3, 4)
    ]
    paper = tag("rect", width=100, height=140, rx=10, fill=PAPER)
    return tag("g", shadows, paper, printing, transform=f"rotate({angle} 0 105) translate(-50 -72)")


def back() -> Markup:
    return tag(
        "g",
        tag("rect", x=5, y=5, width=90, height=130, rx=6, fill=BLUE),
        tag("rect", x=13, y=13, width=74, height=114, rx=2, fill="none", stroke=GOLD, stroke_width=2),
    )


def ace_of_hearts() -> Markup:
    return tag(
        "g",
        tag("path", d=RANKS["A"], transform="translate(9 10) scale(.26)"),
        tag("path", d=SUITS["hearts"], transform="translate(52 80) scale(.66)"),
        fill=RED,
        fill_rule="evenodd",
    )


def icon(*, corner: int, scale: float) -> Markup:
    fan = [card(-14, back()), card(10, ace_of_hearts())]
    return tag(
        "svg",
        tag("rect", width=100, height=100, rx=corner, fill=FELT),
        tag("g", fan, transform=f"translate(51.5 50) scale({scale})"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox="0 0 100 100",
    )


def main() -> None:
    rounded = icon(corner=22, scale=0.48)
    # iOS cuts its own corners, and Android may cut away all but a circle of 80% of the width.
    bitmaps = {
        "icon-192": (192, rounded),
        "icon-512": (512, rounded),
        "apple-touch-icon": (180, icon(corner=0, scale=0.48)),
        "maskable-512": (512, icon(corner=0, scale=0.38)),
    }
    (FOLDER / "icon.svg").write_text(rounded + "\n", encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, drawing) in bitmaps.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(tag("body", drawing, style="margin: 0"))
            page.screenshot(path=FOLDER / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
