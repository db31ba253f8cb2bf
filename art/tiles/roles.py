"""Tiles are drawn once in roles, such as "wall top", and each stratum gives the roles colours."""

from dataclasses import dataclass
from enum import IntEnum

from kit.palette import COLORS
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
    HOLLOW = 13


@dataclass(frozen=True)
class Stratum:
    """Palette letters from dark to light. Floors are dark and wall tops light in every stratum."""

    name: str
    floor: str
    wall: str
    growth: str
    inlay: str
    pebble: str

    def colored(self, roles: Picture) -> Picture:
        letters = "k" + self.floor + self.wall + self.growth + self.inlay + self.pebble + "."
        picture = roles.copy()
        picture.putpalette([part for letter in letters for part in COLORS[letter]], "RGBA")
        return picture.convert("RGBA")


STRATA = [
    Stratum("cinder", floor="nds", wall="mMbrh", growth="Mb", inlay="A", pebble="t"),
    Stratum("moss", floor="pPf", wall="nstev", growth="fF", inlay="A", pebble="t"),
    Stratum("amethyst", floor="yBq", wall="nqVLv", growth="VL", inlay="i", pebble="s"),
    Stratum("sandstone", floor="uUo", wall="uUoaA", growth="fF", inlay="C", pebble="o"),
    Stratum("frost", floor="nds", wall="nyBSi", growth="Si", inlay="w", pebble="t"),
    Stratum("contrast", floor="kkk", wall="ntevw", growth="kk", inlay="w", pebble="k"),
]

# How tile grids spell the roles.
LETTERS = dict(zip("k-.+#dftlgGip~", Role, strict=True))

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
