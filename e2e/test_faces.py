"""Pitfall 16: however a card is fanned, the strip that shows holds its whole rank and suit, drawn large."""

import itertools

from patience.engine.cards import CARDS, card_text
from patience.present.geometry.scale import Scale
from patience.present.table.faces import face

# The strip's depth and the least height of a rank and of a suit, in card widths.
TOP_STRIP = {"bold": (0.36, 0.29), "classic": (0.27, 0.20), "large": (0.50, 0.39)}
SIDE_STRIP = {"bold": (0.40, 0.33), "classic": (0.25, 0.19), "large": (0.52, 0.44)}

# A last card covers the others, since the top card of a pile has more room.
_MEASURE = """([faces, size, fan]) => {
  const table = document.querySelector("#table");
  table.classList.toggle("compact", size !== "classic");
  table.classList.toggle("large-print", size === "large");
  const cards = [...faces, ""].map(face => `<div class="card"><div class="sprite">${face}</div></div>`);
  table.innerHTML = `<div class="pile" data-fan="${fan}">${cards.join("")}</div>`;
  return [...table.querySelectorAll(".card")].slice(0, -1).map(card => {
    const {x, y, width} = card.getBoundingClientRect();
    return Object.fromEntries([...card.querySelectorAll("path")].map(path => {
      const box = path.getBoundingClientRect();
      const edges = [box.left - x, box.top - y, box.right - x, box.bottom - y];
      return [path.classList[0], box.width ? edges.map(edge => edge / width) : null];
    }));
  });
}"""


def promise(size, fan):
    """The strip as (left, top, right, bottom), and the least height of what it holds."""
    depth, least = (SIDE_STRIP if fan in ("right", "left") else TOP_STRIP)[size]
    strips = {"right": (0, 0, depth, 1.4), "left": (1 - depth, 0, 1, 1.4)}
    return strips.get(fan, (0, 0, 1, depth)), least


def within(box, strip):
    return strip[0] <= box[0] and strip[1] <= box[1] and box[2] <= strip[2] and box[3] <= strip[3]


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def test_every_fan_shows_the_whole_rank_and_suit(open_page):
    page = open_page("#freecell/1", reduced_motion="reduce")
    faces = [face(card) for card in CARDS]
    for size, fan in itertools.product(TOP_STRIP, ("none", "down", "right", "left")):
        strip, least = promise(size, fan)
        shows = Scale(100 if size == "classic" else 33, size)
        most = shows.stride(fan) / shows.width
        uncovered = {"down": (0, 0, 1, most), "right": (0, 0, most, 1.4), "left": (1 - most, 0, 1, 1.4)}.get(
            fan
        )
        for card, parts in zip(CARDS, page.evaluate(_MEASURE, [faces, size, fan]), strict=True):
            case = f"{card_text(card)}, {size}, fanned {fan}: {parts}"
            for box in (parts["rank"], parts["suit"]):
                assert within(box, strip), case
                assert box[3] - box[1] >= least, case
            shown = [box for box in parts.values() if box]
            assert not any(overlap(*pair) for pair in itertools.combinations(shown, 2)), case
            picture = parts.get("pips") or parts["emblem"]
            assert not (uncovered and picture and overlap(picture, uncovered)), case


def test_court_figures_are_fetched_only_for_classic_faces(open_page):
    page = open_page("#freecell/1", size=(360, 640), reduced_motion="reduce")
    figures_fetched = """performance.getEntriesByType("resource")
      .filter(entry => /cards.[JQK][CDHS].svg$/.test(entry.name)).length"""
    page.wait_for_load_state("networkidle")
    assert page.evaluate(figures_fetched) == 0

    page.set_viewport_size({"width": 1280, "height": 720})
    page.wait_for_function(f"() => {figures_fetched} === 12")
