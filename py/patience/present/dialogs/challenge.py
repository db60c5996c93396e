"""A challenge as its receiver sees it: the result to beat, the two side by side, and the sender's game."""

from patience.analysis.wording import sighted_words
from patience.app.intents import Replay, ScrubRival, Show, WatchRival
from patience.app.link_views import RivalsGame
from patience.app.links.shared_game import SharedGame
from patience.app.state import State
from patience.language import figure, joined, msg, term
from patience.present.controls import DialogContent, Notice, Offer, button, buttons, note, table
from patience.present.geometry import Geometry
from patience.present.markup import Markup, join, tag
from patience.present.words.figures import clock, move_count, points

from .review import move_heading, path_of, scene
from .timeline import timeline

WATCH_RIVAL = Offer(msg("Watch their game"), WatchRival())
_HELP = {
    "": term("help used", "None"),
    "hints": term("help used", "Hints"),
    "solution": term("help used", "Solution"),
}


def to_beat(rival: SharedGame) -> Notice:
    figures = (
        move_count(rival.line.length),
        clock(rival.seconds),
        msg("score {score}", score=points(rival.points(rival.scoring))) if rival.scoring else None,
        msg("with help") if rival.help else None,
    )
    # Translators: A friend's result: "96 moves · 4:12 · with help".
    text = msg("To beat: {result}", result=joined(" · ", figures))
    return Notice(text, (Offer(term("button", "Compare"), Show("challenge")),), "quiet")


def comparison(state: State, rival: SharedGame) -> Markup:
    own, scoring = (
        SharedGame.of(state.attempt, rival.scoring)._replace(seconds=int(state.seconds)),
        rival.scoring,
    )
    both = (own, rival)

    def row(name: str, shown: list[str], costs: list[int]) -> list[str | Markup]:
        ahead = [own.won and cost < max(costs) for cost in costs]
        return [
            name,
            *(tag("b", text, " ✓") if leads else text for text, leads in zip(shown, ahead, strict=True)),
        ]

    rows = [
        row(
            term("heading", "Moves"),
            [figure(each.line.length) for each in both],
            [each.line.length for each in both],
        ),
        row(term("heading", "Time"), [clock(each.seconds) for each in both], [each.seconds for each in both]),
    ]
    if scoring:
        scores, sign = [each.points(scoring) for each in both], 1 if scoring.lower_is_better else -1
        rows.append(row(term("heading", "Score"), [*map(points, scores)], [sign * score for score in scores]))
    rows.append([term("help used", "Help"), *(_HELP[each.help] for each in both)])
    return tag(
        "div",
        table([term("heading", "Result"), term("heading", "You"), msg("Your friend")], rows),
        class_="comparison",
    )


def challenge_dialog(state: State) -> DialogContent:
    if not (rival := state.rival):
        return DialogContent(term("heading", "Challenge"), tag("p", msg("This deal has no result to beat.")))
    won = state.attempt.outcome == "won"
    body = join(
        None if won else tag("p", msg("Your friend won this deal. You have not won it yet.")),
        comparison(state, rival),
        note(
            msg(
                "Their moves have been replayed, and they win. "
                "The time and the help are as they declared them."
            )
        ),
        buttons(button(WATCH_RIVAL, primary=won), button(Offer(msg("Play it again"), Replay()))),
        None if won else note(msg("Watching before you have won counts as help.")),
    )
    return DialogContent(term("heading", "Challenge"), body)


def rivals_game_dialog(view: RivalsGame, table_geometry: Geometry) -> DialogContent:
    game, turn = view.game, view.turn
    coming = game.moves[turn : turn + 1]
    geometry = table_geometry.for_picture(game.opening.variant)
    words = (
        tag("p", tag("b", move_heading(turn)), " ", sighted_words(path_of(game)[turn], move))
        for move in coming
    )
    body = join(
        tag("div", class_="moments"),
        tag(
            "div",
            join(words) or tag("p", tag("b", msg("That wins the game."))),
            role="status",
            class_="finding",
            aria_live="off" if view.running else None,
        ),
        scene(game, turn, geometry, [(move, "played") for move in coming], None),
        timeline(game, turn, scrub=ScrubRival),
        buttons(
            button(
                Offer(term("playback", "Pause") if view.running else term("playback", "Play"), WatchRival()),
                primary=True,
            )
        ),
    )
    return DialogContent(msg("Your friend’s game"), body)
