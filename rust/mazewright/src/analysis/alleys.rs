//! Takes blind alleys out of a map. No shortest way leads through one, and most of a maze is made
//! of them, so a search of what is left takes about half the time.

use crate::cancel;

/// The map is cut into this many bands of rows, which lie on top of each other as the bits of a
/// byte. So a tile's neighbours are the same bit of other bytes, and the CPU does many at once.
const BANDS: usize = 8;

/// Once fewer than one byte in so many holds the tip of an alley, searching is quicker than going on.
const FEW_TIPS: usize = 100;

/// Clears the lowest bit, which means floor, of tiles that lead nowhere but back. `kept` tiles
/// stay, as does at least one tile of each separate piece of floor.
pub(super) fn fill_in(cells: &mut [u8], stride: usize, kept: &[usize]) {
    let length = cells.len().div_ceil(BANDS);
    // A band's first and last rows stay as they are, since their neighbours are in another band.
    let Some(inner) = length.checked_sub(2 * stride) else { return };
    let mut floor = vec![0; length];
    for (band, cells) in cells.chunks(length).enumerate() {
        cancel::check();
        floor.iter_mut().zip(cells).for_each(|(bits, cell)| *bits |= (cell & 1) << band);
    }
    let mut tips = vec![0; length];
    loop {
        cancel::check();
        find_tips(&floor, &mut tips[stride..][..inner], stride);
        kept.iter().for_each(|tile| tips[tile % length] &= !(1 << (tile / length)));
        let count = |bytes: &[u8]| bytes.iter().map(|&bits| u8::from(bits != 0)).sum::<u8>();
        if tips.chunks(128).map(count).map(usize::from).sum::<usize>() <= length / FEW_TIPS {
            break;
        }
        // Two tips side by side are all that is left of their piece, so one of them stays.
        let pairs = tips[1..].iter().zip(&tips[stride..]);
        for ((bits, tip), (right, below)) in floor.iter_mut().zip(&tips).zip(pairs) {
            *bits &= !tip | right | below;
        }
    }
    for (band, cells) in cells.chunks_mut(length).enumerate() {
        cancel::check();
        cells.iter_mut().zip(&floor).for_each(|(cell, bits)| *cell &= !1 | bits >> band);
    }
}

/// Sets the bits of floor with exactly one neighbour of floor. `tips` begins at the second row.
fn find_tips(floor: &[u8], tips: &mut [u8], stride: usize) {
    let [up, left, own, right, down] =
        [0, stride - 1, stride, stride + 1, 2 * stride].map(|first| &floor[first..][..tips.len()]);
    for (at, tip) in tips.iter_mut().enumerate() {
        let is_odd = up[at] ^ down[at] ^ left[at] ^ right[at];
        let is_passage = up[at] & down[at] | left[at] & right[at];
        *tip = own[at] & is_odd & !is_passage;
    }
}

#[cfg(test)]
mod tests {
    use super::super::unlocking::Unlocking;
    use crate::{Generator, Level, Maze, OpenLoops, Point, ProblemKind, Rect, Tile};

    fn maze(seed: i64) -> Level {
        let maze = Maze { width: 30, height: 70 + seed as i32, locks: 3, ..Maze::default() };
        let loops = OpenLoops { share: (seed % 3) as f64 / 10.0, ..OpenLoops::default() };
        maze.with_seed(seed).with_step(loops).generate().expect("a level")
    }

    #[test]
    fn keys_and_the_exit_are_reached_by_the_same_ways_over_far_less_floor() {
        for level in (0..30).map(maze) {
            let (whole, less) = (Unlocking::of(&level), Unlocking::without_alleys(&level));
            assert_eq!((&whole.order, &whole.found), (&less.order, &less.found));
            for &tile in whole.found.values().chain([&whole.flood.index(level.exit)]) {
                assert_eq!(whole.flood.path_to(tile), less.flood.path_to(tile));
            }
            assert!(4 * less.flood.reached().len() < 3 * whole.flood.reached().len());
        }
    }

    #[test]
    fn an_alley_that_is_walled_off_is_reported_with_all_its_tiles() {
        for (length, way) in (1..8).flat_map(|it| [(it, Point::RIGHT), (it, Point::DOWN)]) {
            let mut level = maze(0);
            let first = Point::new(20, 40);
            level.tiles.fill(Rect::around(first, 9), Tile::Solid);
            (0..length).for_each(|steps| level.tiles[first + way * steps] = Tile::Floor);
            // The block cuts other floor off too, so that is walled up first.
            let reached = Unlocking::of(&level).flood;
            for at in level.tiles.bounds().points() {
                if !reached.is_reached(reached.index(at)) && at.steps_to(first) >= 8 {
                    level.tiles[at] = Tile::Solid;
                }
            }
            (level.doors, level.keys) = Default::default();
            let found = level.verify().into_iter().filter(|problem| problem.at == first);
            let kinds: Vec<_> = found.map(|problem| problem.kind).collect();
            assert_eq!(kinds, [ProblemKind::FloorUnreachable(length as usize)]);
        }
    }
}
