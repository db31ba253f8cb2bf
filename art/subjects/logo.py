"""The logo: CINDER in fire and BALL in steel, under the knight flying like a comet."""

from math import hypot, sin

from kit.files import save
from kit.pixels import Picture, blank, grids, layered, outlined, painted, rim, silhouette
from subjects.ball import portrait

SIZE = (288, 78)
DEPTH = 4

GLYPHS = grids("""
...wwwwww.ww wwwwww...... wwww...wwwww wwwwwwwww... wwwwwwwwwww.
..wwwwwwwwww .wwww....... .wwww...www. .wwwwwwwww.. .wwwwwwwwww.
.wwwww..wwww .wwww....... .wwww...www. .wwww.wwwww. .wwww...www.
wwwww....www .wwww....... .wwwww..www. .wwww..wwwww .wwww....ww.
wwww......ww .wwww....... .wwwww..www. .wwww...wwww .wwww.......
wwww........ .wwww....... .wwwwww.www. .wwww...wwww .wwww..ww...
wwww........ .wwww....... .wwwwww.www. .wwww...wwww .wwwwwwww...
wwww........ .wwww....... .wwwwwwwwww. .wwww...wwww .wwwwwwww...
wwww........ .wwww....... .www.wwwwww. .wwww...wwww .wwww..ww...
wwww........ .wwww....... .www.wwwwww. .wwww...wwww .wwww.......
wwww........ .wwww....... .www..wwwww. .wwww...wwww .wwww.......
wwww......ww .wwww....... .www..wwwww. .wwww...wwww .wwww....ww.
wwwww....www .wwww....... .www...wwww. .wwww..wwwww .wwww....ww.
.wwwww..wwww .wwww....... .www...wwww. .wwww.wwwww. .wwww...www.
..wwwwwwwww. .wwww....... .www....www. .wwwwwwwww.. .wwwwwwwwww.
...wwwwwww.. wwwwww...... wwwww...www. wwwwwwwww... wwwwwwwwwww.
""") + grids("""
wwwwwwwww... wwwwwwwww... ....wwww.... wwwwww......
.wwwwwwwww.. .wwwwwwwww.. ...wwwwww... .wwww.......
.wwww..wwww. .wwww..wwww. ..wwwwwwww.. .wwww.......
.wwww..wwww. .wwww..wwww. .wwww..wwww. .wwww.......
.wwww..wwww. .wwww..wwww. .wwww..wwww. .wwww.......
.wwww..wwww. .wwww.wwww.. .wwww..wwww. .wwww.......
.wwww.wwwww. .wwwwwwww... .wwww..wwww. .wwww.......
.wwwwwwwww.. .wwwwwwwwww. .wwww..wwww. .wwww.......
.wwwwwwww... .wwww..wwwww .wwwwwwwwww. .wwww.......
.wwww.wwww.. .wwww...wwww .wwwwwwwwww. .wwww.......
.wwww.wwww.. .wwww...wwww .wwww..wwww. .wwww.......
.wwww..wwww. .wwww...wwww .wwww..wwww. .wwww....ww.
.wwww..wwww. .wwww...wwww .wwww..wwww. .wwww....ww.
.wwww..wwww. .wwww..wwwww .wwww..wwww. .wwww...www.
.wwww..wwwww .wwwwwwwwww. .wwww..wwww. .wwwwwwwwww.
wwwwww..wwww wwwwwwwwww.. wwwww..wwwww wwwwwwwwwww.
""")
LETTERS = dict(zip("CINDERBAL", GLYPHS, strict=True))

# A letter's colour row by row, then its lit edge, its shaded edge and its side.
FIRE = ("C" * 5 + "GC" + "G" * 9 + "OG" + "O" * 9 + "EO" + "E" * 3, "w", "E", "M")
STEEL = ("w" * 5 + "vw" + "v" * 9 + "t" * 2 + "e" * 8 + "ve" + "v" * 4, "w", "t", "s")


def smoothly_doubled(shape: Picture) -> set[tuple[int, int]]:
    """The pixels of a shape at twice the size, with its staircases filled in."""
    cells = {
        (x, y) for x in range(shape.width) for y in range(shape.height) if shape.getpixel((x, y))[3]
    }
    return {
        (2 * x + (dx > 0), 2 * y + (dy > 0))
        for x in range(shape.width)
        for y in range(shape.height)
        for dx in (-1, 1)
        for dy in (-1, 1)
        if (x, y) in cells or {(x + dx, y), (x, y + dy)} <= cells
    }


def letter(name: str, finish: tuple[str, str, str, str]) -> Picture:
    rows, lit, shaded, side = finish
    pixels = smoothly_doubled(LETTERS[name])
    width = max(x for x, _ in pixels) + 1
    face = painted((width, len(rows)), lambda x, y: rows[y] if (x, y) in pixels else ".")
    for toward, edge in [((1, 0), shaded), ((0, 1), shaded), ((0, -1), lit)]:
        face.alpha_composite(rim(face, toward, edge))
    sides = [(silhouette(face, side), (0, drop)) for drop in range(DEPTH, 0, -1)]
    return outlined(layered((width, face.height + DEPTH), *sides, (face, (0, 0))))


def comet_tail(
    size: tuple[int, int], head: tuple[float, float], radius: float, slope: float
) -> Picture:
    """Fire that streams left from a ball at `head`, dropping by `slope` at its far end."""
    length = head[0]

    def letter_at(x: int, y: int) -> str:
        behind = max(0, head[0] - x) / length
        across = (y - head[1] - slope * behind**1.6) / radius
        if x > head[0]:
            heat = 1 - hypot((x - head[0]) / radius, across)
        else:
            streaks = 0.8 + 0.2 * sin(across * 11 + behind * 7) + 0.08 * sin(x / radius * 5)
            heat = 1 - hypot(across, (behind / streaks) ** 0.8) - 0.3 * behind * abs(across)
        return ".EOGC"[sum(heat > step for step in (0, 0.08, 0.22, 0.42))]

    return outlined(painted((size[0] - 2, size[1] - 2), letter_at))


def logo() -> Picture:
    letters = [letter(name, FIRE if at < 6 else STEEL) for at, name in enumerate("CINDERBALL")]
    picture = blank(SIZE)
    picture.alpha_composite(comet_tail((210, 50), (184, 19), 19, 22), (36, 0))
    x = (SIZE[0] - sum(glyph.width + 1 for glyph in letters)) // 2
    word = blank(SIZE)
    for glyph in letters:
        word.alpha_composite(glyph, (x, 37))
        x += glyph.width + 1
    picture.alpha_composite(portrait(34, turn=0.35, lean=0.15), (205, 4))
    picture.alpha_composite(outlined(word), (-1, -1))
    return picture.crop(picture.getbbox())


def draw() -> None:
    save("7_shell/theme/logo.png", logo())
