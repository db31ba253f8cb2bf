"""What grows and lies about in Amethyst and Sandstone. See scenery.gd for the rows."""

from math import hypot, sin
from random import Random

from PIL import ImageDraw

from kit.files import save
from kit.forms import crystal, dome_light, tone
from kit.palette import COLORS
from kit.pixels import (
    Picture,
    blank,
    centered,
    dither,
    drop_shadow,
    grids,
    mirrored,
    outlined,
    painted,
    recolored,
    sheet,
    sprite,
    symmetric,
)

CELL = (48, 48)
VIOLET, DIM, ICE = "qVLvw", "nqVLv", "BSiww"

CARVINGS = grids("""
..BBBBB... ....GG.... .G......G. ..oooooo.. .B..B..B..
.B.www.BB. ...G..G... ..G.BB.G.. .o.RRRR.o. BSBBSBBSB.
BBwwkwwBBB ....GG.... ...BSSB... .o.RGGR.o. ..........
..BBBBB... .GGGGGGGG. GGGBSSBGGG .o.RRRR.o. .B..B..B..
...B..B... ....GG.... ..G.BB.G.. ..oooooo.. BSBBSBBSB.
...B...BB. ....GG.... .G......G. .oooooooo. ..........
""")
KING = outlined(
    symmetric(
        grids("""
......aAAAAA
....aAABBAAG
...aABBAABBG
..aABAABBAAG
..aBAABooooo
.aABABoaAAAA
.aBAABoaAAAA
.aABABokkkAA
aBAABBoaoaAA
aABABBoaAAAa
aBAABUoaAAAa
aABABUoaAAoo
aBAABUoaaAAA
aABABUUoaaoo
.oBAAUUUoaaA
..oABaUUUooo
..oBAaUUUUoa
..oABaoUUUoA
..oBAaooUUoa
..oooooooooo
""")[0]
    )
)
URN = sprite("""
..hrrrrb..
...mmmM...
...rrbM...
..hrrrbM..
.hrrrrbbM.
.BGBGBaBM.
.hrrrrbbM.
.rrrrbbMM.
..rrbbbM..
...bbMM...
""")
CACTUS = sprite("""
.....Rh.....
.....FFf....
....FlFfP...
....FFFfP.F.
.F..FlFfPFff
FFf.FFFfPFfP
FFf.FlFfffP.
.FffFFFfPP..
..PPFlFfP...
....FFFfP...
....FFffP...
""")
SKULL = sprite("""
A..............A
Aa............aA
.AAa..CCAA..aAa.
..aAACCCAAAAaa..
....CCAAAAAa....
....AkkAAkka....
....AkkAAkka....
.....AAAAaa.....
......AAAa......
......AoAo......
......aaaa......
""")
PYRAMID = sprite("""
.....CG.....
....CCGa....
...CCCGaa...
..AAAAaooo..
.AaAAaaoUoo.
AAAaAAaooUoo
""")


def cell(picture: Picture, down: int = 0) -> Picture:
    return centered(CELL, (picture, (0, down)))


def cluster(seed: int, height: float, count: int, ramp: str, foot: int) -> Picture:
    """Crystals that fan out from one place, the tallest at the back."""
    chance = Random(seed)
    picture = centered(CELL, (drop_shadow(int(height * 0.9) + 4, 8), (1, foot - 24)))
    side = chance.choice((-1, 1))
    for index in range(count):
        out = (index + 1) // 2 * (side if index % 2 else -side)
        length = height * (1 - 0.22 * abs(out)) * chance.uniform(0.85, 1)
        at = (24 + out * height * 0.11, foot + abs(out) * 0.6)
        crystal(
            picture, at, out * 0.36 + chance.uniform(-0.15, 0.15), length, 3 + length / 4.5, ramp
        )
    if height > 18:
        crystal(picture, (24 + side * 2, foot + 3), side * -0.2, height * 0.36, 6, ramp)
    return picture


def vein(seed: int, ramp: str) -> Picture:
    """Small crystals that hang from a wall's face."""
    chance = Random(seed)
    picture = blank(CELL)
    for x in (17, 31, 21, 27, 24)[seed % 2 * 2 :]:
        length = chance.uniform(6, 8) + 3 - abs(x - 24) / 2
        crystal(picture, (x, 25), 3.14 - (x - 24) * 0.06, length, 4, ramp)
    return picture


def split_stone(radius: int, bands: str) -> Picture:
    def letter_at(column: int, row: int) -> str:
        x, y = column / radius - 1, row / radius * 1.15 - 1
        if hypot(x, y) > 1:
            return "."
        inside = hypot(x, (y + 0.18) * 1.35) / 0.78 + 0.06 * sin(column * 1.7 + row)
        if inside < 1:
            return bands[int(max(0, inside) * len(bands))]
        return tone("ndst", dome_light(x, y) + 0.2, column, row)

    return outlined(painted((radius * 2 + 1, radius * 2), letter_at))


def glints(seed: int) -> Picture:
    chance = Random(seed)
    picture = blank(CELL)
    pen = ImageDraw.Draw(picture)
    for _ in range(7):
        x, y = chance.randrange(12, 36), chance.randrange(12, 36)
        if chance.random() < 0.3:
            pen.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], COLORS["V"])
            pen.point((x, y), COLORS["L"])
        else:
            pen.line((x, y, x + chance.choice((-2, 2)), y - 2), COLORS[chance.choice("qV")], 2)
    return picture


def agate(seed: int) -> Picture:
    """Bands in the floor itself, hardly brighter than it is."""

    def letter_at(x: int, y: int) -> str:
        out = hypot(x - 23.5, (y - 23.5) * 1.3) + 1.6 * sin(x / 4 + seed) + 1.3 * sin(y / 3 - seed)
        return "ysqyB.s."[int(max(0, out) / 1.8)] if out < 14 else "."

    return painted(CELL, letter_at)


def column(height: int, seed: int, width: int = 12) -> Picture:
    """Fluted, and broken off."""
    chance = Random(seed)
    tops = [chance.randrange(2) + (x if seed % 2 else width - x) // 3 for x in range(width)]

    def letter_at(x: int, y: int) -> str:
        if y >= height - 4:
            return ("A" if x < width else "a") if y == height - 4 else "oa"[x < width - 2]
        if not 2 <= x < width + 2 or y < tops[x - 2]:
            return "."
        if y < tops[x - 2] + 3:
            return "C" if y == tops[x - 2] + 2 else "A"
        if height - 10 <= y < height - 7 and height > 16:
            return "BSB"[y - height + 10] if x < width - 1 else "y"
        return tone("UoaAA", 1 - (x - 3) / width - 0.25 * (x % 3 == 1), x, y, 0)

    return outlined(painted((width + 4, height), letter_at))


def obelisk() -> Picture:
    def letter_at(x: int, y: int) -> str:
        if abs(x - 6.5) > min(y * 0.7 + 0.5, 4 + y / 16):
            return "."
        if y < 7:
            return "C" if x < 7 else "G"
        is_cut = 4 <= x <= 6 and 9 < y < 34 and Random(x + y * 9).random() < 0.55 and y % 5
        return "o" if x > 8 or is_cut else "a" if x == 8 else "A"

    return outlined(painted((14, 38), letter_at))


def dune(seed: int, width: int, height: int, ramp: str) -> Picture:
    """Bright to windward of its crest."""

    def letter_at(x: int, y: int) -> str:
        along = x / (width - 1)
        top = height * (1 - sin(along * 3.14) ** 1.5 * 0.95)
        if y < top or (y > height - 4 and dither(x, y) > (height - y) / 4):
            return "."
        if x > width * 0.5 + 3 * sin(y / 3 + seed) + y * 0.3:
            return ramp[0]
        return ramp[1] if (y + round(1.5 * sin(x / 4 + seed))) % 4 == 0 else ramp[2]

    return painted((width, height), letter_at)


def ripples(seed: int) -> Picture:
    def letter_at(x: int, y: int) -> str:
        out = hypot(x - 23.5, (y - 23.5) * 1.25) / 16
        wave = (y + round(1.6 * sin(x / 3.5 + seed + y / 9))) % 5
        return "." if out + 0.3 * dither(x, y) > 1.05 else "ou..."[wave]

    return painted(CELL, letter_at)


def ribs() -> Picture:
    picture = blank((42, 24))
    pen = ImageDraw.Draw(picture)
    for index, height in enumerate((13, 19, 22, 20, 15, 9)):
        box = (index * 6, 23 - height, index * 6 + 14, 23 + height * 0.7)
        pen.arc(box, 175, 290, COLORS["a"], 3)
        pen.arc(box, 185, 280, COLORS["C"], 1)
    return outlined(picture)


def tablet(carving: Picture) -> Picture:
    slab = outlined(blank((12, 8), "A"), "U")
    return centered(CELL, (slab, (0, 3)), (recolored(carving, "G", "b"), (0, 3)))


def in_sand(picture: Picture, seed: int) -> Picture:
    foot = picture.height // 2 - 4
    parts = [(dune(seed, 44, 14, "Uoo"), (0, foot - 2)), (picture, (0, -4))]
    return centered(CELL, *parts, (dune(seed + 1, 30, 8, "oaa"), (-3, foot + 1)))


def amethyst() -> list[list[Picture]]:
    ramps = [VIOLET, VIOLET, DIM, VIOLET, VIOLET, VIOLET, ICE, ICE]
    deep = [cluster(seed, height, 5, DIM, 39) for seed, height in enumerate((34, 26, 30, 21))]
    deep += [cell(split_stone(13, "knqVLSs")), cluster(5, 24, 3, "nyBSi", 38)]
    deep += [cluster(6, 36, 5, VIOLET, 40), cluster(7, 28, 5, "yBSiw", 39)]
    return [
        [vein(seed, ramp) for seed, ramp in enumerate(ramps)],
        deep,
        [cluster(s + 10, 13 + s % 3 * 3, 3, ramp, 27) for s, ramp in enumerate(ramps)],
        [glints(seed) for seed in range(5)] + [agate(seed) for seed in range(3)],
    ]


def sandstone() -> list[list[Picture]]:
    worn = [recolored(carving, "BSwkGRo", "uuouuuu") for carving in CARVINGS]
    frieze = centered(CELL, (worn[0], (-7, -5)), (worn[1], (6, -5)), (worn[2], (0, 5)))
    dunes = [centered(CELL, (dune(s, 46, 18, "Uoa"), (0, 0))) for s in (1, 4)]
    ruins = [column(30, 1), ribs(), mirrored(column(22, 2)), CACTUS, KING, obelisk()]
    small = [column(15, 3, 9), URN, SKULL, column(13, 4, 9), CACTUS, dune(2, 22, 8, "aAC")]
    return [
        [tablet(carving) for carving in CARVINGS + CARVINGS[:3]],
        dunes + [in_sand(picture, seed) for seed, picture in enumerate(ruins)],
        [cell(picture, -3) for picture in small] + [cell(PYRAMID, -3), cell(PYRAMID, -3)],
        [ripples(seed) for seed in range(6)] + [frieze, cell(recolored(SKULL, "kCAao", "uooUu"))],
    ]


def draw() -> None:
    save("5_floors/scenery/tiles/amethyst/scenery.png", sheet(amethyst()))
    save("5_floors/scenery/tiles/sandstone/scenery.png", sheet(sandstone()))
