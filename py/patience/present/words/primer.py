"""Three lines that are enough to start a game. Each rule gives its own gist, and this puts them in order."""

from patience.engine.actions import FromStock, Redeal
from patience.engine.pairs import Pairing
from patience.engine.restrictions import Restriction
from patience.engine.rule import Goal, Rule
from patience.engine.variant import Variant
from patience.engine.zones import TABLEAU, Cells, Foundations, Reserve, Stock, Tableau
from patience.language import msg, paragraph


def primer(variant: Variant) -> tuple[str, str, str]:
    """The aim, the usual move, and where more moves come from."""

    def line(*kinds: type[Rule]) -> str:
        return paragraph(*(rule.gist(variant) for kind in kinds for rule in variant.rules.all(kind)))

    supply = line(Cells, Reserve, Stock, FromStock, Redeal) or _without_supply(variant)
    return line(Goal), line(Restriction, Pairing, Foundations, Tableau), supply


def _without_supply(variant: Variant) -> str:
    if variant.dealing.hides(TABLEAU):
        return msg("There is no stock. Dig for the face-down cards.")
    if variant.tableau_zone.empty.sources:
        return msg("There is no stock. Empty a pile to make room.")
    return msg("There is no stock. Every card is in view, so plan ahead.")
