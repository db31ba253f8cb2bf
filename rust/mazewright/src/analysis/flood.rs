use std::collections::BTreeMap;
use std::ops::Range;

use super::alleys;
use crate::{Level, Point, Tile, cancel};

/// Floor that the search may still enter.
const OPEN: u8 = 1;
/// Two bits: the index of the step that entered the tile.
const STEP: u8 = 0b110;
/// The search pauses here and lets its caller decide.
const MARK: u8 = 8;
const REACHED: u8 = 16;
/// The tile is in `bars` or beside one that is, so a step from it must be checked there.
const BY_BAR: u8 = 32;

/// A breadth-first search over a level's floor and around its obstacles, at one byte a tile.
///
/// A border around the map saves every step a bounds check. Tiles are named by their index.
#[derive(Debug)]
pub(super) struct Flood {
    cells: Vec<u8>,
    stride: usize,
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    /// The sides through which a tile cannot be entered, and those through which it cannot be left.
    bars: BTreeMap<usize, ([bool; 4], [bool; 4])>,
}

/// Copies only the part of the queue that is in use. The rest would take longer than all else.
impl Clone for Flood {
    fn clone(&self) -> Self {
        let mut queue = vec![0; self.queue.len()];
        queue[..self.tail].copy_from_slice(&self.queue[..self.tail]);
        cancel::check();
        Self { cells: self.cells.clone(), queue, bars: self.bars.clone(), ..*self }
    }
}

impl Flood {
    pub fn new(level: &Level) -> Self {
        let stride = level.tiles.width() as usize + 2;
        let mut cells = vec![0; stride * (level.tiles.height() as usize + 2)];
        for (padded, row) in cells.chunks_exact_mut(stride).skip(1).zip(level.tiles.rows()) {
            for (cell, &tile) in padded[1..].iter_mut().zip(row) {
                *cell = u8::from(tile == Tile::Floor) * OPEN;
            }
        }
        let floor: usize =
            cells.chunks(255).map(|chunk| usize::from(chunk.iter().sum::<u8>())).sum();
        // A door's tiles may be opened even if they are not floor.
        let doors: usize = level.doors.iter().map(|door| door.tiles.len()).sum();
        let queue = vec![0; floor + doors + 1];
        let mut flood = Self { cells, stride, queue, head: 0, tail: 0, bars: BTreeMap::new() };
        level.obstacles().for_each(|at| flood.set_open(flood.index(at), false));
        flood
    }

    /// Closes most blind alleys that hold no `kept` tile. Every search of the other tiles still
    /// reaches them in the same order and by the same ways.
    pub fn fill_in_alleys(&mut self, kept: &[usize]) {
        const { assert!(OPEN == 1) };
        alleys::fill_in(&mut self.cells, self.stride, kept);
    }

    /// One more than the highest index.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    /// The index of `point`, or of a border tile if it is off the map.
    pub fn index(&self, point: Point) -> usize {
        let (x, y) = (point.x as u32 as usize, point.y as u32 as usize);
        let is_on_map = x < self.stride - 2 && y < self.cells.len() / self.stride - 2;
        if is_on_map { (y + 1) * self.stride + x + 1 } else { 0 }
    }

    pub fn point(&self, index: usize) -> Point {
        Point::new((index % self.stride) as i32 - 1, (index / self.stride) as i32 - 1)
    }

    /// In the order of [`Point::DIRECTIONS`].
    pub fn neighbors(&self, index: usize) -> [usize; 4] {
        [index - self.stride, index + 1, index + self.stride, index - 1]
    }

    pub fn is_open(&self, index: usize) -> bool {
        self.cells[index] & OPEN != 0
    }

    pub fn set_open(&mut self, index: usize, open: bool) {
        self.cells[index] = self.cells[index] & !OPEN | (u8::from(open) * OPEN);
    }

    pub fn set_mark(&mut self, index: usize, marked: bool) {
        self.cells[index] = self.cells[index] & !MARK | (u8::from(marked) * MARK);
    }

    /// Sides are in the order of [`Point::DIRECTIONS`].
    pub fn bar_sides(&mut self, index: usize, no_way_in: [bool; 4], no_way_out: [bool; 4]) {
        self.bars.insert(index, (no_way_in, no_way_out));
        for tile in self.neighbors(index).into_iter().chain([index]) {
            self.cells[tile] |= BY_BAR;
        }
    }

    pub fn is_reached(&self, index: usize) -> bool {
        self.cells[index] & REACHED != 0
    }

    /// The first open tile at or after `from`.
    pub fn next_open(&self, from: usize) -> Option<usize> {
        // In a sound level there is none, so whole blocks are ruled out at once.
        const BLOCK: usize = 256;
        let has_open = |block: &[u8]| block.iter().fold(0, |all, cell| all | cell) & OPEN != 0;
        let first = from + BLOCK * self.cells[from..].chunks(BLOCK).position(has_open)?;
        (first..self.cells.len()).find(|&index| self.is_open(index))
    }

    /// The tiles reached so far, in order.
    pub fn reached(&self) -> impl ExactSizeIterator<Item = usize> {
        self.queue[..self.tail].iter().map(|&index| index as usize)
    }

    /// Forgets the last search, in time that depends only on how far it went.
    pub fn reset(&mut self) {
        for &index in &self.queue[..self.tail] {
            let cell = &mut self.cells[index as usize];
            *cell = *cell & (MARK | BY_BAR) | OPEN;
        }
        (self.head, self.tail) = (0, 0);
    }

    /// Adds a tile to search from, if it is open.
    pub fn start_at(&mut self, index: usize) {
        self.enter(index, 0);
    }

    /// Searches on to the next marked tile. It goes past that tile only after [`Flood::pass`].
    pub fn next_mark(&mut self) -> Option<usize> {
        while self.head < self.tail {
            cancel::check();
            self.pass_plain_tiles();
            if self.head == self.tail {
                break;
            }
            let index = self.queue[self.head] as usize;
            self.head += 1;
            if self.cells[index] & MARK != 0 {
                return Some(index);
            }
            self.pass(index);
        }
        None
    }

    /// Searches on until the next tile has a mark or a bar, or for [`cancel::TURNS`] tiles. Nearly
    /// all the time of a search is spent here, so the state is kept in locals.
    fn pass_plain_tiles(&mut self) {
        let (cells, queue, stride) = (&mut self.cells[..], &mut self.queue[..], self.stride);
        let (mut head, mut tail) = (self.head, self.tail);
        let pause = head + cancel::TURNS;
        while head < tail.min(pause) {
            let index = queue[head] as usize;
            if cells[index] & (MARK | BY_BAR) != 0 {
                break;
            }
            head += 1;
            for (step, next) in (0..).zip([index - stride, index + 1, index + stride, index - 1]) {
                queue[tail] = next as u32;
                tail += usize::from(enter(&mut cells[next], step));
            }
        }
        (self.head, self.tail) = (head, tail);
    }

    /// Searches one step further. Returns the ranks of the tiles that it went on from, which are
    /// all equally far from the first.
    pub fn next_ring(&mut self) -> Range<usize> {
        self.next_ring_past(|_| true)
    }

    /// [`Flood::next_ring`], but it goes on from a marked tile only if that `lets_past`.
    pub fn next_ring_past(&mut self, lets_past: impl Fn(usize) -> bool) -> Range<usize> {
        cancel::check();
        let ring = self.head..self.tail;
        self.head = self.tail;
        for rank in ring.clone() {
            let index = self.reached_at(rank);
            if self.cells[index] & MARK == 0 || lets_past(index) {
                self.pass(index);
            }
        }
        ring
    }

    /// The tile that was reached after `rank` others.
    pub fn reached_at(&self, rank: usize) -> usize {
        self.queue[rank] as usize
    }

    /// Lets the search go on from a reached tile.
    #[inline]
    pub fn pass(&mut self, index: usize) {
        if self.cells[index] & BY_BAR != 0 {
            return self.pass_bars(index);
        }
        for (step, next) in self.neighbors(index).into_iter().enumerate() {
            self.enter(next, step as u8);
        }
    }

    #[cold]
    fn pass_bars(&mut self, index: usize) {
        for (step, next) in self.neighbors(index).into_iter().enumerate() {
            let is_barred = self.bars.get(&index).is_some_and(|(_, no_way_out)| no_way_out[step])
                || self.bars.get(&next).is_some_and(|(no_way_in, _)| no_way_in[(step + 2) % 4]);
            if !is_barred {
                self.enter(next, step as u8);
            }
        }
    }

    /// The tile from which the search entered `index`.
    pub fn previous(&self, index: usize) -> usize {
        let step = (self.cells[index] & STEP) >> 1;
        self.neighbors(index)[(usize::from(step) + 2) % 4]
    }

    /// The way from the search's first tile to the reached tile `index`, both included.
    pub fn path_to(&self, mut index: usize) -> Vec<Point> {
        let mut path = vec![self.point(index)];
        while index != self.queue[0] as usize {
            index = self.previous(index);
            path.push(self.point(index));
        }
        path.reverse();
        path
    }

    #[inline]
    fn enter(&mut self, index: usize, step: u8) {
        self.queue[self.tail] = index as u32;
        self.tail += usize::from(enter(&mut self.cells[index], step));
    }
}

/// Enters a cell if it is open, and gives 1 if it was. It has no branch: in a maze the CPU would
/// guess that wrong half the time.
#[inline]
fn enter(cell: &mut u8, step: u8) -> u8 {
    let open = *cell & OPEN;
    *cell ^= open * (OPEN | REACHED | step << 1);
    open
}
