use crate::{Level, Point};

/// A pocket that is walled on three sides, and at least as deep as it is wide.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct DeadEnd {
    /// The first tile along its back wall.
    pub corner: Point,
    /// The way out.
    pub outward: Point,
    pub width: i32,
}

impl DeadEnd {
    pub fn all_in(level: &Level) -> Vec<Self> {
        let floor = level.tiles.bounds().points().filter(|&at| level.is_walkable(at));
        let at =
            |corner| Point::DIRECTIONS.into_iter().find_map(|way| Self::at(level, corner, way));
        floor.filter_map(at).collect()
    }

    fn at(level: &Level, corner: Point, outward: Point) -> Option<Self> {
        let mut end = Self { corner, outward, width: 0 };
        if level.is_walkable(end.tile(-1, 0)) {
            return None;
        }
        while level.is_walkable(end.tile(end.width, 0)) {
            if level.is_walkable(end.tile(end.width, -1)) {
                return None;
            }
            end.width += 1;
        }
        let is_row = |out, is_walled: bool| {
            let mut sides = [-1, end.width].into_iter().filter(|_| is_walled);
            !sides.any(|along| level.is_walkable(end.tile(along, out)))
                && (0..end.width).all(|along| level.is_walkable(end.tile(along, out)))
        };
        (0..=end.width).all(|out| is_row(out, out < end.width)).then_some(end)
    }

    /// The tile `along` the back wall from the corner, and `out` from that wall.
    pub fn tile(self, along: i32, out: i32) -> Point {
        self.corner + self.outward.turned() * along + self.outward * out
    }

    /// The middle of its back.
    pub fn tip(self) -> Point {
        self.tile((self.width - 1) / 2, 0)
    }
}
