"""Draws the tile set that the `mazewright` command writes beside a Tiled map.

The command's `tiled/sheet.rs` knows these rows.
"""

import random
from pathlib import Path

from PIL import Image, ImageChops

from subjects.addon_props import BLADE, SHAPES, split, stamp
from subjects.addon_tiles import COLUMNS, TILE, Color, draw_floor, draw_wall, patterns

SHEET = Path(__file__).parents[2] / "rust/mazewright-cli/src/tiled/sheet.png"
WALLS, FLOORS, KEYS, LOCKS, SWITCHES, SWITCH_GATES, OTHERS, GROUNDS, ROWS = 0, 3, *range(6, 13)

# The colours of the first twelve keys.
KEY_COLORS = "ff4d6d 4d9fff 5ee06a ffe14d c77dff 4de8e0 ff9ecf f2f2f2 a8e02e 7a7dff c9a27a 2eb89a"
# Water, ice, lava, grass, and any other.
GROUND_COLORS = "3478be a4d0e2 e25822 5c9848 8c6eaa"

# Start, exit, secret door, chest, enemy, and any other marker.
SIGNS = """
...tttt... .ssssssss. .ssssssss. .......... ..#....#.. ..........
..tGGttt.. sBBBBBBBBs sss++++sss .bbbbbbbb. ..##..##.. ....gg....
.tGGttttT. sBBBBBBggs sss+ss+sss bccccccccb .########. ...gGGg...
.tGtttttT. sBBBBBBoos ssssss+sss bccccccccb .#kk##kk#. ..gGGGgo..
.tttttttT. sBBBBggggs sssss++sss gggggggggg .#kk##kk#. ..gGGggo..
.tttttttT. sBBBBoooos ssss++ssss bbbbGGbbbb .########. ...gggo...
..tttttT.. sBBggggggs ssssssssss bBBBggBBBb ..##kk##.. ....oo....
...TTTT... sBBoooooos ssss++ssss bBBBBBBBBb ..#+##+#.. ..........
.......... sggggggggs .ssssssss. bbbbbbbbbb ..#.##.#.. ..........
"""
# A one-way gate and a shortcut, both pointing up.
ARROWS = """
....tt.... ....gg....
...tttt... ...gggg...
..tttttt.. ..gggggg..
.tttttttt. .gggggggg.
....tt.... ....gg....
....tt.... bbbbbbbbbb
....tt.... ....gg....
"""


def rgb(digits: str) -> Color:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def icon(rows: list[str], tint: Color = (255, 255, 255)) -> Image.Image:
    image = Image.new("RGBA", (TILE, TILE))
    stamp(image, rows, (TILE - len(rows[0])) // 2, (TILE - len(rows)) // 2, margin=1)
    return ImageChops.multiply(image, Image.new("RGBA", image.size, (*tint, 255)))


def framed(shape: list[str], frame: str) -> list[str]:
    """A gate: `shape` on a dark plate, with `frame` repeated around it."""
    edge = (frame * 13)[:13]
    plate = ["k" * 9, *(f"k{row.replace('.', 'k')}k" for row in shape), "k" * 9]
    return [edge, edge, *(edge[:2] + row + edge[-2:] for row in plate), edge, edge]


def ground(color: Color, dice: random.Random) -> Image.Image:
    image = Image.new("RGBA", (TILE, TILE), (*color, 255))
    for _ in range(4):
        x, y = dice.randrange(TILE - 4), dice.randrange(TILE)
        image.paste((*((part + 255) // 2 for part in color), 255), (x, y, x + 3, y + 1))
    return image


def draw() -> None:
    dice = random.Random(1)
    shapes = [shape for pictures in SHAPES for shape in split(pictures)]
    looks = list(zip(shapes, map(rgb, KEY_COLORS.split()), strict=True))
    blade = [f".{row}." for row in split(BLADE)[0]]
    lever = ["...-...", "...-...", ".-----.", "-------"]
    arrows = [icon(arrow).rotate(-90 * turns) for arrow in split(ARROWS) for turns in range(4)]
    rows = {
        WALLS: [draw_wall(pattern, 0, dice) for pattern in patterns()],
        FLOORS: [draw_floor(pattern, 0, dice) for pattern in patterns()],
        KEYS: [icon(shape + blade, color) for shape, color in looks],
        LOCKS: [icon(framed(shape, "+"), color) for shape, color in looks],
        SWITCHES: [icon(shape + lever, color) for shape, color in reversed(looks)],
        SWITCH_GATES: [icon(framed(shape, "#k"), color) for shape, color in reversed(looks)],
        OTHERS: arrows + [icon(sign) for sign in split(SIGNS)],
        GROUNDS: [ground(rgb(color), dice) for color in GROUND_COLORS.split()],
    }
    sheet = Image.new("RGBA", (COLUMNS * TILE, ROWS * TILE))
    for first_row, tiles in rows.items():
        for index, tile in enumerate(tiles):
            row, column = divmod(first_row * COLUMNS + index, COLUMNS)
            sheet.paste(tile, (column * TILE, row * TILE))
    sheet.save(SHEET, optimize=True)
