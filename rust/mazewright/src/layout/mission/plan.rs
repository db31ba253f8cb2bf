//! Rooms and corridors as rectangles. Every plan is valid: nothing touches but a corridor and its
//! own two rooms, at its ends.

use super::graph::Graph;
use super::wish::Wish;
use crate::{Point, Rect};

/// What a plan has to hold.
pub(super) struct Brief {
    pub graph: Graph,
    pub wishes: Vec<Wish>,
    /// How long each link's corridor would like to be.
    pub lengths: Vec<i32>,
    /// Tiles across a corridor.
    pub width: i32,
}

#[derive(Clone)]
pub(super) struct Plan {
    pub rooms: Vec<Placed>,
    /// One for each link.
    pub corridors: Vec<Corridor>,
}

#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub rect: Rect,
    /// The size that it would like, as it is turned now.
    pub wanted: Point,
    /// Which form it has, if its wish is [`Wish::Fixed`].
    pub form: usize,
}

#[derive(Clone)]
pub(super) struct Corridor {
    /// The path of the top left tile of a corridor-wide square, from just inside the link's first
    /// room, by each bend, to just inside its second.
    points: Vec<Point>,
    bounds: Rect,
}

/// Where a room or corridor is while it is out of the plan.
pub(super) const NOWHERE: Rect = Rect::new(i32::MIN / 2, i32::MIN / 2, 0, 0);

impl Default for Corridor {
    fn default() -> Self {
        Self { points: Vec::new(), bounds: NOWHERE }
    }
}

impl Corridor {
    /// Drops the points at which the path does not bend.
    pub fn new(mut points: Vec<Point>, width: i32) -> Self {
        points.dedup();
        for index in (1..points.len() - 1).rev() {
            let [before, at, after] = [points[index - 1], points[index], points[index + 1]];
            if heading(before, at) == heading(at, after) {
                points.remove(index);
            }
        }
        let squares = points.iter().map(|&at| Rect::square(at, width));
        Self { bounds: squares.reduce(hull).unwrap_or(NOWHERE), points }
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The floor of each straight stretch, outside the rooms. Neighbours share their bend.
    pub fn legs(&self, width: i32) -> impl Iterator<Item = Rect> {
        legs(&self.points, width)
    }

    /// The corridor with each of its squares moved by `change`.
    pub fn moved(&self, width: i32, change: impl Fn(Rect) -> Rect) -> Self {
        let points = self.points.iter().map(|&at| change(Rect::square(at, width)).corner());
        Self { points: points.collect(), bounds: change(self.bounds) }
    }
}

impl Plan {
    pub fn bounds(&self) -> Rect {
        let corridors = self.corridors.iter().map(|corridor| corridor.bounds);
        self.rooms.iter().map(|room| room.rect).chain(corridors).reduce(hull).unwrap_or_default()
    }

    pub fn shift(&mut self, by: Point, width: i32) {
        self.change_all(width, |rect| shifted(rect, by));
    }

    /// Swaps across and down. Forms are not changed, so they fit again only after a second call.
    pub fn transpose(&mut self, width: i32) {
        self.change_all(width, transposed);
        self.rooms
            .iter_mut()
            .for_each(|room| room.wanted = Point::new(room.wanted.y, room.wanted.x));
    }

    fn change_all(&mut self, width: i32, change: impl Fn(Rect) -> Rect + Copy) {
        self.rooms.iter_mut().for_each(|room| room.rect = change(room.rect));
        self.corridors.iter_mut().for_each(|corridor| *corridor = corridor.moved(width, change));
    }

    /// Whether `rect` would touch nothing, apart from the rooms in `own`.
    pub fn is_clear(&self, rect: Rect, own: [Option<usize>; 2], width: i32) -> bool {
        let mut rooms = self.rooms.iter().enumerate();
        let mut near = self.corridors.iter().filter(|corridor| touch(corridor.bounds, rect));
        !rooms.any(|(index, room)| touch(room.rect, rect) && !own.contains(&Some(index)))
            && !near.any(|corridor| corridor.legs(width).any(|leg| touch(leg, rect)))
    }

    /// Whether a corridor along `points` between `rooms` would touch nothing that it must not.
    pub fn has_way(&self, points: &[Point], rooms: [usize; 2], width: i32) -> bool {
        legs(points, width).enumerate().all(|(index, leg)| {
            let is_last = index + 2 == points.len();
            self.is_clear(
                leg,
                [(index == 0).then_some(rooms[0]), is_last.then_some(rooms[1])],
                width,
            )
        })
    }
}

fn legs(points: &[Point], width: i32) -> impl Iterator<Item = Rect> {
    points.windows(2).enumerate().map(move |(index, pair)| {
        let mut leg = hull(Rect::square(pair[0], width), Rect::square(pair[1], width));
        let step = heading(pair[0], pair[1]) * width;
        if index == 0 {
            leg = leg.overlap(shifted(leg, step));
        }
        if index + 2 == points.len() {
            leg = leg.overlap(shifted(leg, step * -1));
        }
        leg
    })
}

/// Tiles along a corridor's path, outside its rooms.
pub(super) fn length(points: &[Point], width: i32) -> i32 {
    points.windows(2).map(|pair| pair[0].steps_to(pair[1])).sum::<i32>() - width
}

/// One step from `from` toward `to`.
pub(super) fn heading(from: Point, to: Point) -> Point {
    Point::new((to.x - from.x).signum(), (to.y - from.y).signum())
}

/// Whether two blocks overlap or have no wall between them, even at a corner.
pub(super) fn touch(one: Rect, other: Rect) -> bool {
    (one.x <= other.x + other.width)
        & (other.x <= one.x + one.width)
        & (one.y <= other.y + other.height)
        & (other.y <= one.y + one.height)
}

pub(super) fn shifted(rect: Rect, by: Point) -> Rect {
    Rect { x: rect.x + by.x, y: rect.y + by.y, ..rect }
}

pub(super) fn transposed(rect: Rect) -> Rect {
    Rect::new(rect.y, rect.x, rect.height, rect.width)
}

fn hull(one: Rect, other: Rect) -> Rect {
    let (x, y) = (one.x.min(other.x), one.y.min(other.y));
    Rect::new(x, y, one.right().max(other.right()) - x, one.bottom().max(other.bottom()) - y)
}
