//! Walks, clean-up and outline. Walks mark one byte a step; everything that looks at neighbours
//! is then done once for the whole map, a row at a time, which the CPU does many tiles at once.

use std::ops::RangeInclusive;

use super::Cave;
use crate::random::{Attempt, Stream};
use crate::{Grid, Point, Tile};

/// 1 for a chosen tile, else 0.
pub(super) type Flags = Grid<u8>;

pub(super) fn walk(cave: &Cave, attempt: Attempt, mut visit: impl FnMut(Point)) {
    let mut random = attempt.stream(Stream::Layout);
    let places = cave.inside().corners_for(cave.common.corridor_width);
    let (right, bottom) = (places.right() - 1, places.bottom() - 1);
    let (walks, length) = cave.walk_plan();
    for _ in 0..walks {
        let mut at = random.point_in(places);
        visit(at);
        // One random number holds 32 steps of two bits each.
        for done in (0..length).step_by(32) {
            let (bits, steps) = (random.bits(), (length - done).min(32));
            let ways = (0..steps).map(|step| Point::DIRECTIONS[(bits >> (2 * step) & 3) as usize]);
            let is_near_edge = !places.grown(-32).contains(at);
            for way in ways {
                at = at + way;
                if is_near_edge {
                    at = Point::new(at.x.max(places.x).min(right), at.y.max(places.y).min(bottom));
                }
                visit(at);
            }
        }
    }
}

/// The floor that the walks and the clean-up open.
pub(super) fn dig(cave: &Cave, attempt: Attempt) -> Flags {
    let mut walked = Grid::new(cave.width, cave.height, 0);
    walk(cave, attempt, |at| walked[at] = 1);
    let mut open = paint_brush(&walked, cave.common.corridor_width);
    let radius = cave.cleanup_radius;
    let counts = gather(&open, -radius..=radius, u8::wrapping_add);
    let (inside, threshold) = (cave.inside(), cave.cleanup_threshold as u8);
    let columns = inside.x as usize..inside.right() as usize;
    let rows = open.rows_mut().zip(counts.rows()).skip(inside.y as usize);
    for (row, counts) in rows.take(inside.height as usize) {
        for (tile, &count) in row[columns.clone()].iter_mut().zip(&counts[columns.clone()]) {
            *tile |= u8::from(count >= threshold);
        }
    }
    open
}

/// The tiles that a square brush covers with its top left tile on each of `places`.
pub(super) fn paint_brush(places: &Flags, width: i32) -> Flags {
    gather(places, 1 - width..=0, u8::max)
}

/// The places at which a square brush lies wholly on `open`, which must be 0 along its edges.
pub(super) fn brush_places(open: &Flags, width: i32) -> Flags {
    gather(open, 0..=width - 1, u8::min)
}

/// `floor` with `outline` tiles of rock around it, and void beyond.
pub(super) fn enclose(floor: &Flags, outline: i32) -> Grid<Tile> {
    let near_floor = gather(floor, -outline..=outline, u8::max);
    let mut tiles = near_floor.map(|near| if near == 0 { Tile::Void } else { Tile::Solid });
    for (row, floor) in tiles.rows_mut().zip(floor.rows()) {
        for (tile, &floor) in row.iter_mut().zip(floor) {
            *tile = if floor == 0 { *tile } else { Tile::Floor };
        }
    }
    tiles
}

/// Combines each value with those at `offsets` from it both across and down: a square window.
fn gather(grid: &Flags, offsets: RangeInclusive<i32>, combine: impl Fn(u8, u8) -> u8) -> Flags {
    let offsets = offsets.filter(|&offset| offset != 0).map(|offset| offset as isize);
    let add_shifted = |sums: &mut [u8], values: &[u8], offset: isize| {
        let skip = offset.unsigned_abs().min(values.len());
        let (sums, values) =
            if offset < 0 { (&mut sums[skip..], values) } else { (sums, &values[skip..]) };
        sums.iter_mut().zip(values).for_each(|(sum, &value)| *sum = combine(*sum, value));
    };
    let rows: Vec<&[u8]> = grid.rows().collect();
    let mut result = grid.map(|value| value);
    let mut columns = vec![0; grid.width() as usize];
    for (y, sums) in result.rows_mut().enumerate() {
        for row in offsets.clone().filter_map(|offset| rows.get(y.checked_add_signed(offset)?)) {
            add_shifted(sums, row, 0);
        }
        columns.copy_from_slice(sums);
        offsets.clone().for_each(|offset| add_shifted(sums, &columns, offset));
    }
    result
}
