//! The cheapest flow through a network, by successive shortest paths.
//!
//! It also solves the dual problem. Read each arc as the wish that `potentials[to]` be at most
//! `potentials[from] + cost`, with its capacity as the fine for each unit too much: the final
//! potentials pay the least fine.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A capacity that is never used up. The first potentials must keep the wish of such an arc.
pub(super) const UNBOUNDED: i32 = i32::MAX / 2;

/// Arcs come in pairs: `arc ^ 1` undoes `arc`.
struct Arc {
    to: usize,
    spare: i32,
    cost: i32,
}

pub(super) struct Network {
    pub potentials: Vec<i32>,
    /// What each node has yet to send, or to receive if it is negative.
    pub supplies: Vec<i32>,
    arcs: Vec<Arc>,
    leaving: Vec<Vec<usize>>,
}

impl Network {
    /// The nearer `potentials` are to the final ones, the less work there is.
    pub fn new(potentials: Vec<i32>) -> Self {
        let nodes = potentials.len();
        let (supplies, leaving) = (vec![0; nodes], vec![Vec::new(); nodes]);
        Self { potentials, supplies, arcs: Vec::new(), leaving }
    }

    pub fn add_arc(&mut self, from: usize, to: usize, capacity: i32, cost: i32) -> usize {
        let arc = self.arcs.len();
        self.arcs.push(Arc { to, spare: capacity, cost });
        self.arcs.push(Arc { to: from, spare: 0, cost: -cost });
        self.leaving[from].push(arc);
        self.leaving[to].push(arc ^ 1);
        if self.slack(arc) < 0 {
            debug_assert!(capacity < UNBOUNDED, "the first potentials break a firm rule");
            self.send(arc, capacity);
        }
        arc
    }

    pub fn flow(&self, arc: usize) -> i32 {
        self.arcs[arc ^ 1].spare
    }

    pub fn solve(&mut self) {
        let mut ways = vec![None; self.supplies.len()];
        for source in 0..self.supplies.len() {
            while self.supplies[source] > 0
                && let Some(path) = self.cheapest_path(source, &mut ways)
            {
                let wanted = self.supplies[source].min(-self.supplies[self.arcs[path[0]].to]);
                let amount = path.iter().fold(wanted, |most, &arc| most.min(self.arcs[arc].spare));
                path.iter().for_each(|&arc| self.send(arc, amount));
            }
        }
    }

    fn slack(&self, arc: usize) -> i32 {
        let (from, to) = (self.arcs[arc ^ 1].to, self.arcs[arc].to);
        self.arcs[arc].cost + self.potentials[from] - self.potentials[to]
    }

    fn send(&mut self, arc: usize, amount: i32) {
        self.arcs[arc].spare -= amount;
        self.arcs[arc ^ 1].spare += amount;
        self.supplies[self.arcs[arc ^ 1].to] -= amount;
        self.supplies[self.arcs[arc].to] += amount;
    }

    /// The arcs, last first, to the nearest node that has yet to receive. Moves the potentials so
    /// that none of them has slack. `ways` is scratch space for each node's distance and last arc.
    fn cheapest_path(
        &mut self,
        source: usize,
        ways: &mut [Option<(i32, usize)>],
    ) -> Option<Vec<usize>> {
        crate::cancel::check();
        ways[source] = Some((0, 0));
        let mut seen = vec![source];
        // Among equals the earliest goes first, which keeps paths short and the search near.
        let mut queue = BinaryHeap::from([Reverse((0, 0, source))]);
        let (sink, length) = loop {
            let Reverse((distance, _, node)) = queue.pop()?;
            if self.supplies[node] < 0 {
                break (node, distance);
            }
            if ways[node].is_some_and(|(best, _)| best < distance) {
                continue;
            }
            for &arc in self.leaving[node].iter().filter(|&&arc| self.arcs[arc].spare > 0) {
                let (next, further) = (self.arcs[arc].to, distance + self.slack(arc));
                if ways[next].is_none_or(|(best, _)| further < best) {
                    ways[next] = Some((further, arc));
                    queue.push(Reverse((further, seen.len() as u32, next)));
                    seen.push(next);
                }
            }
        };
        let (mut path, mut node) = (Vec::new(), sink);
        while node != source {
            let (_, arc) = ways[node]?;
            path.push(arc);
            node = self.arcs[arc ^ 1].to;
        }
        for node in seen {
            if let Some((distance, _)) = ways[node].take() {
                self.potentials[node] -= (length - distance).max(0);
            }
        }
        Some(path)
    }
}
