//! Reads the terrains of a `TileSet` into plain data.

use std::collections::HashMap;

use godot::classes::tile_set::{CellNeighbor, TerrainMode};
use godot::classes::{TileData, TileSet, TileSetAtlasSource};
use godot::prelude::*;
use mazewright::shapes::{Matching, Pattern, Piece, Terrain};

use crate::reading::{TerrainName, all_terrains, scene_tiles};
use crate::tile_grid::TileGrid;

/// Source, atlas column, atlas row and alternative.
pub type TileId = [i32; 4];

/// In the order of `Pattern::NEIGHBORS`.
const SQUARE_PEERS: [CellNeighbor; 8] = [
    CellNeighbor::RIGHT_SIDE,
    CellNeighbor::BOTTOM_RIGHT_CORNER,
    CellNeighbor::BOTTOM_SIDE,
    CellNeighbor::BOTTOM_LEFT_CORNER,
    CellNeighbor::LEFT_SIDE,
    CellNeighbor::TOP_LEFT_CORNER,
    CellNeighbor::TOP_SIDE,
    CellNeighbor::TOP_RIGHT_CORNER,
];
const ISOMETRIC_PEERS: [CellNeighbor; 8] = [
    CellNeighbor::BOTTOM_RIGHT_SIDE,
    CellNeighbor::BOTTOM_CORNER,
    CellNeighbor::BOTTOM_LEFT_SIDE,
    CellNeighbor::LEFT_CORNER,
    CellNeighbor::TOP_LEFT_SIDE,
    CellNeighbor::TOP_CORNER,
    CellNeighbor::TOP_RIGHT_SIDE,
    CellNeighbor::RIGHT_CORNER,
];

/// A tile set's terrains, each read when it is asked for.
pub struct Palette {
    tile_set: Gd<TileSet>,
    /// Each terrain's name, terrain set and index within that.
    terrains: Vec<(TerrainName, i32, i32)>,
    /// The first of `tiles` are those of atlases, each with the number of its terrain.
    atlas_data: Vec<(Option<u32>, Gd<TileData>)>,
    /// Those after them are scenes, each with its terrain and its probability.
    scene_data: Vec<(TerrainName, f32)>,
    /// By piece id.
    pub tiles: Vec<TileId>,
    /// By the terrains' numbers.
    pub names: HashMap<u32, String>,
}

impl Palette {
    pub fn of(tile_set: &Gd<TileSet>) -> Self {
        let (mut terrains, mut names) = (Vec::new(), HashMap::new());
        for (set, terrain) in all_terrains(tile_set) {
            let name = tile_set.get_terrain_name(set, terrain).to_string();
            terrains.push((TerrainName::parse(&name), set, terrain));
            names.extend(number(set, terrain).map(|number| (number, name)));
        }
        let (mut tiles, data): (Vec<_>, Vec<_>) = atlas_tiles(tile_set).into_iter().unzip();
        let numbered =
            |data: Gd<TileData>| (number(data.get_terrain_set(), data.get_terrain()), data);
        let atlas_data = data.into_iter().map(numbered).collect();
        let scenes = scene_tiles(tile_set);
        tiles.extend(scenes.iter().map(|scene| [scene.source, 0, 0, scene.id]));
        let scene_data = scenes.into_iter().map(|it| (it.terrain, it.probability)).collect();
        Self { tile_set: tile_set.clone(), terrains, atlas_data, scene_data, tiles, names }
    }

    pub fn has_scenes(&self) -> bool {
        !self.scene_data.is_empty()
    }

    /// Whether any terrain is for the rooms with this tag.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.terrains.iter().any(|(name, ..)| !tag.is_empty() && name.tag == tag)
    }

    /// `None` unless the tile set has that terrain, with tiles.
    pub fn find(&self, name: &TerrainName) -> Option<Terrain> {
        let &(_, set, terrain) = self.terrains.iter().find(|(other, ..)| other == name)?;
        let own = number(set, terrain)?;
        let matching = match self.tile_set.get_terrain_set_mode(set) {
            TerrainMode::SIDES => Matching::Sides,
            TerrainMode::CORNERS => Matching::Corners,
            _ => Matching::CornersAndSides,
        };
        let is_isometric = TileGrid::of(Some(&self.tile_set)).is_isometric();
        let neighbors = if is_isometric { ISOMETRIC_PEERS } else { SQUARE_PEERS };
        let seen = matching.keep(Pattern(u8::MAX)).0;
        let piece = |(id, (_, tile)): (u32, &(_, Gd<TileData>))| {
            let peer = |bit: usize| {
                (seen >> bit & 1 == 1)
                    .then(|| number(set, tile.get_terrain_peering_bit(neighbors[bit])))?
            };
            Piece { id, peers: std::array::from_fn(peer), weight: tile.get_probability() }
        };
        let members = (0..).zip(&self.atlas_data).filter(|(_, (it, _))| *it == Some(own));
        let mut pieces: Vec<_> = members.map(piece).collect();
        // A scene has no peering bits, so it is a variant of the piece that is most joined.
        let joins = |piece: &&Piece| piece.peers.iter().filter(|&&it| it == Some(own)).count();
        let peers = pieces.iter().max_by_key(joins).map_or([Some(own); 8], |piece| piece.peers);
        let scenes = (self.atlas_data.len() as u32..).zip(&self.scene_data);
        let scenes = scenes.filter(|(_, (terrain, _))| terrain == name);
        pieces.extend(scenes.map(|(id, &(_, weight))| Piece { id, peers, weight }));
        Terrain::new(own, matching, pieces)
    }

    /// Why [`Self::find`] gives nothing for `name`.
    pub fn explain_lack(&self, name: &str) -> String {
        if self.terrains.iter().any(|(other, ..)| *other == TerrainName::parse(name)) {
            return format!("No tile has the terrain \"{name}\" painted on its centre.");
        }
        let name_of = |&(_, set, terrain): &(_, i32, i32)| self.names.get(&number(set, terrain)?);
        let names: Vec<_> = self.terrains.iter().filter_map(name_of).collect();
        format!("The tile set has no terrain named \"{name}\". Its terrains are {names:?}.")
    }
}

/// One number for a terrain, whichever set it is in.
fn number(set: i32, terrain: i32) -> Option<u32> {
    Some(u32::try_from(set).ok()? << 16 | u32::try_from(terrain).ok()?)
}

fn atlas_tiles(tile_set: &Gd<TileSet>) -> Vec<(TileId, Gd<TileData>)> {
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
