"""The knight curled into a ball: the armour that the shader wraps round a sphere, and its auras."""

from collections.abc import Callable
from math import atan2, cos, hypot, pi, sin, sqrt, tau

from kit.files import Animation, save, save_animations
from kit.palette import translucent
from kit.pixels import Picture, blank, drop_shadow, outlined, painted, sheet, silhouette

Vector = tuple[float, float, float]
Armour = Callable[[float, float, float, bool], str]

MAP_SIZE = (128, 64)
# Each material from full light to deep shade.
STEEL, SEAM, GOLD, PLUME, SLIT, EYE = "wvet", "tsdd", "CGao", "hRRb", "kkkk", "iiii"
# These match ball.gdshader. x is right, y is down and z is toward the viewer.
TO_LIGHT: Vector = (-0.45, -0.6, 0.66)
SHADE_STEPS = [0.93, 0.35, -0.1]


def material(x: float, y: float, z: float, fine: bool = False) -> str:
    """What the armour is made of in a direction. `fine` adds what only large pictures can show."""
    if abs(x) < 0.15 and (y < -0.45 or (z < 0 and y < 0.5)):
        return PLUME
    if z > 0.45 and -0.14 < y < 0.29:
        slant = -0.06 + (0.45 - abs(x)) * 0.4 if fine else -0.14
        return EYE if 0.15 < abs(x) < 0.43 and slant < y < (0.19 if fine else 0.14) else SLIT
    if z > 0.45 and abs(x) < 0.12 and 0 < y < 0.74:
        return SLIT if fine else SEAM
    if z > 0.1 and -0.42 < y < -0.14:
        return GOLD
    if abs(x) > 0.9:
        return SEAM if abs(x) > 0.985 else GOLD
    if z > 0.45 and 0.4 < y < 0.72:
        vent = fine and 0.3 < abs(x) < 0.55 and abs(x) % 0.15 < 0.06 and y < 0.6
        return SEAM if vent else STEEL
    plate = atan2(y, -z) / (pi / 4)
    return SEAM if abs(plate) < 2.7 and plate % 1 < (0.14 if fine else 0.24) else STEEL


def armour_map(shade: int, made_of: Armour = material) -> Picture:
    def letter_at(column: int, row: int) -> str:
        around = ((column + 0.5) / MAP_SIZE[0] - 0.5) * tau
        down = ((row + 0.5) / MAP_SIZE[1] - 0.5) * pi
        return made_of(cos(down) * sin(around), sin(down), cos(down) * cos(around), False)[shade]

    return painted(MAP_SIZE, letter_at)


def portrait(
    diameter: int = 16, turn: float = 0, nod: float = 0, lean: float = 0, made_of: Armour = material
) -> Picture:
    """The ball as the shader would draw it, turned right, down and clockwise by these angles."""
    inner = diameter - 2

    def letter_at(column: int, row: int) -> str:
        x, y = (column + 0.5) / inner * 2 - 1, (row + 0.5) / inner * 2 - 1
        if hypot(x, y) > 1:
            return "."
        z = sqrt(1 - x * x - y * y)
        light = x * TO_LIGHT[0] + y * TO_LIGHT[1] + z * TO_LIGHT[2]
        x, y = rotated(x, y, -lean)
        x, z = rotated(x, z, turn)
        y, z = rotated(y, z, nod)
        return made_of(x, y, z, diameter > 24)[sum(light < step for step in SHADE_STEPS)]

    return outlined(painted((inner, inner), letter_at))


def rotated(a: float, b: float, angle: float) -> tuple[float, float]:
    return a * cos(angle) - b * sin(angle), a * sin(angle) + b * cos(angle)


def ram_aura(phase: float) -> Picture:
    """A bow wave that points right, with tongues streaming behind."""

    def letter_at(column: int, row: int) -> str:
        x, y = column - 19.5, row - 19.5
        streaming = 1.55 + 0.55 * sin(abs(y) * 1.3 + phase * tau + (y > 0) * 2)
        reach = hypot(x / (1.12 if x > 0 else streaming * 0.85), y)
        if reach > 11:
            return "."
        return "S" if reach > 10 else "w" if reach < 9 and x > -5 else "i"

    return painted((40, 40), letter_at)


def bubble(phase: float) -> Picture:
    def letter_at(column: int, row: int) -> str:
        x, y = column - 19.5, row - 19.5
        glint = cos(atan2(y, x) - phase * tau)
        if 11 < hypot(x, y) <= 12.2:
            return "w" if glint > 0.85 else "l" if abs(glint) > 0.3 else "F"
        return "w" if 9 < hypot(x, y) < 10 and -8 < x < -4 and y < 0 else "."

    film = blank((40, 40))
    film.paste(translucent("l", 40), mask=disc(24, 40))
    film.alpha_composite(painted((40, 40), letter_at))
    return film


def disc(diameter: int, size: int) -> Picture:
    middle = (size - 1) / 2
    return painted((size, size), lambda x, y: ".w"[hypot(x - middle, y - middle) < diameter / 2])


def draw() -> None:
    save("3_ball/armour.png", sheet([[armour_map(shade)] for shade in range(len(STEEL))]))
    save("3_ball/portrait.png", portrait())
    save("3_ball/shadow.png", drop_shadow(16, 8))
    puffs = zip(range(16, 0, -2), "iiiSSSBB", strict=True)
    save("3_ball/trail.png", sheet([[silhouette(disc(size, 16), tint) for size, tint in puffs]]))
    save_animations(
        "3_ball/aura",
        [
            Animation("ram", [ram_aura(step / 4) for step in range(4)], 20),
            Animation("shield", [bubble(step / 8) for step in range(8)], 10),
        ],
    )
