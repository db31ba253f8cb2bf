"""Ice, wind, the charger and the Black Knight."""

from effects import NORMAL, SOFT, STRONG, Recipes, _armour_falling, _flutter
from instruments import bell, cymbal, drum, horn, iron, run, wood
from synth import after, crackle, decay, glide, hertz, mix, noise, reed, sine, swell, whoosh

from things.moss import bubbles


def recipes() -> Recipes:
    # The gust gathers for a beat and blows for three.
    howl = 0.25 * sine(glide(2.4, 330, 587, 520, 440, 290), 2.4)
    gust = swell(whoosh(2.4, 350, 1300, 1000, 800, 400) + howl, 0.32)
    snorts = mix(*(after(at, decay(whoosh(0.16, 1500, 500), 1.5, 0.02)) for at in (0, 0.2)))
    bleat = swell(_flutter(reed(glide(0.4, 196, 220, 175), 0.4, 1500), 22), 0.25)
    hooves = mix(*(after(i * 0.085, wood(150 + i % 2 * 40, 0.08) * 0.9**i) for i in range(7)))
    grinding = _flutter(reed(glide(1.2, 55, 110, 294), 1.2, 1600), 30)
    anvil = mix(iron(hertz("D4"), 0.9), 0.7 * iron(hertz("A4"), 0.6))
    tolls = mix(*(after(at, iron(hertz("D3"), 1.2) + drum(49, 1.2)) for at in (0, 0.45)))
    dawn = after(1.0, 0.5 * run(horn, "D4 F#4 A4 D5", 0.14, 0.12, last=0.7))
    return {
        "ice/skate": (SOFT, swell(noise(0.3, 4200, 6200) + 0.3 * sine(2349, 0.3), 0.3)),
        "ice/melt": (NORMAL, mix(decay(crackle(0.3, 120)), after(0.08, bubbles(800, 3, 0.08)))),
        "wind/gust": (SOFT, gust),
        "charger/snort": (NORMAL, mix(0.6 * snorts, after(0.3, bleat))),
        "charger/rush": (NORMAL, mix(hooves, 0.2 * swell(whoosh(0.5, 500, 1600), 0.3))),
        "charger/crash": (
            NORMAL,
            mix(
                drum(78, 0.3), wood(210, 0.15), after(0.15, 0.25 * run(bell, "A6 F6 A6", 0.1, 0.2))
            ),
        ),
        "black_knight/spin": (NORMAL, swell(grinding + 0.4 * whoosh(1.2, 500, 4000), 0.92)),
        "black_knight/charge": (
            STRONG,
            mix(
                drum(55, 0.4), 0.6 * decay(whoosh(0.7, 2600, 400), 1.6), run(horn, "D3 A3", 0, 0.3)
            ),
        ),
        "black_knight/crash": (STRONG, mix(1.3 * drum(46, 0.6), iron(175, 0.7), cymbal())),
        "black_knight/clash": (NORMAL, mix(anvil, 0.5 * drum(130, 0.1))),
        "black_knight/hit": (STRONG, mix(drum(58, 0.4), anvil, after(0.1, _armour_falling() / 2))),
        "black_knight/challenge": (STRONG, run(horn, "D3 D3 Ab3 G3", 0.2, 0.14, last=0.7)),
        "black_knight/fall": (STRONG, mix(tolls, after(0.5, _armour_falling()), dawn)),
    }
