"""Whether the tableau's cards can all be given partners."""

from collections.abc import Sequence

from patience.engine.cards import Card
from patience.engine.relations import Relation
from patience.search.memo import Memo

from ..masks import members
from .tableau import Tableau


class Partners:
    """Each tableau card must leave with a partner of its own. That cannot be a card above or beneath it,
    since one of the two leaves before the other is free. A position is lost if no such matching exists."""

    def __init__(self, relation: Relation, tableau: Tableau, cards: Sequence[Card]) -> None:
        """`cards` has the card at each place: the tableau's, and then any others."""
        fitting = [
            sum(1 << place for place, other in enumerate(cards) if other in relation.followers[card])
            for card in cards
        ]
        self.of = fitting.copy()
        """For each place, the places that it may yet be paired with."""
        for place, above in enumerate(tableau.above):
            self.of[place] &= ~above
            for over in members(above & fitting[place]):
                self.of[over] &= ~(1 << place)
        self._tableau = tableau.whole
        # A rank pairs with one rank only, so the cards fall into small groups that are matched apart.
        self._groups = {mask | fitting[next(members(mask))] if mask else 0 for mask in fitting} - {0}
        self._groups |= {1 << place for place, mask in enumerate(fitting) if not mask}
        self._matched: Memo[int, bool] = Memo(self._match)

    def suffice(self, left: int) -> bool:
        return all(map(self._matched.__getitem__, map(left.__and__, self._groups)))

    def _match(self, left: int) -> bool:
        if not left & self._tableau:
            return True
        place = next(members(left))
        others = left ^ 1 << place
        return any(self._matched[others ^ 1 << other] for other in members(self.of[place] & others))
