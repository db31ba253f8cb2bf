"""Tiles are drawn once in roles, such as "wall top", and each stratum gives the roles colours."""

from dataclasses import dataclass
from enum import IntEnum

from kit.palette import COLORS, translucent
from kit.pixels import Picture

TILE = 16


class Role(IntEnum):
    INK = 0
    FLOOR_DARK = 1
    FLOOR = 2
    FLOOR_LIGHT = 3
    BEDROCK = 4
    WALL_DARK = 5
    FACE = 6
    TOP = 7
    TOP_LIGHT = 8
    GROWTH = 9
    GROWTH_LIGHT = 10
    INLAY = 11
    PEBBLE = 12
    SHINE = 13
    CLOTH_DARK = 14
    CLOTH = 15
    HOLLOW = 16
    SHADE = 17


@dataclass(frozen=True)
class Stratum:
    """Palette letters from dark to light. Floors are dark and wall tops light in every stratum."""

    name: str
    floor: str
    wall: str
    growth: str
    inlay: str
    pebble: str
    cloth: str

    def colored(self, roles: Picture) -> Picture:
        letters = "k" + self.floor + self.wall + self.growth + self.inlay + self.pebble
        colors = [COLORS[letter] for letter in f"{letters}w{self.cloth}."] + [translucent("k", 60)]
        picture = roles.copy()
        picture.putpalette([part for color in colors for part in color], "RGBA")
        return picture.convert("RGBA")


STRATA = [
    Stratum("cinder", floor="nds", wall="mMbrh", growth="br", inlay="G", pebble="t", cloth="qV"),
    Stratum("moss", floor="pPf", wall="nstev", growth="fF", inlay="G", pebble="t", cloth="Mb"),
    Stratum("amethyst", floor="yBs", wall="nqVLv", growth="VL", inlay="i", pebble="t", cloth="Pf"),
    Stratum("sandstone", floor="Uoa", wall="uUaAC", growth="fF", inlay="G", pebble="a", cloth="qV"),
    Stratum("frost", floor="dst", wall="nBSiw", growth="Si", inlay="i", pebble="e", cloth="Mb"),
    Stratum("contrast", floor="kkk", wall="ddevw", growth="kk", inlay="w", pebble="k", cloth="kk"),
]

# How tile grids spell the roles.
LETTERS = dict(zip("k-.+#dftlgGipwbB~%", Role, strict=True))

Patch = list[list[Role | None]]


def patches(text: str) -> list[Patch]:
    """Grids of role letters written side by side. An underscore leaves what is beneath."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [
        [[None if letter == "_" else LETTERS[letter] for letter in row] for row in column]
        for column in zip(*rows, strict=True)
    ]


def stamped(base: Patch, detail: Patch, left: int, top: int) -> Patch:
    result = [list(row) for row in base]
    for y, row in enumerate(detail):
        for x, role in enumerate(row):
            if role is not None:
                result[top + y][left + x] = role
    return result
