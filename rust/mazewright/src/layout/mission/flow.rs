//! The cheapest flow through a network, by successive shortest paths.
//!
//! It also solves the dual problem. Read each arc as the wish that `potentials[to]` be at most
//! `potentials[from] + cost`, with its capacity as the fine for each unit too much: the final
//! potentials pay the least fine.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// A capacity that is never used up, which makes the arc a hard constraint. The first potentials
/// must satisfy it.
pub(super) const UNBOUNDED: i32 = i32::MAX / 2;

/// Few nodes have more arcs than this, so their lists seldom have to grow.
const USUAL_ARCS: usize = 24;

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
        let leaving = (0..nodes).map(|_| Vec::with_capacity(USUAL_ARCS)).collect();
        let arcs = Vec::with_capacity(nodes * USUAL_ARCS);
        Self { potentials, supplies: vec![0; nodes], arcs, leaving }
    }

    pub fn add_arc(&mut self, from: usize, to: usize, capacity: i32, cost: i32) -> usize {
        let arc = self.arcs.len();
        self.arcs.push(Arc { to, spare: capacity, cost });
        self.arcs.push(Arc { to: from, spare: 0, cost: -cost });
        self.leaving[from].push(arc);
        self.leaving[to].push(arc ^ 1);
        if self.potentials[to] > self.potentials[from] + cost {
            debug_assert!(capacity < UNBOUNDED, "the first potentials break a firm rule");
            self.send(arc, capacity);
        }
        arc
    }

    pub fn flow(&self, arc: usize) -> i32 {
        self.arcs[arc ^ 1].spare
    }

    pub fn solve(&mut self) {
        let mut search = Search { ways: vec![UNSEEN; self.supplies.len()], ..Search::default() };
        for source in 0..self.supplies.len() {
            while self.supplies[source] > 0
                && let Some(sink) = search.nearest_sink(self, source)
            {
                let path = search.path(self, source, sink);
                let wanted = self.supplies[source].min(-self.supplies[sink]);
                let amount = path.iter().fold(wanted, |most, &arc| most.min(self.arcs[arc].spare));
                path.iter().for_each(|&arc| self.send(arc, amount));
                // This takes the slack out of the path, and gives no other arc a negative one.
                let length = search.ways[sink].distance;
                for node in search.seen.drain(..) {
                    let way = std::mem::replace(&mut search.ways[node], UNSEEN);
                    self.potentials[node] -= (length - way.distance).max(0);
                }
            }
        }
    }

    fn send(&mut self, arc: usize, amount: i32) {
        self.arcs[arc].spare -= amount;
        self.arcs[arc ^ 1].spare += amount;
        self.supplies[self.arcs[arc ^ 1].to] -= amount;
        self.supplies[self.arcs[arc].to] += amount;
    }
}

/// The shortest way to a node that is known so far.
#[derive(Clone, Copy)]
struct Approach {
    distance: i32,
    last_arc: usize,
}

const UNSEEN: Approach = Approach { distance: i32::MAX, last_arc: 0 };

/// Dijkstra's search, in which an arc is as long as its slack.
#[derive(Default)]
struct Search {
    ways: Vec<Approach>,
    seen: Vec<usize>,
    /// Nodes at the present distance. Most arcs have no slack, so most nodes skip the heap.
    near: VecDeque<usize>,
    far: BinaryHeap<Reverse<(i32, u32)>>,
}

impl Search {
    /// The nearest node that has yet to receive.
    fn nearest_sink(&mut self, network: &Network, source: usize) -> Option<usize> {
        crate::cancel::check();
        self.near.clear();
        self.far.clear();
        self.ways[source].distance = 0;
        self.seen.push(source);
        let mut node = source;
        while network.supplies[node] >= 0 {
            let (distance, potential) = (self.ways[node].distance, network.potentials[node]);
            for &arc in &network.leaving[node] {
                let Arc { to, spare, cost } = network.arcs[arc];
                let slack = cost + potential - network.potentials[to];
                if spare == 0 || distance + slack >= self.ways[to].distance {
                    continue;
                }
                self.ways[to] = Approach { distance: distance + slack, last_arc: arc };
                self.seen.push(to);
                if slack > 0 {
                    self.far.push(Reverse((distance + slack, to as u32)));
                } else if network.supplies[to] < 0 {
                    return Some(to);
                } else {
                    self.near.push_back(to);
                }
            }
            node = self.next_node()?;
        }
        Some(node)
    }

    fn next_node(&mut self) -> Option<usize> {
        self.near.pop_front().or_else(|| {
            let mut far = std::iter::from_fn(|| self.far.pop());
            let Reverse((_, node)) = far
                .find(|&Reverse((distance, node))| distance == self.ways[node as usize].distance)?;
            Some(node as usize)
        })
    }

    fn path(&self, network: &Network, source: usize, sink: usize) -> Vec<usize> {
        let (mut path, mut node) = (Vec::new(), sink);
        while node != source {
            path.push(self.ways[node].last_arc);
            node = network.arcs[self.ways[node].last_arc ^ 1].to;
        }
        path
    }
}
