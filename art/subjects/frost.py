"""The Frost stratum's charger, wind and fissures."""

from math import cos, sin, tau
from random import Random

from kit.brush import dot, fill, inked, lump, stroke
from kit.files import Animation, save, save_animations
from kit.pixels import Picture, blank, drop_shadow, layered, outlined, recolored, sheet, sprite

FRAME = (44, 40)
FLEECE = [(-6, -3), (-1, -5), (4, -4), (-7, 1), (3, 1), (-2, 0), (-4, 3), (1, 3)]
STAR = sprite(".C. CwC .C.")
CHEVRON = sprite("www.... .www... ..www.. ...www. ....www ...www. ..www.. .www... www....")
RAM_ICON = sprite("""
..aGG.ww.GGa..
.aGaawwwwaaGa.
aGa.vwwwwv.aGa
aG.GtvvvvtG.Ga
aGaGRtsstRGaGa
.aGasRssRsaGa.
..a.ssssss.a..
...vsstdssv...
...vvsttsvv...
....vdkkdv....
.....dddd.....
""")


def charger(stride: float, low: int, eye: str, bob: int = 0) -> Picture:
    """A ram that faces right, with its head `low` pixels down."""
    legs, fleece, head, horn = (blank(FRAME) for _ in range(4))
    for x, swing in ((14, 1), (18, -1), (23, -1), (26, 1)):
        stroke(legs, [(x, 24), (x + stride * swing, 28)], "s", 2)
        stroke(legs, [(x + stride * swing, 28), (x + stride * swing + 1, 28)], "a")
    lump(fleece, (9, 16 + bob), (2, 2), "evw")
    for dx, dy in FLEECE:
        lump(fleece, (20 + dx, 19 + dy + bob + (dx > 0) * low // 3), (4.6, 4), "tevvww")
    y = 17 + low + bob
    lump(head, (30, y), (4.6, 4.4), "dsst")
    lump(head, (33, y + 3), (3.2, 2.8), "dsst")
    dot(head, 35, y + 3, "k")
    lump(head, (30, y - 4), (3, 1.8), "vww")
    stroke(head, [(32, y), (33, y)], eye)
    stroke(head, [(31, y - 2), (34, y - 1)], "k")
    for step in range(17):
        angle, reach = -0.9 - step * 0.36, 5.2 - step * 0.17
        size = 2.3 - step * 0.075
        at = (26 + cos(angle) * reach, y - 0.5 + sin(angle) * reach)
        lump(horn, at, (size, size), "oaaGC" if step % 3 else "Uooaa")
    parts = [(inked(part), (0, 0)) for part in (legs, fleece, head, horn)]
    return layered(FRAME, (drop_shadow(24, 7), (9, 25)), *parts)


def snorting(step: int) -> Picture:
    picture = charger((0, 2, 3, 1)[step], 3, "R", step % 2)
    lump(picture, (38 + step, 26 - step // 2), (1 + step * 0.5, 1 + step * 0.4), "iw")
    return picture


def seeing_stars(picture: Picture, middle: tuple[int, int], reach: int, turn: float) -> Picture:
    for star in range(3):
        angle = (star + turn) * tau / 3
        at = (middle[0] + cos(angle) * reach - 2, middle[1] + sin(angle) * reach / 3 - 2)
        picture.alpha_composite(STAR, (round(at[0]), round(at[1])))
    return picture


def streak(length: int, curls: bool) -> Picture:
    """Blown snow that moves right."""
    picture = blank((32, 16))
    for start, letter in ((0, "S"), (0.3, "i"), (0.65, "w")):
        stroke(picture, [(27 - length * (1 - start), 9), (27, 9)], letter)
    if curls:
        stroke(picture, [(27, 9), (30, 7), (30, 5), (28, 3), (26, 3), (25, 5), (27, 6)], "w")
    return picture


def combed() -> Picture:
    """Snow that the wind has combed, which shows its way between gusts."""
    picture = blank((32, 16))
    for x, letter in ((10, "t"), (15, "S")):
        stroke(picture, [(x, 4), (x + 4, 8), (x, 12)], letter)
        stroke(picture, [(x + 1, 4), (x + 5, 8), (x + 1, 12)], letter)
    return picture


def fissure(seed: int) -> Picture:
    """A crack from top to bottom, with the mountain's heat far down in it."""
    chance, picture = Random(seed), blank((32, 32))
    spine = [
        (16, 0),
        *((16 + (-1) ** i * chance.randint(2, 5), 6 + i * 7) for i in range(4)),
        (16, 31),
    ]
    for x, y in spine[1:-1]:
        side = 1 if x > 16 else -1
        twig = [(x, y), (x + side * 5, y - 2), (x + side * 9, y + chance.randint(-3, 2))]
        stroke(picture, [(a, b + 1) for a, b in twig], "t")
        stroke(picture, twig, "k")
    widths = [1, 3, 4, 4, 3, 1]
    for grow, letter in ((1, "t"), (0, "k"), (-2, "M")):
        halves = [max(0, width + grow) for width in widths]
        left = [(x - half, y) for (x, y), half in zip(spine, halves, strict=True)]
        right = [(x + half, y) for (x, y), half in zip(spine, halves, strict=True)]
        fill(picture, left + right[::-1], letter)
    stroke(picture, spine[1:-1], "E")
    for x, y in spine[2:-2]:
        dot(picture, x, y, "O")
    return picture


def draw() -> None:
    rush = [charger(stride, 4, "R", -abs(stride) // 2) for stride in (4, 1, -3, 1)]
    dazed = [seeing_stars(charger(2, 5, "w", 2), (28, 11), 7, step / 4) for step in range(4)]
    save_animations(
        "4_things/charger/charger",
        [
            Animation("idle", [charger(0, low, "i") for low in (0, 0, 1, 1)], 4),
            Animation("aim", [snorting(step) for step in range(4)], 13),
            Animation("rush", rush, 18),
            Animation("dazed", dazed, 10),
        ],
    )
    save("4_things/charger/icon.png", layered((16, 16), (RAM_ICON, (0, 2))))
    save("1_basics/effects/chevron.png", CHEVRON)
    save(
        "4_things/wind/wind.png",
        sheet([[combed(), streak(6, False), streak(24, False), streak(20, True)]]),
    )
    gust = layered(
        (14, 14),
        (streak(12, True), (-17, -3)),
        (streak(9, False), (-18, 0)),
        (streak(7, False), (-16, 3)),
    )
    save("4_things/wind/icon.png", outlined(gust))
    save("4_things/fissure/fissure.png", sheet([[fissure(seed) for seed in range(3)]]))
    save("4_things/fissure/icon.png", recolored(fissure(1).crop((8, 8, 24, 24)), "M", "E"))
