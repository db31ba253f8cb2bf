//! Along one axis an agent covers either the fewest tiles that it can, or one more. So each tile
//! splits into two slots per axis, and a slot is open if all the tiles covered from it are floor.

use std::ops::Range;

use super::Agent;
use crate::shapes::Mask;
use crate::{Grid, Point, Rect};

/// An agent that covers more tiles across than this fits nowhere.
const WIDEST_SPAN: i32 = 128;

/// In double precision, so that the vertices which two sections share come out the same.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub tile_size: f64,
    /// The fewest tiles that the agent can cover.
    pub span: i32,
    /// How far, in tiles, it can move without covering one more.
    play: f64,
}

impl Axis {
    pub fn new(tile_size: f32, agent: Agent) -> Self {
        let tile_size = f64::from(tile_size);
        let width = 2.0 * f64::from(agent.radius) / tile_size;
        let width = f64::from((width as f32).max(0.0)).min(f64::from(WIDEST_SPAN + 1));
        let span = width.ceil().max(1.0);
        let least = (f64::from(agent.resolution) / tile_size).min(0.5);
        let play = (span - width).max(least).min(1.0 - least);
        Self { tile_size, span: span as i32, play }
    }

    fn covered(&self, slot: i32) -> Range<i32> {
        slot / 2..slot / 2 + self.span + slot % 2
    }

    pub fn start_of(&self, slot: i32) -> f32 {
        let radius = (f64::from(self.span) - self.play) / 2.0;
        let within = f64::from(slot & 1) * self.play + radius;
        // Rounded, or one that should be whole might fall into either of two cells of the engine.
        let within = (within * self.tile_size * 1024.0).round() / 1024.0;
        (f64::from(slot >> 1) * self.tile_size + within) as f32
    }
}

/// The open slots of a chunk, and of the row of tiles above it.
pub struct Slots {
    pub first: Point,
    pub open: Grid<bool>,
}

impl Slots {
    pub fn new(open: &Mask, tiles: Rect, [across, down]: [Axis; 2]) -> Self {
        let tiles = Rect { y: tiles.y - 1, height: tiles.height + 1, ..tiles };
        let slots = slots_of(tiles, 2);
        if across.span.max(down.span) > WIDEST_SPAN {
            return Self {
                first: slots.corner(),
                open: Grid::new(slots.width, slots.height, false),
            };
        }
        // A summed-area table, so that the cost of a slot doesn't grow with the agent.
        let mut sums = Grid::new(tiles.width + across.span + 1, tiles.height + down.span + 1, 0);
        for y in 1..sums.height() {
            let mut in_row = 0;
            for at in (1..sums.width()).map(|x| Point::new(x, y)) {
                in_row += i32::from(!open.has(tiles.corner() + at - Point::new(1, 1)));
                sums[at] = sums[at + Point::UP] + in_row;
            }
        }
        let open = Grid::from_fn(slots.width, slots.height, |slot| {
            let (xs, ys) = (across.covered(slot.x), down.covered(slot.y));
            let above = |y| sums[Point::new(xs.end, y)] - sums[Point::new(xs.start, y)];
            above(ys.end) == above(ys.start)
        });
        Self { first: slots.corner(), open }
    }

    /// Takes the open slots of an area, as few large blocks.
    pub fn take(&mut self, area: Rect) -> Vec<Rect> {
        let mut blocks = Vec::new();
        for corner in area.points() {
            let is_open = |x, y| self.open[Point::new(x, y) - self.first];
            let Point { x: left, y: top } = corner;
            if !is_open(left, top) {
                continue;
            }
            let right = (left..area.right()).find(|&x| !is_open(x, top)).unwrap_or(area.right());
            let is_broken = |&y: &i32| (left..right).any(|x| !is_open(x, y));
            let bottom = (top..area.bottom()).find(is_broken).unwrap_or(area.bottom());
            let block = Rect::new(left, top, right - left, bottom - top);
            self.open.fill(Rect { x: left - self.first.x, y: top - self.first.y, ..block }, false);
            blocks.push(block);
        }
        blocks
    }
}

/// With `count` slots to a tile each way.
pub fn slots_of(tiles: Rect, count: i32) -> Rect {
    Rect::new(count * tiles.x, count * tiles.y, count * tiles.width, count * tiles.height)
}
