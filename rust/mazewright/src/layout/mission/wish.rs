//! What each room asks of the layout: its size, and where corridors may leave it.

use crate::{Point, Rect};

#[derive(Clone)]
pub(super) enum Wish {
    /// About `size`, with sides from `least` to `most`, and doors anywhere.
    Free { size: Point, least: i32, most: i32 },
    /// Exactly this size, with doors anywhere.
    Sized(Point),
    /// Any one of these forms: a hand-made room in each way that it may be turned.
    Fixed(Vec<Form>),
}

#[derive(Clone)]
pub(super) struct Form {
    /// The inside of the room, without its walls.
    pub size: Point,
    /// Clockwise from the top left corner, and clear of each other.
    pub doors: Vec<Slot>,
}

/// A place for a door.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// The way out, as an index of [`Point::DIRECTIONS`].
    pub side: usize,
    /// Tiles from the room's left or top to the opening.
    pub offset: i32,
}

impl Wish {
    /// Whether the room has wall for this many links.
    pub fn holds(&self, links: usize, width: i32) -> bool {
        match self {
            Self::Free { .. } => true,
            Self::Sized(size) => Form::plain(*size, width, links).doors.len() >= links,
            Self::Fixed(forms) => forms.iter().any(|form| form.doors.len() >= links),
        }
    }
}

impl Form {
    /// A room with `slots` in any order, less those that would touch an earlier one.
    pub fn new(size: Point, mut slots: Vec<Slot>, width: i32) -> Self {
        slots.sort_by_key(|slot| {
            (slot.side, if slot.side < 2 { slot.offset } else { -slot.offset })
        });
        let rect = Rect::new(0, 0, size.x, size.y);
        let mut doors: Vec<Slot> = Vec::new();
        for slot in slots {
            let around = slot.opening(rect, width).grown(1);
            let touches = |door: &Slot| door.opening(rect, width).overlap(around).area() > 0;
            if !doors.first().is_some_and(touches) && !doors.last().is_some_and(touches) {
                doors.push(slot);
            }
        }
        Self { size, doors }
    }

    /// A room with as many doors as fit off its corners, up to `most` on a side.
    pub fn plain(size: Point, width: i32, most: usize) -> Self {
        let on_side = |side: usize| {
            let length = if side.is_multiple_of(2) { size.x } else { size.y };
            let offsets = (1..length - width).step_by(width as usize + 1).take(most);
            offsets.map(move |offset| Slot { side, offset })
        };
        let is_wide_enough = size.x.min(size.y) >= width;
        Self::new(size, (0..4).filter(|_| is_wide_enough).flat_map(on_side).collect(), width)
    }
}

impl Slot {
    /// The top left tile of a corridor-wide square that stands in the room, against this door.
    pub fn inside(self, rect: Rect, width: i32) -> Point {
        match self.side {
            0 => Point::new(rect.x + self.offset, rect.y),
            1 => Point::new(rect.right() - width, rect.y + self.offset),
            2 => Point::new(rect.x + self.offset, rect.bottom() - width),
            _ => Point::new(rect.x, rect.y + self.offset),
        }
    }

    /// The tiles that the door takes from the wall.
    pub fn opening(self, rect: Rect, width: i32) -> Rect {
        match self.side {
            0 => Rect::new(rect.x + self.offset, rect.y - 1, width, 1),
            1 => Rect::new(rect.right(), rect.y + self.offset, 1, width),
            2 => Rect::new(rect.x + self.offset, rect.bottom(), width, 1),
            _ => Rect::new(rect.x - 1, rect.y + self.offset, 1, width),
        }
    }
}

/// The shortest side of a plain room that has wall for `doors` doors.
pub(super) fn side_for(doors: usize, width: i32) -> i32 {
    doors as i32 * (width + 1) + 1
}
