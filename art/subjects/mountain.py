"""What the mountain's scene needs besides the generated rock: colour bands and a flag."""

from kit.files import Animation, save, save_animations
from kit.pixels import grid, grids, layered, outlined

POLE = grid("CG Ga" + " ve" * 20)
BANNERS = grids("""
hhRR......... ..RRhhR...... .....RRhhR...
RRRRRRb...RR. RRRRRRRRb.... hRbbRRRRRRRb.
RRGGRRbbRRRRR RRGGRRRRbbRRR RRGGRRRRRRRbb
RGGGGRbbRRRR. RGGGGRRRbbRR. RGGGGRRRRRR..
RRGGRRbbRRR.. RRGGRRRRbbR.. RRGGRRRRRRRb.
RRRRRRbbRRRR. RRRRRRRRbbRR. RRbbRRRRRRRbb
bbRRRRbbRRRRR RR...RRRbbRRR RRbbR....RRb.
....RRbbRR... .......RbbRR. .Rbb.........
""")


def draw() -> None:
    # Night, dawn and day.
    save("7_shell/mountain/sky_bands.png", grid("kknnyyBq nyBqVrhA SSSSiiiw"))
    save("7_shell/mountain/heat_bands.png", grid("kmMbEOGC"))
    flags = [outlined(layered((15, 22), (POLE, (0, 0)), (banner, (2, 2)))) for banner in BANNERS]
    save_animations("7_shell/mountain/flag", [Animation("wave", flags, 6)])
