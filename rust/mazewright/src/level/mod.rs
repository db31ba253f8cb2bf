//! What a level is made of.

mod color;
mod digging;
mod door;
mod ground;
mod key;
mod marker;
mod room;
mod strata;

pub use color::Color;
pub use door::{Door, Gate};
pub use ground::{Ground, Grounds};
pub use key::{Key, Shape, Switch};
pub use marker::{Marker, MarkerKind};
pub use room::Room;
pub(crate) use room::RoomMap;
pub use strata::Strata;

use crate::{Grid, Point};

/// What fills a tile.
///
/// ```
/// use mazewright::Tile;
///
/// assert_eq!(Tile::Solid.symbol(), '#');
/// assert_eq!(Tile::from_symbol('.'), Some(Tile::Floor));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    /// Sky, or the outside of the walls.
    #[default]
    Void,
    /// Wall or rock.
    Solid,
    /// Ground to walk on. Doors, keys and markers stand on it.
    Floor,
}

/// A level: its tiles and what stands on them.
///
/// A generator returns only sound levels. One read from a file or changed by hand may not be:
/// see [`Level::verify`].
///
/// ```
/// use mazewright::{Level, Point, Tile};
///
/// let level = Level::from_text("#######\n#@aA.>#\n#######")?;
/// assert_eq!((level.start, level.exit), (Point::new(1, 1), Point::new(5, 1)));
/// assert_eq!(level.tile(Point::new(0, 0)), Tile::Solid);
/// assert!(level.is_walkable(level.doors[0].tiles[0]));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Level {
    /// The seed that it was generated from.
    pub seed: i64,
    /// The map.
    pub tiles: Grid<Tile>,
    /// Where the player begins.
    pub start: Point,
    /// Where the player leaves.
    pub exit: Point,
    /// The id of the key that the exit needs, if any.
    pub exit_key: Option<u32>,
    /// The keys to find.
    pub keys: Vec<Key>,
    /// The ids of the keys that a door spends.
    pub used_up: Vec<u32>,
    /// The switches to flip.
    pub switches: Vec<Switch>,
    /// The doors, of every kind of gate.
    pub doors: Vec<Door>,
    /// The rooms; mazes and caves have none.
    pub rooms: Vec<Room>,
    /// Chests, enemy spawns and decoration.
    pub markers: Vec<Marker>,
    /// Water, ice and the like, painted on the floor.
    pub grounds: Grounds,
    /// The layers of a cave's rock.
    pub strata: Option<Strata>,
}

impl Level {
    /// What fills the tile at `point`. Outside the map it is void.
    pub fn tile(&self, point: Point) -> Tile {
        self.tiles.get(point).unwrap_or(Tile::Void)
    }

    /// Whether `point` is floor. The floor under a door or an obstacle counts.
    pub fn is_walkable(&self, point: Point) -> bool {
        self.tile(point) == Tile::Floor
    }

    /// The floor that solid markers and blocking grounds fill. A tile may come more than once.
    pub fn obstacles(&self) -> impl Iterator<Item = Point> {
        let markers = self.markers.iter().filter(|marker| marker.solid).map(|marker| marker.at);
        let grounds = self.grounds.tiles().filter(|(_, ground)| ground.blocks).map(|(at, _)| at);
        markers.chain(grounds).filter(|&at| self.is_walkable(at))
    }

    /// Whether every door is a lock and no key is used up, so that nothing can be lost in play.
    pub(crate) fn has_only_kept_locks(&self) -> bool {
        self.used_up.is_empty() && self.doors.iter().all(|door| door.key().is_some())
    }

    /// Whether a square `width` tiles across, with its top left tile at `corner`, is all floor.
    pub(crate) fn fits(&self, corner: Point, width: i32) -> bool {
        (0..width).all(|y| (0..width).all(|x| self.is_walkable(corner + Point::new(x, y))))
    }
}
