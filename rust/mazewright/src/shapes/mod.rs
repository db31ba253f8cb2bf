//! What an engine needs to show a level: autotiles, solids, outlines and navigation polygons.
//!
//! Each is worked out for one [chunk](Chunks) at a time, from a [`Survey`] of the level. A build
//! does every chunk, and a changed tile only those that it reaches.
//!
//! Lengths are in the caller's unit, in which a tile measures `tile_size`. The top-left corner of
//! tile (0, 0) is the origin, and y grows downward.

mod chunks;
mod mask;
mod navigation;
mod outline;
mod solids;
mod survey;
mod terrain;
mod tiling;

pub use chunks::Chunks;
pub use mask::Mask;
pub use navigation::{Agent, Block, Doorway, Footing, Navigation, Patches};
pub use outline::{Bevel, Line, outlines};
pub use solids::{Solid, reach_of_solids, solids};
pub use survey::{Look, Survey};
pub use terrain::{Matching, Pattern, Peers, Piece, Terrain};
pub use tiling::{Gap, Looks, Tiling};

/// A position or a size, as `[x, y]`.
pub type Vec2 = [f32; 2];

/// Corners in clockwise order as seen on a screen. The last joins the first.
pub type Polygon = Vec<Vec2>;
