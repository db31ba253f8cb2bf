//! A `TileMapLayer` that a designer has painted, as a layout.

use godot::classes::TileMapLayer;
use godot::prelude::*;
use mazewright::limits::{MAX_SIDE, MAX_TILES};
use mazewright::{Draft, Error, Grid, Ground, OwnLayout, Point, Tile};

use crate::convert::{point, vector};
use crate::reading::{TerrainName, is_same_name, painted_tiles};
use crate::tile_grid::TileGrid;

/// The layer as plain data, which may go to another thread.
pub struct PaintedLayout {
    tiles: OwnLayout,
    grounds: Vec<(Point, Ground)>,
    start: Option<Point>,
    exit: Option<Point>,
}

impl PaintedLayout {
    /// The level's tiles keep the layer's coordinates, unless those would be negative.
    pub fn read(
        layer: &Gd<TileMapLayer>,
        [wall_terrain, floor_terrain]: [&GString; 2],
    ) -> Result<Self, String> {
        let name = layer.get_name();
        let cells = painted_tiles(layer, wall_terrain);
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
        cells.iter().for_each(|&(cell, kind)| tiles[point(cell - first)] = kind);
        let floor = cells.iter().filter(|&&(_, kind)| kind == Tile::Floor).map(|&(cell, _)| cell);
        let grounds = grounds_of(layer, floor, floor_terrain);
        let grounds = grounds.into_iter().map(|(cell, it)| (point(cell - first), it)).collect();
        let place_of = |wanted: &str| {
            let nodes = layer.get_children();
            let mut nodes = nodes.iter_shared().filter_map(|it| it.try_cast::<Node2D>().ok());
            let node = nodes.find(|it| is_same_name(&(&it.get_name()).into(), &wanted.into()))?;
            let grid = TileGrid::of(layer.get_tile_set().as_ref());
            Some(point(grid.tile_at(node.get_position()) - first))
        };
        let tiles = OwnLayout::from_tiles(tiles);
        Ok(Self { tiles, grounds, start: place_of("Start"), exit: place_of("Exit") })
    }

    pub fn size(&self) -> (i32, i32) {
        (self.tiles.width, self.tiles.height)
    }

    pub fn lay_out(&self, draft: &mut Draft) -> Result<(), Error> {
        (self.tiles.lay_out)(draft)?;
        self.grounds.iter().try_for_each(|(at, ground)| draft.set_ground(*at, Some(ground)))?;
        let blame = |name| move |error| Error::Draft(format!("{name}: {error}"));
        self.start.map_or(Ok(()), |at| draft.move_start(at)).map_err(blame("Start"))?;
        self.exit.map_or(Ok(()), |at| draft.move_exit(at)).map_err(blame("Exit"))
    }
}

/// Each floor tile whose terrain is not `floor_terrain`, with that terrain as its ground. If the
/// tile set has no `floor_terrain`, plain floor cannot be told from a ground, so there are none.
fn grounds_of(
    layer: &Gd<TileMapLayer>,
    floor: impl Iterator<Item = Vector2i>,
    floor_terrain: &GString,
) -> Vec<(Vector2i, Ground)> {
    let Some(tile_set) = layer.get_tile_set() else { return Vec::new() };
    let (grid, plain) =
        (TileGrid::of(Some(&tile_set)), TerrainName::parse(&floor_terrain.to_string()));
    let is_plain = |set, terrain| {
        TerrainName::parse(&tile_set.get_terrain_name(set, terrain).to_string()).belongs_to(&plain)
    };
    let has_plain = |set| (0..tile_set.get_terrains_count(set)).any(|it| is_plain(set, it));
    if !(0..tile_set.get_terrain_sets_count()).any(has_plain) {
        return Vec::new();
    }
    let ground = |cell| {
        let tile = layer.get_cell_tile_data(vector(grid.cell_of(point(cell))))?;
        let (set, terrain) = (tile.get_terrain_set(), tile.get_terrain());
        if set < 0 || terrain < 0 || is_plain(set, terrain) {
            return None;
        }
        let name = tile_set.get_terrain_name(set, terrain).to_string().trim().to_owned();
        (!name.is_empty()).then_some((cell, Ground { name, blocks: false }))
    };
    floor.filter_map(ground).collect()
}
