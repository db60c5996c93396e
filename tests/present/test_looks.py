"""Every table and card back can be chosen, is kept, and has good contrast."""

import re
from pathlib import Path

import pytest
from actions import dialog, exported, imported

from patience.app.intents import Choose
from patience.storage.settings import DEALING, SETTINGS

STYLES = Path(__file__).parents[2] / "static" / "css"
CSS = re.sub(
    r"/\*.*?\*/",
    "",
    "".join((STYLES / f"{name}.css").read_text(encoding="utf-8") for name in ("theme", "faces", "looks")),
    flags=re.DOTALL,
)
FELTS, BACKS = SETTINGS["felt"].choices, SETTINGS["back"].choices
TEXT, SHAPES = 4.5, 3
"""WCAG's least ratios."""


def declared(selector):
    """The colours that the rules for exactly this selector name."""
    rules = re.findall(r"([^{}]+)\{([^{}]*)\}", CSS)
    bodies = [body for selectors, body in rules if selector in map(str.strip, selectors.split(","))]
    assert bodies, selector
    return dict(re.findall(r"--([\w-]+): #(\w+);", "".join(bodies)))


def palette(felt, theme):
    light = declared(":root") | declared(f'[data-felt="{felt}"]')
    dark = declared(':root[data-theme="dark"]') | declared(f'[data-theme="dark"][data-felt="{felt}"]')
    return light | dark if theme == "dark" else light


def luminance(colour):
    channels = (
        part / 255 for part in bytes.fromhex(colour if len(colour) == 6 else re.sub("(.)", r"\1\1", colour))
    )
    linear = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in channels)
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("felt", FELTS)
def test_text_cards_and_highlights_stand_out_on_every_table(felt, theme):
    colours, table = palette(felt, theme), ("felt", "felt-glow", "bar")
    needs = [
        *((ink, ground, TEXT) for ink in ("on-felt", "on-felt-soft") for ground in table),
        *((ink, ground, SHAPES) for ink in ("card-paper", "gold") for ground in table),
        *((ink, ground, TEXT) for ink in ("ink-soft", "accent") for ground in ("paper", "paper-raised")),
        ("on-accent", "accent", TEXT),
    ]
    assert not [
        (ink, ground) for ink, ground, least in needs if contrast(colours[ink], colours[ground]) < least
    ]


@pytest.mark.parametrize("back", BACKS)
def test_no_back_can_be_taken_for_a_face(back):
    ground = declared(f'[data-back="{back}"]')["card-back"]
    assert contrast(ground, palette("green", "dark")["card-paper"]) >= TEXT
    (pattern,) = re.findall(rf'\.sample\[data-back="{back}"\] {{ background-image: url\((.*?)\)', CSS)
    assert (STYLES / pattern).is_file()


def test_settings_offers_every_setting_that_is_not_about_dealing(visit):
    offered = set(re.findall(r' name="(\w+)"', dialog(visit(), "settings")))
    assert offered == set(SETTINGS) - {*DEALING, "letters"}  # English has only the one set of letters.


def test_a_look_and_the_sounds_go_to_another_device(visit, elsewhere):
    chosen = {"felt": "walnut", "back": "waves", "sound": "on", "vibration": "on"}
    app, other = visit(), elsewhere()
    assert [other.state.settings[name] for name in chosen] == ["green", "lattice", "off", "off"]
    for choice in chosen.items():
        app.dispatch(Choose(*choice))
    imported(other, exported(app))
    assert {name: other.state.settings[name] for name in chosen} == chosen
