"""The dark boulders that repeat behind every floor and show through the inside of thick walls."""

from itertools import product
from math import hypot, sin, tau
from random import Random

from PIL import Image

from kit.pixels import Pair, Picture, dither
from tiles.roles import Role, patches

SIDE = 256
BOULDER = (32, 16)
ORNAMENTS = patches("""
___d____ ________ __ddd___ ________ ________
__ddk___ _dd_____ _d___d__ ____f___ _d______
__dfk_d_ _kk_____ d__dd_d_ ___kd___ _k___d__
d_dfkdfk _____ddd d_d__kd_ _f______ _____k__
dkddkddk _____kkk d_dkkd__ _d___d__ ________
_kkkkkk_ ________ _dkkk___ _____k__ ________
""")


def boulder_map(chance: Random) -> dict[Pair, Pair]:
    """For each pixel, the boulder that it belongs to. The map wraps round in both directions."""
    columns, rows = SIDE // BOULDER[0], SIDE // BOULDER[1]
    cells = list(product(range(columns), range(rows)))
    middles = {cell: (chance.random(), chance.random()) for cell in cells}

    def nearest(x: int, y: int) -> Pair:
        across, down = x / BOULDER[0], (y + 5 * sin(x / SIDE * tau)) / BOULDER[1]
        candidates = []
        for dx, dy in product((-1, 0, 1), repeat=2):
            column, row = int(across) + dx, int(down // 1) + dy
            cell = (column % columns, row % rows)
            gap = hypot(column + middles[cell][0] - across, row + middles[cell][1] - down)
            candidates.append((gap, cell))
        return min(candidates)[1]

    return {(x, y): nearest(x, y) for x, y in product(range(SIDE), repeat=2)}


def bedrock() -> Picture:
    chance = Random(1)
    boulders = boulder_map(chance)

    def role_at(x: int, y: int) -> Role:
        def ends(dx: int, dy: int) -> bool:
            return boulders[(x + dx) % SIDE, (y + dy) % SIDE] != boulders[x, y]

        if ends(1, 0) or ends(0, 1) or (ends(0, 3) and dither(x, y) < 0.5):
            return Role.INK
        juts_out = sum(boulders[x, y]) % 3 == 0
        return Role.WALL_DARK if juts_out and ends(0, -1) else Role.BEDROCK

    picture = Image.new("P", (SIDE, SIDE))
    picture.putdata([role_at(x, y) for y in range(SIDE) for x in range(SIDE)])
    for ornament in ORNAMENTS * 3:
        left, top = chance.randrange(SIDE - 8), chance.randrange(SIDE - 8)
        for y, row in enumerate(ornament):
            for x, role in enumerate(row):
                if role is not None:
                    picture.putpixel((left + x, top + y), role)
    return picture
