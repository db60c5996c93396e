"""Find by simulation which tips win more games in each family, and keep those."""

import json
from argparse import ArgumentParser, Namespace
from functools import partial

from patience.census import in_parallel, usual_variants
from patience.cli import values
from patience.practice.tips import TIPS
from patience.training.tips import SURE, Measure, measure


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("words", nargs="*", metavar="FAMILY", help="such as Spider; by default every family")
    add("--deals", type=values.count, default=1_200, metavar="N", help="the most for each family")
    add("--jobs", type=values.count, metavar="N", help="processes; by default one for each core")


def run(arguments: Namespace) -> None:
    kept = json.loads(TIPS.read_text(encoding="ascii"))
    families = arguments.words or list(dict.fromkeys(variant.game.family for variant in usual_variants()))
    for family, measures in in_parallel(partial(_measure, arguments.deals), families, arguments.jobs):
        ranked = sorted(measures.items(), key=lambda entry: -entry[1].sureness)
        kept[family] = {tip: list(found[:3]) for tip, found in ranked if found.sureness >= SURE}
        rows = (f"{json.dumps(name)}: {json.dumps(kept[name])}" for name in sorted(kept) if kept[name])
        TIPS.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="ascii")
        for tip, found in ranked:
            won = f"{found.won_with} won keeping it and {found.won_without} breaking it, of {found.deals}"
            print(f"{family}, {tip}: {won} ({found.sureness:+.1f} standard deviations)", flush=True)


def _measure(deals: int, family: str) -> dict[str, Measure]:
    variants = [variant for variant in usual_variants() if variant.game.family == family]
    return {tip.name: found for tip, found in measure(variants, deals).items()}
