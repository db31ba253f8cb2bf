//! The cheapest way for a corridor with at most two bends.

use super::cost;
use crate::Point;
use crate::layout::mission::plan::{Brief, Corridor, Placed, Plan};
use crate::layout::mission::wish::{Slot, Wish};

/// A stretch of wall that a door may be anywhere in.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    pub side: usize,
    /// The least and the greatest [`Slot::offset`].
    pub offsets: [i32; 2],
}

/// The walls of `room`, if it stood as `placed`.
pub(super) fn walls(brief: &Brief, room: usize, placed: Placed) -> impl Iterator<Item = Wall> {
    let (spots, sides) = match &brief.wishes[room] {
        Wish::Fixed(forms) => (&forms[placed.form].doors[..], 0..0),
        _ => (&[][..], 0..4),
    };
    let whole = move |side: usize| {
        let length = if side.is_multiple_of(2) { placed.rect.width } else { placed.rect.height };
        Wall { side, offsets: [1, length - brief.width - 1] }
    };
    let spots = spots.iter().map(|slot| Wall { side: slot.side, offsets: [slot.offset; 2] });
    spots.chain(sides.map(whole).filter(|wall| wall.offsets[0] <= wall.offsets[1]))
}

/// A wall in the plan: the way out, and the first and last places for a corridor's end.
#[derive(Clone, Copy)]
struct Exit {
    way: Point,
    first: Point,
    last: Point,
}

impl Exit {
    fn middle(self) -> Point {
        let along = self.last - self.first;
        self.first + Point::new(along.x / 2, along.y / 2)
    }

    fn nearest(self, to: Point) -> Point {
        Point::new(to.x.clamp(self.first.x, self.last.x), to.y.clamp(self.first.y, self.last.y))
    }

    /// How far `point` lies in front of the wall.
    fn ahead(self, point: Point) -> i32 {
        (point.x - self.first.x) * self.way.x + (point.y - self.first.y) * self.way.y
    }
}

/// The cheapest corridor for `link` that fits into the plan and costs at most `budget`, with its
/// cost.
pub(super) fn route(
    brief: &Brief,
    plan: &Plan,
    link: usize,
    budget: i32,
) -> Option<(Corridor, i32)> {
    let (rooms, width) = (brief.graph.links[link], brief.width);
    let exits = |room: usize| {
        let placed = plan.rooms[room];
        walls(brief, room, placed).map(move |Wall { side, offsets }| {
            let [first, last] =
                offsets.map(|offset| Slot { side, offset }.inside(placed.rect, width));
            Exit { way: Point::DIRECTIONS[side], first, last }
        })
    };
    let (mut best, mut limit) = (None, budget);
    let mut offer = |points: &[Point]| {
        let cost = cost::of_corridor(brief, plan, link, points);
        if cost <= limit && plan.has_way(points, rooms, width) {
            (best, limit) = (Some((points.to_vec(), cost)), cost - 1);
        }
    };
    let target = plan.rooms[rooms[1]].rect;
    let far_corner = Point::new(target.right(), target.bottom());
    for from in exits(rooms[0]) {
        if from.ahead(target.corner()).max(from.ahead(far_corner)) > width {
            exits(rooms[1]).for_each(|to| offer_ways(from, to, width, &mut offer));
        }
    }
    best.map(|(points, cost)| (Corridor::new(points, width), cost))
}

fn offer_ways(from: Exit, to: Exit, width: i32, offer: &mut impl FnMut(&[Point])) {
    let is_facing = to.way == from.way * -1;
    if to.way == from.way || (is_facing && from.ahead(to.first) <= width) {
        return;
    }
    for aim in [from.middle(), to.middle(), to.first, to.last] {
        let (start, end) = if is_facing {
            let end = to.nearest(from.nearest(aim));
            (from.nearest(end), end)
        } else {
            // An L as short as it can be, or from the middle of one wall or the other.
            let start = from.nearest(aim);
            (start, if aim == to.first { to.nearest(start) } else { to.middle() })
        };
        let reach = from.ahead(end);
        let bend = start + from.way * reach;
        if bend == end && is_facing {
            offer(&[start, end]);
        } else if is_facing && reach >= 2 * (width + 1) {
            return offer(&[
                start,
                start + from.way * (reach / 2),
                end + to.way * (reach - reach / 2),
                end,
            ]);
        } else if !is_facing && reach > width && to.ahead(start) > width {
            offer(&[start, bend, end]);
        }
    }
}
