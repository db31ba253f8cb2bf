use std::collections::{BTreeMap, BTreeSet};

use super::board::Board;
use super::gated::GatedBoard;
use super::places::Places;
use super::plan;
use super::trip::Walkthrough;
use super::unlocking::Unlocking;
use crate::{Level, Passage, Point};

impl Level {
    /// The ids of the keys that can be found, in an order in which they can be collected. A key
    /// that is used up comes once for each of its kind.
    pub fn key_order(&self) -> Vec<u32> {
        if self.has_only_kept_locks() {
            return Unlocking::of(self).order;
        }
        let reach = Places::of(self).and_then(|places| places.chart.prove().ok()?.reach);
        let found = reach.into_iter().flat_map(|reach| reach.items);
        let mut listed = BTreeSet::new();
        let ids = found.filter_map(|item| Some(self.keys.get(item)?.id));
        ids.filter(|id| listed.insert(*id) || self.used_up.contains(id)).collect()
    }

    /// The tiles of [`Level::walkthrough`].
    pub fn solution(&self) -> Option<Vec<Point>> {
        self.walkthrough().map(|walk| walk.tiles)
    }

    /// A way from the start, through the keys and switches that are needed, to the exit. It always
    /// goes for the nearest thing that is needed and safe, and takes no secret door unless it
    /// must. `None` if the level cannot be won, or is past the limits of the proof.
    pub fn walkthrough(&self) -> Option<Walkthrough> {
        if !self.has_only_kept_locks() {
            return plan::walkthrough(self);
        }
        let mut needed = match self.doors.is_empty() && self.exit_key.is_none() {
            true => BTreeMap::new(),
            false => needed_keys(self, &Unlocking::of(self))?,
        };
        let mut gated = GatedBoard::new(self, Passage::new(self));
        needed.keys().for_each(|&tile| gated.board.set_mark(tile, true));
        let mut tiles = vec![self.start];
        while !needed.is_empty() {
            let tile = walk_to_mark(&mut gated.board, &mut tiles)?;
            gated.board.reset();
            needed.remove(&tile)?.into_iter().for_each(|key| gated.take_key(key));
        }
        gated.board.set_mark(gated.board.index(self.exit), true);
        walk_to_mark(&mut gated.board, &mut tiles)?;
        Some(Walkthrough { tiles, flips: Vec::new() })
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
            let door = unlocking.things.door_at.get(&tile);
            wanted.extend(door.and_then(|&door| level.doors[door].key()));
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
    Some(tile)
}
