"""Bellows, the boss of Cinder: an iron furnace for a face, on a body of leather and oak."""

from math import hypot, sin, tau

from PIL import ImageDraw

from kit.files import Animation, save, save_animations
from kit.palette import COLORS
from kit.pixels import (
    Picture,
    centered,
    dither,
    drop_shadow,
    grid,
    layered,
    mirrored,
    outlined,
    painted,
)
from subjects.flame import heat_letter

FRAME = (128, 96)
HEAD_FRAME = (64, 72)
BODY = (60, 84)
HEAD = (48, 56)

GLARE = grid("""
kkk........
kkkkkk.....
.kCwkkkkk..
.kGwwCkRkkk
.kOGCCkkGk.
..kkOOGOk..
....kkkk...
""")
SQUINT = grid("""
...........
kkk........
.kkkkk.....
...kkkkkkk.
..kOGGCkkkk
.kkkkkkkk..
...........
""")
DAZED = grid("""
..kkkkkk...
.kwwwwwwk..
kwkkkkkwwk.
kwkwwwkwwk.
kwkwkkkwwk.
.kwwwwwwk..
..kkkkkk...
""")
HORN = grid("""
C......
CG.....
CGa....
GCGa...
aGCGa..
.aGGGaa
..aaGGa
...aaa.
""")


def body(fullness: float) -> Picture:
    """Two boards hinged at the left, with pleated leather between them."""
    middle = (BODY[1] - 1) / 2

    def letter_at(x: int, row: int) -> str:
        y = row - middle
        half = 11 + x * (0.1 + 0.34 * fullness)
        board = abs(y) - half
        if 0 <= board < 5:
            depth = board if y > 0 else 5 - board
            if x % 11 == 8 and 1.5 < depth < 3.5:
                return "G"
            return "A" if depth < 1 else "a" if depth < 3 else "o" if depth < 4.2 else "U"
        fold = (y / half + 1) * 3 % 1
        if board > 0 or x > 47 + 7 * abs(fold - 0.5) + 3 * fullness * (1 - (y / half) ** 2):
            return "."
        if abs(y) > half - 1.2:
            return "m"
        return (
            "m" if fold > 0.86 else "M" if fold > 0.55 else "h" if fold < 0.1 else "rb"[fold > 0.28]
        )

    return outlined(painted(BODY, letter_at))


def head(eye: Picture, gape: int, heat: float, time: float) -> Picture:
    def iron(column: int, row: int) -> str:
        x, y = (column - 23.5) / 22, (row - 31.5) / 22
        if abs(x) ** 2.6 + abs(y) ** 2.6 > 1:
            return "."
        light = hypot(x + 0.45, y + 0.55) + dither(column, row) * 0.12
        if -0.62 < y < -0.42:
            return (
                "k" if column % 7 == 3 and -0.57 < y < -0.48 else "CGGa"[min(3, int(light * 2.4))]
            )
        return "v" if light < 0.3 else "e" if light < 0.75 else "t" if light < 1.4 else "s"

    face = painted(HEAD, iron)
    pen = ImageDraw.Draw(face)
    pen.rectangle((19, 3, 28, 10), COLORS["s"])
    pen.rectangle((20, 3, 23, 10), COLORS["t"])
    pen.rectangle((17, 1, 30, 3), COLORS["e"])
    pen.line((19, 1, 28, 1), COLORS["O" if heat > 0.5 else "k"])
    top, bottom = 40 - gape // 2, 43 + gape // 2
    pen.rounded_rectangle((5, top - 2, 35, bottom + 2), 4, COLORS["k"], COLORS["s"])
    for x in range(7, 34):
        for y in range(top, bottom + 1):
            glow = heat * (1.15 - hypot((x - 20) / 17, (y - 43) / 13)) + 0.12 * sin(x + time * tau)
            pen.point((x, y), COLORS[heat_letter(glow) if glow > 0.08 else "m"])
    for x in range(7, 33, 6):
        pen.polygon([(x, top - 1), (x + 3, top - 1), (x + 1, top + 2)], COLORS["v"])
        if x < 30:
            pen.polygon(
                [(x + 3, bottom + 1), (x + 6, bottom + 1), (x + 4, bottom - 2)], COLORS["e"]
            )
    parts = [(HORN, (1, 7)), (mirrored(HORN), (40, 7)), (eye, (7, 24)), (mirrored(eye), (23, 24))]
    return outlined(layered(HEAD, (face, (0, 0)), *parts))


def pose(fullness: float, face: Picture, shift: int = 0) -> tuple[Picture, Picture]:
    """Its body and its head, which stays upright when the view turns. It faces left."""
    return centered(FRAME, (body(fullness), (32, 0))), centered(HEAD_FRAME, (face, (shift, -4)))


def draw() -> None:
    loop = [step / 4 for step in range(4)]
    idle = [pose(0.42 + 0.08 * sin(t * tau), head(GLARE, 2, 0.55, t)) for t in loop]
    inhale = [
        pose(0.45 + step * 0.08, head(SQUINT, 6, 0.2 + step * 0.11, step / 4), step // 3 + step % 2)
        for step in range(8)
    ]
    breathe = [pose(0.12 * (i % 2), head(GLARE, 12, 1.2, t), i % 2 - 3) for i, t in enumerate(loop)]
    winded = [pose(0.1 + 0.1 * sin(t * tau), head(DAZED, 10, 0.15, t), -1) for t in loop]
    for part, name in enumerate(["bellows", "head"]):
        save_animations(
            f"4_things/bellows/{name}",
            [
                Animation("idle", [frame[part] for frame in idle], 6),
                Animation("inhale", [frame[part] for frame in inhale], 7, loops=False),
                Animation("breathe", [frame[part] for frame in breathe], 16),
                Animation("winded", [frame[part] for frame in winded], 8),
            ],
        )
    save("4_things/bellows/shadow.png", drop_shadow(78, 16))
