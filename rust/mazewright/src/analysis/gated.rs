//! A search of the floor that stops at the doors which one player cannot cross.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::flood::Flood;
use crate::{Crossing, Door, Level, Passage, Point, Way};

/// The index of the door on each open tile that has one.
pub(super) fn door_tiles(level: &Level, flood: &Flood) -> BTreeMap<usize, usize> {
    let doors = level.doors.iter().enumerate();
    let tiles = doors.flat_map(|(index, door)| door.tiles.iter().map(move |&at| (at, index)));
    tiles
        .map(|(at, door)| (flood.index(at), door))
        .filter(|&(tile, _)| flood.is_open(tile))
        .collect()
}

/// The tiles from which a key or a switch at `at` is in reach. One inside an obstacle, such as a
/// solid chest, is reached from beside it. `flood` must not have searched yet.
pub(super) fn standing_places(level: &Level, flood: &Flood, at: Point) -> Vec<usize> {
    let tile = flood.index(at);
    match (flood.is_open(tile), level.is_walkable(at)) {
        (true, _) => vec![tile],
        (false, true) => {
            flood.neighbors(tile).into_iter().filter(|&next| flood.is_open(next)).collect()
        }
        (false, false) => Vec::new(),
    }
}

/// Where a level's doors, keys and switches are, by a [`Flood`]'s tile indices.
#[derive(Debug)]
pub(super) struct Things {
    pub doors: Vec<Door>,
    /// The index of the door on each tile.
    pub door_at: BTreeMap<usize, usize>,
    /// The tiles of the locks of each key id, in reading order.
    pub locks: BTreeMap<u32, Vec<usize>>,
    /// The indices of the keys in reach from each tile.
    pub keys_at: BTreeMap<usize, Vec<usize>>,
    /// The ids of the switches in reach from each tile.
    pub switches_at: BTreeMap<usize, Vec<u32>>,
}

impl Things {
    pub fn of(level: &Level, flood: &Flood) -> Self {
        let door_at = door_tiles(level, flood);
        let keys = level.keys.iter().enumerate().map(|(index, key)| (key.at, index));
        let switches = level.switches.iter().map(|switch| (switch.at, switch.id));
        let locks =
            door_at.iter().filter_map(|(&tile, &door)| Some((level.doors[door].key()?, tile)));
        Self {
            doors: level.doors.clone(),
            locks: grouped(locks),
            keys_at: by_tile(level, flood, keys),
            switches_at: by_tile(level, flood, switches),
            door_at,
        }
    }

    /// With a search that leaves out the blind alleys which hold no door, key, switch, start or exit.
    pub fn without_alleys(level: &Level) -> (Flood, Self) {
        let mut flood = Flood::new(level);
        let things = Self::of(level, &flood);
        let Self { door_at, keys_at, switches_at, .. } = &things;
        let tiles = door_at.keys().chain(keys_at.keys()).chain(switches_at.keys()).copied();
        let ends = [level.start, level.exit].map(|at| flood.index(at));
        flood.fill_in_alleys(&tiles.chain(ends).collect::<Vec<_>>());
        (flood, things)
    }
}

fn by_tile<T: Copy>(
    level: &Level,
    flood: &Flood,
    things: impl Iterator<Item = (Point, T)>,
) -> BTreeMap<usize, Vec<T>> {
    grouped(things.flat_map(|(at, thing)| {
        standing_places(level, flood, at).into_iter().map(move |tile| (tile, thing))
    }))
}

fn grouped<K: Ord, V>(pairs: impl Iterator<Item = (K, V)>) -> BTreeMap<K, Vec<V>> {
    let mut groups: BTreeMap<K, Vec<V>> = BTreeMap::new();
    pairs.for_each(|(key, value)| groups.entry(key).or_default().push(value));
    groups
}

/// A [`Flood`] that passes every door which the player could cross now. Changing the player resets
/// the search.
#[derive(Clone, Debug)]
pub(super) struct GatedFlood {
    pub flood: Flood,
    pub things: Arc<Things>,
    passage: Passage,
}

impl GatedFlood {
    pub fn new(level: &Level, passage: Passage) -> Self {
        let flood = Flood::new(level);
        let things = Things::of(level, &flood);
        Self::over(flood, things, passage)
    }

    /// A quicker search for a new player. See [`Things::without_alleys`].
    pub fn without_alleys(level: &Level) -> Self {
        let (flood, things) = Things::without_alleys(level);
        Self::over(flood, things, Passage::new(level))
    }

    fn over(flood: Flood, things: Things, passage: Passage) -> Self {
        let mut gated = Self { flood, things: Arc::new(things), passage };
        gated.update_all();
        gated
    }

    pub fn passage(&self) -> &Passage {
        &self.passage
    }

    pub fn set_passage(&mut self, passage: &Passage) {
        self.flood.reset();
        if self.passage != *passage {
            self.passage = passage.clone();
            self.update_all();
        }
    }

    /// Gives the player a key. Only that key's doors are updated, which is cheaper than
    /// [`GatedFlood::set_passage`].
    pub fn take_key(&mut self, id: u32) {
        self.flood.reset();
        self.passage.take_key(id);
        let things = Arc::clone(&self.things);
        things.locks.get(&id).into_iter().flatten().for_each(|&tile| self.update(tile));
    }

    /// Crosses the doors of one step from tile to tile. Returns whether that spent a key.
    pub fn step(&self, passage: &mut Passage, from: Point, to: Point) -> bool {
        let [left, entered] = [from, to].map(|at| self.things.door_at.get(&self.flood.index(at)));
        if left == entered {
            return false;
        }
        let doors = &self.things.doors;
        let leaving = left.map(|&door| passage.cross(door, doors[door].way_out(to - from)));
        let entering = entered.map(|&door| passage.cross(door, doors[door].way_in(to - from)));
        [leaving, entering]
            .into_iter()
            .flatten()
            .any(|crossing| matches!(crossing, Crossing::Spends(_)))
    }

    fn update_all(&mut self) {
        let things = Arc::clone(&self.things);
        things.door_at.keys().for_each(|&tile| self.update(tile));
    }

    fn update(&mut self, tile: usize) {
        let index = self.things.door_at[&tile];
        let door = &self.things.doors[index];
        let is_barred = |way| self.passage.crossing(index, way) == Crossing::Barred;
        self.flood.set_open(tile, !is_barred(Way::Forward) || !is_barred(Way::Backward));
        if !door.gate.rule().is_directed() {
            return;
        }
        let beside = self.flood.neighbors(tile);
        let is_edge = |side: usize| self.things.door_at.get(&beside[side]) != Some(&index);
        let steps = Point::DIRECTIONS;
        let no_way_out =
            std::array::from_fn(|side| is_edge(side) && is_barred(door.way_out(steps[side])));
        let no_way_in =
            std::array::from_fn(|side| is_edge(side) && is_barred(door.way_in(steps[side] * -1)));
        self.flood.bar_sides(tile, no_way_in, no_way_out);
    }
}
