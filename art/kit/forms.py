"""Shaded solids that many pictures are built from: domes, crystals and limbs."""

from collections.abc import Sequence
from math import cos, sin, sqrt

from PIL import ImageDraw

from kit.palette import COLORS
from kit.pixels import Picture, dither

Point = tuple[float, float]


def dome_light(x: float, y: float) -> float:
    """From 0 to 1 on a dome of radius 1 that is lit from the top left."""
    height = sqrt(max(0.0, 1 - x * x - y * y))
    return max(0.0, -0.42 * x - 0.58 * y + 0.7 * height)


def tone(ramp: str, light: float, column: int, row: int, grain: float = 0.35) -> str:
    """The letter of a ramp from dark to light, dithered a little where two meet."""
    step = int(light * len(ramp) + (dither(column, row) - 0.5) * grain)
    return ramp[min(len(ramp) - 1, max(0, step))]


def crystal(
    picture: Picture, foot: Point, lean: float, length: float, width: float, ramp: str = "qVLvw"
) -> None:
    """Grows a pointed crystal from `foot`. `lean` is in radians, clockwise from upright."""

    def at(across: float, along: float) -> tuple[int, int]:
        return (
            round(foot[0] + across * width / 2 * cos(lean) + along * sin(lean)),
            round(foot[1] + across * width / 2 * sin(lean) - along * cos(lean)),
        )

    pen = ImageDraw.Draw(picture)
    shoulder, tip = length - width * 0.85, at(0, length)
    edge = [at(-0.8, 0), at(-1, shoulder), tip, at(1, shoulder), at(0.8, 0)]
    for dx, dy in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        pen.polygon([(x + dx, y + dy) for x, y in edge], COLORS["k"])
    side = 1 if cos(lean) + sin(lean) > 0 else -1
    for start, end, shade in [(0.35, 1, 0), (-0.3, 0.35, 1), (-1, -0.3, 2)]:
        first, last = start * side, end * side
        top = [at(first, shoulder), at(last, shoulder)]
        pen.polygon([*top, at(last * 0.8, 0), at(first * 0.8, 0)], COLORS[ramp[shade]])
        pen.polygon([*top, tip], COLORS[ramp[shade + 1]])
    pen.line([at(-0.3 * side, shoulder * 0.55), at(-0.3 * side, shoulder)], COLORS[ramp[3]])
    pen.point(at(-0.3 * side, shoulder), COLORS[ramp[4]])


def limb(picture: Picture, joints: Sequence[Point], width: int, ramp: str) -> None:
    """A jointed leg, with a line round it and a light along its top."""
    pen = ImageDraw.Draw(picture)
    pen.line(joints, COLORS["k"], width + 2, "curve")
    pen.line(joints, COLORS[ramp[0]], width, "curve")
    pen.line([(x, y - width // 2) for x, y in joints], COLORS[ramp[1]])
