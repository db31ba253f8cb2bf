//! A mission: named rooms and the links between them, before any tile is laid.

mod cycles;
mod file;
mod graph;
mod verify;

pub use cycles::MissionCycles;
pub use graph::{GraphLink, MissionFault, MissionGraph};
use serde::{Deserialize, Serialize};
pub use verify::{MissionMove, MissionProblem};

use crate::format::is_default;
use crate::{Gate, Point};

/// What a dungeon is to hold. Names match in any letter case, and with stray spaces around them.
///
/// ```
/// use mazewright::{Link, Mission, MissionRoom};
///
/// let mut mission = Mission {
///     start: "hall".into(),
///     exit: "vault".into(),
///     rooms: vec![MissionRoom::new("hall"), MissionRoom::new("vault")],
///     links: vec![Link::new("Hall", "vault", None)],
///     ..Mission::default()
/// };
/// assert_eq!(mission.graph()?.exit, 1);
/// assert_eq!(Mission::from_json(&mission.to_json())?, mission);
///
/// mission.exit = "cellar".into();
/// assert!(mission.validate().is_err());
/// assert_eq!(mission.fault().unwrap().field, "exit");
/// assert_eq!(Mission::from_json_unchecked(&mission.to_json())?, mission);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mission {
    /// The name of the room where the player begins.
    pub start: String,
    /// The name of the room with the exit.
    pub exit: String,
    /// The key that the exit needs, if any.
    pub exit_key: Option<String>,
    /// The keys that a door spends. Any other is kept.
    pub used_up: Vec<String>,
    /// The rooms.
    pub rooms: Vec<MissionRoom>,
    /// The ways between them.
    pub links: Vec<Link>,
}

/// A room of a [`Mission`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a room: an object with a name")]
pub struct MissionRoom {
    /// What links call it.
    pub name: String,
    /// What it is for. Tags choose hand-made rooms, and pass to the level's room.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    /// The keys that lie in it. A name may come more than once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub keys: Vec<String>,
    /// The switches that stand in it. Switches with one name flip together.
    #[serde(default, skip_serializing_if = "is_default")]
    pub switches: Vec<String>,
    /// Its width and height in tiles, or `None` to leave that to the layout.
    #[serde(default, skip_serializing_if = "is_default")]
    pub size: Option<Point>,
    /// How hard it is meant to be, from 0 to 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub intensity: f64,
}

impl MissionRoom {
    /// An empty room.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// A way between two rooms of a [`Mission`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// The name of the room from which it is crossed forward.
    pub from: String,
    /// The name of the other room.
    pub to: String,
    /// What bars it, or `None` for an open way.
    pub gate: Option<Gate<String>>,
    /// These pass to its door.
    pub tags: Vec<String>,
}

impl Link {
    /// A link with no tags.
    pub fn new(from: impl Into<String>, to: impl Into<String>, gate: Option<Gate<String>>) -> Self {
        Self { from: from.into(), to: to.into(), gate, tags: Vec::new() }
    }
}
