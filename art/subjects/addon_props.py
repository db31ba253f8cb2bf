"""Draws props.png for the addon's default scenes: keys, emblems, then gates, exits and player.

Keys, emblems and gates are white, so that a scene can tint them with a key's colour.
"""

from PIL import Image

from subjects.addon_tiles import DEFAULTS, INK, TILE

COLORS = {
    "#": (255, 255, 255),
    "+": (190, 190, 200),
    "-": (120, 120, 140),
    "k": INK,
    "g": (255, 214, 102),
    "G": (255, 245, 200),
    "o": (200, 150, 70),
    "b": (122, 86, 62),
    "B": (84, 58, 50),
    "t": (96, 226, 208),
    "T": (48, 156, 168),
    "s": (82, 88, 110),
    "d": (*INK, 110),
    "c": (142, 118, 98),
}

# In the order of key ids: circle, square, triangle, diamond, cross, star, then
# heart, moon, ring, bolt, hourglass, arrow.
SHAPES = [
    """
..###.. ####### ...#... ...#... ..###.. ...#...
.#####. ####### ...#... ..###.. ..###.. ...#...
####### ####### ..###.. .#####. ####### #######
####### ####### ..###.. ####### ####### .#####.
####### ####### .#####. .#####. ####### ..###..
.#####. ####### .#####. ..###.. ..###.. .##.##.
..###.. ####### ####### ...#... ..###.. .#...#.
""",
    """
.##.##. ..####. ..###.. ...###. ####### ...#...
####### .###... .#####. ..###.. .#####. ..###..
####### ###.... ##...## .###... ..###.. .#####.
####### ###.... ##...## ####### ...#... #######
.#####. ###.... ##...## ...###. ..###.. ..###..
..###.. .###..# .#####. ..###.. .#####. ..###..
...#... ..####. ..###.. ..#.... ####### ..###..
""",
]

BLADE = """
.++..
.++..
.++++
.++..
.++++
"""

# A gate across a way up, a gate across a way sideways, the open exit, the shut one, the player.
OTHERS = """
................ ..kkkkkkkkkkkk.. .kkkkkkkkkkkkkk. .kkkkkkkkkkkkkk. ................
................ ..k####++++--k.. kggggggggggggggk kooooooooooooook ................
kkkkkkkkkkkkkkkk ..kkkkkkkkkkkk.. kgkkkkkkkkkkkkok kokkkkkkkkkkkkok .....kkkkkk.....
################ ..k#+k....k+-k.. kgkGGGGGGGGGGkok kokbbBbbbBbbbkok ....kttttttk....
++++++++++++++++ ..kkkkkkkkkkkk.. kgkGGGGGGGGGGkok kokbbBbbbBbbbkok ...kt##tttttk...
kkkkkkkkkkkkkkkk ..k####++++--k.. kgkggggggggggkok kok----------kok ..ktt#ttttttTk..
k#+kk#+kk#+kk#+k ..kkkkkkkkkkkk.. kgkGGGGGGGGGGkok kokbbBbbbBbbbkok ..ktttkttkttTk..
k#+kk#+kk#+kk#+k ..k#+k....k+-k.. kgkggggggggggkok kokbbBbbbBbbbkok ..ktttkttkttTk..
k#+kk#+kk#+kk#+k ..k#+k....k+-k.. kgkooooooooookok kokbbBbbbBbbbkok ..ktttttttttTk..
k#+kk#+kk#+kk#+k ..kkkkkkkkkkkk.. kgkggggggggggkok kokbbBbbbBbbbkok ..kTtttttttTTk..
k#+kk#+kk#+kk#+k ..k####++++--k.. kgkooooooooookok kok----------kok ...kTTttttTTk...
kkkkkkkkkkkkkkkk ..kkkkkkkkkkkk.. kgkbbbbbbbbbbkok kokbbBbbbBbbbkok ....kTTTTTTk....
++++++++++++++++ ..k#+k....k+-k.. kgkooooooooookok kokbbBbbbBbbbkok .....kkkkkk.....
---------------- ..kkkkkkkkkkkk.. kgkbbbbbbbbbbkok kokkkkkkkkkkkkok ................
kkkkkkkkkkkkkkkk ..k####++++--k.. kgkBBBBBBBBBBkok kooooooooooooook ................
................ ..kkkkkkkkkkkk.. .kkkkkkkkkkkkkk. .kkkkkkkkkkkkkk. ................
"""


def split(pictures: str) -> list[list[str]]:
    """Pictures that stand side by side, each as its rows."""
    return [
        list(rows)
        for rows in zip(*(line.split() for line in pictures.strip().splitlines()), strict=True)
    ]


def stamp(sheet: Image.Image, rows: list[str], left: int, top: int, margin: int = 0) -> None:
    pixels = [
        (left + x, top + y, c) for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."
    ]
    for x, y, _ in pixels:
        sheet.paste((*INK, 255), (x - margin, y - margin, x + margin + 1, y + margin + 1))
    for x, y, letter in pixels:
        sheet.putpixel((x, y), COLORS[letter])


def draw() -> None:
    shapes = [shape for pictures in SHAPES for shape in split(pictures)]
    blade = [f".{row}." for row in split(BLADE)[0]]
    sheet = Image.new("RGBA", (len(shapes) * TILE, 3 * TILE))
    for index, shape in enumerate(shapes):
        stamp(sheet, shape + blade, index * TILE + 4, 2, margin=1)
        stamp(sheet, ["kkkkkkk"] * 7, index * TILE + 4, TILE + 4, margin=1)
        stamp(sheet, shape, index * TILE + 4, TILE + 4)
    for index, picture in enumerate(split(OTHERS)):
        stamp(sheet, picture, index * TILE, 2 * TILE)
    sheet.save(DEFAULTS / "props.png", optimize=True)
