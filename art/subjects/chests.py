"""The chest, and the mimic that looks just like it until it breathes."""

from kit.files import Animation, save, save_animations
from kit.pixels import Picture, blank, centered, drop_shadow, grid, layered, outlined

FRAME = (24, 36)

BOX = grid("""
aGUUUUGkkGUUUUGa
aGooooGGkGooooGa
aGoaaoaGGaoaaoGa
aGUUUUUaaUUUUUGa
aGooooooooooooGa
oaaaaaaaaaaaaaao
""")
LID = grid("""
.CCaaaaaaaaaaCG.
GCaAAAaaaaAaaaGa
GGaaaaaaaaaaaaGa
aGooooooooooooGa
aGooooCCCGooooGa
aGGGGGCGGGGGGGGa
kkkkkkGkkGkkkkkk
""")
RAISED_LID = grid("""
.GGGGGGCCGGGGGG.
aGUUUUUGGUUUUUGa
aGUuuuuuuuuuuUGa
aGuuuuuuuuuuuuGa
.auuuuuuuuuuuua.
""")
EMPTY = grid("""
aGkkkkkkkkkkkkGa
aGkkkkkkkkkkkkGa
aGuuuuuuuuuuuuGa
aGGGGGGGGGGGGGGa
""")
SHINING = grid("""
aGCCwCCCCCwCCCGa
aGCwwwCwwCwwwCGa
aGwwwwwwwwwwwwGa
aGGGGGGGGGGGGGGa
""")
GLARING_LID = grid("""
.CCaaaaaaaaaaCG.
GCkkkaaaaaakkkGa
GGkRRkkaakkRRkGa
aGkRwRkookRwRkGa
aGokkkCCCGkkkoGa
aGGGGGCGGGGGGGGa
""")
BREATH = grid(".kwkkwkkkkwkkwk.")
SNARL = grid("""
.wwMwwMwwMwwMww.
.MwMMwMMwMMwMMw.
.wMMwMRRRRMwMMw.
""")
MAW = grid("""
.wwMwwMwwMwwMww.
.MwmmwmmwmmwmMw.
.MmmmmmmmmmmmmM.
.MmmmmRRRRmmmmM.
.wmmwRRhRRRwmmw.
.wwMwRRhRRRwMww.
""")


def stacked(*parts: Picture) -> Picture:
    """Parts from top to bottom, outlined as one."""
    tops = [sum(part.height for part in parts[:index]) for index in range(len(parts) + 1)]
    places = [(0, top) for top in tops[:-1]]
    return outlined(layered((BOX.width, tops[-1]), *zip(parts, places, strict=True)))


def standing(*parts: Picture, lift: int = 0, shift: int = 0) -> Picture:
    body = stacked(*parts)
    frame = blank(FRAME)
    frame.alpha_composite(centered(FRAME, (drop_shadow(20 - lift, 6), (0, 6))))
    frame.alpha_composite(body, (3 + shift, 25 - body.height - lift))
    return frame


def draw() -> None:
    closed = standing(LID, BOX)
    opened = standing(RAISED_LID, EMPTY, BOX)
    opening = [
        standing(LID, SHINING.crop((0, 2, 16, 4)), BOX, lift=1),
        standing(RAISED_LID, SHINING, BOX, lift=3),
        standing(RAISED_LID, SHINING, BOX, lift=1),
        standing(RAISED_LID, SHINING, BOX),
        opened,
    ]
    save("4_things/mimic/icon.png", stacked(GLARING_LID, SNARL, BOX).crop((1, 1, 17, 17)))
    inhaled = standing(LID, BREATH, BOX)
    breathe = [inhaled, standing(LID, BREATH, BREATH, BOX), inhaled, closed]
    warn = [standing(GLARING_LID, SNARL, BOX, shift=shift) for shift in (-1, 1, -1, 1)]
    warn += [standing(GLARING_LID, MAW, BOX, shift=shift) for shift in (-1, 1)]
    chase = [
        standing(GLARING_LID, BREATH, BOX),
        standing(GLARING_LID, SNARL, BOX, lift=2),
        standing(GLARING_LID, MAW, BOX, lift=4),
        standing(GLARING_LID, MAW, BOX, lift=2),
    ]
    save_animations(
        "4_things/chest/chest",
        [
            Animation("closed", [closed]),
            Animation("opening", opening, 14, loops=False),
            Animation("open", [opened]),
        ],
    )
    save_animations(
        "4_things/mimic/mimic",
        [
            Animation("closed", [closed]),
            Animation("breathe", breathe, 5, loops=False),
            Animation("warn", warn, 10),
            Animation("chase", chase, 12),
        ],
    )
