"""The coach's two dialogs: what it can do, and its review of a game."""

from itertools import groupby

from patience.app.state import State
from patience.coach.coach import Coach
from patience.engine.words import counted, sentence
from patience.play.history import History
from patience.present.controls import DialogContent, Offer, button, buttons, note
from patience.present.frame.advice import NO_WORKER, REVIEW, WATCH, WAY_BACK
from patience.present.frame.notices import spent_stock
from patience.present.markup import Markup, join, tag
from patience.present.words.speech import move_words
from patience.solver import Verdict

from .look import mini

_LEGEND: dict[Verdict, str] = {"winnable": "Winnable", "unknown": "Not known", "lost": "Lost"}


def coach_dialog(state: State) -> DialogContent:
    coach, begun = state.coach, state.history.can_undo
    spent = spent_stock(state)
    offers = [*(spent.offers if spent else ()), *[REVIEW, WAY_BACK, Offer("Restart", "restart")] * begun]
    offers += [WATCH] * (not coach.dead_end)
    lead = tag("p", "No useful moves are left, so this game is lost.") if coach.dead_end else None
    peeking = "The review, the way back and the solution look at face-down cards."
    return DialogContent("Coach", join(lead, buttons(map(button, offers)), note(peeking)))


def review_dialog(state: State) -> DialogContent:
    history, coach, knowledge = state.history, state.coach, state.coach.knowledge
    winnable, lost = knowledge.bounds(history)
    if 0 <= winnable == lost - 1 < len(history.turns) - 1:
        finding = _blame(history, coach, winnable)
    else:
        finding = tag("p", _summary(history, winnable, lost, thinking=coach.looking_back))
    back = Offer(f"Go back to move {history.turns[winnable].total}", "rewind", str(winnable))
    return DialogContent(
        "Review",
        join(
            _timeline(history, knowledge.timeline(history)),
            tag("div", finding, role="status", class_="finding"),
            buttons(button(back, primary=True)) if 0 <= winnable < history.cursor else None,
            note(NO_WORKER) if coach.worker_failed else None,
        ),
    )


def _summary(history: History, winnable: int, lost: int, *, thinking: bool) -> str:
    turns = history.turns
    if lost == 0:
        return "There was no win from the start, whatever you played."
    if winnable == len(turns) - 1:
        return (
            "Every move kept the win."
            if turns[-1].position.won
            else "No move has lost the game: it can still be won."
        )
    known = [f"It could still be won after move {turns[winnable].total}."] if winnable >= 0 else []
    known += [f"It was lost by move {turns[lost].total}."] if lost < len(turns) else []
    return " ".join(
        [*known, "Thinking…" if thinking else "Nothing more could be proved, so no move is blamed."]
    )


def _blame(history: History, coach: Coach, winnable: int) -> Markup:
    before, turn = history.turns[winnable], history.turns[winnable + 1]
    position, line = before.position, coach.knowledge.line(before.position)
    more = f", then {counted(len(turn.moves) - 1, 'more move')}" * (len(turn.moves) > 1)
    rows = [
        ("lost", f"Move {before.total + 1} lost it", turn.moves[0], more),
        ("winnable", "This would have won", line[0], ""),
    ]
    return tag(
        "div",
        (
            tag(
                "div",
                mini(position[move.source][-move.cards]) if move.verb == "transfer" else None,
                tag("p", tag("b", heading), sentence(move_words(position, move) + remark)),
                class_=verdict,
            )
            for verdict, heading, move, remark in rows
        ),
        class_="blame",
    )


def _timeline(history: History, verdicts: list[Verdict]) -> Markup:
    """One cell for the opening, and one for each turn after it."""
    cells = (
        tag("rect", x=turn, width=0.85 if len(verdicts) < 60 else 1.02, height=1, class_=verdict)
        for turn, verdict in enumerate(verdicts)
    )
    stretches = []
    for verdict, turns in groupby(zip(verdicts, history.turns, strict=True), key=lambda pair: pair[0]):
        totals = [turn.total for _, turn in turns]
        span = f"move {totals[0]}" if len(totals) == 1 else f"moves {totals[0]} to {totals[-1]}"
        stretches.append(tag("span", f"{_LEGEND[verdict]}: {span}", class_=verdict))
    return tag(
        "figure",
        tag("svg", cells, viewBox=f"0 0 {len(verdicts)} 1", preserveAspectRatio="none", aria_hidden="true"),
        tag("figcaption", stretches, class_="note"),
        class_="timeline",
    )
