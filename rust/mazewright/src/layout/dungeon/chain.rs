//! The last resort of a dungeon with nearly as many locks as rooms. Scattered rooms make a tree,
//! and only a few of its corridors are on the way to the exit. In a chain, all are.

use super::Dungeon;
use crate::random::{Attempt, Random};
use crate::{Error, Point, Rect};

/// Rooms in rows, each joined to the next, there and back across the map.
#[derive(Clone, Copy)]
pub(super) enum Chain {
    /// Each room has any size and place within its cell.
    Loose,
    /// Rooms are as large as may be, with the way along one wall. Even the smallest then has
    /// floor off the way for a key.
    Tidy,
}

impl Chain {
    pub fn of(attempt: Attempt) -> Option<Self> {
        (attempt.last_resort > 0).then_some(if attempt.last_resort <= 4 {
            Self::Loose
        } else {
            Self::Tidy
        })
    }

    pub fn plain_size(self, dungeon: &Dungeon, cell: Rect, random: &mut Random) -> Point {
        let mut side = |space: i32| {
            let most = dungeon.max_room_size.min(space);
            match self {
                Self::Loose => random.between(dungeon.smallest_side(), most),
                Self::Tidy => most,
            }
        };
        Point::new(side(cell.width), side(cell.height))
    }

    pub fn place(self, size: Point, cell: Rect, random: &mut Random) -> Rect {
        let play =
            Rect { width: cell.width - size.x + 1, height: cell.height - size.y + 1, ..cell };
        let corner = match self {
            Self::Loose => random.point_in(play),
            Self::Tidy => cell.corner(),
        };
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}

/// `count` blocks of at least the size `least`, spaced as rooms are, each beside the one before.
pub(super) fn cells(dungeon: &Dungeon, count: usize, least: Point) -> Result<Vec<Rect>, Error> {
    let (inside, spacing, count) = (dungeon.inside(), dungeon.room_spacing, count as i32);
    let pitch = |columns: i32| {
        let rows = (count + columns - 1) / columns;
        Point::new((inside.width + spacing) / columns, (inside.height + spacing) / rows)
    };
    let spare =
        |&columns: &i32| (pitch(columns).x - least.x).min(pitch(columns).y - least.y) - spacing;
    let columns = (1..=count).max_by_key(spare).filter(|columns| spare(columns) >= 0);
    let columns = columns.ok_or_else(|| crate::stages::locks::no_room(dungeon.locks))?;
    let pitch = pitch(columns);
    let cell = |index: i32| {
        let (row, along) = (index / columns, index % columns);
        let column = if row % 2 == 0 { along } else { columns - 1 - along };
        Rect::new(
            inside.x + column * pitch.x,
            inside.y + row * pitch.y,
            pitch.x - spacing,
            pitch.y - spacing,
        )
    };
    Ok((0..count).map(cell).collect())
}
