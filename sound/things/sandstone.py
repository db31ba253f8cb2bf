"""The sounds of the Sandstone stratum: dry stone, sand and chitin."""

from effects import NORMAL, SOFT, STRONG, Recipes
from instruments import drum, flute, horn, iron, run, wood
from synth import Wave, after, crackle, decay, glide, mix, noise, reed, sine, swell, whoosh


def _stones(*moments: float) -> Wave:
    """Each is further off than the last."""
    knocks = [after(at, wood(230 - 260 * at, 0.14) * (1 - at)) for at in moments]
    return mix(*knocks, 0.3 * decay(noise(0.5, 250, 2600)))


def _chitter(count: int, gap: float, pitch: float, rise: float) -> Wave:
    return mix(*(after(step * gap, wood(pitch * rise**step, 0.04)) for step in range(count)))


def recipes() -> Recipes:
    leap = swell(sine(glide(0.42, 220, 587, 880, 740), 0.42), 0.2)
    screech = decay(reed(glide(0.5, 700, 880, 330), 0.5, 3000, hollow=True), 1.6, 0.01)
    rumble = noise(1.2, 40, 240) + 0.4 * crackle(1.2, 50)
    blasts = mix(*(after(at, drum(72 - 22 * at, 0.5)) for at in (0, 0.2, 0.5, 0.85)))
    return {
        "ramp/jump": (
            NORMAL,
            mix(wood(180, 0.08), 0.6 * leap, 0.2 * swell(whoosh(0.45, 600, 3500))),
        ),
        "bridge/crack": (
            NORMAL,
            mix(wood(620, 0.05), after(0.05, wood(470, 0.05)), crackle(0.4, 70)),
        ),
        "bridge/collapse": (NORMAL, _stones(0, 0.09, 0.2, 0.33, 0.5)),
        "urchin/spikes": (SOFT, mix(iron(2349, 0.12), 0.4 * decay(whoosh(0.1, 2500, 8000)))),
        "boulder/strike": (STRONG, mix(1.2 * drum(55, 0.4), wood(147, 0.25), 0.6 * iron(440, 0.4))),
        "boulder/break": (NORMAL, mix(drum(58, 0.35), _stones(0.02, 0.08, 0.17, 0.25))),
        "scarab/warning": (NORMAL, run(horn, "D4 Eb4 F#4 G4 A4", 0.12, 0.1, last=0.5)),
        "scarab/wind_up": (NORMAL, mix(_chitter(16, 0.07, 420, 1.05), 0.25 * swell(rumble, 0.9))),
        "scarab/attack": (STRONG, mix(drum(52, 0.4), 0.45 * decay(rumble, 2, 0.02))),
        "scarab/hit": (STRONG, mix(drum(70, 0.3), wood(294, 0.2), 0.5 * screech)),
        "scarab/overturn": (NORMAL, after(0.2, _chitter(14, 0.05, 1100, 0.95))),
        "scarab/fall": (
            STRONG,
            mix(
                blasts, 0.5 * screech, after(0.7, 0.6 * run(flute, "A5 G5 F#5 Eb5 D5", 0.15, 0.14))
            ),
        ),
    }
