"""Wall tiles: a lit top with a rim, a front face, and a hollow inside where the backdrop shows."""

from dataclasses import dataclass
from functools import cache

from tiles import wall_patterns as patterns
from tiles.neighbors import Neighbors
from tiles.roles import TILE, Patch, Role
from tiles.wall_shape import WallShape

WEIGHTS = [1.0, 0.7, 0.2]
ONE_STEP_DARKER = {Role.TOP_LIGHT: Role.TOP, Role.TOP: Role.FACE, Role.FACE: Role.WALL_DARK}
TWO_STEPS_DARKER = {Role.TOP_LIGHT: Role.FACE, Role.TOP: Role.WALL_DARK, Role.FACE: Role.BEDROCK}


@dataclass(frozen=True)
class Style:
    tops: list[Patch]
    faces: list[Patch]
    rocky: bool = False


STYLES = {
    "maze": Style(patterns.BRICK_TOPS, patterns.BRICK_FACES),
    "dungeon": Style(patterns.BLOCK_TOPS, patterns.BLOCK_FACES),
    "vault": Style(patterns.POLISHED_TOPS, patterns.ARCADE_FACES),
    "cave": Style(patterns.ROCK_TOPS, patterns.ROCK_FACES, rocky=True),
}
ROCK_EROSION = [
    [0, 0, 0, 1, 1, 2, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 1, 1, 0, 0],
    [0, 0, 1, 2, 2, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0],
]


@cache
def shape_of(piece: Neighbors, bevel: int, erosion: tuple[int, ...]) -> WallShape:
    return WallShape(piece, bevel, erosion)


def wall(kind: str, piece: Neighbors, variant: int) -> Patch:
    style = STYLES[kind]
    if style.rocky:
        shape = shape_of(piece, bevel=5, erosion=tuple(ROCK_EROSION[variant]))
    else:
        shape = shape_of(piece, bevel=3, erosion=(0,) * TILE)
    return [[wall_pixel(style, shape, variant, x, y) for x in range(TILE)] for y in range(TILE)]


def wall_pixel(style: Style, shape: WallShape, variant: int, x: int, y: int) -> Role | None:
    if (x, y) not in shape.solid:
        return Role.FLOOR_DARK
    if shape.is_outline(x, y):
        return Role.INK
    if (x, y) not in shape.top:
        return style.faces[variant][shape.face_row(x, y)][x]
    if (x, y + 1) not in shape.top or shape.is_outline(x, y - 1) or shape.is_outline(x - 1, y):
        return Role.TOP_LIGHT
    if shape.is_outline(x + 1, y) or (x + 1, y) not in shape.top:
        return Role.FACE
    if (x - 1, y) not in shape.top:
        return Role.TOP_LIGHT
    return top_pixel(style, shape.depth(x, y), variant, x, y)


def top_pixel(style: Style, depth: float, variant: int, x: int, y: int) -> Role | None:
    role = style.tops[variant][y][x]
    if style.rocky:
        # Rock has no edge of its own: it fades raggedly into the dark.
        ragged = depth + ROCK_EROSION[2][x] + ROCK_EROSION[1][y]
        if ragged >= TILE:
            return Role.HOLLOW
        if ragged > 12:
            return TWO_STEPS_DARKER.get(role, Role.BEDROCK)
        return ONE_STEP_DARKER.get(role, role) if ragged > 8 else role
    if depth >= TILE - 1:
        return Role.HOLLOW if depth == TILE else Role.INK
    if depth > TILE - 3:
        return Role.FACE
    return role
