//! The ways to draw a map. Each is a settings struct that yields the same kind of level.

mod cave;
mod dungeon;
mod eller;
mod hand_made;
mod lock_key;
mod maze;
mod mission;
mod own;
pub(crate) mod room_shapes;

pub use cave::Cave;
pub use dungeon::{Connection, Dungeon};
pub use eller::{EllerRow, EllerRows};
pub use hand_made::{RoomRole, RoomTemplate};
pub use lock_key::{KeyPlacement, LockKey};
pub use maze::Maze;
pub use mission::{MissionCrossing, MissionDungeon};
pub use own::{LayOut, OwnLayout};
pub use room_shapes::RoomShape;

use crate::random::Attempt;
use crate::stages::furniture::Furniture;
use crate::stages::locks::Locks;
use crate::{Common, Error, Level, Point};

/// One way to draw a map. Whatever implements it is a [`Generator`](crate::Generator), which adds
/// the locks, the markers and the proof.
pub(crate) trait LayoutAlgorithm {
    fn shared(&self) -> &Common;

    fn shared_mut(&mut self) -> &mut Common;

    /// Validates the layout's own settings, and returns the most tiles that its map can have.
    fn check(&self) -> Result<i64, Error>;

    /// Draws the tiles, the start, the exit and the rooms. An error asks for a redraw.
    fn lay_out(&self, attempt: Attempt) -> Result<Level, Error>;

    /// The doors to add across the way to the exit.
    fn locks(&self) -> Locks {
        Locks::default()
    }

    /// What stands in the hand-made rooms of a level that it has laid out.
    fn furniture(&self, _level: &Level) -> Result<Furniture, Error> {
        Ok(Furniture::default())
    }

    /// Whether the exit needs a key from a chest.
    fn locks_exit(&self) -> bool {
        false
    }
}

/// Whether wall at `at` has floor on two opposite sides, or meets other wall only at a corner.
/// Such wall looks like a mistake.
fn is_sliver(at: Point, is_floor: impl Fn(Point) -> bool) -> bool {
    let is_floor = |offset: Point| is_floor(at + offset);
    let is_thin_toward = |way: Point| {
        let is_pinch = is_floor(way.turned()) && !is_floor(way + way.turned());
        is_floor(way * -1) || is_pinch
    };
    Point::DIRECTIONS.into_iter().any(|way| is_floor(way) && is_thin_toward(way))
}
