//! Floods that layouts and stages use to decide where things go.

use crate::space::Runs;
use crate::{Grid, Point, Tile, cancel};

/// The distance or label of a tile that a flood did not reach.
pub(crate) const NONE: u32 = u32::MAX;

/// Steps over floor from `from` to every tile. Doors don't count. No floor may lie on the map's edge.
pub(crate) fn distances(tiles: &Grid<Tile>, from: Point) -> Grid<u32> {
    let mut distances = tiles.map(|_| NONE);
    flood(tiles, from, NONE, |ring, steps| {
        ring.iter().for_each(|&tile| distances.cells_mut()[tile] = steps);
    });
    distances
}

/// Tells `visit` the tiles at each number of steps from `from`, up to `most`, as indices into
/// [`Grid::cells`]. No floor may lie on the map's edge.
pub(crate) fn flood(
    tiles: &Grid<Tile>,
    from: Point,
    most: u32,
    mut visit: impl FnMut(&[usize], u32),
) {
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
    let width = tiles.width() as usize;
    let (mut ring, mut next) = (vec![from.y as usize * width + from.x as usize], Vec::new());
    reach(ring[0]);
    let mut steps = 0;
    while !ring.is_empty() && steps <= most {
        cancel::check();
        visit(&ring, steps);
        for tile in ring.drain(..) {
            for beside in [tile - width, tile + 1, tile + width, tile - 1] {
                if reach(beside) {
                    next.push(beside);
                }
            }
        }
        (ring, next, steps) = (next, ring, steps + 1);
    }
}

/// The one of `places` that is the longest walk from `from`, and of those the last.
pub(crate) fn farthest(
    tiles: &Grid<Tile>,
    from: Point,
    places: impl Iterator<Item = Point> + Clone,
) -> Point {
    let places = places.inspect(|_| cancel::check());
    let mut is_place = tiles.map(|_| false);
    places.clone().for_each(|at| is_place[at] = true);
    let mut last_ring = Vec::new();
    flood(tiles, from, NONE, |ring, _| {
        if ring.iter().any(|&tile| is_place.cells()[tile]) {
            ring.clone_into(&mut last_ring);
        }
    });
    last_ring.iter().for_each(|&tile| is_place.cells_mut()[tile] = false);
    places.filter(|&at| !is_place[at]).last().unwrap_or(from)
}

/// The groups of chosen tiles that are joined by their sides.
pub(crate) struct Regions {
    pub labels: Grid<u32>,
    /// The number of tiles with each label.
    pub sizes: Vec<usize>,
}

impl Regions {
    /// Labels are in the reading order of each group's first tile.
    pub fn of(chosen: &Grid<bool>) -> Self {
        let (runs, mut labels) = (Runs::joined_by_sides(chosen), chosen.map(|_| NONE));
        for (turn, (run, label)) in runs.labelled().enumerate() {
            cancel::check_every(turn);
            labels.cells_mut()[run].fill(label);
        }
        Self { labels, sizes: runs.sizes() }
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
