"""Loudness as it is heard (ITU-R BS.1770, without gating), in LUFS."""

import numpy as np
from scipy import signal
from synth import RATE, Wave, samples

# The standard's two filters, a shelf and a high-pass, at 44.1 kHz.
K_WEIGHTING = [
    [1.530841, -2.650980, 1.169079, 1, -1.663655, 0.712595],
    [1, -2, 1, 1, -1.989170, 0.989199],
]
# The ear judges a short sound by about this much of it.
MOMENT = 0.2
CEILING = 10 ** (-2 / 20)


def _power(wave: Wave) -> Wave:
    """A stereo wave has a row for each channel. A mono one is heard through both."""
    squares = signal.sosfilt(K_WEIGHTING, wave) ** 2
    return 2 * squares if wave.ndim == 1 else squares.sum(axis=0)


def _scaled(wave: Wave, power: float, lufs: float) -> Wave:
    return wave * 10 ** ((lufs + 0.691 - 10 * np.log10(power)) / 20)


def at_average(wave: Wave, lufs: float) -> Wave:
    return _scaled(wave, _power(wave).mean(), lufs)


def at_loudest(wave: Wave, lufs: float) -> Wave:
    window = np.ones(samples(MOMENT)) / (MOMENT * RATE)
    return _scaled(wave, signal.fftconvolve(_power(wave), window).max(), lufs)


def below_ceiling(wave: Wave) -> Wave:
    """Rounds off the few peaks past half the ceiling, and leaves the rest as it is."""
    knee = CEILING / 2
    over = np.maximum(np.abs(wave) - knee, 0)
    return wave - np.sign(wave) * (over - knee * np.tanh(over / knee))
