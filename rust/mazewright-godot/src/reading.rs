//! Reads tiles that a designer has painted back into walls and floor.

use std::collections::HashMap;

use godot::classes::{TileData, TileMapLayer, TileSet, TileSetScenesCollectionSource};
use godot::prelude::*;
use mazewright::limits::MAX_TILES;
use mazewright::{Rect, Tile};

use crate::convert::{point, vector};
use crate::tile_grid::TileGrid;

/// The child of a layer of walls that has the floor.
pub const FLOOR_LAYER: &str = "Floor";

/// Metadata of a scenes collection, whose tiles have no terrains of the engine's: a dictionary from
/// a tile's id to one of its `terrain`, by name, and its `probability`.
const SCENE_TERRAINS: &str = "mazewright_terrains";

/// A terrain's name, in the form `base:part@tag`, as in `wall:face@vault`.
#[derive(Clone, PartialEq, Eq)]
pub struct TerrainName {
    pub base: String,
    /// The part of a wall that it draws, or nothing.
    pub part: String,
    /// The tag of the rooms that it is for, or nothing.
    pub tag: String,
}

impl TerrainName {
    pub fn parse(name: &str) -> Self {
        let (name, tag) = name.split_once('@').unwrap_or((name, ""));
        let (base, part) = name.split_once(':').unwrap_or((name, ""));
        let [base, part, tag] = [base, part, tag].map(|word| word.trim().to_lowercase());
        Self { base, part, tag }
    }

    /// Whether it is `other`, or a part of that, or its twin for some rooms.
    pub fn belongs_to(&self, other: &Self) -> bool {
        self.base == other.base
            && (other.part.is_empty() || self.part == other.part)
            && (other.tag.is_empty() || self.tag == other.tag)
    }
}

/// A scene tile that has been given a terrain.
pub struct SceneTile {
    pub source: i32,
    pub id: i32,
    pub terrain: TerrainName,
    pub probability: f32,
}

pub fn scene_tiles(tile_set: &Gd<TileSet>) -> Vec<SceneTile> {
    let of_source = |source| {
        let scenes =
            tile_set.get_source(source)?.try_cast::<TileSetScenesCollectionSource>().ok()?;
        let entries = scenes.has_meta(SCENE_TERRAINS).then(|| scenes.get_meta(SCENE_TERRAINS))?;
        let tile = |(id, entry): (Variant, Variant)| {
            let id = id.try_to().ok().filter(|&id| scenes.has_scene_tile_id(id))?;
            let entry = entry.try_to::<AnyDictionary>().ok()?;
            let terrain = TerrainName::parse(&entry.get("terrain")?.to_string());
            let probability = entry.get("probability").and_then(|it| it.try_to_relaxed().ok());
            Some(SceneTile { source, id, terrain, probability: probability.unwrap_or(1.0) })
        };
        let entries = entries.try_to::<AnyDictionary>().ok()?;
        Some(entries.iter_shared().filter_map(tile).collect::<Vec<_>>())
    };
    let sources = (0..tile_set.get_source_count()).map(|index| tile_set.get_source_id(index));
    sources.filter_map(of_source).flatten().collect()
}

/// Tells whether a cell of `layer` has a terrain that belongs to one of `names`.
pub fn terrain_test(
    layer: &Gd<TileMapLayer>,
    names: &[GString],
) -> impl Fn(Vector2i) -> bool + use<> {
    let names: Vec<_> = names.iter().map(|name| TerrainName::parse(&name.to_string())).collect();
    let is_wanted = |terrain: &TerrainName| names.iter().any(|name| terrain.belongs_to(name));
    let (mut terrains, mut scenes) = (Vec::new(), Vec::new());
    if let Some(tile_set) = layer.get_tile_set() {
        terrains.extend(all_terrains(&tile_set).filter(|&(set, terrain)| {
            is_wanted(&TerrainName::parse(&tile_set.get_terrain_name(set, terrain).to_string()))
        }));
        let wanted = scene_tiles(&tile_set).into_iter().filter(|it| is_wanted(&it.terrain));
        scenes.extend(wanted.map(|it| (it.source, it.id)));
    }
    let layer = layer.clone();
    move |cell| match layer.get_cell_tile_data(cell) {
        Some(tile) => terrains.contains(&(tile.get_terrain_set(), tile.get_terrain())),
        None => scenes
            .contains(&(layer.get_cell_source_id(cell), layer.get_cell_alternative_tile(cell))),
    }
}

/// The terrain set of each terrain, and its index within that.
pub fn all_terrains(tile_set: &Gd<TileSet>) -> impl Iterator<Item = (i32, i32)> {
    let of_set = |set| (0..tile_set.get_terrains_count(set)).map(move |terrain| (set, terrain));
    (0..tile_set.get_terrain_sets_count()).flat_map(of_set)
}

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
    layer.get_used_cells().iter_shared().map(|cell| (cell, kind(cell))).collect()
}

/// The same, but by the level's tiles, which differ from the cells in most isometric layouts.
pub fn painted_tiles(layer: &Gd<TileMapLayer>, wall_terrain: &GString) -> Vec<(Vector2i, Tile)> {
    let grid = TileGrid::of(layer.get_tile_set().as_ref());
    let cells = painted_cells(layer, wall_terrain).into_iter();
    cells.map(|(cell, kind)| (grid.tile_of(layer, cell), kind)).collect()
}

/// The tiles of a builder's layer and of the floor within it. Of two for one place, the later holds.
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
