use std::collections::BTreeMap;

use super::board::Board;
use super::unlocking::Unlocking;
use crate::{Level, Point};

impl Level {
    /// The ids of the keys that can be found, in an order in which they can be collected.
    pub fn key_order(&self) -> Vec<u32> {
        Unlocking::of(self).order
    }

    /// Every tile from the start, through the keys that are needed, to the exit. It always goes
    /// for the nearest needed key. `None` if the level cannot be won.
    pub fn solution(&self) -> Option<Vec<Point>> {
        if self.doors.is_empty() && self.exit_key.is_none() {
            return self.path(self.start, self.exit, &[]);
        }
        let unlocking = Unlocking::of(self);
        let mut needed = needed_keys(self, &unlocking)?;
        let mut board = Board::new(self);
        let mut doors: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
        for (&tile, &key) in &unlocking.doors {
            board.set_open(tile, false);
            doors.entry(key).or_default().push(tile);
        }
        for &tile in needed.keys() {
            board.set_mark(tile, true);
        }
        let mut route = vec![self.start];
        while !needed.is_empty() {
            let tile = walk_to_mark(&mut board, &mut route)?;
            for key in needed.remove(&tile)? {
                for door in doors.remove(&key).unwrap_or_default() {
                    board.set_open(door, true);
                }
            }
        }
        board.set_mark(board.index(self.exit), true);
        walk_to_mark(&mut board, &mut route)?;
        Some(route)
    }
}

/// The keys of the doors on the way to the exit, and on the way to those keys, by their tile.
fn needed_keys(level: &Level, unlocking: &Unlocking) -> Option<BTreeMap<usize, Vec<u32>>> {
    let board = &unlocking.board;
    let mut needed: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
    let mut goals = vec![Some(board.index(level.exit)).filter(|&exit| unlocking.visits(exit))?];
    let mut wanted: Vec<u32> = level.exit_key.into_iter().collect();
    let mut traced = vec![false; board.size()];
    traced[board.index(level.start)] = true;
    loop {
        for key in wanted.drain(..) {
            let tile = *unlocking.found.get(&key)?;
            needed.entry(tile).or_default().push(key);
            goals.push(tile);
        }
        let Some(mut tile) = goals.pop() else { return Some(needed) };
        while !std::mem::replace(&mut traced[tile], true) {
            wanted.extend(unlocking.doors.get(&tile));
            tile = board.previous(tile);
        }
    }
}

/// Extends `route` to the nearest marked tile, and unmarks it.
fn walk_to_mark(board: &mut Board, route: &mut Vec<Point>) -> Option<usize> {
    board.start_at(board.index(route.pop()?));
    let tile = board.next_mark()?;
    route.extend(board.path_to(tile));
    board.set_mark(tile, false);
    board.reset();
    Some(tile)
}
