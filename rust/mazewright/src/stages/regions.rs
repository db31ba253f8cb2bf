//! Floods that layouts and stages use to decide where things go.

use std::ops::Range;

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
    /// Labels are in the reading order of each group's first tile. It joins the runs of each row to
    /// those above, as a flood would wander all over a large grid's memory.
    pub fn of(chosen: &Grid<bool>) -> Self {
        let (mut runs, mut groups) = (Vec::<Range<usize>>::new(), Groups::new(0));
        let (width, mut above) = (chosen.width() as usize, 0);
        for (y, row) in chosen.rows().enumerate() {
            for run in runs_in(row).map(|run| y * width + run.start..y * width + run.end) {
                let own = groups.add();
                runs.push(run.clone());
                while runs[above].end + width <= run.start {
                    above += 1;
                }
                for other in (above..).take_while(|&other| runs[other].start + width < run.end) {
                    groups.join(own, other as u32);
                }
            }
        }
        let (mut labels, mut sizes) = (chosen.map(|_| NONE), Vec::new());
        for (index, run) in runs.iter().enumerate() {
            cancel::check_every(index);
            let mut label = labels.cells()[runs[groups.leader(index as u32) as usize].start];
            if label == NONE {
                label = sizes.len() as u32;
                sizes.push(0);
            }
            labels.cells_mut()[run.clone()].fill(label);
            sizes[label as usize] += run.len();
        }
        Self { labels, sizes }
    }
}

/// The unbroken stretches of chosen tiles.
fn runs_in(row: &[bool]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    row.chunk_by(PartialEq::eq).filter_map(move |alike| {
        end += alike.len();
        alike[0].then_some(end - alike.len()..end)
    })
}

/// Which of a number of rooms or pockets have been joined so far.
pub(crate) struct Groups(Vec<u32>);

impl Groups {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// Adds a member that is joined to none, and returns it.
    fn add(&mut self) -> u32 {
        let member = self.0.len() as u32;
        self.0.push(member);
        member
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

    /// The lowest member of its group.
    fn leader(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            // Skipping a link on the way keeps later look-ups short.
            self.0[member as usize] = self.0[self.0[member as usize] as usize];
            member = self.0[member as usize];
        }
        member
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rect;
    use crate::random::{Attempt, Stream};

    #[test]
    fn tiles_share_a_label_exactly_if_one_can_walk_between_them() {
        for seed in 0..200 {
            let mut random = Attempt::first(seed).stream(Stream::Layout);
            let (width, height) = (random.between(1, 12), random.between(1, 12));
            let chosen = Grid::from_fn(width, height, |_| random.chance(0.6));
            let Regions { labels, sizes } = Regions::of(&chosen);
            let corner = Point::new(1, 1);
            let tile = |at| if chosen.get(at) == Some(true) { Tile::Floor } else { Tile::Solid };
            let walled = Grid::from_fn(width + 2, height + 2, |at| tile(at - corner));
            let all = || Rect::new(0, 0, width, height).points();
            let mut seen = 0;
            for at in all().filter(|&at| chosen[at]) {
                let steps = distances(&walled, at + corner);
                let joined: Vec<_> = all().filter(|&to| steps[to + corner] != NONE).collect();
                assert_eq!(
                    joined,
                    all().filter(|&to| labels[to] == labels[at]).collect::<Vec<_>>()
                );
                assert_eq!(sizes[labels[at] as usize], joined.len());
                assert!(labels[at] <= seen, "labels are in reading order");
                seen = seen.max(labels[at] + 1);
            }
        }
    }
}
