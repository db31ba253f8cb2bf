use super::{Mask, Vec2};
use crate::{Grid, Point, Rect};

/// How far along each wall a corner is rounded off by a diagonal. At most half a tile counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bevel {
    /// Cut off corners that stick out.
    pub outer: f32,
    /// Filled into hollow corners.
    pub inner: f32,
}

/// Points joined in order. A closed line ends with its first point.
pub type Line = Vec<Vec2>;

/// The outlines of the tiles of `solid` in `area`, with a vertex only where a line turns or ends.
/// They depend on no tile that is more than one step outside it.
///
/// The solid side is on the right of each edge. Tiles that touch at a corner stay joined, so no
/// bevel opens a gap between them. An `inset` moves the lines into the walls by that share of a
/// tile, which must be under a half.
///
/// ```
/// use mazewright::shapes::{Bevel, Mask, outlines};
///
/// let wall = Mask::from_fn(30, 1, |_, _| true);
/// let line = [[480.0, 0.0], [480.0, 16.0], [0.0, 16.0], [0.0, 0.0], [480.0, 0.0]];
/// assert_eq!(outlines(&wall, wall.bounds(), [16.0, 16.0], Bevel::default(), 0.0), [line]);
/// ```
pub fn outlines(solid: &Mask, area: Rect, tile_size: Vec2, bevel: Bevel, inset: f32) -> Vec<Line> {
    let traced = Grid::new(area.width, area.height, 0);
    let mut tracer = Tracer { solid, area, tile_size, bevel, inset, traced };
    let mut edges = Vec::new();
    for tile in area.points().filter(|&tile| solid.has(tile)) {
        let outward = Point::DIRECTIONS.into_iter().filter(|&out| !solid.has(tile + out));
        edges.extend(outward.map(|out| Edge { tile, along: out.turned(), out }));
    }
    // Lines that enter the area come first, so that only closed ones are left.
    let mut lines = Vec::new();
    let inside = area.grown(-1);
    for &edge in edges.iter().filter(|edge| !inside.contains(edge.tile)) {
        let before = tracer.next(edge.reversed()).reversed();
        if !area.contains(before.tile) {
            lines.push(tracer.trace(edge, tracer.joint(before, edge).into()));
        }
    }
    for edge in edges {
        if !tracer.is_traced(edge) {
            let mut line = tracer.trace(edge, Line::new());
            line.push(line[0]);
            line.dedup();
            lines.push(line);
        }
    }
    lines
}

/// One side of a solid tile, with no solid beyond it.
#[derive(Clone, Copy)]
struct Edge {
    tile: Point,
    along: Point,
    out: Point,
}

impl Edge {
    fn reversed(self) -> Self {
        Self { along: self.along * -1, ..self }
    }

    fn bit(self) -> u8 {
        1 << (self.out.x + 2 * self.out.y + 2)
    }
}

struct Tracer<'a> {
    solid: &'a Mask,
    area: Rect,
    tile_size: Vec2,
    bevel: Bevel,
    inset: f32,
    /// A bit for each side of each tile.
    traced: Grid<u8>,
}

impl Tracer<'_> {
    fn is_traced(&self, edge: Edge) -> bool {
        self.traced[edge.tile - self.area.corner()] & edge.bit() != 0
    }

    fn next(&self, Edge { tile, along, out }: Edge) -> Edge {
        let is_ahead = self.solid.has(tile + along);
        // Where tiles touch only at a corner, there is no wall for an inset line to pass through.
        if self.solid.has(tile + along + out) && (is_ahead || self.inset == 0.0) {
            Edge { tile: tile + along + out, along: out, out: along * -1 }
        } else if is_ahead {
            Edge { tile: tile + along, along, out }
        } else {
            Edge { tile, along: out * -1, out: along }
        }
    }

    /// Follows the wall until it leaves the area or is back at `edge`.
    fn trace(&mut self, mut edge: Edge, mut line: Line) -> Line {
        while !self.is_traced(edge) {
            self.traced[edge.tile - self.area.corner()] |= edge.bit();
            let next = self.next(edge);
            if !self.area.contains(next.tile) {
                line.push(self.joint(edge, next)[0]);
                break;
            }
            if next.along != edge.along {
                line.extend(self.joint(edge, next));
            }
            edge = next;
        }
        line.dedup();
        line
    }

    /// Where `edge` ends and where `next` begins. A bevel lies between them.
    fn joint(&self, edge: Edge, next: Edge) -> [Vec2; 2] {
        let (depth, out) = match next.along {
            along if along == edge.along => (0.0, edge.out),
            along if along == edge.out => (self.bevel.inner, edge.out + next.out),
            _ => (self.bevel.outer, edge.out + next.out),
        };
        let doubled = edge.tile * 2 + Point::new(1, 1) + edge.along + edge.out;
        let [doubled, out] = [doubled, out].map(<[i32; 2]>::from);
        [edge.along * -1, next.along].map(<[i32; 2]>::from).map(|direction| {
            [0, 1].map(|axis| {
                let size = self.tile_size[axis];
                let depth = (depth.max(0.0).min(size / 2.0) - self.inset * size).max(0.0);
                let corner = (doubled[axis] / 2) as f32 - out[axis] as f32 * self.inset;
                corner * size + direction[axis] as f32 * depth
            })
        })
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::shapes::Chunks;

    pub const UNIT: Vec2 = [1.0, 1.0];

    pub fn whole(solid: &Mask, bevel: Bevel) -> Vec<Line> {
        outlines(solid, solid.bounds(), UNIT, bevel, 0.0)
    }

    fn in_chunks(solid: &Mask, bevel: Bevel, inset: f32) -> Vec<Line> {
        let chunks = Chunks::new(solid.bounds(), 5);
        let lines = |index| outlines(solid, chunks.area(index), UNIT, bevel, inset);
        (0..chunks.count()).flat_map(lines).collect()
    }

    fn edges(lines: &[Line]) -> impl Iterator<Item = (Vec2, Vec2)> {
        lines.iter().flat_map(|line| line.windows(2)).map(|ends| (ends[0], ends[1]))
    }

    fn area(lines: &[Line]) -> f32 {
        edges(lines).map(|(a, b)| (a[0] * b[1] - a[1] * b[0]) / 2.0).sum()
    }

    pub fn encloses(lines: &[Line], [x, y]: Vec2) -> bool {
        let crosses = |(a, b): &(Vec2, Vec2)| {
            (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
        };
        edges(lines).filter(crosses).count() % 2 == 1
    }

    #[test]
    fn the_chunks_outlines_enclose_the_solid_tiles_and_no_others() {
        for seed in 0..50 {
            let solid = Mask::noise(12, 1 + seed % 7, seed);
            for depth in [0.0, 0.25, 9.0, f32::NAN, -1.0] {
                let bevel = Bevel { outer: depth, inner: depth };
                let found = in_chunks(&solid, bevel, 0.0);
                assert_eq!(area(&found), area(&whole(&solid, bevel)));
                for at in solid.bounds().points() {
                    let centre = [at.x as f32 + 0.5, at.y as f32 + 0.51];
                    assert_eq!(encloses(&found, centre), solid.has(at), "{seed} {depth} {at}");
                }
            }
        }
    }

    #[test]
    fn inset_lines_stay_inside_the_walls() {
        for seed in 0..30 {
            let solid = Mask::noise(12, 1 + seed % 7, seed);
            let bevel = Bevel { outer: 0.5, inner: 0.25 };
            let outer = whole(&solid, bevel);
            for point in in_chunks(&solid, bevel, 0.1).into_iter().flatten() {
                assert!(encloses(&outer, point), "{seed} {point:?}");
            }
        }
    }

    #[test]
    fn a_room_has_four_corners_inside_and_four_outside() {
        let found = whole(&Mask::drawn(&["#####", "#...#", "#####"], b'#'), Bevel::default());
        assert_eq!(found.iter().map(Vec::len).collect::<Vec<_>>(), [5, 5]);
        assert_eq!(area(&found), 12.0);
    }

    #[test]
    fn outer_bevels_cut_and_inner_bevels_fill() {
        let solid = Mask::drawn(&["#####", "#...#", "#####"], b'#');
        let area_with = |outer, inner| area(&whole(&solid, Bevel { outer, inner }));
        assert_eq!(area_with(0.25, 0.0), 12.0 - 0.125);
        assert_eq!(area_with(0.0, 0.25), 12.0 + 0.125);
    }

    #[test]
    fn a_bevel_leaves_no_gap_between_diagonal_walls() {
        let found = whole(&Mask::drawn(&["#.", ".#"], b'#'), Bevel { outer: 0.4, inner: 0.0 });
        assert_eq!(found[0].iter().filter(|&&point| point == [1.0, 1.0]).count(), 2);
    }
}
