"""Columns and fountains. Each covers its wall tile and reaches a little onto the floor below."""

from kit.files import Animation, save_animations
from kit.pixels import Picture, drop_shadow, grid, layered, recolored, sprite

FRAME = (20, 32)

COLUMN = sprite("""
.vwwwwwwvvv.
vwvvvvvvvvee
vvvvvvvvvvee
vvvvvvvvveee
etttttttttts
.kkkkkkkkkk.
.GCGGGGGaao.
..vwevetts..
..vwevetts..
..vwevetts..
..vwevetts..
..vwevetts..
..vvevetts..
..vwevetts..
..vvevetts..
..vvevetts..
..evevetts..
.GCGGGGGaao.
vvvvvvveeett
eeeeeeetttts
tttttttsssss
""")

SPOUT = sprite("""
v..........e
vv.vvvvve.et
.vvwvvvveet.
.vvvvvvveet.
.vkkvvvekkt.
.vikkvekkit.
.evvvveeett.
.evkkkkkkts.
.eekwkkwkts.
..ekkkkkks..
..etkkkkts..
..ttssssss..
..tsddddss..
""")
BASIN = sprite("""
.vvvvvvvveeee.
vBBBBBBBBBBBBe
vSSSSSSSSSSSSe
vSSSSSSSSSSSSt
vwvvvvvvveeeet
eeetteeettttts
.tttssttsssss.
""")
STREAM = grid("""
SiiS
SwiS
SiSS
SSiS
SiwS
SiiS
""")
SPLASHES = [
    grid("............ ....w..w.... ...iwwwwi... ....iiii...."),
    grid("...w....w... ............ ..i.wwww.i.. ...i....i..."),
    grid("............ ..i......i.. .i..iwwi..i. ..i......i.."),
]


def fountain(step: int) -> Picture:
    falling = layered((4, 9), *((STREAM, (0, step * 2 + y)) for y in (-6, 0, 6)))
    return layered(
        FRAME,
        (drop_shadow(18, 6), (2, 19)),
        (SPOUT, (3, 0)),
        (BASIN, (2, 14)),
        (falling, (8, 9)),
        (SPLASHES[step], (4, 15)),
    )


def draw() -> None:
    column = layered(FRAME, (drop_shadow(16, 6), (4, 19)), (COLUMN, (3, 0)))
    water = [fountain(step) for step in range(len(SPLASHES))]
    wine = [recolored(frame, "BSi", "MRh") for frame in water]
    save_animations(
        "5_floors/scenery/scenery",
        [
            Animation("column", [column]),
            Animation("fountain_blue", water, 9),
            Animation("fountain_red", wine, 9),
        ],
    )
