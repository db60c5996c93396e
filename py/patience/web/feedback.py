"""Sound and vibration. Nothing is loaded or played until the player has chosen one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from js import document, navigator

from patience.app.events import Event
from patience.app.intents import Intent, Refresh, VisibilityChanged
from patience.app.state import State
from patience.play.hand import Refusal

from .dom import plain

if TYPE_CHECKING:
    from patience.present.cues import Cue

    from .speaker import Speaker

CAN_VIBRATE = hasattr(navigator, "vibrate")


class Feedback:
    def __init__(self, state: State) -> None:
        self._state = state
        self._attempt = state.attempt
        self._chosen = self._choices()
        self._speaker: Speaker | None = None

    def follow(self, intent: Intent, happened: Sequence[Event]) -> None:
        """Answers an intent that has just been carried out."""
        before, self._attempt = self._attempt, self._state.attempt
        earlier, self._chosen = self._chosen, self._choices()
        if self._speaker and ("sound" not in self._chosen or not self._state.visible):
            self._speaker.rest()
        if not self._chosen or isinstance(intent, Refresh | VisibilityChanged):
            return
        from patience.present import cues

        if self._chosen - earlier:
            self._give(cues.SAMPLE)
        elif any(isinstance(event, Refusal) for event in happened):
            self._give(cues.REFUSAL)
        elif cue := cues.cue(before, self._attempt):
            self._give(cue)

    def cheer(self) -> None:
        if self._chosen:
            from patience.present.cues import WIN

            self._give(WIN)

    def _choices(self) -> set[str]:
        return {name for name in ("sound", "vibration") if self._state.settings[name] == "on"}

    def _give(self, cue: Cue) -> None:
        # Browsers refuse both until the page has been touched, and a tab in the background keeps quiet.
        activation = getattr(navigator, "userActivation", None)
        if not document.hasFocus() or (activation and not activation.hasBeenActive):
            return
        if "sound" in self._chosen:
            from .speaker import Speaker

            self._speaker = self._speaker or Speaker()
            self._speaker.play(cue.notes)
        if "vibration" in self._chosen and cue.vibration and CAN_VIBRATE:
            navigator.vibrate(plain(cue.vibration))
