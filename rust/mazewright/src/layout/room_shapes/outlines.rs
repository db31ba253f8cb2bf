//! The floor of each shape, before any doorway is thought of.

use super::RoomShape;
use crate::random::Random;
use crate::{Grid, Point, Rect};

/// `room` is at least [`super::least_side`] each way.
pub(super) fn draw(shape: RoomShape, room: Rect, width: i32, random: &mut Random) -> Grid<bool> {
    let mut floor = Grid::new(room.width, room.height, true);
    match shape {
        RoomShape::Rectangle => {}
        RoomShape::L => {
            let mut bite = |side: i32| {
                random.between((side / 3).max(2), (side / 2).max(2)).min(side - width - 1)
            };
            let bite = Point::new(bite(room.width), bite(room.height));
            floor.fill(corners(room, bite)[random.below(4)], false);
        }
        RoomShape::Cross => {
            let mut bite = |side: i32| {
                random.between((side + 1) / 4, (side + 1) / 3).min((side - width - 2) / 2)
            };
            let bite = Point::new(bite(room.width), bite(room.height));
            corners(room, bite).into_iter().for_each(|corner| floor.fill(corner, false));
        }
        RoomShape::Round => round_off(&mut floor, 100),
        RoomShape::Pillared => add_pillars(&mut floor, width, random),
        RoomShape::Cave => {
            round_off(&mut floor, 125);
            roughen(&mut floor, width, random);
        }
    }
    floor
}

/// A block of `size` in each corner of the room.
fn corners(room: Rect, size: Point) -> [Rect; 4] {
    let (x, y) = (room.width - size.x, room.height - size.y);
    [(0, 0), (x, 0), (0, y), (x, y)].map(|(x, y)| Rect::new(x, y, size.x, size.y))
}

/// Keeps an oval. At 100 `percent` it touches the sides, and at 200 the corners.
fn round_off(floor: &mut Grid<bool>, percent: i128) {
    let (width, height) = (i128::from(floor.width()), i128::from(floor.height()));
    for at in floor.bounds().points() {
        let across = (2 * i128::from(at.x) + 1 - width) * height;
        let down = (2 * i128::from(at.y) + 1 - height) * width;
        floor[at] = 100 * (across * across + down * down) <= percent * (width * height).pow(2);
    }
}

/// A ring of pillars, with an aisle around it and between them.
fn add_pillars(floor: &mut Grid<bool>, width: i32, random: &mut Random) {
    let shortest = floor.width().min(floor.height());
    let size = if shortest >= 6 * width + 6 { random.between(1, 2) } else { 1 };
    let gap = width + random.between(1, 2);
    let aisle = if shortest >= 3 * width + 2 * size + 3 { width + 1 } else { width };
    let row = |side: i32| -> Vec<i32> {
        let span = side - 2 * aisle - size;
        // An even number of gaps puts a pillar in the middle, which an odd span does not have.
        let gaps = span / (size + gap);
        match gaps - i32::from(gaps > 0 && gaps % 2 == 0 && span % 2 == 1) {
            _ if span < 0 => Vec::new(),
            0 if span <= size + width => vec![aisle + span / 2],
            0 => vec![aisle, aisle + span],
            gaps => (0..=gaps / 2)
                .map(|pillar| pillar * span / gaps)
                .flat_map(|offset| [aisle + offset, aisle + span - offset])
                .collect(),
        }
    };
    let (columns, rows) = (row(floor.width()), row(floor.height()));
    let mut stand = |x, y| floor.fill(Rect::square(Point::new(x, y), size), false);
    // The first two of a row are its ends.
    for &x in &columns {
        rows.iter().take(2).for_each(|&y| stand(x, y));
    }
    for &y in &rows {
        columns.iter().take(2).for_each(|&x| stand(x, y));
    }
}

/// Lets the rock in from each side by a depth that wanders.
fn roughen(floor: &mut Grid<bool>, width: i32, random: &mut Random) {
    let size = Point::new(floor.width(), floor.height());
    for is_upright in [false, true] {
        let (length, across) = if is_upright { (size.y, size.x) } else { (size.x, size.y) };
        let deepest = ((across - width) / 4).max(1);
        for is_far in [false, true] {
            let (mut along, mut depth) = (0, random.between(0, deepest));
            while along < length {
                let (run, from) = (random.between(1, 3), if is_far { across - depth } else { 0 });
                let rock = match is_upright {
                    true => Rect::new(from, along, depth, run),
                    false => Rect::new(along, from, run, depth),
                };
                floor.fill(rock, false);
                along += run;
                let goes_deeper = depth == 0 || depth < deepest && random.chance(0.45);
                depth += if goes_deeper { 1 } else { -1 };
            }
        }
    }
}
