"""The Black Knight, boss of Frost: a horned ball whose armour cracks, and then glows."""

from math import atan2, cos, hypot, pi, sin, sqrt, tau

from kit.brush import inked, light_on, lump, shade
from kit.files import Animation, save, save_animations
from kit.pixels import Picture, blank, drop_shadow, layered, painted, sprite
from subjects.ball import Vector, rotated
from subjects.flame import heat_letter
from subjects.frost import seeing_stars

SIZE = 80
RADIUS = 19
IRON, TRIM, BONE, PLUME = "knnddsste", "sttevvw", "oaAACw", "MbbRRh"


def armour(x: float, y: float, z: float, phase: int, is_dazed: bool) -> str:
    """The ramp of what it is made of in a direction."""
    if z > 0.4 and -0.12 - abs(x) * 0.3 < y < 0.27 - abs(x) * 0.2:
        if 0.14 < abs(x) < 0.55 and 0.08 - abs(x) * 0.42 < y < 0.17 - abs(x) * 0.16:
            return "t" if is_dazed else "RRG"[phase] if abs(x) > 0.3 else "hwC"[phase]
        return "k"
    if z > 0.2 and -0.28 - abs(x) * 0.3 < y <= -0.12 - abs(x) * 0.3:
        return TRIM
    if z > 0.4 and y > 0.2 and abs(x) < 0.07:
        return TRIM
    if z > 0.45 and 0.38 < y < 0.68 and abs(x) % 0.19 > 0.1 and abs(x) < 0.6:
        return "E" if phase == 2 else "k"
    around = atan2(x, z)
    for crack in (0.75, -1.0, 2.4, -2.3, 0.3)[: (0, 3, 5)[phase]]:
        if abs(around - crack - 0.3 * abs((y * 2.6 + crack) % 1 - 0.5)) < 0.04 and abs(y) > 0.25:
            return "EOG" if phase == 2 else "bR"
    plate = atan2(y, -z) / (pi / 4)
    return TRIM[:4] if abs(plate) < 2.6 and plate % 1 < 0.12 else IRON


def beads() -> list[tuple[Vector, float, str]]:
    """Its horns and its plume, as rows of small spheres."""
    horns = [
        (
            (side * (0.8 + 0.55 * sin(t * 2.2)), -0.42 - t**1.6 * 1.08, 0.2 + t * 0.15),
            4.4 - 3.7 * t,
            BONE,
        )
        for side in (-1, 1)
        for t in (step / 15 for step in range(16))
    ]
    arcs = [0.25 - step * 0.13 for step in range(14)]
    return horns + [((0, -cos(a) * 1.14, sin(a) * 1.14), 3.6 + a * 0.5, PLUME) for a in arcs]


def knight(phase: int, turn: float, nod: float, lean: float = 0, is_dazed: bool = False) -> Picture:
    middle = (SIZE - 1) / 2

    def letter_at(column: int, row: int) -> str:
        x, y = (column - middle) / RADIUS, (row - middle) / RADIUS
        if hypot(x, y) > 1:
            return "."
        if hypot(x, y) > 0.93 and x + y > 0.3:
            return "E" if phase == 2 else "S"
        light, z = light_on(x, y), sqrt(1 - x * x - y * y)
        x, y = rotated(x, y, -lean)
        x, z = rotated(x, z, turn)
        y, z = rotated(y, z, nod)
        ramp = armour(x, y, z, phase, is_dazed)
        return "v" if ramp == IRON and light > 0.992 else shade(ramp, light**1.4, column, row)

    behind, before = blank((SIZE, SIZE)), blank((SIZE, SIZE))
    placed = []
    for (x, y, z), size, ramp in beads():
        # A horn breaks off as each phase ends.
        if ramp == BONE and size < 2.9 and phase > (x < 0):
            continue
        y, z = rotated(y, z, -nod)
        x, z = rotated(x, z, -turn)
        placed.append((z, rotated(x, y, lean), size, ramp))
    for z, (x, y), size, ramp in sorted(placed):
        at = (middle + x * RADIUS, middle + y * RADIUS)
        lump(before if z > 0 else behind, at, (size, size), ramp)
    parts = (behind, painted((SIZE, SIZE), letter_at), before)
    return layered((SIZE, SIZE), *((inked(part), (0, 0)) for part in parts))


def cape(time: float) -> Picture:
    """It streams to the left."""

    def letter_at(column: int, row: int) -> str:
        behind = 47.5 - column
        wave = sin(behind * 0.2 - time * tau)
        across = row - 31.5 + wave * behind * 0.09
        hem = 37 + 8 * abs(across / 7 % 1 - 0.5) * 2 - abs(across) * 0.2
        if not 0 < behind < hem or abs(across) > 12 + behind * 0.16:
            return "."
        return shade("MbbRR", 0.5 + 0.3 * sin(across * 0.9) + 0.2 * wave, column, row)

    return inked(painted((96, 64), letter_at))


def blaze(time: float) -> Picture:
    """The fire that he steals. It streams to the left."""

    def letter_at(column: int, row: int) -> str:
        x, y = column - 63.5, row - 31.5
        y += sin(x * 0.2 + time * tau) * min(0, x) * 0.09
        tongues = 0.5 + 0.5 * sin(y * 0.6) * sin(time * tau + y * 0.25)
        return heat_letter((26 - hypot(x / (1 if x > 0 else 1.3 + tongues), y)) / 13)

    return painted((128, 64), letter_at)


def halo(is_spiked: bool, time: float) -> Picture:
    """Red spikes while he would win a clash, and a golden mark while the ball would."""

    def letter_at(column: int, row: int) -> str:
        x, y = column - 39.5, row - 39.5
        reach, angle = hypot(x, y), atan2(y, x) / tau
        if is_spiked:
            spike = abs((angle * 12 + time) % 1 - 0.5) * 2
            return "." if not 21 < reach < 23.5 + spike**2 * 8 else "h" if reach < 22.5 else "R"
        return ".CG"[(24 < reach < 27 and (angle * 4 + time) % 1 < 0.7) * (1 + (reach > 25.5))]

    return inked(painted((SIZE, SIZE), letter_at))


ICON = sprite("""
C.....RR.....C
AC....RR....CA
aAC.stRRsd.CAa
.aAttsbbddnAa.
..vtssdddnne..
.tevvsddneett.
.skkevveetkkn.
.skRRkkkkRRkn.
.dkkkhkkhkkkn.
.dddddeennnnS.
..dkdkeeknkS..
..nkdkttknSS..
....nnnnSS....
""")


def draw() -> None:
    eighths = [step * tau / 8 for step in range(8)]
    animations = []
    for phase in range(3):
        face = [knight(phase, cos(a) * 0.55, sin(a) * 0.3 + 0.05) for a in eighths]
        roll = [knight(phase, 0, a) for a in eighths]
        dazed = [
            seeing_stars(
                knight(phase, 0.2 * cos(a), 0.3, 0.3 * sin(a), True), (40, 13), 19, a / tau
            )
            for a in eighths
        ]
        animations += [Animation(f"face_{phase}", face, 0), Animation(f"roll_{phase}", roll, 30)]
        animations.append(Animation(f"dazed_{phase}", dazed, 10))
    folder = "4_things/black_knight"
    save_animations(f"{folder}/black_knight", animations)
    save_animations(f"{folder}/cape", [Animation("fly", [cape(t / 6) for t in range(6)], 14)])
    save_animations(
        f"{folder}/halo",
        [
            Animation(name, [halo(name == "spikes", t / 4) for t in range(4)], 14)
            for name in ("spikes", "mark")
        ],
    )
    save_animations(f"{folder}/blaze", [Animation("burn", [blaze(t / 6) for t in range(6)], 18)])
    save(f"{folder}/shadow.png", drop_shadow(42, 18))
    save(f"{folder}/icon.png", layered((16, 16), (ICON, (0, 0))))
