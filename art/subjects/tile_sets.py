"""Lays every tile out in one atlas, the same for all kinds and strata, and writes its TileSet."""

from dataclasses import dataclass

from PIL import Image

from kit.files import save, save_text
from kit.pixels import Picture
from tiles import floors, walls
from tiles.bedrock import bedrock
from tiles.dressing import dressing
from tiles.neighbors import PEERING_BITS, Neighbors, all_pieces, is_roomy
from tiles.roles import STRATA, TILE, Patch

COLUMNS = 16
WALL, FLOOR = 0, 1


@dataclass(frozen=True)
class Slot:
    terrain: int
    piece: Neighbors
    variant: int
    weight: float


def slots() -> list[Slot]:
    pieces = all_pieces()
    roomy = [piece for piece in pieces if is_roomy(piece)]
    return [
        *(Slot(FLOOR, p, v, weight) for p in roomy for v, weight in enumerate(floors.WEIGHTS)),
        *(Slot(FLOOR, p, 0, 1.0) for p in pieces if p not in roomy),
        *(Slot(WALL, p, v, weight) for v, weight in enumerate(walls.WEIGHTS) for p in pieces),
    ]


def laid_out(tiles: list[Patch]) -> Picture:
    picture = Image.new("P", (COLUMNS * TILE, -(-len(tiles) // COLUMNS) * TILE))
    for index, patch in enumerate(tiles):
        tile = Image.frombytes("P", (TILE, TILE), bytes(role for row in patch for role in row))
        picture.paste(tile, (index % COLUMNS * TILE, index // COLUMNS * TILE))
    return picture


def atlas(kind: str) -> Picture:
    paving = floors.variants(kind)
    tiles = [
        walls.wall(kind, slot.piece, slot.variant)
        if slot.terrain == WALL
        else floors.shaded(paving[slot.variant], slot.piece)
        for slot in slots()
    ]
    return laid_out(tiles)


def tile_entry(index: int, slot: Slot) -> list[str]:
    name = f"{index % COLUMNS}:{index // COLUMNS}/0"
    return [
        f"{name} = 0",
        f"{name}/terrain_set = 0",
        f"{name}/terrain = {slot.terrain}",
        *([f"{name}/probability = {slot.weight}"] if slot.weight != 1 else []),
        *(
            f"{name}/terrains_peering_bit/{bit} = {slot.terrain}"
            for neighbor, bit in PEERING_BITS.items()
            if neighbor in slot.piece
        ),
    ]


def tile_set() -> list[str]:
    picture = f"res://game/5_floors/scenery/tiles/{STRATA[0].name}/maze.png"
    return [
        # Rooms that the editor saves name it by this id.
        '[gd_resource type="TileSet" format=3 uid="uid://5o6n8ogf4afi"]',
        "",
        f'[ext_resource type="Texture2D" path="{picture}" id="picture"]',
        "",
        '[sub_resource type="TileSetAtlasSource" id="atlas"]',
        'texture = ExtResource("picture")',
        *(line for index, slot in enumerate(slots()) for line in tile_entry(index, slot)),
        "",
        "[resource]",
        "terrain_set_0/mode = 0",
        'terrain_set_0/terrain_0/name = "wall"',
        "terrain_set_0/terrain_0/color = Color(0.73, 0.41, 0.42, 1)",
        'terrain_set_0/terrain_1/name = "floor"',
        "terrain_set_0/terrain_1/color = Color(0.31, 0.53, 0.78, 1)",
        'sources/0 = SubResource("atlas")',
    ]


def draw() -> None:
    pictures = {kind: atlas(kind) for kind in walls.STYLES}
    pictures["bedrock"] = bedrock()
    pictures["dressing"] = dressing()
    for stratum in STRATA:
        for name, roles in pictures.items():
            if (stratum.name, name) != ("contrast", "dressing"):
                save(f"5_floors/scenery/tiles/{stratum.name}/{name}.png", stratum.colored(roles))
    save_text("5_floors/scenery/tiles/tile_set.tres", tile_set())
