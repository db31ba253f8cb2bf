"""Icons of the HUD and the menus, each 16 pixels square."""

from kit.files import save
from kit.pixels import Picture, centered, recolored, sprites
from subjects.ball import portrait
from subjects.enemies import SLIME_ROUND
from subjects.loot import CLOCK, HEART, SHIELD

SIZE = (16, 16)


def named(names: str, text: str) -> dict[str, Picture]:
    return dict(zip(names.split(), sprites(text), strict=True))


HAZARDS = named(
    "flame skull bat mimic lock",
    """
.....E...... ...vwwwwv... .L........L. .CCaaaaaaCG. ...vvvvee...
.....EE..... .vwwwwwwwvv. .LL......LL. GkkkaaaakkkG ..vv....et..
....EOE..E.. .wwwwwwwwwv. .LRLLLLLLRL. GkRRkaakRRkG ..ve....et..
.E..EOOE.E.. wwwwwwwwwwve .LLLLLLLLLL. aGGGGGGGGGGa ..ve....et..
.EEEOGOEEOE. wwkkkwwkkkve LLkkLLLLkkLV .wwMwwwwMww. .CCCGGGGGGa.
EEOOOGGOOOE. wwkkkwwkkkve LLCCkLLkCCLV .wmmmwwmmmw. .CGGGGGGGGa.
EOOOGGGGOOEE vwkkwwwwkkve LLCCCLLCCCLV .mmmRRRRmmm. .GGGGkkGGGa.
EOOGGCCGGOOE .vwwwkkwwve. VLLLLLLLLLVV .wmwRhRRwmw. .GGGGkkGGGa.
EOOGCCCCGOOE ..vwwwwwve.. .VLkkkkkkVV. aGGGGGGGGGGa .GGGGGkGGGa.
.EOGCCCCGOE. ..vwkwwkve.. .VVwkkkkwVV. aGooooooooGa .GGGGGkGGaa.
.EEOGCCGOEE. ..vvkvvkve.. ..VwVVVVwV.. aGUUUUUUUUGa .aaaaaaaaao.
...EEEEEE... ............ ....VVVV.... oaaaaaaaaaao ............
""",
)

PROGRESS = named(
    "coin trophy ghost map",
    """
...CCCGGG... ..CCCGGGGa.. ...wwwwwi... AAAaaaaAAAAa
..CGGGGGGG.. GGCGGGGGGaGa ..wwwwwwwi.. ACCAAAACRCRa
.CGGaaaaGGa. G.CwGGGGGa.a .wwwwwwwwwi. ACCAAAACCRCa
CGGaGGGGCGGa G.CwGGGGGa.a .wwkkwwkkwi. ACCAAAACRCRa
CGaGGCaGGCGa .GCGGGGGGaa. .wwkkwwkkwi. ACCAAooCCCCa
CGaGGCaGGCGa ...GGGGGa... .wwwwwwwwwi. ACCAoAAoCoCa
GGaGGCaGGCGa ....GGGa.... .wwwwwwwwii. ACCAAAACCCCa
GGaGGCaGGCGa .....Ga..... .wwwwwwwwii. ACCoAAACCCCa
GGGaGGGGCGaa .....Ga..... .iwwwwwwiiS. AoCAAAACCCCa
.GGGCCCCGaa. ...CGGGGa... .iiiiiiiiSS. ACCAAAACCCCa
..GGGGGGaa.. ..oooooooU.. .ii.iiiS.SS. AAAaaaaAAAAa
...aaaaaa... ..UUUUUUUU.. .i...iS...S. ...oooo.....
""",
)

MENU = named(
    "play maze sun seed gear scroll",
    """
..CC........ hhhhhhhhh..h .....GG..... .......llll. .....vv..... .AAAAAAAAAa.
..CGGG...... rbbbbbbbb..r .G...GG...G. .lll..llllF. ..v.vvvv.e.. AaCCCCCCCCAa
..CGGGG..... r..........r ..G......G.. llllF.lllFF. .vvvvvvvvee. AaCCCCCCCCAa
..CGGGGGG... r..hhhhhh..r ....CCGG.... .llFFFlFFF.. ..vvveeeee.. .oCoooooCCo.
..GGGGGGGG.. r..rbbbbr..r ...CwCGGG... ..FFFlF..... .vvve..eeet. ..CCCCCCCC..
..GGGGGGGGG. r..r....r..r GG.CCGGGG.GG .....lF..... vvve....eett ..CooCoooC..
..GGGGGGGaa. r..r....r..r GG.GGGGGa.GG .....lF..... vvve....eett ..CCCCCCCC..
..GGGGGGaa.. r..r..hhrhhr ...GGGGaa... ....AAaa.... .vvee..eett. ..CooooCCA..
..GGGGaaa... b..r..bbbbbr ....Gaaa.... ...AAaaao... ..eeeeeett.. ..CCCCCCAA..
..GGaaa..... ...r.......r ..G......G.. ...Aaaaoo... .eeeeeetttt. .AAAAAAAAAAa
..Gaaa...... ...r.......r .G...GG...G. ...aaaooo... ..e.ettt.t.. .aCCCCCCCCAa
..aa........ hhhrhhhhhhhr .....GG..... ....oooo.... .....tt..... ..aaaaaaaaa.
""",
)

CONTROLS = named(
    "pause copy assist door back",
    """
............ ....vvvvvve. .........wwi ...vvvvee... ............
.wwww..wwww. ....veeeeet. .......wwwwi .vvkkkkkket. ....w.......
.wwwv..wwwv. ....veeeeet. .....wwwwiwi .vkaaoaaokt. ...ww.......
.wwwv..wwwv. .wwwwwwwket. ....wwwwiwi. vekaaoaaoktt ..wwwwwwv...
.wwwv..wwwv. .wwwwwwvket. ...wwwwiwii. vekUUUUUUktt .wwwwwwwwv..
.wwwv..wwwv. .wttttwvket. ...wwwiwiS.. vekaaoaaoktt ..vwwvvvwwv.
.wwwv..wwwv. .wwwwwwvket. ..wwwiwiS... vekaaoaGoktt ...vw....wv.
.wwwv..wwwv. .wtttwwvktt. ..wwiiiiS... vekaaoaGoktt ....v....wv.
.wwwv..wwwv. .wwwwwwv.... ..wiiSS..... vekaaoaaoktt ........wwv.
.wwwv..wwwv. .wttttwv.... ..iSS....... vekUUUUUUktt ....wwwwwv..
.vvve..vvve. .wwwwwwv.... .i.......... vekaaoaaoktt ....vvvvv...
............ .vvvvvvv.... i........... ttkooUooUkts ............
""",
)

STAIRS = named(
    "stairs",
    """
........CCCC
........Gaaa
........Gaaa
....CCCCGaaa
....Gaaaaaao
....Gaaaaaao
CCCCGaaaaaao
Gaaaaaaaaaao
Gaaaaaaaaaao
oooooooooooo
""",
)

BORROWED = {
    "heart": HEART,
    "heart_empty": recolored(HEART, "Rhwb", "sttd"),
    "clock": CLOCK,
    "shield": SHIELD,
    "slime": SLIME_ROUND,
    "ball": portrait(),
}
ICONS = HAZARDS | PROGRESS | MENU | CONTROLS | STAIRS | BORROWED


def draw() -> None:
    for name, icon in ICONS.items():
        save(f"1_basics/icons/{name}.png", centered(SIZE, (icon, (0, 0))))
