use std::collections::{BTreeMap, BTreeSet};

use super::flood::Flood;
use super::gated::GatedFlood;
use super::level_chart::LevelChart;
use super::plan;
use super::trip::Walkthrough;
use super::unlocking::Unlocking;
use crate::{Level, Point};

impl Level {
    /// The ids of the keys that can be found, in an order in which they can be collected. A key
    /// that is used up comes once for each of its kind.
    pub fn key_order(&self) -> Vec<u32> {
        if self.has_only_kept_locks() {
            return Unlocking::without_alleys(self).order;
        }
        let reach = LevelChart::of(self).and_then(|places| places.chart.prove().ok()?.reach);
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
    ///
    /// ```
    /// use mazewright::Level;
    ///
    /// let level = Level::from_text("#######\n#@aA.>#\n#######")?;
    /// let walk = level.walkthrough().unwrap();
    /// assert_eq!((walk.tiles.len(), walk.flips.len()), (5, 0));
    /// assert_eq!(level.solution(), Some(walk.tiles));
    /// assert_eq!(level.key_order(), [0]);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn walkthrough(&self) -> Option<Walkthrough> {
        if !self.has_only_kept_locks() {
            return plan::walkthrough(self);
        }
        let mut needed = match self.doors.is_empty() && self.exit_key.is_none() {
            true => BTreeMap::new(),
            false => needed_keys(self, &Unlocking::without_alleys(self))?,
        };
        let mut gated = GatedFlood::without_alleys(self);
        needed.keys().for_each(|&tile| gated.flood.set_mark(tile, true));
        let mut tiles = vec![self.start];
        while !needed.is_empty() {
            let tile = walk_to_mark(&mut gated.flood, &mut tiles)?;
            gated.flood.reset();
            needed.remove(&tile)?.into_iter().for_each(|key| gated.take_key(key));
        }
        gated.flood.set_mark(gated.flood.index(self.exit), true);
        walk_to_mark(&mut gated.flood, &mut tiles)?;
        Some(Walkthrough { tiles, flips: Vec::new() })
    }
}

/// The keys of the doors on the way to the exit, and on the way to those keys, by their tile.
fn needed_keys(level: &Level, unlocking: &Unlocking) -> Option<BTreeMap<usize, Vec<u32>>> {
    let flood = &unlocking.flood;
    let mut needed: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
    let mut goals = vec![Some(flood.index(level.exit)).filter(|&exit| unlocking.visits(exit))?];
    let mut wanted: Vec<u32> = level.exit_key.into_iter().collect();
    let mut traced = vec![false; flood.size()];
    traced[flood.index(level.start)] = true;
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
            tile = flood.previous(tile);
        }
    }
}

/// Extends `route` to the nearest marked tile, and unmarks it.
fn walk_to_mark(flood: &mut Flood, route: &mut Vec<Point>) -> Option<usize> {
    flood.start_at(flood.index(route.pop()?));
    let tile = flood.next_mark()?;
    route.extend(flood.path_to(tile));
    flood.set_mark(tile, false);
    Some(tile)
}
