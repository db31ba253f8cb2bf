"""Grass, water and ice, and what fire makes of them. Sheen.gdshader moves their lightest colour."""

from functools import partial
from random import Random

from PIL import Image

from kit.brush import dot, inked, stroke
from kit.corners import SIZE, WHOLE, Depth, row
from kit.files import save
from kit.palette import COLORS, translucent
from kit.pixels import Picture, blank, dither, grid, painted, sheet

PIECE = (SIZE, SIZE)
# Where tufts stand in a piece, and how tall. They repeat, so that tufts cross from one to the next.
TUFTS = [(3, 3, 6), (11, 6, 7), (5, 11, 7), (13, 14, 6)]


def tuft(picture: Picture, x: int, y: int, tall: int, lean: int, ramp: str) -> None:
    shadow, _, blade, tip = ramp
    stroke(picture, [(x - 2, y + 1), (x + 2, y + 1)], shadow)
    for side, length in ((-2, tall - 3), (2, tall - 2), (0, tall)):
        top = (x + side * 1.6 + lean, y - length + 1)
        stroke(picture, [(x + side / 2, y), (x + side, y - length / 2), top], blade)
    stroke(picture, [(x + 1, y), (x + 1, y - 1)], blade)
    stroke(picture, [top, (top[0], top[1] + 1)], tip)


def grass(ramp: str, depth: Depth, variant: int) -> Picture:
    """`ramp` is the shadow, the bed, a blade and its tip."""
    picture = painted(
        PIECE,
        lambda x, y: ramp[1] if depth(x, y) > 1 else ramp[0] if depth(x, y - 2) > 0.6 else ".",
    )
    chance = Random(variant)
    for dx, dy in [(0, 0), (-16, 0), (16, 0), (0, 16)]:
        for x, y, tall in TUFTS:
            # Only those that lie wholly within the piece may differ from one variant to the next.
            is_free = variant > 0 and dx == dy == 0 and 4 < x < 12
            if depth(x + dx, y + dy) > 0.5 and not (is_free and chance.random() < 0.3):
                shift, lean = (chance.randint(-1, 1), chance.randint(-1, 1)) if is_free else (0, 0)
                tuft(picture, x + dx + shift, y + dy + abs(shift), tall, lean, ramp)
    if variant == 7 and ramp[2] == "F":
        picture.alpha_composite(grid(".v. vCv .v. .P."), (9, 7))
    return picture


def ash(depth: Depth, variant: int) -> Picture:
    def letter_at(x: int, y: int) -> str:
        if depth(x, y) < dither(x, y) * 3 - 1:
            return "."
        return "s" if Random(f"{x // 3} {y} {variant}").random() < 0.1 else "d"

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
        if depth(x, y) < 1.5 + dither(x, y) * 3:
            return translucent("i", 130)
        streak = x + y - variant
        is_glint = (
            variant in (1, 2) and streak in (11, 12, 15) and abs(x - y) < 9 - streak // 15 * 4
        )
        if is_glint and not is_thawing:
            return COLORS["i"]
        return translucent("S", 130 if is_thawing else 205)

    picture = Image.new("RGBA", PIECE)
    picture.putdata([color_at(x, y) for y in range(SIZE) for x in range(SIZE)])
    cracks = blank(PIECE)
    if (is_thawing and variant % 2 == 0) or variant == 4:
        stroke(cracks, [(2, 6), (6, 8), (9, 5), (13, 6)], "w" if is_thawing else "B")
        stroke(cracks, [(6, 8), (8, 12), (11, 13)], "w" if is_thawing else "B")
    elif variant == 5:
        cracks.alpha_composite(grid("..i.. ..i.. iiwii ..i.. ..i.."), (5, 6))
    elif variant == 6:
        cracks.alpha_composite(grid(".ii..... i..i.... i..i..i. .ii..i.i ......i."), (4, 5))
    mask = painted(PIECE, lambda x, y: ".w"[depth(x, y) > 2]).getchannel("A")
    picture.alpha_composite(Image.composite(cracks, blank(PIECE), mask))
    return picture


def icon(pieces: list[Picture]) -> Picture:
    picture = blank(PIECE)
    mask = painted(PIECE, lambda x, y: ".w"[abs(x - 7.5) ** 3 + abs(y - 7.5) ** 3 < 330])
    picture.paste(pieces[WHOLE], mask=mask.getchannel("A"))
    return inked(picture)


GRASS = [row(partial(grass, "pfFl"), 10), row(partial(grass, "uoaG"), 10), row(ash, 10)]
WATER = [row(pond, 9)]
ICE = [row(partial(ice, thaws), 12, 0.3) for thaws in (False, True)]
ICE.append(row(partial(water, "i"), 12, 0.3))


def draw() -> None:
    for name, states in {"grass": GRASS, "water": WATER, "ice": ICE}.items():
        save(f"4_things/{name}/{name}.png", sheet(states))
        save(f"4_things/{name}/icon.png", icon(states[0]))
