//! Simulated players who don't know the way, to measure how long a level really takes.

use std::collections::{BTreeMap, BTreeSet};

use super::board::Board;
use super::branches::{Branches, Leads};
use super::gated::GatedBoard;
use super::places::Places;
use super::plan::needs_secrets;
use super::trip::Means;
use crate::random::{Draw, Random, Stage};
use crate::{Crossing, Level, MarkerKind, Passage, Way};

const EFFORT_EXPLORERS: u32 = 9;
const EFFORT_SIGHT: u32 = 6;
/// With fewer keys there are few long searches, and they cost less than preparing for them.
const MANY_KEYS: usize = 16;

/// The steps between two tiles with no door between them, once any explorer has worked them out.
type Legs = BTreeMap<[usize; 2], usize>;

impl Level {
    /// The tiles that each of `count` seeded explorers walks to win, shortest first. `None` if
    /// the level cannot be won, or one of them gets stuck.
    ///
    /// An explorer sees `sight` steps along the floor, remembers what it has seen, and heads for
    /// the nearest unseen place. It must find the keys, and opens chests while one hides a key.
    /// It spends a key on the first door that takes it, turns to switches when all else is seen,
    /// and finds no secret that it can do without.
    pub fn explorer_distances(&self, count: u32, sight: u32) -> Option<Vec<u64>> {
        let is_chest = |kind: &MarkerKind| matches!(kind, MarkerKind::Chest | MarkerKind::Mimic);
        Map::new(self, is_chest)?.distances(count, sight)
    }

    /// The level's difficulty: the median of the tiles that nine explorers walk to win. They see
    /// a key in a chest as if it lay in the open, so that the number of chests doesn't count.
    pub fn explorer_effort(&self) -> Option<u64> {
        let distances = Map::new(self, |_| false)?.distances(EFFORT_EXPLORERS, EFFORT_SIGHT)?;
        Some(distances[distances.len() / 2])
    }
}

/// What is the same for all explorers of a level.
struct Map<'a> {
    level: &'a Level,
    gated: GatedBoard,
    chests: BTreeSet<usize>,
    /// Whether it matters which doors a walk goes through.
    has_gates: bool,
    branches: Option<Branches>,
}

impl<'a> Map<'a> {
    fn new(level: &'a Level, is_chest: impl Fn(&MarkerKind) -> bool) -> Option<Self> {
        let has_gates = !level.has_only_kept_locks();
        let mut passage = Passage::new(level);
        passage.finds_secrets = has_gates && needs_secrets(&Places::of(level)?.chart)?;
        let mut gated = GatedBoard::new(level, passage);
        let mut branches = None;
        if !has_gates && level.keys.len() >= MANY_KEYS {
            let (board, doors) = (&mut gated.board, &gated.things.door_at);
            branches = Branches::new(&Board::new(level), doors, board.index(level.start));
            doors.keys().for_each(|&tile| board.set_mark(tile, true));
        }
        let chests = level.markers.iter().filter(|marker| is_chest(&marker.kind));
        let chests = chests.map(|marker| gated.board.index(marker.at)).collect();
        Some(Self { level, gated, chests, has_gates, branches })
    }

    fn distances(&self, count: u32, sight: u32) -> Option<Vec<u64>> {
        let mut random = Draw::first(self.level.seed).stream(Stage::Explorers);
        let mut legs = Legs::new();
        let walk = |_| Explorer::new(self, sight.max(1) as usize, &mut legs).walk(&mut random);
        let mut distances = (0..count).map(walk).collect::<Option<Vec<u64>>>()?;
        distances.sort_unstable();
        Some(distances)
    }
}

struct Explorer<'a> {
    map: &'a Map<'a>,
    gated: GatedBoard,
    sight: usize,
    at: usize,
    seen: Vec<bool>,
    /// Tiles worth a visit once seen: keys, and chests while one hides a key.
    wanted: Vec<bool>,
    hidden_keys: usize,
    taken: BTreeSet<usize>,
    /// A door seen earlier whose key was just found.
    errand: Option<usize>,
    leads: Option<Leads<'a>>,
    legs: &'a mut Legs,
}

impl<'a> Explorer<'a> {
    fn new(map: &'a Map<'a>, sight: usize, legs: &'a mut Legs) -> Self {
        let gated = map.gated.clone();
        let keys = map.gated.things.keys_at.keys();
        let hidden_keys = keys.clone().filter(|tile| map.chests.contains(tile)).count();
        let mut wanted = vec![false; gated.board.size()];
        let chests = map.chests.iter().filter(|_| hidden_keys > 0);
        let mut leads = map.branches.as_ref().map(Leads::new);
        for &tile in keys.chain(chests) {
            if !std::mem::replace(&mut wanted[tile], true) {
                leads.iter_mut().for_each(|leads| leads.add(tile));
            }
        }
        let (at, seen) = (gated.board.index(map.level.start), vec![false; gated.board.size()]);
        let taken = BTreeSet::new();
        Self { map, gated, sight, at, seen, wanted, hidden_keys, taken, errand: None, leads, legs }
    }

    /// Each round sees a new tile, takes something or opens a door, so the walk ends.
    fn walk(mut self, random: &mut Random) -> Option<u64> {
        let exit = self.gated.board.index(self.map.level.exit);
        let mut walked = 0;
        while !(self.at == exit && self.seen[exit] && self.gated.passage().can_leave()) {
            walked += match self.choose_goal(exit, random) {
                Some((goal, distance)) => self.head_for(goal, distance),
                None if self.map.has_gates => self.try_switches(exit)?,
                None => return None,
            };
            self.gated.board.reset();
            self.take();
        }
        Some(walked as u64)
    }

    /// Returns the steps walked.
    fn head_for(&mut self, goal: usize, distance: usize) -> usize {
        // It walks toward an unseen tile only until that is well in view.
        let stop_short = if self.seen[goal] { 0 } else { distance.min(self.sight / 2 + 1) };
        self.at = (0..stop_short).fold(goal, |tile, _| self.gated.board.previous(tile));
        if !self.map.has_gates {
            return distance - stop_short;
        }
        // The key that one door spends may be the one that the rest of the way counted on.
        let path = self.gated.board.path_to(self.at);
        let mut passage = self.gated.passage().clone();
        let spending =
            path.windows(2).position(|pair| self.gated.step(&mut passage, pair[0], pair[1]));
        let steps = spending.map_or(path.len() - 1, |step| step + 1);
        self.at = self.gated.board.index(path[steps]);
        self.gated.set_passage(&passage);
        steps
    }

    /// Goes to the nearest thing left to do, flipping switches on the way. Returns the steps walked.
    fn try_switches(&mut self, exit: usize) -> Option<usize> {
        let (board, passage) = (&self.map.gated.board, self.gated.passage());
        let is_new = |&tile: &usize| (!self.seen[tile] && board.is_open(tile)) || self.wanted[tile];
        let doors = self.gated.things.door_at.iter().filter(|&(&tile, &door)| {
            let crossing = passage.crossing(door, Way::Forward);
            !self.seen[tile] || matches!(crossing, Crossing::Opens | Crossing::Spends(_))
        });
        let goals = (0..board.size()).filter(is_new).chain(doors.map(|(&tile, _)| tile));
        let goals = goals.chain(passage.can_leave().then_some(exit)).collect();
        let trip = self.gated.trip(board.point(self.at), &goals, Means::Flipping, |_, _| true)?;
        // On a door's own tile from the start, it would otherwise stand there for ever.
        if trip.walk.tiles.len() == 1 {
            return None;
        }
        self.at = board.index(trip.walk.end());
        self.gated.set_passage(&trip.passage);
        Some(trip.walk.tiles.len() - 1)
    }

    /// Looks around, then finds the nearest tile worth going to and the steps to it.
    fn choose_goal(&mut self, exit: usize, random: &mut Random) -> Option<(usize, usize)> {
        let can_leave = self.gated.passage().can_leave();
        let purpose =
            |this: &Self| if this.seen[exit] && can_leave { Some(exit) } else { this.errand };
        self.gated.board.start_at(self.at);
        let (mut goals, mut nearest) = (Vec::new(), 0);
        for distance in 0..=self.sight {
            let ring = self.gated.board.next_ring();
            if ring.is_empty() {
                break;
            }
            for rank in ring {
                let tile = self.gated.board.reached_at(rank);
                self.see(tile);
                if purpose(self) == Some(tile) {
                    return Some((tile, distance));
                }
                if self.wanted[tile] && (goals.is_empty() || distance == nearest) {
                    goals.push(tile);
                    nearest = distance;
                }
            }
        }
        if let Some(goal) = purpose(self) {
            return Some((goal, self.steps_to(goal)?));
        }
        if goals.is_empty() {
            (goals, nearest) = self.goals_out_of_sight()?;
        }
        Some((random.pick(&goals)?, nearest))
    }

    /// Searches on for the nearest unseen or wanted tiles, and the steps to them.
    fn goals_out_of_sight(&mut self) -> Option<(Vec<usize>, usize)> {
        let (board, leads) = (&mut self.gated.board, self.leads.as_ref());
        for distance in self.sight.saturating_add(1).. {
            let ring = board
                .next_ring_past(|door| leads.is_none_or(|leads| leads.may_lie_past(door, self.at)));
            let tiles =
                Some(ring).filter(|ring| !ring.is_empty())?.map(|rank| board.reached_at(rank));
            let goals: Vec<usize> =
                tiles.filter(|&tile| !self.seen[tile] || self.wanted[tile]).collect();
            if !goals.is_empty() {
                return Some((goals, distance));
            }
        }
        None
    }

    /// The steps to a tile that it has seen.
    fn steps_to(&mut self, goal: usize) -> Option<usize> {
        let (board, branches) = (&mut self.gated.board, self.map.branches.as_ref());
        let mut search = |ends: [usize; 2]| {
            board.reset();
            board.start_at(ends[0]);
            let lets_past = |door| {
                door == ends[0] || branches.is_none_or(|branches| branches.is_between(door, ends))
            };
            let mut steps = 0;
            while !board.is_reached(ends[1]) {
                Some(board.next_ring_past(lets_past)).filter(|ring| !ring.is_empty())?;
                steps += 1;
            }
            Some(steps)
        };
        let Some(doors) = branches.and_then(|branches| branches.doors_between(self.at, goal))
        else {
            return search([self.at, goal]);
        };
        let stops = [vec![self.at], doors, vec![goal]].concat();
        let leg = |ends: &[usize]| {
            let ends = [ends[0], ends[1]];
            let steps = self.legs.get(&ends).copied().or_else(|| search(ends))?;
            self.legs.insert(ends, steps);
            Some(steps)
        };
        stops.windows(2).map(leg).sum()
    }

    fn see(&mut self, tile: usize) {
        if !std::mem::replace(&mut self.seen[tile], true) {
            self.leads.iter_mut().for_each(|leads| leads.remove(tile));
        }
    }

    fn take(&mut self) {
        self.errand = None;
        if !std::mem::take(&mut self.wanted[self.at]) {
            return;
        }
        self.leads.iter_mut().for_each(|leads| leads.remove(self.at));
        let things = &self.map.gated.things;
        let Some(keys) = things.keys_at.get(&self.at) else { return };
        for &key in keys {
            if !self.taken.insert(key) {
                continue;
            }
            let id = self.map.level.keys[key].id;
            self.gated.take_key(id);
            for &door in things.locks.get(&id).into_iter().flatten() {
                if !self.seen[door] {
                    self.leads.iter_mut().for_each(|leads| leads.add(door));
                }
                let is_shut = !self.gated.passage().opened().contains(&things.door_at[&door]);
                if is_shut
                    && self.gated.board.neighbors(door).iter().any(|&beside| self.seen[beside])
                {
                    self.see(door);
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
