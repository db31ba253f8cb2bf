//! Reads the terrains of a `TileSet` into plain data.

use std::collections::HashMap;

use godot::classes::tile_set::{CellNeighbor, TerrainMode, TileShape};
use godot::classes::{TileData, TileSet, TileSetAtlasSource};
use godot::prelude::*;
use mazewright::shapes::{Matching, Pattern, Piece, Terrain};

use crate::building::Site;
use crate::reading::is_same_name;

const BUILT_IN_TILE_SIZE: Vector2 = Vector2::splat(16.0);

/// In the order of `Pattern::NEIGHBORS`.
const PEERS: [CellNeighbor; 8] = [
    CellNeighbor::RIGHT_SIDE,
    CellNeighbor::BOTTOM_RIGHT_CORNER,
    CellNeighbor::BOTTOM_SIDE,
    CellNeighbor::BOTTOM_LEFT_CORNER,
    CellNeighbor::LEFT_SIDE,
    CellNeighbor::TOP_LEFT_CORNER,
    CellNeighbor::TOP_SIDE,
    CellNeighbor::TOP_RIGHT_CORNER,
];

pub fn tile_size(tile_set: Option<&Gd<TileSet>>) -> Vector2 {
    tile_set.map_or(BUILT_IN_TILE_SIZE, |tile_set| tile_set.get_tile_size().to_vector2())
}

/// The pieces of the terrains that a level needs.
pub struct Palette {
    /// Those of wall and floor, and then of each kind of ground.
    pub terrains: Vec<Option<Terrain>>,
    /// By the terrains' numbers.
    pub names: HashMap<u32, String>,
    /// By piece id: source, atlas column, atlas row and alternative.
    pub tiles: Vec<[i32; 4]>,
}

impl Palette {
    /// `names` has those of wall and floor, and then of the grounds. What cannot be found is left
    /// out, with a warning.
    pub fn read(site: &Site, tile_set: &Gd<TileSet>, names: Vec<String>) -> Self {
        let (tiles, data): (Vec<_>, Vec<_>) = atlas_tiles(tile_set).into_iter().unzip();
        let numbered =
            |data: Gd<TileData>| (number(data.get_terrain_set(), data.get_terrain()), data);
        let data: Vec<_> = data.into_iter().map(numbered).collect();
        let mut palette = Self { terrains: Vec::new(), names: HashMap::new(), tiles };
        for (index, name) in names.into_iter().enumerate() {
            let advice = match index {
                0 | 1 => "Rename one, or change wall_terrain or floor_terrain.",
                _ => {
                    "That ground is drawn as floor. Add such a terrain, or turn off grounds_enabled."
                }
            };
            let terrain = find_terrain(tile_set, &name, advice).and_then(|(set, terrain)| {
                palette.names.extend(number(set, terrain).map(|number| (number, name.clone())));
                read_terrain(tile_set, &data, set, terrain)
                    .ok_or(format!("No tile has the terrain \"{name}\" painted on its centre."))
            });
            palette.terrains.push(terrain.map_err(|reason| site.warn(reason)).ok());
        }
        palette
    }
}

/// One number for a terrain, whichever set it is in.
fn number(set: i32, terrain: i32) -> Option<u32> {
    Some(u32::try_from(set).ok()? << 16 | u32::try_from(terrain).ok()?)
}

fn atlas_tiles(tile_set: &Gd<TileSet>) -> Vec<([i32; 4], Gd<TileData>)> {
    let mut tiles = Vec::new();
    for source in (0..tile_set.get_source_count()).map(|index| tile_set.get_source_id(index)) {
        let Some(Ok(atlas)) = tile_set.get_source(source).map(Gd::try_cast::<TileSetAtlasSource>)
        else {
            continue;
        };
        for at in (0..atlas.get_tiles_count()).map(|index| atlas.get_tile_id(index)) {
            for index in 0..atlas.get_alternative_tiles_count(at) {
                let alternative = atlas.get_alternative_tile_id(at, index);
                tiles.extend(
                    atlas
                        .get_tile_data(at, alternative)
                        .map(|data| ([source, at.x, at.y, alternative], data)),
                );
            }
        }
    }
    tiles
}

fn read_terrain(
    tile_set: &Gd<TileSet>,
    tiles: &[(Option<u32>, Gd<TileData>)],
    set: i32,
    terrain: i32,
) -> Option<Terrain> {
    let own = number(set, terrain)?;
    let matching = match tile_set.get_terrain_set_mode(set) {
        TerrainMode::SIDES => Matching::Sides,
        TerrainMode::CORNERS => Matching::Corners,
        _ => Matching::CornersAndSides,
    };
    let seen = matching.keep(Pattern(u8::MAX)).0;
    let piece = |(id, (_, tile)): (u32, &(_, Gd<TileData>))| {
        let peer = |bit: usize| {
            (seen >> bit & 1 == 1).then(|| number(set, tile.get_terrain_peering_bit(PEERS[bit])))?
        };
        Piece { id, peers: std::array::from_fn(peer), weight: tile.get_probability() }
    };
    let members = (0..).zip(tiles).filter(|(_, (terrain, _))| *terrain == Some(own));
    Terrain::new(own, matching, members.map(piece).collect())
}

/// The terrain set and the index within it.
fn find_terrain(tile_set: &Gd<TileSet>, name: &str, advice: &str) -> Result<(i32, i32), String> {
    if tile_set.get_tile_shape() != TileShape::SQUARE {
        return Err("The tile set's tile shape must be Square.".into());
    }
    let mut names = Vec::new();
    for set in 0..tile_set.get_terrain_sets_count() {
        for terrain in 0..tile_set.get_terrains_count(set) {
            let found = tile_set.get_terrain_name(set, terrain);
            if is_same_name(&found, &name.into()) {
                return Ok((set, terrain));
            }
            names.push(found.to_string());
        }
    }
    Err(format!(
        "The tile set has no terrain named \"{name}\". Its terrains are {names:?}. {advice}"
    ))
}
