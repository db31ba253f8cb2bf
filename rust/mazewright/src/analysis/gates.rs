//! Verifies a level in which a wrong move may trap the player: one with keys that are used up, or
//! with gates other than locks.

use std::collections::BTreeMap;

use super::level_chart::LevelChart;
use crate::proof::{Move, Reach, Stuck};
use crate::{Crossing, Level, Point, ProblemKind};

impl Level {
    pub(super) fn check_gates(&self, report: &mut impl FnMut(ProblemKind, Point)) {
        let Some(places) = LevelChart::of(self) else { return };
        match places.chart.prove() {
            Ok(verdict) => {
                for stuck in &verdict.stuck {
                    let (kind, at) = self.loss(&places, stuck);
                    report(kind, at);
                }
                verdict
                    .reach
                    .iter()
                    .for_each(|reach| self.report_unreached(&places, reach, report));
            }
            Err(no_proof) => report(ProblemKind::NoProof(no_proof.to_string()), self.start),
        }
        for (key, at) in self.keys_with_a_way_round(&places) {
            report(ProblemKind::DoorShutsNothing(key), at);
        }
        places.slips().into_iter().for_each(|at| report(ProblemKind::DiagonalGap, at));
    }

    fn loss(&self, places: &LevelChart, stuck: &Stuck) -> (ProblemKind, Point) {
        // Stepping out of a door belongs to the move that stepped into it.
        let is_own_move = |step: &&Move| match step {
            Move::Cross { edge, .. } => !places.chart.places[edge.from].is_doorway,
            _ => true,
        };
        let last = stuck.moves.last().map(|&step| self.tell(places, step));
        let moves = stuck.moves.iter().filter(is_own_move).map(|&step| self.tell(places, step).0);
        let statement = stuck.statement();
        match last {
            Some((_, at)) => (ProblemKind::Trap { statement, moves: moves.collect() }, at),
            None => (ProblemKind::Unwinnable(statement), self.exit),
        }
    }

    fn tell(&self, places: &LevelChart, step: Move) -> (String, Point) {
        let (deed, at) = match step {
            Move::Take { key, .. } => {
                (format!("take key {}", self.key_name(self.keys[key].id)), self.keys[key].at)
            }
            Move::Flip { switch, place } => {
                let switches = self.switches.iter().filter(|other| other.id == switch);
                let here = switches.min_by_key(|switch| places.at(switch.at) != Some(place));
                (
                    format!("flip switch {}", self.switch_name(switch)),
                    here.map_or(self.start, |here| here.at),
                )
            }
            Move::Cross { edge, crossing } => {
                let door = &self.doors[edge.door];
                let gate = door.gate.map(|&id| match door.key() {
                    Some(_) => self.key_name(id),
                    None => self.switch_name(id),
                });
                let verb =
                    if matches!(crossing, Crossing::Spends(_)) { "spend a key on" } else { "pass" };
                (format!("{verb} {gate}"), door.tiles[0])
            }
        };
        (format!("{deed} at {at}"), at)
    }

    fn key_name(&self, id: u32) -> String {
        name_or_id(self.keys.iter().filter(|key| key.id == id).map(|key| &key.name), id)
    }

    fn switch_name(&self, id: u32) -> String {
        let switches = self.switches.iter().filter(|switch| switch.id == id);
        name_or_id(switches.map(|switch| &switch.name), id)
    }

    fn report_unreached(
        &self,
        places: &LevelChart,
        reach: &Reach,
        report: &mut impl FnMut(ProblemKind, Point),
    ) {
        let chart = &places.chart;
        let mut is_found = vec![false; self.keys.len()];
        reach
            .items
            .iter()
            .filter(|&&item| item < self.keys.len())
            .for_each(|&key| is_found[key] = true);
        for (key, _) in self
            .keys
            .iter()
            .zip(is_found)
            .filter(|&(key, is_found)| !is_found && self.is_walkable(key.at))
        {
            report(ProblemKind::KeyUnreachable(key.id), key.at);
        }
        for (place, &(at, size)) in places.extents.iter().enumerate() {
            if reach.places.contains(place) {
                continue;
            }
            let met = chart.places[place].edges.iter().find(|edge| reach.places.contains(edge.to));
            match met.filter(|_| chart.places[place].is_doorway) {
                Some(edge) => report(ProblemKind::DoorStaysShut(self.doors[edge.door].gate), at),
                None => report(ProblemKind::FloorUnreachable(size), at),
            }
        }
    }

    /// The keys whose doors hide no floor when all other gates are open, each with one door tile.
    /// A gate that is crossed one way is no way round in the other.
    fn keys_with_a_way_round(&self, places: &LevelChart) -> BTreeMap<u32, Point> {
        let chart = &places.chart;
        let floor_without = |key: Option<u32>| {
            let is_shut = |door: usize| key.is_some() && self.doors[door].key() == key;
            let reached =
                chart.flood(chart.start, |edge| !chart.is_wall(edge) && !is_shut(edge.door));
            let is_own_door = |place: usize| {
                chart.places[place].is_doorway
                    && chart.places[place].edges.iter().any(|edge| is_shut(edge.door))
            };
            (0..places.extents.len())
                .filter(|&place| reached.contains(place) || is_own_door(place))
                .count()
        };
        let all = floor_without(None);
        let doors = self.doors.iter().rev().filter(|door| !door.optional);
        let mut keys: BTreeMap<u32, Point> =
            doors.filter_map(|door| Some((door.key()?, *door.tiles.first()?))).collect();
        keys.retain(|&key, _| floor_without(Some(key)) == all);
        keys
    }
}

fn name_or_id<'a>(mut names: impl Iterator<Item = &'a String>, id: u32) -> String {
    names.find(|name| !name.is_empty()).map_or(id.to_string(), |name| format!("{name:?}"))
}
