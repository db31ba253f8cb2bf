"""The Sandstone stratum's things: pit, bridge, ramp, urchin and sun disc."""

from math import atan2, cos, hypot, sin, tau

from PIL import ImageDraw

from kit.files import Animation, save, save_animations
from kit.forms import dome_light, tone
from kit.palette import COLORS, translucent
from kit.pixels import (
    Picture,
    blank,
    centered,
    dither,
    drop_shadow,
    grids,
    outlined,
    painted,
    recolored,
    sheet,
    sprite,
)

TILE = (16, 16)
URCHIN_FRAME = (40, 40)

SLAB, CRACKED_SLAB = grids("""
kkkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk
kvvvvvvvvvvvvvek kvvvvvkkvvvvvvek
kveeeeeeeeeeeetk kveeeetkveeeeetk
kveeeeeeeeeeeetk kveeeeetkveeeetk
kveeettttteeeetk kveeeetkveeeeetk
kveeetSSSSveeetk kveeetkkSveeetkk
kveeetSiiSveeetk kttetkvkkvetkkvk
kveeetSiiSveeetk kkktkviitkkkvetk
kveeetSSSSveeetk kvvkveSSkvvveetk
kveeeevvvvveeetk kveeeevtkveeeetk
kveeeeeeeeeeeetk kveeeetkveeeeetk
kveeeeeeeeeeeetk kveeeetkveeeeetk
kettttttttttttsk kettttskktttttsk
ksssssssssssssdk kssssssdkssssdkk
kdsssdsssdsssddk kkdssdsk.kdsddk.
kkkkkkkkkkkkkkkk .kkkkkkk..kkkk..
""")
CALM, CROSS, DIZZY = grids("""
.......... kk......kk ..........
.ww....ww. .kkk..kkk. w.w....w.w
wwwk..kwww wwkkkkkkww .w......w.
wwkk..kkww wwwR..Rwww w.w....w.w
.ww....ww. .ww....ww. ..........
.......... ..kkkkkk.. ....kk....
....kk.... ..kwkkwk.. ....kk....
""")
RAMP_ICON = sprite("""
...........iw.
.........iiiw.
.......SSiiiw.
.....SSSSiiia.
...BSSSSaaaao.
.BBBSSaaaoooo.
BBBaaaooooooo.
aaaoooooooUUU.
""")


def cliff(variant: int, top: int = 0) -> Picture:
    """The far side of a pit from `top` pixels down, in pillars of rock that sink into the dark."""

    def letter_at(x: int, row: int) -> str:
        y = row + top
        pillar, across = divmod(x + variant * 3 + (y + variant) // 9, 6)
        length = 17 + (pillar * 5 + variant * 3) % 4 * 3
        facet = [0.14, 0.08, 0, 0, -0.12, -0.3][across]
        bed = 0.14 if (y + pillar) % 5 == 0 else 0
        return "k" if y > length else tone("kmMbra", 0.92 - y / length * 0.75 + facet - bed, x, y)

    return painted(TILE, letter_at)


def depths(variant: int) -> Picture:
    picture = blank(TILE, "k")
    for speck in range(variant):
        picture.putpixel(((variant * 5 + speck * 7) % 16, (variant + speck * 11) % 16), COLORS["m"])
    return picture


def brink(joins: int) -> Picture:
    """The pale lip where four tiles meet. `joins` has a bit for each that is a pit."""

    def is_pit(x: int, y: int) -> bool:
        return bool(joins >> ((x >= 8) + 2 * (y >= 8)) & 1)

    def depth(x: int, y: int) -> float:
        """Pixels into the pit, or minus those out of it."""
        others = [(u, v) for u in range(16) for v in range(16) if is_pit(u, v) != is_pit(x, y)]
        gap = min((hypot(x - u, y - v) for u, v in others), default=9)
        return gap if is_pit(x, y) else 1 - gap

    def letter_at(x: int, y: int) -> str:
        inward = depth(x, y) + 0.7 * sin((x + y) * tau / 8 + 1) * sin((x - y) * tau / 16)
        if inward > 3.2 or inward < -2.6:
            return "."
        if inward < -0.6:
            return "o" if dither(x, y) < 0.6 + inward / 6 else "."
        return "u" if inward > 2.3 else "A" if inward > 0.8 else "a"

    return painted(TILE, letter_at)


def ramp(step: int) -> Picture:
    """From above, rising to the right: it widens and brightens, and its lip casts a shadow."""

    def letter_at(x: int, y: int) -> str:
        across, half = abs(y - 14.5), 11 + x * 0.15
        if across > half:
            return "."
        if x > 24:
            return "w" if x == 25 else "o" if x == 26 else "U"
        if across > half - 3:
            return "C" if across > half - 1 and y < 14 else "G" if x % 6 else "a"
        if (x + int(across * 0.8) - step * 2) % 12 > 7:
            return "S" if x < 7 else "i" if x < 17 else "w"
        return tone("yBBS", x / 27, x, y, 0.8)

    body = outlined(painted((28, 30), letter_at))
    return centered((40, 36), (drop_shadow(20, 32), (8, 1)), (body, (0, 0)))


def urchin(reach: float, face: Picture, turn: float = 0, radius: float = 7) -> Picture:
    """Its spines stand `reach` pixels out of its skin."""
    spines = blank(URCHIN_FRAME)
    pen = ImageDraw.Draw(spines)
    for index in range(12):
        angle = (index + turn) * tau / 12
        length = radius + reach * (1 if index % 2 else 0.75)

        def at(out: float, aside: float, angle: float = angle) -> tuple[float, float]:
            return (20 + out * cos(angle + aside), 20 + out * sin(angle + aside))

        pen.polygon([at(radius - 1, -0.27), at(length, 0), at(radius - 1, 0.27)], COLORS["e"])
        pen.line([at(radius - 1, -0.1), at(length, 0)], COLORS["w" if reach > 2 else "i"])
    ramp_of_skin = "MbRRh" if reach > 2 else "yBSSi"

    def skin(column: int, row: int) -> str:
        x, y = (column - 7.5) / (radius + 0.6), (row - 7.5) / (radius + 0.6)
        return "." if hypot(x, y) > 1 else tone(ramp_of_skin, dome_light(x, y), column, row)

    parts = [outlined(spines), outlined(painted(TILE, skin)), face]
    return centered(URCHIN_FRAME, (drop_shadow(18, 7), (0, 7)), *((p, (0, 0)) for p in parts))


def sun(ramp_of_gold: str, size: int = 32) -> Picture:
    """A face in a wheel of rays, let into the floor."""
    middle = (size - 1) / 2

    def letter_at(column: int, row: int) -> str:
        x, y = (column - middle) / middle, (row - middle) / middle
        out, ray = hypot(x, y), abs((atan2(y, x) / tau * 12 + 12) % 1 - 0.5)
        if out > 1.02:
            return "."
        if out > 0.58:
            return ramp_of_gold[2 if x + y < 0 else 1] if out < 1.08 - ray * 1.1 else "m"
        eyes = abs(y + 0.1) < 0.06 * 32 / size and 0.1 < abs(x) < 0.36
        if out > 0.51 or eyes or (abs(y - 0.24) < 0.04 and abs(x) < 0.17):
            return ramp_of_gold[0]
        return tone(ramp_of_gold[1:], dome_light(x * 1.9, y * 1.9), column, row)

    return outlined(painted((size, size), letter_at))


def sun_mark() -> Picture:
    """A scorched hieroglyph, on which the disc's fire will stand."""
    picture = blank((32, 32))
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((2, 2, 29, 29), 2, translucent("m", 170), COLORS["M"])
    pen.ellipse((11, 11, 20, 20), COLORS["k"], COLORS["b"])
    for index in range(8):
        x, y = cos(index * tau / 8), sin(index * tau / 8)
        pen.line((16 + 7.5 * x, 16 + 7.5 * y, 16 + 10.5 * x, 16 + 10.5 * y), COLORS["b"])
    pen.rectangle((15, 15, 16, 16), COLORS["r"])
    return picture


def hole(*inside: tuple[Picture, tuple[int, int]]) -> Picture:
    def letter_at(x: int, y: int) -> str:
        out = hypot(x - 6.5, y - 6.5)
        return "." if out > 7 else "A" if out > 5.6 else "oUk"[min(2, max(0, y // 2 - 1))]

    return centered(TILE, (outlined(painted((14, 14), letter_at)), (0, 0)), *inside)


def draw() -> None:
    chasm = [
        [brink(joins) for joins in range(16)],
        [cliff(variant, top) for top in (0, 16) for variant in range(4)]
        + [depths(variant) for variant in range(4)],
    ]
    save("3_ball/contract/chasm.png", sheet(chasm))
    save("4_things/pit/icon.png", hole())
    save("4_things/bridge/slabs.png", sheet([[SLAB, CRACKED_SLAB]]))
    save("4_things/bridge/icon.png", CRACKED_SLAB)
    save_animations("4_things/ramp/ramp", [Animation("run", [ramp(step) for step in range(6)], 14)])
    save("4_things/ramp/icon.png", centered(TILE, (RAMP_ICON, (0, 1))))
    save_animations(
        "4_things/urchin/urchin",
        [
            Animation("soft", [urchin(1.5, CALM, turn) for turn in (0, 0.5)], 5),
            Animation("bristling", [urchin(r, CROSS, r, 6) for r in (2.5, 3.5)], 24),
            Animation("spiked", [urchin(r, CROSS) for r in (7, 11, 9, 10)], 30, loops=False),
            Animation("struck", [urchin(9, DIZZY)]),
        ],
    )
    small = urchin(3, recolored(CALM, "k", ".").crop((1, 1, 9, 4)), radius=4.5)
    save("4_things/urchin/icon.png", centered(TILE, (small, (0, 0))))
    shining = [sun(gold) for gold in ("EGCw", "MGCw", "MOGC", "MaGC")]
    save_animations(
        "4_things/sun_disc/sun_disc",
        [Animation("shine", [*shining, sun("UoaG")], 3.5, loops=False)],
    )
    save("4_things/sun_disc/mark.png", sun_mark())
    save("4_things/sun_disc/icon.png", sun("MOGC", 14))
