//! All that a player can do from one state and still come back.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use super::chart::{Chart, Edge, Holdings, Move, Position, State};
use super::{NoProof, Reach};
use crate::limits::MAX_PROOF_MOVES;
use crate::{Crossing, cancel};

/// What the search assumes of the player.
pub(super) struct Habits {
    /// Items that the player may pass by. Any other that costs nothing is taken at once.
    pub skippable: FixedBitSet,
    /// Items that the player never takes.
    pub banned: FixedBitSet,
    /// The one-way links from whose end every player can walk back.
    pub safe_ledges: FixedBitSet,
}

pub(super) struct Region {
    /// The same from whichever of the region's states it was entered.
    pub state: State,
    pub has_exit: bool,
    /// The moves that leave it, each with the position that it is made from.
    pub choices: Vec<(Position, Move)>,
}

/// Finds regions, within one budget for all of them.
pub(super) struct Surveyor<'a> {
    pub chart: &'a Chart,
    pub habits: Habits,
    pub reach: Reach,
    finds_secrets: bool,
    found: FixedBitSet,
    moves_left: usize,
}

/// One region while it grows.
struct Growth<'a> {
    holdings: Holdings<'a>,
    positions: Vec<Position>,
    /// The places among `positions`, by the switches that are on.
    seen: BTreeMap<u64, FixedBitSet>,
    /// Edges that are a choice to take, or that a later item may open.
    waiting: Vec<(Position, Edge)>,
    has_gained: bool,
}

impl Growth<'_> {
    fn visit(&mut self, at: Position, places: usize) {
        let seen =
            self.seen.entry(at.switches).or_insert_with(|| FixedBitSet::with_capacity(places));
        if !seen.put(at.place) {
            self.positions.push(at);
        }
    }

    fn holds(&self, at: Position) -> bool {
        self.seen.get(&at.switches).is_some_and(|places| places.contains(at.place))
    }

    fn crossing(&mut self, at: Position, edge: &Edge) -> Crossing {
        self.holdings.switches = at.switches;
        self.holdings.crossing(edge)
    }
}

impl<'a> Surveyor<'a> {
    pub fn new(chart: &'a Chart, finds_secrets: bool) -> Self {
        let [places, doors, found] =
            [chart.places.len(), chart.rules.len(), chart.items()].map(FixedBitSet::with_capacity);
        let (habits, reach) = (Habits::thorough(chart), Reach { places, doors, items: Vec::new() });
        Self { chart, habits, reach, finds_secrets, found, moves_left: MAX_PROOF_MOVES }
    }

    pub fn region(&mut self, from: &State) -> Result<Region, NoProof> {
        // Large sets of items take time and memory even where few places are in reach.
        self.count((self.chart.items() + self.chart.places.len()) / 16)?;
        let mut growth = Growth {
            holdings: Holdings::new(self.chart, from, self.finds_secrets),
            positions: Vec::new(),
            seen: BTreeMap::new(),
            waiting: Vec::new(),
            has_gained: false,
        };
        from.items.ones().for_each(|item| self.note(item));
        growth.visit(from.at, self.chart.places.len());
        let mut explored = 0;
        loop {
            while let Some(&at) = growth.positions.get(explored) {
                explored += 1;
                self.explore(&mut growth, at)?;
            }
            if !std::mem::take(&mut growth.has_gained) {
                let region = self.finish(growth);
                // A choice is kept until it is tried, so it counts for its memory too.
                return self.count(8 * region.choices.len()).map(|()| region);
            }
            self.count(growth.waiting.len())?;
            for (at, edge) in std::mem::take(&mut growth.waiting) {
                self.try_edge(&mut growth, at, &edge);
            }
        }
    }

    fn count(&mut self, moves: usize) -> Result<(), NoProof> {
        cancel::check();
        self.moves_left = self.moves_left.checked_sub(moves).ok_or(NoProof)?;
        Ok(())
    }

    fn explore(&mut self, growth: &mut Growth, at: Position) -> Result<(), NoProof> {
        let chart = self.chart;
        let place = &chart.places[at.place];
        self.count(1 + place.edges.len() + place.keys.len() + 4 * place.switches.len())?;
        self.reach.places.insert(at.place);
        for &key in &place.keys {
            if !growth.holdings.items.contains(key) && self.takes_at_once(key) {
                self.gain(growth, key);
            }
        }
        for &switch in &place.switches {
            let switches = at.switches ^ chart.switch_bit(switch);
            growth.visit(Position { switches, ..at }, chart.places.len());
        }
        place.edges.iter().for_each(|edge| self.try_edge(growth, at, edge));
        Ok(())
    }

    fn try_edge(&mut self, growth: &mut Growth, at: Position, edge: &Edge) {
        let crossing = growth.crossing(at, edge);
        let passes = match (crossing, self.chart.door_item(edge.door)) {
            (Crossing::Free, _) => {
                !self.chart.is_ledge(edge) || self.habits.safe_ledges.contains(edge.link)
            }
            (Crossing::Opens, None) => true,
            (Crossing::Opens, Some(item)) if self.takes_at_once(item) => {
                self.gain(growth, item);
                true
            }
            _ => false,
        };
        if passes {
            self.reach.doors.insert(edge.door);
            growth.visit(Position { place: edge.to, ..at }, self.chart.places.len());
        } else if self.chart.rules[edge.door].stays_open || crossing != Crossing::Barred {
            growth.waiting.push((at, *edge));
        }
    }

    fn takes_at_once(&self, item: usize) -> bool {
        !self.habits.skippable.contains(item) && !self.habits.banned.contains(item)
    }

    fn gain(&mut self, growth: &mut Growth, item: usize) {
        growth.holdings.gain(item);
        growth.has_gained = true;
        self.note(item);
    }

    fn note(&mut self, item: usize) {
        if !self.found.put(item) {
            self.reach.items.push(item);
        }
    }

    fn finish(&mut self, mut growth: Growth) -> Region {
        let chart = self.chart;
        let mut choices = Vec::new();
        // Every position leads to every other, so each item is offered from just one.
        let mut offered = &growth.holdings.items | &self.habits.banned;
        for (at, edge) in std::mem::take(&mut growth.waiting) {
            let crossing = growth.crossing(at, &edge);
            if crossing == Crossing::Barred {
                continue;
            }
            self.reach.doors.insert(edge.door);
            let is_new = match chart.door_item(edge.door) {
                Some(item) => !offered.put(item),
                None => !growth.holds(Position { place: edge.to, ..at }),
            };
            choices.extend(is_new.then_some((at, Move::Cross { edge, crossing })));
        }
        for &at in &growth.positions {
            let keys = chart.places[at.place].keys.iter().filter(|&&key| !offered.put(key));
            choices.extend(keys.map(|&key| (at, Move::Take { key, place: at.place })));
        }
        let is_at_exit = growth.positions.iter().any(|at| at.place == chart.exit);
        let has_exit = is_at_exit && growth.holdings.can_leave();
        let at = growth.positions.iter().copied().fold(growth.positions[0], Position::min);
        Region { state: State { at, items: growth.holdings.items }, has_exit, choices }
    }
}
