"""The review: up to three moments, each with its table and its reasons, over a timeline of the game."""

from collections.abc import Iterator
from functools import lru_cache

from patience.analysis.moments import Moment, Review
from patience.analysis.purposes import purpose
from patience.analysis.wording import sighted_words
from patience.app.intents import LookHarder, PlayFromReview, ReviewLine, ShowBetter, ShowMoment, TryAgain
from patience.app.review_view import ALL_ROUNDS, ReviewView
from patience.app.state import State
from patience.engine.moves import Move
from patience.engine.position import Position
from patience.language import Message, msg, paragraph, term
from patience.play.history import Played
from patience.present.controls import DialogContent, Offer, button, buttons, note
from patience.present.frame.advice import NO_WORKER
from patience.present.geometry import Geometry
from patience.present.geometry.shapes import Box
from patience.present.markup import Markup, join, tag
from patience.present.table.picture import extent, picture
from patience.present.wiring import sends
from patience.present.words.reviews import heading, label, summary
from patience.present.words.speech import table_words

from .timeline import timeline

_ARROWS = {"mistake": "lost", "escape": "lost"}
"""The class of the arrow for a moment's move, where that move is a bad one."""

path_of = lru_cache(maxsize=4)(Played.path)


def review_dialog(state: State, view: ReviewView, table: Geometry) -> DialogContent:
    coach, game = state.coach, view.game
    review, moment, turn = view.review(coach), view.moment(coach), view.turn_shown(coach)
    geometry = table.for_picture(game.opening.variant)
    if moment and view.step is not None:
        line = Played(moment.position, tuple(moment.better))
        shown = scene(
            line, view.step, geometry, _better_arrows(moment, view.step), moment if not view.step else None
        )
        words, slider = (
            _of_better_line(moment, path_of(line)[view.step], view.step),
            timeline(line, view.step),
        )
    elif moment and turn == moment.turn:
        arrows = [(moment.move, _ARROWS.get(moment.kind, "played"))] if moment.move else []
        shown = scene(game, turn, geometry, arrows, moment)
        words, slider = _of_moment(moment, review), timeline(game, turn, review)
    else:
        arrows = [*((move, "played") for move in game.moves[turn : turn + 1])]
        arrows += [(review.advice[turn], "better")] if turn in review.advice else []
        shown = scene(game, turn, geometry, arrows, None)
        words, slider = _of_turn(state, review, game, turn, arrows), timeline(game, turn, review)
    on_show = moment if moment and (view.step is not None or turn == moment.turn) else None
    body = join(
        _tabs(state, review, on_show),
        tag("div", words, role="status", class_="finding", tabindex="0"),
        shown,
        slider,
        buttons(_offers(state, view, on_show)),
    )
    name = game.opening.variant.game.name
    title = term("heading", "Review") if view.histories else msg("Review: {game}", game=name)
    return DialogContent(msg("A game sent to you: {game}", game=name) if view.sent else title, body)


def scene(
    game: Played, turn: int, geometry: Geometry, arrows: list[tuple[Move, str]], moment: Moment | None
) -> Markup:
    position, marks = path_of(game)[turn], moment.marks if moment else []
    # At a moment the table is as large as it can be. Under the slider it holds still.
    frame = extent([position], geometry) if moment else _frame(game, geometry)
    return tag(
        "div", picture(position, geometry, frame, arrows, table_words(position), marks), class_="scene"
    )


@lru_cache(maxsize=4)
def _frame(game: Played, geometry: Geometry) -> Box:
    return extent(path_of(game), geometry)


def _better_arrows(moment: Moment, step: int) -> list[tuple[Move, str]]:
    avoided = [(moment.move, "lost")] if moment.move and not step and moment.kind in _ARROWS else []
    return [*avoided, *((move, "better") for move in moment.better[step : step + 1])]


def _tabs(state: State, review: Review, on_show: Moment | None) -> Markup:
    tabs = (
        tag(
            "button",
            label(moment),
            " ",
            tag("small", msg("move {number}", number=str(moment.turn + 1))) if moment.move else None,
            type="button",
            id=f"moment-{number}",
            aria_pressed="true" if moment is on_show else "false",
            class_=moment.kind.replace(" ", "-"),
            **sends(ShowMoment(moment.turn, moment.kind)),
        )
        for number, moment in enumerate(review.moments)
    )
    thinking = tag("span", msg("Thinking…"), class_="note") if state.coach.thinking else None
    return tag("div", tabs, thinking, class_="moments", role="group", aria_label=term("review", "Moments"))


def _of_moment(moment: Moment, review: Review) -> Markup:
    """A mistake's remedy waits until it is asked for, so that the player can first try again."""
    words = moment.diagnosis() if moment.kind == "mistake" else [moment.words]
    if moment.kind == "mistake" and review.lost_from == 0:
        words = [*words, msg("As it happens, this deal could not have been won anyway.")]
    return join(
        tag("p", tag("b", heading(moment)), " ", paragraph(*words)),
        tag("p", tag("b", msg("Next time:")), " ", moment.habit.advice, class_="advice")
        if moment.habit
        else None,
        note(moment.small_print) if moment.small_print else None,
    )


def _of_better_line(moment: Moment, position: Position, step: int) -> Markup:
    line, length = moment.better[step:], len(moment.better)
    if not line:
        ending = msg("That wins the game.") if position.won else msg("That is as far as this line goes.")
        return tag("p", tag("b", ending))
    count = tag("b", msg("Step {number} of {total}.", number=step + 1, total=length))
    if not step and (remedy := paragraph(*moment.remedy())):
        return join(tag("p", count, " ", remedy), note(msg("Use the arrows to step through the line.")))
    move = msg("Next: {move}.", move=sighted_words(position, line[0], "marked"))
    return tag("p", count, " ", paragraph(move, purpose(position, line).words))


def move_heading(turn: int) -> Message:
    # Translators: A noun. The move follows: "Move 12: the 9 of hearts onto the 10 of spades".
    return msg("Move {number}:", number=str(turn + 1))


def _of_turn(state: State, review: Review, game: Played, turn: int, arrows: list[tuple[Move, str]]) -> Markup:
    position, played = path_of(game)[turn], game.moves[turn] if turn < len(game.moves) else None
    captions = []
    for move, name in arrows:
        words = sighted_words(position, move, unlike=None if name == "played" else played)
        lead = move_heading(turn) if name == "played" else msg("The coach:")
        captions.append(tag("p", tag("b", lead), " ", words, class_=f"caption {name}"))
    if state.coach.worker_failed and not review.positions:
        standing: str = NO_WORKER
    elif state.coach.thinking and not review.moments:
        standing = msg("The coach is going through your moves.")
    else:
        standing = paragraph(
            summary(review, game), None if review.moments else msg("No one move stands out.")
        )
    return join(captions or tag("p", tag("b", msg("The end of the game."))), note(standing))


def _offers(state: State, view: ReviewView, moment: Moment | None) -> Iterator[Markup]:
    coach = state.coach
    if moment and view.step is not None:
        yield button(Offer(msg("Back to my moves"), ShowMoment(moment.turn, moment.kind)), primary=True)
        return
    if moment and moment.kind == "mistake":
        yield button(Offer(msg("Try again"), TryAgain()), primary=True)
    if moment and moment.better:
        # Translators: A line is a series of moves.
        line = msg("Better line") if moment.kind in ("mistake", "waste") else msg("Show the line")
        yield button(Offer(line, ShowBetter()), primary=moment.kind != "mistake")
    if view.histories and not path_of(view.game)[view.turn_shown(coach)].won:
        yield button(Offer(msg("Play on from here"), PlayFromReview()), primary=not moment)
    found = sum(each.kind != "unclear" for each in view.review(coach).moments)
    if view.rounds < ALL_ROUNDS and found < 3 and not (coach.thinking or coach.worker_failed):
        yield button(Offer(msg("Look harder"), LookHarder()))
    if len(view.games) > 1:
        other = (view.line + 1) % len(view.games)
        yield button(Offer(msg("Earlier try") if other else msg("Last try"), ReviewLine(other)))
