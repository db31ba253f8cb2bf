"""Small operations on RGBA pictures that never blend or invent a colour."""

from collections.abc import Callable, Sequence

from PIL import Image, ImageChops, ImageDraw

from kit.palette import CLEAR, COLORS, translucent

Picture = Image.Image
Pair = tuple[int, int]

SIDES: list[Pair] = [(0, -1), (1, 0), (0, 1), (-1, 0)]
BAYER = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]


def blank(size: Pair, letter: str = ".") -> Picture:
    return Image.new("RGBA", size, COLORS[letter])


def painted(size: Pair, letter_at: Callable[[int, int], str]) -> Picture:
    """A picture whose every pixel is the palette letter that `letter_at(x, y)` gives."""
    picture = blank(size)
    picture.putdata([COLORS[letter_at(x, y)] for y in range(size[1]) for x in range(size[0])])
    return picture


def grid(text: str) -> Picture:
    """A picture from rows of palette letters, with `.` for nothing."""
    rows = text.split()
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"the rows of this grid differ in length:{text}")
    return painted((len(rows[0]), len(rows)), lambda x, y: rows[y][x])


def grids(text: str) -> list[Picture]:
    """Several grids of one height, written side by side."""
    rows = [line.split() for line in text.strip().splitlines()]
    return [grid("\n".join(column)) for column in zip(*rows, strict=True)]


def silhouette(picture: Picture, letter: str) -> Picture:
    shape = blank(picture.size)
    shape.paste(COLORS[letter], mask=picture.getchannel("A"))
    return shape


def outlined(picture: Picture, letter: str = "k") -> Picture:
    """The picture with a line round it, and so one pixel larger on every side."""
    result = blank((picture.width + 2, picture.height + 2))
    shape = silhouette(picture, letter)
    for dx, dy in SIDES:
        result.alpha_composite(shape, (1 + dx, 1 + dy))
    result.alpha_composite(picture, (1, 1))
    return result


def sprite(text: str) -> Picture:
    return outlined(grid(text))


def sprites(text: str) -> list[Picture]:
    return [outlined(picture) for picture in grids(text)]


def recolored(picture: Picture, before: str, after: str) -> Picture:
    """Replaces each letter of `before` with the letter at the same place in `after`."""
    swaps = {COLORS[old]: COLORS[new] for old, new in zip(before, after, strict=True)}
    result = blank(picture.size)
    result.putdata([swaps.get(color, color) for color in picture.get_flattened_data()])
    return result


def rim(picture: Picture, toward: Pair, letter: str) -> Picture:
    """The picture's pixels that have nothing beside them in the direction `toward`."""
    behind = layered(picture.size, (picture, (-toward[0], -toward[1])))
    edge = blank(picture.size)
    mask = ImageChops.subtract(picture.getchannel("A"), behind.getchannel("A"))
    edge.paste(COLORS[letter], mask=mask)
    return edge


def layered(size: Pair, *layers: tuple[Picture, Pair]) -> Picture:
    """Pictures over one another, first at the back, each with its top left corner's place."""
    result = blank(size)
    for picture, corner in layers:
        result.alpha_composite(picture, corner)
    return result


def centered(size: Pair, *layers: tuple[Picture, Pair]) -> Picture:
    """Like `layered`, but each place is from the middle of the result to that of the picture."""
    return layered(
        size,
        *(
            (picture, ((size[0] - picture.width) // 2 + dx, (size[1] - picture.height) // 2 + dy))
            for picture, (dx, dy) in layers
        ),
    )


def mirrored(picture: Picture) -> Picture:
    return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def symmetric(left_half: Picture) -> Picture:
    width, height = left_half.size
    return layered((width * 2, height), (left_half, (0, 0)), (mirrored(left_half), (width, 0)))


def enlarged(picture: Picture, factor: int) -> Picture:
    size = (picture.width * factor, picture.height * factor)
    return picture.resize(size, Image.Resampling.NEAREST)


def drop_shadow(width: int, height: int = 5) -> Picture:
    shadow = Image.new("RGBA", (width, height), CLEAR)
    ImageDraw.Draw(shadow).ellipse((0, 0, width - 1, height - 1), translucent("k", 130))
    return shadow


def sheet(rows: Sequence[Sequence[Picture]]) -> Picture:
    """Pictures of one size in rows."""
    width, height = rows[0][0].size
    return layered(
        (width * max(len(row) for row in rows), height * len(rows)),
        *(
            (picture, (x * width, y * height))
            for y, row in enumerate(rows)
            for x, picture in enumerate(row)
        ),
    )


def dither(x: int, y: int) -> float:
    """An ordered threshold between 0 and 1."""
    return (BAYER[y % 4][x % 4] + 0.5) / 16
