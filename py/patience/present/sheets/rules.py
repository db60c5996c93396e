"""The Rules dialog."""

from patience.present.controls import Sheet
from patience.present.markup import join, tag
from patience.session.session import Session


def rules_sheet(session: Session) -> Sheet:
    variant = session.variant
    return Sheet(
        f"How to play {variant.game.name}", join(tag("p", rule.describe(variant)) for rule in variant.rules)
    )
