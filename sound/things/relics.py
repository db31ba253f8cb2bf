"""A voice for each relic, and the sounds between floors."""

from effects import NORMAL, SOFT, STRONG, Recipes
from instruments import bell, drum, flute, harp, horn, iron, run, wood
from synth import Wave, after, crackle, decay, glide, hertz, mix, noise, sine, swell, whoosh

# From the things' folder.
PLAY, BETWEEN = "../6_play", "../7_shell/hud/between"


def _flare(seconds: float = 0.3) -> Wave:
    return decay(0.5 * whoosh(seconds, 400, 2400, 700) + 0.4 * crackle(seconds, 80), 1.3, 0.01)


def _boom(pitch: float, seconds: float = 0.35) -> Wave:
    return mix(drum(pitch, seconds), 0.5 * decay(noise(seconds, 150, 3000)))


def _slide(seconds: float, *pitches: float) -> Wave:
    return swell(sine(glide(seconds, *pitches), seconds), 0.15)


def _relics() -> Recipes:
    pops = [after(at, _boom(130 + 400 * at, 0.12)) for at in (0, 0.06, 0.15)]
    return {
        "flint": (NORMAL, mix(iron(2350, 0.08), after(0.04, _flare()))),
        "lantern": (NORMAL, mix(0.6 * run(bell, "A5 E6", 0.05, 0.3), _flare())),
        "firecracker": (NORMAL, mix(*pops)),
        "oil": (SOFT, mix(_slide(0.08, 300, 700), after(0.05, 0.6 * _flare(0.2)))),
        "corona": (NORMAL, mix(0.5 * run(horn, "D5 A5", 0, 0.1), _boom(98, 0.25))),
        "pitch": (SOFT, mix(_slide(0.1, 220, 110), _flare())),
        "powder_keg": (NORMAL, _boom(55, 0.45)),
        "lodestone": (SOFT, _slide(0.18, 587, 880, 1760)),
        "purse": (SOFT, run(iron, "A6 D7 F7", 0.03, 0.1)),
        "spring": (SOFT, _slide(0.22, 196, 440, 330, 587, 440, 700)),
        "gong": (NORMAL, mix(iron(hertz("D3"), 0.8), 0.6 * iron(hertz("A3"), 0.6))),
        "magnet": (SOFT, mix(_slide(0.12, 1175, 587), 0.5 * _slide(0.12, 1190, 600))),
        "ransom": (STRONG, mix(drum(110, 0.2), run(iron, "D7 A6 F6 D6 A5 F5", 0.04, 0.15))),
        "hourglass": (
            SOFT,
            mix(0.2 * decay(noise(0.2, 5000, 9000)), run(wood, "A5 D5", 0.1, 0.08)),
        ),
        "phoenix": (STRONG, mix(_boom(49), 0.5 * run(flute, "D5 A5 D6", 0.07, 0.1), _flare(0.5))),
        "fuse": (SOFT, decay(crackle(0.25, 160) + 0.2 * noise(0.25, 4000, 8000), 2, 0.01)),
        "salamander": (NORMAL, mix(run(harp, "D5 F5 A5 D6", 0.035, 0.25), _flare())),
        "skipping_stone": (
            NORMAL,
            mix(*(after(0.09 * hop, _slide(0.06, 500 + 150 * hop, 1400)) for hop in range(3))),
        ),
        "metronome": (NORMAL, mix(run(wood, "D6 A5", 0.1, 0.07), after(0.1, bell(1175, 0.25) / 2))),
        "laurel": (NORMAL, run(horn, "D4 F4 A4 D5", 0.06, 0.05, last=0.2)),
        "lance": (SOFT, mix(0.4 * decay(whoosh(0.12, 2000, 7000)), iron(hertz("D6"), 0.2))),
        "pickaxe": (NORMAL, mix(iron(1568, 0.12), wood(220, 0.08))),
        "brake_shoe": (NORMAL, mix(0.5 * _slide(0.2, 2600, 2900, 2300), after(0.12, _flare()))),
        "comet": (NORMAL, mix(_boom(73), 0.3 * run(bell, "A6 F6 D6", 0.04, 0.15))),
        "tuning_fork": (SOFT, decay(sine(880, 0.45) + 0.5 * sine(885, 0.45))),
        "sling": (NORMAL, mix(harp(hertz("D3"), 0.15), 0.3 * decay(whoosh(0.15, 5000, 1500)))),
        "pumice": (
            NORMAL,
            mix(*(after(0.07 * n, _slide(0.09, 150 + 60 * n, 600)) for n in range(4))),
        ),
        "match": (NORMAL, mix(0.4 * swell(noise(0.1, 2500, 7000), 0.8), after(0.08, _flare()))),
    }


def recipes() -> Recipes:
    voices = {f"{PLAY}/relics/{name}/sound": recipe for name, recipe in _relics().items()}
    return voices | {
        f"{PLAY}/knights/bouncy/sound": (NORMAL, _slide(0.2, 147, 392, 294, 440)),
        f"{PLAY}/knights/ember/sound": (SOFT, _flare()),
        f"{PLAY}/ranks/rank_7/sound": (NORMAL, run(iron, "G6 E6 C6 A5", 0.06, 0.12)),
        f"{BETWEEN}/dealt": (NORMAL, run(harp, "D4 A4 D5 F5 A5", 0.05, 0.5)),
        f"{BETWEEN}/chosen": (STRONG, mix(drum(73, 0.3), run(bell, "D5 A5 D6 F#6", 0.04, 0.5))),
        f"{BETWEEN}/merit": (NORMAL, mix(iron(hertz("F5"), 0.25), bell(hertz("C6"), 0.3))),
        f"{BETWEEN}/medal": (
            STRONG,
            mix(iron(hertz("F5"), 0.4), run(bell, "C6 F6 A6 C7", 0.04, 0.6)),
        ),
        "anvil/purchase": (STRONG, mix(iron(hertz("D5"), 0.6), run(iron, "A6 D7 F7", 0.05, 0.15))),
        "smith/strike": (SOFT, mix(iron(hertz("A5"), 0.4), 0.5 * drum(147, 0.08))),
    }
