use std::ops::Range;

use super::{Grid, Groups, Point, Rect};

/// The connected groups of some chosen tiles, as stretches of rows. It joins each row to the one
/// above, as a flood would wander all over a large grid's memory.
pub(crate) struct Runs {
    map: Rect,
    /// Places in reading order, in which a row has one spare place so that no two rows touch.
    runs: Vec<Range<u32>>,
    /// The group of each run. Labels are in the reading order of each group's first tile.
    labels: Vec<u32>,
}

impl Runs {
    pub fn joined_by_sides(chosen: &Grid<bool>) -> Self {
        Self::new(chosen, 0)
    }

    pub fn joined_by_sides_or_corners(chosen: &Grid<bool>) -> Self {
        Self::new(chosen, 1)
    }

    /// A run joins those above it that come within `reach` tiles of its columns.
    fn new(chosen: &Grid<bool>, reach: u32) -> Self {
        let (mut runs, mut groups) = (Vec::<Range<u32>>::new(), Groups::new(0));
        let (stride, mut above) = (chosen.width() as u32 + 1, 0);
        for (y, row) in (0..).zip(chosen.rows()) {
            for run in runs_in(row).map(|run| y * stride + run.start..y * stride + run.end) {
                let own = groups.add();
                runs.push(run.clone());
                while runs[above].end + stride + reach <= run.start {
                    above += 1;
                }
                let touches = |&other: &usize| runs[other].start + stride < run.end + reach;
                for other in (above..).take_while(touches) {
                    groups.join(own, other as u32);
                }
            }
        }
        Self { map: chosen.bounds(), runs, labels: groups.into_labels() }
    }

    /// `None` for a tile that was not chosen.
    pub fn label_at(&self, at: Point) -> Option<u32> {
        let place = self.map.contains(at).then(|| (at.y * (self.map.width + 1) + at.x) as u32)?;
        let index = self.runs.partition_point(|run| run.end <= place);
        self.runs.get(index)?.contains(&place).then(|| self.labels[index])
    }

    /// The number of tiles with each label.
    pub fn sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.labels.iter().max().map_or(0, |&last| last as usize + 1)];
        for (run, &label) in self.runs.iter().zip(&self.labels) {
            sizes[label as usize] += run.len();
        }
        sizes
    }

    /// Each run, as indices into [`Grid::cells`], with its label.
    pub fn labelled(&self) -> impl Iterator<Item = (Range<usize>, u32)> {
        let cells = |run: &Range<u32>| {
            let row = run.start / (self.map.width as u32 + 1);
            (run.start - row) as usize..(run.end - row) as usize
        };
        self.runs.iter().map(cells).zip(self.labels.iter().copied())
    }
}

/// The unbroken stretches of chosen tiles.
fn runs_in(row: &[bool]) -> impl Iterator<Item = Range<u32>> {
    // It finds the ends in 64 tiles at once. Tile by tile, the CPU would guess most of them wrong.
    let mut before = 0;
    let words = row.chunks(64).chain([&[][..]]);
    let mut ends = (0..).step_by(64).zip(words).flat_map(move |(first, word)| {
        let bits = (0..).zip(word).fold(0, |bits, (x, &is_in)| bits | u64::from(is_in) << x);
        let mut changes = bits ^ (bits << 1 | before);
        before = bits >> 63;
        std::iter::from_fn(move || {
            let end = (changes != 0).then(|| first + changes.trailing_zeros());
            changes &= changes.wrapping_sub(1);
            end
        })
    });
    std::iter::from_fn(move || Some(ends.next()?..ends.next()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Attempt, Stream};

    fn flooded(chosen: &Grid<bool>, from: Point, by_corners: bool) -> Vec<Point> {
        let mut found = vec![from];
        let mut next = 0;
        while let Some(&at) = found.get(next) {
            for near in Rect::around(at, 1).points() {
                let is_joined = by_corners || near.steps_to(at) == 1;
                if is_joined && chosen.get(near) == Some(true) && !found.contains(&near) {
                    found.push(near);
                }
            }
            next += 1;
        }
        found
    }

    #[test]
    fn tiles_share_a_label_exactly_if_a_flood_joins_them() {
        let sizes = [(1, 9), (2, 9), (7, 7), (63, 3), (64, 3), (65, 3), (128, 2), (130, 1)];
        for (seed, (width, height)) in (0..160).zip(sizes.into_iter().cycle()) {
            let mut random = Attempt::first(seed).stream(Stream::Layout);
            let share = random.fraction();
            let chosen = Grid::from_fn(width, height, |_| random.chance(share));
            for by_corners in [false, true] {
                let runs = Runs::new(&chosen, by_corners.into());
                let mut expected = chosen.map(|_| None);
                let mut labels = 0..;
                for at in chosen.bounds().points().filter(|&at| chosen[at]) {
                    if expected[at].is_none() {
                        let label = labels.next();
                        flooded(&chosen, at, by_corners)
                            .iter()
                            .for_each(|&it| expected[it] = label);
                    }
                }
                for at in chosen.bounds().grown(1).points() {
                    assert_eq!(runs.label_at(at), expected.get(at).flatten(), "{seed} {at}");
                }
            }
        }
    }
}
