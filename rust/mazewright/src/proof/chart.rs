//! Places joined by gates, and a player's state among them.

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;

use crate::passage::Player;
use crate::{Crossing, Gate, Need, Passage, Rule, Way};

const OPEN_WAY: Rule = Rule { forward: Need::Nothing, backward: Need::Nothing, stays_open: false };

/// A mission or a level without its geometry.
///
/// What a player can gain for good is an *item*: first each key, and then each door's being open.
#[derive(Default)]
pub(crate) struct Chart {
    pub places: Vec<Place>,
    pub start: usize,
    pub exit: usize,
    pub exit_key: Option<u32>,
    /// The id of each key.
    pub keys: Vec<u32>,
    pub rules: Vec<Rule>,
    /// The ids of the switches that move a gate. A switch's index here is its bit in a state.
    pub switches: Vec<u32>,
    used_up: BTreeSet<u32>,
    links: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Place {
    pub edges: Vec<Edge>,
    /// The keys that can be taken from here, by index.
    pub keys: Vec<usize>,
    /// The switches that can be flipped from here, by id.
    pub switches: Vec<u32>,
    /// Whether it is a door's own tiles, so that going on from it is no further move.
    pub is_doorway: bool,
}

/// One way along a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge {
    pub from: usize,
    pub to: usize,
    pub link: usize,
    /// Several links may be sides of one door.
    pub door: usize,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Take { key: usize, place: usize },
    Flip { switch: u32, place: usize },
    Cross { edge: Edge, crossing: Crossing },
}

/// A place, and which switches are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position {
    pub place: usize,
    pub switches: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub at: Position,
    pub items: FixedBitSet,
}

impl Chart {
    /// A chart with these doors and keys, and no place yet.
    pub fn new(gates: &[Option<Gate>], keys: Vec<u32>, used_up: &[u32]) -> Self {
        let switches: BTreeSet<u32> =
            gates.iter().flatten().filter_map(|gate| gate.switch()).collect();
        Self {
            keys,
            rules: gates.iter().map(|gate| gate.map_or(OPEN_WAY, Gate::rule)).collect(),
            switches: Vec::from_iter(switches),
            used_up: used_up.iter().copied().collect(),
            ..Self::default()
        }
    }

    pub fn link(&mut self, from: usize, to: usize, door: usize) {
        let link = self.links;
        self.links += 1;
        self.places[from].edges.push(Edge { from, to, link, door, way: Way::Forward });
        self.places[to].edges.push(Edge { from: to, to: from, link, door, way: Way::Backward });
    }

    pub fn links(&self) -> usize {
        self.links
    }

    pub fn edges(&self) -> impl Iterator<Item = &Edge> {
        self.places.iter().flat_map(|place| &place.edges)
    }

    pub fn items(&self) -> usize {
        self.keys.len() + self.rules.len()
    }

    /// The item that says this door was opened. A door that a kept key opens needs none.
    pub fn door_item(&self, door: usize) -> Option<usize> {
        let rule = self.rules[door];
        let is_kept = matches!(rule.forward, Need::Key(id) if !self.is_used_up(id));
        (rule.stays_open && (rule.is_directed() || !is_kept)).then_some(self.keys.len() + door)
    }

    /// Whether the edge can never be taken.
    pub fn is_wall(&self, edge: &Edge) -> bool {
        self.rules[edge.door].need(edge.way) == Need::Never
    }

    pub fn is_ledge(&self, edge: &Edge) -> bool {
        self.rules[edge.door].is_ledge()
    }

    pub fn is_used_up(&self, id: u32) -> bool {
        self.used_up.contains(&id)
    }

    pub fn has_secrets(&self) -> bool {
        self.rules.iter().any(|rule| [rule.forward, rule.backward].contains(&Need::Discovery))
    }

    /// The bit of a switch, or 0 for one that moves no gate.
    pub fn switch_bit(&self, id: u32) -> u64 {
        self.switches.binary_search(&id).map_or(0, |index| 1 << index)
    }

    pub fn first_state(&self) -> State {
        let at = Position { place: self.start, switches: 0 };
        State { at, items: FixedBitSet::with_capacity(self.items()) }
    }

    /// The state of a player on a level's tiles, who has picked up the keys `taken`.
    pub fn state_of(&self, place: usize, passage: &Passage, taken: &BTreeSet<usize>) -> State {
        let mut state = self.first_state();
        let switches = passage.switched_on().iter().map(|&id| self.switch_bit(id)).sum();
        state.at = Position { place, switches };
        state.items.extend(taken.iter().copied());
        state.items.extend(passage.opened().iter().filter_map(|&door| self.door_item(door)));
        state
    }

    /// The places that these edges lead to from `from`, whatever their gates.
    pub fn flood(&self, from: usize, may_take: impl Fn(&Edge) -> bool) -> FixedBitSet {
        crate::cancel::check();
        let mut reached = FixedBitSet::with_capacity(self.places.len());
        let mut stack = vec![from];
        reached.insert(from);
        while let Some(place) = stack.pop() {
            let edges = self.places[place].edges.iter().filter(|edge| may_take(edge));
            stack.extend(edges.map(|edge| edge.to).filter(|&to| !reached.put(to)));
        }
        reached
    }
}

/// A state's items with its keys counted, to put to the rules.
pub(super) struct Holdings<'a> {
    chart: &'a Chart,
    pub items: FixedBitSet,
    pub switches: u64,
    counts: Vec<i32>,
    finds_secrets: bool,
}

impl<'a> Holdings<'a> {
    pub fn new(chart: &'a Chart, state: &State, finds_secrets: bool) -> Self {
        let ids = chart.keys.iter().max().map_or(0, |&id| id as usize + 1);
        let (items, switches) = (FixedBitSet::with_capacity(chart.items()), state.at.switches);
        let mut holdings = Self { chart, items, switches, counts: vec![0; ids], finds_secrets };
        state.items.ones().for_each(|item| holdings.gain(item));
        holdings
    }

    pub fn gain(&mut self, item: usize) {
        self.items.insert(item);
        match item.checked_sub(self.chart.keys.len()).map(|door| self.chart.rules[door].forward) {
            None => self.counts[self.chart.keys[item] as usize] += 1,
            Some(Need::Key(id)) if self.is_used_up(id) => self.counts[id as usize] -= 1,
            Some(_) => {}
        }
    }

    pub fn crossing(&self, edge: &Edge) -> Crossing {
        let is_opened = self.items.contains(self.chart.keys.len() + edge.door);
        self.chart.rules[edge.door].crossing(edge.way, is_opened, self)
    }

    pub fn can_leave(&self) -> bool {
        self.chart.exit_key.is_none_or(|id| self.has_key(id))
    }
}

impl Player for Holdings<'_> {
    fn has_key(&self, id: u32) -> bool {
        self.counts.get(id as usize).is_some_and(|&count| count > 0)
    }

    fn is_used_up(&self, id: u32) -> bool {
        self.chart.is_used_up(id)
    }

    fn has_switch(&self, id: u32, on: bool) -> bool {
        (self.switches & self.chart.switch_bit(id) != 0) == on
    }

    fn finds_secrets(&self) -> bool {
        self.finds_secrets
    }
}

impl State {
    /// The state after a move that the rules allow.
    pub fn after(&self, chart: &Chart, step: Move) -> Self {
        let mut state = self.clone();
        match step {
            Move::Take { key, .. } => state.items.insert(key),
            Move::Flip { switch, .. } => state.at.switches ^= chart.switch_bit(switch),
            Move::Cross { edge, .. } => {
                state.at.place = edge.to;
                state.items.extend(chart.door_item(edge.door));
            }
        }
        state
    }
}
