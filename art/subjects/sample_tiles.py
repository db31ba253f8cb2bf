"""Draws small tile sets in the styles that people download, for the tests and the manual."""

import random
from collections.abc import Callable
from pathlib import Path

from kit.pixels import Pair, Picture, blank, layered, mirrored, painted, recolored, sheet

FOLDER = Path(__file__).parents[2] / "godot/tests/addon/art"
SIDE = 16
TILE = (SIDE, SIDE)
# A piece's number has a bit for each neighbour that it joins, clockwise from the top.
STEPS: list[Pair] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
MINIMAL_12X4 = [
    [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
    [17, 21, 85, 81, 29, 127, 253, 113, 31, 119, None, 245],
    [1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
    [0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
]
DUAL_GRID = [[32, 10, 168, 40], [136, 42, 170, 162], [2, 130, 138, 160], [0, 8, 34, 128]]

Shape = Callable[[int, int], bool]


def speckle(x: int, y: int, salt: int = 0) -> int:
    """A number from 0 to 15 that repeats with the tiles."""
    return random.Random(f"{x % SIDE} {y % SIDE} {salt}").randrange(16)


def blob(piece: int, inset: int) -> Shape:
    """The pixels that lie at least `inset` from every neighbour that the piece does not join."""
    apart = [step for bit, step in enumerate(STEPS) if not piece >> bit & 1]

    def distance(x: int, y: int, step: Pair) -> int:
        gaps = [
            max(s * SIDE - at, at - s * SIDE - SIDE + 1, 0)
            for at, s in zip((x, y), step, strict=True)
        ]
        return gaps[0] ** 2 + gaps[1] ** 2

    return lambda x, y: all(distance(x, y, step) > inset**2 for step in apart)


def hedge(piece: int) -> Picture:
    inside = blob(piece, 2)

    def letter(x: int, y: int) -> str:
        if not inside(x, y):
            return "p" if blob(piece, 1)(x, y) else "."
        if not inside(x, y + 3):
            return "P"
        return "l" if not inside(x, y - 1) else "fffFFFFFFFFFFFFl"[speckle(x, y)]

    return painted(TILE, letter)


def rampart(piece: int) -> Picture:
    rings = [(blob(piece, 3), ""), (blob(piece, 1), "A"), (blob(piece, 0), "U")]

    def letter(x: int, y: int) -> str:
        return next(it for shape, it in rings if shape(x, y)) or "oaaaaaaaaaaaaaaa"[speckle(x, y)]

    return painted(TILE, letter)


def rock(piece: int) -> Picture:
    """A piece of a dual grid, with the ground in it."""
    corners = [step for bit, step in enumerate(STEPS) if piece >> bit & 1]

    def share(x: int, y: int) -> float:
        u, v = (min(max((at - 7.5) / SIDE, -0.5), 0.5) for at in (x, y))
        return sum((0.5 + u * dx) * (0.5 + v * dy) for dx, dy in corners)

    def letter(x: int, y: int) -> str:
        if share(x, y) < 0.42:
            return "o" if share(x, y - 2) >= 0.42 else "Aaaaaaaaaaaaaaaa"[speckle(x, y, 1)]
        if share(x, y + 4) < 0.42:
            return "d"
        return "e" if share(x, y) < 0.52 else "sstttttttttttttt"[speckle(x, y)]

    return painted(TILE, letter)


def bricks(x: int, y: int) -> str:
    if y % 4 == 3 or (x + y // 4 * 4) % 8 == 7:
        return "d"
    return "t" if y % 4 == 0 else "s"


def slab(salt: int) -> Picture:
    def letter(x: int, y: int) -> str:
        is_crack = salt > 0 and 2 < x < 13 and y == (x * salt // 2 + x % 3 + 2) % 13
        return "p" if x == 15 or y == 15 or is_crack else "f" if speckle(x, y, salt) == 5 else "P"

    return painted(TILE, letter)


def coping(along: int, across: int) -> str:
    return "n" if across in (0, 4) else "t" if along % 8 == 7 else "v" if across == 1 else "e"


def dungeon() -> Picture:
    """Rows of floor, of faces, of a thin wall's see-through parts, and of moving water."""
    face = painted(TILE, bricks)
    flag = painted((8, 12), lambda x, y: "G" if y == 0 else "." if y - 8 > abs(x - 3.5) else "R")
    window = painted((6, 9), lambda x, y: "e" if y == 8 else "k" if x == 2 or y == 3 else "G")
    sandy = recolored(face, "dts", "Uao")
    cap = painted(TILE, lambda x, y: coping(x, y - 11) if y >= 11 else ".")
    left = painted(TILE, lambda x, y: coping(y, x - 11) if x >= 11 else ".")
    top_left = painted(TILE, lambda x, y: coping(0, min(x, y, 13) - 11) if min(x, y) >= 11 else ".")
    bottom_left = painted(TILE, lambda x, y: "." if x < 11 else "n" if x == 11 else bricks(x, y))
    carpet = painted(TILE, lambda x, y: "r" if abs(x - 8) + abs(y - 8) in (0, 6) else "b")
    lawn = painted(TILE, lambda x, y: "aAAAAAAAAAAAAAAA"[speckle(x, y)])

    def water(frame: int) -> Picture:
        return painted(
            TILE, lambda x, y: "i" if y % 8 == 3 and (x + y + frame * 4) % 16 < 4 else "S"
        )

    def hung(picture: Picture, wall: Picture) -> Picture:
        return layered(TILE, (wall, (0, 0)), (picture, ((SIDE - picture.width) // 2, 2)))

    return sheet(
        [
            [slab(0), slab(1), slab(3), carpet, lawn],
            [face, hung(flag, face), sandy, hung(window, sandy), recolored(face, "dts", "mbM")],
            [cap, left, mirrored(left), top_left, bottom_left],
            [water(frame) for frame in range(4)],
        ]
    )


def block(height: int, letters: str, salt: int) -> Picture:
    """An isometric tile of 32 by 16, `height` pixels thick, at the foot of a cell of 32 by 32."""
    top, speck, left, right, line = letters

    def letter(x: int, y: int) -> str:
        half = 8 - abs(x - 15.5) / 2
        down = y + 0.5 - (24 - height)
        if abs(down) <= half:
            return speck if half - abs(down) < 1 or speckle(x, y, salt) == 5 else top
        if not 0 < down - half <= height:
            return "."
        course, is_joint = divmod(int(down - half), 4)
        return line if is_joint == 3 or (x + course * 4) % 8 == 0 else left if x < 16 else right

    return painted((32, 32), letter)


def pieces(layout: list[list[int | None]], draw_piece: Callable[[int], Picture]) -> Picture:
    return sheet([[blank(TILE) if it is None else draw_piece(it) for it in row] for row in layout])


def draw() -> None:
    blocks = [
        block(3, "fPUuu", 0),
        block(3, "FfUuu", 1),
        block(8, "evtsd", 0),
        block(3, "SiBBy", 2),
    ]
    pictures = {
        "dungeon": dungeon(),
        "hedges": pieces(MINIMAL_12X4, hedge),
        "ramparts": pieces(MINIMAL_12X4, rampart),
        "rocks": pieces(DUAL_GRID, rock),
        "blocks": sheet([blocks]),
    }
    FOLDER.mkdir(exist_ok=True)
    for name, picture in pictures.items():
        picture.save(FOLDER / f"{name}.png", optimize=True)
