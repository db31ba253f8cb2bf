"""What Keeps and Vaults bring: ledge, shortcut, secret, switch, its posts, and the treasure."""

from math import atan2, cos, hypot, sin, tau

from PIL import ImageDraw

from kit.files import Animation, save, save_animations
from kit.palette import COLORS, translucent
from kit.pixels import (
    Picture,
    centered,
    drop_shadow,
    grid,
    layered,
    outlined,
    painted,
    recolored,
    sheet,
    sprite,
    sprites,
    symmetric,
)
from subjects import doors
from subjects.hints import NO, YES, Actor, ball, glide, save_lesson, splash
from subjects.icons import ICONS

ICON = (16, 16)
POST_FRAME = (16, 24)
TREASURE_FRAME = (48, 56)

# The drop is downward: paving that rises to a bright lip, and the dark face below it.
LEDGE = grid("""
................
s.s.s.s.s.s.s.s.
ssssssssssssssss
stststststststst
tttttttsttttttts
tetetetstetetets
eeeeeeeteeeeeeet
eeeeeeeteeeeeeet
vevevevevevevevt
vvvvvvvevvvvvvve
vvvvvvvevvvvvvve
wwwwwwwvwwwwwwwv
wwwwwwwwwwwwwwww
kkkkkkkkkkkkkkkk
ttsdttsdttsdttsd
ssdkssdkssdkssdk
ddkkddkkddkkddkk
kkkkkkkkkkkkkkkk
""")
CHEVRON = sprite("ll.....ll lll...lll .lll.lll. ..lllll.. ...lll... ....l....")

# A tile of a shortcut's leaf. The bar is on the side from which it opens, at the top.
LEAF = grid("""
kkkkkkkkkkkkkkkk
CCCCCCGCCCCCCCGG
GGGGGGGGGGGGGGGG
aGGaaaaaaGGaaaaa
kkkkkkkkkkkkkkkk
lllFlllflllFlllf
FFFFFFFfFFFFFFFf
FFfFFFFfFFFFfFFf
FFFFFfFfFfFFFFFf
fffffffPfffffffP
fwveffPPfwveffPP
PvvetPPPPvvetPPP
kkvtkkkkkkvtkkkk
.kvtk....kvtk...
..kk......kk....
................
""")
HINGE = sprite(".vvvv. vwvvee vvssee vvsset veeett .ettt.")

CRACK = grid("""
..........k.....
.........kGk....
....k...kGk.....
...kak.kCk......
....kGkGCk..kk..
.....kCwGGkkGak.
....kGkkkCGGkk..
...kGk...kCk....
..kak...kGk.....
...k...kGk......
.......kak......
........k.......
""")
RUBBLE = grid("""
................
..kkk...........
.kwvek....kk....
.kveek...kvek...
..kkk.kk..kk....
.....kwek.......
......kk...kkk..
..kk......kwvek.
.kvek.....keetk.
..kk.......kkk..
""")

# One set of posts is round and red, and the other square and blue.
ROUND_HEAD, SQUARE_HEAD = sprites("""
...hhhhhh... wwwwwwwwwwwi
.hhwwhhRRRR. wiiiiiiiiiiS
hhwwhRRRRRRR wiiSSSSSSiiS
hhhhRRRRRRRb wiiSiiiiwiiS
hRRRRRRRRRRb wiiSiiiiwiiS
RRRRRRRRRRbb wiiSwwwwwiiS
.RRRRRRRbbb. wiiiiiiiiiiS
...bbbbbb... iSSSSSSSSSSS
""")

GEM = outlined(
    grid("""
......wwwwwCCCCGGG......
.....wwCwwwCCCCGGGG.....
....wwCCCwCCCCGCGGGa....
...wwCCCCwCCCCGCCGGGa...
..wwCCCCwCCCCCGGCCGGGa..
.wwCCCCCwCCCCCCGCCCGGGa.
wwwwwwwwwwwwwwCCCCCGGGGa
.CCCGGGGCCCCCCGGGaaaaao.
..CCCGGGGCCCCCGGaaaaoo..
...CCCGGGCCCCGGGaaaoo...
....CCCGGGCCCGGaaaoo....
.....CCGGGCCCGGaaoo.....
......CCGGGCGGaaoo......
.......CCGGCGGaoo.......
........CCGCGaoo........
.........CGCGao.........
..........CCao..........
...........Ga...........
""")
)
PLINTH = outlined(
    symmetric(
        grid("""
......vvvvvvvvv
...vvvwwvvvvvvv
.vvvvveeRRRRRRR
vvvveRRRbbbbbbb
vvveRRbbbbbMMMM
vvveRRRbbbbbbbb
evvvveRRRRRRRRR
GeevvvveeeeeeeR
aGGeeevvvvvvvvG
taaGGGGeeeeeeeG
stttaaaGGGGGGGC
.sstttttaaaaaaG
...sssttttttttt
......sssssssss
""")
    )
)


def ledge() -> Picture:
    """Two tiles of 16 by 24: the step with the shadow below it, and the arrow on it."""
    step = layered((16, 24), (LEDGE, (0, 0)))
    pen = ImageDraw.Draw(step)
    pen.rectangle((0, 18, 15, 20), translucent("k", 170))
    pen.rectangle((0, 21, 15, 23), translucent("k", 90))
    return sheet([[step, layered((16, 24), (CHEVRON, (2, 2)))]])


def post(is_square: bool, height: int) -> Picture:
    """A post that stands this many pixels out of its socket. At 0 only a rim of colour shows."""
    head = SQUARE_HEAD if is_square else ROUND_HEAD
    socket = recolored(head, "wiShRbk", "ynyymmS" if is_square else "mmmmmmb")
    picture = layered(POST_FRAME, (socket, (1, 12)))
    if height:
        side = "kiSSSSSSSSBBBk" if is_square else "krRbbbbbbbMMMk"
        picture.alpha_composite(recolored(head, "wiShRb", "SSBbbM"), (1, 12))
        picture.alpha_composite(grid(f"{side} " * height), (1, 17 - height))
        picture.alpha_composite(head, (1, 12 - height))
    return picture


def plate(is_on: bool, is_pressed: bool) -> Picture:
    """It shows the head of the posts that stand, in a ring of both colours."""

    def letter_at(column: int, row: int) -> str:
        x, y = column - 13.5, row - 13.5
        away = hypot(x, y)
        if away > 14:
            return "."
        if away > 12.4:
            return "v" if x + y < -4 else "t" if x + y > 6 else "e"
        if away > 11.4 or 8.2 < away < 9.3:
            return "k"
        if away > 9:
            quarter = atan2(y, x) / tau * 4 % 2
            return "k" if quarter % 1 < 0.12 else "R" if quarter < 1 else "i"
        return "n"

    button = post(is_on, 1 if is_pressed else 4)
    return centered((32, 32), (outlined(painted((28, 28), letter_at)), (0, 0)), (button, (0, -3)))


def rays(time: float) -> Picture:
    def letter_at(column: int, row: int) -> str:
        x, y = column - 23.5, row - 23.5
        beam = cos(8 * atan2(y, x) - time * tau)
        away = hypot(x, y)
        if not 14 < away < 23 or beam < 0.8 + away / 140:
            return "."
        return "C" if away < 18 else "G"

    return painted((48, 48), letter_at)


def treasure(time: float) -> Picture:
    """A band of light crosses the gem once in each loop."""
    gem = GEM.copy()
    band = round(time * 90) - 10
    for y in range(gem.height):
        for x in range(band - y, band - y + 3):
            if 0 <= x < gem.width and gem.getpixel((x, y)) not in (COLORS["."], COLORS["k"]):
                gem.putpixel((x, y), COLORS["w"])
    bob = round(1.4 * sin(time * tau))
    return centered(TREASURE_FRAME, (rays(time * 2), (0, -4)), (gem, (0, bob - 4)))


def plinth(is_robbed: bool) -> Picture:
    stand = recolored(PLINTH, "RbMGC", "EOGaA") if is_robbed else PLINTH
    return centered(TREASURE_FRAME, (drop_shadow(38, 14), (0, 13)), (stand, (0, 9)))


def dais() -> Picture:
    """The carpet under the plinth, which fills the cage."""

    def letter_at(column: int, row: int) -> str:
        x, y = abs(column - 43.5), abs(row - 27.5)
        edge = min(44 - x, 28 - y)
        if edge < 6:
            return "kGaMMa"[int(edge)] if int(edge) not in (3, 4) or (column + row) % 4 else "a"
        diamond = x / 1.6 + y
        return "a" if 19 < diamond < 20.2 else "b" if diamond <= 19 else "Mm"[int(diamond / 2) % 2]

    return painted((88, 56), letter_at)


def icons() -> dict[str, Picture]:
    lock = recolored(doors.PLATE.resize((15, 15), 0), "wvet", "GGao")
    keyhole = grid(".GGG. GGGGG GGGGG .GGG. ..G.. .GGG. .GGG.")
    wall = painted(ICON, lambda x, y: "s" if y % 5 == 0 or (x + y // 5 * 4) % 8 == 0 else "e")
    gem = sprite("""
...wwCCCCGG...
..wwCwCCGCGG..
.wwCCwCCGCCGa.
wwwwwwwwCCGGGa
.CCGGCCCGGaao.
..CCGGCCGaao..
...CCGCCGao...
....CGGCao....
.....CGao.....
......Ga......
""")
    small = plate(False, False).crop((1, 1, 31, 31)).resize((15, 15), 0)
    parts = {
        "door": [lock, keyhole],
        "ledge": [LEDGE.crop((0, 2, 16, 18)), CHEVRON],
        "shortcut": [LEAF],
        "secret": [wall, CRACK],
        "switch": [small],
        "posts": [post(True, 5).crop((0, 6, 16, 22))],
        "treasure": [gem],
    }
    return {name: centered(ICON, *((it, (0, 0)) for it in each)) for name, each in parts.items()}


def verdict(step: int, no: range, yes_from: int) -> list[Actor]:
    return [(NO, (-8, -11))] if step in no else [(YES, (35, -11))] if step >= yes_from else []


def ledge_lesson(step: int) -> list[Actor]:
    """The ball hops down, and cannot get back."""
    piece = layered((16, 24), (ledge().crop((0, 0, 16, 24)), (0, 0)), (CHEVRON, (2, 2)))
    edge = sheet([[piece] * 3]).rotate(90, expand=True)
    x = glide(step, 1, 13, -32, 30) - glide(step, 18, 23, 0, 18) + glide(step, 24, 28, 0, 12)
    rolling, (_, y) = ball(x, 30)
    hop = round(8 * sin(min(1, max(0, (step - 6) / 6)) * tau / 2))
    marks = [(YES, (35, -11))] if 12 < step < 18 else [(NO, (14, -11))] if step > 23 else []
    return [(edge, (0, 0)), (rolling, (x, y - hop)), *marks]


def shortcut_lesson(step: int) -> list[Actor]:
    """Its spikes turn the ball away. From the side of the bar it flies open."""
    leaf = LEAF.rotate(-90)
    if step < 14:
        x = glide(step, 0, 7, -34, -14) - glide(step, 8, 12, 0, 12)
        return [(leaf, (0, -8)), (leaf, (0, 8)), ball(x, -26), *verdict(step, range(8, 14), 99)]
    gap = glide(step, 21, 24, 0, 15)
    leaves = [(leaf, (0, -8 - gap)), (leaf, (0, 8 + gap))]
    x = glide(step, 16, 27, 36, -30)
    return [*leaves, *splash(step - 21, "G", 0), ball(x, -30), *verdict(step, range(0), 26)]


def secret_lesson(step: int) -> list[Actor]:
    wall = painted((16, 34), lambda x, y: "s" if y % 6 == 0 or (x + y // 6 * 4) % 8 == 0 else "e")
    x = glide(step, 7, 22, -32, 24)
    glint = recolored(CRACK, "GC", "Cw") if step % 4 < 2 else CRACK
    actors = [(wall, (0, 0)), (glint, (0, 1))] if step < 12 else [(RUBBLE, (0, 8))]
    if step < 21:
        actors += [(ICONS["coin"], (22, -5)), (ICONS["coin"], (30, 7))]
    return [*actors, *splash(step - 12, "G", 0), ball(x, 24), *verdict(step, range(0), 22)]


def switch_lesson(step: int) -> list[Actor]:
    """Red posts sink and blue ones rise."""
    is_on = step >= 9
    x = glide(step, 1, 9, -38, -18) + glide(step, 15, 25, 0, 42)
    rise = glide(step, 9, 13, 0, 7)
    reds = [(post(False, 7 - rise), (12, y)) for y in (-13, -3, 7)]
    blues = [(post(True, rise), (36, y)) for y in (-13, -3, 7)]
    button = (plate(is_on, 9 <= step < 17), (-16, 0))
    return [button, *reds, *blues, *splash(step - 9, "i", -16), ball(x, 24)]


def treasure_lesson(step: int) -> list[Actor]:
    """Lava follows the thief."""
    x = glide(step, 1, 9, -40, -18) + glide(step, 12, 28, 0, 48)
    front = glide(step, 13, 31, 0, 52)

    def letter_at(column: int, row: int) -> str:
        depth = front - column + 2 * sin(row / 2 + step)
        crust = sin(column / 2.5 + step / 4) * sin(row / 2.5)
        return "." if depth < 2 else "C" if depth < 4 else "O" if crust < 0.3 else "E"

    gem = (GEM, (-16, -5)) if step < 9 else (icons()["treasure"], (x, -10))
    lava = (painted((84, 34), letter_at), (0, 0))
    return [(PLINTH, (-16, 8)), lava, *splash(step - 9, "C", -16), ball(x, 30), gem]


def draw() -> None:
    for thing, comic in {
        "ledge": ledge_lesson,
        "shortcut": shortcut_lesson,
        "secret": secret_lesson,
        "switch": switch_lesson,
        "treasure": treasure_lesson,
    }.items():
        save_lesson(thing, comic)
    save("4_things/ledge/ledge.png", ledge())
    save("4_things/shortcut/shortcut.png", sheet([[LEAF, centered(ICON, (HINGE, (0, 0)))]]))
    secret = [centered(ICON, (part, (0, 0))) for part in (CRACK, RUBBLE)]
    save("4_things/secret/secret.png", sheet([secret]))
    heights = [0, 1, 3, 5, 7, 9]
    posts = [[post(is_square, height) for height in heights] for is_square in (False, True)]
    save("4_things/posts/posts.png", sheet(posts))
    plates = [[plate(is_on, is_down) for is_down in (False, True)] for is_on in (False, True)]
    save("4_things/switch/switch.png", sheet(plates))
    save("4_things/treasure/dais.png", dais())
    save_animations(
        "4_things/treasure/treasure",
        [
            Animation("gem", [treasure(step / 16) for step in range(16)], 12),
            Animation("carried", [centered(TREASURE_FRAME, (icons()["treasure"], (0, 0)))]),
            Animation("plinth", [plinth(False)]),
            Animation("robbed", [plinth(True)]),
        ],
    )
    for name, icon in icons().items():
        save(f"4_things/{name}/icon.png", icon)
