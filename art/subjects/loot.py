"""Coins, and what else a chest can hold."""

from kit.files import Animation, save_animations
from kit.pixels import Picture, centered, drop_shadow, mirrored, sprite, sprites

FRAME = (20, 20)

COIN, COIN_TURNED, COIN_EDGE = sprites("""
..CCGG.. ...CG... ...CG...
.CGGGGG. ..CGGa.. ...Ca...
CGGCaGGa .CGCaGa. ...Ca...
CGGCaGGa .CGCaGa. ...wa...
GGGCaGGa .GGCaGa. ...Ga...
GGGCaGGa .GGCaGa. ...Ga...
GGGaaGaa .GGaaGa. ...Ga...
.GGGGaa. ..GGaa.. ...Ga...
..aaaa.. ...aa... ...aa...
""")

CLOCK, SHIELD = sprites("""
....iiii.... vwwwwvvvvvve
.....SS..... wllllllFFFFe
...iiiiSS... wlCllllFFFFe
..iwwwwwwS.. wllllwvFFFFe
.iwwwkwwwvS. vllwwwvvvFFe
.iwwwkwwwvS. vllwwwvvvFFe
.iwwwkkkwvS. vllllwvFFFFt
.SwwwwwwwvB. .vlllwvFFFt.
.SwwwwwwvvB. .vlllllFFft.
..SvwwvvvB.. ..elllFFft..
...SSBBBB... ...eelftt...
............ .....tt.....
""")

HEART = sprite("""
.RRRR..RRRR.
RhwhRRRRRRRb
RwhRRRRRRRRb
RhRRRRRRRRRb
RRRRRRRRRRbb
.RRRRRRRRbb.
..RRRRRRbb..
...RRRRbb...
....RRbb....
.....bb.....
""")


def hovering(body: Picture, lift: int) -> Picture:
    return centered(FRAME, (drop_shadow(8, 3), (0, 7)), (body, (0, -lift)))


def bobbing(name: str, body: Picture) -> Animation:
    return Animation(name, [hovering(body, lift) for lift in (0, 1, 2, 1)], 6)


def draw() -> None:
    spin = [*[COIN] * 5, COIN_TURNED, COIN_EDGE, mirrored(COIN_TURNED)]
    coin = Animation("coin", [hovering(pose, 0) for pose in spin], 10)
    prizes = [bobbing("time", CLOCK), bobbing("shield", SHIELD), bobbing("life", HEART)]
    save_animations("1_basics/effects/loot", [coin, *prizes])
