//! A `TileMapLayer` that a designer has painted, as a layout.

use godot::classes::TileMapLayer;
use godot::prelude::*;
use mazewright::limits::{MAX_SIDE, MAX_TILES};
use mazewright::{Draft, Error, Grid, OwnLayout, Point, Tile};

use crate::convert::point;
use crate::reading::{is_same_name, painted_cells};

/// It may go to another thread.
pub struct PaintedLayout {
    tiles: OwnLayout,
    start: Option<Point>,
    exit: Option<Point>,
}

impl PaintedLayout {
    /// The level's tiles keep the layer's coordinates, unless those would be negative.
    pub fn read(layer: &Gd<TileMapLayer>, wall_terrain: &GString) -> Result<Self, String> {
        let name = layer.get_name();
        let cells = painted_cells(layer, wall_terrain);
        if !cells.iter().any(|&(_, kind)| kind == Tile::Floor) {
            return Err(format!(
                "layout: {name} has no floor. Paint tiles that neither collide nor have the \
                 terrain \"{wall_terrain}\""
            ));
        }
        let (mut first, mut last) = (Vector2i::ZERO, Vector2i::splat(2));
        for &(cell, kind) in &cells {
            let wall = Vector2i::splat((kind == Tile::Floor).into());
            (first, last) = (first.coord_min(cell - wall), last.coord_max(cell + wall));
        }
        let size = last - first + Vector2i::ONE;
        if size.x.max(size.y) > MAX_SIDE || i64::from(size.x) * i64::from(size.y) > MAX_TILES {
            return Err(format!("layout: {name} reaches over {size} tiles, which are too many"));
        }
        let mut tiles = Grid::new(size.x, size.y, Tile::Void);
        cells.into_iter().for_each(|(cell, kind)| tiles[point(cell - first)] = kind);
        let place_of = |wanted: &str| {
            let nodes = layer.get_children();
            let mut nodes = nodes.iter_shared().filter_map(|it| it.try_cast::<Node2D>().ok());
            let node = nodes.find(|it| is_same_name(&(&it.get_name()).into(), &wanted.into()))?;
            Some(point(layer.local_to_map(node.get_position()) - first))
        };
        let tiles = OwnLayout::from_tiles(tiles);
        Ok(Self { tiles, start: place_of("Start"), exit: place_of("Exit") })
    }

    pub fn size(&self) -> (i32, i32) {
        (self.tiles.width, self.tiles.height)
    }

    pub fn lay_out(&self, draft: &mut Draft) -> Result<(), Error> {
        (self.tiles.lay_out)(draft)?;
        let blame = |name| move |error| Error::Draft(format!("{name}: {error}"));
        self.start.map_or(Ok(()), |at| draft.move_start(at)).map_err(blame("Start"))?;
        self.exit.map_or(Ok(()), |at| draft.move_exit(at)).map_err(blame("Exit"))
    }
}
