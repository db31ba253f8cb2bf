"""The band. A tuned instrument takes a frequency and how long the note is held."""

from collections.abc import Callable
from functools import cache

import numpy as np
from synth import (
    Wave,
    after,
    decay,
    fade,
    glide,
    hertz,
    mix,
    noise,
    reed,
    sine,
    struck,
    swell,
    times,
    whoosh,
)

Instrument = Callable[[float, float], Wave]


def run(instrument: Instrument, notes: str, gap: float, seconds: float, last: float = 0) -> Wave:
    """Plays `notes` one after another, `gap` apart, and holds the final one for `last`."""
    names = notes.split()
    lengths = [seconds] * (len(names) - 1) + [last or seconds]
    waves = [instrument(hertz(name), length) for name, length in zip(names, lengths, strict=True)]
    return mix(*(after(index * gap, wave) for index, wave in enumerate(waves)))


def _vibrato(frequency: float, seconds: float) -> Wave:
    time = times(seconds)
    depth = 0.006 * np.clip((time - 0.2) / 0.4, 0, 1)
    return frequency * (1 + depth * np.sin(2 * np.pi * 5.3 * time))


@cache
def horn(frequency: float, held: float) -> Wave:
    seconds = held + 0.07
    time = times(seconds)
    blare = frequency * (1.2 + (1 - np.exp(-time / 0.025)) * (3.8 + 3.5 * np.exp(-time / 0.18)))
    pitch = _vibrato(frequency, seconds)
    wave = reed(pitch, seconds, blare) + 0.35 * reed(pitch * 1.004, seconds, blare, hollow=True)
    return fade(wave * (0.65 + 0.35 * np.exp(-time / 0.2)), 0.015, 0.1)


@cache
def flute(frequency: float, held: float) -> Wave:
    seconds = held + 0.12
    tone = reed(_vibrato(frequency, seconds), seconds, frequency * 1.7)
    breath = noise(seconds, frequency * 2, frequency * 4)
    return fade(tone + 0.012 * breath + 0.05 * decay(breath, 0.2 / seconds), 0.05, 0.2)


@cache
def strings(frequency: float, held: float) -> Wave:
    seconds = held + 0.5
    players = [reed(frequency * detune, seconds, 1900) for detune in (0.9955, 1.0, 1.0037)]
    return fade(mix(players[0], after(0.013, players[1]), after(0.029, players[2])), 0.3, 0.6) / 2


@cache
def bass(frequency: float, held: float) -> Wave:
    time = times(held)
    growl = reed(frequency, held, 330 + 1300 * np.exp(-time / 0.06))
    return fade(growl * (0.6 + 0.4 * np.exp(-time / 0.12)), 0.004, 0.04)


@cache
def harp(frequency: float, held: float) -> Wave:
    # Plucking a fifth of the way along the string leaves out every fifth harmonic.
    modes = [(n, abs(np.sin(n * np.pi / 5)) / n**1.15, n**-0.55) for n in range(1, 13)]
    return struck(frequency, held, modes)


@cache
def bell(frequency: float, held: float) -> Wave:
    return struck(frequency, held, [(1, 1, 1), (2, 0.3, 0.6), (3, 0.12, 0.35), (4.2, 0.1, 0.15)])


@cache
def wood(frequency: float, held: float) -> Wave:
    return struck(frequency, held, [(1, 1, 1), (3.93, 0.35, 0.3), (9.2, 0.08, 0.12)])


@cache
def iron(frequency: float, held: float) -> Wave:
    modes = [(1, 1, 1), (1.59, 0.7, 0.8), (2.31, 0.6, 0.6), (3.17, 0.4, 0.45), (4.9, 0.25, 0.3)]
    return struck(frequency, held, modes) / 2


@cache
def drum(frequency: float, held: float) -> Wave:
    # Driven a little, so that a phone's speaker has overtones to play.
    skin = decay(sine(frequency * (1 + 1.2 * np.exp(-times(held) / 0.02)), held))
    return mix(np.tanh(1.8 * skin), 0.18 * decay(noise(0.04, 300, 2500)))


def snare() -> Wave:
    body = decay(sine(glide(0.14, 230, 175, 170), 0.14))
    return mix(0.7 * body, 0.4 * decay(noise(0.22, 900, 6500)))


def shaker(seconds: float) -> Wave:
    return 0.3 * decay(noise(seconds, 6000, 11_000), attack=0.004)


def cymbal() -> Wave:
    return 0.3 * decay(noise(2.0, 3500, 10_000))


def riser(seconds: float) -> Wave:
    return 0.3 * swell(whoosh(seconds, 500, 5000), 0.95)
