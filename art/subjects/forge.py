"""What lies between floors: the forge, the exits' signs and the medals."""

from math import hypot

from kit.files import Animation, save, save_animations
from kit.pixels import (
    Picture,
    centered,
    drop_shadow,
    grid,
    layered,
    outlined,
    painted,
    recolored,
    sheet,
    sprite,
    symmetric,
)
from subjects.icons import ICONS, SIZE, named
from subjects.loot import COIN

ANVIL = sprite("""
wwwwwwvvvvvvvvvvvvvve.
.evvveeeeeeeeeeeeeeets
...tteeeeetttttttttts.
......stttttttttsss...
.........etttss.......
.........etttss.......
........eettttss......
......veeetttttsss....
.....aAAaaaaaaoooooU..
.....aaoaooooooUoUUU..
.....ooooooUoUUUUUUU..
""")

SIGNS = named(
    "dungeon vault cave keep forge relic",
    """
............ ...CGGGGa... ....vvve.... ve.vve.ve... ....vvvve... ....wLLV....
.aAAAAAAaao. ..CGaaaaGa.. ..vvveeeet.. vvvvvevee... ....veeet... ..wwLLLLVV..
aAaaaaaaaooU ..Ga.kk.Ga.. .vveeeeeett. .veeeeet.R.. .....ao..... .wLLwLLVLVV.
aaaaaaaaoooU ..Ga.kk.Ga.. vveeekkeettt .vekkeet.RR. ..G..ao.G... wLLwLLLLVLVq
GGGGGCCGGGGa ..CGGGGGGa.. veeekkkkette .vekkeet.a.. ...G....O... LVVLVVVVqVqq
aoooGkkaoooU ...aaGGaa... veekkkkkktts .veeeeetvvve wwvvvOGOvvve .LVLVVVVqqq.
aoooGGkaoooU .....Ga..... eeekkkkkktts .veeeeeteeet .eeeeeeettts ..LVLVVqqq..
aooooaaooooU .....GGGa... eetkkkikktss .veekkeetett ....etts.... ...LVVVqq...
aooooooooooU .....Ga..... ettkkiwSktss .vekkkkettts ....etts.... ....LVqq....
GGGGGGGGaaaa .....GGGa... etskiiSSktss .vekkkkettts ..veetttss.. .....Vq.....
............ .....aa..... tssSSSBBssss .tssssssssss ..tttsssss.. ............
""",
)

SMITH = outlined(
    symmetric(
        grid("""
.......wvvv
.....wvvvee
....vveeeee
....veeeeet
...GGGGGGGG
...ehkkhhhh
...ehwkhhrr
...wvhhhhrr
..hwwvwwvrr
.hhwwwvwwww
hhrawwwwvkk
hhraowwwwww
hrraoowwvww
hr.aoooowww
rr.aooooovw
...GGGGGGGG
...aooooooo
...oooooooU
....UUUU...
""")
    )
)
HAMMER = sprite("""
wvvvvve
veeeeet
ttttsss
..ao...
..ao...
..ao...
..ao...
.hhrr..
.hrrr..
""")
STAR = sprite("""
....CG....
....CG....
...CCGG...
CCCCwGGGGa
.GGCGGGGa.
..GGGGGa..
..GGGGGa..
.GGGaaGaa.
.Ga....aa.
""")
RIBBON = grid("""
RRwRR....RRwRb
.RRwRR..RRwRb.
.RRwRR..RRwRb.
..RRwRRRRwRb..
..RRwRRRRwRb..
...RRwRRwRb...
...RRwRRwRb...
....RRRRRb....
.....GGaa.....
""")


def hearth(flicker: int) -> Picture:
    """A brick furnace with a round mouth."""

    def letter_at(x: int, y: int) -> str:
        across = abs(x - 12.5)
        if across > (6 if y < 7 else 6 + (y - 6) * 1.6) or across > 13:
            return "."
        mouth = hypot(across, min(0, y - 19))
        if mouth < 7.5 and y < 25:
            heat = y - 12 - across * 0.7 + (x * 5 + flicker * 3) % 4
            return "mEOGC"[max(0, min(4, int(heat / 3)))]
        if mouth < 9.5 and y < 25:
            return "h" if (x + y) % 4 else "b"
        return "M" if y % 4 == 3 or (x + y // 4 * 3) % 6 == 0 else "r" if x < 9 else "b"

    return outlined(painted((26, 28), letter_at))


def smithy(lift: int, sparks: bool, flicker: int) -> Picture:
    hammer = HAMMER if lift else HAMMER.rotate(-90, expand=True)
    glow = grid("C...G..C .G....G. ...CC... .OGCCGO." if sparks else "........ " * 3 + ".EOOOOE.")
    return layered(
        (76, 44),
        (drop_shadow(70, 9), (3, 34)),
        (hearth(flicker), (2, 9)),
        (SMITH, (29, 18 + (not lift))),
        (ANVIL, (50, 28)),
        (hammer, (50, 17 - lift)),
        (glow, (58, 25)),
    )


def board(width: int) -> Picture:
    def letter_at(x: int, y: int) -> str:
        if x in (0, width - 3) or y in (0, 19):
            return "a" if x == 0 or y == 0 else "o"
        return "d"

    return outlined(painted((width - 2, 20), letter_at))


def medal(shades: str, stars: bool) -> Picture:
    def letter_at(x: int, y: int) -> str:
        reach = hypot(x - 8.5, y - 8.5)
        if reach > 9:
            return "."
        lit = x + y < 17
        return shades[0 if lit else 3] if reach > 7.8 else shades[2 if lit and reach > 6.6 else 1]

    layers = [(RIBBON, (3, 0)), (painted((18, 18), letter_at), (1, 9))]
    if stars:
        layers.append(
            (recolored(STAR, "kwCGa", shades[3] + "w" + shades[0] * 2 + shades[1]), (4, 12))
        )
    return outlined(layered((20, 28), *layers))


def draw() -> None:
    save("4_things/anvil/anvil.png", centered((28, 20), (drop_shadow(22), (1, 6)), (ANVIL, (0, 0))))
    tag = outlined(painted((34, 13), lambda _x, y: "s" if y in (0, 12) else "n"))
    save("4_things/anvil/tag.png", layered(tag.size, (tag, (0, 0)), (COIN, (2, 2))))
    save("4_things/anvil/icon.png", centered(SIZE, (SIGNS["forge"], (0, 0))))
    save("4_things/smith/icon.png", SMITH.crop((4, 0, 20, 16)))
    raising = [smithy(lift, False, lift) for lift in (3, 6, 8, 9)]
    striking = [smithy(0, step < 2, step) for step in range(4)]
    save_animations(
        "4_things/smith/smith",
        [Animation("raise", raising, 7, False), Animation("strike", striking, 7, False)],
    )
    shown = ["maze", "dungeon", "vault", "cave", "keep", "skull", "forge", "sun"]
    shown += ["coin", "clock", "shield", "relic"]
    pictures = [centered(SIZE, ((ICONS | SIGNS)[name], (0, 0))) for name in shown]
    save("4_things/exit/signs.png", sheet([pictures]))
    save("4_things/exit/boards.png", layered((60, 22), (board(22), (0, 0)), (board(38), (22, 0))))
    medals = [medal("sdnn", False), medal("AaoU", True), medal("wvet", True), medal("CGao", True)]
    save("7_shell/hud/between/medals.png", sheet([medals]))
    save("7_shell/hud/between/stars.png", sheet([[recolored(STAR, "wCGa", "sssd"), STAR]]))
