"""A stratum's title card: a nine-patch of its roof and floor, whose middle repeats sideways."""

from collections.abc import Callable
from math import cos, hypot, sin, tau
from random import Random

from kit.files import save
from kit.pixels import Picture, dither, outlined, painted

WIDTH, HEIGHT = 120, 60
# Whether a thing of this height covers the point `x` from its middle and `y` above its foot.
Shape = Callable[[float, float, float], bool]


def spike(x: float, y: float, height: float) -> bool:
    return abs(x) < (height - y) * 0.26


def flame(x: float, y: float, height: float) -> bool:
    return y < height and abs(x - sin(y / 2.5) * y / 9) < (1 - (y / height) ** 1.6) * height * 0.3


def mushroom(x: float, y: float, height: float) -> bool:
    rim = height * 0.6
    return abs(x) < 1.3 if y < rim else hypot(x / 1.3, y - rim) < height * 0.42


def vine(x: float, y: float, height: float) -> bool:
    return y < height and abs(x - sin(y / 2)) < (2.2 if int(y) % 5 == 3 else 0.8)


def crystal(x: float, y: float, height: float) -> bool:
    across = abs(x - y * sin(height * 5) * 0.45)
    return across < min(3.2, (height - y) * 0.8)


def column(x: float, y: float, height: float) -> bool:
    return y < height - abs(x + 1) % 3 and abs(x) < (4 if y < 5 else 2.6)


def dune(x: float, y: float, height: float) -> bool:
    return abs(x) < 22 and y < height * 0.55 * cos(x / 14)


# What hangs and what stands; then the colours of the air from dark to glowing, of what is far, and
# of what is near with its lit side.
CARDS: dict[str, tuple[Shape, Shape, Shape, str]] = {
    "cinder": (spike, spike, flame, "mMbMOG"),
    "moss": (vine, vine, mushroom, "pPfPFl"),
    "amethyst": (crystal, crystal, crystal, "ndqqVL"),
    "sandstone": (dune, dune, column, "uUooaA"),
    "frost": (spike, dune, spike, "yBSSiw"),
}


def row_of(shape: Shape, count: int, tallest: float, seed: int) -> Callable[[int, int], bool]:
    random = Random(seed)
    places = [
        ((index + random.random() * 0.8) * WIDTH / count, random.uniform(0.45, 1) * tallest)
        for index in range(count)
    ]
    return lambda x, y: (
        y < 2 + sin(x * tau / 40)
        or any(shape((x - at + WIDTH / 2) % WIDTH - WIDTH / 2, y, height) for at, height in places)
    )


def card(hanging: Shape, far: Shape, near: Shape, colors: str) -> Picture:
    roof, back, front = row_of(hanging, 13, 13, 1), row_of(far, 7, 21, 2), row_of(near, 8, 15, 3)

    def letter_at(x: int, y: int) -> str:
        up = HEIGHT - 1 - y
        for covers, along in ((front, up), (roof, y)):
            if covers(x, along):
                is_lit = not covers(x - 1, along) or not covers(x, along + 1)
                return colors[4 + is_lit] if covers is front else colors[2 + (not is_lit)]
        if back(x, up):
            return colors[2]
        return colors[1] if up + dither(x, y) * 8 < 20 else colors[0]

    scene = painted((WIDTH, HEIGHT), letter_at)
    return outlined(outlined(scene, colors[4]))


def draw() -> None:
    for name, parts in CARDS.items():
        save(f"7_shell/hud/title_cards/{name}.png", card(*parts))
