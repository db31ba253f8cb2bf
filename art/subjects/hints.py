"""Wordless lessons: short looping comics, acted by the game's own sprites, on a card."""

from collections.abc import Callable
from functools import partial

from PIL import Image, ImageDraw

from kit.files import Animation, save_animations
from kit.palette import COLORS
from kit.pixels import (
    Pair,
    Picture,
    blank,
    centered,
    layered,
    mirrored,
    outlined,
    recolored,
    sprite,
)
from subjects import chests, cinder, doors, fire, flame, keys
from subjects.ball import portrait, ram_aura
from subjects.effects import ring
from subjects.enemies import SLIME_FLAT, SLIME_ROUND
from subjects.icons import ICONS
from subjects.prompts import DEVICES, KEYCAP, stud

STAGE = (84, 34)
FRAME = (90, 40)
LENGTH = 32
FRAMES_PER_SECOND = 12

Actor = tuple[Picture, Pair]

CAMPFIRE = [
    [fire.Tongue(16, 29, 8, 19, 0.1)],
    [fire.Tongue(8, 31, 5.5, 12, 0.5), fire.Tongue(24, 31, 5.5, 12, 0.8)],
]
ARROW = sprite("...w... ..www.. .wwwww. wwwwwww ..www.. ..www..")
YES = sprite("......ll .....lll ll..lll. llllll.. .llll... ..ll....")
NO = sprite("RR...RR RRR.RRR .RRRRR. ..RRR.. .RRRRR. RRR.RRR RR...RR")


def glide(step: int, start: int, end: int, here: int, there: int) -> int:
    share = min(1, max(0, (step - start) / (end - start)))
    return round(here + (there - here) * share)


def ball(x: int, rest: int) -> Actor:
    """The ball at `x`, rolled so that it faces the viewer at `rest`."""
    return portrait(turn=(x - rest) / 7.5), (x, 2)


def golden(picture: Picture) -> Picture:
    return recolored(picture, "wvet", "GGao")


def roll(step: int, device: str = "") -> list[Actor]:
    """The ball goes round, led by arrow keys or by the picture of `device`."""
    side, along = divmod(step, LENGTH // 4)
    heading = [(1, 0), (0, -1), (-1, 0), (0, 1)][side]
    corner = [(2, 7), (30, 7), (30, -7), (2, -7)][side]
    at = (corner[0] + heading[0] * along * 28 // 8, corner[1] + heading[1] * along * 14 // 8)
    arrows = []
    for index, (dx, dy) in enumerate([(1, 0), (0, -1), (-1, 0), (0, 1)]):
        arrow = ARROW.rotate(90 * index - 90, expand=True)
        lit = golden(arrow) if index == side else recolored(arrow, "w", "t")
        arrows.append((lit, (-25 + dx * 9, dy * 9)))
    if device:
        reach = min(along * 3, 8)
        leader = (DEVICES[device], (-25 + heading[0] * reach, heading[1] * reach))
        arrows = [(recolored(ring(11, 1, 0), "w", "t"), (-25, 0)), leader]
    return [*arrows, (portrait(turn=(at[0] - 2) / 7.5, nod=(at[1] - 7) / 7.5), at)]


def wait_for_fire(step: int) -> list[Actor]:
    rolling = ball(glide(step, 17, 26, -28, 28), -28)
    if step < 15:
        return [
            (fire.flames((32, 32), CAMPFIRE, step / 8, 1), (0, 0)),
            rolling,
            (ICONS["clock"], (-28, -10 + step // 4 % 2)),
        ]
    return [(fire.scorch("bMM"), (0, 0)), rolling, *([(YES, (30, -11))] if step > 25 else [])]


def ram(step: int) -> list[Actor]:
    slime = (SLIME_FLAT if step // 3 % 2 else SLIME_ROUND, (12, 2))
    if step < 8:
        return [slime, ball(glide(step, 0, 8, -14, -3), -14)]
    if step < 15:
        return [slime, (ICONS["skull"], (-4, 2)), (NO, (-4, -11))]
    x = glide(step, 16, 25, -44, 30)
    struck = step - 21
    if struck < 0:
        return [slime, (ram_aura(step / 4), (x, 2)), ball(x, 30)]
    if struck < 4:
        splash = recolored(ring(8 + struck * 3, 5 - struck, 0), "w", "l")
        return [(splash, (12, 2)), (ram_aura(step / 4), (x, 2)), ball(x, 30)]
    return [ball(x, 30), (ICONS["coin"], (10, 2)), (YES, (30, -11))]


def chest(step: int) -> list[Actor]:
    rolling = ball(glide(step, 2, 11, -30, -4), -4)
    if step < 11:
        return [(chests.standing(chests.LID, chests.BOX), (14, 5)), rolling]
    opened = chests.standing(chests.RAISED_LID, chests.SHINING, chests.BOX)
    at = (glide(step, 18, 23, 14, -20), glide(step, 11, 15, 2, -5))
    return [(opened, (14, 5)), rolling, (golden(keys.key(keys.SHAPES[8])), at)]


def door(step: int) -> list[Actor]:
    x = glide(step, 1, 16, -34, 0) + glide(step, 21, 27, 0, 32)
    shape = keys.SHAPES[2]
    key = golden(keys.key(shape))
    gap = glide(step, 17, 21, 0, 17)
    half = golden(layered((16, 16), (doors.repeated(doors.ALONG), (0, 0))))
    actors = [(half, (16, -8 - gap)), (half, (16, 8 + gap)), ball(x, 32)]
    if step < 18:
        actors += [(golden(doors.PLATE), (16, 0)), (golden(outlined(shape)), (16, 0))]
        actors.append((key, (min(-16, x - 14) if step > 6 else -16, -2)))
    return actors + ([(YES, (30, -11))] if step > 26 else [])


def lit(x: int, step: int) -> list[Actor]:
    return [(flame.comet(step / 4), (x, 2)), ball(x, 30)]


def ramming(x: int, step: int) -> list[Actor]:
    return [(ram_aura(step / 4), (x, 2)), ball(x, 30)]


def splash(age: int, letter: str, x: int) -> list[Actor]:
    """A ring for the four frames after a blow."""
    if not 0 <= age < 4:
        return []
    return [(recolored(ring(8 + age * 3, 5 - age, 0), "w", letter), (x, 2))]


def catch(step: int) -> list[Actor]:
    """The ball reaches the vent at full speed just as it erupts."""
    x = glide(step, 4, 14, -32, 0) + glide(step, 16, 23, 0, 28)
    vent = (cinder.vent(), (0, 0))
    if step < 14:
        warning = (fire.warning(step / 14, step % 2 == 0), (0, 0))
        return [vent, warning, *(ramming(x, step) if step > 7 else [ball(x, 30)])]
    blaze = (fire.flames((32, 32), CAMPFIRE, step / 8, 1), (0, 0))
    done = [(YES, (35, -11))] if step > 22 else []
    return [vent, blaze, *splash(step - 14, "C", 0), *lit(x, step), *done]


def brazier(step: int) -> list[Actor]:
    x = glide(step, 3, 13, -32, -4) + glide(step, 14, 21, 0, 32)
    bowl = (cinder.brazier(step / 8), (0, 3))
    if step < 13:
        return [bowl, *(ramming(x, step) if step > 6 else [ball(x, 30)])]
    done = [(YES, (35, -11))] if step > 20 else []
    return [bowl, *splash(step - 13, "C", 0), *lit(x, step), *done]


def dash(step: int, button: Picture = KEYCAP) -> list[Actor]:
    """A press of `button`, as the beat's ring closes, throws the ball and keeps its flame."""
    pressed = 10 <= step < 15
    press = [(golden(button) if pressed else button, (-32, 1 + 2 * pressed))]
    if step < 10:
        press.append((ARROW.rotate(180), (-32, -11 + step // 2 % 2)))
    x = glide(step, 11, 15, -6, 28)
    slime = [(SLIME_ROUND, (24, 2))] if step < 14 else splash(step - 14, "l", 24)
    beat = [(recolored(ring(19 - step, 1, 0), "w", "C"), (x, 2))] if step < 10 else []
    done = [(YES, (35, -11))] if step > 17 else []
    return [*slime, *lit(x, step), *beat, *press, *done]


def billiards(step: int) -> list[Actor]:
    x = glide(step, 1, 9, -36, -20)
    actors = ramming(x, step) if 3 < step < 10 else [ball(x, 30)]
    if step < 16:
        flying = SLIME_ROUND.rotate(-90 * max(0, step - 9), expand=True)
        actors += [(flying, (glide(step, 9, 16, -6, 20), 2)), (SLIME_ROUND, (30, 2))]
    actors += splash(step - 9, "l", -10) + splash(step - 16, "l", 26)
    if step > 18:
        actors += [(ICONS["coin"], (8, 3)), (ICONS["coin"], (22, 3)), (YES, (35, -11))]
    return actors


def flank(step: int) -> list[Actor]:
    """The shield throws the ball back. The beetle's back does not."""
    if step < 15:
        x = glide(step, 0, 7, -32, -9) - glide(step, 8, 13, 0, 17)
        beetle = (cinder.beetle((-1, 0), step / 4), (10, 1))
        return [beetle, *(ramming(x, step) if step < 8 else [ball(x, 30), (NO, (-8, -11))])]
    x = glide(step, 16, 23, -32, -2)
    beetle = (cinder.beetle((1, 0), step / 4), (glide(step, 22, 26, 10, 62), 1))
    rolling = ramming(x, step) if step < 24 else [ball(x, 30), (YES, (35, -11))]
    return [beetle, *splash(step - 22, "L", 6), *rolling]


def cracked_wall(step: int) -> list[Actor]:
    """It stops a cold ball, and gives way to a lit one."""
    stones = layered((16, 16), (cinder.RUBBLE, (0, 0)), (cinder.SEAMS, (0, 0)))
    wall = [(stones, (8, y)) for y in (-8, 8)]
    if step < 15:
        x = glide(step, 0, 7, -32, -8) - glide(step, 8, 13, 0, 12)
        return [*wall, *(ramming(x, step) if step < 8 else [ball(x, 30), (NO, (-10, -11))])]
    rolling = lit(glide(step, 16, 26, -32, 28), step)
    if step < 20:
        return [*wall, *rolling]
    return [*splash(step - 20, "e", 8), *rolling, *([(YES, (35, -11))] if step > 25 else [])]


def card(actors: list[Actor]) -> Picture:
    body = blank((FRAME[0] - 2, FRAME[1] - 2))
    pen = ImageDraw.Draw(body)
    pen.rounded_rectangle((0, 0, 87, 37), 3, COLORS["w"])
    stage = Image.alpha_composite(blank(STAGE, "d"), centered(STAGE, *actors))
    body.alpha_composite(stage, (2, 2))
    return outlined(body)


def save_lesson(thing: str, comic: Callable[[int], list[Actor]]) -> None:
    """Writes the lesson that is named after a thing into that thing's folder."""
    frames = [card(comic(step)) for step in range(LENGTH)]
    save_animations(f"4_things/{thing}/lesson", [Animation(thing, frames, FRAMES_PER_SECOND)])


LESSONS: dict[str, Callable[[int], list[Actor]]] = {
    "roll": roll,
    "roll_gamepad": partial(roll, device="pad_stick"),
    "roll_mouse": partial(roll, device="mouse"),
    "roll_touch": partial(roll, device="touch"),
    "roll_tilt": partial(roll, device="tilt"),
    "fire": wait_for_fire,
    "ram": ram,
    "chest": chest,
    "door": door,
    "catch": catch,
    "brazier": brazier,
    "dash": dash,
    "dash_gamepad": partial(dash, button=stud(14, *"wve")),
    "dash_mouse": partial(dash, button=mirrored(DEVICES["mouse"])),
    "dash_touch": partial(dash, button=DEVICES["touch"]),
    "dash_tilt": partial(dash, button=DEVICES["touch"]),
    "billiards": billiards,
    "flank": flank,
}


def draw() -> None:
    animations = [
        Animation(name, [card(lesson(step)) for step in range(LENGTH)], FRAMES_PER_SECOND)
        for name, lesson in LESSONS.items()
    ]
    save_animations("7_shell/hud/lessons", animations)
    save_lesson("cracked_wall", cracked_wall)
