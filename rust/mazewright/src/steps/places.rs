//! The part of a level in which a step works, and the order in which it tries the tiles.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::level::RoomMap;
use crate::settings::{check_order, check_range};
use crate::{Draft, Error, Grid, Level, Point, cancel, plain_name};

/// The floor on which a step may work. A tile must meet every condition.
///
/// ```
/// use mazewright::{Area, Dungeon, Generator, PlaceMarkers, Places, Solution};
///
/// let places = Places { area: Area::Rooms, solution: Solution::Off, ..Places::default() };
/// let traps = PlaceMarkers { kind: "trap".into(), count: 3, places, ..Default::default() };
/// let level = Dungeon::default().with_step(traps).generate()?;
/// let mut traps = level.markers.iter().filter(|marker| marker.kind.name() == "trap");
/// assert!(traps.all(|trap| level.room_at(trap.at).is_some()));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Places {
    /// Rooms, corridors or both.
    pub area: Area,
    /// If any are given, only rooms with one of these tags or names, in any letter case.
    pub room_tags: Vec<String>,
    /// Whether hand-made rooms count even if `room_tags` doesn't ask for them.
    pub in_hand_made_rooms: bool,
    /// On or off the way that wins the level.
    pub solution: Solution,
    /// The fewest steps from the start, with every door open.
    pub min_distance: i32,
    /// The most steps from the start, or 0 for no bound.
    pub max_distance: i32,
}

/// See [`Places::area`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Area {
    /// All floor.
    #[default]
    Anywhere,
    /// The floor of rooms.
    Rooms,
    /// The floor outside rooms, which is all of it in a maze or a cave.
    Corridors,
}

/// See [`Places::solution`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Solution {
    /// Either.
    #[default]
    Any,
    /// The tiles of [`Level::solution`].
    On,
    /// Neither those, nor the rest of the width of their corridors.
    Off,
}

impl Places {
    pub(super) fn validate(&self) -> Result<(), Error> {
        check_range("min_distance", self.min_distance, 0, i32::MAX)?;
        check_range("max_distance", self.max_distance, 0, i32::MAX)?;
        if self.max_distance > 0 {
            check_order(("min_distance", self.min_distance), ("max_distance", self.max_distance))?;
        }
        if self.area == Area::Corridors && self.tags().next().is_some() {
            return Err(Error::setting("room_tags", "must be empty if the area is corridors"));
        }
        Ok(())
    }

    pub(super) fn is_rooms_only(&self) -> bool {
        self.area == Area::Rooms || self.tags().next().is_some()
    }

    /// The tiles that meet the conditions. What stands on them plays no part.
    pub(super) fn find(&self, draft: &Draft, rooms: &RoomMap) -> Grid<bool> {
        let tags: Vec<String> = self.tags().map(str::to_lowercase).collect();
        let is_wanted = |room: &crate::Room| match tags.is_empty() {
            true => room.template.is_none() || self.in_hand_made_rooms,
            false => {
                (room.tags.iter().chain([&room.name])).any(|tag| tags.contains(&plain_name(tag)))
            }
        };
        let wanted: Vec<bool> = draft.rooms.iter().map(is_wanted).collect();
        let in_corridors = !self.is_rooms_only();
        let in_area = |room: Option<u32>| {
            room.map_or(in_corridors, |room| self.area != Area::Corridors && wanted[room as usize])
        };
        let mut found = Grid::from_fn(draft.tiles.width(), draft.tiles.height(), |at| {
            draft.is_walkable(at) && in_area(rooms.at(at))
        });
        let mut keep = |from: Vec<Point>, low: i32, high: i32| {
            for (tile, steps) in found.cells_mut().iter_mut().zip(steps_from(draft, from).cells()) {
                *tile &= (low..=high).contains(steps);
            }
        };
        let solution = || draft.solution().unwrap_or_default();
        match self.solution {
            Solution::Any => {}
            Solution::On => keep(solution(), 0, 0),
            Solution::Off => keep(solution(), 2 * draft.corridor_width() - 1, i32::MAX),
        }
        if self.min_distance > 0 || self.max_distance > 0 {
            let most = if self.max_distance == 0 { i32::MAX } else { self.max_distance };
            keep(vec![draft.start], self.min_distance, most);
        }
        found
    }

    /// What to tell a user whose `count` of things was not reached.
    pub(super) fn shortage(&self, level: &Level, placed: usize, count: usize) -> String {
        let advice = match self.tags().collect::<Vec<_>>().join(" or ") {
            _ if level.rooms.is_empty() && self.is_rooms_only() => "The level has no rooms".into(),
            tags if placed == 0 && !tags.is_empty() => format!("Is any room tagged {tags}?"),
            _ => "Lower the count, ask less of the place, or turn on allow_fewer".into(),
        };
        format!("only {placed} of {count} fit. {advice}")
    }

    fn tags(&self) -> impl Iterator<Item = &str> {
        self.room_tags.iter().map(|tag| tag.trim()).filter(|tag| !tag.is_empty())
    }
}

/// Steps over floor from the nearest of `from`, or -1. Doors and obstacles don't count.
pub(super) fn steps_from(level: &Level, from: Vec<Point>) -> Grid<i32> {
    let mut steps = level.tiles.map(|_| -1);
    let mut queue: VecDeque<Point> = from.into_iter().filter(|&at| level.is_walkable(at)).collect();
    queue.iter().for_each(|&at| steps[at] = 0);
    while let Some(at) = queue.pop_front() {
        cancel::check();
        for next in at.neighbors() {
            if level.is_walkable(next) && steps[next] < 0 {
                steps[next] = steps[at] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}

/// A random number for each tile. A step goes by these and not by a shuffle, so that a tile which
/// another step takes away changes nothing about the other tiles.
#[derive(Clone, Copy)]
pub(super) struct Lots(u64);

impl Lots {
    pub fn new(draft: &mut Draft) -> Self {
        Self(draft.random().bits())
    }

    pub fn of(self, at: Point) -> u32 {
        (mixed(self.0 ^ mixed((at.y as u64) << 32 | at.x as u64)) >> 32) as u32
    }

    /// Other numbers, for another choice about the same tiles.
    pub fn other(self, choice: u64) -> Self {
        Self(mixed(self.0.wrapping_add(choice)))
    }

    /// `items` by the lots of their tiles. Only about as many are sorted as are taken.
    pub fn order<T: Ord, I: IntoIterator<Item = (Point, T)>>(
        self,
        items: I,
    ) -> impl Iterator<Item = (Point, T)> + use<T, I> {
        let mut by_first_byte: [Vec<_>; 256] = std::array::from_fn(|_| Vec::new());
        for (turn, (at, item)) in items.into_iter().enumerate() {
            cancel::check_every(turn);
            by_first_byte[self.of(at) as usize >> 24].push((at, item));
        }
        let sorted = by_first_byte.into_iter().flat_map(move |items| {
            let with_lot = |(at, item)| (self.of(at), at, item);
            let mut items: Vec<_> = items.into_iter().map(with_lot).collect();
            items.sort_unstable();
            items
        });
        sorted.inspect(|_| cancel::check()).map(|(_, at, item)| (at, item))
    }
}

/// SplitMix64's final mix. With a weaker hash, neighbouring tiles get similar numbers, and markers
/// clump.
fn mixed(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// How many of `available` things make up `share`.
pub(super) fn share_of(available: usize, share: f64) -> usize {
    (available as f64 * share).round() as usize
}
