"""The review: the table at any turn, a timeline to scrub along, and what lost the game."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

from patience.app.intents import LookHarder, PlayFromReview, ReviewLine, Scrub
from patience.app.state import State
from patience.coach.knowledge import Knowledge
from patience.coach.review import Blame, Cause, Review
from patience.engine.moves import Move
from patience.engine.words import counted, sentence
from patience.play.history import History
from patience.present.controls import DialogContent, Offer, button, buttons, note
from patience.present.frame.advice import NO_WORKER
from patience.present.geometry import Geometry
from patience.present.geometry.shapes import Box
from patience.present.markup import Markup, join, tag
from patience.present.table.picture import extent, picture
from patience.present.wiring import named, sends
from patience.present.words.moves import sighted_words
from patience.present.words.speech import table_words

if TYPE_CHECKING:
    from patience.solver import Verdict

_LEGEND: dict[Verdict, str] = {"winnable": "winnable", "unknown": "not known", "lost": "lost"}
_HEADINGS: dict[Cause, str] = {
    "mistake": "Move {} was a mistake.",
    "bad luck": "Move {} was bad luck.",
    "unclear": "Move {} lost the game.",
}


def review_dialog(state: State, geometry: Geometry) -> DialogContent:
    review, knowledge = state.coach.review, state.coach.knowledge
    assert review
    line, turn = review.line, review.turn
    position, verdicts = line.turns[turn].position, knowledge.timeline(line)
    arrows = _arrows(review, knowledge)
    slider = tag(
        "input",
        type="range",
        max=len(line.turns) - 1,
        value=turn,
        data_input=named(Scrub),
        aria_label="Timeline",
        aria_valuetext=f"After {counted(line.turns[turn].total, 'move')}: {_LEGEND[verdicts[turn]]}",
    )
    return DialogContent(
        "Review",
        join(
            tag(
                "div",
                picture(position, geometry, _frame(line, geometry), arrows, table_words(position)),
                class_="scene",
            ),
            _timeline(line, verdicts),
            _step("previous", "\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}", turn - 1),
            slider,
            _step("next", "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}", turn + 1),
            tag("div", _captions(line, turn, arrows), class_="captions"),
            tag("div", _finding(state, review), role="status", class_="finding"),
            buttons(_offers(state, review)),
        ),
    )


@lru_cache(maxsize=4)
def _frame(line: History, geometry: Geometry) -> Box:
    return extent([turn.position for turn in line.turns], geometry)


def _arrows(review: Review, knowledge: Knowledge) -> list[tuple[Move, str]]:
    line, turn = review.line, review.turn
    if turn + 1 == len(line.turns):
        return []
    played = line.turns[turn + 1].moves[0]
    winnable, lost = knowledge.bounds(line)
    if winnable != turn:
        return [(played, "played")]
    blame = review.blame(line)
    better = blame.better if blame else knowledge.line(line.turns[turn].position)[0]
    return [(played, "lost" if lost == turn + 1 else "played"), (better, "winnable")]


def _captions(line: History, turn: int, arrows: list[tuple[Move, str]]) -> list[Markup]:
    here = line.turns[turn]
    if not arrows:
        return [tag("p", f"After {counted(here.total, 'move')}." if turn else "The deal.")]
    headings = f"Move {here.total + 1}: ", "Keeps the win: "
    return [
        tag("p", tag("b", heading), sighted_words(here.position, move, "marked"), class_=name)
        for heading, (move, name) in zip(headings, arrows, strict=False)
    ]


def _finding(state: State, review: Review) -> Markup:
    line, coach = review.line, state.coach
    if (turn := review.losing_turn(line)) is None:
        unable = note(NO_WORKER) if coach.worker_failed else None
        return join(tag("p", _summary(line, coach.knowledge, thinking=coach.looking_back)), unable)
    blame, number = review.blame(line), line.turns[turn - 1].total + 1
    heading = _HEADINGS[blame.cause if blame else "unclear"].format(number)
    why = _grounds(blame) if blame else "Was it luck? Thinking…" * coach.looking_back
    return tag("p", tag("b", heading), " ", why)


def _grounds(blame: Blame) -> str:
    match blame.grounds:
        case "in view":
            return "No card was hidden, so a better move could be seen."
        case "too deep":
            return "No card was hidden, but the win lay far ahead: the coach’s first thought is your move."
        case "advised":
            return "Seeing only what you saw, the coach plays the same."
    shuffles, yours, other, _ = blame.trial
    tally = f"yours went further in {yours}, the other in {other}"
    trial = sentence(
        f"in {shuffles} {'shuffle' if shuffles == 1 else 'shuffles'} of the unseen cards, {tally}"
    )
    return f"{trial} That is too little to call it luck or a mistake." if blame.cause == "unclear" else trial


def _summary(line: History, knowledge: Knowledge, *, thinking: bool) -> str:
    turns, (winnable, lost) = line.turns, knowledge.bounds(line)
    if lost == 0:
        return "There was no win from the start, whatever you played."
    if winnable == len(turns) - 1:
        return "Every move here kept the win." if turns[-1].position.won else "It can still be won."
    known = []
    if winnable >= 0:
        known.append(f"It could be won {f'after move {turns[winnable].total}' if winnable else 'as dealt'}.")
    known += [f"It was lost by move {turns[lost].total}."] if lost < len(turns) else []
    return " ".join([*known, "Thinking…" if thinking else "No move is proved to have lost it."])


def _offers(state: State, review: Review) -> list[Markup]:
    line, coach = review.line, state.coach
    here = not review.number and review.turn == state.history.cursor
    offers = [
        button(
            Offer("Play on from here", PlayFromReview()), primary=True, disabled=here and state.position.won
        )
    ]
    losing = review.losing_turn(line)
    if losing is not None and losing != review.turn + 1:
        offers.append(button(Offer("Losing move", ReviewLine(review.number))))
    if review.can_look_harder and not (coach.looking_back or coach.worker_failed):
        offers.append(button(Offer("Look harder", LookHarder())))
    if len(shown := review.worth_showing) > 1:
        other = next((number for number in shown if number > review.number), 0)
        offers.append(button(Offer("Earlier try" if other else "Last try", ReviewLine(other))))
    return offers


def _step(name: str, sign: str, turn: int) -> Markup:
    label = f"{name.capitalize()} move"
    return tag("button", sign, type="button", id=name, aria_label=label, **sends(Scrub(turn)))


def _timeline(line: History, verdicts: list[Verdict]) -> Markup:
    """A band for each stretch of turns with one verdict. The slider lies over it."""
    bands, words, start = [], [], 0
    for verdict, stretch in groupby(verdicts):
        end = start + len(list(stretch))
        bands.append(tag("rect", x=start - 0.5, width=end - start, height=1, class_=verdict))
        words.append(f"{_LEGEND[verdict]} from move {line.turns[start].total}")
        start = end
    return tag(
        "svg",
        bands,
        viewBox=f"0 0 {max(len(verdicts) - 1, 0.5)} 1",
        preserveAspectRatio="none",
        class_="timeline",
        role="img",
        aria_label=sentence(", ".join(words)),
    )
