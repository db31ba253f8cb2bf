"""Which pixels of a wall tile are its top and which its front face, given its neighbours."""

from collections.abc import Sequence

from kit.pixels import SIDES, Pair
from tiles.neighbors import CORNERS, Neighbors
from tiles.roles import TILE

FACE_HEIGHT = 7
AROUND = range(-TILE, 2 * TILE)
# Steps from a pixel, by their length. The face takes room from the top, so downward counts more.
NEAREST_FIRST = sorted(
    (max(abs(dx), -dy, dy * (TILE - 1) / (TILE - FACE_HEIGHT)), dx, dy)
    for dx in range(1 - TILE, TILE)
    for dy in range(1 - TILE, TILE - FACE_HEIGHT + 1)
)


class WallShape:
    """A wall tile and its eight neighbours, in the pixels of the middle tile."""

    def __init__(self, piece: Neighbors, bevel: int, erosion: Sequence[int]) -> None:
        """`erosion` is how far an open side is eaten away at each pixel along it."""
        self.piece = piece
        self.bevel = bevel
        self.erosion = erosion
        rows = range(AROUND.start, AROUND.stop + FACE_HEIGHT)
        self.solid = {(x, y) for x in AROUND for y in rows if self.fills(x, y)}
        self.top = {(x, y) for x, y in self.solid if (x, y + FACE_HEIGHT) in self.solid}

    def has_wall(self, tile: Pair) -> bool:
        nearest = (max(-1, min(1, tile[0])), max(-1, min(1, tile[1])))
        return nearest == (0, 0) or nearest in self.piece

    def fills(self, x: int, y: int) -> bool:
        (column, across), (row, down) = divmod(x, TILE), divmod(y, TILE)
        if not self.has_wall((column, row)):
            return False
        if min(across, down, TILE - 1 - across, TILE - 1 - down) >= self.bevel:
            return True
        gaps = {(0, -1): down, (1, 0): TILE - 1 - across, (0, 1): TILE - 1 - down, (-1, 0): across}
        exposed = [(dx, dy) for dx, dy in SIDES if not self.has_wall((column + dx, row + dy))]
        if any(gaps[side] < self.erosion[down if side[0] else across] for side in exposed):
            return False
        return not any(
            gaps[dx, 0] + gaps[0, dy] < self.bevel
            for dx, dy in CORNERS
            if (dx, 0) in exposed and (0, dy) in exposed
        )

    def depth(self, x: int, y: int) -> float:
        """How far inside the top a pixel lies: 1 on its edge, and at most TILE."""
        return next(
            (far for far, dx, dy in NEAREST_FIRST if (x + dx, y + dy) not in self.top), TILE
        )

    def face_row(self, x: int, y: int) -> int:
        """The row of the front face, from 0 under the top to FACE_HEIGHT - 1 on the floor."""
        return FACE_HEIGHT - next(n for n in range(1, TILE) if (x, y + n) not in self.solid)

    def is_outline(self, x: int, y: int) -> bool:
        return any((x + dx, y + dy) not in self.solid for dx, dy in SIDES)
