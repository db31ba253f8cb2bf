use std::sync::Arc;

use godot::prelude::*;
use mazewright::{Crossing, Level, Passage, Pathfinder, Way};

use crate::convert::{point, vectors};

/// One player's progress through a level: the keys held, the switches on and the doors opened.
///
/// Get one from `GeneratedLevel.get_passage()`. It answers by the same rules as the proof, so a
/// game that asks it is as winnable as `verify()` says. Doors go by their index in `doors`, and
/// `forward` means along a door's `direction`.
#[derive(GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub struct MazewrightPassage {
    /// Whether this player passes secret doors.
    #[var(get, set)]
    finds_secrets: PhantomVar<bool>,
    level: Arc<Level>,
    passage: Passage,
    pathfinder: Option<Pathfinder>,
}

#[godot_api]
impl MazewrightPassage {
    /// Adds a key with this id to those held.
    #[func]
    fn take_key(&mut self, id: u32) {
        self.passage.take_key(id);
    }

    /// How many keys with this id are held.
    #[func]
    fn get_key_count(&self, id: u32) -> i64 {
        self.passage.key_count(id).into()
    }

    /// The id of each key held, as often as it is held, in rising order.
    #[func]
    fn get_keys(&self) -> PackedInt32Array {
        self.passage.keys().map(|id| id as i32).collect()
    }

    /// Turns the switch with this id on if it is off, and off if it is on.
    #[func]
    fn flip(&mut self, switch_id: u32) {
        self.passage.flip(switch_id);
    }

    /// Whether the switch with this id is on.
    #[func]
    fn is_on(&self, switch_id: u32) -> bool {
        self.passage.switched_on().contains(&switch_id)
    }

    /// Whether the player could cross this door now. It changes nothing.
    #[func]
    fn can_cross(&self, door: i64, #[opt(default = true)] forward: bool) -> bool {
        self.door(door)
            .is_some_and(|door| self.passage.crossing(door, way(forward)) != Crossing::Barred)
    }

    /// Crosses this door if the player can, and says so. That may open it, and spend a key.
    #[func]
    fn cross(&mut self, door: i64, #[opt(default = true)] forward: bool) -> bool {
        self.door(door)
            .is_some_and(|door| self.passage.cross(door, way(forward)) != Crossing::Barred)
    }

    /// Whether this door stands open: it can be crossed both ways, and that changes nothing.
    #[func]
    fn is_open(&self, door: i64) -> bool {
        let is_free = |door, way| self.passage.crossing(door, way) == Crossing::Free;
        self.door(door)
            .is_some_and(|door| is_free(door, Way::Forward) && is_free(door, Way::Backward))
    }

    /// The doors that this player can see through, for `GeneratedLevel.can_see()`.
    #[func]
    fn get_open_doors(&self) -> PackedInt32Array {
        self.level.open_doors(&self.passage).into_iter().map(|door| door as i32).collect()
    }

    /// A shortest path as things stand, with both ends, or an empty array if there is none. It
    /// spends no more keys than are held, and takes no key and flips no switch on the way.
    #[func]
    fn find_path(&mut self, from: Vector2i, to: Vector2i) -> Array<Vector2i> {
        let pathfinder = self.pathfinder.get_or_insert_with(|| Pathfinder::new(&self.level));
        vectors(&pathfinder.path_for(point(from), point(to), &self.passage).unwrap_or_default())
    }

    /// Whether the exit lets this player out.
    #[func]
    fn can_leave(&self) -> bool {
        self.passage.can_leave()
    }

    /// The state as plain data for a save: `keys`, `switches` and `opened`, each an array of numbers.
    #[func]
    fn to_dictionary(&self) -> VarDictionary {
        let list = |numbers: Vec<i64>| numbers.iter().map(i64::to_variant).collect::<VarArray>();
        vdict! {
            "keys" => &list(self.passage.keys().map(i64::from).collect()),
            "switches" => &list(self.passage.switched_on().iter().map(|&id| id.into()).collect()),
            "opened" => &list(self.passage.opened().iter().map(|&door| door as i64).collect()),
        }
    }

    /// Takes the state of `to_dictionary()`, also after a trip through JSON. Returns `false`, and
    /// changes nothing, if it names a key, a switch or a door that the level doesn't have.
    #[func]
    fn restore(&mut self, state: VarDictionary) -> bool {
        self.read(&state).map(|passage| self.passage = passage).is_some()
    }

    #[func]
    fn get_finds_secrets(&self) -> bool {
        self.passage.finds_secrets
    }

    #[func]
    fn set_finds_secrets(&mut self, finds_secrets: bool) {
        self.passage.finds_secrets = finds_secrets;
    }
}

impl MazewrightPassage {
    pub fn of(level: Arc<Level>) -> Gd<Self> {
        let passage = Passage::new(&level);
        Gd::from_object(Self {
            finds_secrets: PhantomVar::default(),
            level,
            passage,
            pathfinder: None,
        })
    }

    fn door(&self, index: i64) -> Option<usize> {
        let count = self.level.doors.len();
        let door = usize::try_from(index).ok().filter(|&door| door < count);
        if door.is_none() {
            godot_error!("There is no door {index}: the level has {count}.");
        }
        door
    }

    fn read(&self, state: &VarDictionary) -> Option<Passage> {
        let level = &self.level;
        let mut passage = Passage::new(level);
        passage.finds_secrets = self.passage.finds_secrets;
        for id in numbers(state, "keys")? {
            level.keys.iter().any(|key| key.id == id).then(|| passage.take_key(id))?;
        }
        for id in numbers(state, "switches")? {
            level.switches.iter().any(|switch| switch.id == id).then(|| passage.flip(id))?;
        }
        for door in numbers(state, "opened")?.into_iter().map(|door| door as usize) {
            (door < level.doors.len()).then(|| passage.set_opened(door, true))?;
        }
        Some(passage)
    }
}

fn way(forward: bool) -> Way {
    if forward { Way::Forward } else { Way::Backward }
}

/// The list `name` of a saved state. It takes floats too, since JSON turns whole numbers into
/// those.
fn numbers(state: &VarDictionary, name: &str) -> Option<Vec<u32>> {
    let whole = |item: Variant| {
        let number = item.try_to_relaxed::<f64>().ok()?;
        (f64::from(number as u32) == number).then_some(number as u32)
    };
    state.get(name)?.try_to_relaxed::<AnyArray>().ok()?.iter_shared().map(whole).collect()
}
