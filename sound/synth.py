"""The parts that every sound is made of: tones, noise, envelopes, filters and a room."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44_100
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

Wave = NDArray[np.float64]
Curve = float | Wave


def hertz(note: str) -> float:
    """The frequency of a note such as A4 or Bb3."""
    found = re.fullmatch(r"([A-G])([b#]?)(\d)", note)
    if not found:
        raise ValueError(f"{note!r} is not a note")
    letter, sign, octave = found.groups()
    semitone = SEMITONES[letter] + {"b": -1, "#": 1, "": 0}[sign] + 12 * int(octave)
    return 440 * 2 ** ((semitone - 57) / 12)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(samples(seconds)) / RATE


def glide(seconds: float, *values: float) -> Wave:
    """Passes through positive `values` at even times, by even ratios, as pitch is heard."""
    return np.exp(np.interp(times(seconds), np.linspace(0, seconds, len(values)), np.log(values)))


def phase(frequency: Curve, seconds: float) -> Wave:
    return 2 * np.pi * np.cumsum(np.broadcast_to(frequency, samples(seconds))) / RATE


def sine(frequency: Curve, seconds: float) -> Wave:
    return np.sin(phase(frequency, seconds))


def reed(frequency: Curve, seconds: float, cutoff: Curve, hollow: bool = False) -> Wave:
    """A saw, or a square if `hollow`, dulled above `cutoff`. Summing sines keeps out aliasing."""
    angle = phase(frequency, seconds)
    top = min(16_000 / np.max(frequency), 5 * np.max(cutoff / frequency) + 1)
    wave = np.zeros_like(angle)
    for harmonic in range(1, int(top) + 1, 2 if hollow else 1):
        dulling = 1 + (harmonic * frequency / cutoff) ** 3
        wave += np.sin(harmonic * angle) / (harmonic * dulling)
    return wave


def struck(frequency: float, seconds: float, modes: Sequence[tuple[float, float, float]]) -> Wave:
    """Something that rings when hit. A mode is its ratio, strength and share of the length."""
    wave = np.zeros(samples(seconds))
    for ratio, strength, share in modes:
        if frequency * ratio < 16_000:
            wave += strength * decay(sine(frequency * ratio, seconds), share)
    return wave


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """A band of noise with a power of 1. Its end runs on into its start."""
    count = samples(seconds)
    spectrum = np.fft.rfft(np.random.default_rng([seed, count]).standard_normal(count))
    frequency = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1)
    spectrum /= (1 + (low / frequency) ** 3) * (1 + (frequency / high) ** 3) * frequency**0.25
    wave = np.fft.irfft(spectrum, count)
    return wave / wave.std()


def whoosh(seconds: float, *centres: float) -> Wave:
    """Noise whose band glides through `centres`."""
    centre = glide(seconds, *centres)
    wave = np.zeros(samples(seconds))
    for seed, band in enumerate(np.geomspace(100, 10_000, 14)):
        nearness = np.exp(-2 * np.log2(centre / band) ** 2)
        wave += nearness * noise(seconds, band / 1.2, band * 1.2, seed)
    return wave / wave.std()


def crackle(seconds: float, pops_per_second: float, seed: int = 0) -> Wave:
    random = np.random.default_rng(seed)
    pops = random.random(samples(seconds)) < pops_per_second / RATE
    impulses = pops * random.uniform(0.2, 1, pops.size)
    return signal.fftconvolve(impulses, decay(noise(0.012, 900, 5000)))[: pops.size]


def fade(wave: Wave, attack: float, release: float) -> Wave:
    """Eases in and out, so that neither end clicks."""
    time = np.arange(len(wave)) / RATE
    ramps = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return wave * np.sin(ramps * np.pi / 2) ** 2


def decay(wave: Wave, share: float = 1.0, attack: float = 0.002) -> Wave:
    """Dies away by 45 dB in `share` of its length."""
    return fade(wave * np.exp(-5.2 * np.linspace(0, 1, len(wave)) / share), attack, 0.006)


def swell(wave: Wave, peak: float = 0.5) -> Wave:
    """Grows until `peak` of its length, then shrinks."""
    seconds = len(wave) / RATE
    return fade(wave, seconds * peak, seconds * (1 - peak))


def after(seconds: float, wave: Wave) -> Wave:
    return np.concatenate([np.zeros(samples(seconds)), wave])


def mix(*waves: Wave) -> Wave:
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def highpass(wave: Wave, cutoff: float) -> Wave:
    return signal.sosfilt(signal.butter(2, cutoff, "highpass", fs=RATE, output="sos"), wave)


def echoes(seconds: float, seed: int = 0) -> Wave:
    """A stone room's answer to a click, in which the highs die first."""
    dark = decay(noise(seconds, 200, 1800, seed), attack=0.02)
    bright = decay(noise(seconds, 1500, 6000, seed + 100), 0.45, attack=0.01)
    answer = after(0.015, dark + bright)
    return answer / np.linalg.norm(answer)


def in_room(wave: Wave, amount: float = 0.12, seconds: float = 0.5) -> Wave:
    return mix(wave, amount * signal.fftconvolve(wave, echoes(seconds)))
