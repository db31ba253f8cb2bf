"""Grass, water and ice, and what fire makes of them. Sheen.gdshader moves their lightest colour."""

from functools import partial
from random import Random

from PIL import Image

from kit.brush import dot, inked, stroke
from kit.corners import SIZE, WHOLE, Depth, row
from kit.files import save
from kit.palette import COLORS, translucent
from kit.pixels import Picture, blank, dither, painted, sheet

PIECE = (SIZE, SIZE)
# Where tufts stand in a piece, and how tall. They repeat, so that tufts cross from one to the next.
TUFTS = [
    (2, 2, 5),
    (10, 3, 6),
    (6, 7, 6),
    (14, 8, 5),
    (1, 11, 6),
    (9, 12, 5),
    (13, 15, 6),
    (5, 15, 4),
]


def grass(ramp: str, depth: Depth, variant: int) -> Picture:
    """`ramp` is the shadow, the bed, a blade and its tip."""
    shadow, bed, blade, tip = ramp
    picture = painted(
        PIECE, lambda x, y: bed if depth(x, y) > 1.5 else shadow if depth(x, y - 1) > 0 else "."
    )
    tufts = [
        (x + dx, y + dy, tall) for x, y, tall in TUFTS for dx in (-16, 0, 16) for dy in (0, 16)
    ]
    for x, y, tall in sorted(tufts, key=lambda tuft: tuft[1]):
        if depth(x, y) > 0.5:
            lean = (x + y + (variant if 3 < x < 12 and 6 < y < 16 else 0)) % 3 - 1
            stroke(picture, [(x - 1, y + 1), (x + 1, y + 1)], shadow)
            stroke(picture, [(x - 1, y), (x - 2, y - tall + 3)], blade)
            stroke(picture, [(x + 1, y), (x + 3, y - tall + 3)], blade)
            stroke(picture, [(x, y), (x + lean, y - tall + 1)], blade)
            stroke(picture, [(x + lean, y - tall + 1), (x + lean, y - tall + 2)], tip)
    return picture


def ash(depth: Depth, variant: int) -> Picture:
    def letter_at(x: int, y: int) -> str:
        if depth(x, y) < dither(x, y) * 3 - 1:
            return "."
        return "d" if depth(x, y) > 3 and (x * 3 + y * 7 + variant * 5) % 23 < 5 else "n"

    picture = painted(PIECE, letter_at)
    for index, (x, y, _) in enumerate(TUFTS):
        if depth(x, y) > 2 and (index + variant) % 3 == 0:
            stroke(picture, [(x, y), (x, y - 1)], "k")
            dot(picture, x + 1, y, "t")
    return picture


def water(bank: str, depth: Depth, variant: int) -> Picture:
    def letter_at(x: int, y: int) -> str:
        if depth(x, y) < 0:
            return bank if depth(x, y) > -1.2 else "."
        if depth(x, y - 2) < 0.2:
            return "k"
        if depth(x, y) < 1.2:
            return "S"
        return "y" if depth(x, y - 4) < 0.2 + dither(x, y) * 2 else "B"

    picture = painted(PIECE, letter_at)
    chance = Random(variant)
    for y in (3, 11):
        x, y = chance.randint(1, 9), y + chance.randint(-1, 2)
        if depth(x, y - 2) > 3 and depth(x + 5, y) > 3:
            stroke(picture, [(x, y), (x + 1, y + 1), (x + 3, y + 1), (x + 4, y)], "S")
            stroke(picture, [(x + 2, y + 1), (x + 3, y + 1)], "i")
    return picture


def pond(depth: Depth, variant: int) -> Picture:
    picture = water("f", depth, variant)
    if variant == 5:
        pad = painted(PIECE, lambda x, y: ".f"[(x - 8) ** 2 / 18 + (y - 7) ** 2 / 7 < 1])
        stroke(pad, [(6, 5), (9, 5)], "F")
        stroke(pad, [(8, 7), (11, 9)], "y")
        picture.alpha_composite(inked(pad, "y"))
    return picture


def ice(is_thawing: bool, depth: Depth, variant: int) -> Picture:
    """The paving shows through it."""

    def color_at(x: int, y: int) -> tuple[int, int, int, int]:
        if depth(x, y) < 0:
            return COLORS["B" if depth(x, y - 2) >= 0 else "."]
        if depth(x - 1, y - 1) < 0:
            return COLORS["i"]
        if depth(x + 1, y + 1) < 0:
            return COLORS["S"]
        streak = (x + y + variant * 3) % 16
        if variant < 3 and streak in (5, 6, 9) and 2 < x < 13 and 2 < y < 13 and depth(x, y) > 3:
            return translucent("i", 190)
        return translucent("S", 120 if is_thawing else 185)

    picture = Image.new("RGBA", PIECE)
    picture.putdata([color_at(x, y) for y in range(SIZE) for x in range(SIZE)])
    cracks = blank(PIECE)
    if is_thawing or variant == 4:
        stroke(cracks, [(2, 6), (6, 8), (9, 5), (13, 6)], "w" if is_thawing else "i")
        stroke(cracks, [(6, 8), (8, 12), (11, 13)], "w" if is_thawing else "i")
    mask = painted(PIECE, lambda x, y: ".w"[depth(x, y) > 2]).getchannel("A")
    picture.alpha_composite(Image.composite(cracks, blank(PIECE), mask))
    return picture


def icon(pieces: list[Picture]) -> Picture:
    picture = blank(PIECE)
    mask = painted(PIECE, lambda x, y: ".w"[abs(x - 7.5) ** 3 + abs(y - 7.5) ** 3 < 330])
    picture.paste(pieces[WHOLE], mask=mask.getchannel("A"))
    return inked(picture)


GRASS = [row(partial(grass, "pfFl")), row(partial(grass, "uoaG")), row(ash)]
WATER = [row(pond, 9)]
ICE = [row(partial(ice, thaws), 8, 0.3) for thaws in (False, True)]
ICE.append(row(partial(water, "i"), 8, 0.3))


def draw() -> None:
    for name, states in {"grass": GRASS, "water": WATER, "ice": ICE}.items():
        save(f"4_things/{name}/{name}.png", sheet(states))
        save(f"4_things/{name}/icon.png", icon(states[0]))
