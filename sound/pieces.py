"""Arranges the tunes of tunes.py. Each has the fire's 100 beats a minute, and its own band."""

from typing import NamedTuple

import tunes
from instruments import (
    Instrument,
    bell,
    cymbal,
    drum,
    flute,
    harp,
    horn,
    iron,
    shaker,
    snare,
    strings,
    wood,
)
from loop import Channel, Loop
from synth import Wave, hertz
from theme import CHORDS

STEP = 0.15
# Instruments that are struck ring on for this many seconds, whatever the note's length.
RINGS: dict[Instrument, float] = {bell: 1.1, harp: 0.9, wood: 0.4, iron: 0.5}
CHANNELS = {
    "lead": Channel(-1.5, 0.28),
    "double": Channel(-8, 0.4),
    "ripple": Channel(-5.5, 0.25),
    "strings": Channel(-7, 0.35),
    "bass": Channel(-3, 0),
    "drums": Channel(-3.5, 0.1),
    "metal": Channel(-13, 0.15),
}


class Section(NamedTuple):
    """Bars of a tune, who leads them and at which octave, and who doubles them an octave up."""

    bars: str
    lead: Instrument
    octave: int = 0
    double: Instrument | None = None
    is_quiet: bool = False


class Piece(NamedTuple):
    """The patterns have a character for each sixteenth of a bar.

    `ripple` picks the chord's voices, and `bass` is a line for `Loop.play_bass`.
    In `drums`, K is the kick, S the snare, s a soft one, and t and T a small and a large hand drum.
    """

    sections: tuple[Section, ...]
    rippler: Instrument
    ripple: str
    bass: str
    drums: str
    shaker: str
    room_seconds: float


PIECES = {
    "moss": Piece(
        (
            Section(tunes.MOSS_VERSE, flute),
            Section(tunes.MOSS_CHORUS, flute, double=wood),
            Section(tunes.MOSS_VERSE, harp, double=bell, is_quiet=True),
            Section(tunes.MOSS_CHORUS, horn, -1, double=flute),
        ),
        wood,
        ripple="0.2.4.3.5.42",
        bass="1--.5-.58-5.",
        drums="K...t.t.S..t",
        shaker="x.x.x.xxx.x.",
        room_seconds=1.2,
    ),
    "amethyst": Piece(
        (
            Section(tunes.AMETHYST_VERSE, bell),
            Section(tunes.AMETHYST_CHORUS, flute, double=bell),
            Section(tunes.AMETHYST_VERSE, harp, double=iron, is_quiet=True),
        ),
        bell,
        ripple="0352413520435241",
        bass="1.8.1.8.1.8.5.8.",
        drums="K...S..KK...S..s",
        shaker="..x...x...x...xx",
        room_seconds=2.6,
    ),
    "sandstone": Piece(
        (
            Section(tunes.SANDSTONE_VERSE, horn),
            Section(tunes.SANDSTONE_CHORUS, horn, double=harp),
            Section(tunes.SANDSTONE_VERSE, flute, 1, is_quiet=True),
        ),
        harp,
        ripple="0..2..0.1.2.0.21",
        bass="1-----1-1---5-1-",
        drums="K.t..ttTK.T.S.tt",
        shaker="x..xx.x.x..xx.x.",
        room_seconds=1.0,
    ),
    "frost": Piece(
        (
            Section(tunes.FROST_VERSE, bell, double=iron, is_quiet=True),
            Section(tunes.FROST_CHORUS, horn, double=flute),
            Section(tunes.FROST_VERSE, flute, double=bell),
        ),
        harp,
        ripple="5432543254325420",
        bass="1-1-1-1-1-1-5-8-",
        drums="K..K..K.S..K..ss",
        shaker="xxx.xxx.xxx.xxx.",
        room_seconds=3.0,
    ),
    "boss": Piece(
        (
            Section(tunes.BOSS_VERSE, horn),
            Section(tunes.BOSS_VERSE, horn, double=iron),
            Section(tunes.BOSS_CHORUS, horn, double=flute),
            Section(tunes.BOSS_CHORUS, horn, -1, double=horn),
        ),
        iron,
        ripple="0.0.2.0.0.3.0.21",
        bass="1118111811181585",
        drums="K.KsS.KKK.KsS.TT",
        shaker="xxxxxxxxxxxxxxxx",
        room_seconds=1.3,
    ),
    "summit": Piece(
        (
            Section(tunes.SUMMIT_VERSE, flute, 1, is_quiet=True),
            Section(tunes.SUMMIT_CHORUS, flute, double=bell, is_quiet=True),
            Section(tunes.SUMMIT_VERSE, horn, double=flute),
            Section(tunes.SUMMIT_CHORUS, horn, -1, double=horn),
        ),
        harp,
        ripple="0.1.2.3.5.4.3.2.",
        bass="1-------5---1---",
        drums="K.......T.....tt",
        shaker="....x.......x...",
        room_seconds=2.8,
    ),
}


def arranged(piece: Piece) -> Wave:
    bars = [
        (section, *line.split(maxsplit=1), index == 0)
        for section in piece.sections
        for index, line in enumerate(section.bars.strip().splitlines())
    ]
    steps = len(piece.drums)
    loop = Loop(steps * len(bars), STEP, CHANNELS)
    for number, (section, chord, notes, opens) in enumerate(bars):
        if sum(int(note.split(":")[1]) for note in notes.split()) != steps:
            raise ValueError(f"this bar is not {steps} sixteenths long: {notes}")
        start = number * steps
        loop.sing("lead", start, section.lead, notes, section.octave, RINGS.get(section.lead, 0))
        if double := section.double:
            loop.sing("double", start, double, notes, section.octave + 1, RINGS.get(double, 0))
        if opens:
            loop.add("metal", start, cymbal(), 0.7, pan=-0.3)
        _accompany(loop, piece, start, CHORDS[chord])
        _beat(loop, piece, start, section.is_quiet)
    return loop.mixed(piece.room_seconds)


def _accompany(loop: Loop, piece: Piece, start: int, chord: tuple[str, ...]) -> None:
    steps = len(piece.drums)
    voices = [hertz(note) * octave for octave in (1, 2) for note in chord[1:]]
    for voice, pan in zip(voices, (0.7, -0.7, 0), strict=False):
        loop.add("strings", start - 0.5, strings(voice, steps * STEP - 0.15), pan=pan)
    for step in range(steps):
        if piece.ripple[step] != ".":
            voice = int(piece.ripple[step])
            note = piece.rippler(voices[voice], RINGS[piece.rippler] * 0.6)
            loop.add("ripple", start + step, note, 0.65 if step % 4 else 1, (voice - 2.5) / 4)
    loop.play_bass(start, piece.bass, chord[0])


def _beat(loop: Loop, piece: Piece, start: int, is_quiet: bool) -> None:
    kit = {
        "K": drum(55, 0.24),
        "S": 0.9 * snare(),
        "s": 0.35 * snare(),
        "T": 0.5 * drum(hertz("D3"), 0.22),
        "t": 0.35 * drum(hertz("A3"), 0.1),
    }
    for step, stroke in enumerate(piece.drums):
        # A quiet section keeps only the strokes on the beat, by which the player times the fire.
        if stroke in kit and (step % 4 == 0 or not is_quiet):
            loop.add("drums", start + step, kit[stroke], 0.55 if is_quiet else 1)
        if piece.shaker[step] == "x":
            loop.add("metal", start + step, shaker(0.07), 1 - step % 2 / 2, 0.35)
