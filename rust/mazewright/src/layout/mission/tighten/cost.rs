//! What makes one plan worse than another.

use crate::layout::mission::plan::{Brief, Placed, Plan, heading, length};
use crate::layout::mission::wish::Wish;
use crate::{Point, Rect};

/// For each tile that a corridor is longer than it would like.
pub(super) const TOO_LONG: i32 = 10;
/// For each tile past each of the [`LONG`] lengths too, so that slack is shared among corridors.
pub(super) const FAR_TOO_LONG: i32 = 4;
pub(super) const LONG: [i32; 2] = [6, 14];
/// For each tile that a corridor is shorter than it would like.
pub(super) const TOO_SHORT: i32 = 3;
/// For each tile that a side of a room is longer or shorter than it would like.
pub(super) const RESIZED: i32 = 6;
/// For each tile between a door and the middle of its wall.
pub(super) const OFF_CENTER: i32 = 2;
const BEND: i32 = 25;

pub(super) fn of_plan(brief: &Brief, plan: &Plan) -> i64 {
    let center = plan.bounds().center();
    let rooms = plan.rooms.iter().map(|room| of_room(room, center));
    let corridor = |link: usize| of_corridor(brief, plan, link, plan.corridors[link].points());
    rooms.chain((0..plan.corridors.len()).map(corridor)).map(i64::from).sum()
}

/// Rooms are also drawn to `center`, into a block that is a little wider than high, as screens are.
pub(super) fn of_room(room: &Placed, center: Point) -> i32 {
    let off = room.rect.center() - center;
    let (across, down) = (off.x.abs() * 3 / 4, off.y.abs());
    let resized = Point::new(room.rect.width, room.rect.height).steps_to(room.wanted);
    RESIZED * resized + 2 * across.max(down) + across.min(down) / 2
}

pub(super) fn of_corridor(brief: &Brief, plan: &Plan, link: usize, points: &[Point]) -> i32 {
    let length = length(points, brief.width);
    let excess = length - brief.lengths[link];
    let far: i32 = LONG.iter().map(|long| (length - long).max(0)).sum();
    let last = points.len() - 1;
    let off_center = |room: usize, door: Point, next: Point| {
        if matches!(brief.wishes[room], Wish::Fixed(_)) {
            return 0;
        }
        let off = Rect::square(door, brief.width).center() - plan.rooms[room].rect.center();
        if heading(door, next).x == 0 { off.x.abs() } else { off.y.abs() }
    };
    let [from, to] = brief.graph.links[link];
    let doors =
        off_center(from, points[0], points[1]) + off_center(to, points[last], points[last - 1]);
    (TOO_LONG * excess).max(-TOO_SHORT * excess)
        + FAR_TOO_LONG * far
        + BEND * (last as i32 - 1)
        + OFF_CENTER * doors
}
