"""Geode, the boss of Amethyst: a boulder that opens on a ring of crystal teeth and one eye."""

from math import atan2, cos, hypot, sin, tau
from random import Random

from PIL import ImageDraw

from kit.files import Animation, save, save_animations
from kit.forms import crystal, dome_light, tone
from kit.palette import COLORS
from kit.pixels import Picture, blank, centered, drop_shadow, outlined, painted, sprite

FRAME = (112, 112)
RADIUS = 32
SHELL = 2 * RADIUS + 6
PHASES = 3
# Each crystal of its crown: the angle from the top, its length and width, and the phase it grows.
CROWN = [
    (-1.75, 13, 8, 2),
    (1.8, 14, 8, 2),
    (-1.3, 17, 9, 1),
    (1.35, 16, 9, 1),
    (-0.88, 16, 10, 0),
    (0.9, 19, 10, 0),
    (-0.45, 22, 12, 0),
    (0.48, 20, 11, 0),
    (0.02, 27, 14, 0),
]
PUPIL = sprite("""
...SSSSS...
..SiikiiS..
.SwwkkkiiS.
SiwwkkkiiiS
SiiikkkiiiS
SiiikkkiiiS
SSiikkkiiSS
.SSikkkiSS.
..SSSkSSS..
...BBBBB...
""")


def plates() -> list[tuple[float, float]]:
    chance = Random(4)
    spots = [(x + y % 2 / 2, y) for x in range(-3, 3) for y in range(-3, 4)]
    return [
        ((x + chance.uniform(-0.3, 0.3)) * 14, (y + chance.uniform(-0.3, 0.3)) * 13)
        for x, y in spots
    ]


PLATES = plates()


def shell(phase: int, turn: float) -> Picture:
    """Its seams glow more with each phase."""

    def letter_at(column: int, row: int) -> str:
        x, y = column - (SHELL - 1) / 2, row - (SHELL - 1) / 2
        out, angle = hypot(x, y) / RADIUS, atan2(y, x) - turn
        if out > 1 + 0.03 * sin(angle * 7) + 0.025 * sin(angle * 11 + 2):
            return "."
        bulge = RADIUS * out * (0.8 + 0.35 * out * out)
        u, v = bulge * cos(angle), bulge * sin(angle)
        (near, first), (far, second) = sorted(
            (hypot(u - px, v - py), index) for index, (px, py) in enumerate(PLATES)
        )[:2]
        if far - near < 1.5:
            return ("i" if far - near < 0.6 else "S") if (first + second) % 4 < phase else "n"
        toward = atan2(v - PLATES[first][1], u - PLATES[first][0]) + turn
        bevel = -0.22 * cos(toward - tau / 7) if far - near < 4.5 else 0
        light = dome_light(x / RADIUS, y / RADIUS) * 0.72 + bevel + 0.1
        return tone("dsstev", light, column, row, 0.5)

    return outlined(painted((SHELL, SHELL), letter_at))


def hollow(gape: float, iris: str) -> Picture:
    """Bands of agate, then teeth, then the white of the eye."""
    tall = 4 + 18 * gape

    def letter_at(column: int, row: int) -> str:
        x, y = (column - 29.5) / 28, (row - 24.5) / tall
        angle = atan2(y, x)
        out = (abs(x) ** 1.7 + abs(y) ** 1.7) ** (1 / 1.7) + 0.025 * sin(angle * 9)
        if out > 1:
            return "."
        if out > 0.8:
            return "Siv"[min(2, int((1 - out) / 0.067))]
        tooth = (angle / tau * 16 + 16.5) % 1
        if out > 0.5 + 0.55 * abs(tooth - 0.5):
            return ("L" if out > 0.58 else "w") if tooth < 0.5 else "V"
        eye = hypot((column - 29.5) / 13, (row - 24.5) / min(12, tall * 0.6))
        if eye < 1:
            return tone(iris, dome_light(x * 2, y * 1.7) + 0.25, column, row)
        return "k" if eye < 1.12 else "q"

    return outlined(painted((60, 50), letter_at))


def crown(phase: int, flare: float) -> Picture:
    picture = blank(FRAME)
    for lean, length, width, grows in CROWN:
        if grows <= phase:
            foot = (55.5 + (RADIUS - 6) * sin(lean), 55.5 - (RADIUS - 6) * cos(lean))
            ramp = "VLvww" if flare > 1.02 else "qVLvw"
            crystal(picture, foot, lean * 0.85, (length + phase) * flare, width, ramp)
    return picture


def brow(drop: int) -> Picture:
    picture = blank((56, 22))
    pen = ImageDraw.Draw(picture)
    for side in (-1, 1):
        slab = [(2, 7 + drop), (24, 0), (27, 6), (22, 8), (1, 14 + drop)]
        points = [(27.5 + side * x, y) for x, y in slab]
        pen.polygon(points, COLORS["t" if side < 0 else "s"], COLORS["k"])
        pen.line([(x, y + 1) for x, y in points[:2]], COLORS["v" if side < 0 else "e"])
    return picture


def geode(rock: Picture, phase: int, gape: float, iris: str = "evww", flare: float = 1) -> Picture:
    inside = hollow(gape, iris) if gape else seam()
    return centered(
        FRAME,
        (drop_shadow(70, 24), (2, 27)),
        (crown(phase, flare), (0, 0)),
        (rock, (0, 0)),
        (inside, (0, 3)),
        (brow(2 if flare > 1 else 0), (0, -9 - round(7 * gape))),
    )


def seam() -> Picture:
    picture = blank((58, 12))
    zigzag = [(1 + step * 5.5, 3 + step % 2 * 5) for step in range(11)]
    pen = ImageDraw.Draw(picture)
    pen.line(zigzag, COLORS["k"], 4)
    pen.line(zigzag, COLORS["L"])
    return picture


def rolling(phase: int, turn: float) -> Picture:
    spikes = blank(FRAME)
    for index in range(8):
        lean = turn + index * tau / 8
        foot = (55.5 + 27 * sin(lean), 55.5 - 27 * cos(lean))
        crystal(spikes, foot, lean, 14, 9, "bRhww")
    parts = [(drop_shadow(70, 24), (2, 27)), (spikes, (0, 0)), (shell(phase, turn), (0, 0))]
    return centered(FRAME, *parts)


def icon() -> Picture:
    def letter_at(column: int, row: int) -> str:
        x, y = column - 6.5, row - 7.5
        out = hypot(x, y * 1.3)
        if hypot(x, y) > 6.3:
            return "L" if row < 3 and column in (3, 6, 7, 10) else "."
        if out < 5.2:
            return "k" if abs(x) < 1 and out < 2.2 else "w" if out < 2.9 else "Vi"[out > 4.2]
        return tone("ste", dome_light(x / 6.5, y / 6.5) + 0.2, column, row)

    return outlined(painted((14, 14), letter_at))


def draw() -> None:
    animations = []
    for phase in range(PHASES):
        rock = shell(phase, 0)
        gapes = (1, 0.96, 0.9, 0.96)
        glare = [geode(rock, phase, 1.05, "OGCw", flare) for flare in (1.01, 1.1)]
        animations += [
            Animation(f"open_{phase}", [geode(rock, phase, gape) for gape in gapes], 6),
            Animation(f"glare_{phase}", glare, 10),
            Animation(f"shut_{phase}", [geode(rock, phase, g) for g in (0.5, 0.2, 0)], 20, False),
        ]
    animations.append(
        Animation("roll", [rolling(2, step * tau / 12 * 1.25) for step in range(6)], 16)
    )
    save_animations("4_things/geode/geode", animations)
    save("4_things/geode/pupil.png", PUPIL)
    save("4_things/geode/icon.png", icon())
