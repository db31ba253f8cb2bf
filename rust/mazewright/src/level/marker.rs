use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Level, Point};

/// A place for something that the game provides. It always stands on floor.
///
/// ```
/// use mazewright::{Level, Marker, MarkerKind, Point};
///
/// let mut level = Level::from_text("#######\n#@aA.>#\n#######")?;
/// let at = Point::new(4, 1);
/// level.add_marker(MarkerKind::Chest, at);
/// assert_eq!(level.markers, [Marker::new(MarkerKind::Chest, at, Point::DOWN)]);
/// assert_eq!(level.markers[0].kind.name(), "chest");
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marker {
    /// What goes here.
    pub kind: MarkerKind,
    /// The floor tile.
    pub at: Point,
    /// The way it looks. Chests, columns and fountains have their wall at `at - facing`.
    #[serde(default = "down")]
    pub facing: Point,
    /// Whether it fills its tile, as an obstacle to the proof, to paths and to bodies.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub solid: bool,
    /// Whatever the game wants to know about it.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub data: Map<String, Value>,
}

impl Marker {
    /// A marker that is not solid and has no data.
    pub fn new(kind: MarkerKind, at: Point, facing: Point) -> Self {
        Self { kind, at, facing, solid: false, data: Map::new() }
    }
}

impl Level {
    /// Adds a marker with its back to a wall, the one above if it has a choice.
    pub fn add_marker(&mut self, kind: MarkerKind, at: Point) {
        let mut ways = [Point::DOWN, Point::RIGHT, Point::LEFT, Point::UP].into_iter();
        let facing = ways.find(|&way| self.is_walkable(at) && !self.is_walkable(at - way));
        self.markers.push(Marker::new(kind, at, facing.unwrap_or(Point::DOWN)));
    }
}

fn down() -> Point {
    Point::DOWN
}

/// What a [`Marker`] stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum MarkerKind {
    /// A chest. A key on the same tile is inside it.
    Chest,
    /// A monster that looks like a chest. It never holds a key.
    Mimic,
    /// Where an enemy starts.
    Enemy,
    /// A column set into the wall.
    Column,
    /// A fountain of water in the wall.
    BlueFountain,
    /// A fountain of lava in the wall.
    RedFountain,
    /// A kind of the user's own.
    Custom(String),
}

impl MarkerKind {
    /// The kinds that generators place.
    pub const BUILT_IN: [Self; 6] = [
        Self::Chest,
        Self::Mimic,
        Self::Enemy,
        Self::Column,
        Self::BlueFountain,
        Self::RedFountain,
    ];

    /// Its name in level files and in Godot.
    pub fn name(&self) -> &str {
        match self {
            Self::Chest => "chest",
            Self::Mimic => "mimic",
            Self::Enemy => "enemy",
            Self::Column => "column",
            Self::BlueFountain => "fountain_blue",
            Self::RedFountain => "fountain_red",
            Self::Custom(name) => name,
        }
    }
}

impl From<String> for MarkerKind {
    fn from(name: String) -> Self {
        let is_named = |kind: &Self| kind.name().eq_ignore_ascii_case(name.trim());
        Self::BUILT_IN.into_iter().find(is_named).unwrap_or(Self::Custom(name))
    }
}

impl From<MarkerKind> for String {
    fn from(kind: MarkerKind) -> Self {
        kind.name().to_owned()
    }
}
