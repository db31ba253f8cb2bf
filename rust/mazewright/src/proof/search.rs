//! The search over regions.

use std::collections::HashMap;

use super::chart::{Chart, Move, Position, State};
use super::region::{Habits, Surveyor};
use super::{NoProof, Reach};
use crate::limits::MAX_PROOF_SWITCHES;

struct Node {
    state: State,
    /// The choices that have not been tried.
    untried: Vec<(Position, Move)>,
    /// The nodes that the tried choices lead to, and those that lead here.
    next: Vec<usize>,
    previous: Vec<usize>,
    /// The first way that was found here.
    origin: Option<(usize, Move)>,
    wins: bool,
}

/// The regions found so far, and which of them lead to the exit.
pub(crate) struct Search<'a> {
    surveyor: Surveyor<'a>,
    nodes: Vec<Node>,
    /// A hash map is safe here: it is never iterated, so its order cannot change a result.
    indices: HashMap<State, usize>,
}

impl<'a> Search<'a> {
    pub fn new(chart: &'a Chart, finds_secrets: bool) -> Result<Self, NoProof> {
        if chart.switches.len() > MAX_PROOF_SWITCHES {
            return Err(NoProof);
        }
        let surveyor = Surveyor::new(chart, finds_secrets);
        Ok(Self { surveyor, nodes: Vec::new(), indices: HashMap::new() })
    }

    pub(super) fn set_habits(&mut self, habits: Habits) {
        self.surveyor.habits = habits;
        self.forget();
    }

    /// From now on the player leaves this item alone, or takes it again.
    pub fn set_banned(&mut self, item: usize, banned: bool) {
        self.surveyor.habits.banned.set(item, banned);
        self.forget();
    }

    pub fn reach(&self) -> &Reach {
        &self.surveyor.reach
    }

    /// Whether the exit can still be used from `state`.
    pub fn wins(&mut self, state: &State) -> Result<bool, NoProof> {
        let first = self.node_of(state, None)?;
        let mut stack = vec![first];
        let mut seen = std::collections::BTreeSet::from([first]);
        while let Some(&node) = stack.last()
            && !self.nodes[first].wins
        {
            // Depth first, since a single way to the exit settles it.
            let unseen = self.nodes[node].next.iter().copied().find(|next| !seen.contains(next));
            match unseen {
                Some(next) => {
                    seen.insert(next);
                    stack.push(next);
                }
                None if self.try_choice(node)? => {}
                None => drop(stack.pop()),
            }
        }
        Ok(self.nodes[first].wins)
    }

    /// Tries everything. Returns the choices that lead to a loss, if there is one, and whether
    /// every state was seen.
    pub(super) fn find_loss(&mut self) -> (Option<Vec<Move>>, bool) {
        let is_complete = self.try_everything().is_ok();
        // A region with untried choices may still lead to the exit, so it is not reported as a
        // trap.
        for node in 0..self.nodes.len() {
            if !self.nodes[node].untried.is_empty() {
                self.mark_winning(node);
            }
        }
        let choices = self.nodes.iter().find(|node| !node.wins).map(|lost| {
            let origins = std::iter::successors(lost.origin, |&(node, _)| self.nodes[node].origin);
            let mut choices: Vec<Move> = origins.map(|(_, choice)| choice).collect();
            choices.reverse();
            choices
        });
        (choices, is_complete)
    }

    fn try_everything(&mut self) -> Result<(), NoProof> {
        let mut node = self.node_of(&self.surveyor.chart.first_state(), None)?;
        while node < self.nodes.len() {
            while self.try_choice(node)? {}
            node += 1;
        }
        Ok(())
    }

    /// Returns whether there was one left to try.
    fn try_choice(&mut self, node: usize) -> Result<bool, NoProof> {
        let Some(&(at, choice)) = self.nodes[node].untried.last() else { return Ok(false) };
        let before = State { at, items: self.nodes[node].state.items.clone() };
        let next =
            self.node_of(&before.after(self.surveyor.chart, choice), Some((node, choice)))?;
        self.nodes[node].untried.pop();
        self.nodes[node].next.push(next);
        self.nodes[next].previous.push(node);
        if self.nodes[next].wins {
            self.mark_winning(node);
        }
        Ok(true)
    }

    fn node_of(&mut self, state: &State, origin: Option<(usize, Move)>) -> Result<usize, NoProof> {
        let mut region = self.surveyor.region(state)?;
        let index = *self.indices.entry(region.state.clone()).or_insert(self.nodes.len());
        if index == self.nodes.len() {
            region.choices.reverse();
            let (state, untried, wins) = (region.state, region.choices, region.has_exit);
            let (next, previous) = Default::default();
            self.nodes.push(Node { state, untried, next, previous, origin, wins });
        }
        Ok(index)
    }

    fn mark_winning(&mut self, node: usize) {
        let mut stack = vec![node];
        while let Some(node) = stack.pop() {
            if !std::mem::replace(&mut self.nodes[node].wins, true) {
                stack.extend(&self.nodes[node].previous);
            }
        }
    }

    fn forget(&mut self) {
        self.nodes.clear();
        self.indices.clear();
    }
}
