use std::fmt;
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A tile's position, or an offset between tiles.
///
/// ```
/// use mazewright::Point;
///
/// let at = Point::new(3, 4);
/// assert_eq!(at + Point::UP * 2, Point::new(3, 2));
/// assert!(at.neighbors().iter().all(|&next| at.steps_to(next) == 1));
/// assert_eq!(Point::UP.turned().direction_name(), Some("right"));
/// assert_eq!(Point::from_direction_name("Left"), Some(Point::LEFT));
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Point {
    /// Column, from the left.
    pub x: i32,
    /// Row, from the top.
    pub y: i32,
}

impl Point {
    /// One tile up.
    pub const UP: Self = Self::new(0, -1);
    /// One tile right.
    pub const RIGHT: Self = Self::new(1, 0);
    /// One tile down.
    pub const DOWN: Self = Self::new(0, 1);
    /// One tile left.
    pub const LEFT: Self = Self::new(-1, 0);
    /// The four steps that a player can take, clockwise from up.
    pub const DIRECTIONS: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];
    /// What files call each of [`Point::DIRECTIONS`].
    pub const DIRECTION_NAMES: [&str; 4] = ["up", "right", "down", "left"];

    /// The point at column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The direction with one of [`Point::DIRECTION_NAMES`], in any letter case.
    pub fn from_direction_name(name: &str) -> Option<Self> {
        let is_named = |known: &&str| known.eq_ignore_ascii_case(name.trim());
        Self::DIRECTION_NAMES.iter().position(is_named).map(|index| Self::DIRECTIONS[index])
    }

    /// Its name, if it is one of [`Point::DIRECTIONS`].
    pub fn direction_name(self) -> Option<&'static str> {
        Self::DIRECTIONS
            .iter()
            .position(|&step| step == self)
            .map(|index| Self::DIRECTION_NAMES[index])
    }

    /// The four tiles that share a side with this one.
    pub fn neighbors(self) -> [Self; 4] {
        Self::DIRECTIONS.map(|direction| self + direction)
    }

    /// Steps to `other` if nothing stood in the way.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// This direction turned a quarter clockwise.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Point> for [i32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "({}, {})", self.x, self.y)
    }
}
