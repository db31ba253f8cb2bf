//! Points, rectangles and grids, in tiles. `y` grows downward.

mod grid;
mod groups;
mod point;
mod rect;
mod runs;

pub use grid::Grid;
pub(crate) use groups::Groups;
pub use point::Point;
pub use rect::Rect;
pub(crate) use runs::Runs;
