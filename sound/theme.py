"""The knight's tune, in D minor.

A phrase has four bars and lasts one wave of fire, from flame to flame. Each bar is written
twice, with three beats and with two, so that the tune can tighten as the waves come faster.
A note is its name and its length in sixteenths, and a dash is a rest.
"""

from typing import NamedTuple


class Bar(NamedTuple):
    chord: str
    three_beats: str
    two_beats: str


# The bass note, then voices that move little from chord to chord.
CHORDS = {
    "Dm": ("D2", "A3", "D4", "F4"),
    "F": ("F2", "A3", "C4", "F4"),
    "Gm": ("G2", "Bb3", "D4", "G4"),
    "Am": ("A1", "A3", "C4", "E4"),
    "Bb": ("Bb1", "Bb3", "D4", "F4"),
    "C": ("C2", "G3", "C4", "E4"),
}

CALL = (
    Bar("Dm", "D4:3 A3:3 D4:2 E4:2 F4:2", "D4:3 A3:3 F4:2"),
    Bar("Bb", "F4:3 D4:3 Bb3:4 D4:2", "F4:3 D4:3 Bb3:2"),
    Bar("F", "C4:3 F4:3 A4:2 G4:2 F4:2", "C4:3 F4:3 A4:2"),
    Bar("C", "G4:3 E4:6 -:3", "G4:3 E4:4 -:1"),
)
QUESTION = (
    CALL[0],
    Bar("Bb", "F4:3 G4:3 A4:2 Bb4:2 A4:2", "F4:3 G4:3 Bb4:2"),
    Bar("Gm", "G4:3 D4:3 Bb3:2 C4:2 D4:2", "G4:3 D4:3 F4:2"),
    Bar("Am", "E4:9 -:3", "E4:6 -:2"),
)
ANSWER = (
    Bar("Gm", "D4:3 G4:3 Bb4:2 A4:2 G4:2", "D4:3 G4:3 Bb4:2"),
    Bar("Bb", "F4:3 D4:3 F4:4 G4:2", "F4:3 D4:3 F4:2"),
    Bar("C", "E4:3 C4:3 G4:2 F4:2 E4:2", "G4:3 F4:3 E4:2"),
    Bar("Dm", "D4:9 -:3", "D4:6 -:2"),
)
DAYLIGHT = (
    Bar("Bb", "F4:6 G4:2 A4:2 Bb4:2", "F4:6 Bb4:2"),
    Bar("C", "C5:6 Bb4:2 A4:2 G4:2", "C5:6 G4:2"),
    Bar("Am", "A4:6 E4:4 G4:2", "A4:3 E4:3 G4:2"),
    Bar("Dm", "F4:3 E4:3 D4:4 -:2", "F4:2 E4:1 D4:4 -:1"),
)
LEDGE = (
    Bar("Gm", "D4:6 E4:2 F4:2 G4:2", "D4:6 G4:2"),
    Bar("C", "G4:6 F4:2 E4:2 C4:2", "G4:3 F4:3 E4:2"),
    Bar("F", "F4:3 G4:3 A4:4 C5:2", "F4:3 G4:3 C5:2"),
    Bar("F", "A4:9 -:3", "A4:6 -:2"),
)
SUMMIT = (
    Bar("Gm", "Bb4:3 A4:3 G4:4 D4:2", "Bb4:3 A4:3 G4:2"),
    Bar("Am", "C5:3 A4:3 E4:4 A4:2", "C5:3 A4:3 C5:2"),
    Bar("Bb", "D5:3 C5:3 Bb4:2 C5:2 D5:2", "D5:3 Bb4:3 D5:2"),
    Bar("C", "E5:6 C5:4 -:2", "E5:3 C5:4 -:1"),
)

VERSE = (CALL, QUESTION, CALL, ANSWER)
CHORUS = (DAYLIGHT, LEDGE, DAYLIGHT, SUMMIT)
