//! Eller's algorithm: a perfect maze a row at a time, remembering only the current row.

use crate::random::{Attempt, Random, Stream};

const CLOSING_ROWS: u32 = 4;

/// One row of a maze's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EllerRow {
    /// For each cell, whether it opens into the cell on its right.
    pub opens_right: Vec<bool>,
    /// For each cell, whether it opens into the next row.
    pub opens_down: Vec<bool>,
}

/// The rows of a maze from the top. It takes memory for the width alone.
///
/// ```
/// use mazewright::Maze;
///
/// let tall = Maze { width: 8, height: 1_000_000, ..Maze::default() };
/// let row = tall.rows()?.nth(1000).unwrap();
/// assert!(row.opens_down.contains(&true));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct EllerRows {
    /// The cells that earlier rows have joined form a ring, in order from left to right. Paths
    /// cannot cross, so two neighbours are joined exactly if one follows the other in a ring.
    next: Vec<u32>,
    previous: Vec<u32>,
    /// `None` for a maze without end.
    rows_left: Option<u32>,
    /// Chances in 256ths, to compare with one random byte.
    sideways: u16,
    downward: u16,
    rolls: Vec<u8>,
    chosen: Vec<u32>,
    random: Random,
}

impl EllerRows {
    pub(super) fn new(
        width: i32,
        height: Option<i32>,
        chances: [f64; 2],
        attempt: Attempt,
    ) -> Self {
        let [sideways, downward] = chances.map(|chance| (chance * 256.0 + 0.5) as u16);
        Self {
            next: (0..width as u32).collect(),
            previous: (0..width as u32).collect(),
            rows_left: height.map(|height| height as u32),
            sideways,
            downward,
            rolls: vec![0; width as usize],
            chosen: vec![0; width as usize],
            random: attempt.stream(Stream::Layout),
        }
    }

    /// With few openings from above, the last row would have to join nearly all of its cells.
    fn downward_chance(&self) -> u16 {
        if self.rows_left == Some(1) { self.downward.max(128) } else { self.downward }
    }

    /// The last row must join everything that is still apart. Left to it alone, that makes the
    /// bottom one long corridor, so the rows before it do a share of the joining.
    fn sideways_chance(&self) -> u16 {
        match self.rows_left {
            Some(left @ 0..CLOSING_ROWS) => {
                self.sideways + (256 - self.sideways) / (left as u16 + 1)
            }
            _ => self.sideways,
        }
    }

    fn join_sideways(&mut self, chance: u16) -> Vec<bool> {
        self.random.fill(&mut self.rolls);
        let (next, previous) = (&mut self.next[..], &mut self.previous[..]);
        let mut opens = vec![false; next.len()];
        let rolls = &self.rolls[..next.len() - 1];
        for &own in cells_where(rolls, |roll| roll < chance, &mut self.chosen) {
            let (cell, right) = (own as usize, own + 1);
            let (after, before) = (next[cell], previous[cell + 1]);
            let joins = after != right;
            opens[cell] = joins;
            // If the two are in one ring already, these four change nothing.
            next[cell] = right;
            next[before as usize] = after;
            previous[cell + 1] = own;
            previous[after as usize] = before;
        }
        opens
    }

    /// A cell that stays shut leaves its ring. The last of a ring must open, or its part of the
    /// maze would be cut off.
    fn open_downward(&mut self, chance: u16) -> Vec<bool> {
        self.random.fill(&mut self.rolls);
        let (next, previous) = (&mut self.next[..], &mut self.previous[..]);
        let mut opens = vec![true; next.len()];
        let unlucky = cells_where(&self.rolls, |roll| roll >= chance, &mut self.chosen);
        // In a fixed order the last of a ring would always be on one side, and open a shaft there.
        let first = self.random.below(next.len()) as u32;
        let (left, right) = unlucky.split_at(unlucky.partition_point(|&cell| cell < first));
        let leave_ring = |&own: &u32| {
            let cell = own as usize;
            let (after, before) = (next[cell], previous[cell]);
            opens[cell] = after == own;
            // If it is alone in its ring, these four change nothing.
            next[before as usize] = after;
            previous[after as usize] = before;
            next[cell] = own;
            previous[cell] = own;
        };
        if self.random.chance(0.5) {
            right.iter().chain(left).for_each(leave_ring);
        } else {
            right.iter().chain(left).rev().for_each(leave_ring);
        }
        opens
    }

    /// A row of a maze without end. Each sideways run opens down exactly once: with fewer
    /// openings the way on would lead back through earlier rows, and with more there would be
    /// loops. No two cells of a row are then joined from above, so the rings are not needed.
    fn endless_row(&mut self) -> EllerRow {
        self.random.fill(&mut self.rolls);
        let rolls = self.rolls[1..].iter().map(|&roll| u16::from(roll) < self.sideways);
        let opens_right: Vec<bool> = rolls.chain([false]).collect();
        let mut opens_down = Vec::with_capacity(opens_right.len());
        for run in opens_right.split_inclusive(|&opens| !opens) {
            let pick = self.random.below(run.len());
            opens_down.extend((0..run.len()).map(|cell| cell == pick));
        }
        EllerRow { opens_right, opens_down }
    }
}

impl Iterator for EllerRows {
    type Item = EllerRow;

    fn next(&mut self) -> Option<EllerRow> {
        let Some(rows_left) = self.rows_left else { return Some(self.endless_row()) };
        self.rows_left = Some(rows_left.checked_sub(1)?);
        let opens_right = self.join_sideways(self.sideways_chance());
        let is_last = rows_left == 1;
        let opens_down = if is_last {
            vec![false; opens_right.len()]
        } else {
            self.open_downward(self.downward_chance())
        };
        Some(EllerRow { opens_right, opens_down })
    }
}

/// The cells whose roll passes `test`, listed without a branch, because the CPU cannot guess dice.
fn cells_where<'a>(rolls: &[u8], test: impl Fn(u16) -> bool, cells: &'a mut [u32]) -> &'a [u32] {
    let mut count = 0;
    for (cell, &roll) in (0..).zip(rolls) {
        cells[count] = cell;
        count += usize::from(test(roll.into()));
    }
    &cells[..count]
}
