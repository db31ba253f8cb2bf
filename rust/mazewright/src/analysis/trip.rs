//! The shortest walk to a goal for a player who may flip switches or spend keys on the way.

use std::collections::{BTreeMap, BTreeSet};

use super::gated::GatedFlood;
use crate::{Crossing, Passage, Point, Way};

/// A walk, with the switches that are flipped along it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    /// Every tile, from the first to the last.
    pub tiles: Vec<Point>,
    /// For each flip, in order: the index in `tiles` where it is made, and the switch's id.
    pub flips: Vec<(usize, u32)>,
}

impl Walkthrough {
    pub(super) fn at(tile: Point) -> Self {
        Self { tiles: vec![tile], flips: Vec::new() }
    }

    pub(super) fn end(&self) -> Point {
        self.tiles[self.tiles.len() - 1]
    }

    /// `next` begins where this one ends.
    pub(super) fn extend(&mut self, next: Self) {
        let offset = self.tiles.len() - 1;
        self.flips.extend(next.flips.into_iter().map(|(step, switch)| (offset + step, switch)));
        self.tiles.extend(&next.tiles[1..]);
    }
}

/// What the player does on the way, apart from walking.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Means {
    Flipping,
    Spending,
}

/// A walk, and the player at its end.
#[derive(Clone)]
pub(super) struct Trip {
    pub walk: Walkthrough,
    pub passage: Passage,
}

/// Dijkstra's queue: by length and then by age, with whether the trip is at a goal.
#[derive(Default)]
struct Queue {
    trips: BTreeMap<(usize, usize), (Trip, bool)>,
    age: usize,
}

impl Queue {
    fn push(&mut self, trip: Trip, is_done: bool) {
        self.age += 1;
        self.trips.insert((trip.walk.tiles.len(), self.age), (trip, is_done));
    }
}

impl GatedFlood {
    /// The shortest trip to one of `goals` that `accept` agrees to. A door that spends a key may be
    /// a goal whatever the means. The player is left as before.
    pub fn trip(
        &mut self,
        from: Point,
        goals: &BTreeSet<usize>,
        means: Means,
        mut accept: impl FnMut(usize, &Passage) -> bool,
    ) -> Option<Trip> {
        let things = self.things.clone();
        let stops = goals.iter().chain(things.door_at.keys()).chain(things.switches_at.keys());
        stops.clone().for_each(|&tile| self.flood.set_mark(tile, true));
        let first = self.passage().clone();
        let mut queue = Queue::default();
        queue.push(Trip { walk: Walkthrough::at(from), passage: first.clone() }, false);
        let mut seen = BTreeSet::new();
        let best = loop {
            let Some((_, (trip, is_done))) = queue.trips.pop_first() else { break None };
            if is_done {
                break Some(trip);
            }
            let keys: Vec<u32> = trip.passage.keys().collect();
            if seen.insert((trip.walk.end(), trip.passage.switched_on().clone(), keys)) {
                self.go_on(&trip, goals, means, &mut accept, &mut queue);
            }
        };
        self.set_passage(&first);
        stops.for_each(|&tile| self.flood.set_mark(tile, false));
        best
    }

    /// Searches from the end of `trip` as far as the first goal, and queues each way to go on.
    fn go_on(
        &mut self,
        trip: &Trip,
        goals: &BTreeSet<usize>,
        means: Means,
        accept: &mut impl FnMut(usize, &Passage) -> bool,
        queue: &mut Queue,
    ) {
        self.set_passage(&trip.passage);
        self.flood.start_at(self.flood.index(trip.walk.end()));
        while let Some(tile) = self.flood.next_mark() {
            if goals.contains(&tile) {
                let next = self.walked(trip, tile);
                if accept(tile, &next.passage) {
                    return queue.push(next, true);
                }
            }
            let crossing = self
                .things
                .door_at
                .get(&tile)
                .map(|&door| trip.passage.crossing(door, Way::Forward));
            if matches!(crossing, Some(Crossing::Spends(_))) {
                if means == Means::Spending {
                    queue.push(self.walked(trip, tile), false);
                }
                continue;
            }
            let switches = self.things.switches_at.get(&tile).filter(|_| means == Means::Flipping);
            for &switch in switches.into_iter().flatten() {
                let mut next = self.walked(trip, tile);
                next.walk.flips.push((next.walk.tiles.len() - 1, switch));
                next.passage.flip(switch);
                queue.push(next, false);
            }
            self.flood.pass(tile);
        }
    }

    /// `trip`, and then the way that the search took to `tile`.
    fn walked(&self, trip: &Trip, tile: usize) -> Trip {
        let mut next = trip.clone();
        let tiles = self.flood.path_to(tile);
        for pair in tiles.windows(2) {
            self.step(&mut next.passage, pair[0], pair[1]);
        }
        next.walk.extend(Walkthrough { tiles, flips: Vec::new() });
        next
    }
}
