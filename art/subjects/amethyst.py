"""The Amethyst stratum's things: the bumper, and the prism with the marks of its beam."""

from math import atan2, cos, hypot, sin, tau

from PIL import ImageDraw

from kit.files import Animation, save, save_animations
from kit.forms import dome_light, tone
from kit.palette import COLORS, translucent
from kit.pixels import Picture, blank, centered, drop_shadow, grid, outlined, painted, recolored
from subjects.effects import ring

BUMPER_FRAME = (40, 40)
PRISM_FRAME = (32, 56)
ICON = (16, 16)


def gem(radius: float, ramp: str) -> Picture:
    """A cut stone from above: a table, and eight facets round it."""
    size = int(radius * 2) + 2

    def letter_at(column: int, row: int) -> str:
        x, y = column - (size - 1) / 2, row - (size - 1) / 2
        facet = round(atan2(y, x) / tau * 8) * tau / 8
        out = (x * cos(facet) + y * sin(facet)) / radius
        if out > 1:
            return "."
        if out < 0.5:
            return ramp[4] if -3 < x + y < -0.5 else ramp[3]
        return ramp[round(2 - 2.2 * cos(facet - tau / 8))]

    return outlined(painted((size, size), letter_at))


def cushion(radius: float, ramp: str) -> Picture:
    """A rubber ring on a steel foot."""
    size = int(radius * 2) + 2

    def letter_at(column: int, row: int) -> str:
        x, y = (column - (size - 1) / 2) / radius, (row - (size - 1) / 2) / radius
        if hypot(x, y) > 1:
            return "." if hypot(x, y - 3 / radius) > 1 else "vet"[(x > -0.3) + (x > 0.4)]
        return tone(ramp, 0.2 + dome_light(x, y) * 0.75, column, row)

    return outlined(painted((size, size + 3), letter_at))


def bumper(step: int = 0, swell: float = 0, is_spent: bool = False) -> Picture:
    """Its lamps chase each other until it has been hit."""
    flash = swell > 1.5
    stone = "iwwww" if flash else "yBSSi" if is_spent else "BSiiw"
    lamps = []
    for index in range(8):
        is_lit = not is_spent and (index - step) % 4 < 2
        out, angle = 9 + swell, (index + 0.5) * tau / 8
        lamp = grid(".w. wwC .C." if is_lit else "... .hM .M.")
        lamps.append((lamp, (round(out * cos(angle) + 0.5), round(out * sin(angle) - 0.5))))
    return centered(
        BUMPER_FRAME,
        (drop_shadow(28, 14), (1, 8)),
        (cushion(11.5 + swell, "w" if flash else "MbRRR"), (0, 1)),
        *lamps,
        (gem(6 - swell / 3, stone), (0, -2 + round(swell / 2))),
    )


def struck(step: int) -> Picture:
    body = bumper(step, [3, 2, -1.5, 1, -0.5, 0][step])
    wave = recolored(ring(14 + step, max(1, 3 - step), step / 8), "w", "i")
    return centered(BUMPER_FRAME, (body, (0, 0)), *([(wave, (0, 0))] if step < 5 else []))


def spindle(turn: float, half_width: float = 9, half_height: int = 14) -> Picture:
    """An eight-sided crystal that turns, with fire shut in it."""
    size = (int(half_width * 2) + 2, half_height * 2 + 1)
    corners = [(turn + side / 4) * tau for side in range(5)]

    def letter_at(column: int, row: int) -> str:
        x, y = column - (size[0] - 1) / 2, row - half_height
        girth = half_width * (1 - abs(y) / (half_height + 1.5))
        for first, last in zip(corners, corners[1:], strict=False):
            left, right = girth * sin(first), girth * sin(last)
            if left <= x <= right:
                heart = hypot(x / half_width, y / half_height * 1.1)
                if heart < 0.42:
                    return "wCGO"[int(heart / 0.105)]
                if x - left < 0.9 or y == 0:
                    return "w" if y <= 0 else "L"
                light = 0.5 - 0.4 * sin((first + last) / 2) + (0.2 if y < 0 else -0.2)
                return tone("qVLv", light, column, row, 0)
        return "."

    return outlined(painted(size, letter_at))


def prism(time: float) -> Picture:
    def plinth(column: int, row: int) -> str:
        out = hypot((column - 13.5) / 14, (row - 8.5) / 9)
        return "." if out > 1 else "L" if out > 0.88 else "q" if out > 0.6 else "My"[out > 0.45]

    lift = round(1.5 * sin(time * tau))
    return centered(
        PRISM_FRAME,
        (painted((28, 18), plinth), (0, 3)),
        (drop_shadow(12 + lift, 6), (0, 3)),
        (spindle(time / 2), (0, -11 + lift)),
    )


def lens() -> Picture:
    """Set in the floor, where the beam will strike fire."""
    picture = blank((32, 32))
    pen = ImageDraw.Draw(picture)
    pen.regular_polygon((15.5, 15.5, 14.5), 8, 0, translucent("k", 110), COLORS["q"])
    for out, letter in [(10, "M"), (8, "k"), (5, "m"), (3, "M"), (1, "b")]:
        corners = [(16, 16 - out), (16 + out, 16), (16, 16 + out), (16 - out, 16)]
        pen.polygon(corners, COLORS[letter])
    pen.line([(7, 18), (16, 27), (25, 18)], COLORS["s"])
    return picture


def draw() -> None:
    save_animations(
        "4_things/bumper/bumper",
        [
            Animation("ready", [bumper(step) for step in range(4)], 10),
            Animation("spent", [bumper(is_spent=True)]),
            Animation("struck", [struck(step) for step in range(6)], 24, loops=False),
        ],
    )
    small = [(cushion(6, "MbRRR"), (0, 0)), (gem(3, "BSiiw"), (0, -2))]
    save("4_things/bumper/icon.png", centered(ICON, *small))
    turning = Animation("turn", [prism(step / 16) for step in range(16)], 12)
    save_animations("4_things/prism/prism", [turning])
    save("4_things/prism/lens.png", lens())
    save("4_things/prism/icon.png", centered(ICON, (spindle(0.05, 6, 6), (0, 0))))
