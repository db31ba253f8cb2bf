//! Which one-way gates can part a player from something for good.
//!
//! A gate is *safe* if every player who can get to it can also walk back from its far side. Behind
//! a safe gate nothing is lost. For any other, the items before it that are of use behind it become
//! choices for the search. Calling a safe gate unsafe only costs time.

use std::collections::{BTreeMap, BTreeSet};

use fixedbitset::FixedBitSet;

use super::chart::{Chart, Edge};
use super::region::Habits;
use crate::passage::Player;
use crate::{Crossing, Need, cancel};

/// Each ledge and each item costs a walk over the chart. Past this, no gate counts as safe.
const MOST_STEPS: usize = 20_000_000;

pub(super) fn habits(chart: &Chart, finds_secrets: bool) -> Habits {
    let mut habits = Habits::thorough(chart);
    let is_ledge = |edge: &&Edge| chart.is_ledge(edge) && !chart.is_wall(edge);
    let ledges: Vec<&Edge> = chart.edges().filter(is_ledge).collect();
    if ledges.is_empty() {
        return habits;
    }
    let gains = gains(chart);
    if (ledges.len() + gains.len()) * chart.links() > MOST_STEPS {
        habits.skippable.insert_range(..);
        return habits;
    }
    let walk = Walk::new(chart, finds_secrets);
    let reach_without: Vec<FixedBitSet> = (gains.iter())
        .map(|&gain| {
            walk.clone().hopeful().places(
                chart.start,
                |item| gain_of(chart, item) != gain,
                |_| true,
            )
        })
        .collect();
    let certain_at = |ledge: &Edge| -> BTreeSet<Gain> {
        let pairs = gains.iter().zip(&reach_without);
        pairs.filter(|(_, reach)| !reach.contains(ledge.from)).map(|(&gain, _)| gain).collect()
    };
    let in_reach = walk.clone().hopeful().places(chart.start, |_| true, |_| true);
    habits.safe_ledges = ledges.iter().map(|ledge| ledge.link).collect();
    // A way back may use other safe gates, so each that turns out unsafe calls for another look.
    loop {
        let before = habits.safe_ledges.count_ones(..);
        for ledge in &ledges {
            if !habits.safe_ledges.contains(ledge.link) || !in_reach.contains(ledge.from) {
                continue;
            }
            let certain = certain_at(ledge);
            let back = Walk { gains: certain.clone(), ..walk.clone() }.places(
                ledge.to,
                |item| !habits.skippable.contains(item),
                |edge| habits.safe_ledges.contains(edge.link),
            );
            if !back.contains(ledge.from) {
                habits.safe_ledges.remove(ledge.link);
                habits.skippable.extend(left_behind(chart, ledge, &certain));
            }
        }
        if habits.safe_ledges.count_ones(..) == before {
            return habits;
        }
    }
}

/// What may open a gate. Keys with one id give the same.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gain {
    Key(u32),
    Door(usize),
    Switch(u32),
}

fn gain_of(chart: &Chart, item: usize) -> Gain {
    item.checked_sub(chart.keys.len()).map_or_else(|| Gain::Key(chart.keys[item]), Gain::Door)
}

/// What a player can come to have for good.
fn gains(chart: &Chart) -> Vec<Gain> {
    let kept = chart.keys.iter().filter(|&&id| !chart.is_used_up(id)).map(|&id| Gain::Key(id));
    let doors = (0..chart.rules.len()).filter(|&door| chart.door_item(door).is_some());
    Vec::from_iter(kept.chain(doors.map(Gain::Door)).collect::<BTreeSet<_>>())
}

/// The items that a player may have come to before `ledge`, may lack, and may want behind it.
fn left_behind(chart: &Chart, ledge: &Edge, certain: &BTreeSet<Gain>) -> Vec<usize> {
    let before = chart.flood(ledge.from, |edge| !chart.is_ledge(edge) || chart.is_wall(edge));
    let behind = chart.flood(ledge.to, |edge| !chart.is_ledge(edge) || !chart.is_wall(edge));
    let mut wanted = BTreeSet::from_iter(chart.exit_key.map(Gain::Key));
    for edge in behind.ones().flat_map(|place| &chart.places[place].edges) {
        wanted.insert(Gain::Door(edge.door));
        if let Need::Key(id) = chart.rules[edge.door].need(edge.way) {
            wanted.insert(Gain::Key(id));
        }
    }
    let items = before.ones().flat_map(|place| {
        let place = &chart.places[place];
        let doors = place.edges.iter().filter_map(|edge| chart.door_item(edge.door));
        place.keys.iter().copied().chain(doors)
    });
    let matters = |gain| wanted.contains(&gain) && !certain.contains(&gain);
    items.filter(|&item| matters(gain_of(chart, item))).collect()
}

/// A quick estimate of where players get, in which nothing is ever lost. A hopeful walk reaches at
/// least all that any player can. A cautious one spends no key and passes no switch gate, so every
/// player can follow it.
#[derive(Clone)]
struct Walk<'a> {
    chart: &'a Chart,
    finds_secrets: bool,
    is_hopeful: bool,
    gains: BTreeSet<Gain>,
    /// Edges to try, and those that were barred, by what would open them.
    edges: Vec<Edge>,
    waiting: BTreeMap<Gain, Vec<Edge>>,
}

impl<'a> Walk<'a> {
    fn new(chart: &'a Chart, finds_secrets: bool) -> Self {
        let (gains, edges, waiting) = Default::default();
        Self { chart, finds_secrets, is_hopeful: false, gains, edges, waiting }
    }

    fn hopeful(self) -> Self {
        Self { is_hopeful: true, ..self }
    }

    fn places(
        mut self,
        from: usize,
        may_take: impl Fn(usize) -> bool,
        may_drop: impl Fn(&Edge) -> bool,
    ) -> FixedBitSet {
        cancel::check();
        let chart = self.chart;
        let mut reached = FixedBitSet::with_capacity(chart.places.len());
        let mut next = Some(from);
        while let Some(index) = next {
            if !reached.put(index) {
                let place = &chart.places[index];
                let keys = place.keys.iter().filter(|&&key| may_take(key));
                keys.for_each(|&key| self.gain(gain_of(chart, key)));
                place.switches.iter().for_each(|&id| self.gain(Gain::Switch(id)));
                let edges = place.edges.iter();
                self.edges.extend(edges.filter(|edge| !chart.is_ledge(edge) || may_drop(edge)));
            }
            next = self.cross_one(&may_take);
        }
        reached
    }

    fn gain(&mut self, gain: Gain) {
        self.gains.insert(gain);
        self.edges.extend(self.waiting.remove(&gain).unwrap_or_default());
    }

    /// Returns the place that it came to.
    fn cross_one(&mut self, may_take: impl Fn(usize) -> bool) -> Option<usize> {
        loop {
            let edge = self.edges.pop()?;
            let (rule, door) = (self.chart.rules[edge.door], Gain::Door(edge.door));
            let crossing = rule.crossing(edge.way, self.gains.contains(&door), self);
            match (crossing, self.chart.door_item(edge.door)) {
                (Crossing::Free, _) | (Crossing::Opens, None) => return Some(edge.to),
                (Crossing::Opens, Some(item)) if may_take(item) => {
                    self.gain(door);
                    return Some(edge.to);
                }
                _ => {}
            }
            let awaited = match rule.need(edge.way) {
                Need::Key(id) => Gain::Key(id),
                Need::Switch(id, _) => Gain::Switch(id),
                _ => door,
            };
            self.waiting.entry(awaited).or_default().push(edge);
        }
    }
}

impl Player for Walk<'_> {
    fn has_key(&self, id: u32) -> bool {
        self.gains.contains(&Gain::Key(id))
    }

    fn is_used_up(&self, id: u32) -> bool {
        !self.is_hopeful && self.chart.is_used_up(id)
    }

    fn has_switch(&self, id: u32, on: bool) -> bool {
        self.is_hopeful && (!on || self.gains.contains(&Gain::Switch(id)))
    }

    fn finds_secrets(&self) -> bool {
        self.finds_secrets
    }
}
