//! Shows a level as the user's `MeshLibrary` items in a `GridMap`.

use godot::classes::{GridMap, MeshLibrary};
use godot::prelude::*;
use mazewright::Tile;
use mazewright::shapes::Mask;

use super::faces::Dimensions;
use super::{LevelBuilder3D, piece_size};
use crate::building::{Site, Step};
use crate::reading::is_same_name;

pub fn steps(
    builder: &LevelBuilder3D,
    site: &Site,
    size: Dimensions,
    library: Gd<MeshLibrary>,
) -> Vec<Step> {
    let items = [("wall_item", &builder.wall_item), ("floor_item", &builder.floor_item)].map(
        |(setting, name)| {
            let item = find_item(&library, name);
            if item.is_none() {
                site.warn(format!("{setting}: the mesh library has no item named \"{name}\"."));
            }
            item.unwrap_or(GridMap::INVALID_CELL_ITEM)
        },
    );
    let (most, centered) = (piece_size(site), builder.items_centered);
    site.plan(
        move |layout| {
            let masks = [Tile::Solid, Tile::Floor].map(|kind| Mask::of(&layout.level.tiles, kind));
            let tiles =
                (0..masks[0].height()).flat_map(|z| (0..masks[0].width()).map(move |x| (x, z)));
            let cell = |(x, z)| {
                Some((Vector3i::new(x, 0, z), items[masks.iter().position(|mask| mask.has(x, z))?]))
            };
            tiles
                .filter_map(cell)
                .collect::<Vec<_>>()
                .chunks(most)
                .map(Vec::from)
                .collect::<Vec<_>>()
        },
        move |site, pieces| {
            let add = |(index, cells): (usize, Vec<(Vector3i, i32)>)| {
                let library = library.clone();
                site.step(move |site| {
                    let mut map = new_map(&library, size, centered);
                    cells.into_iter().for_each(|(cell, item)| map.set_cell_item(cell, item));
                    site.add_piece("Tiles", index, map);
                })
            };
            pieces.into_iter().enumerate().map(add).collect()
        },
    )
}

/// The cells at floor level, each with its kind. All items but the floor's count as walls.
pub fn read(map: &Gd<GridMap>, floor_item: &GString) -> Vec<(Vector2i, Tile)> {
    let floor = map.get_mesh_library().and_then(|library| find_item(&library, floor_item));
    let kind =
        |cell| if Some(map.get_cell_item(cell)) == floor { Tile::Floor } else { Tile::Solid };
    let cells = map.get_used_cells();
    cells
        .iter_shared()
        .filter(|cell| cell.y == 0)
        .map(|cell| (Vector2i::new(cell.x, cell.z), kind(cell)))
        .collect()
}

fn find_item(library: &Gd<MeshLibrary>, name: &GString) -> Option<i32> {
    library
        .get_item_list()
        .to_vec()
        .into_iter()
        .find(|&item| is_same_name(&library.get_item_name(item), name))
}

fn new_map(library: &Gd<MeshLibrary>, size: Dimensions, centered: bool) -> Gd<GridMap> {
    let mut map = GridMap::new_alloc();
    map.set_mesh_library(library);
    map.set_cell_size(Vector3::new(size.tile_size, size.wall_height, size.tile_size));
    map.set_center_y(centered);
    // The builder makes the collision itself, merged. The items' own would bring the seams back.
    map.set_collision_layer(0);
    map.set_collision_mask(0);
    map
}
