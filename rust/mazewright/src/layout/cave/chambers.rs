//! The repair for a cave that is too open for its locks: wavy walls divide it into chambers,
//! which are then joined by one tunnel each, and any tunnel can take a door.

use super::Cave;
use super::carving::Flags;
use crate::random::Random;
use crate::stages::regions::distances;
use crate::{Grid, Point, Rect, Tile};

const WALL: i32 = 3;

/// The most locks that a cave can be given on any seed.
pub(super) fn capacity(cave: &Cave) -> i32 {
    let inside = cave.inside();
    // Half of a mountain's map is sky.
    let height = if cave.mountain { inside.height / 2 - cave.outline } else { inside.height };
    if inside.width.min(height) < 2 * hall(cave) {
        return 0;
    }
    let length = if is_wide(cave) { inside.width } else { inside.height };
    length / (hall(cave) + WALL) - 1
}

/// The side of the open square that each chamber is sure to have.
fn hall(cave: &Cave) -> i32 {
    cave.common.corridor_width + 2
}

/// A mountain narrows toward its top, so its chambers always stand side by side.
fn is_wide(cave: &Cave) -> bool {
    cave.mountain || cave.width >= cave.height
}

pub(super) fn divide(cave: &Cave, open: &mut Flags, diggable: &Flags, random: &mut Random) {
    let turn = |rect: Rect| {
        if is_wide(cave) { rect } else { Rect::new(rect.y, rect.x, rect.height, rect.width) }
    };
    let (inside, hall) = (turn(cave.inside()), hall(cave));
    let chambers = cave.locks + 1;
    let left_of = |chamber: i32| inside.x + (inside.width + WALL) * chamber / chambers;
    let sway = ((inside.width / chambers - hall - WALL) / 3).max(0);
    for wall in 1..chambers {
        let mut shift = 0;
        for y in inside.y..inside.bottom() {
            shift = (shift + random.between(-1, 1)).clamp(-sway, sway);
            open.fill(turn(Rect::new(left_of(wall) - WALL + shift, y, WALL, 1)), 0);
        }
    }
    for chamber in 0..chambers {
        let space = left_of(chamber + 1) - WALL - left_of(chamber) - 2 * sway;
        let corners = Rect { x: left_of(chamber) + sway, width: space, ..inside }.corners_for(hall);
        let is_diggable = |hall: &Rect| hall.points().all(|at: Point| diggable[at] == 1);
        // Two halls, so that the key has somewhere to lie off the route.
        let halls = (0..32).map(|_| turn(Rect::square(random.point_in(corners), hall)));
        halls.filter(is_diggable).take(2).for_each(|hall| open.fill(hall, 1));
    }
}

/// From the very corner of an open chamber, every tile is on a shortest way out and none can hide
/// a key. Returns a start some way in from it.
pub(super) fn loosen_start(tiles: &Grid<Tile>, start: Point, random: &mut Random) -> Point {
    let (steps, reach) = (distances(tiles, start), tiles.width().min(tiles.height()) as u32 / 2);
    let near: Vec<Point> = tiles.bounds().points().filter(|&at| steps[at] <= reach).collect();
    random.pick(&near).unwrap_or(start)
}
