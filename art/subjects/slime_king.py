"""The Slime King, boss of Moss. He is smaller in each phase, and his crown is not."""

from math import cos, hypot, sin, tau

from kit.brush import dot, fill, inked, light_on, lump, shade, stroke
from kit.files import Animation, save, save_animations
from kit.pixels import Picture, blank, drop_shadow, grid, layered, painted, sheet, sprite
from subjects.enemies import SLIME_ROUND
from subjects.frost import seeing_stars

FRAME = (128, 128)
MIDDLE, GROUND = 63.5, 104
SIZES = [40, 34, 28]
SKULL = grid(".FFFF. FCCCCF CfCCfC FCffCF .CFCF.")
BONE = grid("F.....F CCCCCCC F.....F")
ICON = sprite("""
...G..GG..G...
...GG.GG.GG...
...GGGRRGGG...
...aaaaaaaa...
..lCwlllllll..
.lCllllllllll.
.llkkllllkklF.
lllwwkllkwwlFF
lllwkkllkkwlFF
FlllllllllllFF
FFlkwkwwkwkFFf
FFFlkkkkkkFFFf
.ffffffffffff.
""")


def jelly(wide: float, tall: float, time: float) -> Picture:
    def letter_at(column: int, row: int) -> str:
        y = (row - GROUND + tall * 0.3) / tall
        y = y / 0.7 if y < 0 else y / (0.3 + 0.018 * sin(column * 0.42 + time * tau))
        x = (column - MIDDLE + sin(time * tau) * 1.5 * min(0, y)) / wide
        reach = hypot(x, y) if y < 0 else (abs(x) ** 3 + y**3) ** (1 / 3)
        if reach > 1:
            return "."
        if hypot((x + 0.5 + (y + 0.55) * 0.75) / 0.1, (y + 0.55) / 0.2) < 1:
            return "w"
        if y > 0.1 and x > -0.3 and 0.84 < reach < 0.91:
            return "F"
        return shade("PffFFFllllllC", light_on(x * 0.92, y * 0.8) * 0.95, column, row, 0.09)

    picture = painted(FRAME, letter_at)
    for index, across in enumerate((-0.72, 0.62, 0.76, -0.58)):
        rise = 0.22 + index * 0.07 + 0.03 * sin(time * tau + index)
        at = (MIDDLE + across * wide, GROUND - rise * tall)
        lump(picture, at, (1.4 + index % 2, 1.4 + index % 2), "FlCw")
    picture.alpha_composite(SKULL, (round(MIDDLE + wide * 0.5), round(GROUND - tall * 0.24)))
    picture.alpha_composite(BONE, (round(MIDDLE - wide * 0.66), round(GROUND - tall * 0.17)))
    return picture


def face(picture: Picture, size: float, y: float, mood: str) -> None:
    eye = size * 0.17
    for side in (-1, 1):
        x = MIDDLE + side * size * 0.34
        if mood == "strain":
            stroke(
                picture,
                [(x + side * eye, y - 4), (x - side * eye, y), (x + side * eye, y + 3)],
                "k",
                2,
            )
            continue
        lump(picture, (x, y), (eye + 1, eye + 1), "k")
        lump(picture, (x, y), (eye, eye), "vwww")
        if mood == "dazed":
            turns = [(cos(t / 2) * t * eye / 22, sin(t / 2) * t * eye / 22) for t in range(20)]
            stroke(picture, [(x + a * side, y + b) for a, b in turns], "k")
            continue
        lump(picture, (x - side, y + 1), (eye * 0.55, eye * 0.62), "bR")
        lump(picture, (x - side, y + 1), (eye * 0.3, eye * 0.4), "k")
        dot(picture, x - side - 1, y, "w")
        outer, inner = (x + side * (eye + 2), y - eye), (x - side * (eye + 2), y - eye * 0.1)
        fill(picture, [outer, inner, (inner[0], y - eye - 2), (outer[0], y - eye - 2)], "l")
        stroke(picture, [outer, inner], "k", 3)
    half = size * {"grin": 0.44, "strain": 0.34, "roar": 0.36, "dazed": 0.24}[mood]
    deep = size * {"grin": 0.22, "strain": 0.08, "roar": 0.36, "dazed": 0.16}[mood]
    top = y + eye + 4
    for column in range(round(MIDDLE - half), round(MIDDLE + half) + 1):
        across = min(1, abs(column - MIDDLE) / half)
        lip = top - across**2 * 3 * (mood == "grin")
        chin = lip + deep * (1 - across**2) ** 0.6 + 1
        stroke(picture, [(column, lip), (column, chin)], "k")
        if chin - lip > 5 and across < 0.55:
            stroke(
                picture, [(column, chin - 3 + across * 3), (column, chin - 1)], "Rb"[column > 64]
            )
        if across < 0.85 and mood != "dazed":
            tooth = (0, 1, 2, 1, 0, -1)[column % 6]
            if tooth >= 0:
                stroke(picture, [(column, lip + 1), (column, min(chin - 1, lip + 1 + tooth))], "w")
    if mood == "dazed":
        lump(picture, (MIDDLE + 2, top + deep), (4.6, 5.6), "k")
        lump(picture, (MIDDLE + 2, top + deep), (3.6, 4.6), "bRRh")


def crown() -> Picture:
    velvet, gold = blank((44, 36)), blank((44, 36))
    lump(velvet, (21.5, 21), (13, 12), "MbRRR", cut=0.3)
    for x, tip in ((6, 11), (14, 9), (21.5, 5), (29, 9), (37, 11)):
        foot = 21.5 + (x - 21.5) * 0.78
        fill(gold, [(foot - 3, 24), (x, tip), (foot + 3, 24)], "G")
        stroke(gold, [(x, tip + 2), (foot + 3, 24)], "a")
        lump(gold, (x, tip), (2, 2), "aGCw")
    fill(gold, [(7, 22), (36, 22), (35, 27), (8, 27)], "G")
    stroke(gold, [(7, 22), (22, 22)], "C")
    for x, ramp in ((12, "BSi"), (21.5, "bRh"), (31, "BSi")):
        lump(gold, (x, 24), (2.2, 2.2), ramp)
    for x in range(8, 37, 3):
        lump(gold, (x, 30 - ((x - 21.5) / 13) ** 2 * 1.5), (2.8, 2.6), "evww")
    for x in range(10, 36, 6):
        stroke(gold, [(x, 29), (x, 30)], "k")
    return layered((44, 36), (inked(velvet), (0, 0)), (inked(gold), (0, 0)))


def king(size: int, squash: float, mood: str, time: float) -> Picture:
    wide, tall = size * (1 + squash), size * 1.5 * (1 - squash * 1.2)
    picture = jelly(wide, tall, time)
    face(picture, size, GROUND - tall * 0.5, mood)
    picture = inked(picture)
    top = round(GROUND - tall)
    slip = 7 if mood == "dazed" else round(sin(time * tau) * 1.5)
    hat = crown().rotate(-18) if mood == "dazed" else crown()
    picture.alpha_composite(hat, (42 + slip, max(0, top - 27 - 3 * (mood == "roar"))))
    return seeing_stars(picture, (62, top - 4), 28, time) if mood == "dazed" else picture


def draw() -> None:
    loop = [step / 4 for step in range(4)]
    animations = []
    for phase, size in enumerate(SIZES):
        poses = {
            "idle": [king(size, 0.05 * cos(t * tau), "grin", t) for t in loop],
            "crouch": [king(size, 0.2 + 0.03 * (i % 2), "strain", i / 2 + 0.25) for i in range(2)],
            "leap": [king(size, -0.16, "roar", t) for t in loop[::2]],
            "winded": [king(size, 0.2 + 0.04 * cos(t * tau), "dazed", t) for t in loop],
        }
        animations += [Animation(f"{name}_{phase}", frames, 7) for name, frames in poses.items()]
    save_animations("4_things/slime_king/slime_king", animations)
    save("4_things/slime_king/shadow.png", drop_shadow(84, 40))
    save("4_things/slime_king/piece.png", sheet([[SLIME_ROUND]]))
    save("4_things/slime_king/icon.png", layered((16, 16), (ICON, (0, 0))))
