use crate::{Grid, Tile};

/// A set of tiles, such as a level's walls. Nothing off the map belongs to it.
#[derive(Clone, Debug)]
pub struct Mask {
    width: i32,
    height: i32,
    tiles: Vec<bool>,
}

impl Mask {
    /// The tiles `(x, y)` of a map for which `includes` is true.
    pub fn from_fn(width: i32, height: i32, includes: impl Fn(i32, i32) -> bool) -> Self {
        let mut tiles = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            tiles.extend((0..width).map(|x| includes(x, y)));
        }
        Self { width, height, tiles }
    }

    /// The tiles of one kind.
    pub fn of(tiles: &Grid<Tile>, kind: Tile) -> Self {
        let (width, height) = (tiles.width(), tiles.height());
        Self { width, height, tiles: tiles.cells().iter().map(|&tile| tile == kind).collect() }
    }

    /// The map's width in tiles.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The map's height in tiles.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Whether the tile is in the set.
    #[inline]
    pub fn has(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x)
            && (0..self.height).contains(&y)
            && self.tiles[self.index(x, y)]
    }

    /// Puts a tile of the map into the set, or takes it out.
    pub(super) fn set(&mut self, x: i32, y: i32, included: bool) {
        let index = self.index(x, y);
        self.tiles[index] = included;
    }

    fn index(&self, x: i32, y: i32) -> usize {
        y as usize * self.width as usize + x as usize
    }

    #[cfg(test)]
    pub(super) fn drawn(rows: &[&str], letter: u8) -> Self {
        let (width, height) = (rows[0].len() as i32, rows.len() as i32);
        Self::from_fn(width, height, |x, y| rows[y as usize].as_bytes()[x as usize] == letter)
    }

    /// About `eighths` / 8 of the tiles, picked by `seed`.
    #[cfg(test)]
    pub(super) fn noise(side: i32, eighths: u64, seed: u64) -> Self {
        Self::from_fn(side, side, |x, y| super::terrain::scramble(seed, x, y) % 8 < eighths)
    }
}
