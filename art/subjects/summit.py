"""The ending: the peak with its crater and beacon, the knight on his feet, and birds."""

from math import hypot, sin
from random import Random

from kit.files import Animation, save, save_animations
from kit.pixels import Picture, dither, grid, grids, layered, outlined, painted, symmetric

FOLDER = "7_shell/summit/"
SIZE = (360, 110)
MIDDLE = SIZE[0] // 2
# From the middle. The scene's script has the same places.
CRATER, BEACON = -56, 48
PLATEAU = 34
BOULDERS = [
    (x + Random(x * 131 + y).uniform(-6, 6), y + Random(x + y * 977).uniform(-4, 4))
    for x in range(0, SIZE[0] + 15, 15)
    for y in range(0, SIZE[1] + 10, 10)
]

BOWL = symmetric(
    grid("""
    G...........G.
    GG..GG...GG.GG
    aGGGGGGGGGGGGG
    .aaaaaaaaaaaaa
    .tvvveeeeeeeee
    ..tveeeteeetee
    ..sttetststest
    ....sstttttttt
    .......sssaGGG
    ..........sste
    ..........stev
    ..........stev
    .........sstev
    ........aaGGGG
    ......sttevvvv
    .....sstteeeee
    ....ssssttttte
    """)
)
# He has no head here: the ball is his helmet.
BODY = grid("""
..vvweGGeevt..
.vwveeGGeettt.
.vet.veeet.ts.
.ve..vRRet.ts.
.GG..eRRts.aa.
.....aGGaa....
.....vetet....
....vve.ets...
....ve...ts...
....ve...ts...
...vve...tts..
...ttt...sss..
""")
CAPES = grids("""
.......RRRRR .......RRRRR .......RRRRR
....RRRRRRRb ..RR..RRRRRb .....RRRRRRb
RRRRRRRbRRbb RRRRRRRRbRbb .RRRRRRRRRbb
.RRRbbbRRbb. ..RRRRbbRbb. RRRRRRbbRbb.
...RRRRRbb.. RRRRbbRRbb.. ..RbbbRRbb..
.RRRRbbbb... ...RRRRbb... RRRRRRRbb...
....bb...... .....bbb.... ..bbb.b.....
""")
SWORD = grid(".w. .w. .wv .wv .wv .wv .wv .wv .wv .wv GGG .o. .o. .G.")
BIRDS = grids("""
k.....k ....... .......
.k...k. ....... ...k...
..kkk.. kkkkkkk .kk.kk.
....... ...k... k.....k
""")


def skyline(x: int) -> float:
    """The first row of rock in this column."""
    across = x - MIDDLE
    slope = max(0, abs(across) - 74) * (0.8 + 0.12 * sin(across / 9))
    from_crater = abs(across - CRATER)
    cone = max(0, 15 - max(0, from_crater - 10) * 0.9) - (3 if from_crater < 9 else 0)
    return PLATEAU + slope - cone + (sin(across / 3.1) * 1.2 if slope else 0)


def peak() -> Picture:
    def letter_at(x: int, y: int) -> str:
        depth = y - skyline(x)
        if depth < 0:
            return "."
        near = (spot for spot in BOULDERS if abs(spot[0] - x) < 22 and abs(spot[1] - y) < 15)
        first, second = sorted(near, key=lambda spot: hypot(spot[0] - x, (spot[1] - y) * 1.5))[:2]
        gaps = [hypot(spot[0] - x, (spot[1] - y) * 1.5) for spot in (first, second)]
        is_seam = gaps[1] - gaps[0] < 1.2
        from_crater = hypot(x - MIDDLE - CRATER, (y - PLATEAU + 12) * 0.8)
        if from_crater < 24 and (y < PLATEAU or first[1] < PLATEAU + 3):
            if depth < 2 and abs(x - MIDDLE - CRATER) < 9:
                return "G" if depth < 1 else "O"
            return "OE"[from_crater > 13] if is_seam else "bM"[depth > 2 + (x - first[0]) / 3]
        has_snow = first[1] - skyline(int(first[0])) < 9 + first[0] % 7 or depth < 4
        light = (x - first[0]) / 14 - (y - first[1]) / 9 - depth / 42 + dither(x, y) * 0.2
        if has_snow:
            return "w" if depth < 2 or light > -0.1 else "v" if light > -0.55 else "i"
        return "d" if is_seam else "dste"[sum(light > step for step in (-1.25, -0.6, 0.0))]

    rock = painted(SIZE, letter_at)
    bowl = outlined(BOWL)
    return layered(SIZE, (rock, (0, 0)), (bowl, (MIDDLE + BEACON - bowl.width // 2, PLATEAU - 17)))


def knight(cape: Picture) -> Picture:
    parts = layered((30, 22), (cape, (0, 10)), (BODY, (8, 10)), (SWORD, (19, 2)))
    return outlined(parts)


def draw() -> None:
    save(FOLDER + "peak.png", peak())
    save_animations(FOLDER + "knight", [Animation("stand", [knight(cape) for cape in CAPES], 7)])
    save_animations(FOLDER + "bird", [Animation("fly", [*BIRDS, BIRDS[1]], 6)])
