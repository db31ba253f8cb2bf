//! Where a level's tiles lie in the plane, and in the cells of a `TileMapLayer`.

use godot::classes::tile_set::{TileLayout, TileOffsetAxis, TileShape};
use godot::classes::{TileMapLayer, TileSet};
use godot::prelude::*;
use mazewright::Point;

const BUILT_IN_TILE_SIZE: Vector2 = Vector2::splat(16.0);

/// The grid of a tile set. In an isometric one of any layout, the level's x runs down to the right
/// and its y down to the left.
#[derive(Clone, Copy)]
pub struct TileGrid {
    /// The tile set's own tile size.
    pub size: Vector2,
    /// How the cells are numbered, if they are isometric.
    diamonds: Option<(TileLayout, TileOffsetAxis)>,
}

impl TileGrid {
    /// `None` gives the grid of the built-in tile set.
    pub fn of(tile_set: Option<&Gd<TileSet>>) -> Self {
        let isometric = tile_set.filter(|set| set.get_tile_shape() == TileShape::ISOMETRIC);
        Self {
            size: tile_set.map_or(BUILT_IN_TILE_SIZE, |set| set.get_tile_size().to_vector2()),
            diamonds: isometric.map(|set| (set.get_tile_layout(), set.get_tile_offset_axis())),
        }
    }

    pub fn is_isometric(self) -> bool {
        self.diamonds.is_some()
    }

    /// From the level, in which a tile measures 1, to pixels.
    pub fn to_pixels(self) -> Transform2D {
        let half = self.size / 2.0;
        let origin = match self.diamonds {
            None => return Transform2D::IDENTITY.scaled(self.size),
            Some((TileLayout::STACKED_OFFSET, TileOffsetAxis::VERTICAL)) => half,
            Some((TileLayout::STACKED_OFFSET, _)) => Vector2::new(self.size.x, 0.0),
            Some(_) => Vector2::new(half.x, 0.0),
        };
        Transform2D::from_cols(half, Vector2::new(-half.x, half.y), origin)
    }

    /// How far apart a tile's opposite sides are. Shapes are worked out for upright tiles of this
    /// size and then given the [`Self::slant`], so a distance from a wall is in true pixels.
    pub fn upright_size(self) -> Vector2 {
        match self.diamonds {
            None => self.size,
            Some(_) => Vector2::splat(self.size.x * self.size.y / self.size.length()),
        }
    }

    /// From the plane of upright tiles to pixels.
    pub fn slant(self) -> Transform2D {
        match self.diamonds {
            None => Transform2D::IDENTITY,
            Some(_) => self.to_pixels().scaled_local(Vector2::ONE / self.upright_size()),
        }
    }

    pub fn tile_at(self, pixel: Vector2) -> Vector2i {
        (self.slant().affine_inverse() * pixel / self.upright_size()).floor().to_vector2i()
    }

    /// The cell that shows a tile.
    pub fn cell_of(self, tile: Point) -> Point {
        let Some((layout, axis)) = self.diamonds else { return tile };
        // In halves of the tile size.
        let (across, down) = (tile.x.wrapping_sub(tile.y), tile.x.wrapping_add(tile.y));
        let halved =
            |halves: i32| (halves >> 1) + (halves & i32::from(layout != TileLayout::STACKED));
        match layout {
            TileLayout::DIAMOND_DOWN => tile,
            TileLayout::DIAMOND_RIGHT => Point::new(tile.y.wrapping_neg(), tile.x),
            TileLayout::STAIRS_RIGHT => Point::new(tile.y.wrapping_neg(), down),
            TileLayout::STAIRS_DOWN => Point::new(across, tile.y),
            _ if axis == TileOffsetAxis::VERTICAL => Point::new(across, halved(down)),
            _ => Point::new(halved(across), down),
        }
    }

    /// The tile that a cell of `layer`, which has this grid, shows.
    pub fn tile_of(self, layer: &Gd<TileMapLayer>, cell: Vector2i) -> Vector2i {
        if self.is_isometric() { self.tile_at(layer.map_to_local(cell)) } else { cell }
    }
}

/// Refuses tile shapes with which no level can be built.
pub fn check_shape(tile_set: &Gd<TileSet>) -> Result<(), String> {
    let name = match tile_set.get_tile_shape() {
        TileShape::SQUARE | TileShape::ISOMETRIC => return Ok(()),
        TileShape::HEXAGON => "Hexagon",
        _ => "Half-Offset Square",
    };
    Err(format!(
        "The tile set's Tile Shape is {name}, and must be Square or Isometric: a level's tiles \
         have four neighbours."
    ))
}
