//! Eller's algorithm: a perfect maze a row at a time, remembering only the current row.

use std::hint::select_unpredictable;

use crate::random::{Draw, Random, Stage};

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
    random: Random,
}

impl EllerRows {
    pub(super) fn new(width: i32, height: Option<i32>, chances: [f64; 2], draw: Draw) -> Self {
        let [sideways, downward] = chances.map(|chance| (chance * 256.0 + 0.5) as u16);
        Self {
            next: (0..width as u32).collect(),
            previous: (0..width as u32).collect(),
            rows_left: height.map(|height| height as u32),
            sideways,
            downward,
            rolls: vec![0; width as usize],
            random: draw.stream(Stage::Layout),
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

    // Both passes choose between values instead of branching, because the CPU cannot guess dice.
    fn join_sideways(&mut self, chance: u16) -> Vec<bool> {
        self.random.fill(&mut self.rolls);
        let (next, previous) = (&mut self.next[..], &mut self.previous[..]);
        let mut opens = vec![false; next.len()];
        for cell in 0..next.len() - 1 {
            let (right, after, before) = (cell as u32 + 1, next[cell], previous[cell + 1]);
            let joins = (after != right) & (u16::from(self.rolls[cell]) < chance);
            opens[cell] = joins;
            next[cell] = select_unpredictable(joins, right, after);
            next[before as usize] = select_unpredictable(joins, after, right);
            previous[cell + 1] = select_unpredictable(joins, cell as u32, before);
            previous[after as usize] = select_unpredictable(joins, before, cell as u32);
        }
        opens
    }

    /// A cell that stays shut leaves its ring. The last of a ring must open, or its part of the
    /// maze would be cut off.
    fn open_downward(&mut self) -> Vec<bool> {
        let chance = self.downward_chance();
        self.random.fill(&mut self.rolls);
        let (next, previous) = (&mut self.next[..], &mut self.previous[..]);
        let width = next.len();
        let mut opens = vec![false; width];
        let mut decide = |cell: usize| {
            let (own, after, before) = (cell as u32, next[cell], previous[cell]);
            let is_lucky = u16::from(self.rolls[cell]) < chance;
            let stays = (after == own) | is_lucky;
            opens[cell] = stays;
            next[before as usize] = select_unpredictable(stays, own, after);
            previous[after as usize] = select_unpredictable(stays, own, before);
            next[cell] = select_unpredictable(stays, after, own);
            previous[cell] = select_unpredictable(stays, before, own);
        };
        // In a fixed order the last of a ring would always be on one side, and open a shaft there.
        let first = self.random.below(width);
        let order = (first..width).chain(0..first);
        if self.random.chance(0.5) {
            order.for_each(&mut decide);
        } else {
            order.rev().for_each(&mut decide);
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
        let opens_down =
            if is_last { vec![false; opens_right.len()] } else { self.open_downward() };
        Some(EllerRow { opens_right, opens_down })
    }
}
