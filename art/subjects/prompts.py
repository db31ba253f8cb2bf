"""Pictures of keys, buttons and gestures, and the controls of a touch screen."""

from math import hypot

from kit.files import save
from kit.palette import translucent
from kit.pixels import Picture, blank, centered, grid, layered, outlined, painted, sprite
from subjects.ball import disc
from subjects.icons import SIZE, named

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
    "pad_start pad_stick pad_dpad mouse touch tilt",
    """
............ ...vwwwvv... ....wwwv.... ...GGGkwv... ...ww....... .....vvv...G
............ ..vwwwwwve.. ....wktv.... ..GCGGkwwv.. ...wv....... ....vkkvvv.G
.wwwwwwwwwv. ..wwvvvwwe.. ....wvve.... ..GGGGkwwv.. ...wv....... ....vSSkkvv.
wwvkkkkkkvve ..vwwwwwve.. ....wvve.... ..GGGGkwwv.. ...wvww..... ...vSiSSSv..
wvvvvvvvvvve ..evvvvvee.. wwwwwvvvwwwv ..kkkkkkkk.. ...wvwvww... ...vSSSSSv..
wvvkkkkkkvve ...eeeeet... wkvvvvvvvvke ..wwwwwwwv.. ww.wwwwwvwv. ..vSSSSSv...
wvvvvvvvvvve .....ts..... wtvvvvvvvvte ..wwwwwwwv.. wwvwwwwwwwv. ..vSSSSSv...
vvvkkkkkkvee .sttttssttt. veeevvvveeee ..wwwwwwwv.. .wwwwwwwwwv. .vSSSSSv....
.eeeeeeeeee. stttkkkkttts ....wvve.... ..wwwwwwvv.. ..wwwwwwwvv. .vvkSSSv....
............ stttttttttts ....wvve.... ..vwwwwvve.. ...wwwwwvv.. G.vvvkv.....
............ .ssssssssss. ....wkte.... ...vvvvee... ....SSSSSS.. G...vvv.....
............ ............ ....veee.... ............ ....BBBBBB.. .GG.........
""",
)

# Pads disagree about letters, so a face button is shown by its place.
FACE_BUTTONS = {"north": (5, 0), "east": (10, 5), "south": (5, 10), "west": (0, 5)}
LIT_BUTTON = sprite(".CG. CGGG GGGa .Ga.")
DIM_BUTTON = sprite(".et. etts ttts .ss.")
CHEVRON = grid("...ww... ..wwww.. .ww..ww. ww....ww")
OPEN_CHEST = sprite("""
..CCGGGGGGGGGGCG..
.GGUUUUUUUUUUUUGa.
.aGUuuuuuuuuuuUGa.
.aGuuuuuuuuuuuuGa.
..auuuuuuuuuuuua..
.aGCCwCCCCCwCCCGa.
.aGwwwwwwwwwwwwGa.
.aGGGGGGGGGGGGGGa.
.aGooooGkkGooooGa.
.aGoaaoGGkGoaaoGa.
.aGooooaGGaooooGa.
.aGUUUUUUUUUUUUGa.
.oaaaaaaaaaaaaaao.
""")


def face_button(pressed: str) -> Picture:
    buttons = FACE_BUTTONS.items()
    return layered(SIZE, *((LIT_BUTTON if n == pressed else DIM_BUTTON, at) for n, at in buttons))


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


def draw() -> None:
    save("hud/prompts/keycap.png", KEYCAP)
    for name, picture in DEVICES.items():
        save(f"hud/prompts/{name}.png", centered(SIZE, (picture, (0, 0))))
    for name in FACE_BUTTONS:
        save(f"hud/prompts/pad_{name}.png", face_button(name))
    save("hud/touch/stick_base.png", stick_base())
    save("hud/touch/stick_knob.png", stud(28, *"wve"))
    action = [(stud(48, *"CGa"), (0, 0)), (stud(38, *"nds"), (0, -1)), (OPEN_CHEST, (0, -1))]
    save("hud/touch/action.png", centered((48, 48), *action))
