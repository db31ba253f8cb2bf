"""The book's icons for Cinder's things and those of every floor, and the icons of its screens."""

from kit.files import save
from kit.pixels import (
    Picture,
    centered,
    grid,
    layered,
    outlined,
    painted,
    recolored,
    sprite,
    symmetric,
)
from subjects.chests import BOX, LID
from subjects.cinder import RUBBLE, SEAMS
from subjects.icons import ICONS, SIZE


def mirror_image(left_half: str) -> Picture:
    return outlined(symmetric(grid(left_half)))


BEETLE = mirror_image("""
....qqq
e..qVLq
.eqVLLq
..qVVVq
eeqVVVq
..qVVVq
.e.qqqq
e..nRwn
Gt.nnnn
Gvttttt
Gwvvvvt
.wwvvvG
..wwwwG
......C
""")
BELLOWS = mirror_image("""
C......
AC..aGG
AAoaooo
.aoUooo
.ookkoo
.okGCko
aookkoo
aooooUU
.oUkkkk
.oUkEOG
.aUkOGC
..aUkEO
..aaGGG
....aaa
""")
VENT = mirror_image("""
......O
...E..G
...O.OG
.E.GEOC
bOMOOGC
MtEOGGC
MMkEMOG
MMkEMkO
MMkbMkE
MMkbMkE
MMkMMkb
MMssMss
MtMMMMM
.MMMMMM
""")
BRAZIER = sprite("""
......E.......
......OE..E...
...E.EOOE.O...
...OEOGGOEO...
..EOOGCCGOOE..
..EOGCCCCGOE..
aGGGGGGGGGGGGa
saaGCCGGGGaaas
.steetttttsts.
..steetttsss..
....sGGaas....
...aG.ts.Ga...
..aG..ss..Ga..
.aGGa....aGGa.
""")
KEY = sprite("""
..CCCG........
.CGGGGG.......
CGa..GGa......
CG....Ga......
CG....Ga......
GGG..GGa......
.GGGGGGGG.....
..aaaaGCGG....
.......aCGG...
........aCGG..
.......GGaCGG.
.......Ga.aGGa
.........GGaa.
.........Ga...
""")
STAIR = mirror_image("""
....vvG
..vvett
.vetkkk
.vtkCww
vekCwww
vtkCwww
vekGCCw
vtkaAAA
vekACCC
vtkooaa
vekaAAA
etkUUoo
etkooaa
tskuuuu
""")
LAVA = sprite("""
...G..........
..GOG.....G...
...O.....GO...
..............
..CCG.....CG..
.CGGOG..GCGGO.
CGOOOOGGGOOOOG
OOOEEOOOOOOEOO
OOEEEEOOGOEEEO
EEEbbEEOOEEbEE
EEbMMbEEEEEEEE
EEEbbEEOEEbbEE
bEEEEEEEEbMMbb
.bbbbbbbbbbbb.
""")

BOOK = sprite("""
.bbbbbbbbbb.
bMrrrrrrrrGG
bMrbbbbbbbbG
bMrbbbGbbbbb
bMrbbGGbbbbb
bMrbbGCGbbbb
bMrbGCCGbbbb
bMrbbGGbbbbb
bMrbbbbbbbbG
bMMMMMMMMMGG
bCCCCCCCCCA.
.MMMRMMMMMMM
""")
CHAIN = sprite("""
.......wwve.
......wv..ve
......v....e
......v...et
.....CCG.et.
...CCGGvett.
.wwveGGaa...
wv.CGaa.....
v...et......
v....t......
ve..et......
.eett.......
""")
BANNER = sprite("""
GaaaaaaaaaaG
.bRRRRRRRRb.
.bRRRCGRRRb.
.bRRCGGGRRb.
.bRCGRRGGRb.
.bRRRCGRRRb.
.bRRCGGGRRb.
.bRCGRRGGRb.
.bRRRRRRRRb.
.bRRRbbRRRb.
.bRRb..bRRb.
.bb......bb.
""")
MEDAL = sprite("""
.RRw....wRR.
..RRw..wRR..
...RRwwRR...
....RbbR....
....CCGG....
...CGGGGa...
..CGGwCGGa..
..CGwCCCGa..
..GGGCCGGa..
..GGGGGGaa..
...GGGGaa...
....aaaa....
""")
PEAK = sprite("""
......kRRR..
......kRRRR.
......k.....
.....wwv....
....wwwve...
....wwvve...
...wewvevt..
...eeevttt..
..eeeettsts.
.eeteetssss.
.etttttssss.
ettttssssssd
""")
NOTE = sprite("""
....CCCCCCCG
....GGGGGGGG
....Ga....Ga
....Ga....Ga
....Ga....Ga
....Ga....Ga
....Ga....Ga
....Ga..CCGa
..CCGa.CGGGa
.CGGGa.GGGGa
.GGGGa..aaa.
..aaa.......
""")
TICK = sprite("""
..........ll
.........llF
........llF.
.ll....llF..
.Fll..llF...
..FllllF....
...FllF.....
....FF......
""")


def boost_strip() -> Picture:
    def letter_at(x: int, y: int) -> str:
        across = abs(y - 5.5)
        return "S" if across > 5 else "yyyBSiw"[(x + int(across)) % 7]

    return outlined(painted((14, 12), letter_at))


def cracked_wall() -> Picture:
    wall = recolored(RUBBLE, "wve", "rbM")
    wall.alpha_composite(SEAMS)
    return wall


THINGS = {
    "bat": ICONS["bat"],
    "beetle": BEETLE,
    "bellows": BELLOWS,
    "boost_strip": boost_strip(),
    "brazier": BRAZIER,
    "chest": outlined(layered((16, 13), (LID, (0, 0)), (BOX, (0, 7))).crop((1, 0, 15, 13))),
    "coin": ICONS["coin"],
    "cracked_wall": cracked_wall(),
    "exit": STAIR,
    "key": KEY,
    "lava": LAVA,
    "slime": ICONS["slime"],
    "vents": VENT,
    "wildfire": ICONS["flame"],
}
MARKS = {
    "book": BOOK,
    "chain": CHAIN,
    "rank": BANNER,
    "medal": MEDAL,
    "peak": PEAK,
    "tick": TICK,
    "note": NOTE,
}


def draw() -> None:
    for kind, icon in THINGS.items():
        save(f"4_things/{kind}/icon.png", centered(SIZE, (icon, (0, 0))))
    for name, icon in MARKS.items():
        save(f"7_shell/progress/icons/{name}.png", centered(SIZE, (icon, (0, 0))))
