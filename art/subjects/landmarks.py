"""The exit, a stair up to daylight, and the ring on the floor that marks the start."""

from math import atan2, cos, hypot, tau

from kit.files import Animation, save, save_animations
from kit.pixels import Picture, grid, layered, outlined, painted, recolored, symmetric

STAIR = outlined(
    symmetric(
        grid("""
.......vvvvvvGC
.....vvveetevGG
...vvetettttsaG
..vveettkkkkkka
.vveetkkCwwwwww
.vettkCCwwwwwww
vvesskCwwwwwwww
veetkCCwwwwwwww
vttskCCwwwwwwww
veetkCCwwwwwwww
veetkGCCCwwwwww
vttskaAAAAACCCC
veetkCCCwwwwwww
veetkGCCCCCwwww
vttskaaaAAAAAAA
veetkAACCCCCCCC
veetkAAAACCCCCC
vttskoooaaaaaaa
veetkaAAAAAACCC
vvvekaaAAAAAAAA
vwvekUUoooooooo
vveekoaaaaAAAAA
etttkooaaaaaaaa
etstkuuUUUUUUUU
etstkUoooooaaaa
etstkUUoooooooo
tssskuuuuuuuuuu
""")
    )
)
SHUT_STAIR = recolored(STAIR, "wCAaoUuG", "sddnnkkd")

BAR = grid("kvtk " * 4 + "vvee tttt " + "kvtk " * 8 + "vvee tttt " + "kvtk " * 5 + ".kk.")
GRATE = layered((20, BAR.height), *((BAR, (x, 0)) for x in range(0, 20, 4)))


def ring(phase: float) -> Picture:
    def letter_at(column: int, row: int) -> str:
        x, y = column - 14.5, row - 14.5
        reach, angle = hypot(x, y), atan2(y, x)
        dim, plain, bright = "BSi"
        if 12.6 < reach < 13.8:
            return bright if cos(2 * (angle - phase * tau / 2)) > 0.6 else plain
        if 9.6 < reach < 11.4 and cos(angle * 8) > 0.55:
            return bright
        if 7.4 < abs(x) + abs(y) < 8.6:
            return plain
        return bright if abs(x) + abs(y) < 2.5 else dim if 7.4 < reach < 8.4 else "."

    return painted((30, 30), letter_at)


def draw() -> None:
    save("4_things/exit/stair.png", STAIR)
    save("4_things/exit/stair_shut.png", SHUT_STAIR)
    save("4_things/exit/grate.png", GRATE)
    frames = [ring(step / 8) for step in range(8)]
    save_animations("5_floors/scenery/checkpoint", [Animation("active", frames)])
