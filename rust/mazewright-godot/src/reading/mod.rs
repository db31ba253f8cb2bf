//! Reads tiles that a designer has painted back into walls and floor.

mod terrains;

use std::collections::HashMap;

use godot::classes::{TileData, TileMapLayer};
use godot::prelude::*;
use mazewright::limits::MAX_TILES;
use mazewright::{Rect, Tile};
use rustc_hash::FxHashMap;
pub use terrains::{TerrainName, all_terrains, scene_tiles, terrain_test};

use crate::convert::{point, vector};
use crate::tile_grid::TileGrid;

/// The name of the layer that holds the floor, where that is separate. It is a child of the walls'
/// layer.
pub const FLOOR_LAYER: &str = "Floor";

/// Each painted cell with its kind: a wall if it has the walls' terrain or collides, else floor.
pub fn painted_cells(layer: &Gd<TileMapLayer>, wall_terrain: &GString) -> Vec<(Vector2i, Tile)> {
    let Some(tile_set) = layer.get_tile_set() else { return Vec::new() };
    let has_wall_terrain = terrain_test(layer, std::slice::from_ref(wall_terrain));
    let collides = |tile: Gd<TileData>| {
        (0..tile_set.get_physics_layers_count()).any(|it| tile.get_collision_polygons_count(it) > 0)
    };
    let kind = |cell| {
        let is_wall =
            has_wall_terrain(cell) || layer.get_cell_tile_data(cell).is_some_and(collides);
        if is_wall { Tile::Solid } else { Tile::Floor }
    };
    // Asking cell by cell is slow, and a layer has few different tiles. After a version, the data has
    // 16-bit numbers for each cell: two for its place, and four for its tile. An erased cell's
    // source is -1.
    let data = layer.get_tile_map_data_as_array();
    let tiles = data.as_slice().get(2..).unwrap_or_default().chunks(12).map(|cell| &cell[4..]);
    let tiles = tiles.filter(|tile| tile[..2] != [u8::MAX; 2]);
    let mut kinds = FxHashMap::default();
    let with_kind = |(cell, tile)| (cell, *kinds.entry(tile).or_insert_with(|| kind(cell)));
    layer.get_used_cells().iter_shared().zip(tiles).map(with_kind).collect()
}

/// Like [`painted_cells`], but in the level's tile coordinates. Those differ from the layer's cell
/// coordinates in most isometric layouts.
pub fn painted_tiles(layer: &Gd<TileMapLayer>, wall_terrain: &GString) -> Vec<(Vector2i, Tile)> {
    let grid = TileGrid::of(layer.get_tile_set().as_ref());
    let cells = painted_cells(layer, wall_terrain).into_iter();
    cells.map(|(cell, kind)| (grid.tile_of(layer, cell), kind)).collect()
}

/// The tiles of a builder's layer and of its floor layer. Where a place is listed twice, the later
/// entry counts.
pub fn built_tiles(layer: &Gd<TileMapLayer>, wall_terrain: &GString) -> Vec<(Vector2i, Tile)> {
    let layers = [layer.try_get_node_as(FLOOR_LAYER), Some(layer.clone())].into_iter().flatten();
    let mut tiles: Vec<_> = layers.flat_map(|it| painted_tiles(&it, wall_terrain)).collect();
    // Thin walls have their sides in layers of their own, and may have nothing at their corners.
    if layer.has_node("Left") {
        let kinds: HashMap<_, _> = tiles.iter().copied().collect();
        let floor = kinds.iter().filter(|(_, kind)| **kind == Tile::Floor);
        let around = floor.flat_map(|(&at, _)| Rect::around(point(at), 1).points().map(vector));
        tiles.extend(around.filter(|at| !kinds.contains_key(at)).map(|at| (at, Tile::Solid)));
    }
    tiles
}

/// Names that a designer types match in any letter case, and with stray spaces.
pub fn is_same_name(one: &GString, other: &GString) -> bool {
    one.to_string().trim().to_lowercase() == other.to_string().trim().to_lowercase()
}

/// The cells within `area`, as the rows of a level file.
pub fn to_rows(cells: Option<Vec<(Vector2i, Tile)>>, area: Rect2i) -> PackedStringArray {
    let Some(cells) = cells else {
        godot_error!("Cannot read tiles: the node is null.");
        return PackedStringArray::new();
    };
    let size = area.size;
    if size.x < 1 || size.y < 1 || i64::from(size.x) * i64::from(size.y) > MAX_TILES {
        godot_error!("Cannot read an area of {size} tiles: it must hold from 1 to {MAX_TILES}.");
        return PackedStringArray::new();
    }
    let mut rows = vec![vec![' '; size.x as usize]; size.y as usize];
    for (cell, kind) in cells {
        let [x, y] = [(cell.x, area.position.x), (cell.y, area.position.y)]
            .map(|(at, first)| i64::from(at) - i64::from(first));
        if let Some(tile) = rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
            *tile = if kind == Tile::Solid { '#' } else { '.' };
        }
    }
    rows.iter().map(|row| GString::from(row.as_slice())).collect()
}
