"""Scarab, the boss of Sandstone, in lapis and gold, and the boulder that it rolls."""

from math import atan2, cos, hypot, sin, sqrt, tau

from PIL import Image, ImageDraw

from kit.files import Animation, save, save_animations
from kit.forms import dome_light, limb, tone
from kit.palette import COLORS
from kit.pixels import (
    Picture,
    blank,
    centered,
    drop_shadow,
    grid,
    outlined,
    painted,
    recolored,
    sprite,
)

FRAME = (144, 128)
MIDDLE = 63.5
BOULDER_FRAME = (44, 44)
GOLD = "oaGGC"

EYE = grid("""
....kkk.
..kkwwRk
.kwwwRRk
kRkkRRbk
kRkkRbk.
.kkkkk..
""")
DAZED_EYE = grid("""
.kkkkkk.
kwkwwkwk
kwwkkwwk
kwwkkwwk
kwkwwkwk
.kkkkkk.
""")
ICON = sprite("""
..G.G....G.G..
..G.GG..GG.G..
...G.SSSS.G...
....SRSSRS....
.a.GGGGGGGG.a.
..aSiSGGSSBa..
...GGGGGGGG...
.aaFiFGGFFfaa.
a.FiFFGGFFff.a
..FFFFGGFfff..
.aFFFfGGfffPa.
a..fffGGffP..a
....ffGGPP....
""")


def wing_cases() -> Picture:
    def letter_at(column: int, row: int) -> str:
        x, y = (column - 19.5) / 28, (row - 25.5) / 25.5
        out = hypot(x, y)
        if out > 1:
            return "."
        light = dome_light(x, y)
        if out > 0.91 or column < 2 or 1 < abs(row - 25.5) < 3:
            return tone(GOLD, light + 0.2, column, row)
        if abs(row - 25.5) < 1:
            return "k"
        groove = abs(y) / sqrt(1 - x * x * 0.8) * 4.4 % 1
        return tone("pPffFFiw", light**1.5 - 0.3 * (groove < 0.16), column, row, 0.8)

    return outlined(painted((48, 52), letter_at))


def collar() -> Picture:
    """Striped like a king's headcloth."""

    def letter_at(column: int, row: int) -> str:
        x, y = (column - 13.5) / 14, (row - 22.5) / 23
        if abs(x) ** 2.4 + abs(y) ** 2.4 > 1:
            return "."
        light = dome_light(x * 0.9, y * 0.9)
        jewel = hypot(column - 12, row - 22.5)
        if jewel < 5.6:
            return "k" if jewel > 4.5 else tone("MbRRh", dome_light(x * 3, y * 5), column, row)
        stripe = int(abs(atan2(row - 22.5, column + 6)) * 7.5) % 2
        return tone("yBSSi" if stripe else GOLD, light + 0.08, column, row)

    return outlined(painted((21, 46), letter_at))


def head(eye: Picture, gape: float) -> Picture:
    picture = blank((48, 48))
    pen = ImageDraw.Draw(picture)
    for side in (-1, 1):
        horn = [(30, 6), (21, 10 + gape * 0.6), (12, 11 + gape), (5, 7 + gape * 1.2), (2, 2 + gape)]
        inner = [(8, 5 + gape), (12, 6 + gape), (13, 2 + gape), (16, 5 + gape * 0.8), (28, 1)]
        points = [(x, 23.5 + side * y) for x, y in horn + inner]
        pen.polygon(points, COLORS["G"])
        pen.line(points[:5], COLORS["C" if side < 0 else "a"], 2)

    def skull(column: int, row: int) -> str:
        x, y = (column - 10.5) / 11, (row - 13.5) / 14
        return "." if hypot(x, y) > 1 else tone("yBBSi", dome_light(x, y), column, row)

    eyes = [(eye.transpose(Image.Transpose.FLIP_TOP_BOTTOM), (3, 6)), (eye, (4, -6))]
    face = outlined(painted((22, 28), skull))
    return centered((50, 50), (outlined(picture), (0, 0)), (face, (8, 0)), *eyes)


def legs(time: float, reach: float, flail: float) -> Picture:
    picture = blank(FRAME)
    for side in (-1, 1):
        pairs = [(-14, -21, -33 - reach, 28 - reach), (4, 3, -6, 40), (18, 28, 42, 35)]
        for index, (hip, knee, foot, spread) in enumerate(pairs):
            swing = flail * sin((time + (index + (side > 0)) / 2) * tau)
            joints = [(hip, 12), (knee + swing / 2, 31), (foot + swing, spread)]
            placed = [(FRAME[0] / 2 + x, MIDDLE + side * y) for x, y in joints]
            limb(picture, placed[1:], 3, "aG")
            limb(picture, placed[:2], 5, "BS")
            x, y = placed[1]
            ImageDraw.Draw(picture).ellipse((x - 3, y - 3, x + 3, y + 3), COLORS["G"], COLORS["k"])
    return picture


def wings(spread: float) -> Picture:
    """Rows of feathers, as the old carvings give it."""

    def letter_at(column: int, row: int) -> str:
        x, y = column - MIDDLE, abs(row - MIDDLE)
        angle, out = atan2(y, x) / tau, hypot(x, y)
        feather = angle / spread * 44 % 1
        if not 0.07 * spread < angle < 0.295 * spread:
            return "."
        out /= 46 + 62 * angle - 9 * (feather - 0.5) ** 2 * 2
        if out > 1:
            return "."
        if feather < 0.14:
            return "k"
        if any(abs(out - band) < 0.022 for band in (0.6, 0.78)) or angle > 0.275 * spread:
            return "GC"[feather > 0.6]
        return ("bR" if out < 0.6 else "fF" if out < 0.78 else "Si")[feather > 0.55]

    return outlined(painted((126, 126), letter_at))


def belly(throb: float) -> Picture:
    def letter_at(column: int, row: int) -> str:
        x, y = (column - 32.5) / 33, (row - 24.5) / 25
        out = hypot(x, y)
        if out > 1:
            return "."
        if out > 0.82:
            return tone(GOLD if out > 0.92 else "pPf", dome_light(x, y) + 0.2, column, row)
        soft = hypot(column - 28, row - 24.5) / (10 + throb)
        if soft < 1:
            return "k" if soft > 0.88 else "RwR"[2 - min(2, int(soft * 3.4))]
        fold = (column - 8 * y * y) % 8
        return tone("MbrhhC", dome_light(x, y) - 0.35 * (fold < 1.2), column, row)

    return outlined(painted((66, 50), letter_at))


def scarab(time: float, gape: float = 0, lunge: int = 0, spread: float = 0) -> Picture:
    """It faces left."""
    parts = [(drop_shadow(88, 56), (4, 9)), (legs(time, gape + lunge, 4), (0, 0))]
    if spread:
        parts.append((wings(spread), (1, 1)))
    parts += [
        (wing_cases(), (18 - lunge // 2, 0)),
        (head(recolored(EYE, "Rb", "GO") if spread else EYE, gape), (-36 - lunge, 0)),
        (collar(), (-14 - lunge * 2 // 3, 0)),
    ]
    return centered(FRAME, *parts)


def overturned(time: float) -> Picture:
    rock = round(2 * sin(time * tau))
    return centered(
        FRAME,
        (drop_shadow(88, 56), (4, 9)),
        (legs(time * 2, 0, 9), (0, rock)),
        (head(DAZED_EYE, 4 + rock), (-36, -rock)),
        (belly(rock / 2), (9, rock)),
    )


def boulder(turn: float, radius: float = 15) -> Picture:
    """A carved ball that rolls to the left, once round its bands for each `turn`."""
    size = int(radius * 2)

    def letter_at(column: int, row: int) -> str:
        x, y = (column + 0.5) / radius - 1, (row + 0.5) / radius - 1
        if hypot(x, y) > 1:
            return "."
        around = (atan2(x, sqrt(max(0, 1 - x * x - y * y))) / tau * 4 + turn) % 1
        light = dome_light(x, y)
        if abs(y) < 0.3:
            is_inlay = abs(around - 0.5) * 0.75 + abs(y) < 0.24
            return tone("BSi" if is_inlay else "oaGC", light, column, row)
        is_cut = abs(y) < 0.38 or (abs(y) < 0.8 and cos((around + (y > 0) / 2) * tau) > 0.95)
        return tone("UoaAAC", light - 0.4 * is_cut, column, row, 0.6)

    return outlined(painted((size, size), letter_at))


def draw() -> None:
    loop = [step / 6 for step in range(6)]
    save_animations(
        "4_things/scarab/scarab",
        [
            Animation("walk", [scarab(time, 1 + sin(time * tau)) for time in loop], 12),
            Animation("heave", [scarab(time, 7, -3 - i % 2) for i, time in enumerate(loop)], 20),
            Animation(
                "hurl", [scarab(0, *pose) for pose in [(4, 4), (0, 7), (0, 5), (1, 2)]], 14, False
            ),
            Animation("sun", [scarab(0, 5, 0, s) for s in (0.5, 0.8, 1.04, 1)], 14, loops=False),
            Animation("overturned", [overturned(time) for time in loop], 12),
        ],
    )
    save("4_things/scarab/icon.png", centered((16, 16), (ICON, (0, 0))))
    rolling = [centered(BOULDER_FRAME, (boulder(step / 8), (0, 0))) for step in range(8)]
    save_animations("4_things/boulder/boulder", [Animation("roll", rolling, 30)])
    save("4_things/boulder/shadow.png", drop_shadow(32, 14))
    save("4_things/boulder/icon.png", boulder(0.5, 7))
