"""Whatever the README and the manual have offered stays importable from the same place."""

from importlib import import_module

import pytest

OFFERED = {
    "patience": "GAMES IllegalMove Move ParseError Position Result Search deal parse solve",
    "patience.engine.actions": "Action DealOut DiscardPair Draw Rotate TurnWaste",
    "patience.engine.cards": "KING",
    "patience.engine.dealing": """
        AcesHome Across BaseCard Bury Deal FirstAce FittingHome Step TakeOut Triangle""",
    "patience.engine.errors": "IllegalMove ParseError",
    "patience.engine.game": "Choice Game Option",
    "patience.engine.layout": "Layout Sketch",
    "patience.engine.notation": "MOST_BYTES",
    "patience.engine.reflexes": "Fill ForcedFill LayOutLast Reflex",
    "patience.engine.relations": """
        ALTERNATE_COLOURS ANY_RANK ANY_SUIT DOUBLING DOWN DOWN_ACE_HIGH DOWN_WRAPPING EITHER_WAY_WRAPPING
        EVEN_SUM OTHER_SUIT Relation SAME_COLOUR SAME_SUIT UP UP_ACE_HIGH UP_WRAPPING""",
    "patience.engine.routes": "Exchange Route Runs TakeBack WholeRuns",
    "patience.engine.rule": "Goal Pack Rules",
    "patience.engine.zones": """
        ANY_CARD BELOW_THE_BASE Cells Discards Empty Foundations NOTHING OpenStock Reserve Stock TABLEAU
        THE_BASE Tableau Waste Zone""",
    "patience.games": "_FAMILIES",
    "patience.games.odds": "",
    "patience.games.vocabulary": "",
    "patience.present.geometry": "Geometry",
}


@pytest.mark.parametrize("path", OFFERED)
def test_every_released_name_still_imports(path):
    module = import_module(path)
    assert [name for name in OFFERED[path].split() if not hasattr(module, name)] == []
