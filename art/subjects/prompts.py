"""Pictures of keys, buttons and gestures, and the controls of a touch screen."""

from math import hypot

from kit.files import save
from kit.palette import translucent
from kit.pixels import Picture, blank, centered, enlarged, grid, mirrored, outlined, painted, sprite
from subjects.ball import disc
from subjects.icons import ICONS, SIZE, named

KEYCAP = sprite("""
.wwwwwwww.
wwwwwwwwwv
wwwwwwwwwv
wwwwwwwwwv
wwwwwwwwwv
wwwwwwwwwv
wwwwwwwwwv
vwwwwwwwvv
eeeeeeeeee
.tttttttt.
""")

DEVICES = named(
    "pad_stick mouse touch tilt",
    """
...vwwwvv... ...GGGkwv... ...ww....... .....vvv...G
..vwwwwwve.. ..GCGGkwwv.. ...wv....... ....vkkvvv.G
..wwvvvwwe.. ..GGGGkwwv.. ...wv....... ....vSSkkvv.
..vwwwwwve.. ..GGGGkwwv.. ...wvww..... ...vSiSSSv..
..evvvvvee.. ..kkkkkkkk.. ...wvwvww... ...vSSSSSv..
...eeeeet... ..wwwwwwwv.. ww.wwwwwvwv. ..vSSSSSv...
.....ts..... ..wwwwwwwv.. wwvwwwwwwwv. ..vSSSSSv...
.sttttssttt. ..wwwwwwwv.. .wwwwwwwwwv. .vSSSSSv....
stttkkkkttts ..wwwwwwvv.. ..wwwwwwwvv. .vvkSSSv....
stttttttttts ..vwwwwvve.. ...wwwwwvv.. G.vvvkv.....
.ssssssssss. ...vvvvee... ....SSSSSS.. G...vvv.....
............ ............ ....BBBBBB.. .GG.........
""",
)

CHEVRON = grid("...ww... ..wwww.. .ww..ww. ww....ww")


def stud(diameter: int, light: str, body: str, shade: str) -> Picture:
    """A round button, lit from above."""
    middle = (diameter - 3) / 2

    def letter_at(x: int, y: int) -> str:
        if hypot(x - middle, y - middle) > middle + 0.4:
            return "."
        if hypot(x - middle, y - middle + 2) > middle + 0.4:
            return shade
        return light if hypot(x - middle, y - middle - 1.5) > middle else body

    return outlined(painted((diameter - 2, diameter - 2), letter_at))


def stick_base() -> Picture:
    base = blank((64, 64))
    for diameter, letter, alpha in [(64, "k", 190), (62, "v", 200), (58, "k", 110)]:
        base.paste(translucent(letter, alpha), mask=disc(diameter, 64))
    for turn in range(4):
        base.alpha_composite(centered(base.size, (CHEVRON, (0, -23))).rotate(90 * turn))
    return base


def dash_button() -> Picture:
    return centered((56, 56), (stud(56, *"Osn"), (0, 0)), (enlarged(ICONS["flame"], 2), (0, -2)))


def pointer() -> Picture:
    """A disc for an icon, with an arrowhead to its right."""

    def letter_at(column: int, row: int) -> str:
        x, y = column - 21.5, row - 21.5
        if hypot(x, y) < 9.2:
            return "n"
        if x > 12 and x + abs(y) * 1.1 < 22:
            return "w"
        return "C" if hypot(x, y) < 10.5 else "."

    return outlined(painted((44, 44), letter_at))


def draw() -> None:
    save("7_shell/hud/dash_button.png", dash_button())
    save("7_shell/hud/pointer.png", pointer())
    save(
        "7_shell/hud/prompts/mouse_right.png", centered(SIZE, (mirrored(DEVICES["mouse"]), (0, 0)))
    )
    save("7_shell/hud/prompts/keycap.png", KEYCAP)
    for name, picture in DEVICES.items():
        save(f"7_shell/hud/prompts/{name}.png", centered(SIZE, (picture, (0, 0))))
    save("6_play/input/touch/stick_base.png", stick_base())
    save("6_play/input/touch/stick_knob.png", stud(28, *"wve"))
