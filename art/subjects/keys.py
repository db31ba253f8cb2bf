"""The twelve key shapes, in white so that the game can tint them with each key's colour."""

from kit.files import save
from kit.pixels import Picture, centered, grid, grids, layered, outlined, rim, sheet

KEY_FRAME = (16, 22)

# In the order of keys' ids: circle, square, triangle, diamond, cross, star, heart, moon, ring,
# bolt, hourglass, arrow.
SHAPES = grids("""
...wwwww... ........... .....w..... .....w..... ....www.... .....w.....
..wwwwwww.. .wwwwwwwww. .....w..... ....www.... ....www.... ....www....
.wwwwwwwww. .wwwwwwwww. ....www.... ....www.... ....www.... ....www....
wwwwwwwwwww .wwwwwwwww. ....www.... ...wwwww... ....www.... wwwwwwwwwww
wwwwwwwwwww .wwwwwwwww. ...wwwww... ..wwwwwww.. wwwwwwwwwww .wwwwwwwww.
wwwwwwwwwww .wwwwwwwww. ...wwwww... .wwwwwwwww. wwwwwwwwwww ..wwwwwww..
wwwwwwwwwww .wwwwwwwww. ..wwwwwww.. ..wwwwwww.. wwwwwwwwwww ...wwwww...
wwwwwwwwwww .wwwwwwwww. ..wwwwwww.. ...wwwww... ....www.... ..wwwwwww..
.wwwwwwwww. .wwwwwwwww. .wwwwwwwww. ....www.... ....www.... ..www.www..
..wwwwwww.. .wwwwwwwww. wwwwwwwwwww ....www.... ....www.... .www...www.
...wwwww... ........... wwwwwwwwwww .....w..... ....www.... .w.......w.
""") + grids("""
........... ...wwww.... ...wwwww... .....wwww.. .wwwwwwwww. .....w.....
.www...www. ..wwww..... ..wwwwwww.. ....wwww... .wwwwwwwww. ....www....
wwwww.wwwww .wwww...... .www...www. ...wwww.... ..wwwwwww.. ...wwwww...
wwwwwwwwwww wwww....... www.....www ..wwww..... ...wwwww... ..wwwwwww..
wwwwwwwwwww wwww....... ww.......ww .wwwwwwwww. ....www.... .wwwwwwwww.
wwwwwwwwwww wwww....... ww.......ww .wwwwwwww.. .....w..... wwwwwwwwwww
.wwwwwwwww. wwwww.....w ww.......ww .....www... ....www.... ....www....
..wwwwwww.. wwwwww...ww www.....www ....www.... ...wwwww... ....www....
...wwwww... .wwwwwwwww. .www...www. ...www..... ..wwwwwww.. ....www....
....www.... ..wwwwwww.. ..wwwwwww.. ...ww...... .wwwwwwwww. ....www....
.....w..... ...wwwww... ...wwwww... ..w........ .wwwwwwwww. ....www....
""")

# A dark collar parts the shaft from the bow, so that it never reads as part of the shape.
SHAFT = grid("""
....kkk....
....kkk....
....wwv....
....wv.....
....wv.....
....wvww...
....wv.....
....wvwww..
....ve.ee..
""")


def emblem(shape: Picture) -> Picture:
    return layered(shape.size, (shape, (0, 0)), (rim(shape, (0, 1), "v"), (0, 0)))


def key(shape: Picture) -> Picture:
    whole = layered((11, 19), (SHAFT, (0, 10)), (emblem(shape), (0, 0)))
    return centered(KEY_FRAME, (outlined(whole), (0, 0)))


def emblem_strip() -> Picture:
    return sheet([[outlined(emblem(shape)) for shape in SHAPES]])


def draw() -> None:
    save("1_basics/keys/keys.png", sheet([[key(shape) for shape in SHAPES]]))
