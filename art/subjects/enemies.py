"""The slime and the bat."""

from kit.files import Animation, save_animations
from kit.pixels import Picture, centered, drop_shadow, grids, outlined, sprites, symmetric

FRAME = (28, 28)

SLIME_ROUND, SLIME_FLAT, SLIME_TALL = sprites("""
................ ................ .......ll.......
................ ................ ......llll......
.......ll....... ................ .....lCllll.....
.....llllll..... ................ ....lCwlllll....
....lCwlllll.... ......llll...... ....lClllllF....
...lCwlllllll... ...llCwllllll... ...llkklllkkF...
..llCllllllllF.. ..lCwwlllllllF.. ...llwkklkkwF...
..lllkkllllkkF.. .llClkkllllkklF. ...llwwklkwwF...
.llllwkkllkkwFF. lllllwkkllkkwlFF ...llllllllFF...
.llllwwkllkwwFF. lllllwwkllkwwlFF ...FlllkkklFF...
.FlllllllllllFF. FlllllllkklllFFF ...FlllkwklFf...
.FFllllkkkllFFf. FFFlllllllllFFFf ...FFllllFFFf...
.fFFFFFFFFFFFff. fFFFFFFFFFFFFFff ....fFFFFFFf....
..ffffffffffff.. .ffffffffffffff. .....ffffff.....
""")

BAT_UP, BAT_LEVEL, BAT_DOWN = (
    outlined(symmetric(half))
    for half in grids("""
..L......... ............ ............
.LLL........ ............ ............
LLRLL...L... ........L... ........L...
LRRbLL..LL.. ........LL.. ........LL..
LRbRbLL.LLLL ...LLL..LLLL ........LLLL
L.bRbbLLLLLL .LLRRLLLLLLL ......LLLLLL
...bRbbVCCLL LLRRbRbVCCLL ....LLLVCCLL
...b.bbVLCLL LRRbRRbVLCLL ...LLRbVLCLL
.......VVLLL LR.bRbbVVLLL ..LLRRbVVLLL
........VwVk L..b..b.VwVk ..LRRbb.VwVk
.........wVV .........wVV ..LRb.b..wVV
..........V. ..........V. ..LR......V.
............ ............ ...L........
""")
)

BAT_ASLEEP, BAT_SIGHING, BAT_STARTLED = (
    outlined(symmetric(half))
    for half in grids("""
..L... ...... ..L...
..LL.. ..L... ..LL..
..LLLL ..LL.. ..LLLL
.VLLLL ..LLLL .VCCLL
.VkkLL .VLLLL .VCCLL
LVVLLL .VkkLL LVVLLL
LbLVVV LLVLLL LbLwVk
LRbLLV LRLLVV LRbLLV
LRbRbL LRbRLL LRbRbL
.LbRbb LRbRbb .LbRbb
..LLbb .LLLbb ..LLbb
...V.. ...V.. ...V..
""")
)

SNORE, ALARM = sprites("""
vvvv .RR.
..v. .RR.
.v.. .RR.
vvvv ....
.... .RR.
""")


def slime(body: Picture, lift: int = 0) -> Picture:
    return centered(FRAME, (drop_shadow(16 - lift * 2, 6), (0, 6)), (body, (0, -1 - lift)))


def bat(body: Picture, lift: int, *signs: tuple[Picture, tuple[int, int]]) -> Picture:
    return centered(FRAME, (drop_shadow(12, 4), (0, 8)), (body, (0, -lift)), *signs)


def draw() -> None:
    poses = [(SLIME_ROUND, 0), (SLIME_FLAT, 0), (SLIME_TALL, 1), (SLIME_TALL, 3), (SLIME_ROUND, 2)]
    hop = [slime(*pose) for pose in [*poses, (SLIME_FLAT, 0)]]
    save_animations(
        "4_things/slime/slime", [Animation("idle", hop[:2], 3), Animation("move", hop, 10)]
    )
    sleep = [
        bat(BAT_ASLEEP, -1, (SNORE, (8, -5))),
        bat(BAT_ASLEEP, -1, (SNORE, (9, -7))),
        bat(BAT_SIGHING, -1, (SNORE, (10, -9))),
        bat(BAT_SIGHING, -1),
    ]
    waking = [(BAT_STARTLED, 0), (BAT_STARTLED, 2), (BAT_LEVEL, 1), (BAT_UP, 0)]
    flying = [(BAT_UP, 0), (BAT_LEVEL, 1), (BAT_DOWN, 3), (BAT_LEVEL, 2)]
    save_animations(
        "4_things/bat/bat",
        [
            Animation("sleep", sleep, 3),
            Animation("wake", [bat(*p, (ALARM, (10, -10))) for p in waking], 10, loops=False),
            Animation("fly", [bat(*pose) for pose in flying], 12),
        ],
    )
