use std::collections::BTreeMap;

use super::flood::Flood;
use super::gated::Things;
use crate::{Crossing, Gate, Level, Passage, Way};

/// Everything that a player can reach from the start, picking up keys on the way, in one pass over
/// the floor. It is exact only if every gate is a lock whose key is kept.
pub(super) struct Unlocking {
    pub flood: Flood,
    pub things: Things,
    /// The tile from which each key id was taken.
    pub found: BTreeMap<u32, usize>,
    /// The key ids in the order they were found.
    pub order: Vec<u32>,
    /// The tiles of doors that the player came to but could not open.
    pub shut: BTreeMap<Gate, Vec<usize>>,
    passage: Passage,
}

impl Unlocking {
    pub fn of(level: &Level) -> Self {
        let flood = Flood::new(level);
        let things = Things::of(level, &flood);
        Self::over(level, flood, things, usize::MAX)
    }

    /// A quicker one. See [`Things::without_alleys`].
    pub fn without_alleys(level: &Level) -> Self {
        let (flood, things) = Things::without_alleys(level);
        Self::over(level, flood, things, usize::MAX)
    }

    /// The quickest, which reaches the same places in another order. It goes through one door at a
    /// time, since a search behind hundreds at once outgrows the CPU's cache.
    pub fn in_any_order(level: &Level) -> Self {
        let (flood, things) = Things::without_alleys(level);
        Self::over(level, flood, things, 1)
    }

    fn over(level: &Level, mut flood: Flood, things: Things, doors_at_once: usize) -> Self {
        for &tile in things.door_at.keys().chain(things.keys_at.keys()) {
            flood.set_mark(tile, true);
        }
        flood.start_at(flood.index(level.start));
        let (found, order, shut) = Default::default();
        let mut unlocking =
            Self { flood, things, found, order, shut, passage: Passage::new(level) };
        unlocking.walk(level, doors_at_once);
        unlocking
    }

    /// Whether the player gets to stand on `tile`.
    pub fn visits(&self, tile: usize) -> bool {
        self.flood.is_reached(tile)
            && self.things.door_at.get(&tile).is_none_or(|&door| self.opens(door))
    }

    fn opens(&self, door: usize) -> bool {
        self.passage.crossing(door, Way::Forward) != Crossing::Barred
    }

    /// Doors open only when all else is explored, so each is first met from its outer side.
    fn walk(&mut self, level: &Level, doors_at_once: usize) {
        let mut openable = Vec::new();
        loop {
            while let Some(tile) = self.flood.next_mark() {
                match self.things.door_at.get(&tile) {
                    Some(&door) if self.opens(door) => openable.push(tile),
                    Some(&door) => self.shut.entry(level.doors[door].gate).or_default().push(tile),
                    None => self.stand_on(level, tile, &mut openable),
                }
            }
            if openable.is_empty() {
                return;
            }
            for tile in openable.split_off(openable.len().saturating_sub(doors_at_once)) {
                self.stand_on(level, tile, &mut openable);
            }
        }
    }

    fn stand_on(&mut self, level: &Level, tile: usize, openable: &mut Vec<usize>) {
        for key in
            self.things.keys_at.get(&tile).into_iter().flatten().map(|&key| level.keys[key].id)
        {
            if self.passage.key_count(key) == 0 {
                self.passage.take_key(key);
                self.found.insert(key, tile);
                self.order.push(key);
                openable.extend(self.shut.remove(&Gate::Lock { key }).unwrap_or_default());
            }
        }
        self.flood.pass(tile);
    }
}
