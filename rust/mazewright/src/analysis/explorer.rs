//! Simulated players who don't know the way, to measure how long a level really takes.

use std::collections::{BTreeMap, BTreeSet};

use super::board::Board;
use super::unlocking::door_tiles;
use crate::random::{Draw, Random, Stage};
use crate::{Level, MarkerKind};

const EFFORT_EXPLORERS: u32 = 9;
const EFFORT_SIGHT: u32 = 6;

impl Level {
    /// The tiles that each of `count` seeded explorers walks to win, shortest first. `None` if
    /// the level cannot be won.
    ///
    /// An explorer sees `sight` steps along the floor, remembers what it has seen, and heads for
    /// the nearest unseen place. It must find the keys, and opens chests while one hides a key.
    pub fn explorer_distances(&self, count: u32, sight: u32) -> Option<Vec<u64>> {
        let is_chest = |kind: &MarkerKind| matches!(kind, MarkerKind::Chest | MarkerKind::Mimic);
        let map = Map::new(self, is_chest);
        map.distances(count, sight)
    }

    /// The level's difficulty: the median of the tiles that nine explorers walk to win. They see
    /// a key in a chest as if it lay in the open, so that the number of chests doesn't count.
    pub fn explorer_effort(&self) -> Option<u64> {
        let distances = Map::new(self, |_| false).distances(EFFORT_EXPLORERS, EFFORT_SIGHT)?;
        Some(distances[distances.len() / 2])
    }
}

/// What is the same for all explorers of a level.
struct Map<'a> {
    level: &'a Level,
    board: Board,
    doors: BTreeMap<u32, Vec<usize>>,
    keys: BTreeMap<usize, Vec<u32>>,
    chests: BTreeSet<usize>,
}

impl<'a> Map<'a> {
    fn new(level: &'a Level, is_chest: impl Fn(&MarkerKind) -> bool) -> Self {
        let board = Board::new(level);
        let mut doors: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
        for (tile, key) in door_tiles(level, &board) {
            doors.entry(key).or_default().push(tile);
        }
        let mut keys: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
        for key in &level.keys {
            keys.entry(board.index(key.at)).or_default().push(key.id);
        }
        let chests = level.markers.iter().filter(|marker| is_chest(&marker.kind));
        let chests = chests.map(|marker| board.index(marker.at)).collect();
        Self { level, board, doors, keys, chests }
    }

    fn distances(&self, count: u32, sight: u32) -> Option<Vec<u64>> {
        let mut random = Draw::first(self.level.seed).stream(Stage::Explorers);
        let walk = |_| Explorer::new(self, sight.max(1) as usize).walk(&mut random);
        let mut distances = (0..count).map(walk).collect::<Option<Vec<u64>>>()?;
        distances.sort_unstable();
        Some(distances)
    }
}

struct Explorer<'a> {
    map: &'a Map<'a>,
    board: Board,
    sight: usize,
    at: usize,
    seen: Vec<bool>,
    /// Tiles worth a visit once seen: keys, and chests while one hides a key.
    wanted: Vec<bool>,
    hidden_keys: usize,
    can_leave: bool,
    /// A door seen earlier whose key was just found.
    errand: Option<usize>,
}

impl<'a> Explorer<'a> {
    fn new(map: &'a Map<'a>, sight: usize) -> Self {
        let mut board = map.board.clone();
        map.doors.values().flatten().for_each(|&tile| board.set_open(tile, false));
        let hidden_keys = map.keys.keys().filter(|tile| map.chests.contains(tile)).count();
        let mut wanted = vec![false; board.size()];
        let chests = map.chests.iter().filter(|_| hidden_keys > 0);
        map.keys.keys().chain(chests).for_each(|&tile| wanted[tile] = true);
        let (at, seen) = (board.index(map.level.start), vec![false; board.size()]);
        let can_leave = map.level.exit_key.is_none();
        Self { map, board, sight, at, seen, wanted, hidden_keys, can_leave, errand: None }
    }

    /// Each round sees a new tile or takes something, so the walk ends.
    fn walk(mut self, random: &mut Random) -> Option<u64> {
        let exit = self.board.index(self.map.level.exit);
        let mut walked = 0;
        loop {
            let (goal, distance) = self.choose_goal(exit, random)?;
            if goal == exit && self.seen[exit] && self.can_leave {
                return Some(walked + distance as u64);
            }
            // It walks toward an unseen tile only until that is well in view.
            let stop_short = if self.seen[goal] { 0 } else { distance.min(self.sight / 2 + 1) };
            self.at = (0..stop_short).fold(goal, |tile, _| self.board.previous(tile));
            walked += (distance - stop_short) as u64;
            self.board.reset();
            self.take();
        }
    }

    /// Looks around, then finds the nearest tile worth going to and the steps to it.
    fn choose_goal(&mut self, exit: usize, random: &mut Random) -> Option<(usize, usize)> {
        self.board.start_at(self.at);
        let mut goals = Vec::new();
        let mut nearest = 0;
        for distance in 0.. {
            let ring = self.board.next_ring();
            if ring.is_empty() {
                break;
            }
            for rank in ring {
                let tile = self.board.reached_at(rank);
                self.seen[tile] |= distance <= self.sight;
                let purpose =
                    if self.seen[exit] && self.can_leave { Some(exit) } else { self.errand };
                if purpose == Some(tile) {
                    return Some((tile, distance));
                }
                let is_goal = purpose.is_none() && (!self.seen[tile] || self.wanted[tile]);
                if is_goal && (goals.is_empty() || distance == nearest) {
                    goals.push(tile);
                    nearest = distance;
                }
            }
            if distance >= self.sight && !goals.is_empty() {
                break;
            }
        }
        Some((random.pick(&goals)?, nearest))
    }

    fn take(&mut self) {
        self.errand = None;
        if !std::mem::take(&mut self.wanted[self.at]) {
            return;
        }
        let Some(keys) = self.map.keys.get(&self.at) else { return };
        for key in keys {
            self.can_leave |= self.map.level.exit_key == Some(*key);
            for &door in self.map.doors.get(key).into_iter().flatten() {
                self.board.set_open(door, true);
                if self.board.neighbors(door).iter().any(|&beside| self.seen[beside]) {
                    self.seen[door] = true;
                    self.errand = Some(door);
                }
            }
        }
        if self.map.chests.contains(&self.at) {
            self.hidden_keys -= 1;
            if self.hidden_keys == 0 {
                self.map.chests.iter().for_each(|&chest| self.wanted[chest] = false);
            }
        }
    }
}
