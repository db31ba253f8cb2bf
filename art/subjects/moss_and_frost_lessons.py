"""The wordless lessons of Moss's and Frost's things."""

from math import sin

from kit.brush import inked
from kit.corners import island
from kit.pixels import Picture, mirrored, recolored, sprite
from subjects import black_knight, fire, frost, grounds, moss, slime_king
from subjects.enemies import SLIME_ROUND
from subjects.hints import CAMPFIRE, NO, YES, Actor, ball, glide, lit, ramming, save_lesson, splash

DONE = (YES, (35, -11))
SMOKE = sprite("..ee.. .evve. evvvee .eett.")


def strip(pieces: list[Picture], length: int) -> Picture:
    picture = island(pieces, length)
    return picture.crop((0, 10, picture.width, 40))


def blaze(x: int, step: int) -> Actor:
    return fire.flames((32, 32), CAMPFIRE, step / 8, 1), (x, 0)


def grass(step: int) -> list[Actor]:
    """A lit ball brushes the grass, and the front takes the slime in it."""
    front = glide(step, 10, 26, -16, 44)
    green, burnt = strip(grounds.GRASS[0], 2), strip(grounds.GRASS[2], 2)
    green.paste(burnt.crop((0, 0, max(0, front + 18), 30)), (0, 0))
    actors = [(green, (14, 2))]
    actors += [(SLIME_ROUND, (26, 2))] if front < 26 else [DONE]
    actors += [blaze(front + 8, step)] if 10 <= step < 26 else []
    return actors + lit(glide(step, 0, 9, -36, -12) - glide(step, 10, 16, 0, 16), step)


def water(step: int) -> list[Actor]:
    x = glide(step, 2, 12, -34, 2) + glide(step, 12, 24, 0, 28)
    pond = (strip(grounds.WATER[0], 1), (6, 2))
    if step < 11:
        return [pond, *lit(x, step)]
    steam = [(SMOKE, (0, 6 - step))] if step < 22 else []
    return [pond, *splash(step - 11, "i", 0), ball(x, 30), *steam]


def puffball(step: int) -> list[Actor]:
    x = glide(step, 0, 6, -38, -26)
    actors = ramming(x, step) if step < 7 else [ball(x, 30)]
    if step < 22:
        body = moss.PUFFBALL if step < 11 else moss.swollen((step - 11) / 10, step % 2 == 1)
        actors += [(SLIME_ROUND, (32, 2)), (body, (glide(step, 6, 11, -12, 12), 2))]
    else:
        actors += [blaze(8, step), blaze(30, step + 3), (YES, (-26, -11))]
    return actors + splash(step - 6, "A", -16) + splash(step - 22, "C", 12)


def ice(step: int) -> list[Actor]:
    """The ball is steered back, and slides on."""
    x = round(-38 + 72 * sin(min(1, step / 24) * 1.57))
    back = recolored(mirrored(frost.CHEVRON), "w", "G")
    steering = [(back, (x - dx, -11)) for dx in (-2, 3)] if step > 6 and step % 4 < 3 else []
    return [(strip(grounds.ICE[0], 3), (8, 2)), (ball(min(x, -20), 30)[0], (x, 2)), *steering]


def wind(step: int) -> list[Actor]:
    speed = 1 if step < 12 else 9
    piece = frost.streak(6 if step < 12 else 22, step >= 12)
    streaks = [(piece, ((step * speed + y * 7) % 100 - 50, y)) for y in (-11, -2, 10)]
    x = glide(step, 12, 24, -26, 30)
    return streaks + (ramming(x, step) if 14 < step < 25 else [ball(x, 30)])


def charger(step: int) -> list[Actor]:
    """The ball steps out of the line, and the charger takes the slime behind it."""
    x = glide(step, 14, 22, -28, 18)
    body = frost.snorting(step % 4) if step < 14 else frost.charger(3 - step % 2 * 6, 4, "R")
    chevron = recolored(frost.CHEVRON, "w", "R" if step > 7 else "e")
    line = [(chevron, (at, 7)) for at in range(-6, 26, 9)] if step < 14 else []
    slime = [(SLIME_ROUND, (32, 6))] if step < 22 else [*splash(step - 22, "l", 32), DONE]
    return [*line, (ball(0, 0)[0], (6, glide(step, 8, 13, 7, -10))), (body, (x, 6)), *slime]


def king(step: int) -> list[Actor]:
    mood = "dazed" if step < 7 else "strain" if step > 21 else "grin"
    small = slime_king.jelly(15, 22, step / 4)
    slime_king.face(small, 15, slime_king.GROUND - 14, mood)
    body = (inked(small).crop((44, 76, 84, 108)), (24, 2))
    x = glide(step, 0, 7, -30, 2) - glide(step, 7, 12, 0, 38) + glide(step, 15, 19, 0, 16)
    at = glide(step, 7, 12, 14, -8) + glide(step, 19, 22, 0, 20)
    piece = [(SLIME_ROUND, (at, 2 - 6 * (7 < step < 11)))] if 7 <= step < 22 else []
    rolling = ramming(x, step) if 2 < step < 7 or 15 < step < 20 else [ball(x, 30)]
    crown = (slime_king.ICON.crop((0, 0, 16, 6)), (24, -10))
    return [body, crown, *piece, *rolling, *splash(step - 22, "l", 14), *[DONE] * (step > 23)]


def duel(step: int) -> list[Actor]:
    """A slow ball is thrown back, and a fast one wins."""
    if step < 14:
        x = -14 + glide(step, 0, 7, 0, 4) - glide(step, 7, 12, 0, 22)
        at = glide(step, 0, 7, 36, 4)
        rival = [(mirrored(recolored(ramming(0, step)[0][0], "Siw", "bRh")), (at, 2))]
        return [*rival, (black_knight.ICON, (at, 2)), ball(x, 30), *[(NO, (x, -11))] * (step > 7)]
    at = 16 - glide(step, 14, 22, 0, 4) + glide(step, 22, 27, 0, 20)
    rolling = lit(glide(step, 15, 22, -36, -2), step)
    return [
        (black_knight.ICON, (at, 2)),
        *rolling,
        *splash(step - 22, "C", 6),
        *[DONE] * (step > 23),
    ]


def draw() -> None:
    comics = {"slime_king": king, "black_knight": duel}
    comics |= {comic.__name__: comic for comic in (grass, water, puffball, ice, wind, charger)}
    for thing, comic in comics.items():
        save_lesson(thing, comic)
