"""A stereo loop on a grid of sixteenth notes. What rings past its end is heard at its start."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from instruments import Instrument, bass
from loudness import at_average, below_ceiling
from synth import Wave, echoes, hertz, samples

MUSIC_LUFS = -19
BASS_RATIOS = {"1": 1, "5": 1.5, "8": 2}


class Channel(NamedTuple):
    """How a part sits in the mix: its decibels below the loudest, and its share of reverb."""

    level: float
    reverb: float


class Loop:
    def __init__(self, steps: int, step_seconds: float, channels: Mapping[str, Channel]) -> None:
        self.step = step_seconds
        self._length = samples(steps * step_seconds)
        self._channels = channels
        self._parts = {name: np.zeros((2, self._length)) for name in channels}

    def add(self, part: str, step: float, wave: Wave, gain: float = 1, pan: float = 0) -> None:
        places = (samples(step * self.step) + np.arange(len(wave))) % self._length
        angle = (pan + 1) * np.pi / 4
        self._parts[part][:, places] += gain * np.outer([np.cos(angle), np.sin(angle)], wave)

    def sing(
        self, part: str, step: int, instrument: Instrument, notes: str, octave: int, ring: float = 0
    ) -> None:
        """Plays notes as theme.py writes them. Each lasts `ring` seconds, if that is given."""
        for note in notes.split():
            name, steps = note.split(":")
            if name != "-":
                held = ring or int(steps) * self.step * 0.93
                self.add(part, step, instrument(hertz(name) * 2**octave, held))
            step += int(steps)

    def play_bass(self, start: int, line: str, root: str) -> None:
        """In `line`, 1, 5 and 8 are the root, fifth and octave. A dash holds, and a dot rests."""
        for step, sign in enumerate(line):
            if ratio := BASS_RATIOS.get(sign):
                rest = line[step + 1 :]
                held = 1 + len(rest) - len(rest.lstrip("-"))
                self.add("bass", start + step, bass(hertz(root) * ratio, held * self.step))

    def mixed(self, room_seconds: float) -> Wave:
        dry, sent = np.zeros((2, 2, self._length))
        for name, channel in self._channels.items():
            part = at_average(self._parts[name], channel.level)
            dry += part
            sent += channel.reverb * part
        # A product of spectra convolves in a circle, so the reverb loops too.
        room = np.fft.rfft([echoes(room_seconds, seed) for seed in (1, 2)], self._length)
        spectrum = np.fft.rfft(dry) + np.fft.rfft(sent) * room
        spectrum[:, 0] = 0
        return below_ceiling(at_average(np.fft.irfft(spectrum, self._length), MUSIC_LUFS))
