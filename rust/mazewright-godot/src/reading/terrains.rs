//! The terrains of a tile set, and what their names mean.

use godot::classes::{TileMapLayer, TileSet, TileSetScenesCollectionSource};
use godot::prelude::*;

/// The engine has no terrains for scene tiles, so they are kept in this metadata of the scenes
/// collection: `{tile id: {"terrain": name, "probability": number}}`.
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

    /// Whether it is `other` or a special form of that: `wall:face` and `wall@vault` both belong to
    /// `wall`.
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
