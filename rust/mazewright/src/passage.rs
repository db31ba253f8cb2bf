//! Who gets through a gate. The proof, paths, the solution, explorers and Godot's scenes all ask
//! here, so what a new kind of gate does is one more line in [`Gate::rule`].

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::{Door, Gate, Level, Point};

/// Which way a gate is crossed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// From a link's `from` to its `to`, or along a door's `facing`.
    Forward,
    /// Against that.
    Backward,
}

/// What a player must have to cross a gate that is shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Anybody may.
    Nothing,
    /// Nobody may.
    Never,
    /// A key with this id.
    Key(u32),
    /// The switch with this id, on or off.
    Switch(u32, bool),
    /// The player must find secret doors: see [`Passage::finds_secrets`].
    Discovery,
}

/// All that play needs to know of a gate.
///
/// ```
/// use mazewright::{Gate, Need, Way};
///
/// let rule = Gate::Shortcut.rule();
/// assert!(rule.is_directed() && rule.stays_open);
/// assert_eq!((rule.need(Way::Forward), rule.need(Way::Backward)), (Need::Nothing, Need::Never));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// What crossing it forward takes.
    pub forward: Need,
    /// What crossing it backward takes.
    pub backward: Need,
    /// Whether one crossing leaves it open both ways for good.
    pub stays_open: bool,
}

impl Gate {
    /// The rule of this gate.
    pub fn rule(self) -> Rule {
        let both_ways = |need, stays_open| Rule { forward: need, backward: need, stays_open };
        let forward =
            |stays_open| Rule { forward: Need::Nothing, backward: Need::Never, stays_open };
        match self {
            Self::Lock { key } => both_ways(Need::Key(key), true),
            Self::OneWay => forward(false),
            Self::Shortcut => forward(true),
            Self::Secret => both_ways(Need::Discovery, false),
            Self::Switch { switch, open_when } => both_ways(Need::Switch(switch, open_when), false),
        }
    }
}

/// What comes of walking into a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    /// It stops the player.
    Barred,
    /// The player passes, and nothing changes.
    Free,
    /// The player passes, and it stays open.
    Opens,
    /// The player passes, it stays open, and a key with this id is gone.
    Spends(u32),
}

/// What a rule may ask about a player.
pub(crate) trait Player {
    fn has_key(&self, id: u32) -> bool;

    fn is_used_up(&self, id: u32) -> bool;

    fn has_switch(&self, id: u32, on: bool) -> bool;

    fn finds_secrets(&self) -> bool;
}

impl Rule {
    /// Whether it matters from which side the player comes.
    pub fn is_directed(self) -> bool {
        self.forward != self.backward
    }

    /// Whether it is a one-way gate that never opens backward, like a ledge that is jumped down.
    pub(crate) fn is_ledge(self) -> bool {
        self.is_directed() && !self.stays_open
    }

    /// What crossing it this way takes while it is shut.
    pub fn need(self, way: Way) -> Need {
        if way == Way::Forward { self.forward } else { self.backward }
    }

    pub(crate) fn crossing(self, way: Way, is_opened: bool, player: &impl Player) -> Crossing {
        let is_met = match self.need(way) {
            _ if is_opened => return Crossing::Free,
            Need::Nothing => true,
            Need::Never => false,
            Need::Key(id) => player.has_key(id),
            Need::Switch(id, on) => player.has_switch(id, on),
            Need::Discovery => player.finds_secrets(),
        };
        match self.need(way) {
            _ if !is_met => Crossing::Barred,
            Need::Key(id) if player.is_used_up(id) => Crossing::Spends(id),
            _ if self.stays_open => Crossing::Opens,
            _ => Crossing::Free,
        }
    }
}

impl Door {
    /// Which way a step onto its tiles crosses it. Any but one against its facing is forward.
    pub fn way_in(&self, step: Point) -> Way {
        if self.facing == Some(step * -1) { Way::Backward } else { Way::Forward }
    }

    /// Which way a step off its tiles crosses it. Only one along its facing is forward.
    pub fn way_out(&self, step: Point) -> Way {
        if self.facing == Some(step) { Way::Forward } else { Way::Backward }
    }
}

/// One player's way through a level so far: the keys held, the switches on and the doors opened.
///
/// ```
/// use mazewright::{Crossing, Level, Passage, Way};
///
/// let mut level = Level::from_text("#########\n#a@.A.A>#\n#########")?;
/// level.used_up = vec![0];
/// let mut passage = Passage::new(&level);
/// assert_eq!(passage.cross(0, Way::Forward), Crossing::Barred);
/// passage.take_key(0);
/// assert_eq!(passage.cross(0, Way::Forward), Crossing::Spends(0));
/// assert_eq!(passage.cross(0, Way::Backward), Crossing::Free);
/// assert_eq!(passage.cross(1, Way::Forward), Crossing::Barred);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    /// Whether this player passes secret doors. At first it does.
    pub finds_secrets: bool,
    rules: Arc<[Rule]>,
    used_up: BTreeSet<u32>,
    exit_key: Option<u32>,
    keys: BTreeMap<u32, u32>,
    switched_on: BTreeSet<u32>,
    opened: BTreeSet<usize>,
}

impl Passage {
    /// A player at the start of `level`, who has nothing.
    pub fn new(level: &Level) -> Self {
        Self {
            finds_secrets: true,
            rules: level.doors.iter().map(|door| door.gate.rule()).collect(),
            used_up: level.used_up.iter().copied().collect(),
            exit_key: level.exit_key,
            keys: BTreeMap::new(),
            switched_on: BTreeSet::new(),
            opened: BTreeSet::new(),
        }
    }

    /// A player before one gate, which is door 0, for asking what its rule does.
    ///
    /// ```
    /// use mazewright::{Crossing, Gate, Passage, Way};
    ///
    /// let mut player = Passage::at_gate(Gate::Switch { switch: 4, open_when: true }, &[]);
    /// assert_eq!(player.crossing(0, Way::Forward), Crossing::Barred);
    /// player.flip(4);
    /// assert!(player.switched_on().contains(&4));
    /// assert_eq!(player.crossing(0, Way::Forward), Crossing::Free);
    /// ```
    pub fn at_gate(gate: Gate, used_up: &[u32]) -> Self {
        let doors = vec![Door::new(gate, Vec::new())];
        Self::new(&Level { doors, used_up: used_up.to_vec(), ..Level::default() })
    }

    /// Adds a key with this id to those held.
    pub fn take_key(&mut self, id: u32) {
        self.set_key_count(id, self.key_count(id).saturating_add(1));
    }

    /// How many keys with this id are held.
    pub fn key_count(&self, id: u32) -> u32 {
        self.keys.get(&id).copied().unwrap_or(0)
    }

    /// Sets how many keys with this id are held.
    pub fn set_key_count(&mut self, id: u32, count: u32) {
        match count {
            0 => self.keys.remove(&id),
            _ => self.keys.insert(id, count),
        };
    }

    /// The id of each key held, as often as it is held, in rising order.
    pub fn keys(&self) -> impl Iterator<Item = u32> {
        self.keys.iter().flat_map(|(&id, &count)| std::iter::repeat_n(id, count as usize))
    }

    /// Turns the switch with this id on if it is off, and off if it is on.
    pub fn flip(&mut self, switch: u32) {
        if !self.switched_on.remove(&switch) {
            self.switched_on.insert(switch);
        }
    }

    /// The ids of the switches that are on.
    pub fn switched_on(&self) -> &BTreeSet<u32> {
        &self.switched_on
    }

    /// The indices in [`Level::doors`] of the doors that were opened for good.
    pub fn opened(&self) -> &BTreeSet<usize> {
        &self.opened
    }

    /// Opens or shuts a door at no cost, as when a save is loaded.
    ///
    /// ```
    /// use mazewright::{Level, Passage};
    ///
    /// let mut loaded = Passage::new(&Level::from_text("#######\n#@aA.>#\n#######")?);
    /// loaded.set_key_count(0, 2);
    /// loaded.set_opened(0, true);
    /// assert_eq!((loaded.key_count(0), loaded.keys().collect()), (2, vec![0, 0]));
    /// assert!(loaded.opened().contains(&0) && loaded.can_leave());
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn set_opened(&mut self, door: usize, opened: bool) {
        match opened {
            true => self.opened.insert(door),
            false => self.opened.remove(&door),
        };
    }

    /// What would come of crossing the door with this index. A door that isn't there is barred.
    pub fn crossing(&self, door: usize, way: Way) -> Crossing {
        let cross = |rule: &Rule| rule.crossing(way, self.opened.contains(&door), self);
        self.rules.get(door).map_or(Crossing::Barred, cross)
    }

    /// Crosses the door with this index if it can, which may open it and spend a key.
    pub fn cross(&mut self, door: usize, way: Way) -> Crossing {
        let crossing = self.crossing(door, way);
        if let Crossing::Spends(id) = crossing {
            self.set_key_count(id, self.key_count(id) - 1);
        }
        if matches!(crossing, Crossing::Opens | Crossing::Spends(_)) {
            self.opened.insert(door);
        }
        crossing
    }

    /// Whether the exit lets this player out.
    pub fn can_leave(&self) -> bool {
        self.exit_key.is_none_or(|id| self.has_key(id))
    }
}

impl Player for Passage {
    fn has_key(&self, id: u32) -> bool {
        self.keys.contains_key(&id)
    }

    fn is_used_up(&self, id: u32) -> bool {
        self.used_up.contains(&id)
    }

    fn has_switch(&self, id: u32, on: bool) -> bool {
        self.switched_on.contains(&id) == on
    }

    fn finds_secrets(&self) -> bool {
        self.finds_secrets
    }
}
