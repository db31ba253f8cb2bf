//! Simulated players who don't know the way, to measure how long a level really takes.

use std::collections::{BTreeMap, BTreeSet};

use super::branches::{Branches, Leads};
use super::flood::Flood;
use super::gated::GatedFlood;
use super::level_chart::LevelChart;
use super::plan::needs_secrets;
use super::trip::Means;
use crate::random::{Attempt, Random, Stream};
use crate::{Crossing, Level, MarkerKind, Passage, Way};

const EFFORT_EXPLORERS: u32 = 9;
const EFFORT_SIGHT: u32 = 6;
/// Below this many keys, working out [`Branches`] costs more than it saves.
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
    ///
    /// ```
    /// use mazewright::{Generator, Maze};
    ///
    /// let level = Maze::default().generate()?;
    /// let shortest = level.solution().unwrap().len() as u64 - 1;
    /// assert!(level.explorer_distances(5, 4).unwrap().iter().all(|&walked| walked >= shortest));
    /// assert!(level.explorer_effort().unwrap() >= shortest);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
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
    gated: GatedFlood,
    chests: BTreeSet<usize>,
    /// Whether it matters which doors a walk goes through.
    has_gates: bool,
    branches: Option<Branches>,
}

impl<'a> Map<'a> {
    fn new(level: &'a Level, is_chest: impl Fn(&MarkerKind) -> bool) -> Option<Self> {
        let has_gates = !level.has_only_kept_locks();
        let mut passage = Passage::new(level);
        passage.finds_secrets = has_gates && needs_secrets(&LevelChart::of(level)?.chart)?;
        let mut gated = GatedFlood::new(level, passage);
        let mut branches = None;
        if !has_gates && level.keys.len() >= MANY_KEYS {
            let (flood, doors) = (&mut gated.flood, &gated.things.door_at);
            branches = Branches::new(&Flood::new(level), doors, flood.index(level.start));
            doors.keys().for_each(|&tile| flood.set_mark(tile, true));
        }
        let chests = level.markers.iter().filter(|marker| is_chest(&marker.kind));
        let chests = chests.map(|marker| gated.flood.index(marker.at)).collect();
        Some(Self { level, gated, chests, has_gates, branches })
    }

    fn distances(&self, count: u32, sight: u32) -> Option<Vec<u64>> {
        let mut random = Attempt::first(self.level.seed).stream(Stream::Explorers);
        let mut legs = Legs::new();
        let walk = |_| Explorer::new(self, sight.max(1) as usize, &mut legs).walk(&mut random);
        let mut distances = (0..count).map(walk).collect::<Option<Vec<u64>>>()?;
        distances.sort_unstable();
        Some(distances)
    }
}

struct Explorer<'a> {
    map: &'a Map<'a>,
    gated: GatedFlood,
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
        let mut wanted = vec![false; gated.flood.size()];
        let chests = map.chests.iter().filter(|_| hidden_keys > 0);
        let mut leads = map.branches.as_ref().map(Leads::new);
        for &tile in keys.chain(chests) {
            if !std::mem::replace(&mut wanted[tile], true) {
                leads.iter_mut().for_each(|leads| leads.add(tile));
            }
        }
        let (at, seen) = (gated.flood.index(map.level.start), vec![false; gated.flood.size()]);
        let taken = BTreeSet::new();
        Self { map, gated, sight, at, seen, wanted, hidden_keys, taken, errand: None, leads, legs }
    }

    /// Each round sees a new tile, takes something or opens a door, so the walk ends.
    fn walk(mut self, random: &mut Random) -> Option<u64> {
        let exit = self.gated.flood.index(self.map.level.exit);
        let mut walked = 0;
        while !(self.at == exit && self.seen[exit] && self.gated.passage().can_leave()) {
            walked += match self.choose_goal(exit, random) {
                Some((goal, distance)) => self.head_for(goal, distance),
                None if self.map.has_gates => self.try_switches(exit)?,
                None => return None,
            };
            self.gated.flood.reset();
            self.take();
        }
        Some(walked as u64)
    }

    /// Returns the steps walked.
    fn head_for(&mut self, goal: usize, distance: usize) -> usize {
        // It walks toward an unseen tile only until that is well in view.
        let stop_short = if self.seen[goal] { 0 } else { distance.min(self.sight / 2 + 1) };
        self.at = (0..stop_short).fold(goal, |tile, _| self.gated.flood.previous(tile));
        if !self.map.has_gates {
            return distance - stop_short;
        }
        // It stops at the first door that spends a key, since the rest of the way may need that
        // key.
        let path = self.gated.flood.path_to(self.at);
        let mut passage = self.gated.passage().clone();
        let spending =
            path.windows(2).position(|pair| self.gated.step(&mut passage, pair[0], pair[1]));
        let steps = spending.map_or(path.len() - 1, |step| step + 1);
        self.at = self.gated.flood.index(path[steps]);
        self.gated.set_passage(&passage);
        steps
    }

    /// Goes to the nearest thing left to do, flipping switches on the way. Returns the steps walked.
    fn try_switches(&mut self, exit: usize) -> Option<usize> {
        let (flood, passage) = (&self.map.gated.flood, self.gated.passage());
        let is_new = |&tile: &usize| (!self.seen[tile] && flood.is_open(tile)) || self.wanted[tile];
        let doors = self.gated.things.door_at.iter().filter(|&(&tile, &door)| {
            let crossing = passage.crossing(door, Way::Forward);
            !self.seen[tile] || matches!(crossing, Crossing::Opens | Crossing::Spends(_))
        });
        let goals = (0..flood.size()).filter(is_new).chain(doors.map(|(&tile, _)| tile));
        let goals = goals.chain(passage.can_leave().then_some(exit)).collect();
        let trip = self.gated.trip(flood.point(self.at), &goals, Means::Flipping, |_, _| true)?;
        // On a door's own tile from the start, it would otherwise stand there for ever.
        if trip.walk.tiles.len() == 1 {
            return None;
        }
        self.at = flood.index(trip.walk.end());
        self.gated.set_passage(&trip.passage);
        Some(trip.walk.tiles.len() - 1)
    }

    /// Looks around, then finds the nearest tile worth going to and the steps to it.
    fn choose_goal(&mut self, exit: usize, random: &mut Random) -> Option<(usize, usize)> {
        let can_leave = self.gated.passage().can_leave();
        let purpose =
            |this: &Self| if this.seen[exit] && can_leave { Some(exit) } else { this.errand };
        self.gated.flood.start_at(self.at);
        let (mut goals, mut nearest) = (Vec::new(), 0);
        for distance in 0..=self.sight {
            let ring = self.gated.flood.next_ring();
            if ring.is_empty() {
                break;
            }
            for rank in ring {
                let tile = self.gated.flood.reached_at(rank);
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
        let (flood, leads) = (&mut self.gated.flood, self.leads.as_ref());
        for distance in self.sight.saturating_add(1).. {
            let ring = flood
                .next_ring_past(|door| leads.is_none_or(|leads| leads.may_lie_past(door, self.at)));
            let tiles =
                Some(ring).filter(|ring| !ring.is_empty())?.map(|rank| flood.reached_at(rank));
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
        let (flood, branches) = (&mut self.gated.flood, self.map.branches.as_ref());
        let mut search = |ends: [usize; 2]| {
            flood.reset();
            flood.start_at(ends[0]);
            let lets_past = |door| {
                door == ends[0] || branches.is_none_or(|branches| branches.is_between(door, ends))
            };
            let mut steps = 0;
            while !flood.is_reached(ends[1]) {
                Some(flood.next_ring_past(lets_past)).filter(|ring| !ring.is_empty())?;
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
                    && self.gated.flood.neighbors(door).iter().any(|&beside| self.seen[beside])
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
