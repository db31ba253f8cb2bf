//! Paints a level's tiles into `TileMapLayer` nodes.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use godot::classes::canvas_item::TextureFilter;
use godot::classes::{TileMapLayer, TileSet};
use godot::prelude::*;
use mazewright::shapes::{Chunks, Survey, Tiling};
use mazewright::{Point, Rect};

use super::LevelBuilder2D;
use super::tile_set::Palette;
use crate::building::parts::{self, Plan};
use crate::building::secrets::Secret;
use crate::building::{Site, Step};
use crate::convert::{point, vector};

/// In a gradual build, a layer has at most this many tiles each way.
const LAYER_SIDE: i32 = 32;

/// A `TileMapLayer` stores its coordinates in 16 bits.
const LONGEST_SIDE: i32 = i16::MAX as i32;

/// The child of a layer that holds the pieces which are centred on the tiles' corners.
const CORNERS: &str = "Corners";

pub fn steps(builder: &LevelBuilder2D, site: &Site, tile_set: Gd<TileSet>) -> Vec<Step> {
    let size = site.layout.size();
    if size.x.max(size.y) > LONGEST_SIDE {
        site.warn(format!(
            "The level is {size} tiles, but a TileMapLayer holds {LONGEST_SIDE} each way."
        ));
        return Vec::new();
    }
    let mut names = Vec::from(builder.terrain_names().map(String::from));
    names.extend(site.ground_names(builder.grounds_enabled));
    let Palette { terrains, names, tiles } = Palette::read(site, &tile_set, names);
    let (chunks, seed) = (layers_of(site), site.layout.level.seed as u64);
    let walls_join_void = builder.walls_join_void;
    let plan = move |survey: &Survey| {
        let tiling = Tiling::new(survey, terrains, walls_join_void, seed);
        Painter { tiling, chunks, tiles, names, gaps_told: 0 }
    };
    // The built-in art is meant to be sharp, whatever the project's default.
    let is_sharp = builder.tile_set.is_none()
        && builder.base().get_texture_filter() == TextureFilter::PARENT_NODE;
    offer_cover(site, &tile_set, plan.clone(), is_sharp);
    parts::steps(site, plan, move |site, piece| match piece {
        Piece::Layer(index, cells, corners) => {
            let mut layers = vec![new_layer(site, &tile_set, &cells)];
            if is_sharp {
                layers[0].set_texture_filter(TextureFilter::NEAREST);
            }
            if let Some(cells) = corners {
                let mut corners = new_layer(site, &tile_set, &cells);
                corners.set_name(CORNERS);
                corners.set_position(tile_set.get_tile_size().to_vector2() / -2.0);
                layers[0].add_child(&corners);
                layers.push(corners);
            }
            site.add_piece("Tiles", index, layers[0].clone());
            // Left to itself, the engine would do this later, outside the frame's budget.
            layers.iter_mut().for_each(|layer| layer.update_internals());
        }
        Piece::Cells(index, are_corners, cells) => repaint(site, index, are_corners, cells),
        Piece::Warning(warning) => site.warn(warning),
    })
}

/// A secret door is painted as wall, and the walls beside it are joined to it.
fn offer_cover(
    site: &Site,
    tile_set: &Gd<TileSet>,
    plan: impl FnOnce(&Survey) -> Painter + Clone + 'static,
    is_sharp: bool,
) {
    let tile_set = tile_set.clone();
    site.covers.offer(move |site, Secret { survey, door, corner }| {
        let mut painter = plan.clone()(survey);
        let has_corners = painter.tiling.has_corner_pieces();
        let near = door.grown(i32::from(!has_corners)).points();
        let walls = near.filter(|&at| survey.walls.has(at));
        let mut layers = vec![(painter.encode(survey, walls, false), *corner)];
        if has_corners {
            let cells = painter.encode(survey, corners_of(*door).points(), true);
            layers.push((cells, *corner - Vector2::splat(0.5)));
        }
        let cover = |(cells, corner): (Vec<u8>, Vector2)| {
            let mut layer = new_layer(site, &tile_set, &cells);
            layer.set_position(corner * tile_set.get_tile_size().to_vector2());
            layer.set_draw_behind_parent(true);
            if is_sharp {
                layer.set_texture_filter(TextureFilter::NEAREST);
            }
            layer.upcast()
        };
        layers.into_iter().map(cover).collect()
    });
}

pub fn layer_at(site: &Site, tile: Vector2i) -> Option<Gd<TileMapLayer>> {
    site.piece("Tiles", layers_of(site).over(Rect::square(point(tile), 1)).next()?)
}

fn layers_of(site: &Site) -> Chunks {
    let side = if site.is_gradual() { LAYER_SIDE } else { LONGEST_SIDE };
    Chunks::new(site.layout.level.tiles.bounds(), side)
}

fn new_layer(site: &Site, tile_set: &Gd<TileSet>, cells: &[u8]) -> Gd<TileMapLayer> {
    let mut layer = TileMapLayer::new_alloc();
    // The builder makes these itself, merged. The tiles' own would bring the seams back.
    layer.set_collision_enabled(false);
    layer.set_navigation_enabled(false);
    layer.set_occlusion_enabled(false);
    site.canvas.adopt(&layer.clone().upcast());
    layer.set_tile_set(tile_set);
    layer.set_tile_map_data_from_array(&PackedByteArray::from(cells));
    layer
}

fn repaint(site: &Site, index: usize, are_corners: bool, cells: Vec<Cell>) {
    let Some(layer) = site.piece::<TileMapLayer>("Tiles", index) else { return };
    let layer = if are_corners { layer.try_get_node_as(CORNERS) } else { Some(layer) };
    let Some(mut layer) = layer else { return };
    for (at, tile) in cells {
        let [source, x, y, alternative] = tile.unwrap_or([-1; 4]);
        let cell = layer.set_cell_ex(vector(at)).source_id(source);
        cell.atlas_coords(Vector2i::new(x, y)).alternative_tile(alternative).done();
    }
    layer.update_internals();
}

/// A place, and the tile of the tile set for it.
type Cell = (Point, Option<[i32; 4]>);

enum Piece {
    /// The `tile_map_data` of a new layer, and of its layer of corners if it has one.
    Layer(usize, Vec<u8>, Option<Vec<u8>>),
    /// Changes to a layer, or to its layer of corners.
    Cells(usize, bool, Vec<Cell>),
    Warning(String),
}

struct Painter {
    tiling: Tiling,
    chunks: Chunks,
    tiles: Vec<[i32; 4]>,
    names: HashMap<u32, String>,
    gaps_told: usize,
}

impl Plan for Painter {
    type Piece = Piece;

    fn all(&mut self, survey: &Survey) -> Vec<Piece> {
        let count = self.chunks.count();
        let layer = |index| {
            let area = self.chunks.area(index);
            let corners = self.tiling.has_corner_pieces();
            let corners = corners.then(|| self.encode(survey, corners_of(area).points(), true));
            Piece::Layer(index, self.encode(survey, area.points(), false), corners)
        };
        let mut pieces: Vec<_> = (0..count).map(layer).collect();
        pieces.extend(self.new_warnings());
        pieces
    }

    fn around(&mut self, survey: &Survey, tiles: &[Point]) -> Vec<Piece> {
        let near: BTreeSet<_> = tiles.iter().flat_map(|&at| Rect::around(at, 1).points()).collect();
        let mut changes = BTreeMap::<_, Vec<Cell>>::new();
        for at in near {
            for index in self.chunks.over(Rect::square(at, 1)) {
                changes.entry((index, false)).or_default().push((at, self.tile(survey, at, false)));
            }
            let holders = self.chunks.over(Rect::square(at - Point::new(1, 1), 2));
            for index in holders.take(if self.tiling.has_corner_pieces() { 4 } else { 0 }) {
                changes.entry((index, true)).or_default().push((at, self.tile(survey, at, true)));
            }
        }
        let piece = |((index, are_corners), cells)| Piece::Cells(index, are_corners, cells);
        changes.into_iter().map(piece).chain(self.new_warnings()).collect()
    }
}

impl Painter {
    fn tile(&mut self, survey: &Survey, at: Point, is_corner: bool) -> Option<[i32; 4]> {
        let piece = match is_corner {
            true => self.tiling.corner_piece(survey, at),
            false => self.tiling.piece(survey, at),
        };
        Some(self.tiles[piece? as usize])
    }

    /// A version, and then six 16-bit numbers for each cell.
    fn encode(
        &mut self,
        survey: &Survey,
        places: impl Iterator<Item = Point>,
        are_corners: bool,
    ) -> Vec<u8> {
        let mut data = vec![0, 0];
        for at in places {
            if let Some([source, x, y, alternative]) = self.tile(survey, at, are_corners) {
                for pair in [at.x | at.y << 16, source | x << 16, y | alternative << 16] {
                    data.extend_from_slice(&pair.to_le_bytes());
                }
            }
        }
        data
    }

    fn new_warnings(&mut self) -> Vec<Piece> {
        let mut lists = BTreeMap::<u32, String>::new();
        for gap in &self.tiling.gaps[self.gaps_told..] {
            *lists.entry(gap.terrain).or_default() +=
                &format!("\n- joined to {} (first needed at tile {})", gap.pattern, gap.at);
        }
        self.gaps_told = self.tiling.gaps.len();
        let warning = |(terrain, list)| {
            let name = &self.names[&terrain];
            Piece::Warning(format!(
                "The terrain \"{name}\" lacks these pieces, so the closest stand in:{list}"
            ))
        };
        lists.into_iter().map(warning).collect()
    }
}

/// Those on a layer's border are in its neighbour too, or that one's tiles would cover half of them.
fn corners_of(area: Rect) -> Rect {
    Rect { width: area.width + 1, height: area.height + 1, ..area }
}
