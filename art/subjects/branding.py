"""The app's icon in the sizes that each system wants, and the boot splash."""

from math import hypot

from kit.files import prepared, save
from kit.pixels import Picture, blank, centered, dither, enlarged, outlined, painted, recolored
from subjects.ball import portrait
from subjects.fire import Tongue, flames
from subjects.logo import logo

CROWN = [
    [
        Tongue(31, 60, 24, 14, 0.5),
        Tongue(13, 41, 8, 19, 0.55),
        Tongue(49, 41, 8, 19, 0.05),
        Tongue(20, 29, 8, 15, 0.9),
        Tongue(42, 29, 8, 16, 0.45),
        Tongue(31, 27, 9, 17, 0.0),
    ]
]
# Android crops its layers to a shape of the launcher's choosing, at worst the middle 264 of 432.
ADAPTIVE_SIZE, ADAPTIVE_SCALE = (108, 108), 4


def emblem() -> Picture:
    fire = outlined(flames((62, 62), CROWN, 0, 1))
    return centered((64, 64), (fire, (0, 0)), (portrait(40, turn=0.15, lean=-0.08), (0, 6)))


def ground(size: tuple[int, int]) -> Picture:
    def letter_at(x: int, y: int) -> str:
        reach = hypot(x - size[0] / 2, y - size[1] / 2 - 3) / 9 + dither(x, y) * 0.6
        return "bbbMmn"[min(int(reach), 5)]

    return painted(size, letter_at)


def rounded(picture: Picture, radius: int) -> Picture:
    inner = picture.width - 1 - radius

    def letter_at(x: int, y: int) -> str:
        return ".w"[
            hypot(max(radius - x, x - inner, 0), max(radius - y, y - inner, 0)) < radius + 0.5
        ]

    result = blank(picture.size)
    result.paste(picture, mask=painted(picture.size, letter_at))
    return result


def draw() -> None:
    square = ground((64, 64))
    square.alpha_composite(emblem())
    icon = rounded(square, 11)
    foreground = enlarged(centered(ADAPTIVE_SIZE, (emblem(), (0, 0))), ADAPTIVE_SCALE)
    save("7_shell/branding/icon.png", enlarged(icon, 4))
    save("7_shell/branding/icon_1024.png", enlarged(square, 16).convert("RGB"))
    save("7_shell/branding/android_192.png", enlarged(icon, 3))
    save("7_shell/branding/android_foreground.png", foreground)
    save("7_shell/branding/android_background.png", enlarged(ground(ADAPTIVE_SIZE), ADAPTIVE_SCALE))
    save(
        "7_shell/branding/android_monochrome.png",
        recolored(foreground, "kdsEOGCRbhaotevi", "..." + "w" * 13),
    )
    sizes = [(side, side) for side in (16, 32, 48, 64, 128, 256)]
    enlarged(icon, 4).save(prepared("7_shell/branding/icon.ico"), sizes=sizes)
    save("7_shell/branding/splash.png", enlarged(logo(), 2))
