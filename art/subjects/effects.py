"""Particles, rings and light. All are white, and take their colour in the effects' scenes."""

from math import cos, hypot, sin

from kit.files import Animation, save, save_animations
from kit.palette import translucent
from kit.pixels import Picture, blank, centered, dither, grids, outlined, painted, sheet

GLOW_BANDS = 6
TWINKLE_PLACES = [(-10, -8), (10, 5), (9, -10), (-10, 6)]

# A particle runs through its strip once in its life.
PARTICLES = {
    "puff": grids("""
..www.. ....... ....... ....... .......
.wwwww. ..www.. ....... ....... .......
wwwwwww .wwwww. ..ww... ....... .......
wwwwwwv .wwwwv. .wwwv.. ...wv.. ...v...
wwwwwvv .wwwvv. .wwvv.. ...vv.. .......
.wvvvv. ..vvv.. ..vv... ....... .......
..vvv.. ....... ....... ....... .......
"""),
    "star": grids("""
...w... ....... ....... ....... .......
...w... ...w... ....... ....... .......
..www.. ...w... ...w... ...w... .......
wwwwwww .wwwww. ..www.. ..w.w.. ...w...
..www.. ...w... ...w... ...w... .......
...w... ...w... ....... ....... .......
...w... ....... ....... ....... .......
"""),
    "shard": grids("""
.kkkk.. ...kk.. ....... ....... .......
kwwwvk. ..kwwk. ..kkk.. ....... .......
kwwvvek .kwwvek .kwwvk. ..kk... .......
kwvveek kwwveek .kwvek. .kwvk.. ..wv...
.kveek. .kveek. ..kek.. .kvek.. ..ve...
..kkk.. ..kkk.. ...k... ..kk... .......
"""),
    "spark": grids("""
.w. .w. ... ... ...
.w. .w. .w. ... ...
.w. .w. .w. .w. .w.
.w. .w. .w. .w. ...
.w. ... ... ... ...
"""),
}


def glow(size: int) -> Picture:
    """Light in a few flat bands, as suits pixel art."""
    picture = blank((size, size))
    middle = (size - 1) / 2
    for x in range(size):
        for y in range(size):
            nearness = max(0, 1 - hypot(x - middle, y - middle) / middle)
            band = int(nearness * GLOW_BANDS + dither(x, y) * 0.45)
            picture.putpixel((x, y), translucent("w", int(255 * (band / GLOW_BANDS) ** 1.5)))
    return picture


def ring(radius: float, thickness: float, gaps: float) -> Picture:
    def letter_at(column: int, row: int) -> str:
        x, y = column - 23.5, row - 23.5
        on_ring = radius - thickness < hypot(x, y) <= radius
        return "w" if on_ring and abs(sin(x * y / radius**2 * 9)) >= gaps else "."

    return painted((48, 48), letter_at)


def cloud(age: float) -> Picture:
    """Billows that burst outward, are lit from above, and shrink away."""
    flown = 1 - (1 - age) ** 2.5
    billows = [
        (
            23 + cos(index * 2.4) * (0.3 + 0.7 * flown) * index * 2,
            24 + sin(index * 2.4) * (0.3 + 0.7 * flown) * index * 2 - age * 2,
            (9 - index * 0.65) * (1 - age**1.2) + 0.6,
        )
        for index in range(10)
    ]

    def letter_at(x: int, y: int) -> str:
        for middle_x, middle_y, radius in billows:
            if hypot(x - middle_x, y - middle_y) < radius:
                lit = hypot(x - middle_x + radius * 0.25, y - middle_y + radius * 0.35) / radius
                return "w" if lit < 0.75 or age == 0 else "v" if lit < 1.05 else "e"
        return "."

    return outlined(painted((46, 46), letter_at), "s")


def twinkle(step: int) -> Picture:
    """Stars that wink in turn round a prize."""
    stars = PARTICLES["star"]
    ages = [(step + index * 3) % 12 for index in range(len(TWINKLE_PLACES))]
    lit = [
        (stars[age], at) for age, at in zip(ages, TWINKLE_PLACES, strict=True) if age < len(stars)
    ]
    return centered((32, 32), *lit)


def draw() -> None:
    puff = [cloud(step / 8) for step in range(8)]
    save_animations("1_basics/effects/cloud", [Animation("burst", puff, 18, loops=False)])
    save_animations(
        "1_basics/effects/twinkle", [Animation("twinkle", [twinkle(n) for n in range(12)], 12)]
    )
    for name, frames in PARTICLES.items():
        save(f"1_basics/effects/{name}.png", sheet([frames]))
    save("1_basics/effects/glow.png", glow(80))
    steps = [(8, 9, 0), (13, 6, 0), (17, 3, 0), (20, 2, 0), (22, 1, 0.4), (23, 1, 0.85)]
    save_animations(
        "1_basics/effects/ring", [Animation("spread", [ring(*s) for s in steps], 24, False)]
    )
