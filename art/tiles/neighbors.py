"""The 47 ways in which a tile can meet others of its terrain."""

from itertools import product

from kit.pixels import SIDES, Pair

Neighbors = frozenset[Pair]

CORNERS: list[Pair] = [(1, -1), (1, 1), (-1, 1), (-1, -1)]
PEERING_BITS: dict[Pair, str] = {
    (1, 0): "right_side",
    (1, 1): "bottom_right_corner",
    (0, 1): "bottom_side",
    (-1, 1): "bottom_left_corner",
    (-1, 0): "left_side",
    (-1, -1): "top_left_corner",
    (0, -1): "top_side",
    (1, -1): "top_right_corner",
}


def all_pieces() -> list[Neighbors]:
    """A corner counts only where both sides next to it do."""
    pieces = []
    for chosen in product([False, True], repeat=8):
        joined = frozenset(at for at, on in zip(SIDES + CORNERS, chosen, strict=True) if on)
        if all({(x, 0), (0, y)} <= joined for x, y in CORNERS if (x, y) in joined):
            pieces.append(joined)
    return pieces


def is_roomy(piece: Neighbors) -> bool:
    """Whether the piece occurs in corridors two tiles wide, and so deserves variants."""
    beside_corners = {side for x, y in CORNERS if (x, y) in piece for side in [(x, 0), (0, y)]}
    return bool(piece) and beside_corners == piece & set(SIDES)
