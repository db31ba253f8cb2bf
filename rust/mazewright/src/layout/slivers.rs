//! Bits of wall that look like mistakes.

use crate::Point;

/// Whether wall at `at` has floor on two opposite sides, or meets other wall only at a corner.
pub(super) fn is_thin(at: Point, is_floor: impl Fn(Point) -> bool) -> bool {
    let is_floor = |offset: Point| is_floor(at + offset);
    let is_thin_toward = |way: Point| {
        let is_pinch = is_floor(way.turned()) && !is_floor(way + way.turned());
        is_floor(way * -1) || is_pinch
    };
    Point::DIRECTIONS.into_iter().any(|way| is_floor(way) && is_thin_toward(way))
}
