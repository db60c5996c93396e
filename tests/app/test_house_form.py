"""House rules in the page: the form, My games, and what carries a game to another device."""

from actions import dialog, exported, imported, move, outcomes, words
from support import LimitedStorage

from patience.app.address import address_of
from patience.app.controller import Controller
from patience.app.events import FormRefused
from patience.app.intents import ChangeRule, KeepGame, RemoveGame, Show, ShowRulesAs, UseRulesFile


def form(app, **changes):
    app.dispatch(Show("house"))
    for key, value in changes.items():
        app.dispatch(ChangeRule(key.replace("__", "."), value))
    return words(dialog(app))


def kept(name="Gran's <b>", storage=None):
    app = Controller(LimitedStorage() if storage is None else storage, "#klondike/1")
    form(app, name=name, tableau__spaces="any", stock__draw="2")
    app.dispatch(KeepGame())
    return app


def own(app):
    return [game.name for game in app.state.records.favourites.own()]


def test_the_three_lines_follow_the_form_and_nothing_is_stored_until_it_is_kept():
    app = Controller(LimitedStorage(), "#klondike/1")
    assert "alternate colours" in form(app).split("Name")[0]
    assert "alternate colours" not in form(app, tableau__build="same suit").split("Name")[0]
    assert own(app) == []


def test_a_kept_game_is_dealt_has_a_tile_and_is_there_after_a_reload():
    storage = LimitedStorage()
    move(app := kept(storage=storage))
    again = Controller(storage)
    assert again.state.attempt.position == app.state.attempt.position
    assert "Gran&#x27;s &lt;b&gt;" in dialog(again, "games").replace("'", "&#x27;")
    assert "s <b>" not in dialog(again, "rules") + dialog(again, "deal")


def test_a_change_that_makes_no_game_is_explained_and_cannot_be_kept():
    app = Controller(LimitedStorage(), "#klondike/1")
    assert "cannot be dealt" in form(app, tableau__cards="30 30")
    app.dispatch(KeepGame())
    assert own(app) == []


def test_its_link_and_its_backup_open_on_a_device_that_never_saw_it():
    move(app := kept(), 3)
    attempt = app.state.attempt
    friend = Controller(LimitedStorage(), address_of(attempt))
    assert friend.state.attempt.position == attempt.history.opening
    other = Controller(LimitedStorage())
    imported(other, exported(app))
    assert own(other) == own(app) == ["Gran's <b>"]
    assert other.state.records.saved_games.get(attempt.game, attempt.id).summary.position == attempt.position


def test_editing_and_removing_it_leave_its_saves_and_results():
    storage = LimitedStorage()
    move(app := kept(storage=storage), 2)
    first, results = app.state.attempt, outcomes(app)
    form(app, stock__draw="3")
    app.dispatch(KeepGame())
    assert app.state.attempt.game is not first.game
    assert len(own(app)) == 1
    form(app)
    app.dispatch(RemoveGame())
    assert own(app) == []
    back = Controller(storage, address_of(first))
    assert (back.state.attempt.position, outcomes(back)) == (first.position, results)


def test_a_pasted_file_replaces_the_form_or_is_refused_by_its_key():
    app = Controller(LimitedStorage(), "#klondike/1")
    form(app)
    app.dispatch(ShowRulesAs("file"))
    (refusal,) = (
        each for each in app.dispatch(UseRulesFile('name="x"\ndraw=2')) if type(each) is FormRefused
    )
    assert "stock.draw" in str(refusal)
    app.dispatch(UseRulesFile('name = "Two cells"\nlike = "freecell"\ncells.count = 2'))
    app.dispatch(KeepGame())
    assert [name for name in app.state.variant.names if name[0] == "c"] == ["c1", "c2"]
