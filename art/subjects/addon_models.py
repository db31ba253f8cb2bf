"""Models the addon's default 3D gates, as Wavefront files in its `defaults/3d` folder.

A gate is one tile wide and one wall high, both 1, and is crossed toward +Z. Its first surface has
colours of its own, and a scene tints its second.
"""

from itertools import product

from kit.models import normal
from subjects.addon_props import COLORS
from subjects.addon_tiles import DEFAULTS

Span = tuple[float, float]
# Its spans along X, Y and Z, its colour's letter, and how far its top leans toward +Z.
Box = tuple[Span, Span, Span, str, float]

WIDE: Span = (-0.5, 0.5)
# The corners of each side, anticlockwise from outside. Bits 2, 1 and 0 choose X, Y and Z.
SIDES = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]


def box(x: Span, y: Span, z: Span, letter: str, lean: float = 0) -> Box:
    return (x, y, z, letter, lean)


def around(middle: float, size: float) -> Span:
    return (middle - size / 2, middle + size / 2)


def in_a_row(count: int, width: float) -> list[Span]:
    return [around((index + 0.5) / count - 0.5, width) for index in range(count)]


def planks() -> list[Box]:
    boards = [
        box(x, (0, 0.9), around(0, 0.3), "ob"[index % 2])
        for index, x in enumerate(in_a_row(5, 0.19))
    ]
    bands = [box(WIDE, around(y, 0.08), around(0, 0.34), "s") for y in (0.15, 0.75)]
    return boards + bands


def portcullis() -> list[list[Box]]:
    bars = [box(x, (0, 0.9), around(0, 0.1), "+") for x in in_a_row(5, 0.1)]
    rails = [box(WIDE, around(y, 0.08), around(0, 0.14), "+") for y in (0.2, 0.55)]
    lintel = box(WIDE, (0.84, 0.98), around(0, 0.36), "#")
    return [[box(WIDE, (0, 0.04), around(0, 0.5), "s")], [*bars, *rails, lintel]]


def wooden_door() -> list[list[Box]]:
    return [planks(), [box(around(0, 0.12), (0.3, 0.92), around(0, 0.36), "+")]]


def shortcut() -> list[list[Box]]:
    hooks = [box(around(x, 0.1), (0.52, 0.76), (-0.36, -0.15), "s") for x in (-0.28, 0.28)]
    return [planks() + hooks, [box(WIDE, (0.56, 0.72), (-0.33, -0.17), "g")]]


def one_way() -> list[list[Box]]:
    spikes = [box(x, (0, 0.4), around(-0.2, 0.08), "+", lean=0.5) for x in in_a_row(5, 0.1)]
    return [spikes, [box(WIDE, (0, 0.07), around(-0.2, 0.2), "g")]]


def posts() -> list[list[Box]]:
    shafts = [box(x, (0, 0.6), around(0, 0.2), "+") for x in in_a_row(3, 0.2)]
    caps = [box(x, (0.6, 0.7), around(0, 0.26), "#") for x in in_a_row(3, 0.26)]
    return [[box(x, (0.3, 0.38), around(0, 0.22), "s") for x in in_a_row(3, 0.22)], shafts + caps]


def corners(shape: Box) -> list[tuple[float, float, float]]:
    xs, ys, zs, _, lean = shape
    return [(x, y, z + (lean if y == ys[1] else 0)) for x, y, z in product(xs, ys, zs)]


def line(word: str, numbers: list[float]) -> str:
    return " ".join([word, *(f"{round(number, 3) + 0.0:g}" for number in numbers)])


def describe(surfaces: list[list[Box]]) -> str:
    lines, count = [], 0
    for name, boxes in zip(["plain", "tinted"], surfaces, strict=True):
        lines.append(f"usemtl {name}")
        for shape in boxes:
            points, color = corners(shape), [part / 255 for part in COLORS[shape[3]]]
            lines += [line("v", [*point, *color]) for point in points]
            for number, side in enumerate(SIDES, count * 6 + 1):
                lines.append(line("vn", normal([points[corner] for corner in side])))
                lines.append("f " + " ".join(f"{count * 8 + 1 + at}//{number}" for at in side))
            count += 1
    return "\n".join(lines) + "\n"


def draw() -> None:
    for model in [portcullis, wooden_door, shortcut, one_way, posts]:
        path = DEFAULTS / "3d" / f"{model.__name__}.obj"
        path.write_text(describe(model()), encoding="utf-8", newline="\n")
