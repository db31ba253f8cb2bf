//! Points joined by level and upright lines, and places for them at which no lines cross.
//!
//! Each face is cut into rectangles. Any places that give every rectangle a width and a height
//! then keep the faces apart.

use std::collections::VecDeque;

use crate::Point;

/// For each point, its neighbour in each of [`Point::DIRECTIONS`].
#[derive(Default)]
pub(super) struct Lattice(Vec<[Option<usize>; 4]>);

/// A straight stretch of the walk round a face.
#[derive(Clone, Copy)]
struct Side {
    heading: usize,
    /// The column or row that it runs along.
    line: usize,
}

/// For each column and row, those that must come after it.
struct Order(Vec<Vec<usize>>);

const LEFT: usize = 3;
const RIGHT: usize = 1;

impl Lattice {
    pub fn add_point(&mut self) -> usize {
        self.0.push([None; 4]);
        self.0.len() - 1
    }

    pub fn join(&mut self, from: usize, heading: usize, to: usize) {
        self.0[from][heading] = Some(to);
        self.0[to][(heading + 2) % 4] = Some(from);
    }

    /// A column and a row for each point.
    pub fn places(&self) -> Vec<Point> {
        let lines = self.lines();
        let mut order = Order(vec![Vec::new(); 2 * self.0.len()]);
        let mut is_walked = vec![[false; 4]; self.0.len()];
        for (point, neighbors) in self.0.iter().enumerate() {
            for (heading, next) in neighbors.iter().enumerate() {
                let Some(next) = *next else { continue };
                let across = (heading + 1) % 2;
                order.add(lines[point][across], heading, lines[next][across]);
                if !is_walked[point][heading] {
                    order.cut_up(self.face(point, heading, &lines, &mut is_walked));
                }
            }
        }
        let ranks = order.ranks();
        lines.iter().map(|&[column, row]| Point::new(ranks[column], ranks[row])).collect()
    }

    /// For each point its column and its row, named after the first point on them.
    fn lines(&self) -> Vec<[usize; 2]> {
        let mut lines = vec![[0; 2]; self.0.len()];
        for (axis, back, on) in [(0, 0, 2), (1, 3, 1)] {
            for first in (0..self.0.len()).filter(|&point| self.0[point][back].is_none()) {
                for point in std::iter::successors(Some(first), |&point| self.0[point][on]) {
                    lines[point][axis] = 2 * first + axis;
                }
            }
        }
        lines
    }

    /// The sides of the face on the left of a line. A dead end has a side of no length at its tip.
    fn face(
        &self,
        mut point: usize,
        mut heading: usize,
        lines: &[[usize; 2]],
        is_walked: &mut [[bool; 4]],
    ) -> VecDeque<Side> {
        let mut sides = VecDeque::new();
        while !std::mem::replace(&mut is_walked[point][heading], true)
            && let Some(next) = self.0[point][heading]
        {
            point = next;
            let is_open = |turn: usize| self.0[point][(heading + turn) % 4].is_some();
            let turns: &[usize] = match [LEFT, 0, RIGHT].map(is_open) {
                [true, ..] => &[LEFT],
                [_, true, _] => &[],
                [.., true] => &[RIGHT],
                _ => &[RIGHT, RIGHT],
            };
            for turn in turns {
                heading = (heading + turn) % 4;
                sides.push_back(Side { heading, line: lines[point][heading % 2] });
            }
        }
        sides
    }
}

impl Order {
    /// Asks that one gets from the line `from` to the line `to` by going along `heading`.
    fn add(&mut self, from: usize, heading: usize, to: usize) {
        let (before, after) = if matches!(heading, 1 | 2) { (from, to) } else { (to, from) };
        if before != after {
            self.0[before].push(after);
        }
    }

    /// Wherever the walk turns right, left and left, the first side is drawn on to meet the fourth.
    /// That leaves a rectangle, or for the outside an outline with no bay to get in its own way.
    fn cut_up(&mut self, mut sides: VecDeque<Side>) {
        let mut idle = 0;
        while sides.len() > 4 && idle < sides.len() {
            let turn = |index: usize| (sides[index + 1].heading + 4 - sides[index].heading) % 4;
            if [1, 2, 3].map(turn) == [RIGHT, LEFT, LEFT] {
                let [before, first, fourth, after] = [0, 1, 4, 5].map(|index| sides[index]);
                self.add(before.line, first.heading, fourth.line);
                self.add(first.line, fourth.heading, after.line);
                sides.drain(2..4);
                sides.rotate_right(2);
                idle = 0;
            } else {
                sides.rotate_left(1);
                idle += 1;
            }
        }
    }

    /// The least number for each line that keeps the order.
    fn ranks(&self) -> Vec<i32> {
        let mut waiting = vec![0; self.0.len()];
        self.0.iter().flatten().for_each(|&after| waiting[after] += 1);
        let mut ready: Vec<usize> = (0..self.0.len()).filter(|&line| waiting[line] == 0).collect();
        let mut ranks = vec![0; self.0.len()];
        while let Some(line) = ready.pop() {
            for &after in &self.0[line] {
                ranks[after] = ranks[after].max(ranks[line] + 1);
                waiting[after] -= 1;
                if waiting[after] == 0 {
                    ready.push(after);
                }
            }
        }
        ranks
    }
}
