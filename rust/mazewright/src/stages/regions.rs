//! Floods that layouts and stages use to decide where things go.

use crate::{Grid, Point, Tile, cancel};

/// The distance or label of a tile that a flood did not reach.
pub(crate) const NONE: u32 = u32::MAX;

/// Steps over floor from `from` to every tile. Doors don't count. No floor may lie on the map's edge.
pub(crate) fn distances(tiles: &Grid<Tile>, from: Point) -> Grid<u32> {
    distances_within(tiles, from, NONE)
}

/// [`distances`], up to `most` steps.
pub(crate) fn distances_within(tiles: &Grid<Tile>, from: Point, most: u32) -> Grid<u32> {
    // The flood reads only these bits, which stay in the CPU's cache where a large grid would not.
    let bits = |word: &[Tile]| {
        cancel::check();
        word.iter().rev().fold(0_u64, |bits, &tile| bits << 1 | u64::from(tile == Tile::Floor))
    };
    let mut unreached: Vec<u64> = tiles.cells().chunks(64).map(bits).collect();
    let mut reach = |tile: usize| {
        let word = &mut unreached[tile / 64];
        std::mem::replace(word, *word & !(1 << (tile % 64))) != *word
    };
    let mut distances = tiles.map(|_| NONE);
    let width = tiles.width() as usize;
    let (mut ring, mut next) = (vec![from.y as usize * width + from.x as usize], Vec::new());
    reach(ring[0]);
    let mut steps = 0;
    while !ring.is_empty() && steps <= most {
        cancel::check();
        for tile in ring.drain(..) {
            distances.cells_mut()[tile] = steps;
            for beside in [tile - width, tile + 1, tile + width, tile - 1] {
                if reach(beside) {
                    next.push(beside);
                }
            }
        }
        (ring, next, steps) = (next, ring, steps + 1);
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
    places
        .inspect(|_| cancel::check())
        .filter(|&at| distances[at] != NONE)
        .max_by_key(|&at| distances[at])
        .unwrap_or(from)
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
                cancel::check_every(size);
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
