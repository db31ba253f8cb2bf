"""What the cold has left in Frost: icicles, drifts, firs and frozen things. See scenery.gd."""

from math import cos, sin, tau
from random import Random

from kit.brush import dot, fill, inked, lump, stroke
from kit.files import save
from kit.pixels import Picture, blank, centered, dither, painted, recolored, sheet, sprite
from subjects.ball import portrait
from subjects.moss_scenery import CELL, stacked

SWORD = sprite("..a.. ..U.. ..U.. aaaaa ..et. ..et. ..et. ..et. ..et. ..et. ..et.")
SKULL = sprite("""
.......eeeee.......
.....eevveeeet.....
....eevveeeeett....
....eeeeeeeeett....
....enneeeeennt....
e...enneenetnnt...t
e....eeennnttt....t
ve....eeenett....et
ve...ve.eet.et...et
.vvvve..t.t..eeeet.
..eet.........ttt..
""")


def drift(seed: int, y: int, width: int, ramp: str = "Svww") -> Picture:
    chance, picture = Random(seed), blank(CELL)
    for x in (24 - width // 2, 24 + width // 2, 24):
        size = chance.uniform(0.5, 0.7) * width
        lump(picture, (x, y + chance.randint(0, 2)), (size, size * 0.62), ramp, cut=0.6)
    return picture


def icicles(seed: int, longest: int = 15) -> Picture:
    chance, picture = Random(seed), blank(CELL)
    for x in range(13, 35, 4):
        tip = 26 + chance.randint(4, longest) * (1 - abs(x - 23) / 24)
        fill(picture, [(x, 25), (x + 3, 25), (x + 1, tip)], "S")
        stroke(picture, [(x + 1, 25), (x + 1, tip - 1)], "i")
        stroke(picture, [(x, 25), (x + 1, 28)], "w")
    picture = inked(picture, "y")
    for x in range(14, 36, 5):
        lump(picture, (x, 23 + chance.randint(0, 1)), (3.6, 2.6), "ivww")
    return picture


def shard(x: int, ground: int, height: int, lean: int, ramp: str) -> Picture:
    picture, half = blank(CELL), 1 + height // 7
    tip, shoulder = (x + lean, ground - height), ground - height + half * 2
    across = x + lean * 0.8
    fill(picture, [(x - half, ground), (across - half, shoulder), tip, (x, ground + 1)], ramp[1])
    fill(picture, [(x + half, ground), (across + half, shoulder), tip, (x, ground + 1)], ramp[0])
    stroke(picture, [tip, (x + lean * 0.4, ground - height * 0.4)], ramp[2])
    return inked(picture, "y")


def crystals(ground: int, height: int, ramp: str) -> Picture:
    step = height // 5 + 1
    return stacked(
        shard(24 - step, ground - 1, height * 2 // 3, -step, ramp),
        shard(24 + step, ground - 1, height * 3 // 4, step - 1, ramp),
        shard(24, ground, height, -1, ramp),
        shard(24 + step - 1, ground + 2, height // 3, 2, ramp),
    )


def fir(x: int, ground: int, height: int, snow: str = "te") -> Picture:
    trunk = blank(CELL)
    stroke(trunk, [(x, ground - 5), (x, ground)], "U", 3)
    parts = [inked(trunk)]
    for tier in range(4):
        bough = blank(CELL)
        base, half = ground - 3 - tier * height * 0.2, height * (0.34 - tier * 0.068)
        top = base - height * 0.33
        for column in range(-int(half), int(half) + 1):
            start = top + (base - top) * abs(column) / half
            hem = base + column % 3 - 1
            stroke(bough, [(x + column, start), (x + column, max(hem, start))], "Pp"[column > 0])
            lying = max(start, hem - 3 - (column * 7 + tier) % 3)
            stroke(bough, [(x + column, start), (x + column, lying)], snow[column <= 0])
        parts.append(inked(bough, "n"))
    return stacked(*parts)


def frozen(captive: Picture) -> Picture:
    block = blank(CELL)
    fill(block, [(12, 15), (31, 14), (32, 38), (11, 38)], "B")
    fill(block, [(31, 14), (36, 10), (37, 33), (32, 38)], "y")
    fill(block, [(12, 15), (17, 10), (36, 10), (31, 14)], "S")
    block.alpha_composite(centered(CELL, (captive, (-2, 3))))
    stroke(block, [(11, 37), (12, 15), (31, 14), (32, 37)], "S")
    stroke(block, [(14, 22), (19, 17)], "i")
    stroke(block, [(26, 36), (30, 32)], "S")
    stroke(block, [(12, 15), (20, 15)], "i")
    return stacked(inked(block), drift(3, 39, 14, "sttt"))


def dusting(seed: int) -> Picture:
    def letter_at(x: int, y: int) -> str:
        across, down = (x - 24) / 15, (y - 24 + 3 * sin(x / 5 + seed)) / 8
        depth = 1 - across * across - down * down
        if depth < dither(x, y) * 0.5:
            return "."
        return "t" if depth > 0.45 and (y + round(2 * sin(x / 4 + seed))) % 5 == 0 else "s"

    return painted(CELL, letter_at)


def rime(size: int, turn: float) -> Picture:
    picture = blank(CELL)
    for arm in range(6):
        angle = arm * tau / 6 + turn
        stroke(picture, [(24, 24), (24 + cos(angle) * size, 24 + sin(angle) * size)], "s")
        x, y = 24 + cos(angle) * size * 0.6, 24 + sin(angle) * size * 0.6
        for side in (-1, 1):
            stroke(picture, [(x, y), (x + cos(angle + side) * 3, y + sin(angle + side) * 3)], "s")
    dot(picture, 24, 24, "t")
    return picture


def tracks(slope: float) -> Picture:
    picture = dusting(5)
    for step in range(5):
        x, y = 13 + step * 5, 24 + (step - 2) * slope + step % 2 * 3 - 2
        stroke(picture, [(x, y), (x + 1, y)], "n")
        stroke(picture, [(x, y + 2), (x + 1, y + 2)], "n")
    return picture


def draw() -> None:
    hanging = [icicles(seed, 11 + seed * 2 % 9) for seed in range(6)]
    hanging += [stacked(icicles(seed), crystals(22, 12, "Siw")) for seed in (7, 8)]
    bank = drift(1, 39, 17, "sstt")
    on_rock = [
        stacked(bank, fir(24, 40, 38)),
        stacked(fir(16, 34, 27, "st"), bank, fir(30, 42, 32)),
        stacked(fir(31, 33, 26, "st"), fir(19, 42, 30)),
        stacked(drift(2, 33, 18, "sstt"), centered(CELL, (SKULL, (0, 4)))),
        frozen(recolored(portrait(), "kwvetsdCGaohRbi", "yiSSByyiiSBiSBw")),
        stacked(drift(5, 36, 15, "sstt"), fir(17, 37, 20), fir(30, 39, 16)),
        stacked(bank, crystals(39, 30, "BSi")),
        stacked(drift(4, 36, 12, "sstt"), crystals(36, 20, "Siw")),
    ]
    on_walls = [inked(drift(seed, 20, 8 + seed % 3), "S") for seed in range(3)]
    on_walls += [
        fir(24, 25, 21, "iw"),
        fir(24, 24, 17, "iw"),
        stacked(centered(CELL, (SWORD, (0, -10))), drift(6, 21, 6)),
        crystals(23, 15, "Siw"),
        crystals(23, 11, "Siw"),
    ]
    on_floors = [dusting(seed) for seed in range(4)]
    on_floors += [rime(9, 0.52), rime(7, 0), tracks(1.2), tracks(-1)]
    on_floors = [recolored(picture, "nst", "dte") for picture in on_floors]
    save("5_floors/scenery/tiles/frost/scenery.png", sheet([hanging, on_rock, on_walls, on_floors]))
