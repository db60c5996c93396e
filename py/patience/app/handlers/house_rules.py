"""Making, keeping and removing a game with house rules. The form loads when it is first opened."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from patience.app.events import Events, FormRefused
from patience.app.session import Session
from patience.engine.errors import ParseError, as_sentence
from patience.games import define

from .deal_choice import open_game

if TYPE_CHECKING:
    from patience.app.house_form import HouseRules


def _form(session: Session) -> HouseRules | None:
    from patience.app.house_form import HouseRules

    return session.dialog if isinstance(session.dialog, HouseRules) else None


def change_rule(session: Session, name: str, value: str) -> None:
    if form := _form(session):
        session.dialog = form.changed(name, value)


def show_as(session: Session, page: Literal["form", "file", "link"]) -> None:
    if form := _form(session):
        session.dialog = replace(form, page=page, refused=None)


def use_file(session: Session, text: str) -> Events:
    """A file under another name is another game, and replaces none."""
    from patience.games.house.files import NotToml
    from patience.games.house.keys import RulesError

    if not (form := _form(session)):
        return
    try:
        game = define(text)
    except RulesError as error:
        yield FormRefused(error.in_full(error.key))
    except NotToml as error:
        yield FormRefused(error.in_full)
    except ParseError as error:
        yield FormRefused(as_sentence(error.cause))
    else:
        editing = form.editing if game.name == form.game.name else None
        session.dialog = replace(form, game=game, editing=editing, page="form")


def keep_game(session: Session) -> Events:
    """Where no deal has been won, the player is not left waiting for a winnable one."""
    if not (form := _form(session)) or form.refused:
        return
    favourites, survey = session.records.favourites, session.coach.surveys.get(form.task.question)
    if form.editing and form.editing is not form.game:
        favourites.keep(form.editing, kept=False)
    favourites.keep(form.game, kept=True)
    if survey and survey.done and not survey.winnable:
        session.settings.choose_dealing(form.game, {"deals": "any"})
    session.dialog = session.news = None
    yield from open_game(session, form.game)


def remove_game(session: Session) -> None:
    """The form stays open, so the game can be kept again."""
    if (form := _form(session)) and form.editing:
        session.records.favourites.keep(form.editing, kept=False)
        session.dialog = replace(form, editing=None, removed=True)
