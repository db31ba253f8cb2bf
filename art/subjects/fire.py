"""Fire on a cell of 32 by 32 pixels: its warning, its flame and the scorch that it leaves."""

from dataclasses import dataclass
from math import hypot, sin, tau
from random import Random

from PIL import ImageDraw

from kit.files import Animation, save_animations
from kit.palette import COLORS, translucent
from kit.pixels import Picture, blank, centered, dither, grid, layered, painted, recolored

FRAME = (40, 64)
CELL = 32
LOOP_FRAMES = 8
WARNING_FRAMES = 12
# From the outside in: a colour, and the share of a tongue's size that it takes.
HEAT = [("E", 1.0), ("O", 0.82), ("G", 0.58), ("C", 0.33)]


@dataclass(frozen=True)
class Tongue:
    x: float
    foot: float
    radius: float
    height: float
    phase: float

    def covers(self, x: int, y: int, time: float, size: float) -> bool:
        beat = tau * (time + self.phase)
        radius = self.radius * size
        belly = self.foot - self.radius * 0.35 - radius * 0.65
        rise = (belly - y) / (self.height * size * (1 + 0.16 * sin(beat)))
        if rise < 0:
            return hypot(x - self.x, y - belly) < radius
        sway = sin(rise * 5 - beat) * rise * radius * 0.42
        return rise < 1 and abs(x - self.x - sway) < radius * (1 - rise**1.35)


# Rows of tongues from back to front.
BLAZE = [
    [Tongue(10, 29, 6, 15, 0.1), Tongue(19, 27, 6.5, 19, 0.55), Tongue(29, 29, 6, 15, 0.8)],
    [Tongue(13, 39, 8, 17, 0.7), Tongue(26, 39, 8, 18, 0.25)],
    [Tongue(9, 47, 5.5, 11, 0.4), Tongue(19.5, 48, 7.5, 16, 0), Tongue(30, 47, 5.5, 11, 0.6)],
]

CRACKS = grid(
    """
..........................
......3...........3.......
.......3.........33.......
.......33.......3.........
..3......2......2......3..
...33....2.....22....33...
.....2....2....2....2.....
......22..2...1....22.....
........2.11..1..22.......
.........1.1.1..1.........
..........1111.11.........
33..........111......2.33.
..322...11.11111..222.2...
.....221..1111.111........
............111...........
..........11.1.1..........
.........1...1..11........
.......22....1....2.......
......2.2....2.....22.....
....22...2...22....2.2....
...3.....2.....2..3...33..
..3......3.....2..3.....3.
........3.....3....3......
........3.....3...........
...............3..........
..........................
""".translate(str.maketrans("123", "COE"))
)


def flames(size: tuple[int, int], rows: list[list[Tongue]], time: float, growth: float) -> Picture:
    def row_picture(tongues: list[Tongue]) -> Picture:
        def letter_at(x: int, y: int) -> str:
            hottest = "."
            for letter, share in HEAT:
                if not any(tongue.covers(x, y, time, share * growth) for tongue in tongues):
                    break
                hottest = letter
            return hottest

        return painted(size, letter_at)

    return layered(size, *((row_picture(row), (0, 0)) for row in rows))


def blaze(time: float, growth: float = 1) -> Picture:
    picture = centered(FRAME, (warning(1, lit=False), (0, 0)))
    picture.alpha_composite(flames(FRAME, BLAZE, time, growth))
    chance = Random(3)
    for _ in range(6):
        age = (time + chance.random()) % 1
        x, y = chance.randint(7, 32) + 2 * sin(age * tau), 17 - age * 16 + (1 - growth) * 14
        picture.putpixel((int(x), int(y)), COLORS["GOE"[int(age * 3)]])
    return picture


def flare(time: float) -> Picture:
    """The white-hot first moment of a flame, in which a ramming ball catches it."""
    return recolored(blaze(time, 1.1), "EOGC", "GCww")


def warning(progress: float, lit: bool) -> Picture:
    """Corner marks show the cell at once; cracks then spread and heat up."""
    cell = blank((CELL, CELL))
    pen = ImageDraw.Draw(cell)
    pen.rounded_rectangle((1, 1, 30, 30), 3, translucent("E", int(50 + 70 * progress)))
    pen.rounded_rectangle((1, 1, 30, 30), 3, outline=COLORS["E"])
    corner = recolored(
        grid("..OOOOOO .OOOOOOO OOO..... OO...... OO...... OO...... OO...... OO......"),
        "O",
        "C" if lit else "O",
    )
    for turn in range(4):
        cell.alpha_composite(layered(cell.size, (corner, (0, 0))).rotate(90 * turn))
    stages = ["OE.", "GOE", "CGO"]
    cracks = recolored(CRACKS, "COE", stages[min(int(progress * 3), 2)])
    cell.alpha_composite(cracks, (3, 3))
    return cell


def scorch(embers: str) -> Picture:
    def sooty(x: int, y: int) -> str:
        reach = hypot(x - 15.5, y - 15.5) + 1.5 * sin(x * 0.9) * sin(y * 0.7)
        return "k" if reach < 11 + 5 * dither(x, y) else "."

    soot = blank((CELL, CELL))
    soot.paste(translucent("k", 170), mask=painted(soot.size, sooty))
    return centered(FRAME, (soot, (0, 0)), (recolored(CRACKS, "COE", embers), (0, 0)))


def draw() -> None:
    warnings = [
        centered(FRAME, (warning(step / WARNING_FRAMES, step in (0, 4, 7, 9, 11)), (0, 0)))
        for step in range(WARNING_FRAMES)
    ]
    save_animations(
        "5_floors/flames/fire",
        [
            Animation("warning", warnings, 10, loops=False),
            Animation("ignite", [blaze(0.75, 0.7), blaze(0.87, 1.12)], 24, loops=False),
            Animation("flare", [flare(step / 4) for step in range(4)], 20),
            Animation("flame", [blaze(step / LOOP_FRAMES) for step in range(LOOP_FRAMES)], 14),
            Animation(
                "sinking", [blaze(step / 8, 0.9 - step / 10) for step in range(4)], 14, False
            ),
            Animation("scorch", [scorch(e) for e in ["Ebb", "bMM", "MM.", "k.."]], 8, loops=False),
        ],
    )
