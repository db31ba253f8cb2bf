use std::iter::Peekable;

use godot::prelude::*;
use mazewright::limits::MAX_TILES;
use mazewright::{Common, EllerRows, Grid, Level, Maze, Point, Tile};

use crate::level::GeneratedLevel;
use crate::setting::read;

/// Gives the rows of a maze without end, from the top down, for scrolling games.
///
/// From every cell the next row can be reached without going back up, so earlier rows may be
/// dropped. It takes memory for its width alone. A setting that is changed after the first row
/// takes effect at `reset()`.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct EllerMazeStream {
    /// The same settings and seed give the same rows, however many are taken at a time.
    #[var]
    seed: i64,
    /// Cells across.
    #[var]
    #[init(val = Maze::default().width.into())]
    width: i64,
    /// Tiles across a corridor.
    #[var]
    #[init(val = 1)]
    corridor_width: i64,
    /// Tiles across a wall.
    #[var]
    #[init(val = 1)]
    wall_width: i64,
    /// The chance that a cell joins its right neighbour.
    #[var]
    #[init(val = Maze::default().sideways_chance)]
    sideways_chance: f64,
    /// How many rows of tiles have been given, which is the y of the next.
    #[var(no_set)]
    tile_row: i64,
    /// Why the latest call gave nothing, naming the setting. Empty after a success.
    #[var(no_set)]
    last_error: GString,
    flow: Option<Flow>,
}

/// The stream from its first row on, with the settings that it had then.
struct Flow {
    maze: Maze,
    rows: Peekable<EllerRows>,
    /// The latest row of tiles given. Empty before the first.
    above: Vec<Tile>,
}

#[godot_api]
impl EllerMazeStream {
    /// The tiles of the next `cells` rows of cells, with `#` for wall and `.` for floor. The first
    /// call also gives the top wall. Empty if a setting is wrong: see `last_error`.
    #[func]
    fn next_rows(&mut self, #[opt(default = 1)] cells: i64) -> PackedStringArray {
        let glyph = |&tile: &Tile| if tile == Tile::Floor { '.' } else { '#' };
        let rows = self.take(cells).unwrap_or_default();
        let own = rows.iter().take(rows.len().saturating_sub(1)).skip(1);
        own.map(|row| GString::from(&row.iter().map(glyph).collect::<String>())).collect()
    }

    /// The next `cells` rows of cells as a level, or `null` if a setting is wrong.
    ///
    /// Give each section to a builder of its own, placed as many tiles down as `tile_row` was
    /// before this call. Tiles, collision and navigation join from one to the next. No start or
    /// exit scene is placed; `start` is in its first row of cells, and `exit` is an opening in its
    /// last row.
    #[func]
    fn next_section(&mut self, #[opt(default = 16)] cells: i64) -> Option<Gd<GeneratedLevel>> {
        // Each section gets other variants of tiles.
        let seed = self.seed.wrapping_add(self.tile_row);
        let rows = self.take(cells)?;
        let grid = |rows: &[Vec<Tile>]| {
            Grid::from_fn(rows[0].len() as i32, rows.len() as i32, |at| {
                rows[at.y as usize][at.x as usize]
            })
        };
        let tiles = grid(&rows[1..rows.len() - 1]);
        let first_floor = |from_row: i32| {
            let mut points = (from_row..tiles.height())
                .flat_map(|y| (0..tiles.width()).map(move |x| Point::new(x, y)));
            points.find(|&at| tiles[at] == Tile::Floor).unwrap_or_default()
        };
        let (start, exit) = (first_floor(0), first_floor(tiles.height() - 1));
        Some(GeneratedLevel::section(
            Level { seed, tiles, start, exit, ..Level::default() },
            grid(&rows),
        ))
    }

    /// Starts again from the top, with the settings as they are at the next row.
    #[func]
    fn reset(&mut self) {
        (self.flow, self.tile_row) = (None, 0);
    }
}

impl EllerMazeStream {
    /// The next rows of tiles, between the row above them and the row below.
    fn take(&mut self, cells: i64) -> Option<Vec<Vec<Tile>>> {
        let rows = self.flow().and_then(|flow| flow.take(cells));
        self.last_error = rows.as_ref().err().map(GString::from).unwrap_or_default();
        self.tile_row += rows.as_ref().map_or(0, |rows| rows.len() as i64 - 2);
        rows.ok()
    }

    fn flow(&mut self) -> Result<&mut Flow, String> {
        let flow = match self.flow.take() {
            Some(flow) => flow,
            None => {
                let maze = self.settings()?;
                let rows = maze.endless_rows().map_err(|error| error.to_string())?.peekable();
                Flow { maze, rows, above: Vec::new() }
            }
        };
        Ok(self.flow.insert(flow))
    }

    fn settings(&self) -> Result<Maze, String> {
        let corridor_width = read("corridor_width", &self.corridor_width)?;
        Ok(Maze {
            width: read("width", &self.width)?,
            wall_width: read("wall_width", &self.wall_width)?,
            sideways_chance: self.sideways_chance,
            common: Common { seed: self.seed, corridor_width, ..Common::default() },
            ..Maze::default()
        })
    }
}

impl Flow {
    fn take(&mut self, cells: i64) -> Result<Vec<Vec<Tile>>, String> {
        let Self { maze, rows: cell_rows, above } = self;
        let pitch = maze.common.corridor_width + maze.wall_width;
        let width = (maze.width * pitch + maze.wall_width) as usize;
        let most = (MAX_TILES / width as i64 / i64::from(pitch)).max(1);
        if !(1..=most).contains(&cells) {
            return Err(format!("cells: must be from 1 to {most}, not {cells}"));
        }
        let mut rows = vec![above.clone()];
        if above.is_empty() {
            rows[0].resize(width, Tile::Void);
            rows.resize(1 + maze.wall_width as usize, vec![Tile::Solid; width]);
        }
        for row in cell_rows.take(cells as usize) {
            rows.extend(maze.row_tiles(&row).rows().map(Vec::from));
        }
        above.clone_from(&rows[rows.len() - 1]);
        rows.extend(cell_rows.peek().map(|next| maze.row_tiles(next).cells()[..width].to_vec()));
        Ok(rows)
    }
}
