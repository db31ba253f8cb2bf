use crate::{Grid, Point, Rect};

/// A set of tiles, such as a level's walls.
///
/// It also knows one row above the map and one below, which stand for all the rows beyond them.
/// They are empty unless the map is a section of something longer.
///
/// ```
/// use mazewright::shapes::Mask;
///
/// let diagonal = Mask::from_fn(3, 3, |x, y| x == y);
/// assert_eq!(diagonal.bounds().points().filter(|&at| diagonal.has(at)).count(), 3);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Mask {
    /// Starts with the row above the map.
    rows: Grid<bool>,
}

impl Mask {
    /// The tiles `(x, y)` of a map for which `includes` is true.
    pub fn from_fn(width: i32, height: i32, includes: impl Fn(i32, i32) -> bool) -> Self {
        let is_in = |at: Point| (1..=height).contains(&at.y) && includes(at.x, at.y - 1);
        Self::with_outer_rows(Grid::from_fn(width, height + 2, is_in))
    }

    pub(super) fn with_outer_rows(rows: Grid<bool>) -> Self {
        Self { rows }
    }

    /// The map.
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.rows.width(), self.rows.height() - 2)
    }

    /// Whether the tile is in the set.
    #[inline]
    pub fn has(&self, at: Point) -> bool {
        let row = (at.y + 1).max(0).min(self.rows.height() - 1);
        self.rows.get(Point::new(at.x, row)).unwrap_or(false)
    }

    /// Puts a tile of the map into the set, or takes it out.
    pub(super) fn set(&mut self, at: Point, included: bool) {
        self.rows[at + Point::DOWN] = included;
    }

    #[cfg(test)]
    pub(super) fn drawn(rows: &[&str], letter: u8) -> Self {
        let (width, height) = (rows[0].len() as i32, rows.len() as i32);
        Self::from_fn(width, height, |x, y| rows[y as usize].as_bytes()[x as usize] == letter)
    }

    /// About `eighths` / 8 of the tiles, picked by `seed`.
    #[cfg(test)]
    pub(super) fn noise(side: i32, eighths: u64, seed: u64) -> Self {
        let is_picked = |x, y| super::terrain::scramble(seed, Point::new(x, y)) % 8 < eighths;
        Self::from_fn(side, side, is_picked)
    }

    /// The rows from `top` on, as a section that knows its neighbours' nearest rows.
    #[cfg(test)]
    pub(super) fn section(&self, top: i32, height: i32) -> Self {
        let is_in = |at: Point| self.has(at + Point::new(0, top - 1));
        Self::with_outer_rows(Grid::from_fn(self.rows.width(), height + 2, is_in))
    }
}
