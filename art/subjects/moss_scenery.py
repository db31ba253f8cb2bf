"""What grows in Moss: vines, roots, ferns and mushrooms. See scenery.gd for the rows."""

from math import cos, pi, sin
from random import Random

from kit.brush import Point, dot, fill, inked, lump, stroke
from kit.files import save
from kit.pixels import Picture, blank, layered, recolored, sheet

CELL = (48, 48)


def stacked(*pictures: Picture) -> Picture:
    return layered(CELL, *((picture, (0, 0)) for picture in pictures))


def frond(root: Point, angle: float, length: int, ramp: str) -> Picture:
    picture = blank(CELL)
    x, y = root
    lean = 1 if cos(angle) > 0 else -1
    for step in range(length):
        x, y = x + cos(angle), y + sin(angle)
        angle += lean * 1.5 / length * step / length
        if step % 2 and step > 2:
            reach = (1 + length * 0.19) * sin(pi * (step / length) ** 0.8)
            for side, letter in ((-lean, ramp[1]), (lean, ramp[0])):
                leaf = angle + side * 1.1
                stroke(picture, [(x, y), (x + cos(leaf) * reach, y + sin(leaf) * reach)], letter)
        dot(picture, x, y, ramp[2])
    return inked(picture, "p")


def fern(root: Point, length: int, ramp: str, fronds: int = 5) -> Picture:
    spread = sorted((index / (fronds - 1) * 2 - 1 for index in range(fronds)), key=abs)
    return stacked(
        *(frond(root, -pi / 2 + s * 1.05 + 0.05, round(length - abs(s) * 3), ramp) for s in spread)
    )


def mushroom(x: int, ground: int, size: float, cap: str, stem: str = "te") -> Picture:
    picture = blank(CELL)
    top, half = ground - size * 1.15, max(0.6, size * 0.2)
    fill(
        picture,
        [(x - half, top), (x + half, top), (x + half + 1, ground), (x - half, ground)],
        stem[0],
    )
    stroke(picture, [(x - half, top + size * 0.45), (x - half, ground)], stem[1], 1 + (size > 8))
    lump(picture, (x, top + size * 0.2), (size * 0.9, size * 0.22 + 0.4), "n")
    lump(picture, (x, top), (size + 0.4, size * 0.8), cap[:-1], cut=0.2)
    for across, down in ((-0.5, -0.25), (0.05, -0.5), (0.5, -0.12)):
        spot = (round(x + across * size), round(top + down * size))
        lump(picture, spot, (size * 0.14 + 0.2, size * 0.1 + 0.2), cap[-1])
    return inked(picture)


def cushion(seed: int, y: int, width: int, ramp: str = "PPfffF") -> Picture:
    chance, picture = Random(seed), blank(CELL)
    for row in (0, 3):
        for x in range(24 - width + row, 25 + width - row, 4):
            size = chance.uniform(2.6, 4.4) - abs(x - 24) / width
            lump(picture, (x, y + row + chance.randint(-1, 1)), (size + 0.6, size), ramp)
    return inked(picture, "p")


def vines(seed: int) -> Picture:
    chance, picture = Random(seed), blank(CELL)
    for left in range(14, 36, 5):
        length = chance.randint(7, 17)
        for step in range(length):
            x = left + sin(step * 0.5 + left)
            dot(picture, x, 22 + step, "f")
            if step % 3 == 2:
                side = 1 if step % 2 else -1
                stroke(picture, [(x + side, 22 + step), (x + side * 2, 22 + step)], "F")
                dot(picture, x + side, 23 + step, "f")
    return stacked(inked(picture, "p"), cushion(seed, 19, 12))


def root(picture: Picture, at: Point, angle: float, width: float, ramp: str, seed: int) -> None:
    x, y = at
    while width > 0.5 and 3 < x < 44 and 3 < y < 44:
        lump(picture, (x, y), (width, width), ramp)
        angle += sin(width * 5 + seed) * 0.22
        x, y, width = x + cos(angle), y + sin(angle), width - 0.115


def roots(seed: int) -> Picture:
    limbs = [blank(CELL) for _ in range(3)]
    for index, (limb, angle) in enumerate(zip(limbs, (2.3, 0.9, 1.6), strict=True)):
        root(limb, (24, 18), angle, 2.7, "Uooa", seed + index * 2)
    return stacked(*map(inked, limbs), cushion(seed, 16, 5))


def shelves(seed: int) -> Picture:
    chance, parts = Random(seed), []
    for x, y, size in ((27, 30, 4), (18, 28, 5), (26, 25, 6)):
        shelf = blank(CELL)
        lump(shelf, (x + chance.randint(-1, 1), y), (size + 0.4, 3.4), "SSiiw", cut=0.35)
        parts.append(inked(shelf, "y"))
    return stacked(cushion(seed, 19, 9), *parts)


def stump() -> Picture:
    picture = blank(CELL)
    for index, angle in enumerate((2.9, 0.25, 2.2, 0.9)):
        root(picture, (24 + 5 * cos(angle), 31), angle, 2.6, "uUUo", index)
    fill(picture, [(16, 18), (32, 18), (34, 33), (24, 35), (14, 33)], "U")
    for x, letter in ((17, "o"), (19, "o"), (22, "u"), (26, "u"), (29, "u"), (31, "u")):
        stroke(picture, [(x, 21), (x + (x - 24) / 6, 30 + x % 3)], letter)
    for size, letter in ((8.4, "a"), (6.4, "o"), (4.4, "a"), (2.4, "o")):
        lump(picture, (24, 18), (size, size / 2), letter)
    return stacked(inked(picture), mushroom(36, 36, 3, "MbrA"), fern((12, 40), 9, "PfF", 3))


def flowers(seed: int, petal: str) -> Picture:
    chance, picture = Random(seed), cushion(seed, 20, 9)
    for x in (17, 23, 30):
        y = chance.randint(16, 22)
        stroke(picture, [(x - 1, y), (x + 1, y)], petal)
        stroke(picture, [(x, y - 1), (x, y + 1)], petal)
        dot(picture, x, y, "C")
    return picture


def leaves(seed: int, ramp: str) -> Picture:
    chance, picture = Random(seed), blank(CELL)
    for _ in range(7):
        x, y, side = chance.randint(12, 35), chance.randint(13, 35), chance.choice((-1, 1))
        stroke(picture, [(x, y + 2), (x + side * 2, y + 2)], "p")
        fill(
            picture,
            [(x, y + 1), (x + side, y - 1), (x + side * 3, y - 1), (x + side * 2, y + 1)],
            ramp[0],
        )
        dot(picture, x + side, y, ramp[1])
    return picture


def creeping(seed: int) -> Picture:
    picture = blank(CELL)
    for index, angle in enumerate((0.1, 0.9, -0.6)):
        root(picture, (14, 22), angle, 2.2 - index * 0.3, "uUU", seed + index)
    return inked(picture, "p")


def clover(seed: int) -> Picture:
    chance, picture = Random(seed), blank(CELL)
    for _ in range(6):
        x, y = chance.randint(13, 34), chance.randint(15, 33)
        for dx, dy in ((-2, 0), (1, 0), (-0.5, -2)):
            fill(picture, [(x + dx, y + dy), (x + dx + 1, y + dy + 1), (x + dx, y + dy + 1)], "f")
        stroke(picture, [(x, y + 2), (x + 1, y + 3)], "p")
    return picture


def toadstools(cap: str, sizes: tuple[float, ...], ground: int, stem: str = "te") -> Picture:
    places = ((24, 0), (24 - sizes[0] * 1.05, 3), (25 + sizes[0], 4))
    return stacked(
        *(
            mushroom(round(x), ground + down, size, cap, stem)
            for (x, down), size in zip(places, sizes, strict=False)
        )
    )


def draw() -> None:
    hanging = [vines(1), vines(2), vines(3), vines(4), roots(1), roots(4), shelves(1), shelves(2)]
    bed = cushion(5, 36, 14, "pPPf")
    on_rock = [
        fern((24, 38), 25, "PfF", 7),
        fern((24, 36), 21, "PPf", 5),
        stacked(fern((17, 32), 16, "PPf"), fern((29, 41), 18, "Pff")),
        stump(),
        stacked(bed, toadstools("mMbbr", (12, 6, 4), 35, "st")),
        stacked(fern((31, 35), 17, "PPf"), toadstools("nqqVL", (9, 5), 37, "st")),
        stacked(bed, toadstools("BSSii", (11, 5, 6), 35, "st")),
        stacked(fern((18, 37), 16, "PPf"), toadstools("BSSiw", (7, 3, 5), 37, "st")),
    ]
    on_walls = [
        cushion(6, 20, 9),
        cushion(7, 21, 7),
        fern((24, 25), 14, "fFF"),
        stacked(cushion(8, 22, 6), fern((24, 23), 12, "fFl", 4)),
        flowers(1, "w"),
        stacked(cushion(9, 22, 8), toadstools("Mbrrw", (5, 3), 21, "ev")),
        stacked(cushion(10, 22, 7), toadstools("SSiiw", (5, 3, 3), 20, "ev")),
        stacked(cushion(11, 22, 7), toadstools("VLLvw", (4, 3), 21, "ev")),
    ]
    fallen = recolored(frond((13, 28), -0.5, 22, "fff"), "p", "P")
    on_floors = [leaves(1, "UU"), leaves(2, "fP"), leaves(3, "Uo"), creeping(1), creeping(3)]
    on_floors += [clover(1), clover(2), fallen]
    save("5_floors/scenery/tiles/moss/scenery.png", sheet([hanging, on_rock, on_walls, on_floors]))
