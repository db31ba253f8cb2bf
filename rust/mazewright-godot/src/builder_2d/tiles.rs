//! Paints a level's tiles into `TileMapLayer` nodes.

use godot::classes::canvas_item::TextureFilter;
use godot::classes::{TileMapLayer, TileSet};
use godot::prelude::*;
use mazewright::Tile;
use mazewright::shapes::{Gap, Tiling};

use super::LevelBuilder2D;
use super::tile_set::Palette;
use crate::building::{Site, Step};
use crate::level::Layout;

/// In a gradual build, a layer has at most this many tiles each way.
const LAYER_SIDE: i32 = 32;

/// A `TileMapLayer` stores its coordinates in 16 bits.
const LONGEST_SIDE: i32 = i16::MAX as i32;

pub fn steps(builder: &LevelBuilder2D, site: &Site, tile_set: Gd<TileSet>) -> Vec<Step> {
    let size = site.layout.size();
    if size.x.max(size.y) > LONGEST_SIDE {
        site.warn(format!(
            "The level is {size} tiles, but a TileMapLayer holds {LONGEST_SIDE} each way."
        ));
        return Vec::new();
    }
    let is_built_in = builder.tile_set.is_none();
    let names = builder.terrain_names().map(String::from);
    let palette = Palette::read(site, &tile_set, [&names[0], &names[1]]);
    let side = if site.is_gradual() { LAYER_SIDE } else { LONGEST_SIDE };
    let walls_join_void = builder.walls_join_void;
    site.plan(
        move |layout| encode_layers(layout, &palette, walls_join_void, side),
        move |site, (layers, gaps)| {
            for (kind, name) in [Tile::Solid, Tile::Floor].into_iter().zip(names) {
                warn_of_gaps(site, &name, gaps.iter().filter(|gap| gap.kind == kind));
            }
            let paint = |(index, cells): (usize, Vec<u8>)| {
                let tile_set = tile_set.clone();
                site.step(move |site| {
                    let mut layer = new_layer(&tile_set, &cells, is_built_in);
                    site.add_piece("Tiles", index, layer.clone());
                    // Left to itself, the engine would do this later, outside the frame's budget.
                    layer.update_internals();
                })
            };
            layers.into_iter().enumerate().map(paint).collect()
        },
    )
}

pub fn layer_at(site: &Site, tile: Vector2i) -> Option<Gd<TileMapLayer>> {
    let size = site.layout.size();
    if !(0..size.x).contains(&tile.x) || !(0..size.y).contains(&tile.y) {
        return None;
    }
    let columns = (size.x + LAYER_SIDE - 1) / LAYER_SIDE;
    let index = tile.y / LAYER_SIDE * columns + tile.x / LAYER_SIDE;
    site.root.try_get_node_as(&if site.is_gradual() {
        format!("Tiles/Tiles{index}")
    } else {
        "Tiles".into()
    })
}

fn new_layer(tile_set: &Gd<TileSet>, cells: &[u8], is_built_in: bool) -> Gd<TileMapLayer> {
    let mut layer = TileMapLayer::new_alloc();
    // The builder makes these itself, merged. The tiles' own would bring the seams back.
    layer.set_collision_enabled(false);
    layer.set_navigation_enabled(false);
    layer.set_occlusion_enabled(false);
    if is_built_in {
        layer.set_texture_filter(TextureFilter::NEAREST);
    }
    layer.set_tile_set(tile_set);
    layer.set_tile_map_data_from_array(&PackedByteArray::from(cells));
    layer
}

/// The `tile_map_data` of each layer, row by row: a version, then six 16-bit numbers a cell.
fn encode_layers(
    layout: &Layout,
    palette: &Palette,
    walls_join_void: bool,
    side: i32,
) -> (Vec<Vec<u8>>, Vec<Gap>) {
    let (tiles, overlap) = layout.tiles_with_overlap();
    let tiling = Tiling::new(
        tiles,
        palette.wall.as_ref(),
        palette.floor.as_ref(),
        walls_join_void,
        layout.level.seed as u64,
    );
    let encoded: Vec<_> =
        palette.tiles.iter().map(|tile| tile.map(|number| (number as u16).to_le_bytes())).collect();
    let size = layout.size();
    let mut layers = Vec::new();
    for top in (0..size.y).step_by(side as usize) {
        for left in (0..size.x).step_by(side as usize) {
            let mut cells = vec![0, 0];
            for y in top..size.y.min(top + side) {
                for x in left..size.x.min(left + side) {
                    if let Some(piece) = tiling.piece(x, y + overlap) {
                        cells.extend_from_slice(&(x | y << 16).to_le_bytes());
                        cells.extend_from_slice(encoded[piece as usize].as_flattened());
                    }
                }
            }
            layers.push(cells);
        }
    }
    let is_painted = |gap: &Gap| (overlap..size.y + overlap).contains(&gap.at.y);
    (layers, tiling.gaps.into_iter().filter(is_painted).collect())
}

fn warn_of_gaps<'a>(site: &Site, terrain: &str, gaps: impl Iterator<Item = &'a Gap>) {
    let describe =
        |gap: &Gap| format!("joined to {} (first needed at tile {})", gap.pattern, gap.at);
    let missing: Vec<_> = gaps.map(describe).collect();
    if !missing.is_empty() {
        let list = missing.join("\n- ");
        site.warn(format!(
            "The terrain \"{terrain}\" lacks these pieces, so the closest stand in:\n- {list}"
        ));
    }
}
