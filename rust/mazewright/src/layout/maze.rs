use serde::Serialize;

use super::{EllerRow, EllerRows, LayoutAlgorithm};
use crate::limits::{MAX_CORRIDOR_WIDTH, MAX_SIDE};
use crate::random::Attempt;
use crate::settings::{check_chance, check_map_size, check_range};
use crate::stages::locks::{self, Locks};
use crate::{Common, Error, Grid, Level, Point, Tile};

/// A perfect maze by Eller's algorithm, from the bottom left to the top right.
///
/// ```
/// use mazewright::{Generator, Maze, Rect};
///
/// let maze = Maze { width: 10, height: 8, ..Maze::default() };
/// assert_eq!(maze.generate()?.tiles.bounds(), Rect::new(0, 0, 21, 17));
///
/// for row in maze.endless_rows()?.take(3) {
///     assert_eq!(maze.row_tiles(&row).bounds(), Rect::new(0, 0, 21, 2));
/// }
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), group(skip))]
pub struct Maze {
    /// Cells across.
    pub width: i32,
    /// Cells down.
    pub height: i32,
    /// Tiles across a wall, from 1 to 16.
    pub wall_width: i32,
    /// The chance that a cell joins its right neighbour. Higher gives longer level corridors.
    pub sideways_chance: f64,
    /// The chance that a cell opens downward when it need not. Higher gives longer shafts.
    pub downward_chance: f64,
    /// Doors across the way to the exit, each with its key off that way.
    pub locks: i32,
    /// The settings that every generator has.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub common: Common,
}

impl Default for Maze {
    fn default() -> Self {
        Self {
            width: 20,
            height: 12,
            wall_width: 1,
            sideways_chance: 0.55,
            downward_chance: 0.45,
            locks: 0,
            common: Common::default(),
        }
    }
}

impl Maze {
    /// The maze's cells a row at a time, at any height. Locks and markers need a whole level.
    pub fn rows(&self) -> Result<EllerRows, Error> {
        self.check_rows()?;
        check_range("height", self.height, 1, i32::MAX)?;
        Ok(self.carve(Some(self.height), Attempt::first(self.common.seed)))
    }

    /// Rows without end and without loops. From every cell the next row can be reached without
    /// leaving the cell's own row, so earlier rows may be dropped. `height` and
    /// `downward_chance` don't apply.
    pub fn endless_rows(&self) -> Result<EllerRows, Error> {
        self.check_rows()?;
        Ok(self.carve(None, Attempt::first(self.common.seed)))
    }

    /// The tiles of one row: `corridor_width` lines of cells, then `wall_width` lines of the
    /// wall below them.
    pub fn row_tiles(&self, row: &EllerRow) -> Grid<Tile> {
        let width = self.tiles_for(row.opens_right.len() as i32) as i32;
        let mut tiles = Grid::new(width, self.pitch(), Tile::Solid);
        self.paint(row, tiles.cells_mut());
        tiles
    }

    fn carve(&self, height: Option<i32>, attempt: Attempt) -> EllerRows {
        EllerRows::new(self.width, height, [self.sideways_chance, self.downward_chance], attempt)
    }

    fn check_rows(&self) -> Result<(), Error> {
        self.common.validate()?;
        check_range("width", self.width, 1, MAX_SIDE)?;
        check_range("wall_width", self.wall_width, 1, MAX_CORRIDOR_WIDTH)?;
        check_chance("sideways_chance", self.sideways_chance)?;
        check_chance("downward_chance", self.downward_chance)
    }

    fn pitch(&self) -> i32 {
        self.common.corridor_width + self.wall_width
    }

    fn tiles_for(&self, cells: i32) -> i64 {
        i64::from(cells) * i64::from(self.pitch()) + i64::from(self.wall_width)
    }

    /// Opens `row` in `band`, which is `pitch` solid lines of tiles.
    fn paint(&self, row: &EllerRow, band: &mut [Tile]) {
        let (corridor, pitch) = (self.common.corridor_width as usize, self.pitch() as usize);
        let line = band.len() / pitch;
        let tile = |opens: bool| if opens { Tile::Floor } else { Tile::Solid };
        let (cells, wall) = band.split_at_mut(corridor * line);
        // The usual widths have loops of their own, which the CPU does many tiles at a time.
        if pitch == 2 {
            for (pair, &opens) in cells[1..].as_chunks_mut().0.iter_mut().zip(&row.opens_right) {
                *pair = [Tile::Floor, tile(opens)];
            }
            for (pair, &opens) in wall[1..].as_chunks_mut().0.iter_mut().zip(&row.opens_down) {
                *pair = [tile(opens), Tile::Solid];
            }
            return;
        }
        for column in 0..pitch {
            let first = self.wall_width as usize + column;
            let across = cells[first..line].iter_mut().step_by(pitch);
            if column < corridor {
                across.for_each(|cell| *cell = Tile::Floor);
                let below = wall[first..line].iter_mut().step_by(pitch);
                below.zip(&row.opens_down).for_each(|(gap, &opens)| *gap = tile(opens));
            } else {
                across.zip(&row.opens_right).for_each(|(gap, &opens)| *gap = tile(opens));
            }
        }
        for lines in [cells, wall] {
            (line..lines.len()).step_by(line).for_each(|copy| lines.copy_within(..line, copy));
        }
    }
}

impl LayoutAlgorithm for Maze {
    fn shared(&self) -> &Common {
        &self.common
    }

    fn shared_mut(&mut self) -> &mut Common {
        &mut self.common
    }

    fn check(&self) -> Result<i64, Error> {
        self.check_rows()?;
        check_range("height", self.height, 1, MAX_SIDE)?;
        let (width, height) = (i64::from(self.width), i64::from(self.height));
        let tiles = check_map_size(
            "width and height",
            self.tiles_for(self.width),
            self.tiles_for(self.height),
        )?;
        // Doors need cells on the route and keys need cells off it. A single row has none off it.
        let capacity =
            if width.min(height) == 1 { 0 } else { (width + height - 3).min(width * height / 3) };
        locks::check_count(self.locks, capacity, &format!("a maze of {width}×{height} cells"))?;
        Ok(tiles)
    }

    fn lay_out(&self, attempt: Attempt) -> Result<Level, Error> {
        let (width, height) =
            (self.tiles_for(self.width) as i32, self.tiles_for(self.height) as i32);
        let mut tiles = Grid::new(width, height, Tile::Solid);
        let below_top_wall = &mut tiles.cells_mut()[(self.wall_width * width) as usize..];
        let bands = below_top_wall.chunks_exact_mut((self.pitch() * width) as usize);
        for (row, band) in self.carve(Some(self.height), attempt).zip(bands) {
            self.paint(&row, band);
        }
        let inset = self.wall_width + (self.common.corridor_width - 1) / 2;
        let start = Point::new(inset, height - 1 - inset);
        Ok(Level { tiles, start, exit: Point::new(width - 1 - inset, inset), ..Level::default() })
    }

    fn locks(&self) -> Locks {
        let corridor_width = self.common.corridor_width;
        Locks { count: self.locks, corridor_width, widest_door: corridor_width }
    }
}
