use serde::{Deserialize, Serialize};

use super::Point;
use crate::cancel;

/// A block of tiles.
///
/// ```
/// use mazewright::{Point, Rect};
///
/// let room = Rect::new(1, 1, 5, 3);
/// assert_eq!((room.corner(), room.center()), (Point::new(1, 1), Point::new(3, 2)));
/// assert_eq!((room.right(), room.bottom(), room.area()), (6, 4, 15));
/// assert!(room.points().all(|at| room.grown(1).contains(at)));
/// assert_eq!(room.overlap(Rect::around(room.corner(), 1)), Rect::square(room.corner(), 2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[i32; 4]", into = "[i32; 4]")]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Rect {
    /// The block with its top left tile at (`x`, `y`).
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The square with its top left tile at `corner`.
    pub const fn square(corner: Point, side: i32) -> Self {
        Self::new(corner.x, corner.y, side, side)
    }

    /// The tiles within `radius` of `center`, diagonals included.
    pub fn around(center: Point, radius: i32) -> Self {
        Self::square(center, 1).grown(radius)
    }

    /// The top left tile.
    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The first column past the block.
    pub fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below the block.
    pub fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The middle tile, rounded up and left.
    pub fn center(self) -> Point {
        Point::new(self.x + (self.width - 1) / 2, self.y + (self.height - 1) / 2)
    }

    /// How many tiles it holds.
    pub fn area(self) -> i64 {
        i64::from(self.width.max(0)) * i64::from(self.height.max(0))
    }

    /// Whether `point` is one of its tiles.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// The block with `margin` more tiles on every side, or fewer if it is negative.
    pub fn grown(self, margin: i32) -> Self {
        let (width, height) = (self.width + 2 * margin, self.height + 2 * margin);
        Self::new(self.x - margin, self.y - margin, width, height)
    }

    /// The tiles in both blocks; its area is 0 if there are none.
    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()).saturating_sub(x).max(0);
        let height = self.bottom().min(other.bottom()).saturating_sub(y).max(0);
        Self::new(x, y, width, height)
    }

    /// Its tiles in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (self.y..self.bottom()).flat_map(move |y| {
            self.check_cancelled();
            (self.x..self.right()).map(move |x| Point::new(x, y))
        })
    }

    /// Called for each row of a loop over the block. Small blocks skip the check, as they are made
    /// in hot loops.
    #[inline]
    pub(super) fn check_cancelled(self) {
        if self.width.max(self.height) > 4 {
            cancel::check();
        }
    }

    /// Where the top left tile of a `side`×`side` square can be while it covers `point`.
    pub(crate) fn corners_over(point: Point, side: i32) -> Self {
        Self::square(point - Point::new(side - 1, side - 1), side)
    }

    /// Where the top left tile of a `side`×`side` square can be while it stays inside.
    pub(crate) fn corners_for(self, side: i32) -> Self {
        Self::new(self.x, self.y, self.width - side + 1, self.height - side + 1)
    }
}

impl From<[i32; 4]> for Rect {
    fn from([x, y, width, height]: [i32; 4]) -> Self {
        Self::new(x, y, width, height)
    }
}

impl From<Rect> for [i32; 4] {
    fn from(rect: Rect) -> Self {
        [rect.x, rect.y, rect.width, rect.height]
    }
}
