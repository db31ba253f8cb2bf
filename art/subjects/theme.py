"""Nine-patches and small parts of the menus' theme, and the palette as a script."""

from kit.files import save, save_text
from kit.palette import ENTRIES
from kit.pixels import Picture, grid, layered, mirrored, outlined, recolored, sprite, symmetric

PANEL = symmetric(
    grid("""
.kkkkkk.....
kCCGGGGkkkkk
kCGaaaakeeee
kGakkkkktttt
kGakGakkkkkk
kGakakdddddd
kGakkdnnnnnn
.kkkkdnnnnnn
.ketknnnnnnn
.ketknnnnnnn
.ketknnnnnnn
.ketknnnnnnn
.ketknnnnnnn
.ketknnnnnnn
.ketknnnnnnn
.ketknnnnnnn
.kkkknnnnnnn
kGGkknnnnnnn
kGakGknnnnnn
kGakaakkkkkk
kGakkkkktttt
kGGGGGakssss
kaaaaookkkkk
.kkkkkk.....
""")
)
HUD_PANEL = symmetric(
    grid("..kkkk .kssss ksnnnn ksnnnn ksnnnn ksnnnn ksnnnn ksnnnn ksnnnn kdnnnn .kdddd ..kkkk")
)
FIELD = symmetric(
    grid(".sssss skkkkk skkkkk skkkkk skkkkk skkkkk skkkkk skkkkk skkkkk skkkkk tkkkkk .ttttt")
)
FILL = symmetric(grid(".kkkk kCCCC kGGGG kGGGG kGGGG kGGGG kGGGG kGGGG kaaaa .kkkk"))

BUTTON = symmetric(
    grid("""
..kkkkkk
.keetttt
ketsssss
ktssssss
ktssssss
ktssssss
ktssssss
ktssssss
ktssssss
ktssssss
ktssssss
ktssssss
kdtsssss
kddddddd
.knnnnnn
..kkkkkk
""")
)
PRESSED_BUTTON = symmetric(
    grid("........ ..kkkkkk .knnnnnn" + " knqqqqqq" * 10 + " kVqqqqqq .kVVVVVV ..kkkkkk")
)
FOCUS = symmetric(
    grid("..CCCCGG .CC..... CC...... C......." + " G......." * 9 + " GG...... .GG..... ..GGGGGG")
)

GRABBER = sprite(".wwwwv. wwvvvve wvvvvve wvevtve wvevtve wvevtve wvevtve wvvvvve vvvvvee .eeeet.")
KNOB = sprite(
    ".wwwwwwww. wwvvvvvvve wvvvvvvvve wvvevvevve wvvevvevve wvvevvevve"
    " wvvevvevve wvvvvvvvve wvvvvvvvve vvvvvvvvee eeeeeeeeet .tttttttt."
)
TRACK = symmetric(
    grid("..kkkkkkkkkk .kffffffffff" + " kfFFFFFFFFFF" * 7 + " kFllllllllll .kkkkkkkkkkk")
)
TICK = grid(".....w ....ww w..ww. wwww.. .ww...")
ARROW = grid("C..... CG.... CGG... CGGG.. CGGGG. GGGGGa GGGGa. GGGa.. GGa... Ga.... a.....")


def toggle(on: bool) -> Picture:
    if on:
        return layered((24, 14), (TRACK, (0, 2)), (TICK, (4, 5)), (KNOB, (12, 0)))
    return layered((24, 14), (recolored(TRACK, "fFl", "nds"), (0, 2)), (KNOB, (0, 0)))


def palette_script() -> list[str]:
    return [
        "class_name Palette",
        "## The colours that all the game's art is drawn in. Orange and ember belong to fire.",
        "##",
        "## Written by art/draw.py from art/kit/palette.py.",
        "",
        *(f'const {name.upper()} := Color("{code}")' for _, name, code in ENTRIES),
    ]


def draw() -> None:
    pictures = {
        "panel": PANEL,
        "hud_panel": HUD_PANEL,
        "field": FIELD,
        "fill": FILL,
        "button_normal": BUTTON,
        "button_hover": recolored(BUTTON, "etsd", "vLVq"),
        "button_primary": recolored(BUTTON, "etsdn", "hrbMm"),
        "button_disabled": recolored(BUTTON, "etsd", "sddn"),
        "button_pressed": PRESSED_BUTTON,
        "button_focus": FOCUS,
        "grabber": GRABBER,
        "toggle_on": toggle(on=True),
        "toggle_off": toggle(on=False),
        "arrow_right": outlined(ARROW),
        "arrow_left": outlined(mirrored(ARROW)),
    }
    for name, picture in pictures.items():
        save(f"7_shell/theme/{name}.png", picture)
    save_text("1_basics/palette.gd", palette_script())
