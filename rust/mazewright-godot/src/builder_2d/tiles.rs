//! Paints a level's tiles into `TileMapLayer` nodes, and repaints those that change.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use godot::classes::canvas_item::TextureFilter;
use godot::classes::{TileMapLayer, TileSet};
use godot::prelude::*;
use mazewright::shapes::{Chunks, Survey};
use mazewright::{Point, Rect};

use super::LevelBuilder2D;
use super::art::Art;
use super::layers::{Layers, Sheet, fill};
use super::painter::Painter;
use super::relief::View;
use super::tile_set::TileId;
use super::when_seen::WhenSeen;
use crate::building::parts::{self, Plan};
use crate::building::secrets::Secret;
use crate::building::{BuildStep, Site};
use crate::convert::{point, vector};
use crate::reading::FLOOR_LAYER;
use crate::tile_grid::TileGrid;

/// In a gradual build, a layer has at most this many tiles each way.
const LAYER_SIDE: i32 = 32;

/// A `TileMapLayer` stores its coordinates in 16 bits.
const LONGEST_SIDE: i32 = i16::MAX as i32;

pub fn steps(builder: &LevelBuilder2D, site: &Site, tile_set: Gd<TileSet>) -> Vec<BuildStep> {
    let (size, grid) = (site.data.size(), TileGrid::of(Some(&tile_set)));
    let longest = if grid.is_isometric() { size.x + size.y } else { size.x.max(size.y) };
    if longest > LONGEST_SIDE {
        site.warn(format!(
            "The level is {size} tiles, but a TileMapLayer holds {LONGEST_SIDE} each way."
        ));
        return Vec::new();
    }
    let mut art = Art::read(builder, site, &tile_set);
    site.root.clone().set("y_sort_enabled", &art.is_layered.to_variant());
    let layers = Layers {
        tile_set,
        grid,
        height: art.relief.height,
        is_layered: art.is_layered,
        floor_under_walls: art.floor_under_walls,
        // The built-in art is meant to be sharp, whatever the project's default.
        is_sharp: builder.tile_set.is_none()
            && builder.base().get_texture_filter() == TextureFilter::PARENT_NODE,
    };
    // Unless it is given, the first painter works it out from the whole level.
    let overhang = Arc::new(match builder.overhang {
        LevelBuilder2D::OVERHANG_ALWAYS => OnceLock::from(art.relief.height),
        LevelBuilder2D::OVERHANG_AUTO if art.relief.height > 0 => OnceLock::new(),
        _ => OnceLock::from(0),
    });
    let (chunks, seed) = (layers_of(site), site.data.level.seed as u64);
    let has_scenes = art.has_scenes;
    let has_rock = builder.rock_enabled;
    let new_painter = move |survey: &Survey, corner: Point| {
        art.relief.overhang =
            *overhang.get_or_init(|| art.relief.safe_overhang(View { survey, has_rock }));
        for (room, _) in &mut art.rooms {
            (room.x, room.y) = (room.x - corner.x, room.y - corner.y);
        }
        Painter::new(art, survey, seed)
    };
    offer_cover(site, layers.clone(), has_rock, new_painter.clone());
    let plan = move |survey: &Survey| Tiles {
        painter: new_painter(survey, Point::new(0, 0)),
        chunks,
        has_rock,
    };
    // Scene tiles may have scripts or bodies, so they cannot wait until they are seen.
    let when_seen = WhenSeen::new(site, grid, builder.draw_when_seen && !has_scenes);
    parts::steps(site, plan, move |site, piece| match piece {
        Piece::Layers(index, sheets) => {
            let area = chunks.area(index);
            let mut layers = layers.make(site, &sheets, when_seen.waits(area));
            if when_seen.waits(area) {
                let main = layers[0].clone();
                layers[0].add_child(&when_seen.new_lookout(site, area, move || fill(&main)));
            }
            site.add_piece("Tiles", index, layers[0].clone());
            // Left to itself, the engine would do this later, outside the frame's budget.
            layers.iter_mut().for_each(|layer| layer.update_internals());
        }
        Piece::Cells(index, sheet, cells) => repaint(site, index, sheet, cells),
        Piece::Warning(warning) => site.warn(warning),
    })
}

/// A secret door is painted as wall, and the walls beside it are joined to it.
fn offer_cover(
    site: &Site,
    layers: Layers,
    has_rock: bool,
    new_painter: impl FnOnce(&Survey, Point) -> Painter + Clone + 'static,
) {
    site.covers.offer(move |site, Secret { survey, door, corner, first }| {
        let mut painter = new_painter.clone()(survey, *first);
        let mut sheets = painter.sheets.clone();
        sheets.retain(|sheet| ![Sheet::Floor, Sheet::FloorCorners].contains(sheet));
        let is_alone = sheets.contains(&Sheet::Corners) || layers.grid.is_isometric();
        let area = door.grown(i32::from(!is_alone));
        painter.has_floor = false;
        let encode = |sheet| (sheet, painter.encode(View { survey, has_rock }, sheet, area));
        let mut cover =
            layers.make(site, &sheets.into_iter().map(encode).collect::<Vec<_>>(), false);
        let to_pixels = layers.grid.to_pixels();
        cover[0].set_position(to_pixels.basis_xform(*corner) - to_pixels.origin);
        cover[0].set_draw_behind_parent(true);
        vec![cover.swap_remove(0).upcast()]
    });
}

pub fn layer_at(site: &Site, grid: TileGrid, tile: Vector2i) -> Option<Gd<TileMapLayer>> {
    let index = layers_of(site).over(Rect::square(point(tile), 1)).next()?;
    let main = site.piece::<TileMapLayer>("Tiles", index)?;
    fill(&main);
    let is_empty = |_: &_| main.get_cell_source_id(vector(grid.cell_of(point(tile)))) < 0;
    main.try_get_node_as(FLOOR_LAYER).filter(is_empty).or(Some(main.clone()))
}

fn layers_of(site: &Site) -> Chunks {
    let side = if site.is_gradual() { LAYER_SIDE } else { LONGEST_SIDE };
    Chunks::new(site.data.level.tiles.bounds(), side)
}

fn repaint(site: &Site, index: usize, sheet: Sheet, cells: Vec<Cell>) {
    let Some(main) = site.piece::<TileMapLayer>("Tiles", index) else { return };
    fill(&main);
    let Some(mut layer) = main.try_get_node_as::<TileMapLayer>(&sheet.path()) else { return };
    for (at, tile) in cells {
        let [source, x, y, alternative] = tile.unwrap_or([-1; 4]);
        let cell = layer.set_cell_ex(vector(at)).source_id(source);
        cell.atlas_coords(Vector2i::new(x, y)).alternative_tile(alternative).done();
    }
    layer.update_internals();
}

/// A cell of a layer, and the tile of the tile set for it.
type Cell = (Point, Option<TileId>);

enum Piece {
    /// The `tile_map_data` of each layer of a chunk.
    Layers(usize, Vec<(Sheet, Vec<u8>)>),
    /// Changes to one layer of a chunk.
    Cells(usize, Sheet, Vec<Cell>),
    Warning(String),
}

struct Tiles {
    painter: Painter,
    chunks: Chunks,
    has_rock: bool,
}

impl Plan for Tiles {
    type Piece = Piece;

    fn all(&mut self, survey: &Survey) -> Vec<Piece> {
        let view = View { survey, has_rock: self.has_rock };
        let Self { painter, chunks, .. } = self;
        let sheets = painter.sheets.clone();
        let layers = |index| {
            let encode = |&sheet| (sheet, painter.encode(view, sheet, chunks.area(index)));
            Piece::Layers(index, sheets.iter().map(encode).collect())
        };
        let mut pieces: Vec<_> = (0..chunks.count()).map(layers).collect();
        pieces.extend(painter.new_warnings().into_iter().map(Piece::Warning));
        pieces
    }

    fn around(&mut self, survey: &Survey, tiles: &[Point]) -> Vec<Piece> {
        let view = View { survey, has_rock: self.has_rock };
        let Self { painter, chunks, .. } = self;
        let [across, down] = painter.relief.reach().map(|it| it + i32::from(!view.has_rock));
        let reach =
            |at: &Point| Rect::new(at.x - across, at.y - down, 2 * across + 1, 2 * down + 1);
        let near: BTreeSet<_> = tiles.iter().flat_map(|at| reach(at).points()).collect();
        let mut changes = BTreeMap::<_, Vec<Cell>>::new();
        for sheet in painter.sheets.clone() {
            let more = i32::from(sheet.is_on_corners());
            for &at in &near {
                for index in chunks.over(Rect::square(at - Point::new(more, more), 1 + more)) {
                    let cell = (painter.grid.cell_of(at), painter.tile(view, sheet, at));
                    changes.entry((index, sheet)).or_default().push(cell);
                }
            }
        }
        let piece = |((index, sheet), cells)| Piece::Cells(index, sheet, cells);
        let warnings = painter.new_warnings().into_iter().map(Piece::Warning);
        changes.into_iter().map(piece).chain(warnings).collect()
    }
}
