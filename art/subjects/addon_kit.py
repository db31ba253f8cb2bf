"""Models the modular kit and the furniture of the addon's `crypt` example, in metres."""

from random import Random

from PIL import Image

from kit.models import (
    PALETTE_WIDTH,
    Face,
    Span,
    box,
    lathe,
    moved,
    save_model,
    slab,
    tipped,
    turned,
)
from subjects.addon_tiles import DEFAULTS

MODELS = "examples/crypt/models"
FOLDER = DEFAULTS.parent / MODELS
PANEL = DEFAULTS.parents[2] / "tests/look/wall_panel.glb"

HALF, HEIGHT, THICK = 1.5, 3.2, 0.2
TILE: Span = (-HALF, HALF)
PLINTH, CORNICE, COURSES = 0.4, 2.92, 6
DOOR_HALF, DOOR_HEIGHT = 0.75, 2.5

CODES = (
    "7d8296 8a8fa1 70768c 9295a2 6b7d78 "  # Bricks, and one with moss.
    "7a7168 857b70 6f675f 8c8377 "  # Flagstones.
    "34343f 585a6e a5a4b0 6b4630 7c5438 3a3d48 e8b33c 9c2b3a ffffff"
)
BRICKS, MOSS, FLAGS = [0, 1, 2, 3], 4, [5, 6, 7, 8]
MORTAR, TRIM, PALE, WOOD, PLANK, IRON, GOLD, CLOTH, WHITE = range(9, 18)


def around(size: float, middle: float = 0) -> Span:
    return (middle - size / 2, middle + size / 2)


def stone(x: Span, y: Span, color: int, depth: float = 0.05) -> list[Face]:
    """On the front of a wall."""
    x, y = (x[0] + 0.012, x[1] - 0.012), (y[0] + 0.012, y[1] - 0.012)
    return tipped(slab(x, (THICK, THICK + depth), (-y[1], -y[0]), color, 0.035))


def bricks(x: Span, random: Random, rows: range, mossy: float) -> list[Face]:
    faces, course = [], (CORNICE - PLINTH) / COURSES
    for row in rows:
        joints = [-HALF + 0.75 * (at + row % 2 / 2) + random.uniform(-0.1, 0.1) for at in range(5)]
        edges = [x[0], *(at for at in joints if x[0] + 0.2 < at < x[1] - 0.2), x[1]]
        for span in zip(edges, edges[1:], strict=False):
            color = MOSS if random.random() < mossy * (1 - row / COURSES) else random.choice(BRICKS)
            y = (PLINTH + row * course, PLINTH + (row + 1) * course)
            faces += stone(span, y, color, random.uniform(0.03, 0.06))
    return faces


def masonry(x: Span, seed: int, first_row: int = 0, mossy: float = 0.05) -> list[Face]:
    """A wall along X, from the floor or from a row of its bricks."""
    random, rows = Random(seed), range(first_row, COURSES)
    foot = PLINTH + first_row * (CORNICE - PLINTH) / COURSES if first_row else 0
    faces = box(x, (foot, CORNICE), around(2 * THICK), MORTAR)
    faces += box(x, (CORNICE, HEIGHT), around(2 * THICK + 0.16), TRIM)
    faces += [] if first_row else box(x, (0, PLINTH), around(2 * THICK + 0.16), TRIM)
    back = bricks((-x[1], -x[0]), random, rows, mossy)
    return faces + bricks(x, random, rows, mossy) + turned(back, 2)


def joint(arms: int) -> list[Face]:
    core = around(2 * THICK + 0.16)
    faces = box(core, (0, HEIGHT), core, TRIM)
    for arm in range(arms):
        faces += turned(masonry((core[1], HALF), 10 * arms + arm), arm)
    return faces


def end() -> list[Face]:
    return masonry((0, 1.3), 5) + box((1.3, 1.78), (0, HEIGHT), around(0.56), TRIM)


def block() -> list[Face]:
    core = around(2 * HALF - 0.1)
    faces = box(core, (0, CORNICE), core, MORTAR)
    faces += box(TILE, (0, PLINTH), TILE, TRIM) + box(TILE, (CORNICE, HEIGHT), TILE, TRIM)
    for side in range(4):
        front = bricks(core, Random(side), range(COURSES), 0.05)
        faces += turned(moved(front, (0, 0, core[1] - THICK - 0.01)), side)
    return faces


def panel() -> list[Face]:
    """A wall with no back, for the manual's picture of one."""
    corners = [(-HALF, 0), (HALF, 0), (HALF, HEIGHT), (-HALF, HEIGHT)]
    faces = [([(*corner, THICK) for corner in corners], MORTAR)]
    faces += stone(TILE, (0, PLINTH), TRIM) + stone(TILE, (CORNICE, HEIGHT), TRIM)
    return faces + bricks(TILE, Random(1), range(COURSES), 0.05)


def doorway() -> dict[str, list[Face]]:
    faces = masonry((-DOOR_HALF - 0.25, DOOR_HALF + 0.25), 8, first_row=COURSES - 1)
    for side in (0, 2):
        jamb = masonry((DOOR_HALF + 0.25, HALF), 6 + side)
        for row in range(5):
            y = (0.5 * row, 0.5 * row + 0.485)
            jamb += box((DOOR_HALF, DOOR_HALF + 0.25 + 0.06 * (row % 2)), y, around(0.6), PALE)
        faces += turned(jamb + box((DOOR_HALF + 0.02, 1), (0, 2.5), around(0.5), MORTAR), side)
    faces += box(around(2.2), (DOOR_HEIGHT - 0.02, 2.78), around(0.62), PALE)
    faces += box(around(0.3), (DOOR_HEIGHT - 0.05, 2.9), around(0.68), TRIM)
    door = box(around(1.5), (0, DOOR_HEIGHT), around(0.05), MORTAR)
    for index in range(5):
        door += box(around(0.28, 0.3 * index - 0.6), (0.02, 2.48), around(0.1), WOOD + index % 2)
    for y in (0.45, 2.1):
        door += box(around(1.48), around(0.14, y), around(0.14), IRON)
    return {"frame": faces, "door": door}


def pillar() -> list[Face]:
    faces = box(around(0.96), (0, 0.45), around(0.96), TRIM)
    faces += lathe([(0.5, 0.45), (0.45, 0.62), (0.45, 2.65), (0.5, 2.85)], 8, PALE)
    return faces + box(around(0.96), (2.85, HEIGHT), around(0.96), TRIM)


def floor(seed: int, rubble: int = 0) -> list[Face]:
    random = Random(seed)
    faces = box(TILE, (-0.15, -0.03), TILE, MORTAR)
    for row in range(4):
        joints = [-HALF + at + random.uniform(-0.3, 0.3) for at in (1, 2)]
        edges = [-HALF, *joints, HALF]
        for left, right in zip(edges, edges[1:], strict=False):
            z = around(0.73, -HALF + 0.75 * row + 0.375)
            faces += slab((left + 0.01, right - 0.01), (-0.03, 0), z, random.choice(FLAGS), 0.03)
    for _ in range(rubble):
        size = random.uniform(0.07, 0.18)
        rock = lathe([(size, 0), (size * 0.6, size * 0.7)], 5, random.choice([*BRICKS, MOSS]))
        faces += moved(rock, (random.uniform(0.3, 1.2), 0, random.uniform(0.3, 1.2)))
    return faces


def ceiling() -> list[Face]:
    faces = box(TILE, (0.2, 0.25), TILE, MORTAR)
    for index in range(6):
        faces += box(TILE, (0.16, 0.2), around(0.47, 0.5 * index - 1.25), WOOD + index % 2)
    for x in (-0.75, 0.75):
        faces += box(around(0.22, x), (0, 0.16), TILE, WOOD)
    return faces


def sconce() -> list[Face]:
    faces = box(around(0.16), (1.6, 1.95), (0, 0.04), IRON)
    faces += box(around(0.05), (1.72, 1.78), (0.04, 0.22), IRON)
    torch = lathe([(0.025, 1.55), (0.045, 2.0)], 6, WOOD) + lathe(
        [(0.05, 2.0), (0.1, 2.12)], 6, IRON
    )
    return faces + moved(torch, (0, 0, 0.22))


def banner() -> list[Face]:
    cloth = [(-0.4, 2.75), (-0.4, 1.35), (0, 1.1), (0.4, 1.35), (0.4, 2.75)]
    sign = [(0, 2.35), (-0.2, 2.0), (0, 1.65), (0.2, 2.0)]
    faces = box(around(1), (2.72, 2.8), (0, 0.07), WOOD)
    return [*faces, ([(*it, 0.03) for it in cloth], CLOTH), ([(*it, 0.04) for it in sign], GOLD)]


def key() -> list[Face]:
    faces = box(around(0.06), (-0.3, 0.1), around(0.06), WHITE)
    for x, y in [(around(0.28), around(0.06, y)) for y in (0.13, 0.35)]:
        faces += box(x, y, around(0.06), WHITE)
    for x in (-0.14, 0.14):
        faces += box(around(0.06, x), (0.14, 0.34), around(0.07), WHITE)
    for y in (-0.27, -0.15):
        faces += box((0.03, 0.16), around(0.06, y), around(0.05), WHITE)
    return faces


def chalice() -> list[Face]:
    profile = [(0.16, 0), (0.04, 0.07), (0.04, 0.22), (0.17, 0.32), (0.21, 0.52), (0.17, 0.52)]
    return lathe([*profile, (0.12, 0.36)], 10, GOLD)


def altar() -> list[Face]:
    faces = lathe([(1.1, 0), (1.05, 0.06)], 8, TRIM)
    return faces + lathe([(0.42, 0.06), (0.26, 0.25), (0.26, 0.8), (0.42, 0.95)], 8, PALE)


def coffin() -> list[Face]:
    faces = box(around(1.2), (0, 0.2), around(2.3), TRIM)
    faces += box(around(1), (0.2, 0.8), around(2.1), BRICKS[1])
    faces += box(around(1.14), (0.8, 0.88), around(2.24), PALE)
    faces += slab(around(1.14), (0.88, 1.02), around(2.24), PALE, 0.16)
    faces += box(around(0.08), (1.02, 1.05), around(1.3), GOLD)
    return faces + box(around(0.4), (1.02, 1.06), around(0.08, -0.35), GOLD)


def draw() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    palette = Image.new("RGB", (PALETTE_WIDTH, 1))
    palette.putdata([tuple(bytes.fromhex(code)) for code in CODES.split()])
    palette.resize((4 * PALETTE_WIDTH, 4), Image.Resampling.NEAREST).save(FOLDER / "palette.png")
    models = {
        "floor": floor(1),
        "floor_rubble": floor(2, rubble=6),
        "ceiling": ceiling(),
        "wall": masonry(TILE, 1),
        "wall_mossy": masonry(TILE, 2, mossy=0.9),
        "wall_corner": joint(2),
        "wall_junction": joint(3),
        "wall_crossing": joint(4),
        "wall_end": end(),
    } | {it.__name__: it() for it in (block, pillar, sconce, banner, key, chalice, altar, coffin)}
    for name, faces in models.items():
        save_model(FOLDER / f"{name}.glb", {name: faces}, "palette.png")
    save_model(FOLDER / "wall_doorway.glb", doorway(), "palette.png")
    save_model(PANEL, {"wall_panel": panel()}, f"../../addons/mazewright/{MODELS}/palette.png")
