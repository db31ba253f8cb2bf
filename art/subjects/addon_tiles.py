"""Draws the addon's built-in tile set: tiles.png and the TileSet that describes it."""

import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from tiles.neighbors import PEERING_BITS

DEFAULTS = Path(__file__).parents[2] / "godot/addons/mazewright/defaults"
TILE = 16
COLUMNS = 16
FACE_HEIGHT = 6
SIDES = [(1, 0), (0, 1), (-1, 0), (0, -1)]

Color = tuple[int, int, int]
Offset = tuple[int, int]
Pattern = frozenset[Offset]

INK: Color = (22, 24, 38)
TOP: Color = (190, 168, 134)
TOP_LIGHT: Color = (228, 211, 174)
TOP_DARK: Color = (172, 148, 119)
BRICK: Color = (126, 98, 88)
BRICK_LIGHT: Color = (146, 117, 100)
MORTAR: Color = (84, 64, 70)
MOSS: Color = (132, 150, 98)
SLAB: Color = (52, 68, 88)
SLAB_LIGHT: Color = (58, 76, 97)
JOINT: Color = (45, 58, 78)
WEED: Color = (68, 104, 98)

# By name: its body, its darker patches, its glints and rim, and how far it lies below the floor.
GROUNDS: dict[str, tuple[Color, Color, Color, int]] = {
    "water": ((52, 120, 190), (44, 102, 172), (140, 200, 236), 3),
    "lava": ((226, 88, 34), (176, 52, 32), (255, 196, 84), 3),
    "ice": ((164, 208, 226), (146, 192, 216), (232, 246, 250), 0),
}
GROUND_VARIANTS = 6


def patterns() -> list[Pattern]:
    """The 47 ways to be joined to neighbours, where a corner needs both of its sides."""
    every = (
        frozenset(n for bit, n in enumerate(PEERING_BITS) if bits >> bit & 1) for bits in range(256)
    )
    return [p for p in every if all({(x, 0), (0, y)} <= p for x, y in p if x and y)]


def coverage(pattern: Pattern) -> Callable[[int, int], bool]:
    """Whether a pixel in or near the tile is of the tile's own terrain."""
    return lambda x, y: (x // TILE, y // TILE) in pattern | {(0, 0)}


def scatter(image: Image.Image, over: Color, marks: list[tuple[Offset, Color]]) -> None:
    for at, color in marks:
        if image.getpixel(at) == over:
            image.putpixel(at, color)


def draw_wall(pattern: Pattern, variant: int, dice: random.Random) -> Image.Image:
    solid = coverage(pattern)

    def top(x: int, y: int) -> bool:
        return solid(x, y) and solid(x, y + FACE_HEIGHT)

    def color(x: int, y: int) -> Color:
        if not all(solid(x + dx, y + dy) for dx, dy in PEERING_BITS):
            return INK if top(x, y) or not solid(x, y + 1) or x in (0, TILE - 1) else MORTAR
        if not top(x, y):
            course, row = divmod(y - (TILE - FACE_HEIGHT), 3)
            if row == 2 or (x + 4 * course) % 8 == 3:
                return MORTAR
            return BRICK_LIGHT if row == 0 and course == 0 else BRICK
        if not all(top(x + dx, y + dy) for dx, dy in PEERING_BITS):
            return TOP_LIGHT
        if not all(solid(x + 2 * dx, y + 2 * dy) for dx, dy in PEERING_BITS):
            return TOP_LIGHT
        return TOP

    image = paint(color)
    for _ in range(2):
        x, y = dice.randrange(2, 12), dice.randrange(2, 14)
        scatter(image, TOP, [((x + step, y), TOP_DARK) for step in range(dice.randrange(1, 4))])
    if variant:
        x, y = dice.randrange(3, 9), dice.randrange(3, 5)
        tuft = [(1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (3, 1), (2, 2), (5, 2)]
        scatter(image, TOP, [((x + dx, y + dy), MOSS) for dx, dy in tuft])
    return image


def draw_floor(pattern: Pattern, variant: int, dice: random.Random) -> Image.Image:
    def slab(x: int, y: int) -> Color:
        if TILE - 1 in (x, y):
            return JOINT
        return SLAB_LIGHT if 0 in (x, y) else SLAB

    image = paint(slab)
    x, y = dice.randrange(4, 10), dice.randrange(5, 10)
    details = [
        [],
        [((0, 0), JOINT), ((1, 1), JOINT), ((2, 1), JOINT), ((3, 2), JOINT), ((3, 3), JOINT)],
        [((0, 1), WEED), ((1, 2), WEED), ((2, 0), WEED), ((2, 1), WEED), ((4, 2), WEED)],
    ][variant]
    scatter(image, SLAB, [((x + dx, y + dy), color) for (dx, dy), color in details])
    lit = coverage(pattern)

    def shaded(x: int, y: int) -> Color:
        red, green, blue = image.getpixel((x, y))
        if lit(x, y - 4) and lit(x - 2, y) and lit(x - 2, y - 4):
            return red, green, blue
        return red * 7 // 10, green * 7 // 10, blue * 8 // 10

    return paint(shaded)


def draw_ground(name: str, pattern: Pattern, dice: random.Random) -> Image.Image:
    body, dark, light, depth = GROUNDS[name]
    covered = coverage(pattern)

    def is_within(x: int, y: int, reach: int) -> bool:
        return all(covered(x + reach * dx, y + reach * dy) for dx, dy in PEERING_BITS)

    def is_pool(x: int, y: int) -> bool:
        bare_sides = sum(not covered(x + 2 * dx, y + 2 * dy) for dx, dy in SIDES)
        return covered(x, y) and is_within(x, y, 1) and bare_sides < 2

    def is_surface(x: int, y: int) -> bool:
        return is_pool(x, y) and (y >= depth + 2 or is_pool(x, y - depth))

    def color(x: int, y: int) -> Color:
        if not is_pool(x, y):
            return JOINT
        if not is_surface(x, y):
            return INK
        return body if all(is_surface(x + dx, y + dy) for dx, dy in SIDES) else light

    image = paint(color)
    # Liquids ripple across, and ice glints on the slant.
    slope = 0 if depth else -1
    for shade, length in [(dark, 5), (dark, 4), (dark, 3), (light, 3), (light, 2)]:
        x, y = dice.randrange(TILE - length), dice.randrange(-slope * length, TILE)
        scatter(image, body, [((x + step, y + slope * step), shade) for step in range(length)])
    return image


def paint(color: Callable[[int, int], Color]) -> Image.Image:
    image = Image.new("RGB", (TILE, TILE))
    image.putdata([color(x, y) for y in range(TILE) for x in range(TILE)])
    return image


def describe(
    column: int, row: int, terrain: int, pattern: Pattern, probability: float
) -> list[str]:
    tile = f"{column}:{row}/0"
    lines = [f"{tile} = 0", f"{tile}/terrain_set = 0", f"{tile}/terrain = {terrain}"]
    if probability != 1:
        lines.append(f"{tile}/probability = {probability}")
    joined = (name for offset, name in PEERING_BITS.items() if offset in pattern)
    return lines + [f"{tile}/terrains_peering_bit/{name} = {terrain}" for name in joined]


TILE_SET = """[gd_resource type="TileSet" format=3 uid="uid://d0eqi0sqcxiya"]

[ext_resource type="Texture2D" path="res://addons/mazewright/defaults/tiles.png" id="1"]

[sub_resource type="TileSetAtlasSource" id="atlas"]
resource_name = "Mazewright"
texture = ExtResource("1")
{tiles}

[resource]
terrain_set_0/mode = 0
terrain_set_0/terrain_0/name = "wall"
terrain_set_0/terrain_0/color = Color(0.9, 0.6, 0.2, 1)
terrain_set_0/terrain_1/name = "floor"
terrain_set_0/terrain_1/color = Color(0.2, 0.6, 0.9, 1)
{grounds}
sources/0 = SubResource("atlas")
"""

# Each takes three rows of the sheet: terrain, painter, variant, probability.
BANDS = [
    (0, draw_wall, 0, 1),
    (0, draw_wall, 1, 0.08),
    (1, draw_floor, 0, 1),
    (1, draw_floor, 1, 0.15),
    (1, draw_floor, 2, 0.08),
]


def draw() -> None:
    dice = random.Random(1)
    sheet = Image.new("RGBA", (COLUMNS * TILE, (3 * len(BANDS) + 4 * len(GROUNDS)) * TILE))
    lines: list[str] = []
    for band, (terrain, draw, variant, probability) in enumerate(BANDS):
        for index, pattern in enumerate(patterns()):
            row, column = divmod(band * 3 * COLUMNS + index, COLUMNS)
            sheet.paste(draw(pattern, variant, dice), (column * TILE, row * TILE))
            lines += describe(column, row, terrain, pattern, probability)
    terrains: list[str] = []
    for band, name in enumerate(GROUNDS):
        terrain, first = 2 + band, (3 * len(BANDS) + 4 * band) * COLUMNS
        middle = frozenset(PEERING_BITS)
        for index, pattern in enumerate(patterns() + [middle] * GROUND_VARIANTS):
            row, column = divmod(first + index, COLUMNS)
            sheet.paste(draw_ground(name, pattern, dice), (column * TILE, row * TILE))
            lines += describe(column, row, terrain, pattern, 1)
        shades = ", ".join(f"{part / 255:.1f}" for part in GROUNDS[name][0])
        terrains += [
            f'terrain_set_0/terrain_{terrain}/name = "{name}"',
            f"terrain_set_0/terrain_{terrain}/color = Color({shades}, 1)",
        ]
    sheet.save(DEFAULTS / "tiles.png", optimize=True)
    text = TILE_SET.format(tiles="\n".join(lines), grounds="\n".join(terrains))
    (DEFAULTS / "tiles.tres").write_text(text)
