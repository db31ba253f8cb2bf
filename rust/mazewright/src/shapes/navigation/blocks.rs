//! Slots among obstacles that are smaller than a tile, such as thin walls. Every tile is cut at the
//! same places: wherever an agent that touches such an obstacle has its centre.

use super::Agent;
use super::slots::Slots;
use crate::shapes::Vec2;
use crate::{Grid, Point, Rect};

/// Lengths that differ by less than this share of a tile are the same.
const TOLERANCE: f32 = 0.001;

/// An upright box, measured from the top-left corner of a tile. It may stick out by half a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    /// The tile that it is measured from.
    pub tile: Point,
    /// Its top-left corner.
    pub min: Vec2,
    /// Its bottom-right corner.
    pub max: Vec2,
}

/// Where the slots of a tile begin, along either axis.
#[derive(Clone, Debug)]
pub struct Cuts {
    pub tile_size: f32,
    radius: f32,
    starts: Vec<f32>,
}

impl Cuts {
    /// `faces` are places in a tile where a block may end. One may begin at the mirror image of each.
    pub fn new(tile_size: f32, agent: Agent, faces: &[f32]) -> Self {
        let mut cuts = Self { tile_size, radius: agent.radius, starts: Vec::new() };
        let least = agent.resolution.min(tile_size / 4.0) * (1.0 - TOLERANCE);
        let mut wanted: Vec<_> = faces.iter().map(|face| face + agent.radius).collect();
        // The narrowest way through the middle of a tile comes first, so that nothing displaces it.
        let rank = |&cut: &f32| if 2.0 * cut < tile_size { -cut } else { cut };
        wanted.sort_by(|one, other| rank(one).total_cmp(&rank(other)));
        for cut in wanted {
            cuts.add(cut, 1.0, least);
            cuts.add(tile_size - cut, -1.0, least);
        }
        cuts.starts.sort_by(f32::total_cmp);
        cuts
    }

    /// A cut that is too near another moves `outward`, away from its block.
    fn add(&mut self, mut cut: f32, outward: f32, least: f32) {
        let size = self.tile_size;
        for _ in 0..=self.starts.len() {
            let ahead =
                |start: f32| ((start - cut) * outward + size / 2.0).rem_euclid(size) - size / 2.0;
            let near =
                self.starts.iter().map(|&start| ahead(start)).filter(|gap| gap.abs() < least);
            match near.reduce(f32::max) {
                None => return self.starts.push(cut.rem_euclid(size)),
                Some(gap) if gap > -TOLERANCE * size => return,
                Some(gap) => cut += (gap + least * (1.0 + TOLERANCE)) * outward,
            }
        }
    }

    /// Slots to a tile, along one axis.
    pub fn count(&self) -> i32 {
        self.starts.len() as i32
    }

    /// How many tiles away a block may still close a slot.
    pub fn reach(&self) -> i32 {
        1 + (self.radius / self.tile_size + 0.5).ceil().min(128.0) as i32
    }

    pub fn start_of(&self, slot: i32) -> f32 {
        let within = f64::from(self.starts[slot.rem_euclid(self.count()) as usize]);
        let tile = f64::from(slot.div_euclid(self.count()));
        (tile * f64::from(self.tile_size) + (within * 1024.0).round() / 1024.0) as f32
    }

    /// The slot in which a place lies, which is measured from the beginning of `tile`.
    fn slot_at(&self, tile: i32, place: f32) -> i32 {
        let tiles = (place / self.tile_size).floor().clamp(-256.0, 256.0);
        let within = place - tiles * self.tile_size;
        let before = self.starts.partition_point(|&start| start <= within);
        (tile + tiles as i32) * self.count() + before as i32 - 1
    }

    /// The slots from which an agent would touch `block`.
    pub fn touching(&self, block: Block) -> Rect {
        let margin = self.radius - 2.0 * TOLERANCE * self.tile_size;
        let tile = <[i32; 2]>::from(block.tile);
        let [left, top] = [0, 1].map(|axis| self.slot_at(tile[axis], block.min[axis] - margin));
        let [right, bottom] = [0, 1].map(|axis| self.slot_at(tile[axis], block.max[axis] + margin));
        Rect::new(left, top, right - left + 1, bottom - top + 1)
    }

    /// Those of the slots in `area` that touch none of the `blocks`.
    pub fn open(&self, area: Rect, blocks: Vec<Block>) -> Slots {
        let mut open = Grid::new(area.width, area.height, true);
        for block in blocks {
            let closed = self.touching(block).overlap(area);
            if closed.area() > 0 {
                open.fill(Rect { x: closed.x - area.x, y: closed.y - area.y, ..closed }, false);
            }
        }
        Slots { first: area.corner(), open }
    }
}
