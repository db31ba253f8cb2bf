"""The tunes of the upper strata, of the bosses and of the summit.

All keep to the notes of D minor, as the effects do. Each line is a bar: its chord, then its notes
as theme.py writes them.
"""

MOSS_VERSE = """
F   A4:4 C5:2 A4:2 F4:4
C   G4:4 E4:2 G4:2 C5:4
Dm  D5:4 C5:2 A4:2 F4:2 G4:2
Am  A4:8 -:4
Bb  Bb4:4 D5:2 Bb4:2 F4:4
F   A4:4 C5:2 A4:2 F4:4
Gm  G4:2 A4:2 Bb4:4 D4:2 F4:2
C   E4:4 G4:6 -:2
"""
MOSS_CHORUS = """
Dm  F5:6 E5:2 D5:4
Am  E5:4 C5:4 A4:4
Bb  D5:6 C5:2 Bb4:2 D5:2
F   C5:8 A4:4
Gm  Bb4:4 D5:4 G5:4
Dm  F5:4 E5:2 D5:2 A4:4
Bb  Bb4:2 C5:2 D5:4 F5:4
C   E5:4 C5:6 -:2
"""

AMETHYST_VERSE = """
Bb  D5:3 F5:3 A5:2 E5:3 F5:3 D5:2
C   E5:3 G5:3 C5:6 -:4
Bb  D5:3 F5:3 A5:2 G5:3 F5:3 E5:2
Am  E5:3 C5:3 A4:6 -:4
Gm  Bb4:3 D5:3 F5:2 A5:3 G5:3 D5:2
Dm  F5:3 E5:3 D5:2 A4:4 -:4
Bb  F4:2 Bb4:2 D5:2 E5:2 F5:3 E5:3 D5:2
C   C5:3 E5:3 G5:6 -:4
"""
AMETHYST_CHORUS = """
Dm  A4:6 D5:6 E5:4
F   F5:6 E5:2 C5:8
Gm  D5:6 Bb4:6 G4:4
Bb  A4:3 Bb4:3 D5:8 -:2
Dm  A4:6 D5:6 F5:4
F   A5:6 G5:2 F5:8
Gm  G5:3 F5:3 D5:2 Bb4:4 D5:4
Am  E5:12 -:4
"""

SANDSTONE_VERSE = """
Am  A3:3 Bb3:1 A3:2 E4:4 D4:1 C4:1 Bb3:2 C4:2
Am  A3:10 -:2 G3:2 A3:2
Bb  Bb3:3 C4:1 D4:2 F4:4 E4:1 D4:1 C4:2 Bb3:2
Am  C4:1 Bb3:1 A3:10 -:4
Am  E4:3 F4:1 E4:2 A4:4 G4:1 F4:1 E4:2 F4:2
Gm  G4:3 F4:1 E4:2 D4:8 -:2
Bb  D4:2 E4:2 F4:3 E4:1 D4:2 C4:2 Bb3:4
Am  A3:12 -:4
"""
SANDSTONE_CHORUS = """
Dm  D4:2 F4:2 A4:6 Bb4:1 A4:1 G4:2 F4:2
Gm  G4:6 Bb4:2 D5:6 -:2
Bb  D5:3 C5:1 Bb4:2 A4:2 Bb4:4 F4:4
Am  G4:1 A4:1 G4:1 F4:1 E4:10 -:2
Dm  D4:2 F4:2 A4:6 C5:2 D5:4
C   E5:3 D5:1 C5:2 Bb4:2 C5:4 G4:4
Bb  Bb4:3 A4:1 G4:2 F4:2 G4:2 A4:2 Bb4:4
Am  A4:12 -:4
"""

# The knight's own call, stretched out in the thin air.
FROST_VERSE = """
Dm  D5:6 A4:6 F5:4
Bb  F5:6 D5:6 Bb4:4
F   C5:6 F5:6 A5:4
C   G5:6 E5:8 -:2
Dm  D5:6 A4:6 F5:4
Gm  G5:6 Bb5:6 A5:2 G5:2
Bb  F5:6 D5:6 F5:4
Am  E5:12 -:4
"""
FROST_CHORUS = """
Bb  F4:8 G4:2 A4:2 Bb4:4
C   C5:8 Bb4:2 A4:2 G4:4
Am  A4:6 E4:6 G4:4
Dm  F4:4 E4:4 D4:6 -:2
Gm  Bb4:6 A4:6 G4:4
Am  C5:6 A4:6 C5:4
Bb  D5:6 C5:2 Bb4:4 D5:4
C   E5:12 -:4
"""

BOSS_VERSE = """
Dm  D4:1 -:1 D4:1 F4:3 E4:1 -:1 D4:1 -:1 A3:2 C4:2 D4:2
Dm  D4:1 -:1 D4:1 G4:3 F4:1 -:1 E4:3 F4:3 E4:2
Bb  D4:1 -:1 D4:1 F4:3 G4:1 -:1 Bb4:3 A4:3 F4:2
Am  A4:3 E4:3 C4:2 A3:4 -:4
"""
BOSS_CHORUS = """
Gm  G4:6 Bb4:6 D5:4
Dm  A4:3 F4:3 D4:2 F4:3 A4:3 D5:2
Bb  D5:6 C5:2 Bb4:3 C5:3 D5:2
C   E5:3 C5:3 G4:2 E5:2 F5:2 E5:2 C5:2
"""

# The call again, and at last in the major.
SUMMIT_VERSE = """
F   F4:6 C4:6 A4:4
Bb  Bb4:6 F4:6 D4:4
F   C4:4 F4:4 A4:4 C5:4
C   G4:12 -:4
"""
SUMMIT_CHORUS = """
Dm  A4:6 D5:6 F5:4
Bb  F5:6 E5:2 D5:4 Bb4:4
C   C5:4 D5:2 E5:2 G5:4 E5:4
F   F5:14 -:2
"""
