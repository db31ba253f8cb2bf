"""A sound for each event of the game. Notes are in D minor, the key of the music."""

import numpy as np
from instruments import bell, cymbal, drum, harp, horn, iron, run, strings, wood
from loudness import at_average, at_loudest, below_ceiling
from synth import (
    Wave,
    after,
    crackle,
    decay,
    fade,
    glide,
    hertz,
    highpass,
    in_room,
    mix,
    noise,
    reed,
    samples,
    sine,
    swell,
    times,
    whoosh,
)

# In LUFS. What comes all the time is soft, and what changes the run is strong.
SOFT, NORMAL, STRONG = -25, -21, -17

# The loudness and the raw wave of each event.
Recipes = dict[str, tuple[float, Wave]]


def effects() -> dict[str, Wave]:
    """Every event's finished sound, by the event's name. A thing's own is THING/NAME."""
    recipes = _ball() | _fire() | _flame() | _floor() | _rewards() | _enemies() | _cinder()
    return finished(recipes | _menus())


def finished(recipes: Recipes) -> dict[str, Wave]:
    return {name: _finish(wave, lufs) for name, (lufs, wave) in recipes.items()}


def rolling() -> Wave:
    """Iron on stone. Each part repeats a whole number of times in the loop."""
    seconds = 3.0
    turn = 2 * np.pi * times(seconds)
    plates = (0.5 + 0.5 * np.sin(9 * turn + 0.8 * np.sin(2 * turn / 3))) ** 3
    rumble = noise(seconds, 70, 260) * (1 + 0.25 * np.sin(3 * turn))
    ring = noise(seconds, 380, 520, seed=1) * (0.25 + 0.45 * plates)
    grit = noise(seconds, 1100, 2400, seed=2) * (0.04 + 0.14 * plates)
    return at_average(rumble + ring + grit, -28)


def _finish(wave: Wave, lufs: float) -> Wave:
    wave = highpass(in_room(wave), 35)
    end = np.flatnonzero(np.abs(wave) > 0.002 * np.abs(wave).max())[-1]
    return below_ceiling(at_loudest(fade(wave[: end + samples(0.02)], 0.001, 0.02), lufs))


def _slide(seconds: float, *pitches: float, cutoff: float = 2000) -> Wave:
    return reed(glide(seconds, *pitches), seconds, cutoff, hollow=True)


def _flutter(wave: Wave, rate: float) -> Wave:
    return wave * (0.55 + 0.45 * np.sin(2 * np.pi * rate * times(len(wave) / samples(1))))


def _flames(seconds: float) -> Wave:
    roar = whoosh(seconds, 350, 1300, 700, 450, 300) + 0.7 * noise(seconds, 60, 250)
    return decay(0.5 * roar + 0.5 * crackle(seconds, 45), 1.5, attack=0.03)


def _armour_falling() -> Wave:
    pieces = [(0.0, 410, 1.0), (0.13, 620, 0.5), (0.24, 530, 0.35), (0.32, 790, 0.2)]
    return mix(*(after(at, gain * iron(pitch, 0.35)) for at, pitch, gain in pieces))


def _latch() -> Wave:
    return mix(0.6 * iron(1250, 0.05), after(0.06, iron(830, 0.1)), after(0.06, wood(240, 0.09)))


def _whistle(frequency: float, held: float) -> Wave:
    return decay(_slide(held, frequency * 0.94, *[frequency] * 4, cutoff=2500), 3, attack=0.008)


def _chime(notes: str, delay: float) -> Wave:
    return after(delay, 0.6 * run(bell, notes, 0.02, 0.6))


def _sparkle(notes: str) -> Wave:
    return run(bell, notes, 0.06, 0.25, last=0.5)


def _chord(notes: str, seconds: float) -> Wave:
    return run(strings, notes, 0, seconds)


def _ball() -> Recipes:
    sinking = decay(_slide(0.6, 440, 300, 80), 2)
    shards = run(iron, "A6 E6 G6 C6 F6 A5", 0.03, 0.25)
    splinters = decay(noise(0.35, 3500, 9000))
    return {
        "bump": (NORMAL, mix(drum(115, 0.12), 0.45 * iron(470, 0.16), 0.5 * wood(290, 0.06))),
        "ram_ready": (
            SOFT,
            mix(0.3 * swell(whoosh(0.25, 700, 4000), 0.4), after(0.05, bell(hertz("A5"), 0.3))),
        ),
        "death_fire": (STRONG, mix(drum(60, 0.5), _flames(0.9), 0.45 * sinking)),
        "death_enemy": (STRONG, mix(drum(70, 0.35), _armour_falling(), 0.45 * sinking)),
        "fall": (
            NORMAL,
            mix(decay(_slide(0.5, 1175, 700, 200), 1.6), after(0.5, drum(55, 0.2) / 4)),
        ),
        "respawn": (
            NORMAL,
            mix(run(harp, "D4 A4 D5 A5", 0.045, 0.5), 0.1 * swell(whoosh(0.3, 500, 4000))),
        ),
        "shield_gain": (
            NORMAL,
            mix(swell(_flutter(sine(glide(0.3, 294, 880), 0.3), 30), 0.7), _chime("A5 D6", 0.22)),
        ),
        "shield_break": (STRONG, mix(drum(110, 0.2), 0.7 * shards, 0.25 * splinters)),
    }


def _fire() -> Recipes:
    # The warning lasts two beats: a call on each, over a hiss that grows into the flame.
    # The calls lie above the music's tune, in a voice that nothing else has.
    call = run(_whistle, "A5 A5", 0.15, 0.11)
    higher = run(_whistle, "D6 D6", 0.15, 0.11)
    hiss = swell(0.25 * whoosh(1.2, 900, 4500) + 0.4 * crackle(1.2, 40), 0.93)
    return {
        "fire_warning": (NORMAL, mix(0.9 * call, after(0.6, higher), hiss)),
        "fire_ignite": (NORMAL, mix(0.7 * drum(55, 0.4), _flames(1.8))),
        "fire_dodge": (
            NORMAL,
            mix(0.4 * swell(whoosh(0.22, 3000, 900), 0.3), after(0.06, _sparkle("G5 D6"))),
        ),
        "enemy_burn": (SOFT, mix(_flames(0.5), 0.4 * decay(_slide(0.3, 900, 250), 2))),
    }


def _flame() -> Recipes:
    # Catching fire: a thump and a roar that opens upward, under the theme's brightest chord.
    roar = decay(0.5 * whoosh(1.0, 300, 3200, 1800, 900, 500) + 0.5 * crackle(1.0, 70), 1.4, 0.02)
    blare = mix(run(horn, "D4 A4 D5", 0.025, 0.3), after(0.07, run(horn, "F#5 A5", 0.05, 0.3)))
    shimmer = after(0.14, 0.45 * _sparkle("D6 F#6 A6 D7"))
    rush = decay(whoosh(0.3, 900, 4200, 1200, 500), 1.3, 0.012)
    return {
        "catch_fire": (STRONG, mix(1.3 * drum(49, 0.6), 0.7 * roar, 0.3 * blare, shimmer)),
        "flame_feed": (NORMAL, mix(0.5 * _flames(0.35), 0.5 * run(bell, "A5 D6", 0.04, 0.25))),
        "flame_out": (SOFT, decay(whoosh(0.4, 5000, 2500, 600) + 0.3 * _slide(0.4, 440, 147), 1.3)),
        "dash": (NORMAL, mix(0.8 * drum(98, 0.14), 0.6 * rush)),
        "dash_on_beat": (
            STRONG,
            mix(drum(73, 0.25), 0.5 * rush, 0.4 * run(horn, "A4 D5", 0, 0.14)),
        ),
        "eruption": (SOFT, mix(0.9 * drum(55, 0.25), 0.8 * _flames(0.7))),
        # The game transposes this up a scale, link by link.
        "chain": (
            NORMAL,
            mix(wood(hertz("D5"), 0.14), 0.5 * bell(hertz("D5"), 0.3), drum(150, 0.08)),
        ),
        "rebound": (
            NORMAL,
            mix(iron(hertz("A5"), 0.45), 0.7 * iron(349, 0.25), 0.5 * drum(140, 0.08)),
        ),
        "hurt": (
            STRONG,
            mix(drum(65, 0.25), 0.8 * iron(311, 0.3), 0.5 * decay(_slide(0.3, 466, 147))),
        ),
    }


def _cinder() -> Recipes:
    stones = [after(at, wood(90 + 370 * at % 130, 0.16)) for at in (0.04, 0.11, 0.2, 0.27, 0.38)]
    rumble = _flutter(noise(1.8, 40, 260), 9) + 0.5 * crackle(1.8, 25)
    gasp = swell(0.5 * whoosh(1.2, 250, 500, 2400) + 0.3 * _slide(1.2, 55, 110, cutoff=500), 0.9)
    bellow = decay(_flutter(reed(glide(1.0, 98, 73, 55), 1.0, 1100), 27), 2.2, 0.02)
    groan = decay(_flutter(reed(glide(1.8, 147, 110, 37), 1.8, 900), 13), 2.5, 0.02)
    blasts = mix(*(after(at, drum(70 - 20 * at, 0.5)) for at in (0, 0.25, 0.45, 0.8)))
    return {
        "boost_strip/boost": (
            NORMAL,
            mix(swell(_slide(0.25, 294, 587, 1175), 0.2), _chime("D6", 0.12)),
        ),
        "cracked_wall/crumble": (
            STRONG,
            mix(drum(62, 0.35), 0.5 * decay(noise(0.6, 200, 2200)), 0.5 * mix(*stones)),
        ),
        "lava/rise": (
            STRONG,
            mix(0.4 * swell(rumble, 0.3), 0.5 * run(horn, "D3 Eb3 D3", 0.6, 0.4)),
        ),
        "bellows/inhale": (NORMAL, gasp),
        "bellows/breathe": (STRONG, mix(drum(49, 0.4), 0.6 * bellow, _flames(1.1))),
        "bellows/hit": (STRONG, mix(drum(58, 0.4), iron(hertz("D3"), 0.8), 0.3 * bellow)),
        "bellows/fall": (STRONG, mix(blasts, 0.6 * groan, after(0.8, _armour_falling()))),
    }


def _floor() -> Recipes:
    grinding = fade(_flutter(noise(0.45, 110, 700), 23), 0.05, 0.1)
    gate = mix(_latch(), after(0.1, 0.3 * grinding), after(0.5, 0.8 * drum(75, 0.25)))
    fanfare = run(horn, "A3 C4 F4 A4 C5", 0.075, 0.07, last=0.45)
    knell = mix(iron(hertz("D3"), 1.3), iron(hertz("Ab3"), 1.0))
    return {
        "floor_start": (NORMAL, mix(0.6 * drum(73, 0.5), run(harp, "D3 A3 D4 E4 A4", 0.05, 0.9))),
        "floor_clear": (
            STRONG,
            mix(0.7 * fanfare, after(0.3, 0.45 * run(bell, "F5 A5 C6 F6", 0.06, 0.8))),
        ),
        "clock_tick": (NORMAL, mix(wood(1175, 0.09), 0.5 * wood(587, 0.12))),
        "time_out": (STRONG, mix(knell, 0.4 * run(horn, "A4 Ab4 D4", 0.14, 0.1, last=0.35))),
        "locked": (NORMAL, mix(*(after(at, iron(260, 0.12) + wood(165, 0.12)) for at in (0, 0.1)))),
        "door_open": (NORMAL, gate),
        "exit_unlock": (STRONG, mix(_latch(), after(0.12, 0.6 * _sparkle("D5 G5 A5 D6 G6")))),
    }


def _rewards() -> Recipes:
    creak = swell(_flutter(reed(glide(0.2, 150, 170, 290), 0.2, 1800), 45))
    lid = mix(wood(200, 0.1), after(0.03, 0.5 * creak), after(0.2, wood(310, 0.1)))
    jingle = run(iron, "E7 C7 G7", 0.035, 0.1)
    return {
        # The game transposes this up a scale, so it is one plain note.
        "coin": (NORMAL, mix(bell(hertz("D5"), 0.4), after(0.04, 0.6 * bell(hertz("D6"), 0.4)))),
        "key": (STRONG, mix(0.4 * jingle, after(0.04, _sparkle("A5 C6 D6 A6")))),
        "chest_open": (NORMAL, mix(lid, after(0.2, 0.6 * run(harp, "F5 A5 D6", 0.05, 0.45)))),
        "time_bonus": (NORMAL, mix(run(wood, "D5 F5 G5 A5 C6", 0.045, 0.1), _chime("D6", 0.23))),
        "multiplier_up": (NORMAL, run(horn, "A4 D5", 0.07, 0.04, last=0.12)),
        "extra_life": (
            STRONG,
            mix(run(bell, "F5 A5 C6 G5 C6 F6", 0.09, 0.3, last=0.9), 0.3 * _chord("F4 C5", 0.5)),
        ),
    }


def _enemies() -> Recipes:
    squeak = swell(_slide(0.07, 1900, 3000, 2300, cutoff=3500), 0.3)
    wings = swell(_flutter(noise(0.4, 250, 1100), 14), 0.3)
    snore = _flutter(reed(glide(0.8, 62, 74, 58), 0.8, 500), 19)
    snarl = _flutter(reed(glide(0.6, 80, 105, 190), 0.6, 1800), 31)
    teeth = run(wood, "G3 A3 C4 D4", 0.13, 0.07)
    splat = decay(whoosh(0.25, 2800, 700, 300))
    return {
        "ram_hit": (STRONG, mix(drum(85, 0.25), 0.5 * splat, 0.5 * iron(590, 0.3))),
        "slime/hop": (
            SOFT,
            mix(swell(sine(glide(0.13, 190, 240, 560), 0.13), 0.3), 0.08 * splat),
        ),
        "bat/wake": (NORMAL, mix(0.5 * squeak, after(0.1, 0.4 * squeak), 0.35 * wings)),
        "mimic/breath": (SOFT, swell(0.5 * snore + 0.25 * whoosh(0.8, 450, 1000, 350), 0.45)),
        "mimic/wake": (STRONG, mix(fade(snarl, 0.04, 0.08), 0.7 * teeth)),
    }


def _menus() -> Recipes:
    lament = run(horn, "A4 G4 F4 E4 D4", 0.26, 0.22, last=0.9)
    toll = after(1.04, 0.6 * drum(hertz("D2"), 1.0))
    triumph = run(horn, "C4 F4 A4 C5 A4 C5 F5", 0.11, 0.08, last=0.6)
    buzz = fade(_slide(0.09, 147, 139, cutoff=1200), 0.005, 0.02)
    return {
        "menu_move": (SOFT, wood(hertz("A4"), 0.11)),
        "menu_adjust": (SOFT, wood(hertz("D5"), 0.09)),
        "menu_accept": (NORMAL, mix(run(wood, "D5 A5", 0.06, 0.16), _chime("A5", 0.06) / 2)),
        "menu_back": (SOFT, run(wood, "A4 D4", 0.06, 0.16)),
        "menu_error": (NORMAL, mix(buzz, after(0.12, buzz))),
        "pause": (NORMAL, run(harp, "D5 A4 D4", 0.06, 0.4)),
        "resume": (NORMAL, run(harp, "D4 A4 D5", 0.06, 0.4)),
        "transition": (SOFT, swell(whoosh(0.4, 300, 1800, 700), 0.45)),
        "score_tick": (SOFT, bell(hertz("D6"), 0.07)),
        "feat": (
            NORMAL,
            mix(0.5 * run(horn, "A4 D5 A5", 0.08, 0.06, last=0.3), after(0.16, _chime("D6", 0.1))),
        ),
        "game_over": (
            STRONG,
            mix(0.6 * lament, after(0.85, 0.4 * _chord("D3 A3 F4", 1.0)), toll),
        ),
        "new_best": (
            STRONG,
            mix(0.6 * triumph, after(0.66, mix(0.4 * _sparkle("F5 A5 C6 F6 A6"), cymbal() / 3))),
        ),
    }
