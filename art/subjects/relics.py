"""The pictures of relics, knights, ranks and the Daily's twists."""

from math import atan2, cos, hypot, sin

from kit.files import save
from kit.pixels import Picture, centered, grid, grids, layered, recolored, sheet, sprite
from subjects.ball import EYE, SLIT, STEEL, Armour, armour_map, material, portrait
from subjects.enemies import SLIME_ROUND
from subjects.icons import HAZARDS, PROGRESS, SIZE, named
from subjects.loot import CLOCK

RELICS = (
    named(
        "flint lantern firecracker oil corona pitch powder_keg",
        """
.......G...C ....vvvv.... ..........CG ....oooo.... .O...OO...O. .....O...... ........CG..
....C...G.G. ...v....e... ........aG.O ....aaao.... .OO..GG..OO. ....OGO..O.. .......a.O..
......G.CC.. ....eeet.... .......a.... ....ivvS.... .OGO.GG.OGO. ..O.OGCO.OO. ...oaaaaoo..
...vvv..CwG. ..vvveeeet.. ......hRR... ....i..S.... .OGGOGGOGGO. ..OOGCCGOGO. ..oAAaaaaoU.
..vwvvee..G. ..eCCCCCGt.. .....hRRRb.. ...iw...S... .GCCGGGGGGa. .eeeeeeeeett .vvvvveeeett
.vwvveeet..C ..eCCwwCGt.. ....wwRRb... ..iwGGGGGS.. .GCGGGGGGGa. ..sqqLqqqqs. .aAakkkkaooU
.vvveeetts.. ..eCwwOCGt.. ...hRwvb.... .iwCGGGGGaS. .GRRGiiGRRa. ..tqtqqtsqs. .aAakwwkaooU
vveeeettts.. ..eCwOOGGt.. ..hRRRe..... .iCGGGGGGaS. .GRbGiSGRba. ..ttttqtsss. .aAaakkaaooU
veettttsss.. ..eGGOEGat.. .wwRRb...... .iGGGGGGaaS. .GGGGGGGGaa. ..etttttsss. .vvvvveeeett
.ettsssss... ..eGGGGaat.. hRwvb....... .iGGGGGaaaS. .aaaaaaaaoo. ..ettttssss. ..oaaaaaooU.
..tssss..... .vvveeeettt. RRRe........ ..SaaaaaaS.. ............ ...ttsssss.. ...oooooUU..
............ .eetttttsss. .Rb......... ...SSSSSS... ............ ............ ............
""",
    )
    | named(
        "lodestone purse spring gong magnet ransom hourglass",
        """
...GCCGGG... ...aA..Aa... ..wvvvvvve.. oaaaaaaaaaao ...hRRRRR... ..CCG..GGG.. oaaaaaaaaaoU
..CyyyyyyG.. ...oAAAAo... ..eeeeeeet.. oU.e....e.oU ..hRRRRRRb.. .CwCGGGGGGa. .iw......iS.
.CyyyyyyRya. ....RRRb.... ........lF.. oU..CCGG..oU .hRRb..RRRb. CCGGGaaGGGGa .iwAAAAAAiS.
CyyyyyyRRyya ...aAAaao... ...llllFf... oU.CwCGGa.oU .hRb....RRb. CGGGaCCaGGGa ..iCAAAAaS..
CyyyyyRRyyya ..aAAaaaao.. ..lF........ oUCCGaaGGaoU .RRb....RRb. GGGGaCaGGGGa ...iCAAaS...
GyyyyCRbyyya .aAAaCGGaoo. ...FFFFll... oUCGaCCaGaoU .RRb....RRb. .GGGGaCaGGa. ....iAaS....
GyyyvwGyyyya .aAaCGaGGoo. ........lF.. oUGGaCGaGaoU .RRb....RRb. ..GGaCCaGa.. ....i.AS....
Gyyywvyyyyya aAAaGGaGaooU ...llllFf... oUGGGaaGaaoU .RRb....RRb. ...GGaaGa... ...iw.A.S...
Gyywvyyyyyyo aAaaaGGaaooU ..lF........ oU.GGGGaa.oU .wve....wve. ....GGGa.... ..iw..A..S..
.Gyvyyyyyyo. aaaaaaaaooUU ...FFFFFf... oU..aaaa..oU .vve....vve. .....Ga..... .iw.CAAa.iS.
..ayyyyyyo.. .ooooooooUU. ..wvvvvvve.. oU........oU ............ ............ .iCCAAAAAaS.
...aaaooo... ..UUUUUUUU.. ..eeeeeeet.. ooU......ooU .i.i....i.i. ............ oaaaaaaaaaoU
""",
    )
    | named(
        "phoenix fuse salamander skipping_stone metronome laurel lance",
        """
.......ORRRR ........C..G .....RRRR... ............ .....ao...G. ..l......l.. ..........ww
.....OOGORR. .........CO. ....RhRkRR.. ......vvve.. ....aAao.CG. .lF......Fl. ........wwv.
....OGGGOOR. .......GOwCG .R..RRRRRb.. ....vwwvveet ....aUUo.v.. lF.l....l.Fl .......wwve.
...OGGCGORR. ........CO.. .bRRRGRbb.R. ....eveeetts ...aAUUov... .llF....Fll. ......wvve..
...OGCGOOR.. ......Aa.G.. ...RRRRRRRb. ......ttss.. ...aUUUvo... lF........Fl .....wvve...
..OGCGGORR.. ..AAaa...... ...RGRb..... ..w......... ..aAUUGGoo.. llFl....lFll ..G.wvve....
..OGCGOOR... .Aa......... ...RRRb..... .w.......... ..aAUUGaoo.. .FlF....FlF. ..GGvve.....
..GCGORR.... .Aa......... .RRRGRRRR... .w...i...... .aAUUvUUUoo. .lF......Fl. ...GGe......
..GCOR...... ..aAAAaa.... .R.bRRb.bR.. i.i.i.i...i. .aAUUvUUUoo. ..llF..Fll.. ..RoaGa.....
..C......... .......Ao... ....bRRb...R SiSiSSSiiiSS aAAAAGaaaooU ...FFRRFF... .RRR.aa.....
.C.......... .......ao... .....bRRRRR. SSSSBSSSSSSB aaaaaaaooooU ....RbbR.... aoRb........
C........... ..aaaaoo.... .......bbb.. .BBB..BBBBB. .UU......UU. ...Rb..bR... oU..........
""",
    )
    | named(
        "pickaxe brake_shoe comet tuning_fork sling pumice match",
        """
...wvvvv.... ...vvve..... i.....S..... ...wv..wv... .aA......Aa. ............ ........O...
.wvveeevve.. .vveeeett... .Si..Si..... L..wv..wv..L .aAR....RAa. ....wvvv.... .......OGO..
ve....aoeet. .ve.te.et.O. ..Sii.Si.... .L.ve..ve.L. .aoRb..Rbao. ..vwvvtvve.. ......OGCGO.
.....ao..et. ve..te..tGO. S..iiiSii... .L.ve..ve.L. ..ao.CG.ao.. .vvtvvvvvet. ......OCwCO.
....ao....et vtttGGtttCOE .Si.iwiiii.. L..ve..ve..L ..aoRGaRao.. .vvvvvtveet. ......GRRGE.
...ao.....et veeeGaeetCOE ..SiiiwwwCi. ...ve..ve... ...ao..ao... vvtvveeetett ......RRbE..
..ao.......t et..te..tCOE ...SiwwwwCCi ...vevvet... ....aaao.... OveeeteeettO .....Aab....
.ao.....CG.. .et.te.tsGOE ....iwwwwCCG ....eeet.... .....ao..... GOOettttsOOG ....Aa......
ao.....CGGa. .etttttssOE. ....iwwwCCGG .....ve..... .....Ao..... EOGGOOOOGGOE ...Aa.......
oU.....GGaa. ...tsss.OE.G .....CCCCGGa .....ve..... .....ao..... .EEOOGGOOEE. ..Aa........
........aa.. ......G...C. ......GGGGa. ....LLLV.... .....Ao..... ...EEEEEE... .Aa.........
............ ....C...G... .......aaa.. .....VV..... .....oU..... ............ ao..........
""",
    )
)

DIGITS = """
.w. ww. ww. w.w www .ww www www
ww. ..w ..w w.w w.. w.. ..w w.w
.w. .w. .w. www ww. www .w. www
.w. w.. ..w ..w ..w w.w .w. w.w
www www ww. ..w ww. www .w. www
"""
PENNANT = sprite("""
CGGGGGGGa
.RRRRRRb.
.RRRRRRb.
.RRRRRRb.
.RRRRRRb.
.RRRRRRb.
.RRRRRRb.
.RRRRRRb.
.RRRbRRb.
.RRb.RRb.
.Rb...Rb.
""")


def heavy(x: float, y: float, z: float, _fine: bool) -> str:
    """Black iron with a cross for a visor, ivory horns and a row of rivets."""
    if hypot(abs(x) - 0.68, y + 0.62) < 0.3 and z > -0.3:
        return "wCAa"
    if z > 0.5 and (-0.2 < y < 0.14 or (abs(x) < 0.14 and -0.2 < y < 0.66)):
        return "RRRR" if 0.15 < abs(x) < 0.43 and y < 0.14 else SLIT
    if -0.45 < y < -0.2 or 0.66 < y < 0.82:
        return "wvet" if cos(atan2(x, z) * 10) > 0 else "tssd"
    return "tssd" if abs(x) < 0.9 else "etts"


def bouncy(x: float, y: float, z: float, _fine: bool) -> str:
    """A jester's quilted stripes, with a bell on top."""
    if y < -0.85:
        return "CGGa"
    if z > 0.45 and -0.14 < y < 0.29:
        return "wwww" if 0.15 < abs(x) < 0.43 and y < 0.14 else SLIT
    return "CllF" if sin(atan2(x, z) * 4) > 0 else "wLLV"


def ember(x: float, y: float, z: float, fine: bool) -> str:
    """The plain knight's armour, charred, with fire in its seams."""
    plain = material(x, y, z, fine)
    return {STEEL: "hrbM", SLIT: SLIT, EYE: "CCCC", "hRRb": "CCGO"}.get(plain, "GOOE")


KNIGHTS: dict[str, Armour] = {"plain": material, "heavy": heavy, "bouncy": bouncy, "ember": ember}


def twists() -> dict[str, Picture]:
    streaks = grid("iiiw. ..... .iiw. ..... iiiw. ..... ..iw.")
    return {
        "swarm": centered(SIZE, (SLIME_ROUND, (0, 0))),
        "rush": recolored(CLOCK, "iSB", "hRb"),
        "slick": recolored(RELICS["oil"], "CGa", "wiS"),
        "market": PROGRESS["coin"],
        "fireworks": recolored(RELICS["firecracker"], "hRb", "LVq"),
        "bonfire": HAZARDS["flame"],
        "pinball": recolored(RELICS["gong"], "CGa", "wLV"),
        "hurry": layered(SIZE, (streaks, (0, 4)), (portrait(12), (4, 2))),
    }


def save_icon(folder: str, picture: Picture) -> None:
    save(f"6_play/{folder}/icon.png", centered(SIZE, (picture, (0, 0))))


def draw() -> None:
    for name, picture in RELICS.items():
        save_icon(f"relics/{name}", picture)
    for name, picture in twists().items():
        save_icon(f"twists/{name}", picture)
    for index, digit in enumerate(grids(DIGITS)):
        save_icon(f"ranks/rank_{index + 1}", layered(SIZE, (PENNANT, (2, 1)), (digit, (6, 4))))
    for name, armour in KNIGHTS.items():
        save_icon(f"knights/{name}", portrait(made_of=armour))
        if armour is not material:
            maps = [[armour_map(shade, armour)] for shade in range(len(STEEL))]
            save(f"6_play/knights/{name}/armour.png", sheet(maps))
