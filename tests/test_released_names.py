"""Whatever the user docs show stays importable from the same place."""

from importlib import import_module

import pytest

OFFERED = {
    "patience": """
        Advice GAMES IllegalMove Move ParseError Position Result Search advise deal parse solve
        winnable_deals""",
    "patience.engine.actions": "DealOut DealOutUnlessSpace DiscardFreePair DiscardPair Draw Rotate TurnWaste",
    "patience.engine.cards": "KING",
    "patience.engine.dealing": "AcesHome Across BaseCard Bury Deal FirstAce FittingHome TakeOut Triangle",
    "patience.engine.errors": "IllegalMove ParseError",
    "patience.engine.game": "Choice Game Option",
    "patience.engine.layout": "Layout Sketch",
    "patience.engine.notation": "MOST_BYTES",
    "patience.engine.overlap": "Overlap",
    "patience.engine.reflexes": "Fill ForcedFill LayOutLast RemoveWholeSuits",
    "patience.engine.relations": """
        ALTERNATE_COLOURS ANY_RANK ANY_SUIT DOUBLING DOWN DOWN_ACE_HIGH DOWN_WRAPPING EITHER_WAY
        EITHER_WAY_WRAPPING EVEN_SUM OTHER_SUIT Relation SAME_COLOUR SAME_SUIT THIRTEEN UP UP_ACE_HIGH
        UP_WRAPPING""",
    "patience.engine.routes": "Exchange Groups Runs TakeBack WholeRuns",
    "patience.engine.rule": "ClearTableau Goal Pack Rules",
    "patience.engine.scoring": "CardsLeft RunsAndPeaks Standard SuitsLessMoves Vegas",
    "patience.engine.zones": """
        ANY_CARD BELOW_THE_BASE Cells Discards Empty Foundations NOTHING OpenStock Reserve Stock
        SuitFoundations TABLEAU THE_BASE Tableau Waste""",
    "patience.present.geometry": "Geometry",
}


@pytest.mark.parametrize("path", OFFERED)
def test_every_released_name_still_imports(path):
    module = import_module(path)
    assert [name for name in OFFERED[path].split() if not hasattr(module, name)] == []
