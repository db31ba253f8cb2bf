"""The sounds of Keeps and Vaults."""

from effects import NORMAL, STRONG, Recipes
from instruments import bell, cymbal, drum, harp, horn, iron, run, wood
from synth import after, decay, glide, mix, noise, sine, swell, whoosh


def recipes() -> Recipes:
    falling = swell(sine(glide(0.22, 587, 440, 220), 0.22), 0.25)
    planks = mix(
        *(after(at, wood(pitch, 0.14)) for at, pitch in [(0, 175), (0.05, 262), (0.2, 147)])
    )
    stones = mix(*(after(at, wood(110 + 410 * at % 120, 0.14)) for at in (0, 0.06, 0.13, 0.22)))
    sliding = swell(noise(0.22, 120, 900), 0.6)
    fanfare = run(horn, "D4 F#4 A4 D5", 0.06, 0.06, last=0.3)
    alarm = run(iron, "A5 Eb5 A5 Eb5 A5 Eb5", 0.15, 0.3)
    return {
        "ledge/drop": (NORMAL, mix(0.5 * falling, after(0.26, drum(82, 0.22)))),
        "shortcut/unbar": (
            STRONG,
            mix(iron(660, 0.12), drum(90, 0.2), planks, after(0.16, run(harp, "A4 D5", 0.07, 0.4))),
        ),
        "secret/find": (
            STRONG,
            mix(
                0.6 * stones,
                0.2 * decay(noise(0.4, 200, 2000)),
                after(0.12, 0.7 * run(bell, "D5 F5 A5 E5 G5 C6 D6", 0.07, 0.25, last=0.7)),
            ),
        ),
        "switch/throw": (
            STRONG,
            mix(
                iron(880, 0.08),
                0.6 * run(bell, "D5 A5", 0.07, 0.3),
                after(0.06, 0.25 * sliding),
                after(0.26, drum(68, 0.3)),
            ),
        ),
        "treasure/steal": (
            STRONG,
            mix(
                drum(49, 0.6),
                0.5 * fanfare,
                after(0.18, 0.5 * run(bell, "D6 F#6 A6 D7", 0.05, 0.3, last=0.7)),
                after(0.18, 0.3 * cymbal()),
                0.15 * swell(whoosh(0.5, 600, 5000), 0.3),
                after(0.6, 0.45 * alarm),
            ),
        ),
    }
