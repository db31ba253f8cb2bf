"""Rounded forms, lit from the top left as everything in the game is, and lines of pixels."""

from collections.abc import Iterable
from math import sqrt

from PIL import ImageDraw

from kit.palette import COLORS
from kit.pixels import Picture, dither, outlined

Point = tuple[float, float]


def light_on(x: float, y: float) -> float:
    """From 0 to 1, at a point of a sphere of radius 1."""
    z = sqrt(max(0, 1 - x * x - y * y))
    return max(0, (-0.45 * x - 0.6 * y + 0.66 * z + 0.45) / 1.45)


def shade(ramp: str, light: float, x: int, y: int, grain: float = 0.08) -> str:
    """A letter of `ramp`, which runs from dark to light. Its bands meet in a narrow dither."""
    index = int((light + (dither(x, y) - 0.5) * grain) * len(ramp))
    return ramp[max(0, min(len(ramp) - 1, index))]


def dot(picture: Picture, x: float, y: float, letter: str) -> None:
    ImageDraw.Draw(picture).point((round(x), round(y)), COLORS[letter])


def stroke(picture: Picture, points: Iterable[Point], letter: str, width: int = 1) -> None:
    path = [(round(x), round(y)) for x, y in points]
    ImageDraw.Draw(picture).line(path, COLORS[letter], width)


def fill(picture: Picture, points: Iterable[Point], letter: str) -> None:
    ImageDraw.Draw(picture).polygon([(round(x), round(y)) for x, y in points], COLORS[letter])


def lump(picture: Picture, middle: Point, radii: Point, ramp: str, cut: float = 1) -> None:
    """Paints a shaded ellipse, down to `cut` of its radius below its middle."""
    pen = ImageDraw.Draw(picture)
    for y in range(int(middle[1] - radii[1]) - 1, int(middle[1] + radii[1]) + 2):
        for x in range(int(middle[0] - radii[0]) - 1, int(middle[0] + radii[0]) + 2):
            across, down = (x - middle[0]) / radii[0], (y - middle[1]) / radii[1]
            if across * across + down * down <= 1 and down <= cut:
                pen.point((x, y), COLORS[shade(ramp, light_on(across, down), x, y)])


def inked(picture: Picture, letter: str = "k") -> Picture:
    """The picture with a line round it, at the same size."""
    return outlined(picture, letter).crop((1, 1, picture.width + 1, picture.height + 1))
