"""The ball on fire: its blaze, its trail, and the burst in which it catches."""

from math import atan2, hypot, sin, tau

from kit.files import Animation, save, save_animations
from kit.pixels import Picture, dither, painted, sheet

BLAZE_SIZE = 64
BURST_SIZE = 128
LOOP_FRAMES = 6


def heat_letter(heat: float) -> str:
    """From nothing at 0, through ember and gold, to white at 1."""
    return "." if heat <= 0 else "EEOOOGGGCCw"[min(10, int(heat * 10))]


def comet(phase: float) -> Picture:
    """A ball of fire that moves right, with tongues streaming behind."""

    def letter_at(column: int, row: int) -> str:
        x, y = column - (BLAZE_SIZE - 1) / 2, row - (BLAZE_SIZE - 1) / 2
        behind = max(0, -x)
        y += sin(behind * 0.38 - phase * tau) * behind * 0.11
        tongues = 0.5 + 0.5 * sin(y * 0.95 + 1.6) * (0.65 + 0.35 * sin(phase * tau + y * 0.4))
        stretch = 1 if x > 0 else 1.15 + 1.35 * tongues * max(0, 1 - abs(y) / 17)
        return heat_letter((12.4 - hypot(x / stretch, y)) / 7)

    return painted((BLAZE_SIZE, BLAZE_SIZE), letter_at)


def burst(age: float) -> Picture:
    """A sun of flame that opens into a ring of tongues and burns away."""
    outer = 16 + 38 * (1 - (1 - age) ** 2.4)
    thickness = 21 * (1 - age) ** 1.2 + 2

    def letter_at(column: int, row: int) -> str:
        x, y = column - (BURST_SIZE - 1) / 2, row - (BURST_SIZE - 1) / 2
        reach = hypot(x, y)
        angle = atan2(y, x) + reach * 0.008
        spike = (1 - abs(sin(angle * 6))) ** 1.5 * (8 + 3 * sin(angle * 5))
        depth = min(outer + spike - 2 - reach, (reach - outer + thickness - spike * age) * 2.5)
        return heat_letter(depth / 11 * (1.25 - age) - dither(column, row) * age**3 * 0.3)

    return painted((BURST_SIZE, BURST_SIZE), letter_at)


def ember(diameter: float, heat: float) -> Picture:
    def letter_at(x: int, y: int) -> str:
        return heat_letter(min(1, (1 - hypot(x - 9.5, y - 9.5) * 2 / diameter) * 1.8) * heat)

    return painted((20, 20), letter_at)


def draw() -> None:
    blaze = [comet(step / LOOP_FRAMES) for step in range(LOOP_FRAMES)]
    save_animations("3_ball/blaze", [Animation("burn", blaze, 20)])
    trail = [ember(19 - step * 2.2, 0.85 - step * 0.1) for step in range(8)]
    save("3_ball/fire_trail.png", sheet([trail]))
    frames = [burst(step / 9) for step in range(9)]
    save_animations("1_basics/effects/flare", [Animation("spread", frames, 22, loops=False)])
