//! Floods that layouts and stages use to decide where things go.

use std::collections::VecDeque;

use crate::{Grid, Point, Tile};

/// The distance or label of a tile that a flood did not reach.
pub(crate) const NONE: u32 = u32::MAX;

/// Steps over floor from `from` to every tile. Doors don't count.
pub(crate) fn distances(tiles: &Grid<Tile>, from: Point) -> Grid<u32> {
    let mut distances = tiles.map(|_| NONE);
    distances[from] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        for next in at.neighbors() {
            if tiles.get(next) == Some(Tile::Floor) && distances[next] == NONE {
                distances[next] = distances[at] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// The one of `places` that is the longest walk from `from`.
pub(crate) fn farthest(
    tiles: &Grid<Tile>,
    from: Point,
    places: impl Iterator<Item = Point>,
) -> Point {
    let distances = distances(tiles, from);
    places.filter(|&at| distances[at] != NONE).max_by_key(|&at| distances[at]).unwrap_or(from)
}

/// The groups of chosen tiles that are joined by their sides.
pub(crate) struct Regions {
    pub labels: Grid<u32>,
    /// The number of tiles with each label.
    pub sizes: Vec<usize>,
}

impl Regions {
    pub fn of(chosen: &Grid<bool>) -> Self {
        let mut labels = chosen.map(|_| NONE);
        let mut sizes = Vec::new();
        let mut stack = Vec::new();
        for first in chosen.bounds().points() {
            if !chosen[first] || labels[first] != NONE {
                continue;
            }
            let (label, mut size) = (sizes.len() as u32, 0);
            labels[first] = label;
            stack.push(first);
            while let Some(at) = stack.pop() {
                size += 1;
                for next in at.neighbors() {
                    if chosen.get(next) == Some(true) && labels[next] == NONE {
                        labels[next] = label;
                        stack.push(next);
                    }
                }
            }
            sizes.push(size);
        }
        Self { labels, sizes }
    }
}

/// Which of a number of rooms or pockets have been joined so far.
pub(crate) struct Groups(Vec<u32>);

impl Groups {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    pub fn are_joined(&mut self, first: u32, second: u32) -> bool {
        self.leader(first) == self.leader(second)
    }

    /// Returns whether they were apart.
    pub fn join(&mut self, first: u32, second: u32) -> bool {
        let (first, second) = (self.leader(first), self.leader(second));
        self.0[first.max(second) as usize] = first.min(second);
        first != second
    }

    fn leader(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            // Skipping a link on the way keeps later look-ups short.
            self.0[member as usize] = self.0[self.0[member as usize] as usize];
            member = self.0[member as usize];
        }
        member
    }
}
