"""The wordless lessons of Amethyst and Sandstone."""

from math import pi, sin

from kit.pixels import Picture, layered
from subjects import amethyst, cinder, fire, geode, sandstone, scarab
from subjects.enemies import BAT_ASLEEP, BAT_DOWN, BAT_UP, SLIME_ROUND
from subjects.hints import CAMPFIRE, NO, YES, Actor, ball, glide, ramming, save_lesson, splash
from subjects.icons import ICONS


def verdict(is_shown: bool, x: int = 35) -> list[Actor]:
    return [(YES, (x, -11))] if is_shown else []


def bumper_at(x: int, since_hit: int) -> Actor:
    return amethyst.struck(since_hit) if 0 <= since_hit < 6 else amethyst.bumper(), (x, 1)


def chasm() -> Picture:
    """Two tiles wide, and as high as the card."""
    depths = [(sandstone.depths(x // 16 + 1), (x, y)) for x in (8, 24) for y in (0, 16, 32)]
    brinks = [(sandstone.brink(j), (x, y)) for j, x in [(10, 0), (5, 32)] for y in (0, 16, 32)]
    return layered((48, 48), *depths, *brinks)


def bumper(step: int) -> list[Actor]:
    """Even a slow ball comes off it fast enough to ram."""
    x = glide(step, 0, 12, 0, -10) + glide(step, 12, 18, 0, 40)
    slime = [(SLIME_ROUND, (30, 2))] if step < 16 else splash(step - 16, "l", 30)
    rolling = ramming(x, step) if 12 <= step < 22 else [ball(x, 30)]
    return [bumper_at(-28, step - 12), *slime, *rolling, *verdict(step > 19)]


def bat(step: int) -> list[Actor]:
    """The ball wakes two, and crosses a vent just before it erupts."""
    x = glide(step, 0, 17, -40, 33)
    actors = [(cinder.vent(), (4, 0))]
    if step < 17:
        actors.append((fire.warning(step / 17, step % 2 == 0), (4, 0)))
    for index, perch in enumerate((-20, -34)):
        wakes = 6 - 3 * index
        if step < wakes:
            actors.append((BAT_ASLEEP, (perch, -8)))
        elif step < 19:
            flying = BAT_UP if (step + index) % 2 else BAT_DOWN
            actors.append(
                (flying, (glide(step, 8, 18, perch, perch + 31), glide(step, 6, 9, -8, 0)))
            )
        else:
            actors += splash(step - 19 - 2 * index, "L", perch + 31)
    if 17 <= step < 25:
        actors.append((fire.flames((32, 32), CAMPFIRE, step / 8, 1), (4, 0)))
    return [*actors, ball(x, 33), *verdict(step > 22)]


def rebound(step: int) -> list[Actor]:
    """A ram comes off the shell. The same ball, off a bumper, goes in."""
    x = glide(step, 0, 4, -8, 6) - glide(step, 5, 13, 0, 17) + glide(step, 14, 17, 0, 19)
    boss = geode.geode(geode.shell(0, 0), 0, 1 if step < 17 else 0)
    actors = [bumper_at(-30, step - 13), (boss, (44, -2))]
    if step < 17:
        actors.append((geode.PUPIL, (38, 1)))
    actors += ramming(x, step) if step < 4 or 13 < step < 18 else [ball(x, 8)]
    refusal = [(NO, (4, -11))] if 4 <= step < 11 else []
    return [*actors, *refusal, *splash(step - 17, "L", 14), *verdict(step > 19, 2)]


def ramp(step: int) -> list[Actor]:
    x = glide(step, 2, 22, -42, 33)
    picture, _ = ball(x, 33)
    height = round(11 * sin(pi * min(1, max(0, (x + 22) / 52))))
    ground = [(chasm(), (6, 0)), (sandstone.ramp(step % 6), (-25, 0))]
    return [*ground, (picture, (x, 2 - height)), *verdict(step > 22)]


def bridge(step: int) -> list[Actor]:
    actors = [(chasm(), (0, 0))]
    for x, trodden in [(-8, 9), (8, 13)]:
        if step < trodden + 8:
            slab = sandstone.SLAB if step < trodden else sandstone.CRACKED_SLAB
            actors += [(slab, (x + (step >= trodden) * (step % 2), y)) for y in (-7, 9)]
    return [*actors, ball(glide(step, 2, 20, -36, 30), 30), *verdict(step > 22)]


def urchin(step: int) -> list[Actor]:
    if step < 14:
        spiked = (sandstone.urchin(9, sandstone.CROSS), (10, 0))
        if step < 7:
            return [spiked, *ramming(glide(step, 0, 7, -36, -8), step)]
        return [spiked, (ICONS["skull"], (-12, 2)), (NO, (-12, -11))]
    x = glide(step, 16, 24, -36, 4)
    if step < 23:
        return [(sandstone.urchin(1.5, sandstone.CALM), (10, 0)), *ramming(x, step)]
    struck = (sandstone.urchin(9, sandstone.DIZZY), (glide(step, 22, 26, 10, 70), 0))
    return [struck, *splash(step - 23, "S", 8), ball(x, 4), *verdict(step > 25)]


def boulder(step: int) -> list[Actor]:
    at = glide(step, 0, 13, 50, 8) + glide(step, 14, 21, 0, 56)
    x = glide(step, 6, 13, -34, -12)
    rolling = ramming(x, step) if 7 < step < 15 else [ball(x, -12)]
    stone = (scarab.boulder(-at / 20, 13), (at, 0))
    return [stone, *rolling, *splash(step - 13, "A", -4), *verdict(step > 21)]


def draw() -> None:
    for comic in (bumper, bat, ramp, bridge, urchin, boulder):
        save_lesson(comic.__name__, comic)
    save_lesson("geode", rebound)
