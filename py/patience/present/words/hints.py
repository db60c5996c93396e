"""A hint in words: the move, what it is for, and why a more tempting one is worse."""

from patience.analysis.claims import FILLERS, Purpose
from patience.analysis.flaws import warning
from patience.analysis.purposes import purpose
from patience.analysis.steps import trace
from patience.analysis.wording import instruction, sighted_words
from patience.coach.hints import Hint
from patience.engine.names import card_name
from patience.engine.position import Position
from patience.language import msg, paragraph, worded

_ROOM = 175
"""Letters that fit beside the table on a phone."""
_IDLE = FILLERS | {Purpose.NO_GOOD_PLAY}


def hint_words(position: Position, hint: Hint, *, unseen: bool) -> str:
    """`unseen` says whether any card is yet to be seen."""
    order = instruction(position, hint.move, "lit")
    if hint.peeked and unseen:
        why = purpose(position, hint.line[:1])
        if why.claim in _IDLE:
            return paragraph(order, msg("The reason lies in cards not yet seen."))
        return paragraph(order, why.words, msg("I chose it by cards not yet seen."))
    text = paragraph(order, purpose(position, hint.line).words)
    fuller = paragraph(text, _caution(position, hint))
    return fuller if len(worded(fuller)) <= _ROOM else text


def _caution(position: Position, hint: Hint) -> str:
    if not hint.tempting or not (why := warning(position, hint.tempting, hint.line)):
        return ""
    tempting, hinted = (trace(position, [move])[0].mover for move in (hint.tempting, hint.move))
    assert tempting
    if hint.tempting.verb == "pair" or (hinted and hinted.card == tempting.card):
        move = sighted_words(position, hint.tempting, unlike=hint.move)
        return paragraph(msg("Avoid: {move}.", move=move), why.words)
    return paragraph(msg("Don’t move the {card}.", card=card_name(tempting.card)), why.words)
