"""The arrangements of the theme: a slow one for the title, and five for the climb."""

import numpy as np
from instruments import bell, cymbal, drum, flute, harp, horn, riser, shaker, snare, strings
from loop import Channel, Loop
from pieces import PIECES, arranged
from synth import Wave, hertz, samples
from theme import ANSWER, CALL, CHORDS, CHORUS, QUESTION, VERSE, Bar

# At 100 beats a minute the fire's warning takes two beats, and its flame three.
CLIMB_STEP = 0.15
WARNING_STEPS = 8
CLIMB_CHANNELS = {
    "horn": Channel(-1.5, 0.22),
    "flute": Channel(-6.5, 0.3),
    "bell": Channel(-11, 0.4),
    "harp": Channel(-5, 0.25),
    "strings": Channel(-6.5, 0.3),
    "bass": Channel(-2.5, 0),
    "drums": Channel(-2.5, 0.1),
    "metal": Channel(-12.5, 0.15),
}
# Each phrase, and how much of the band plays it.
QUIET, STEADY, FULL = range(3)
CLIMB_FORM = (
    *((phrase, STEADY) for phrase in VERSE),
    *((phrase, FULL) for phrase in CHORUS),
    *((phrase, QUIET) for phrase in (CALL, QUESTION, CALL, ANSWER)),
)
# One character to a sixteenth, of which a bar of two beats plays the first eight.
# The accents fall 3 + 3 + 2, as the tune's do.
KICK = {QUIET: "x.....x.....", STEADY: "x..x..x...x.", FULL: "x..x..x.x.x."}
SNARE = {QUIET: "............", STEADY: "....x.....o.", FULL: "....x..o..xo"}
BASS = {QUIET: "1--1--1---5-", STEADY: "1-.1-.8-1-5-", FULL: "1-11-18-1-58"}
# Indices into a chord's three voices, going on into the octave above.
RIPPLE = (0, 2, 4, 1, 3, 5, 4, 2, 3, 1, 2, 1)

TITLE_STEP = 0.2
TITLE_CHANNELS = {
    "flute": Channel(-1, 0.35),
    "horn": Channel(-5, 0.4),
    "bell": Channel(-13, 0.6),
    "harp": Channel(-2, 0.35),
    "strings": Channel(-4, 0.4),
    "bass": Channel(-4, 0.1),
    "drums": Channel(-11, 0.4),
}


def tracks() -> dict[str, Wave]:
    phrases = [(12,) * long + (8,) * (4 - long) for long in range(5)]
    climbs = {f"climb_{sum(bars) // 4}_beats": climb(bars) for bars in phrases}
    return {"title": title()} | climbs | {name: arranged(piece) for name, piece in PIECES.items()}


def title() -> Wave:
    bars = [(bar, phrase in CHORUS) for phrase in VERSE + CHORUS for bar in phrase]
    loop = Loop(12 * len(bars), TITLE_STEP, TITLE_CHANNELS)
    for number, (bar, chorus) in enumerate(bars):
        start = 12 * number
        root = hertz(CHORDS[bar.chord][0])
        _ripple(loop, start, 12, bar, ring=1.3)
        _hold_chord(loop, start, 12, bar, gain=1 if chorus else 0.7)
        loop.add("bass", start, harp(root, 3.2) + 0.6 * harp(2 * root, 3.2))
        if chorus:
            loop.sing("horn", start, horn, bar.three_beats, 0)
            for step, gain in ((0, 1), (6, 0.45), (10, 0.3)):
                loop.add("drums", start + step, drum(root, 0.9), gain)
        if not chorus or number >= 24:
            loop.sing("flute", start, flute, bar.three_beats, 1)
        if 8 <= number < 24:
            loop.sing("bell", start, bell, bar.three_beats, 1 if chorus else 2, ring=1.2)
    return loop.mixed(room_seconds=2.4)


def climb(bar_steps: tuple[int, ...]) -> Wave:
    """`bar_steps` are the sixteenths in each bar of a phrase, which together make one wave."""
    wave_steps = sum(bar_steps)
    loop = Loop(wave_steps * len(CLIMB_FORM), CLIMB_STEP, CLIMB_CHANNELS)
    for number, (phrase, force) in enumerate(CLIMB_FORM):
        start = number * wave_steps
        _herald_flame(loop, start, force)
        for bar, steps in zip(phrase, bar_steps, strict=True):
            tune = bar.three_beats if steps == 12 else bar.two_beats
            if force == QUIET:
                loop.sing("bell", start, bell, tune, 1, ring=0.9)
            else:
                loop.sing("horn", start, horn, tune, 0)
            if force == FULL or (force == QUIET and number % 4 >= 2):
                loop.sing("flute", start, flute, tune, 1)
            _ripple(loop, start, steps, bar, ring=0.8 if force == QUIET else 0.45)
            _hold_chord(loop, start, steps, bar, gain=0.6 if force == STEADY else 1)
            _groove(loop, start, steps, bar, force)
            start += steps
    # The file starts with a warning, as the game's wave does, and the downbeat is the flame.
    return np.roll(loop.mixed(room_seconds=1.5), samples(WARNING_STEPS * CLIMB_STEP), axis=1)


def _ripple(loop: Loop, start: int, steps: int, bar: Bar, ring: float) -> None:
    voices = [hertz(note) * octave for octave in (1, 2) for note in CHORDS[bar.chord][1:]]
    for step, voice in enumerate(RIPPLE[:steps]):
        gain = 1 if step in (0, 3, 6, 8, 10) else 0.6
        loop.add("harp", start + step, harp(voices[voice], ring), gain, pan=(voice - 2.5) / 4)


def _hold_chord(loop: Loop, start: int, steps: int, bar: Bar, gain: float) -> None:
    for note, pan in zip(CHORDS[bar.chord][1:], (0.7, -0.7, 0), strict=True):
        # Strings speak slowly, so they start a little early.
        loop.add("strings", start - 0.5, strings(hertz(note), steps * loop.step - 0.15), gain, pan)


def _groove(loop: Loop, start: int, steps: int, bar: Bar, force: int) -> None:
    for step in range(steps):
        at = start + step
        if KICK[force][step] == "x":
            loop.add("drums", at, drum(55, 0.24), 1 if step == 0 else 0.7)
        if SNARE[force][step] != ".":
            loop.add("drums", at, snare(), 0.9 if SNARE[force][step] == "x" else 0.35, pan=-0.1)
        if force == FULL or step % 2 == 0:
            loop.add("metal", at, shaker(0.14 if step % 4 == 2 else 0.06), 1 - step % 2 / 2, 0.35)
    loop.play_bass(start, BASS[force][:steps], CHORDS[bar.chord][0])


def _herald_flame(loop: Loop, flame: int, force: int) -> None:
    """A roll through the warning, and a cymbal as the fire catches."""
    gain = 0.5 if force == QUIET else 1
    loop.add("metal", flame - WARNING_STEPS, riser(WARNING_STEPS * loop.step), 0.35 * gain)
    loop.add("metal", flame, cymbal(), 0.7 * gain, pan=-0.3)
    for step, note in ((-4, "D3"), (-3, "D3"), (-2, "A2"), (-1, "F2")):
        loop.add("drums", flame + step, drum(hertz(note), 0.25), 0.5 * gain, pan=(step + 2.5) / 4)
