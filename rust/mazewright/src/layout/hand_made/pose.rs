use super::RoomTemplate;
use crate::{Point, Room};

/// How a hand-made room lies: see [`Room::turns`] and [`Room::mirrored`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pose {
    pub turns: u8,
    pub mirrored: bool,
}

impl Pose {
    pub fn of(room: &Room) -> Self {
        Self { turns: room.turns, mirrored: room.mirrored }
    }

    /// Those that `template` allows. The first is as it was painted.
    pub fn all_of(template: &RoomTemplate) -> Vec<Self> {
        let turns = 0..if template.can_turn { 4 } else { 1 };
        let poses = turns.flat_map(|turns| [false, true].map(|mirrored| Self { turns, mirrored }));
        poses.filter(|pose| template.can_mirror || !pose.mirrored).collect()
    }

    /// The size in this pose of a block of `size`.
    pub fn size(self, size: Point) -> Point {
        if self.turns % 2 == 1 { Point::new(size.y, size.x) } else { size }
    }

    /// Where the tile `at` of a block of `size` lies in this pose.
    pub fn tile(self, at: Point, size: Point) -> Point {
        let at = if self.mirrored { Point::new(size.x - 1 - at.x, at.y) } else { at };
        let turn = |(at, size): (Point, Point), _| {
            (Point::new(size.y - 1 - at.y, at.x), Point::new(size.y, size.x))
        };
        (0..self.turns).fold((at, size), turn).0
    }
}
