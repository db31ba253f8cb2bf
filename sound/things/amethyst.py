"""The sounds of the Amethyst stratum: crystal, in D minor."""

from effects import NORMAL, STRONG, Recipes
from instruments import bell, drum, iron, run, strings
from synth import Wave, after, crackle, decay, glide, hertz, mix, noise, reed, sine, swell, whoosh


def _glass(notes: str, gap: float) -> Wave:
    return mix(run(iron, notes, gap, 0.35), 0.2 * decay(noise(0.3, 4000, 10_000)))


def recipes() -> Recipes:
    spring = decay(sine(glide(0.16, 147, 440, 587), 0.16), 1.4)
    hum = swell(run(strings, "D4 A4 Eb5", 0, 0.6), 0.8)
    grind = noise(1.2, 45, 320) + 0.5 * crackle(1.2, 60)
    wail = decay(reed(glide(1.8, 294, 220, 55), 1.8, 1400), 2.2, 0.02)
    blasts = mix(*(after(at, drum(66 - 18 * at, 0.5)) for at in (0, 0.3, 0.55, 0.9)))
    shower = _glass("D7 A6 F6 C7 G6 D6 A6 F6 C6 A5 F5 D5", 0.07)
    return {
        "bumper/bounce": (
            NORMAL,
            mix(drum(147, 0.09), spring, 0.7 * run(bell, "A5 D6", 0.03, 0.3)),
        ),
        "geode/warning": (NORMAL, mix(0.6 * hum, 0.35 * run(bell, "D5 F5 A5 Eb6", 0.15, 0.5))),
        "geode/wind_up": (NORMAL, swell(0.4 * grind + reed(glide(1.2, 49, 147), 1.2, 700), 0.9)),
        "geode/attack": (STRONG, mix(drum(49, 0.4), decay(0.5 * grind, 2.5, 0.02))),
        "geode/hit": (
            STRONG,
            mix(drum(62, 0.35), _glass("A6 D6 F6 A5", 0.03), bell(hertz("D4"), 0.8)),
        ),
        "geode/fall": (
            STRONG,
            mix(blasts, 0.5 * wail, after(0.6, shower), 0.2 * decay(whoosh(1.5, 5000, 400))),
        ),
    }
