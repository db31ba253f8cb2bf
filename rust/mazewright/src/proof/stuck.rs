//! The fewest moves that get a player stuck, for a designer to follow.

use std::collections::HashSet;

use super::Search;
use super::chart::{Chart, Holdings, Move, State};
use crate::{Crossing, Need};

/// Every set of keys is a state here, so this gives up long before the proof does.
const MOST_STATES: usize = 300_000;

/// `None` if the trap lies too deep to search for move by move.
pub(super) fn shortest_loss(chart: &Chart, finds_secrets: bool) -> Option<Vec<Move>> {
    let needs = chart.rules.iter().flat_map(|rule| [rule.forward, rule.backward]);
    let keys = needs.filter_map(|need| if let Need::Key(id) = need { Some(id) } else { None });
    let first = chart.first_state();
    let mut trial = Trial {
        chart,
        finds_secrets,
        useful_keys: keys.collect(),
        judge: Search::new(chart, finds_secrets).ok()?,
        seen: HashSet::from([first.clone()]),
        states: vec![(first, None)],
        lost: None,
    };
    let mut next = 0;
    while trial.lost.is_none() {
        if next == trial.states.len()
            || trial.states.len() * (1 + chart.items() / 512) > MOST_STATES
        {
            return None;
        }
        trial.go_on(next, false)?;
        next += 1;
    }
    let origins =
        std::iter::successors(trial.states[trial.lost?].1, |&(from, _)| trial.states[from].1);
    let mut moves: Vec<Move> = origins.map(|(_, step)| step).collect();
    moves.reverse();
    Some(moves)
}

/// A breadth-first search of single moves. Its sets are only looked up, never iterated.
struct Trial<'a> {
    chart: &'a Chart,
    finds_secrets: bool,
    useful_keys: HashSet<u32>,
    judge: Search<'a>,
    seen: HashSet<State>,
    /// Each with the state and the move that led to it.
    states: Vec<(State, Option<(usize, Move)>)>,
    lost: Option<usize>,
}

impl Trial<'_> {
    fn go_on(&mut self, from: usize, only_crossings: bool) -> Option<()> {
        crate::cancel::check();
        let before = self.states[from].0.clone();
        for step in self.moves(&before) {
            let is_crossing = matches!(step, Move::Cross { .. });
            let state = before.after(self.chart, step);
            if self.lost.is_some()
                || (only_crossings && !is_crossing)
                || !self.seen.insert(state.clone())
            {
                continue;
            }
            if self.is_final(step) && !self.judge.wins(&state).ok()? {
                self.lost = Some(self.states.len());
            }
            let is_in_doorway = self.chart.places[state.at.place].is_doorway;
            self.states.push((state, Some((from, step))));
            if is_in_doorway {
                self.go_on(self.states.len() - 1, true)?;
            }
        }
        Some(())
    }

    /// Whether the move may be past taking back.
    fn is_final(&self, step: Move) -> bool {
        let Move::Cross { edge, crossing } = step else { return false };
        self.chart.is_ledge(&edge) || matches!(crossing, Crossing::Spends(_))
    }

    fn moves(&self, state: &State) -> Vec<Move> {
        let (chart, place) = (self.chart, state.at.place);
        let holdings = Holdings::new(chart, state, self.finds_secrets);
        let here = &chart.places[place];
        let keys = here.keys.iter().filter(|&&key| self.useful_keys.contains(&chart.keys[key]));
        let crossings = here.edges.iter().map(|&edge| (edge, holdings.crossing(&edge)));
        (crossings.filter(|&(_, crossing)| crossing != Crossing::Barred))
            .map(|(edge, crossing)| Move::Cross { edge, crossing })
            .chain(keys.map(|&key| Move::Take { key, place }))
            .chain(here.switches.iter().map(|&switch| Move::Flip { switch, place }))
            .collect()
    }
}
