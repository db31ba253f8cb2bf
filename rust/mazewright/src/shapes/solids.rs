//! Fills the walls with convex polygons that overlap, so that they are solid and yet have no seams.
//!
//! A rolling body feels any corner that lies on the face that it touches. So each row and column of
//! wall is one polygon, however many chunks it crosses, and where one would end flush with the side
//! of another, it stops half a tile short.

use super::{Bevel, Mask, Polygon, Vec2};
use crate::{Point, Rect};

/// One convex part of the walls.
#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    /// The tile where it begins, which decides its chunk.
    pub tile: Point,
    /// Measured from that tile's top-left corner, so that many solids have the same.
    pub corners: Polygon,
}

const DIAGONALS: [Point; 4] =
    [Point::new(-1, -1), Point::new(1, -1), Point::new(1, 1), Point::new(-1, 1)];

/// The solids that begin in `area`. Those of all a map's chunks fill exactly its
/// [`outlines`](super::outlines).
///
/// ```
/// use mazewright::shapes::{Bevel, Mask, solids};
///
/// let wall = Mask::from_fn(30, 1, |_, _| true);
/// let found = solids(&wall, wall.bounds(), [16.0, 16.0], Bevel::default());
/// assert_eq!(found[0].corners, [[0.0, 0.0], [480.0, 0.0], [480.0, 16.0], [0.0, 16.0]]);
/// ```
pub fn solids(solid: &Mask, area: Rect, tile_size: Vec2, bevel: Bevel) -> Vec<Solid> {
    let walls = Walls::new(solid, tile_size, bevel);
    let mut found = Vec::new();
    for tile in area.points() {
        let mut add = |points: Vec<Vec2>| {
            let corners = hull(points);
            found.extend((corners.len() > 2).then_some(Solid { tile, corners }));
        };
        if solid.has(tile) {
            let runs = [Point::RIGHT, Point::DOWN].map(|along| walls.run(tile, along));
            runs.into_iter().flatten().for_each(&mut add);
        } else if walls.inner != [0.0; 2] {
            DIAGONALS.into_iter().filter_map(|corner| walls.filling(tile, corner)).for_each(add);
        }
    }
    found
}

/// Areas that hold the beginning of every solid that a change of `tile` made, altered or removed.
///
/// ```
/// use mazewright::Point;
/// use mazewright::shapes::{Bevel, Mask, reach_of_solids};
///
/// let wall = Mask::from_fn(30, 1, |_, _| true);
/// let areas = reach_of_solids(&wall, Point::new(20, 0), [16.0, 16.0], Bevel::default());
/// assert!(areas.iter().any(|area| area.contains(Point::new(0, 0))));
/// ```
pub fn reach_of_solids(solid: &Mask, tile: Point, tile_size: Vec2, bevel: Bevel) -> Vec<Rect> {
    let walls = Walls::new(solid, tile_size, bevel);
    let near = Rect::around(tile, 2).overlap(solid.bounds());
    let mut firsts = Vec::new();
    for at in near.points() {
        if solid.has(at) {
            firsts.extend((at.x == near.x).then(|| walls.last_of_run(at, Point::LEFT)));
            firsts.extend((at.y == near.y).then(|| walls.last_of_run(at, Point::UP)));
        } else {
            firsts.extend(DIAGONALS.map(|to| walls.slope(at, to, uphill(to)).last().unwrap_or(at)));
        }
    }
    firsts.into_iter().map(|first| Rect::square(first, 1)).chain([near]).collect()
}

struct Walls<'a> {
    solid: &'a Mask,
    tile_size: Vec2,
    /// The bevels' depths along each axis.
    outer: Vec2,
    inner: Vec2,
    /// Whether the bevels meet, and so turn a staircase into one slope.
    has_slopes: bool,
}

impl<'a> Walls<'a> {
    fn new(solid: &'a Mask, tile_size: Vec2, bevel: Bevel) -> Self {
        let half = tile_size.map(|size| size / 2.0);
        let [outer, inner] =
            [bevel.outer, bevel.inner].map(|depth| half.map(|half| depth.max(0.0).min(half)));
        Self { solid, tile_size, outer, inner, has_slopes: outer == half && inner == half }
    }

    fn has(&self, at: Point) -> bool {
        self.solid.has(at)
    }

    fn is_own(&self, at: Point) -> bool {
        self.has(at) && self.solid.bounds().contains(at)
    }

    fn last_of_run(&self, mut at: Point, along: Point) -> Point {
        while self.is_own(at + along) {
            at = at + along;
        }
        at
    }

    /// The points of the row or column that begins at `first`, if one does and it is needed.
    fn run(&self, first: Point, along: Point) -> Option<Vec<Vec2>> {
        let (back, side) = (along * -1, along.turned());
        if self.is_own(first + back) {
            return None;
        }
        let last = self.last_of_run(first, along);
        let is_lone = first == last && !self.has(first + back) && !self.has(last + along);
        let is_needed = if along == Point::RIGHT {
            !is_lone || !self.has(first + side) && !self.has(first - side)
        } else {
            !is_lone && (first.y..=last.y).any(|y| self.needs_column(Point::new(first.x, y)))
        };
        is_needed.then(|| {
            let mut points = Vec::with_capacity(8);
            for (tile, out) in [(first, back), (last, along)] {
                for side in [side, side * -1] {
                    self.add_corner(&mut points, tile - first, tile, out, side);
                }
            }
            points
        })
    }

    /// Whether the tile's row leaves some of it uncovered.
    fn needs_column(&self, at: Point) -> bool {
        let is_free = |side: Point| !self.has(at + side);
        let goes_on = |side: Point| {
            [Point::UP, Point::DOWN].iter().any(|&next| !is_free(next) && is_free(next + side))
        };
        let sides = [Point::LEFT, Point::RIGHT];
        sides.into_iter().all(is_free) || sides.into_iter().any(|s| is_free(s) && goes_on(s))
    }

    /// One corner of the end of a run. `tile` is that end, and `offset` from the run's beginning.
    fn add_corner(&self, to: &mut Vec<Vec2>, offset: Point, tile: Point, out: Point, side: Point) {
        let corner = |direction: Point| self.corner(offset, direction);
        if self.has(tile + out) || self.has(tile + out + side) {
            to.push(corner(out + side));
        } else if self.has(tile + side) {
            to.push(corner(side));
        } else {
            for (face, along) in [(out, side), (side, out)] {
                // On a slope, the bevel's end would be a seam. The slope's filling covers it.
                to.push(if self.has_slopes && self.has(tile + face - along) {
                    corner(face - along)
                } else {
                    moved(corner(face + along), along * -1, self.outer)
                });
            }
        }
    }

    /// The corner of a tile, or the middle of its side, that lies in `direction` from its centre.
    fn corner(&self, tile: Point, direction: Point) -> Vec2 {
        let doubled = <[i32; 2]>::from(tile * 2 + Point::new(1, 1) + direction);
        [0, 1].map(|axis| doubled[axis] as f32 * self.tile_size[axis] / 2.0)
    }

    fn is_hollow(&self, tile: Point, corner: Point) -> bool {
        !self.has(tile)
            && self.has(tile + Point::new(corner.x, 0))
            && self.has(tile + Point::new(0, corner.y))
    }

    /// Whether the wall beside a hollow corner ends after one tile, in the direction `step`.
    fn steps_on(&self, tile: Point, corner: Point, step: Point) -> bool {
        self.has_slopes && !self.has(tile + step) && !self.has(tile + along_wall(corner, step))
    }

    /// `from`, if that corner of it is hollow, and the tiles that continue its slope.
    fn slope(&self, from: Point, corner: Point, step: Point) -> impl Iterator<Item = Point> {
        let is_part =
            move |&at: &Point| self.is_hollow(at, corner) && self.solid.bounds().contains(at);
        let next =
            move |&at: &Point| self.steps_on(at, corner, step).then_some(at + step).filter(is_part);
        std::iter::successors(Some(from).filter(is_part), next)
    }

    /// The points of the inner bevel, or the slope of them, that begins in a corner of `first`.
    fn filling(&self, first: Point, corner: Point) -> Option<Vec<Vec2>> {
        let up = uphill(corner);
        if self.slope(first, corner, up).nth(1).is_some() {
            return None;
        }
        let last = self.slope(first, corner, up * -1).last()?;
        let ends = [(first, up), (last, up * -1)].map(|(tile, step)| {
            let (hollow, along) = (self.corner(tile - first, corner), along_wall(corner, step));
            if self.steps_on(tile, corner, step) {
                [hollow, self.corner(tile + step - along - first, along)]
            } else {
                [hollow, moved(hollow, along, self.inner)]
            }
        });
        Some(ends.concat())
    }
}

/// The upward step along a slope whose hollows are in this corner of their tiles.
fn uphill(corner: Point) -> Point {
    Point::new(corner.x * corner.y, -1)
}

/// The half of a diagonal `step` that leads out of a hollow `corner`, along one of its walls.
fn along_wall(corner: Point, step: Point) -> Point {
    if step.x == corner.x { Point::new(0, step.y) } else { Point::new(step.x, 0) }
}

fn moved([x, y]: Vec2, direction: Point, by: Vec2) -> Vec2 {
    [x + direction.x as f32 * by[0], y + direction.y as f32 * by[1]]
}

/// The smallest convex polygon round a few points.
fn hull(mut points: Vec<Vec2>) -> Polygon {
    points.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    let mut hull = Polygon::with_capacity(points.len() + 1);
    for _half in 0..2 {
        let kept = hull.len();
        for &c in &points {
            while let [.., a, b] = hull[kept..]
                && (b[0] - a[0]) * (c[1] - b[1]) <= (b[1] - a[1]) * (c[0] - b[0])
            {
                hull.pop();
            }
            hull.push(c);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shapes::Chunks;
    use crate::shapes::outline::tests::{UNIT, encloses, whole};
    use crate::shapes::terrain::scramble;

    const BEVELS: [[f32; 2]; 6] =
        [[0.0, 0.0], [0.25, 0.0], [0.25, 0.25], [0.5, 0.0], [0.0, 0.5], [9.0, 9.0]];

    fn cases() -> impl Iterator<Item = (Mask, Bevel)> {
        (0..28).flat_map(|seed| {
            BEVELS
                .map(|[outer, inner]| (Mask::noise(9, 1 + seed % 7, seed), Bevel { outer, inner }))
        })
    }

    fn placed(solid: &Mask, bevel: Bevel) -> Vec<Polygon> {
        let place = |Solid { tile, corners }| {
            corners.into_iter().map(|corner| moved(corner, tile, UNIT)).collect()
        };
        solids(solid, solid.bounds(), UNIT, bevel).into_iter().map(place).collect()
    }

    fn holds(polygon: &Polygon, c: Vec2) -> bool {
        let mut edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
        edges.all(|(a, b)| (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0]))
    }

    fn samples(map: Rect) -> impl Iterator<Item = Vec2> {
        let fine = Rect::new(0, 0, map.width * 8, map.height * 8);
        fine.points().map(|at| [at.x as f32 / 8.0 + 0.023, at.y as f32 / 8.0 + 0.071])
    }

    #[test]
    fn they_fill_the_outlines_exactly() {
        for (solid, bevel) in cases() {
            let (found, lines) = (placed(&solid, bevel), whole(&solid, bevel));
            for point in samples(solid.bounds()) {
                let is_filled = found.iter().any(|polygon| holds(polygon, point));
                assert_eq!(is_filled, encloses(&lines, point), "{bevel:?} {point:?}");
            }
        }
    }

    #[test]
    fn no_corner_lies_on_a_straight_face() {
        for (solid, bevel) in cases() {
            let lines = whole(&solid, bevel);
            for [x, y] in placed(&solid, bevel).into_iter().flatten() {
                let is_inside = |sixteenth: i32| {
                    let (sin, cos) =
                        ((sixteenth as f32 + 0.5) / 16.0 * std::f32::consts::TAU).sin_cos();
                    encloses(&lines, [x + cos * 0.1, y + sin * 0.1])
                };
                let is_straight = (0..8).all(|turn| is_inside(turn) != is_inside(turn + 8));
                assert!(!is_straight, "{bevel:?} {x} {y}");
            }
        }
    }

    #[test]
    fn sections_fill_their_own_rows_as_the_whole_does() {
        for (solid, bevel) in cases().filter(|(_, bevel)| bevel.outer < 9.0) {
            let (section, lines) = (solid.section(3, 4), whole(&solid, bevel));
            let found = placed(&section, bevel);
            for [x, y] in samples(section.bounds().grown(1)) {
                let is_filled = found.iter().any(|polygon| holds(polygon, [x, y - 1.0]));
                assert_eq!(is_filled, (1.0..5.0).contains(&y) && encloses(&lines, [x, y + 2.0]));
            }
        }
    }

    #[test]
    fn a_change_alters_no_chunk_beyond_its_reach() {
        for (seed, [outer, inner]) in (0..24).zip(BEVELS.into_iter().cycle()) {
            let mut solid = match seed % 4 {
                0 => Mask::noise(16, 7, seed),
                _ => Mask::from_fn(16, 16, |x, y| [x > y, x + y < 16, x < y][seed as usize % 3]),
            };
            let (chunks, bevel) = (Chunks::new(solid.bounds(), 2), Bevel { outer, inner });
            let of = |solid: &Mask, index| solids(solid, chunks.area(index), UNIT, bevel);
            let mut kept: Vec<_> = (0..chunks.count()).map(|index| of(&solid, index)).collect();
            for round in 0..40 {
                let pick = |turn| scramble(seed, Point::new(round, turn)) as usize % 256;
                let tiles = [0, 1, 2].map(|turn| solid.bounds().points().nth(pick(turn)).unwrap());
                tiles.iter().for_each(|&at| solid.set(at, !solid.has(at)));
                let areas = tiles.iter().flat_map(|&at| reach_of_solids(&solid, at, UNIT, bevel));
                areas.flat_map(|area| chunks.over(area)).for_each(|i| kept[i] = of(&solid, i));
                assert!((0..chunks.count()).all(|index| kept[index] == of(&solid, index)));
            }
        }
    }
}
