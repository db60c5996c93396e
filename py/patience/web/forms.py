"""Buttons, forms and fields. `present/wiring.py` says how markup names their intents."""

from js import FormData, document

from patience.app.intents import PreviewImport
from patience.engine.errors import words_of
from patience.language import msg
from patience.present.wiring import edited, pressed, submitted

from .dialog import Dialog
from .dom import Dispatch, DomEvent, Element, listen, text_or_none


class Forms:
    def __init__(self, dialog: Dialog, dispatch: Dispatch) -> None:
        self._dialog, self._dispatch = dialog, dispatch
        listen(document, "click", self._click)
        listen(document, "submit", self._submit)
        listen(document, "change", self._change)
        listen(dialog.element, "input", self._input)

    def _click(self, event: DomEvent) -> None:
        if button := event.target.closest("[data-intent]"):
            arguments = text_or_none(button.getAttribute("data-arguments"))
            self._dispatch(pressed(button.getAttribute("data-intent"), arguments))

    def _submit(self, event: DomEvent) -> None:
        event.preventDefault()
        fields = {entry[0]: entry[1] for entry in FormData.new(event.target, event.submitter).entries()}
        self._dispatch(submitted(event.target.getAttribute("data-submit"), fields))

    def _change(self, event: DomEvent) -> None:
        field = event.target
        if field.type == "file" and field.files.length:
            self._read(field.files.item(0))
            field.value = ""
        elif holder := field.closest("[data-change]"):
            value = ("on" if field.checked else "off") if field.type == "checkbox" else field.value
            self._dispatch(edited(holder.getAttribute("data-change"), field.name, value))

    def _input(self, event: DomEvent) -> None:
        if intent := text_or_none(event.target.getAttribute("data-input")):
            self._dispatch(edited(intent, event.target.name, event.target.value))

    def _read(self, file: Element) -> None:
        from patience.storage.backup import BadBackup, check_size

        try:
            check_size(file.size)
        except BadBackup as error:
            self._dialog.refuse_file(words_of(error))
        else:
            file.arrayBuffer().then(
                lambda buffer: self._dispatch(PreviewImport(buffer.to_bytes())),
                lambda _: self._dialog.refuse_file(msg("it could not be opened")),
            )
