//! Where an agent's centre may be, as rectangles that meet vertex to vertex.
//!
//! Along one axis an agent covers either the fewest tiles that it can, or one more. So each tile
//! splits into two slots per axis, and a slot is open if all the tiles covered from it are floor.

use std::ops::Range;

use super::{Mask, Polygon, Vec2};

/// Who walks the level. It is taken as a square, so it never clips a corner.
#[derive(Clone, Copy, Debug)]
pub struct Agent {
    /// The distance that its centre keeps from walls.
    pub radius: f32,
    /// The least distance between vertices. Engines merge those that are closer than a grid cell.
    pub resolution: f32,
}

/// Convex polygons that touch only along whole edges, within a patch and between patches.
#[derive(Clone, Debug)]
pub struct Navigation {
    /// The floor clear of doors, in patches of a limited size. None is empty.
    pub floor: Vec<Vec<Polygon>>,
    /// For each door, the places from which the agent would touch it.
    pub doors: Vec<Vec<Polygon>>,
}

impl Navigation {
    /// Covers `floor`, in patches of at most `patch_side` tiles each way.
    ///
    /// Each door is given as its top-left and bottom-right tile.
    pub fn new(
        floor: &Mask,
        doors: &[[[i32; 2]; 2]],
        tile_size: Vec2,
        agent: Agent,
        patch_side: i32,
    ) -> Self {
        let axes = [
            Axis::new(floor.width(), tile_size[0], agent),
            Axis::new(floor.height(), tile_size[1], agent),
        ];
        let mut open = open_slots(floor, &axes);
        let doors: Vec<_> = doors
            .iter()
            .map(|[first, last]| {
                take_blocks(&mut open, [0, 1].map(|i| axes[i].touching(first[i], last[i])))
            })
            .collect();
        let mut patches = Vec::new();
        for rows in axes[1].patches(patch_side) {
            for columns in axes[0].patches(patch_side) {
                patches.push(take_blocks(&mut open, [columns, rows.clone()]));
            }
        }
        patches.retain(|blocks| !blocks.is_empty());

        let mut vertices = Mask::from_fn(open.width() + 1, open.height() + 1, |_, _| false);
        for [x, y] in doors.iter().chain(&patches).flatten().flat_map(corners) {
            vertices.set(x, y, true);
        }
        let polygons = |blocks: &Vec<Block>| {
            blocks.iter().map(|block| polygon(block, &vertices, &axes)).collect()
        };
        Self {
            floor: patches.iter().map(polygons).collect(),
            doors: doors.iter().map(polygons).collect(),
        }
    }
}

/// Ranges of slots across and down.
type Block = [Range<i32>; 2];

struct Axis {
    slots: i32,
    tile_size: f32,
    /// The fewest tiles that the agent can cover.
    span: i32,
    /// How far, in tiles, it can move without covering one more.
    play: f32,
}

impl Axis {
    fn new(tiles: i32, tile_size: f32, agent: Agent) -> Self {
        let width = (2.0 * agent.radius / tile_size).max(0.0).min(tiles as f32 + 1.0);
        let span = width.ceil().max(1.0);
        let least = (agent.resolution / tile_size).min(0.5);
        let play = (span - width).max(least).min(1.0 - least);
        Self { slots: 2 * tiles, tile_size, span: span as i32, play }
    }

    fn covered(&self, slot: i32) -> Range<i32> {
        slot / 2..slot / 2 + self.span + slot % 2
    }

    /// The slots that cover any tile from `first` to `last`.
    fn touching(&self, first: i32, last: i32) -> Range<i32> {
        (2 * (first - self.span) + 1).max(0)..(2 * last + 2).min(self.slots)
    }

    fn patches(&self, side: i32) -> impl Iterator<Item = Range<i32>> {
        let step = side.saturating_mul(2).max(2);
        (0..self.slots)
            .step_by(step as usize)
            .map(move |at| at..at.saturating_add(step).min(self.slots))
    }

    fn start_of(&self, slot: i32) -> f32 {
        let radius = (self.span as f32 - self.play) / 2.0;
        ((slot / 2) as f32 + (slot % 2) as f32 * self.play + radius) * self.tile_size
    }
}

fn open_slots(floor: &Mask, [across, down]: &[Axis; 2]) -> Mask {
    // A summed-area table, so that the cost doesn't grow with the agent.
    let stride = floor.width() as usize + 1;
    let index = |x: i32, y: i32| y as usize * stride + x as usize;
    let mut sums = vec![0; stride * (floor.height() as usize + 1)];
    for y in 0..floor.height() {
        let mut in_row = 0;
        for x in 0..floor.width() {
            in_row += i32::from(!floor.has(x, y));
            sums[index(x + 1, y + 1)] = sums[index(x + 1, y)] + in_row;
        }
    }
    Mask::from_fn(across.slots, down.slots, |x, y| {
        let (xs, ys) = (across.covered(x), down.covered(y));
        let above = |y| sums[index(xs.end, y)] - sums[index(xs.start, y)];
        xs.end <= floor.width() && ys.end <= floor.height() && above(ys.end) == above(ys.start)
    })
}

/// Takes the open slots of an area out of `open`, as few large blocks.
fn take_blocks(open: &mut Mask, [columns, rows]: Block) -> Vec<Block> {
    let mut blocks = Vec::new();
    for top in rows.clone() {
        for left in columns.clone() {
            if !open.has(left, top) {
                continue;
            }
            let right = (left..columns.end).find(|&x| !open.has(x, top)).unwrap_or(columns.end);
            let is_broken = |&y: &i32| (left..right).any(|x| !open.has(x, y));
            let bottom = (top..rows.end).find(is_broken).unwrap_or(rows.end);
            for y in top..bottom {
                (left..right).for_each(|x| open.set(x, y, false));
            }
            blocks.push([left..right, top..bottom]);
        }
    }
    blocks
}

fn corners([xs, ys]: &Block) -> [[i32; 2]; 4] {
    [[xs.start, ys.start], [xs.end, ys.start], [xs.end, ys.end], [xs.start, ys.end]]
}

/// The block's outline, with a vertex wherever a neighbour has one.
fn polygon(block: &Block, vertices: &Mask, [across, down]: &[Axis; 2]) -> Polygon {
    let corners = corners(block);
    let mut points = Vec::new();
    for (side, [dx, dy]) in [[1, 0], [0, 1], [-1, 0], [0, -1]].into_iter().enumerate() {
        let [mut x, mut y] = corners[side];
        while [x, y] != corners[(side + 1) % 4] {
            if vertices.has(x, y) {
                points.push([across.start_of(x), down.start_of(y)]);
            }
            (x, y) = (x + dx, y + dy);
        }
    }
    // Engines take the winding from the first three vertices, so those must not be in line.
    points.rotate_right(1);
    points
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const TILE: Vec2 = [16.0, 16.0];

    fn agent(radius: f32) -> Agent {
        Agent { radius, resolution: 1.0 }
    }

    fn holds(polygon: &Polygon, point: Vec2) -> bool {
        let between = |axis: usize| {
            polygon.iter().any(|p| p[axis] < point[axis])
                && polygon.iter().any(|p| p[axis] > point[axis])
        };
        between(0) && between(1)
    }

    fn count_holding(patches: &[Vec<Polygon>], point: Vec2) -> usize {
        patches.iter().flatten().filter(|polygon| holds(polygon, point)).count()
    }

    #[test]
    fn it_covers_once_each_place_where_the_agent_fits() {
        for (seed, radius) in (0..24).zip([2.0, 5.0, 11.0, 19.0].into_iter().cycle()) {
            let floor = Mask::noise(10, 7, seed);
            let navigation = Navigation::new(&floor, &[], TILE, agent(radius), 4);
            for index in 0..54 * 54 {
                let point = [index % 54, index / 54].map(|at| at as f32 * 3.0 + 0.5);
                let [xs, ys] = point.map(|at| {
                    ((at - radius) / 16.0).floor() as i32..=((at + radius) / 16.0).floor() as i32
                });
                let fits = xs.into_iter().all(|x| ys.clone().all(|y| floor.has(x, y)));
                assert_eq!(count_holding(&navigation.floor, point), usize::from(fits), "{point:?}");
            }
        }
    }

    #[test]
    fn an_edge_is_shared_whole_or_has_nothing_behind_it() {
        for seed in 0..20 {
            let floor = Mask::noise(14, 7, seed);
            let navigation = Navigation::new(&floor, &[[[5, 5], [5, 7]]], TILE, agent(5.0), 6);
            let patches = [navigation.floor, navigation.doors].concat();
            let edges: Vec<(Vec2, Vec2)> = (patches.iter().flatten())
                .flat_map(|p| p.iter().copied().zip(p.iter().copied().cycle().skip(1)))
                .collect();
            let key = |a: Vec2, b: Vec2| [a, b].map(|point| point.map(f32::to_bits));
            let known: BTreeSet<_> = edges.iter().map(|&(a, b)| key(a, b)).collect();
            for &(a, b) in edges.iter().filter(|&&(a, b)| !known.contains(&key(b, a))) {
                let length = (b[0] - a[0]).abs() + (b[1] - a[1]).abs();
                let [dx, dy] = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
                let outside = [a[0] + (dx + dy) / 2.0, a[1] + (dy - dx) / 2.0];
                assert_eq!(count_holding(&patches, outside), 0, "{seed} {a:?} {b:?}");
            }
        }
    }

    #[test]
    fn a_door_keeps_the_agent_a_radius_away() {
        let floor = Mask::drawn(&["#######", "#.....#", "#######"], b'.');
        let navigation = Navigation::new(&floor, &[[[3, 1], [3, 1]]], TILE, agent(4.0), 64);
        assert_eq!(navigation.doors, [[[[44.0, 28.0], [44.0, 20.0], [68.0, 20.0], [68.0, 28.0]]]]);
        assert_eq!(navigation.floor[0].len(), 2);
    }

    #[test]
    fn an_agent_as_wide_as_the_corridor_fits_and_a_wider_one_does_not() {
        let floor = Mask::drawn(&["#####", "#...#", "#####"], b'.');
        let patches = |radius| Navigation::new(&floor, &[], TILE, agent(radius), 64).floor.len();
        assert_eq!([0.0, 8.0, 8.1, 1e30, f32::NAN].map(patches), [1, 1, 0, 0, 1]);
    }
}
