use std::collections::BTreeSet;

use super::board::Board;
use super::gated::GatedBoard;
use super::trip::Means;
use crate::{Grid, Level, Passage, Point};

/// Shortest ways through one level, in four directions, past only the doors that a player can cross.
///
/// Keep one for many queries: each then costs what it searches, not the size of the map.
#[derive(Clone, Debug)]
pub struct Pathfinder {
    gated: GatedBoard,
    newcomer: Passage,
    has_used_up_keys: bool,
    size: Point,
}

impl Pathfinder {
    /// Prepares to search `level` as it is now.
    pub fn new(level: &Level) -> Self {
        let newcomer = Passage::new(level);
        Self {
            gated: GatedBoard::new(level, newcomer.clone()),
            newcomer,
            has_used_up_keys: !level.used_up.is_empty(),
            size: Point::new(level.tiles.width(), level.tiles.height()),
        }
    }

    /// [`Pathfinder::path_for`] a player who holds these keys, and has opened and flipped nothing.
    pub fn path(&mut self, from: Point, to: Point, held_keys: &[u32]) -> Option<Vec<Point>> {
        self.path_for(from, to, &self.holder_of(held_keys))
    }

    /// A shortest path with both ends, or `None` if there is none. It may spend the player's keys,
    /// but keys and switches on the way don't count.
    pub fn path_for(&mut self, from: Point, to: Point, passage: &Passage) -> Option<Vec<Point>> {
        self.gated.set_passage(passage);
        let board = &mut self.gated.board;
        let goal = board.index(to);
        if self.has_used_up_keys {
            let trip = self.gated.trip(from, &BTreeSet::from([goal]), Means::Spending, |_, _| true);
            return trip.map(|trip| trip.walk.tiles);
        }
        board.start_at(board.index(from));
        board.set_mark(goal, true);
        let found = board.next_mark();
        board.set_mark(goal, false);
        found.map(|goal| board.path_to(goal))
    }

    /// The steps of [`Pathfinder::path`].
    pub fn distance(&mut self, from: Point, to: Point, held_keys: &[u32]) -> Option<usize> {
        self.path(from, to, held_keys).map(|path| path.len() - 1)
    }

    /// The steps from `from` to every tile, or -1 where there is no way. Here a key that is used up
    /// counts as kept.
    pub fn distances(&mut self, from: Point, held_keys: &[u32]) -> Grid<i32> {
        self.gated.set_passage(&self.holder_of(held_keys));
        let board = &mut self.gated.board;
        board.start_at(board.index(from));
        board.next_mark();
        let mut distances = Grid::new(self.size.x, self.size.y, -1);
        for (rank, tile) in board.reached().enumerate() {
            let before = if rank == 0 { -1 } else { distances[board.point(board.previous(tile))] };
            distances[board.point(tile)] = before + 1;
        }
        distances
    }

    fn holder_of(&self, keys: &[u32]) -> Passage {
        let mut passage = self.newcomer.clone();
        keys.iter().for_each(|&id| passage.take_key(id));
        passage
    }
}

impl Level {
    /// The steps from the start to the exit if no door stood in the way.
    pub(super) fn direct_distance(&self) -> Option<usize> {
        let mut board = Board::new(self);
        board.set_mark(board.index(self.exit), true);
        board.start_at(board.index(self.start));
        board.next_mark().map(|exit| board.path_to(exit).len() - 1)
    }

    /// One query of a [`Pathfinder`]: a shortest path with both ends.
    pub fn path(&self, from: Point, to: Point, held_keys: &[u32]) -> Option<Vec<Point>> {
        Pathfinder::new(self).path(from, to, held_keys)
    }

    /// One query of a [`Pathfinder`]: the steps of a shortest path.
    pub fn distance(&self, from: Point, to: Point, held_keys: &[u32]) -> Option<usize> {
        Pathfinder::new(self).distance(from, to, held_keys)
    }
}
