"""Grass, water, the puffball and the Slime King."""

from effects import NORMAL, SOFT, STRONG, Recipes, _flames, _flutter, _slide
from instruments import drum, horn, iron, run
from synth import Wave, after, crackle, decay, glide, mix, noise, reed, sine, swell, whoosh


def bubbles(pitch: float, count: int, gap: float) -> Wave:
    pitches = [pitch * (1 + index * 7 % 5 / 6) for index in range(count)]
    blips = [swell(sine(glide(0.06, each, each * 1.9), 0.06), 0.25) for each in pitches]
    return mix(*(after(index * gap, blip * 0.85**index) for index, blip in enumerate(blips)))


def recipes() -> Recipes:
    splat = decay(whoosh(0.4, 2400, 600, 220), 1.2)
    gargle = _flutter(reed(glide(1.1, 73, 110, 98, 65), 1.1, 900), 17)
    sigh = decay(_flutter(_slide(1.6, 220, 147, 41, cutoff=900), 12), 2.5, 0.02)
    crown = mix(*(after(at, iron(1175, 0.3) * (1 - at)) for at in (0, 0.24, 0.42, 0.55, 0.64)))
    return {
        "grass/rustle": (SOFT, swell(_flutter(noise(0.24, 2200, 7000), 26), 0.35)),
        "grass/smoulder": (NORMAL, swell(0.3 * whoosh(0.9, 1200, 3800) + crackle(0.9, 90), 0.6)),
        "water/splash": (SOFT, mix(0.4 * decay(whoosh(0.25, 1500, 3500)), bubbles(520, 3, 0.05))),
        "puffball/swell": (NORMAL, swell(_flutter(_slide(0.9, 294, 440, 880), 16), 0.85)),
        "puffball/pop": (STRONG, mix(drum(110, 0.25), 0.7 * splat, 0.6 * _flames(0.6))),
        "slime_king/crouch": (NORMAL, swell(_flutter(_slide(0.55, 147, 73, cutoff=700), 24), 0.6)),
        "slime_king/leap": (NORMAL, decay(_flutter(sine(glide(0.6, 98, 294, 440), 0.6), 18), 2)),
        "slime_king/slam": (STRONG, mix(1.4 * drum(44, 0.6), 0.6 * splat, bubbles(180, 5, 0.07))),
        "slime_king/wobble": (NORMAL, decay(sine(glide(0.35, 110, 220, 130, 196, 147), 0.35), 1.6)),
        "slime_king/hit": (STRONG, mix(drum(73, 0.3), 0.7 * splat, bubbles(290, 4, 0.05))),
        "slime_king/roar": (STRONG, mix(swell(gargle, 0.3), 0.4 * run(horn, "D3 A3", 0.2, 0.3))),
        "slime_king/fall": (
            STRONG,
            mix(drum(49, 0.7), splat, 0.7 * sigh, bubbles(240, 10, 0.09), after(1.0, 0.7 * crown)),
        ),
    }
