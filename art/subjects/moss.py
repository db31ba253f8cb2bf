"""The Moss stratum's puffball and marsh gas."""

from math import cos, sin, tau

from kit.brush import dot, inked, lump, stroke
from kit.files import Animation, save, save_animations
from kit.pixels import Picture, blank, centered, drop_shadow, grids, mirrored, sheet

FRAME = (40, 40)
SPOTS = [(-0.55, -0.45), (0.1, -0.72), (0.62, -0.35), (-0.8, 0.2), (0.8, 0.3)]
SLEEPY, WIDE, SCREWED = grids("""
... .k. k..
... kwk .kk
kkk kkk k..
""")


def puff(size: float, squash: float, ramp: str, eye: Picture, frame: int = 40) -> Picture:
    """A round fungus on two stubby feet. The last letter of `ramp` is for its warts."""
    picture, middle = blank((frame, frame)), frame / 2 - 0.5
    wide, tall = size * (1 + squash), size * (1 - squash)
    y = middle + 6.5 - tall - (size < 7)
    for side in (-1, 1):
        lump(picture, (middle + side * 3, middle + 6), (2.2, 1.6), "oa")
    lump(picture, (middle, y), (wide, tall), ramp[:-1])
    lump(picture, (middle, y - tall + 0.3), (2.2, 1.3), ramp[-1])
    for across, down in SPOTS:
        lump(picture, (middle + across * wide, y + down * tall), (size / 6, size / 7), ramp[-1])
    apart = round(size * 0.2)
    picture.alpha_composite(eye, (frame // 2 - 3 - apart, round(y) - 1))
    picture.alpha_composite(mirrored(eye), (frame // 2 + apart, round(y) - 1))
    lump(picture, (middle, y + 4), (size / 7, size / 10), "k")
    return inked(picture)


def standing(body: Picture, shift: int = 0) -> Picture:
    return centered(FRAME, (drop_shadow(16, 6), (0, 7)), (body, (shift, 0)))


def swollen(share: float, is_flashing: bool) -> Picture:
    ramp = "OGCwwE" if is_flashing else "bRRhhC" if share > 0.4 else "brhhwR"
    return puff(8 + share * 4.5, 0.06, ramp, SCREWED if share > 0.4 else WIDE)


def bog(size: float, age: float) -> Picture:
    """A hole in the peat, with a bubble of gas that grows and pops."""
    picture = blank((32, 32))
    for turn in range(9):
        at = (15.5 + cos(turn * tau / 9) * size, 16.5 + sin(turn * tau / 9) * size * 0.75)
        lump(picture, at, (3.2 + turn % 2 * 0.6, 2.6), "uUooa")
    picture = inked(picture, "p")
    lump(picture, (15.5, 16.5), (size - 0.6, size * 0.7 - 0.4), "k")
    lump(picture, (15.5, 18), (size - 1.4, size * 0.55 - 0.4), "MMMm")
    stroke(picture, [(12, 16 + size * 0.45), (19, 16 + size * 0.45)], "b")
    if age < 0.75:
        bubble = 1.4 + age * size * 0.55
        lump(picture, (14.5, 18 - bubble * 0.5), (bubble, bubble), "MbbrO", cut=0.6)
    else:
        for dx, dy in ((-4, -2), (-2, -6), (2, -5), (4, -1)):
            dot(picture, 15 + dx, 16 + dy, "O" if dx % 4 else "E")
    return picture


PUFFBALL = puff(7.6, 0.04, "oaAACwr", WIDE)


def draw() -> None:
    breaths = [puff(7.6, 0.07 + 0.08 * sin(t * tau / 6), "oaAACwr", SLEEPY) for t in range(6)]
    swell = [
        standing(swollen(t / 11, t > 4 and t % 2 == 1), (t > 3) * (t % 3 - 1)) for t in range(12)
    ]
    save_animations(
        "4_things/puffball/puffball",
        [
            Animation("move", [standing(body) for body in breaths], 7),
            Animation("struck", [PUFFBALL]),
            Animation("swell", swell, 10, loops=False),
        ],
    )
    save("4_things/puffball/icon.png", puff(6.4, 0, "oaAACwr", WIDE, 18).crop((1, 1, 17, 17)))
    ages = [step / 4 for step in range(4)]
    save(
        "4_things/marsh_gas/bogs.png", sheet([[bog(size, age) for age in ages] for size in (7, 11)])
    )
    save("4_things/marsh_gas/icon.png", bog(5, 0.7).crop((8, 8, 24, 24)))
