//! Where an agent's centre may be, as rectangles that meet vertex to vertex.

mod blocks;
mod slots;

use std::collections::{BTreeMap, BTreeSet};

pub use self::blocks::Block;
use self::blocks::Cuts;
use self::slots::{Axis, Slots, slots_of};
use super::{Chunks, Mask, Polygon, Vec2};
use crate::{Grid, Point, Rect};

/// Who walks the level. It is taken as a square, so it never clips a corner.
#[derive(Clone, Copy, Debug)]
pub struct Agent {
    /// The distance that its centre keeps from walls.
    pub radius: f32,
    /// The least distance between vertices. Engines merge those that are closer than a grid cell.
    pub resolution: f32,
}

/// Where a door stands.
#[derive(Clone, Copy, Debug)]
pub struct Doorway {
    /// The tiles that it shuts.
    pub tiles: Rect,
    /// The only direction in which it may be passed, if it has one.
    pub one_way: Option<Point>,
}

/// Convex polygons that touch only along whole edges, within a patch and between patches.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Patches {
    /// By chunk: the floor that is clear of doors.
    pub floor: BTreeMap<usize, Vec<Polygon>>,
    /// By door: the places from which the agent would touch it, and which it needs open.
    pub doors: BTreeMap<usize, Vec<Polygon>>,
    /// By one-way door: all of those places but a thin strip at the entry. Only the strip needs the
    /// door open, and a link leads over it.
    pub landings: BTreeMap<usize, Vec<Polygon>>,
}

/// The open slots of a level, gathered into blocks chunk by chunk.
///
/// ```
/// use mazewright::{Level, Point, Rect};
/// use mazewright::shapes::{Agent, Chunks, Doorway, Navigation, Survey};
///
/// let level = Level::from_text("#######\n#@aA.>#\n#######")?;
/// let chunks = Chunks::new(level.tiles.bounds(), 16);
/// let door = Doorway { tiles: Rect::new(3, 1, 1, 1), one_way: Some(Point::RIGHT) };
/// let agent = Agent { radius: 4.0, resolution: 1.0 };
/// let mut navigation = Navigation::new(chunks, vec![door], [16.0, 16.0], agent);
/// let patches = navigation.cover(&Survey::new(&level, None).open, &(0..chunks.count()).collect());
/// assert!(!patches.floor[&0].is_empty() && !patches.doors[&0].is_empty());
/// assert!(navigation.link(0).is_some());
/// assert!(navigation.reach(door.tiles).contains(Point::new(3, 1)));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Navigation {
    chunks: Chunks,
    lattice: Lattice,
    resolution: f32,
    doorways: Vec<Doorway>,
    covers: Vec<ChunkCover>,
}

/// How tiles are split into slots.
#[derive(Clone, Debug)]
enum Lattice {
    Tiles([Axis; 2]),
    /// With the block that each door's gate fills.
    Blocks(Cuts, Vec<Block>),
}

/// What agents walk on or around.
#[derive(Clone, Copy)]
pub enum Footing<'a> {
    /// The open tiles, for [`Navigation::new`].
    Open(&'a Mask),
    /// The blocks that are measured from the tiles of an area, for [`Navigation::among_blocks`].
    /// They must fill all that is no floor, also beyond the map.
    Blocks(&'a dyn Fn(Rect) -> Vec<Block>),
}

impl<'a> From<&'a Mask> for Footing<'a> {
    fn from(open: &'a Mask) -> Self {
        Self::Open(open)
    }
}

/// One chunk. Its rectangles are of slots.
#[derive(Clone, Debug, Default)]
struct ChunkCover {
    floor: Vec<Rect>,
    doors: Vec<(usize, Vec<Rect>)>,
    /// Those of the section above that touch it.
    above: Vec<Rect>,
}

impl ChunkCover {
    fn corners(&self) -> impl Iterator<Item = Point> {
        let doors = self.doors.iter().flat_map(|(_, blocks)| blocks);
        self.floor.iter().chain(doors).chain(&self.above).flat_map(|&block| corners(block))
    }
}

impl Navigation {
    /// Nothing is covered until [`Navigation::cover`] is called.
    pub fn new(chunks: Chunks, doorways: Vec<Doorway>, tile_size: Vec2, agent: Agent) -> Self {
        let axes = tile_size.map(|size| Axis::new(size, agent));
        Self::on(Lattice::Tiles(axes), chunks, doorways, agent)
    }

    /// For square tiles with obstacles that are smaller than a tile. `faces` are the places in a
    /// tile, along either axis, where such a block may end, and each door comes with its gate's block.
    ///
    /// ```
    /// use mazewright::shapes::{Agent, Block, Chunks, Footing, Navigation};
    /// use mazewright::{Point, Rect};
    ///
    /// // A room of 3×3 tiles, 16 wide each, with a pillar in its middle.
    /// let room = Rect::new(0, 0, 3, 3);
    /// let block = |tile: Point| match room.contains(tile) {
    ///     false => Some(Block { tile, min: [0.0; 2], max: [16.0; 2] }),
    ///     true => (tile == room.center()).then_some(Block { tile, min: [6.0; 2], max: [10.0; 2] }),
    /// };
    /// let blocks = |area: Rect| area.points().filter_map(block).collect();
    /// let agent = Agent { radius: 2.0, resolution: 1.0 };
    /// let mut navigation = Navigation::among_blocks(Chunks::new(room, 16), vec![], 16.0, &[10.0], agent);
    /// let floor = &navigation.cover(Footing::Blocks(&blocks), &[0].into()).floor[&0];
    /// assert!(floor.iter().flatten().any(|&corner| corner == [20.0, 20.0]));
    /// ```
    pub fn among_blocks(
        chunks: Chunks,
        doorways: Vec<(Doorway, Block)>,
        tile_size: f32,
        faces: &[f32],
        agent: Agent,
    ) -> Self {
        let (doorways, gates) = doorways.into_iter().unzip();
        let cuts = Cuts::new(tile_size, agent, &[&[0.0], faces].concat());
        Self::on(Lattice::Blocks(cuts, gates), chunks, doorways, agent)
    }

    fn on(lattice: Lattice, chunks: Chunks, doorways: Vec<Doorway>, agent: Agent) -> Self {
        let covers = vec![ChunkCover::default(); chunks.count()];
        let mut navigation =
            Self { chunks, lattice, resolution: agent.resolution, doorways, covers };
        for door in 0..navigation.doorways.len() {
            for chunk in chunks.over(navigation.reach(navigation.doorways[door].tiles)) {
                navigation.covers[chunk].doors.push((door, Vec::new()));
            }
        }
        navigation
    }

    /// The tiles whose slots depend on `tiles`.
    pub fn reach(&self, tiles: Rect) -> Rect {
        let [across, down] = match &self.lattice {
            Lattice::Tiles(axes) => axes.map(|axis| axis.span),
            // A block depends on the tiles around its own.
            Lattice::Blocks(cuts, _) => return tiles.grown(cuts.reach() + 1),
        };
        Rect::new(tiles.x - across, tiles.y - down, tiles.width + across, tiles.height + down)
    }

    /// Covers the `footing` of some chunks anew. It gives their patches, and those of any
    /// neighbour or door that has to change with them.
    pub fn cover<'a>(
        &mut self,
        footing: impl Into<Footing<'a>>,
        chunks: &BTreeSet<usize>,
    ) -> Patches {
        let footing = footing.into();
        let mut changed = chunks.clone();
        for &chunk in chunks {
            let cover = self.cover_chunk(footing, chunk);
            let old = std::mem::replace(&mut self.covers[chunk], cover);
            for other in self.around(chunk).filter(|other| !chunks.contains(other)) {
                let shared = self.vertices_of(other);
                let is_shared = |&at: &Point| shared.contains(at);
                let new = &self.covers[chunk];
                if !old.corners().filter(is_shared).eq(new.corners().filter(is_shared)) {
                    changed.insert(other);
                }
            }
        }
        self.patches(&changed)
    }

    /// The two ends of the link that a one-way door needs. The gap between them is too narrow for
    /// an agent to lose its way in.
    pub fn link(&self, door: usize) -> Option<[Vec2; 2]> {
        let (axis, [before, after]) = self.gap(door)?;
        // Clear of the strip itself, which the engine might otherwise tie the link to.
        let margin = (after - before) / 8.0;
        let [before, after] = [before - margin, after + margin];
        let Rect { x, y, width, height } = self.doorways[door].tiles;
        let doubled = [2 * x + width, 2 * y + height];
        let tile_size = match &self.lattice {
            Lattice::Tiles(axes) => axes.map(|axis| axis.tile_size as f32),
            Lattice::Blocks(cuts, _) => [cuts.tile_size; 2],
        };
        let middle = [0, 1].map(|i| doubled[i] as f32 * tile_size[i] / 2.0);
        Some([before, after].map(|end| with(middle, axis, end)))
    }

    /// The axis that a one-way door is passed along, and where on it the gap begins and ends.
    fn gap(&self, door: usize) -> Option<(usize, [f32; 2])> {
        let forward = self.doorways[door].one_way?;
        let axis = usize::from(forward.x == 0);
        let [first, _, last, _] = corners(self.slots_of_door(door));
        let [first, last] =
            [first, last].map(|slot| self.start_of(axis, <[i32; 2]>::from(slot)[axis]));
        let width = (1.5 * self.resolution).min((last - first) / 2.0);
        let is_rising = forward.x + forward.y > 0;
        Some((axis, if is_rising { [first, first + width] } else { [last, last - width] }))
    }

    fn start_of(&self, axis: usize, slot: i32) -> f32 {
        match &self.lattice {
            Lattice::Tiles(axes) => axes[axis].start_of(slot),
            Lattice::Blocks(cuts, _) => cuts.start_of(slot),
        }
    }

    fn slots_of(&self, tiles: Rect) -> Rect {
        match &self.lattice {
            Lattice::Tiles(_) => slots_of(tiles, 2),
            Lattice::Blocks(cuts, _) => slots_of(tiles, cuts.count()),
        }
    }

    fn slots_of_door(&self, door: usize) -> Rect {
        if let Lattice::Blocks(cuts, gates) = &self.lattice {
            return cuts.touching(gates[door]);
        }
        let slots = self.slots_of(self.reach(self.doorways[door].tiles));
        Rect::new(slots.x + 1, slots.y + 1, slots.width - 1, slots.height - 1)
    }

    fn around(&self, chunk: usize) -> impl Iterator<Item = usize> + use<> {
        self.chunks.over(self.chunks.area(chunk).grown(1))
    }

    /// The corners of a chunk's slots.
    fn vertices_of(&self, chunk: usize) -> Rect {
        let slots = self.slots_of(self.chunks.area(chunk));
        Rect { width: slots.width + 1, height: slots.height + 1, ..slots }
    }

    /// The open slots of `tiles`, and of the row of tiles above them.
    fn open_slots(&self, footing: Footing, tiles: Rect) -> Slots {
        let area = self.slots_of(Rect { y: tiles.y - 1, height: tiles.height + 1, ..tiles });
        match (&self.lattice, footing) {
            (Lattice::Tiles(axes), Footing::Open(open)) => Slots::new(open, tiles, *axes),
            (Lattice::Blocks(cuts, _), Footing::Blocks(blocks)) => {
                cuts.open(area, blocks(tiles.grown(cuts.reach())))
            }
            _ => panic!("the footing is not of the kind that the navigation was made for"),
        }
    }

    fn cover_chunk(&self, footing: Footing, chunk: usize) -> ChunkCover {
        let tiles = self.chunks.area(chunk);
        let own = self.slots_of(tiles);
        let mut slots = self.open_slots(footing, tiles);
        let mut cover = ChunkCover::default();
        for &(door, _) in &self.covers[chunk].doors {
            cover.doors.push((door, slots.take(self.slots_of_door(door).overlap(own))));
        }
        // Two sections meet along this row of slots. Each can work it out without the other.
        let seam = |y| Rect { y, height: 1, ..own };
        let last = self.slots_of(self.chunks.area(self.chunks.count() - 1)).bottom() - 1;
        cover.floor = slots.take(seam(last).overlap(own));
        cover.floor.extend(slots.take(own));
        if own.y == 0 {
            cover.above = slots.take(seam(-1));
        }
        cover
    }

    fn patches(&self, chunks: &BTreeSet<usize>) -> Patches {
        let doors = chunks.iter().flat_map(|&chunk| &self.covers[chunk].doors);
        let doors = doors.map(|&(door, _)| (door, Vec::new())).collect();
        let mut patches = Patches { doors, ..Patches::default() };
        let of_door = |&door: &usize| self.chunks.over(self.reach(self.doorways[door].tiles));
        let needed: BTreeSet<_> =
            patches.doors.keys().flat_map(of_door).chain(chunks.iter().copied()).collect();
        for chunk in needed {
            let area = self.vertices_of(chunk);
            let mut vertices = Grid::new(area.width, area.height, false);
            let corners = self.around(chunk).flat_map(|other| self.covers[other].corners());
            corners
                .filter(|&at| area.contains(at))
                .for_each(|at| vertices[at - area.corner()] = true);
            let polygon = |&block: &Rect| self.polygon(block, |at| vertices[at - area.corner()]);
            if chunks.contains(&chunk) {
                patches.floor.insert(chunk, self.covers[chunk].floor.iter().map(polygon).collect());
            }
            for (door, blocks) in &self.covers[chunk].doors {
                if let Some(patch) = patches.doors.get_mut(door) {
                    patch.extend(blocks.iter().map(polygon));
                }
            }
        }
        for (&door, patch) in &mut patches.doors {
            if let Some((axis, gap)) = self.gap(door) {
                let landing = patch.iter().filter_map(|polygon| past_gap(polygon, axis, gap));
                patches.landings.insert(door, landing.collect());
                *patch = patch.iter().filter_map(|polygon| over_gap(polygon, axis, gap)).collect();
            }
        }
        patches
    }

    /// The block's outline, with a vertex wherever a neighbour has one.
    fn polygon(&self, block: Rect, is_vertex: impl Fn(Point) -> bool) -> Polygon {
        let corners = corners(block);
        let mut points = Vec::new();
        let (mut at, mut heading) = (corners[0], Point::RIGHT);
        for side in 1..=4 {
            while at != corners[side % 4] {
                if is_vertex(at) {
                    points.push([self.start_of(0, at.x), self.start_of(1, at.y)]);
                }
                at = at + heading;
            }
            heading = heading.turned();
        }
        // Engines take the winding from the first three vertices, so those must not be in line.
        points.rotate_right(1);
        points
    }
}

fn past_gap(polygon: &Polygon, axis: usize, [before, after]: [f32; 2]) -> Option<Polygon> {
    let is_past = |point: &Vec2| (point[axis] - after) * (after - before) > 0.0;
    let moved = |point: &Vec2| if is_past(point) { *point } else { with(*point, axis, after) };
    polygon.iter().any(is_past).then(|| polygon.iter().map(moved).collect())
}

/// The strip between the polygon's edge at the gap's beginning, if it has one, and the gap's end.
fn over_gap(polygon: &Polygon, axis: usize, [before, after]: [f32; 2]) -> Option<Polygon> {
    let is_entry = |point: &&Vec2| point[axis] == before;
    let other = polygon.iter().position(|point| !is_entry(&point))?;
    let in_order = polygon[other..].iter().chain(&polygon[..other]);
    let entry: Polygon = in_order.filter(is_entry).copied().collect();
    let far = entry.iter().rev().map(|&point| with(point, axis, after));
    let mut strip: Polygon = entry.iter().copied().chain(far).collect();
    (!strip.is_empty()).then(|| {
        strip.rotate_right(1);
        strip
    })
}

fn with(mut point: Vec2, axis: usize, value: f32) -> Vec2 {
    point[axis] = value;
    point
}

fn corners(block: Rect) -> [Point; 4] {
    let (right, bottom) = (block.right(), block.bottom());
    [[block.x, block.y], [right, block.y], [right, bottom], [block.x, bottom]].map(Point::from)
}

#[cfg(test)]
mod tests;
