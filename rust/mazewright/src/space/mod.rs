//! Points, rectangles and grids, in tiles. `y` grows downward.

mod grid;
mod point;
mod rect;

pub use grid::Grid;
pub use point::Point;
pub use rect::Rect;
