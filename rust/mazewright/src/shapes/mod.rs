//! What an engine needs to show a level: outlines, autotiles and navigation polygons.
//!
//! Lengths are in the caller's unit, in which a tile measures `tile_size`. The top-left corner of
//! tile (0, 0) is the origin, and y grows downward.

mod mask;
mod navigation;
mod outline;
mod terrain;
mod tiling;

pub use mask::Mask;
pub use navigation::{Agent, Navigation};
pub use outline::{Bevel, outlines};
pub use terrain::{Matching, Pattern, Piece, Terrain};
pub use tiling::{Gap, Tiling};

/// A position or a size, as `[x, y]`.
pub type Vec2 = [f32; 2];

/// Corners in clockwise order as seen on a screen. The last joins the first.
pub type Polygon = Vec<Vec2>;
