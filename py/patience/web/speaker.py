"""Plays notes through Web Audio."""

import random
from array import array
from collections.abc import Iterable

from js import AudioContext

from patience.present.cues import Note

from .dom import Element

_ATTACK = 0.004
_SILENT = 0.001
_NOISE_SAMPLES = 8192


class Speaker:
    def __init__(self) -> None:
        self._context = context = AudioContext.new()
        self._noise = context.createBuffer(1, _NOISE_SAMPLES, context.sampleRate)
        samples = array("f", (random.uniform(-1, 1) for _ in range(_NOISE_SAMPLES)))
        self._noise.getChannelData(0).assign(samples)

    def play(self, notes: Iterable[Note]) -> None:
        context = self._context
        if context.state != "running":
            context.resume()
        now = context.currentTime
        for note in notes:
            start, end = now + note.start, now + note.start + note.seconds
            envelope = context.createGain()
            envelope.gain.value = 0
            envelope.gain.setValueAtTime(0, start)
            envelope.gain.linearRampToValueAtTime(note.volume, start + _ATTACK)
            envelope.gain.exponentialRampToValueAtTime(_SILENT, end)
            envelope.connect(context.destination)
            source = self._source(note, envelope)
            source.start(start)
            source.stop(end)

    def rest(self) -> None:
        """Lets go of the device's audio, which would otherwise stay awake."""
        self._context.suspend()

    def _source(self, note: Note, output: Element) -> Element:
        if note.voice == "noise":
            source, band = self._context.createBufferSource(), self._context.createBiquadFilter()
            source.buffer, source.loop = self._noise, True
            band.type, band.frequency.value = "bandpass", note.hertz
            source.connect(band).connect(output)
        else:
            source = self._context.createOscillator()
            source.type, source.frequency.value = note.voice, note.hertz
            source.connect(output)
        return source
