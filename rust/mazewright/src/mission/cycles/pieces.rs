//! The six cycles, and the plain stretches between them. Each piece adds exactly `rooms` rooms
//! after the room `from`, and returns the one from which the way goes on.

use super::sketch::{Role, SMALL_KEY, Sketch};
use crate::Gate;

const SMALLEST_CYCLE: usize = 3;
/// A longer arc than this has cycles of its own.
const LONGEST_PLAIN_ARC: usize = 4;
const LARGEST_NEST: usize = 30;
const DEEPEST_NEST: usize = 2;
const MOST_LOOSE_ENDS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cycle {
    LockFirst,
    TwoRoads,
    Glimpse,
    Hub,
    Flip,
    Secret,
}

impl Cycle {
    pub const ALL: [Self; 6] =
        [Self::LockFirst, Self::TwoRoads, Self::Glimpse, Self::Hub, Self::Flip, Self::Secret];
}

/// Where in the mission a piece lies.
#[derive(Clone, Copy)]
struct Setting {
    /// How many cycles it is inside.
    depth: usize,
    /// Whether used-up keys may go here. They are safe only where every player passes, and in one
    /// order.
    allows_small_keys: bool,
    /// The role of its plain rooms.
    mood: Role,
}

impl Setting {
    fn inside(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }

    /// Inside a cycle, on an arc that a player may skip or put off.
    fn aside(self, mood: Role) -> Self {
        Self { allows_small_keys: false, mood, ..self.inside() }
    }
}

impl Sketch<'_> {
    pub fn main_way(&mut self, start: usize, rooms: usize) -> usize {
        self.way(start, rooms, Setting { depth: 0, allows_small_keys: true, mood: Role::Fight })
    }

    /// Cycles, one after another.
    fn way(&mut self, mut from: usize, mut rooms: usize, setting: Setting) -> usize {
        while rooms > 0 {
            let Some(cycle) = self.choose(rooms, setting) else {
                return self.stretch(from, rooms, setting);
            };
            let size = self.size_of(cycle, rooms, setting);
            // Rooms too few for another cycle come first, so that a cycle ends the way.
            let spare = if rooms - size < SMALLEST_CYCLE { rooms - size } else { 0 };
            from = self.stretch(from, spare, setting);
            from = match cycle {
                Cycle::LockFirst => self.lock_first(from, size, setting),
                Cycle::TwoRoads => self.two_roads(from, size, setting),
                Cycle::Glimpse => self.glimpse(from, size, setting),
                Cycle::Hub => self.hub(from, size, setting),
                Cycle::Flip => self.flip(from, size, setting),
                Cycle::Secret => self.secret(from, size, setting),
            };
            rooms -= size + spare;
        }
        from
    }

    fn choose(&mut self, rooms: usize, setting: Setting) -> Option<Cycle> {
        let fits = |cycle| match cycle {
            _ if rooms < SMALLEST_CYCLE => false,
            Cycle::Hub => setting.allows_small_keys,
            Cycle::Flip => setting.depth == 0 || self.loose_ends < MOST_LOOSE_ENDS,
            _ => true,
        };
        let weights: Vec<f64> = Cycle::ALL
            .into_iter()
            .zip(self.weights)
            .map(|(cycle, weight)| if fits(cycle) { weight } else { 0.0 })
            .collect();
        Some(Cycle::ALL[self.random.weighted(&weights)?])
    }

    fn size_of(&mut self, cycle: Cycle, rooms: usize, setting: Setting) -> usize {
        let fits_anywhere =
            |(cycle, weight)| weight > 0.0 && ![Cycle::Hub, Cycle::Flip].contains(&cycle);
        let may_nest = setting.depth < DEEPEST_NEST
            && Cycle::ALL.into_iter().zip(self.weights).any(fits_anywhere);
        let (low, high) = match cycle {
            // What a player may go round stays small, or most of a mission could be skipped.
            Cycle::TwoRoads | Cycle::Secret => (SMALLEST_CYCLE, if may_nest { 9 } else { 6 }),
            _ if may_nest && self.random.chance(0.45) => (8, LARGEST_NEST >> setting.depth),
            Cycle::Hub => (6, 11),
            _ => (SMALLEST_CYCLE, 6),
        };
        self.between(low.min(rooms), high.min(rooms))
    }

    /// One side of a cycle.
    fn arc(&mut self, from: usize, rooms: usize, setting: Setting) -> usize {
        if rooms <= LONGEST_PLAIN_ARC {
            return self.stretch(from, rooms, setting);
        }
        // A room of its own keeps the inner cycle's doors apart from the outer one's.
        let first = self.next_room(from, setting.mood, None);
        self.way(first, rooms - 1, setting)
    }

    /// Plain rooms in a row. A long row may have a treasure room beside it.
    fn stretch(&mut self, mut from: usize, rooms: usize, setting: Setting) -> usize {
        let aside = (rooms >= 3 && self.random.chance(0.5)).then(|| self.between(1, rooms - 2));
        for index in 0..rooms {
            match aside == Some(index) {
                true => drop(self.next_room(from, Role::Treasure, None)),
                false => from = self.next_room(from, setting.mood, None),
            }
        }
        from
    }

    /// An arc, and a gate from its far end back to `from`. Returns that end.
    fn circuit(&mut self, from: usize, rooms: usize, setting: Setting, ledge_chance: f64) -> usize {
        let first_link = self.links.len();
        let end = self.arc(from, rooms, setting);
        // Behind a ledge, a switch in the wrong state could bar the way round again.
        let has_switch =
            self.gates_since(first_link).any(|gate| matches!(gate, Gate::Switch { .. }));
        let is_ledge = self.random.chance(ledge_chance) && !has_switch;
        self.link(end, from, Some(if is_ledge { Gate::OneWay } else { Gate::Shortcut }));
        end
    }

    fn lock_first(&mut self, from: usize, rooms: usize, setting: Setting) -> usize {
        let key_room = self.circuit(from, rooms - 1, setting.inside(), 0.6);
        let key = self.new_key();
        let lock = self.hide_key(key_room, key);
        self.next_room(from, Role::Rest, lock)
    }

    fn two_roads(&mut self, from: usize, rooms: usize, setting: Setting) -> usize {
        let short = (rooms / 4).max(1);
        let danger = (0..short).fold(from, |room, _| self.next_room(room, Role::HardFight, None));
        let first_link = self.links.len();
        let end = self.arc(from, rooms - short, setting.aside(Role::Rest));
        self.rooms[end].0 = setting.mood;
        let plunge = self.ledge_beside(first_link, 0.4);
        self.link(danger, end, plunge);
        end
    }

    fn glimpse(&mut self, from: usize, rooms: usize, setting: Setting) -> usize {
        let goal = self.circuit(from, rooms, setting.inside(), 0.2);
        self.rooms[goal].0 = Role::Treasure;
        goal
    }

    fn hub(&mut self, from: usize, rooms: usize, setting: Setting) -> usize {
        // Each loop takes two rooms or more, and its key's door one.
        let loops = (rooms / 3).min(if rooms < 12 { 3 } else { self.between(3, 4) });
        let mut spare = rooms - 3 * loops;
        for left in (1..=loops).rev() {
            let extra =
                if left == 1 { spare } else { self.between(0, (2 * spare / left).min(spare)) };
            spare -= extra;
            let key_room = self.circuit(from, 2 + extra, setting.aside(setting.mood), 0.5);
            self.hide_key(key_room, SMALL_KEY.into());
        }
        let lock = || Some(Gate::Lock { key: SMALL_KEY.into() });
        let has_hoard = loops > 2 && self.loose_ends < MOST_LOOSE_ENDS && self.random.chance(0.6);
        if has_hoard {
            self.loose_ends += 1;
            self.next_room(from, Role::Treasure, lock());
        }
        let doors = loops - usize::from(has_hoard);
        let role = |door| if door == doors { Role::Rest } else { Role::Fight };
        (1..=doors).fold(from, |room, door| self.next_room(room, role(door), lock()))
    }

    fn flip(&mut self, from: usize, rooms: usize, setting: Setting) -> usize {
        let switch = self.numbered("switch");
        let gate = |open_when| Some(Gate::Switch { switch: switch.clone(), open_when });
        let comes_round = self.loose_ends < MOST_LOOSE_ENDS;
        self.loose_ends += 1;
        let first = self.next_room(from, setting.mood, gate(false));
        let crank =
            self.arc(first, rooms - 3 + usize::from(!comes_round), setting.aside(setting.mood));
        self.rooms[crank].0 = Role::HardFight;
        self.rooms[crank].1.switches.push(switch.clone());
        if !comes_round {
            // Both ways in shut behind the player, so the switch is on wherever the way goes next.
            self.link(from, crank, gate(false));
            return self.next_room(crank, Role::Rest, gate(true));
        }
        let way_out = self.next_room(crank, setting.mood, gate(true));
        self.link(way_out, from, Some(Gate::Shortcut));
        self.next_room(from, Role::Rest, gate(true))
    }

    fn secret(&mut self, from: usize, rooms: usize, setting: Setting) -> usize {
        let has_hoard = self.random.chance(0.7);
        let hidden =
            if has_hoard { self.next_room(from, Role::Treasure, Some(Gate::Secret)) } else { from };
        let first_link = self.links.len();
        let mood = if rooms <= LONGEST_PLAIN_ARC { Role::HardFight } else { setting.mood };
        let end = self.arc(from, rooms - usize::from(has_hoard), setting.aside(mood));
        self.rooms[end].0 = Role::Rest;
        let way_on = self.ledge_beside(first_link, if has_hoard { 0.5 } else { 0.0 });
        self.link(hidden, end, way_on.or(Some(Gate::Secret)));
        end
    }

    /// Perhaps a ledge, if the links from `first_link` on give a plain way back up.
    fn ledge_beside(&mut self, first_link: usize, chance: f64) -> Option<Gate<String>> {
        (self.random.chance(chance) && self.gates_since(first_link).next().is_none())
            .then_some(Gate::OneWay)
    }

    fn gates_since(&self, first_link: usize) -> impl Iterator<Item = &Gate<String>> {
        self.links[first_link..].iter().filter_map(|(_, _, gate)| gate.as_ref())
    }

    fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.random.below(high - low + 1)
    }
}
