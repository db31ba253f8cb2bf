"""Gates, in greys so that the game can tint them, and the plate that shows their key's shape."""

from kit.files import save
from kit.pixels import Picture, grid, layered, sheet, sprite
from subjects.keys import emblem_strip
from tiles.roles import TILE

# Each repeats along its door.
ACROSS = grid("""
kkkkkkkk
wwwwwwww
vvvwevvv
vvvetvvv
tttttttt
kkkkkkkk
.kwek...
.kwek...
kkwekkkk
vvwevvvv
ttvetttt
kkvekkkk
.kvek...
.kvek...
.kttk...
..kk....
""")
ALONG = grid("""
..kwvvvvvvvetk..
..kwvkkkkkketk..
..kwvk....ketk..
..kwvk....ketk..
..kwvkkkkkketk..
..kwwwwwwwwwtk..
.kwwevvvvvvwetk.
.kvetteeeeeettk.
""")

PLATE = sprite("""
..wwwwwwwwwwwww..
.wwkkkkkkkkkkkve.
wwkkkkkkkkkkkkkee
wkkkkkkkkkkkkkkke
wkkkkkkkkkkkkkkke
wkkkkkkkkkkkkkkke
wkkkkkkkkkkkkkkke
wkkkkkkkkkkkkkkke
wkkkkkkkkkkkkkkke
wkkkkkkkkkkkkkkke
wkkkkkkkkkkkkkkke
wkkkkkkkkkkkkkkke
wkkkkkkkkkkkkkkke
wkkkkkkkkkkkkkkke
wvkkkkkkkkkkkkket
.vekkkkkkkkkkket.
..eeeeeeeeeeeet..
""")


def repeated(piece: Picture) -> Picture:
    return sheet([[piece] * (TILE // piece.width)] * (TILE // piece.height))


def draw() -> None:
    """All in one picture, so that any number of doors is one draw call. See door_look.gd."""
    parts = [(repeated(ACROSS), (0, 0)), (repeated(ALONG), (TILE, 0)), (PLATE, (2 * TILE, 0))]
    emblems = emblem_strip()
    size = (emblems.width, PLATE.height + 1 + emblems.height)
    save("1_basics/keys/doors.png", layered(size, *parts, (emblems, (0, PLATE.height + 1))))
