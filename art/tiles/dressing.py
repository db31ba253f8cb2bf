"""Ornaments larger than a tile, which the game scatters over a floor. See dressing.gd."""

from math import atan2, hypot, sin
from random import Random

from PIL import Image

from kit.pixels import Picture, dither
from tiles.roles import Patch, Role, patches, stamped

CELL = 32
EMPTY: Patch = [[Role.HOLLOW] * CELL for _ in range(CELL)]

# The wall's front face is rows 5 to 11 of these.
LAMP, BANNER, CHAINS, CREEPER = patches("""
______________ ______________ ______________ ______________
______________ ______________ ______________ ____gG___g____
______kk______ ______________ ______________ __gGgggGggg___
_____kllk_____ kkkkkkkkkkkkkk ______________ _gggGgggggGgg_
____kffffk____ killllllllllik ______________ _gg#ggGg#gggg_
___kkkkkkkk___ _kkbbbbbbbbkk_ __kkk____kkk__ _Gg_#gg#_gG#__
___kiiwwiik___ __kbBBBbBBbk__ __klk____klk__ _g#__gG__gg___
___kiwwwwik___ __kbBBBbBBbk__ __kkk____kkk__ _gG__g#__#g___
___kiwwwwik___ __kbBBBbBBbk__ ___p______p___ _#g__Gg___G___
___kiiwwiik___ __kbBBBbBBbk__ __pkp____pkp__ __g__#g___g___
___kkiiiikk___ __kbBBBbBBbk__ ___p______p___ __G___g___#___
____kffffk____ __kbBBBbBBbk__ __pkp____pkp__ __#___G_______
_____kddk_____ __kbBBkkBBbk__ ___p_____kpk__ ______#_______
______kk______ __kiBk__kBik__ __p_p____pkp__ ______________
______________ __kkk____kkk__ __p_p_____p___ ______________
______________ ______________ ___p__________ ______________
""")
CRYSTALS, SPIRES = patches("""
______kk________ _____kk_________
_____kwik_______ ____kltk________
_____kwiik______ ____kltk___kk___
_kk__kwiik______ ___klttfk_kltk__
kwik_kwiik__kk__ ___klttfk_kltk__
kwiikkwiGk_kwik_ _kkklttfkklttfk_
_kwiikwiGkkwiik_ kltkltffkklttfk_
_kwiGkwiGkwiiGk_ kltltttfdkltffk_
__kiGkiiGkwiGk__ lttlttffdlttffdk
_kfkGkiGGkiGkfk_ ttfttfffdttfffdk
kftfkkkkkkkkftdk fffffffddffffddk
_kdddffdddffddk_ kdddddddddddddk_
""")
RIBS, MUSHROOMS, SLABS = patches("""
________________________ ________________________ ____++++++______________
_______p__p__p__________ _______kkkkk____________ ___+......-___++++______
______p-_p-_p-_p________ ______kGGiGGk___________ ___+......-__+....-_____
_ppp__p__p__p_p-________ _____kGiGGGggk___kkk____ ___+.....--__+....-_____
ppppp_p__p__p_p_________ _____kgggggggk__kGiGk___ ____------____----______
p-p-ppppppppppppp_pp_p__ __kk__kkkpkkk__kGGgggk__ _________++++++++_______
ppppp-p--p--p-p--_--_-__ _kGGk___kpk_____kkpkk___ _+++____+........-______
-p-p-_p__p__p_p_________ kGgggk__kpk______kpk____ +...-___+........-__++__
_-_-__p__p__p_-p________ _kkpk__-kpk-____--p--___ +...-___+.......--_+..-_
______-p_-p_-p_-________ __-p-___---______---____ _---_____--------___--__
_______-__-__-__________ ___-____________________ ________________________
""")


def blob(seed: int, x: int, y: int) -> float:
    """From 0 in the middle of an uneven round patch to 1 at its edge."""
    across, down = x - 15.5, (y - 15.5) * 1.3
    angle = atan2(down, across)
    return hypot(across, down) / (12 + 2.2 * sin(angle * 3 + seed) + 1.3 * sin(angle * 5 - seed))


def stain(seed: int, x: int, y: int) -> Role:
    return Role.SHADE if blob(seed, x, y) < 0.8 + 0.25 * dither(x, y) else Role.HOLLOW


def overgrowth(seed: int, x: int, y: int) -> Role:
    def grows(row: int) -> bool:
        return blob(seed, x, row) < 0.45 + 0.6 * Random(f"{seed} {x // 2} {row // 2}").random()

    if grows(y):
        return Role.GROWTH if not grows(y - 1) else Role.FLOOR_LIGHT
    return Role.FLOOR_DARK if grows(y - 1) else Role.HOLLOW


def puddle(seed: int, x: int, y: int) -> Role:
    if blob(seed, x, y) > 0.85:
        return Role.FLOOR_LIGHT if blob(seed, x, y - 1) <= 0.85 else Role.HOLLOW
    glint = (y == 14 and 10 < x < 17) or (y == 17 and 15 < x < 20)
    return Role.PEBBLE if glint else Role.FLOOR_DARK


def placed(patch: Patch, top: int) -> Patch:
    return stamped(EMPTY, patch, (CELL - len(patch[0])) // 2, top)


def dressing() -> Picture:
    """One row of cells, in the order of dressing.gd's Ornament."""
    on_masonry = [placed(patch, 12) for patch in (LAMP, BANNER, CHAINS, CREEPER)]
    on_rock = [placed(patch, 8) for patch in (CRYSTALS, SPIRES)]
    spread = [
        [[paint(seed, x, y) for x in range(CELL)] for y in range(CELL)]
        for seed, paint in enumerate([stain, stain, overgrowth, overgrowth, puddle])
    ]
    cells = on_masonry + on_rock + spread + [placed(p, 10) for p in (RIBS, MUSHROOMS, SLABS)]
    pixels = bytes(role for y in range(CELL) for cell in cells for role in cell[y])
    return Image.frombytes("P", (CELL * len(cells), CELL), pixels)
