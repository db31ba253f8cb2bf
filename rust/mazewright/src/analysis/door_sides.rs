use super::unlocking::Unlocking;
use crate::{Door, Level, Point};

/// Which way a door stands.
///
/// ```
/// use mazewright::{Level, Point};
///
/// let sides = Level::from_text("#######\n#@aA.>#\n#######")?.door_sides()[0];
/// assert_eq!((sides.near, sides.facing), (Point::new(2, 1), Point::LEFT));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoorSides {
    /// The tile in front of the door, on the side from which it is crossed forward or, if it has no
    /// facing, from which the player first meets it.
    pub near: Point,
    /// The tile behind the door.
    pub far: Point,
    /// The step from the door to `near`: it faces the player who comes to open it.
    pub facing: Point,
}

impl Level {
    /// The sides of each door, in the order of [`Level::doors`].
    pub fn door_sides(&self) -> Vec<DoorSides> {
        if self.doors.is_empty() {
            return Vec::new();
        }
        let flood = Unlocking::of(self).flood;
        let mut ranks = vec![u32::MAX; flood.size()];
        for (rank, tile) in flood.reached().enumerate() {
            ranks[tile] = rank as u32;
        }
        let sides_of = |Door { tiles, facing: forward, .. }: &Door| {
            let on_map = tiles.iter().enumerate().filter(|(_, at)| self.tiles.get(**at).is_some());
            let ways = on_map.flat_map(|(index, &at)| {
                let from_middle = index.abs_diff(tiles.len() / 2);
                Point::DIRECTIONS.map(|facing| {
                    (from_middle, DoorSides { near: at + facing, far: at - facing, facing })
                })
            });
            let along = tiles.get(1).map(|second| second.y == tiles[0].y);
            let best = ways.min_by_key(|&(from_middle, DoorSides { near, far, facing })| {
                let runs_along_door = along == Some(facing.y == 0);
                let is_blind = !(self.is_walkable(near) && self.is_walkable(far));
                let is_not_front = forward.is_some_and(|forward| facing != forward * -1);
                (is_not_front, runs_along_door, is_blind, from_middle, ranks[flood.index(near)])
            });
            let nowhere = DoorSides { near: self.start, far: self.start, facing: Point::DOWN };
            best.map_or(nowhere, |(_, sides)| sides)
        };
        self.doors.iter().map(sides_of).collect()
    }
}
