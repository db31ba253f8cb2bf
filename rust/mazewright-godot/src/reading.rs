//! Reads tiles that a designer has painted back into walls and floor.

use godot::classes::{TileData, TileMapLayer, TileSet};
use godot::prelude::*;
use mazewright::Tile;
use mazewright::limits::MAX_TILES;

/// Each painted cell with its kind: a wall if it has the walls' terrain or collides, else floor.
pub fn painted_cells(layer: &Gd<TileMapLayer>, wall_terrain: &GString) -> Vec<(Vector2i, Tile)> {
    let Some(tile_set) = layer.get_tile_set() else { return Vec::new() };
    let is_wall = |tile: Gd<TileData>| {
        let collides = |physics_layer| tile.get_collision_polygons_count(physics_layer) > 0;
        has_terrain(&tile_set, &tile, wall_terrain)
            || (0..tile_set.get_physics_layers_count()).any(collides)
    };
    let kind = |cell| {
        if layer.get_cell_tile_data(cell).is_some_and(is_wall) { Tile::Solid } else { Tile::Floor }
    };
    layer.get_used_cells().iter_shared().map(|cell| (cell, kind(cell))).collect()
}

pub fn has_terrain(tile_set: &Gd<TileSet>, tile: &Gd<TileData>, name: &GString) -> bool {
    let (set, terrain) = (tile.get_terrain_set(), tile.get_terrain());
    set >= 0 && terrain >= 0 && is_same_name(&tile_set.get_terrain_name(set, terrain), name)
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
