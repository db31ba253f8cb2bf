use std::ops::{Index, IndexMut};

use super::{Point, Rect};
use crate::cancel;

/// A value for each tile of a map, stored row by row.
///
/// ```
/// use mazewright::{Grid, Point, Rect};
///
/// let mut heat = Grid::new(3, 2, 0);
/// heat.fill(Rect::new(1, 0, 9, 1), 5);
/// heat[Point::new(0, 1)] = 7;
/// assert_eq!(heat.rows().collect::<Vec<_>>(), [[0, 5, 5], [7, 0, 0]]);
/// assert_eq!(heat.get(Point::new(3, 0)), None);
/// assert_eq!(heat.bounds(), Rect::new(0, 0, heat.width(), heat.height()));
///
/// heat.rows_mut().for_each(|row| row[2] = 0);
/// heat.cells_mut()[1] = 0;
/// assert_eq!(heat.cells(), [0, 0, 0, 7, 0, 0]);
/// assert_eq!(heat.map(|it| it > 0), Grid::from_fn(3, 2, |at| at == Point::DOWN));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid full of `value`. A negative size counts as 0.
    pub fn new(width: i32, height: i32, value: T) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let count = width as usize * height as usize;
        let mut cells = Vec::with_capacity(count);
        while cells.len() < count {
            cancel::check();
            cells.resize(count.min(cells.len() + cancel::TURNS), value);
        }
        Self { width, height, cells }
    }

    /// Columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The whole grid as a block.
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// The value at `point`, or `None` outside the grid.
    pub fn get(&self, point: Point) -> Option<T> {
        self.holds(point).then(|| self[point])
    }

    /// Every value, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every value, in reading order, to change.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The rows from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks_exact(self.width.max(1) as usize).inspect(|_| cancel::check())
    }

    /// The rows from the top, to change.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [T]> {
        self.cells.chunks_exact_mut(self.width.max(1) as usize).inspect(|_| cancel::check())
    }

    /// Sets the tiles of `rect` that lie inside the grid.
    pub fn fill(&mut self, rect: Rect, value: T) {
        let rect = rect.overlap(self.bounds());
        if rect.area() == 0 {
            return;
        }
        for y in rect.y..rect.bottom() {
            rect.check_cancelled();
            let first = self.offset(Point::new(rect.x, y));
            self.cells[first..first + rect.width as usize].fill(value);
        }
    }

    /// A grid of the same size with each value converted.
    pub fn map<U>(&self, mut convert: impl FnMut(T) -> U) -> Grid<U> {
        let mut cells = Vec::with_capacity(self.cells.len());
        for chunk in self.cells.chunks(cancel::TURNS) {
            cancel::check();
            cells.extend(chunk.iter().copied().map(&mut convert));
        }
        Grid { width: self.width, height: self.height, cells }
    }

    /// A grid with the value that `value_at` gives for each tile.
    pub fn from_fn(width: i32, height: i32, value_at: impl FnMut(Point) -> T) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let mut cells = Vec::with_capacity(width as usize * height as usize);
        Rect::new(0, 0, width, height).points().map(value_at).for_each(|cell| cells.push(cell));
        Self { width, height, cells }
    }
}

impl Grid<bool> {
    /// The top left tile of each `side`×`side` square that is all true.
    pub(crate) fn squares(&self, side: i32) -> Self {
        let (mut squares, width) = (self.clone(), self.width as usize);
        for _ in 1..side {
            for row in squares.rows_mut() {
                (1..width).for_each(|x| row[x - 1] &= row[x]);
                row[width - 1] = false;
            }
            let cells = &mut squares.cells;
            let above_last_row = cells.len().saturating_sub(width);
            (0..above_last_row).for_each(|tile| cells[tile] &= cells[tile + width]);
            cells[above_last_row..].fill(false);
        }
        squares
    }
}

impl<T> Grid<T> {
    fn holds(&self, point: Point) -> bool {
        (point.x as u32) < self.width as u32 && (point.y as u32) < self.height as u32
    }

    fn offset(&self, point: Point) -> usize {
        debug_assert!(self.holds(point), "{point} is outside the grid");
        point.y as usize * self.width as usize + point.x as usize
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.cells[self.offset(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset(point);
        &mut self.cells[offset]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Attempt, Stream};

    #[test]
    fn squares_are_those_whose_tiles_are_all_true() {
        for seed in 0..100 {
            let mut random = Attempt::first(seed).stream(Stream::Layout);
            let [width, height, side] = [9, 9, 4].map(|most| random.between(1, most));
            let grid = Grid::from_fn(width, height, |_| random.chance(0.9));
            let fits = |at| Rect::square(at, side).points().all(|at| grid.get(at) == Some(true));
            assert_eq!(grid.squares(side), Grid::from_fn(width, height, fits));
        }
    }
}
