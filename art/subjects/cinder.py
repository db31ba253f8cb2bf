"""The Cinder stratum's things: brazier, boost strip, vent, cracked wall and shield beetle."""

from math import hypot, sin, tau

from PIL import ImageDraw

from kit.files import Animation, save, save_animations
from kit.palette import COLORS, translucent
from kit.pixels import (
    Pair,
    Picture,
    blank,
    centered,
    drop_shadow,
    grid,
    outlined,
    painted,
    recolored,
    sheet,
    symmetric,
)
from subjects.fire import Tongue, flames

BRAZIER_FRAME = (32, 48)
BEETLE_FRAME = (32, 32)

BOWL = outlined(
    symmetric(
        grid("""
...aGGGGGG
.aGkkEkkOk
GGkEOOEOGO
CGakEEOEEO
aGCGGaaaaa
saaGGCCGGG
.steetttts
..steetsts
...sstttts
....kksGGa
...aGk.sts
..aGk...ss
.aGGa.....
""")
    )
)
BRAZIER_FLAME = [
    [Tongue(15.5, 24, 6.2, 13, 0.1)],
    [Tongue(11.5, 25, 3.6, 7, 0.5), Tongue(19.5, 25, 3.6, 7, 0.8)],
]

# In greys, which the game tints with the stratum's wall colour.
RUBBLE = grid("""
kkkkkkkkkkkkkkkk
kwwwwvkwwwwwwvek
kwvvvekwvvvvvvek
kwvvekkkvvvvvekk
kveekwwvkevveekk
kkkkwvvvekeekkwk
kwwkvvvvvekkwwvk
kwvvkevveekwvvek
kvvvekeeekwvvvek
keeeekkkkkveeeek
kkkkkkwwvkkkkkkk
kettkeeeetkeettk
ktsskttttskttssk
kkkkkkkkkkkkkkkk
ktttsktttsktttsk
kkkkkkkkkkkkkkkk
""")
SEAMS = grid("""
......E.........
......O.........
......O.........
.....OGO......E.
....O...O.....E.
.EOO.....G..OO..
...O......GG....
....G.....O.....
.....O...O......
.....EOGOE......
.EEOOE...EOOEE..
....E.....E.....
................
................
................
................
""")


def brazier(time: float | None) -> Picture:
    """Burning at this point of its loop, or out if `time` is None."""
    bowl = BOWL if time is not None else recolored(BOWL, "EOGC", "mMaA")
    picture = centered(BRAZIER_FRAME, (drop_shadow(22, 7), (0, 10)), (bowl, (0, 4)))
    if time is not None:
        picture.alpha_composite(flames(BRAZIER_FRAME, BRAZIER_FLAME, time, 1))
    return picture


def boost_strip(step: int) -> Picture:
    """Chevrons that run to the right."""

    def letter_at(x: int, y: int) -> str:
        across = abs(y - 11.5)
        if across > 10:
            return "S" if x % 4 else "i"
        along = (x + int(across) - step * 2) % 12
        return "y" if across > 9 or along < 6 else "BSSiiw"[along - 6]

    return outlined(painted((30, 24), letter_at))


def vent() -> Picture:
    """A grate that shows where fire will come, long before it warns."""
    picture = blank((32, 32))
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((2, 2, 29, 29), 3, translucent("k", 110), COLORS["M"])
    for left in range(7, 25, 5):
        pen.rectangle((left, 7, left + 2, 24), COLORS["k"])
        pen.line((left + 1, 11, left + 1, 23), COLORS["M"])
        pen.line((left + 1, 17, left + 1, 22), COLORS["b"])
        pen.line((left, 25, left + 2, 25), COLORS["s"])
    for corner in [(4, 4), (27, 4), (4, 27), (27, 27)]:
        pen.point(corner, COLORS["t"])
    return picture


def beetle(heading: Pair, time: float) -> Picture:
    """From above: a steel shield in front, and a soft back."""

    def letter_at(column: int, row: int) -> str:
        x, y = column - 12.5, row - 12.5
        ahead, aside = x * heading[0] + y * heading[1], abs(x * heading[1] - y * heading[0])
        light = -(x + y * 1.3)
        shield = hypot(ahead + 4, aside * 0.95)
        if ahead > 2 and aside < 10 and 9.6 < shield < 14.2 + 2.5 * (aside < 1):
            if aside < 2 or aside > 8.5:
                return "C" if light > 0 and aside < 1 else "G"
            return "t" if shield < 10.8 else "w" if shield > 13.1 else "v" if light > -9 else "e"
        if 1.5 < ahead < 4.8 and aside < 5:
            return ("w" if ahead > 3 and aside < 3 else "R") if 1 < aside < 4 else "n"
        back = hypot((ahead + 3.5) / 7.2, aside / 6.6)
        if back < 1:
            if ahead < -7:
                return "h" if back < 0.85 else "r"
            shine = hypot(x + 3.5 * heading[0] + 2, y + 3.5 * heading[1] + 2.5)
            return "q" if aside < 1 or back > 0.88 else "L" if shine < 3.2 else "V"
        side = x * heading[1] - y * heading[0] > 0
        for leg in range(3):
            swing = sin((time + (leg + side) / 2) * tau) * (aside - 5) * 0.4
            if aside < 9.6 and abs(ahead + 7.5 - leg * 3.6 - swing) < 0.7 and aside > 3:
                return "e"
        return "."

    body = outlined(painted((26, 26), letter_at))
    return centered(BEETLE_FRAME, (drop_shadow(22, 12), (0, 5)), (body, (0, 0)))


def draw() -> None:
    burning = Animation("burning", [brazier(step / 8) for step in range(8)], 14)
    save_animations("4_things/brazier/brazier", [burning, Animation("out", [brazier(None)])])
    running = Animation("run", [boost_strip(step) for step in range(6)], 20)
    save_animations("4_things/boost_strip/boost_strip", [running])
    save("4_things/vents/vent.png", vent())
    save("4_things/cracked_wall/cracked_wall.png", sheet([[RUBBLE, SEAMS]]))
    headings = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}
    walks = [
        Animation(name, [beetle(heading, step / 4) for step in range(4)], 12)
        for name, heading in headings.items()
    ]
    save_animations("4_things/beetle/beetle", walks)
