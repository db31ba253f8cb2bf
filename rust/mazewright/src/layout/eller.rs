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
    fn open_downward(&mut self, forced: impl Fn(usize) -> bool) -> Vec<bool> {
        self.random.fill(&mut self.rolls);
        let (next, previous) = (&mut self.next[..], &mut self.previous[..]);
        let mut opens = vec![false; next.len()];
        for cell in 0..next.len() {
            let (own, after, before) = (cell as u32, next[cell], previous[cell]);
            let is_lucky = u16::from(self.rolls[cell]) < self.downward;
            let stays = (after == own) | is_lucky | forced(cell);
            opens[cell] = stays;
            next[before as usize] = select_unpredictable(stays, own, after);
            previous[after as usize] = select_unpredictable(stays, own, before);
            next[cell] = select_unpredictable(stays, after, own);
            previous[cell] = select_unpredictable(stays, before, own);
        }
        opens
    }

    /// One cell of each sideways run, so that the way on never leads back through earlier rows.
    fn one_of_each_run(&mut self, opens_right: &[bool]) -> Vec<bool> {
        let mut chosen = Vec::with_capacity(opens_right.len());
        for run in opens_right.split_inclusive(|&opens| !opens) {
            let pick = self.random.below(run.len());
            chosen.extend((0..run.len()).map(|cell| cell == pick));
        }
        chosen
    }
}

impl Iterator for EllerRows {
    type Item = EllerRow;

    fn next(&mut self) -> Option<EllerRow> {
        if let Some(rows_left) = &mut self.rows_left {
            *rows_left = rows_left.checked_sub(1)?;
        }
        let opens_right = self.join_sideways(self.sideways_chance());
        let opens_down = match self.rows_left {
            Some(0) => vec![false; opens_right.len()],
            Some(_) => self.open_downward(|_| false),
            None => {
                let ways_on = self.one_of_each_run(&opens_right);
                self.open_downward(|cell| ways_on[cell])
            }
        };
        Some(EllerRow { opens_right, opens_down })
    }
}
