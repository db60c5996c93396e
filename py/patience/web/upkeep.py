"""Looks after the installed app and its data: updates, backups and persistent storage."""

from contextlib import suppress

from js import Event as NewEvent
from js import document, navigator
from pyodide.ffi import JsException

from patience.backup.file import BadBackup, Values, check_size, export, read_backup
from patience.backup.merge import Merge
from patience.present.sheets.data import import_sheet
from patience.present.upkeep import Installation
from patience.session.news import Imported
from patience.session.session import Session

from .dialog import Dialog
from .dom import Dispatch, Element, listen
from .sharing import download

_MOVES_TO_NOTICE = 3
"""For how many moves the news that the app works offline stays up."""


class Upkeep:
    def __init__(self, session: Session, dialog: Dialog, dispatch: Dispatch) -> None:
        self._session, self._dialog = session, dialog
        self._chosen: Values = {}
        self._asked_to_persist = False
        self.installation = Installation()
        self._read_status()
        listen(document, "patience:status", lambda _: dispatch(self._read_status))

    def follow(self) -> None:
        """Called before each render."""
        cursor = self._session.history.cursor
        if cursor >= _MOVES_TO_NOTICE:
            self.installation.newly_offline = False
        # Firefox puts the question to the player, so it waits until there is something to keep.
        if cursor and not self._asked_to_persist:
            self._asked_to_persist = True
            with suppress(AttributeError, JsException):
                navigator.storage.persist().catch(lambda _: None)

    def update(self) -> None:
        self._session.watch(watched=True)  # Saves the clock.
        document.dispatchEvent(NewEvent.new("patience:update"))

    def export(self) -> None:
        self._session.watch(watched=True)
        download(f"patience-{self._session.lobby.today}.json", export(self._session.store))

    def download_unreadable(self) -> None:
        texts = (f"{key}\n{text}\n" for key, text in self._session.store.unreadable().items())
        download("patience-set-aside.txt", "\n".join(texts))

    def choose(self, file: Element) -> None:
        try:
            check_size(file.size)
        except BadBackup as error:
            self._refuse(error)
        else:
            file.arrayBuffer().then(
                lambda buffer: self._preview(buffer.to_bytes()),
                lambda _: self._refuse("it could not be opened"),
            )

    def confirm_import(self) -> None:
        values, self._chosen = self._chosen, {}
        Merge(self._session, values).apply()
        self._session.news = Imported()

    def _preview(self, content: bytes) -> None:
        try:
            self._chosen = read_backup(content)
        except BadBackup as error:
            self._refuse(error)
        else:
            self._dialog.show("import", import_sheet(Merge(self._session, self._chosen).changes))

    def _refuse(self, cause: object) -> None:
        if self._dialog.name == "data":
            self._dialog.warn(f"That file cannot be imported: {cause}. Nothing has been changed.")

    def _read_status(self) -> None:
        root, installation = document.documentElement, self.installation
        installation.update_waiting = root.getAttribute("data-update") == "waiting"
        if not installation.offline and root.getAttribute("data-offline") == "ready":
            installation.offline = True
            installation.newly_offline = self._session.settings.introduce("offline")
