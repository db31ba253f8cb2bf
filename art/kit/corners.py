"""The pieces of a ground, each centred where four tiles meet. See patch.gd."""

from collections.abc import Callable
from math import sin, tau

from kit.pixels import Picture, layered

SIZE = 16
WHOLE = 15

# Roughly how many pixels inside the ground a pixel of the piece lies. It is negative outside.
Depth = Callable[[float, float], float]
# Paints one piece, given its depth and which variant of the whole piece it is, or 0.
Painter = Callable[[Depth, int], Picture]


def depth_in(joins: int, wobble: float) -> Depth:
    def depth(x: float, y: float) -> float:
        across, down = (min(1, max(0, (along + 0.5) / SIZE)) for along in (x, y))
        weights = [(1 - across) * (1 - down), across * (1 - down), (1 - across) * down]
        weights.append(across * down)
        share = sum(weight for corner, weight in enumerate(weights) if joins >> corner & 1)
        # It repeats with the pieces, so that edges meet.
        wave = sin(x / SIZE * tau + 1) + sin(y / SIZE * tau)
        return (share - 0.42) * SIZE + wave * wobble

    return depth


def row(paint: Painter, variants: int = 6, wobble: float = 0.6) -> list[Picture]:
    """One state's row: the sixteen pieces, then more variants of the whole one."""
    pieces = [paint(depth_in(joins, wobble), 0) for joins in range(WHOLE)]
    return pieces + [paint(depth_in(WHOLE, wobble), variant) for variant in range(variants)]


def island(pieces: list[Picture], length: int = 1) -> Picture:
    """A stretch of ground two tiles high and `length` + 1 long, for icons and lessons."""
    rows = [(8, 12, 4), (10, 15, 5), (2, 3, 1)]
    return layered(
        ((length + 2) * SIZE, 3 * SIZE),
        *(
            (pieces[joins + (x % 3 if joins == WHOLE else 0)], (x * SIZE, y * SIZE))
            for y, (first, middle, last) in enumerate(rows)
            for x, joins in enumerate([first, *[middle] * length, last])
        ),
    )
