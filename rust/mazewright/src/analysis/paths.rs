use std::collections::{BTreeMap, BTreeSet};

use super::board::Board;
use super::unlocking::door_tiles;
use crate::{Grid, Level, Point};

/// Shortest ways through one level, in four directions, past only the doors of held keys.
///
/// Keep one for many queries: each then costs what it searches, not the size of the map.
#[derive(Clone, Debug)]
pub struct Pathfinder {
    board: Board,
    doors: BTreeMap<usize, u32>,
    /// The keys whose doors are open on the board. At first all are.
    held: Option<BTreeSet<u32>>,
    size: Point,
}

impl Pathfinder {
    /// Prepares to search `level` as it is now.
    pub fn new(level: &Level) -> Self {
        let board = Board::new(level);
        let doors = door_tiles(level, &board);
        let size = Point::new(level.tiles.width(), level.tiles.height());
        Self { board, doors, held: None, size }
    }

    /// A shortest path with both ends, or `None` if there is none. Keys on the way don't count.
    pub fn path(&mut self, from: Point, to: Point, held_keys: &[u32]) -> Option<Vec<Point>> {
        self.start(from, held_keys);
        let goal = self.board.index(to);
        self.board.set_mark(goal, true);
        let found = self.board.next_mark();
        self.board.set_mark(goal, false);
        found.map(|goal| self.board.path_to(goal))
    }

    /// The steps of [`Pathfinder::path`].
    pub fn distance(&mut self, from: Point, to: Point, held_keys: &[u32]) -> Option<usize> {
        self.path(from, to, held_keys).map(|path| path.len() - 1)
    }

    /// The steps from `from` to every tile, or -1 where there is no way.
    pub fn distances(&mut self, from: Point, held_keys: &[u32]) -> Grid<i32> {
        self.start(from, held_keys);
        self.board.next_mark();
        let board = &self.board;
        let mut distances = Grid::new(self.size.x, self.size.y, -1);
        for (rank, tile) in board.reached().enumerate() {
            let before = if rank == 0 { -1 } else { distances[board.point(board.previous(tile))] };
            distances[board.point(tile)] = before + 1;
        }
        distances
    }

    fn start(&mut self, from: Point, held_keys: &[u32]) {
        let held: BTreeSet<u32> = held_keys.iter().copied().collect();
        self.board.reset();
        if self.held.as_ref() != Some(&held) {
            for (&tile, key) in &self.doors {
                self.board.set_open(tile, held.contains(key));
            }
            self.held = Some(held);
        }
        self.board.start_at(self.board.index(from));
    }
}

impl Level {
    /// One query of a [`Pathfinder`]: a shortest path with both ends.
    pub fn path(&self, from: Point, to: Point, held_keys: &[u32]) -> Option<Vec<Point>> {
        Pathfinder::new(self).path(from, to, held_keys)
    }

    /// One query of a [`Pathfinder`]: the steps of a shortest path.
    pub fn distance(&self, from: Point, to: Point, held_keys: &[u32]) -> Option<usize> {
        Pathfinder::new(self).distance(from, to, held_keys)
    }
}
