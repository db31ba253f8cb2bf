//! The `TileMapLayer` nodes that show one area of a level.

use godot::classes::canvas_item::TextureFilter;
use godot::classes::{TileMapLayer, TileSet};
use godot::prelude::*;

use super::relief::Part;
use crate::building::Site;
use crate::reading::FLOOR_LAYER;
use crate::tile_grid::TileGrid;

/// Metadata of a layer: the `tile_map_data` that it has yet to show.
const WAITING: &str = "_mazewright_waiting";

/// One of the layers. All but the main one are inside that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sheet {
    /// Walls, and the floor too unless that has a layer of its own.
    Main,
    Floor,
    /// Pieces of floor that are centred on the tiles' corners.
    FloorCorners,
    /// What walls show this many tiles above their own.
    Raised(i32),
    /// Pieces that are centred on the tiles' corners.
    Corners,
    /// The strips of thin walls, on the left or the right of rooms.
    Side(Part),
}

impl Sheet {
    pub fn is_on_corners(self) -> bool {
        matches!(self, Self::Corners | Self::FloorCorners)
    }

    /// From the main layer.
    pub fn path(self) -> String {
        match self {
            Self::Main => ".".into(),
            Self::Floor => FLOOR_LAYER.into(),
            Self::FloorCorners => format!("{FLOOR_LAYER}/Corners"),
            Self::Raised(rows) => format!("Raised{rows}"),
            Self::Corners => "Corners".into(),
            Self::Side(Part::Left) => "Left".into(),
            Self::Side(_) => "Right".into(),
        }
    }
}

/// Makes the layers of one level.
#[derive(Clone)]
pub struct Layers {
    pub tile_set: Gd<TileSet>,
    pub grid: TileGrid,
    /// The rows of a wall's face, or 0.
    pub height: i32,
    pub is_layered: bool,
    pub floor_under_walls: bool,
    pub is_sharp: bool,
}

impl Layers {
    /// The main layer, with the others in it. `sheets` has the `tile_map_data` of each, and that of
    /// the main one first. If it `waits`, they stay empty until [`fill`].
    pub fn make(
        &self,
        site: &Site,
        sheets: &[(Sheet, Vec<u8>)],
        waits: bool,
    ) -> Vec<Gd<TileMapLayer>> {
        let has_flat_corners =
            self.height == 0 && sheets.iter().any(|(sheet, _)| *sheet == Sheet::Corners);
        // Pieces on corners that are not see-through have floor in them, which must hide nobody.
        let walls_lie_flat =
            has_flat_corners && !self.floor_under_walls && !self.grid.is_isometric();
        let mut layers: Vec<Gd<TileMapLayer>> = Vec::new();
        for (sheet, cells) in sheets {
            let mut layer = self.new_layer(site, *sheet, walls_lie_flat);
            let cells = PackedByteArray::from(cells.as_slice());
            match waits {
                true => layer.set_meta(WAITING, &cells.to_variant()),
                false => layer.set_tile_map_data_from_array(&cells),
            }
            let parent = match sheet {
                Sheet::FloorCorners => layers.last_mut(),
                _ => layers.first_mut(),
            };
            if let Some(parent) = parent {
                layer.set_name(sheet.path().rsplit('/').next().unwrap_or_default());
                parent.add_child(&layer);
            }
            layers.push(layer);
        }
        if self.is_sharp {
            layers[0].set_texture_filter(TextureFilter::NEAREST);
        }
        // The corners show all of the walls then, and whole tiles would stick out from under them.
        if has_flat_corners && self.floor_under_walls {
            layers[0].set_self_modulate(Color::TRANSPARENT_WHITE);
        }
        layers
    }

    fn new_layer(&self, site: &Site, sheet: Sheet, walls_lie_flat: bool) -> Gd<TileMapLayer> {
        let mut layer = TileMapLayer::new_alloc();
        // The builder makes these itself, merged. The tiles' own would bring the seams back.
        layer.set_collision_enabled(false);
        layer.set_navigation_enabled(false);
        layer.set_occlusion_enabled(false);
        site.canvas.adopt(&layer.clone().upcast());
        layer.set_tile_set(&self.tile_set);
        let tile = self.grid.size.y as i32;
        let rise = tile
            * match sheet {
                Sheet::Raised(rows) => rows,
                Sheet::Corners => self.height,
                Sheet::Side(_) => self.height - 1,
                Sheet::Main | Sheet::Floor | Sheet::FloorCorners => 0,
            };
        let corner = Vector2::splat(if sheet.is_on_corners() { -0.5 } else { 0.0 });
        layer.set_position(self.grid.to_pixels().basis_xform(corner) + Vector2::UP * rise as f32);
        let origin = match sheet {
            // Isometric floor overlaps, so it is sorted too, but as if it lay above the whole level.
            Sheet::Floor => self.grid.is_isometric().then(|| -3 * depth(site, self.grid)),
            Sheet::FloorCorners => self.grid.is_isometric().then(|| -2 * depth(site, self.grid)),
            _ if !self.is_layered || walls_lie_flat => None,
            // Just after the whole tiles, which they would otherwise be half under.
            Sheet::Corners if self.height > 0 => Some(rise + tile / 2 + 1),
            _ => Some(rise),
        };
        if let Some(origin) = origin {
            layer.set_y_sort_enabled(true);
            layer.set_y_sort_origin(origin);
        }
        layer.set_draw_behind_parent(sheet == Sheet::Floor && walls_lie_flat);
        layer
    }
}

/// Shows the tiles of a layer and of those in it, if they have waited.
pub fn fill(layer: &Gd<TileMapLayer>) {
    if layer.has_meta(WAITING) {
        let mut layer = layer.clone();
        let cells = layer.get_meta(WAITING).try_to().unwrap_or_default();
        layer.set_tile_map_data_from_array(&cells);
        layer.remove_meta(WAITING);
        layer.get_children().iter_shared().flat_map(Gd::try_cast).for_each(|inner| fill(&inner));
    }
}

/// A distance in pixels that exceeds an isometric level's height. A y-sort origin that far up puts
/// a layer behind everything.
pub fn depth(site: &Site, grid: TileGrid) -> i32 {
    let size = site.data.size();
    ((size.x + size.y + 2) as f32 * grid.size.y / 2.0) as i32
}
