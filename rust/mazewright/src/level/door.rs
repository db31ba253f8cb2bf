use std::fmt;

use crate::Point;

/// What bars a door or a link. [`Gate::rule`] says who gets through.
///
/// A level knows keys and switches by their ids, and a mission by their names.
///
/// ```
/// use mazewright::Gate;
///
/// let gate = Gate::Lock { key: "brass" };
/// assert_eq!((gate.kind(), gate.key(), gate.switch()), ("lock", Some("brass"), None));
/// assert_eq!(["secret", "lock"].map(Gate::<u32>::plain), [Some(Gate::Secret), None]);
/// assert_eq!(gate.map(|_| 3), Gate::Lock { key: 3 });
/// assert_eq!(Gate::Switch { switch: 0, open_when: true }.open_when(), Some(true));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gate<Id = u32> {
    /// Needs its key.
    Lock {
        /// The key that opens it.
        key: Id,
    },
    /// Passes forward and never back: a ledge or a valve.
    OneWay,
    /// Opens only from the front, and then stays open both ways.
    Shortcut,
    /// Looks like wall, and passes both ways.
    Secret,
    /// Follows a switch.
    Switch {
        /// The switch that moves it.
        switch: Id,
        /// Whether it is open while the switch is on, or while it is off.
        open_when: bool,
    },
}

impl<Id> Gate<Id> {
    /// The gates that have no key and no switch. Files and Godot know them from this list.
    const PLAIN: [Self; 3] = [Self::OneWay, Self::Shortcut, Self::Secret];

    /// The gate of this [`Gate::kind`], if it is one that has no key and no switch.
    pub fn plain(kind: &str) -> Option<Self> {
        Self::PLAIN.into_iter().find(|gate| gate.kind() == kind)
    }

    /// Every [`Gate::kind`].
    pub fn kinds() -> Vec<&'static str> {
        let plain = Self::PLAIN.map(|gate| gate.kind());
        [&["lock"][..], &plain, &["switch"]].concat()
    }

    /// Its name in files and in Godot.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Lock { .. } => "lock",
            Self::OneWay => "one_way",
            Self::Shortcut => "shortcut",
            Self::Secret => "secret",
            Self::Switch { .. } => "switch",
        }
    }

    /// The key of a lock.
    pub fn key(self) -> Option<Id> {
        if let Self::Lock { key } = self { Some(key) } else { None }
    }

    /// The switch of a switch gate.
    pub fn switch(self) -> Option<Id> {
        if let Self::Switch { switch, .. } = self { Some(switch) } else { None }
    }

    /// The state of its switch that opens a switch gate.
    pub fn open_when(&self) -> Option<bool> {
        if let Self::Switch { open_when, .. } = self { Some(*open_when) } else { None }
    }

    /// The same gate, with its key or its switch known by something else.
    pub fn map<'a, Other>(&'a self, convert: impl FnOnce(&'a Id) -> Other) -> Gate<Other> {
        match self {
            Self::Lock { key } => Gate::Lock { key: convert(key) },
            Self::OneWay => Gate::OneWay,
            Self::Shortcut => Gate::Shortcut,
            Self::Secret => Gate::Secret,
            Self::Switch { switch, open_when } => {
                Gate::Switch { switch: convert(switch), open_when: *open_when }
            }
        }
    }
}

impl<Id: fmt::Display> fmt::Display for Gate<Id> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lock { key } => write!(formatter, "the door of key {key}"),
            Self::OneWay => write!(formatter, "the one-way gate"),
            Self::Shortcut => write!(formatter, "the shortcut"),
            Self::Secret => write!(formatter, "the secret door"),
            Self::Switch { switch, .. } => write!(formatter, "the gate of switch {switch}"),
        }
    }
}

/// A gate on tiles. A generated one is a straight run of floor from wall to wall.
///
/// ```
/// use mazewright::{Door, Gate, Point, Way};
///
/// let tiles = vec![Point::new(3, 1)];
/// assert_eq!(Door::lock(2, tiles.clone()).key(), Some(2));
/// let ledge = Door { facing: Some(Point::RIGHT), ..Door::new(Gate::OneWay, tiles) };
/// assert_eq!(ledge.way_in(Point::LEFT), Way::Backward);
/// assert_eq!(ledge.way_out(Point::RIGHT), Way::Forward);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Door {
    /// What bars it.
    pub gate: Gate,
    /// The tiles that it shuts.
    pub tiles: Vec<Point>,
    /// The step forward through it. A one-way gate or a shortcut must have one.
    pub facing: Option<Point>,
    /// Whether a lock may have a way round it.
    pub optional: bool,
    /// The tags of its link in the mission.
    pub tags: Vec<String>,
}

impl Door {
    /// A door with no facing and no tags.
    pub fn new(gate: Gate, tiles: Vec<Point>) -> Self {
        Self { gate, tiles, facing: None, optional: false, tags: Vec::new() }
    }

    /// A plain door that the key `key` opens.
    pub fn lock(key: u32, tiles: Vec<Point>) -> Self {
        Self::new(Gate::Lock { key }, tiles)
    }

    /// The id of its key, if it is a lock.
    pub fn key(&self) -> Option<u32> {
        self.gate.key()
    }
}
