//! The shapes in which a ground is painted.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::ops::RangeInclusive;

use super::places::Lots;
use crate::{Draft, Error, Grid, Ground, Point, Rect, cancel};

pub(super) struct Painter<'a> {
    pub draft: &'a mut Draft,
    ground: Ground,
    allowed: Grid<bool>,
    /// Tiles that this pass no longer uses. Those of a patch that came out too small are among
    /// them, so no tile is tried over and over.
    spent: Grid<bool>,
    keeps_apart: bool,
    lots: Lots,
}

impl<'a> Painter<'a> {
    pub fn new(
        draft: &'a mut Draft,
        ground: Ground,
        matching: &Grid<bool>,
        keep_clear: bool,
        lots: Lots,
    ) -> Self {
        let mut allowed = matching.clone();
        let parts = (draft.doors.iter().flat_map(|door| door.tiles.iter().copied()))
            .chain(draft.keys.iter().map(|key| key.at))
            .chain(draft.switches.iter().map(|switch| switch.at))
            .chain([draft.start, draft.exit]);
        parts.filter(|_| keep_clear).for_each(|at| allowed.fill(Rect::square(at, 1), false));
        let spent = allowed.map(|_| false);
        Self { draft, ground, allowed, spent, keeps_apart: false, lots }
    }

    pub fn begin_pass(&mut self, keeps_apart: bool) {
        self.spent.cells_mut().fill(false);
        self.keeps_apart = keeps_apart;
    }

    /// Grows a pool from `seed`. Returns its size, or 0 if it could not reach the least of `sizes`.
    pub fn patch(&mut self, seed: Point, sizes: RangeInclusive<usize>) -> Result<usize, Error> {
        if !self.is_usable(seed) {
            return Ok(0);
        }
        // Nearest first, as measured on a random slanted oval with a rough edge.
        let lots = self.lots;
        let [wide, tall, slant] = [2, 3, 4].map(|it| i64::from(lots.other(it).of(seed) % 9));
        let distance = |at: Point| {
            let (x, y) = (i64::from(at.x - seed.x), i64::from(at.y - seed.y));
            let oval = (4 + wide) * x * x + (4 + tall) * y * y + (slant - 4) * x * y;
            oval * i64::from(32 + lots.other(5).of(at) % 8)
        };
        let mut tiles = Vec::new();
        let mut rim = BinaryHeap::from([Reverse((0, seed))]);
        while tiles.len() < *sizes.end()
            && let Some(Reverse((_, at))) = rim.pop()
        {
            if self.paint(at)? {
                tiles.push(at);
                rim.extend(at.neighbors().map(|next| Reverse((distance(next), next))));
            }
        }
        let is_large_enough = tiles.len() >= *sizes.start();
        self.settle(&tiles, is_large_enough)
    }

    /// Paints a straight strip through `seed`. Returns its number of tiles, or 0.
    pub fn strip(
        &mut self,
        seed: Point,
        lengths: RangeInclusive<usize>,
        width: i32,
    ) -> Result<usize, Error> {
        let row = |along: Point, step: i32| {
            (0..width).map(move |side| seed + along * step + Point::new(along.y, along.x) * side)
        };
        let most = *lengths.end();
        let run = |along: Point| {
            let is_usable = |step: &i32| row(along, *step).all(|at| self.is_usable(at));
            let ahead = (0..).take(most).take_while(is_usable).count();
            let room = if ahead == 0 { 0 } else { most - ahead };
            let back = (1..).map(|step| -step).take(room).take_while(is_usable).count();
            (along, -(back as i32)..ahead as i32)
        };
        let mut runs = [Point::RIGHT, Point::DOWN].map(run);
        runs.rotate_left(self.lots.other(2).of(seed) as usize % 2);
        let [first, second] = runs;
        let (along, steps) = if first.1.len() >= second.1.len() { first } else { second };
        let (mut tiles, mut length) = (Vec::new(), 0);
        for step in steps {
            let whole_rows = tiles.len();
            for at in row(along, step) {
                if self.paint(at)? {
                    tiles.push(at);
                }
            }
            if tiles.len() < whole_rows + width as usize {
                self.settle(&tiles.split_off(whole_rows), false)?;
                row(along, step).for_each(|at| self.spent[at] = true);
                break;
            }
            length += 1;
        }
        self.settle(&tiles, length >= *lengths.start())
    }

    /// Paints all that it can of a room's floor, given in reading order. Returns whether that was
    /// anything.
    pub fn room(&mut self, tiles: Vec<Point>) -> Result<bool, Error> {
        // From the walls inward, so that the paths which must stay run through the middle.
        let is_rim = |at: &&Point| at.neighbors().iter().any(|&next| !self.draft.is_walkable(next));
        let mut queue: VecDeque<Point> = tiles.iter().filter(is_rim).copied().collect();
        let mut rest = tiles.iter().copied();
        let is_in_room =
            |at: &Point| tiles.binary_search_by_key(&(at.y, at.x), |at| (at.y, at.x)).is_ok();
        let mut is_painted = false;
        while let Some(at) = queue.pop_front().or_else(|| rest.next()) {
            if self.paint(at)? {
                is_painted = true;
                queue.extend(at.neighbors().into_iter().filter(is_in_room));
            }
        }
        Ok(is_painted)
    }

    fn is_usable(&self, at: Point) -> bool {
        self.allowed.get(at) == Some(true) && !self.spent[at] && self.draft.ground_at(at).is_none()
    }

    /// Returns whether the tile could be painted.
    fn paint(&mut self, at: Point) -> Result<bool, Error> {
        cancel::check();
        if !self.is_usable(at) || (self.ground.blocks && !self.draft.can_block(at)) {
            return Ok(false);
        }
        self.draft.set_ground(at, Some(&self.ground))?;
        Ok(true)
    }

    /// Keeps a shape and returns its size, or wipes it and returns 0.
    fn settle(&mut self, tiles: &[Point], keeps: bool) -> Result<usize, Error> {
        for &at in tiles {
            self.spent.fill(Rect::around(at, i32::from(keeps && self.keeps_apart)), true);
            if !keeps {
                self.draft.set_ground(at, None)?;
            }
        }
        Ok(if keeps { tiles.len() } else { 0 })
    }
}
