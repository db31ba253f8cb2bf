use super::{Mask, Polygon, Vec2};

/// How far along each wall a corner is rounded off by a diagonal. At most half a tile counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bevel {
    /// Cut off corners that stick out.
    pub outer: f32,
    /// Filled into hollow corners.
    pub inner: f32,
}

/// The closed outlines of `solid`, with a vertex only where the wall turns.
///
/// The solid side is on the right of each edge. Tiles that touch at a corner stay joined, so no
/// bevel opens a gap between them.
///
/// ```
/// use mazewright::shapes::{Bevel, Mask, outlines};
///
/// let wall = Mask::from_fn(30, 1, |_, _| true);
/// let corners = [[0.0, 0.0], [480.0, 0.0], [480.0, 16.0], [0.0, 16.0]];
/// assert_eq!(outlines(&wall, [16.0, 16.0], Bevel::default()), [corners]);
/// ```
pub fn outlines(solid: &Mask, tile_size: Vec2, bevel: Bevel) -> Vec<Polygon> {
    let is_top = |x, y| solid.has(x, y) && !solid.has(x, y - 1);
    let mut untraced_tops = Mask::from_fn(solid.width(), solid.height(), is_top);
    let mut found = Vec::new();
    for y in 0..solid.height() {
        for x in 0..solid.width() {
            if untraced_tops.has(x, y) {
                let corners = trace(solid, [x, y], &mut untraced_tops);
                found.push(without_straight_joints(&cut(&corners, tile_size, bevel)));
            }
        }
    }
    found
}

const EAST: [i32; 2] = [1, 0];

struct Corner {
    at: [i32; 2],
    arriving: [i32; 2],
    leaving: [i32; 2],
    sticks_out: bool,
}

/// Follows the wall from the left end of a top edge until it is back there.
fn trace(solid: &Mask, start: [i32; 2], untraced_tops: &mut Mask) -> Vec<Corner> {
    let mut corners = Vec::new();
    let (mut at, mut heading) = (start, EAST);
    loop {
        if heading == EAST {
            untraced_tops.set(at[0], at[1], false);
        }
        let [dx, dy] = heading;
        at = [at[0] + dx, at[1] + dy];
        let (left, right) = ([dy, -dx], [-dy, dx]);
        let solid_ahead =
            |[sx, sy]: [i32; 2]| solid.has(at[0] + (dx + sx).min(0), at[1] + (dy + sy).min(0));
        let leaving = match (solid_ahead(left), solid_ahead(right)) {
            (true, _) => left,
            (false, true) => continue,
            (false, false) => right,
        };
        corners.push(Corner { at, arriving: heading, leaving, sticks_out: leaving == right });
        heading = leaving;
        if at == start && heading == EAST {
            corners.rotate_right(1);
            return corners;
        }
    }
}

fn cut(corners: &[Corner], tile_size: Vec2, bevel: Bevel) -> Polygon {
    let mut points = Vec::with_capacity(corners.len() * 2);
    for corner in corners {
        let depth = if corner.sticks_out { bevel.outer } else { bevel.inner }.max(0.0);
        for (direction, sign) in [(corner.arriving, -1.0), (corner.leaving, 1.0)] {
            points.push([0, 1].map(|axis| {
                let offset = sign * direction[axis] as f32 * depth.min(tile_size[axis] / 2.0);
                corner.at[axis] as f32 * tile_size[axis] + offset
            }));
        }
    }
    points.dedup();
    if points.first() == points.last() {
        points.pop();
    }
    points
}

/// Full bevels turn a staircase into one slope, whose joints a rolling body would feel.
fn without_straight_joints(points: &[Vec2]) -> Polygon {
    let turns = |&index: &usize| {
        let [a, b, c] = [points.len() - 1, 0, 1].map(|step| points[(index + step) % points.len()]);
        (b[0] - a[0]) * (c[1] - b[1]) != (b[1] - a[1]) * (c[0] - b[0])
    };
    (0..points.len()).filter(turns).map(|index| points[index]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNIT: Vec2 = [1.0, 1.0];

    fn area(polygons: &[Polygon]) -> f32 {
        let edges = polygons.iter().flat_map(|p| p.iter().zip(p.iter().cycle().skip(1)));
        edges.map(|(a, b)| (a[0] * b[1] - a[1] * b[0]) / 2.0).sum()
    }

    fn encloses(polygons: &[Polygon], [x, y]: Vec2) -> bool {
        let edges = polygons.iter().flat_map(|p| p.iter().zip(p.iter().cycle().skip(1)));
        let crosses = |(a, b): &(&Vec2, &Vec2)| {
            (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])
        };
        edges.filter(crosses).count() % 2 == 1
    }

    #[test]
    fn outlines_enclose_the_solid_tiles_and_no_others() {
        for seed in 0..50 {
            let solid = Mask::noise(12, 1 + seed % 7, seed);
            for depth in [0.0, 0.25, 9.0, f32::NAN, -1.0] {
                let found = outlines(&solid, UNIT, Bevel { outer: depth, inner: depth });
                for (x, y) in (0..144).map(|index| (index % 12, index / 12)) {
                    let centre = [x as f32 + 0.5, y as f32 + 0.51];
                    assert_eq!(encloses(&found, centre), solid.has(x, y), "{seed} {depth} {x} {y}");
                }
            }
        }
    }

    #[test]
    fn a_room_has_four_corners_inside_and_four_outside() {
        let solid = Mask::drawn(&["#####", "#...#", "#####"], b'#');
        let found = outlines(&solid, UNIT, Bevel::default());
        assert_eq!(found.iter().map(Vec::len).collect::<Vec<_>>(), [4, 4]);
        assert_eq!(area(&found), 12.0);
    }

    #[test]
    fn outer_bevels_cut_and_inner_bevels_fill() {
        let solid = Mask::drawn(&["#####", "#...#", "#####"], b'#');
        let area_with = |outer, inner| area(&outlines(&solid, [8.0, 8.0], Bevel { outer, inner }));
        assert_eq!(area_with(2.0, 0.0), 768.0 - 8.0);
        assert_eq!(area_with(0.0, 2.0), 768.0 + 8.0);
    }

    #[test]
    fn a_bevel_leaves_no_gap_between_diagonal_walls() {
        let solid = Mask::drawn(&["#.", ".#"], b'#');
        let found = outlines(&solid, UNIT, Bevel { outer: 0.4, inner: 0.0 });
        assert_eq!(found[0].iter().filter(|&&point| point == [1.0, 1.0]).count(), 2);
    }

    #[test]
    fn full_bevels_make_a_staircase_one_slope() {
        let stairs = Mask::from_fn(9, 9, |x, y| x <= y);
        assert_eq!(outlines(&stairs, UNIT, Bevel { outer: 0.5, inner: 0.5 })[0].len(), 6);
    }
}
